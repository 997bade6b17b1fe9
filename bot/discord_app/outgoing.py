"""From replies to discord.py's arguments, and from its errors to obstacles."""

import io
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat import markup
from bot.chat.reply import Button, Form, Menu, Reply, Style
from bot.delivery.obstacles import NOT_A_MEMBER, Obstacle, Undeliverable
from bot.discord_app import internals
from bot.model.durations import MINUTE

log = logging.getLogger(__name__)

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
    Style.LINK: discord.ButtonStyle.link,
}
_OBSTACLES = {
    10003: Obstacle.CHANNEL_GONE,
    10008: Obstacle.MESSAGE_GONE,
    200000: Obstacle.FILTERED,
    240000: Obstacle.FILTERED,
    # A user who takes no direct messages. The status can be 400 as well as 403.
    50007: Obstacle.FORBIDDEN,
    50278: Obstacle.FORBIDDEN,
    # An interaction that is over or was answered already. Its channel can still be posted in.
    10015: Obstacle.PASSING,
    10062: Obstacle.PASSING,
    40060: Obstacle.PASSING,
}
_LACKING = {
    10004: NOT_A_MEMBER,
    50083: "lacks-unlocked",
    160005: "lacks-unlocked",
    200001: "lacks-thread-name",
}
_UPLOADS_LIMITED = 400001
_DMS_TOO_FAST = 40003
_NO_ROOM_FOR_THREADS = 160006
_OUR_FAULT = (50035, 50006, 40005, 50045)
# A token that was reset is mended by the host, and what waits is then sent.
_PASSING_STATUSES = (
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.REQUEST_TIMEOUT,
    HTTPStatus.TOO_MANY_REQUESTS,
)

_Shown = TypeVar("_Shown")


def as_new(reply: Reply) -> dict[str, Any]:
    """The arguments that post a reply. One that names people but pings nobody is silent."""
    named = () if reply.pings else markup.mentioned(reply.text)
    extras = {"view": _view(reply), "files": _files(reply), "silent": bool(named)}
    return _text(reply, reply.pings or named) | {k: value for k, value in extras.items() if value}


def as_edit(reply: Reply) -> dict[str, Any]:
    """The arguments that turn a message into a reply. An edit notifies nobody."""
    return _text(reply, markup.mentioned(reply.text)) | {
        "view": _view(reply),
        "attachments": _files(reply),
    }


def thread_type(channel: discord.TextChannel) -> Any:  # noqa: ANN401
    """The type of a public thread there. discord.py's annotation omits an announcement's."""
    types = discord.ChannelType
    return types.news_thread if channel.is_news() else types.public_thread


@contextmanager
def delivering() -> Iterator[None]:
    """Raise Undeliverable for every way in which Discord or the network can fail."""
    try:
        yield
    except discord.HTTPException as error:
        raise _undeliverable(error) from error
    except discord.RateLimited as error:
        raise Undeliverable(Obstacle.PASSING, retry_after=error.retry_after) from error
    except (aiohttp.ClientError, OSError, TimeoutError) as error:
        raise Undeliverable(Obstacle.PASSING) from error


def _undeliverable(error: discord.HTTPException) -> Undeliverable:
    if error.code in _OBSTACLES:
        return Undeliverable(_OBSTACLES[error.code])
    if error.code == _NO_ROOM_FOR_THREADS:  # no gateway event tells when there is room again
        return Undeliverable(Obstacle.FORBIDDEN, "lacks-thread-room", retry_after=MINUTE)
    if error.code in _LACKING:
        return Undeliverable(Obstacle.FORBIDDEN, _LACKING[error.code])
    if error.code == _DMS_TOO_FAST:
        return Undeliverable(Obstacle.PASSING, retry_after=MINUTE)
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status in _PASSING_STATUSES:
        return Undeliverable(Obstacle.PASSING)
    if error.status == HTTPStatus.FORBIDDEN:
        return Undeliverable(Obstacle.FORBIDDEN)
    level = logging.ERROR if error.code in _OUR_FAULT else logging.WARNING
    log.log(level, "Discord refused a request: %s", error)
    return Undeliverable(Obstacle.REFUSED)


def code_of(error: Undeliverable) -> int | None:
    """The error code that Discord gave, if it answered."""
    return error.__cause__.code if isinstance(error.__cause__, discord.HTTPException) else None


async def as_text_if_limited(show: Callable[[Reply], Awaitable[_Shown]], reply: Reply) -> _Shown:
    """Show a reply, and again without its file if Discord has limited the server's uploads."""
    try:
        return await show(reply)
    except Undeliverable as error:
        if code_of(error) != _UPLOADS_LIMITED:
            raise
    return await show(reply.without_file(limited=True))


def _text(reply: Reply, allowed: Sequence[int]) -> dict[str, Any]:
    """A mention that is not allowed comes without its user's name, and can show as a raw id."""
    users = [discord.Object(each) for each in allowed if f"<@&{each}>" not in reply.text] or False
    roles = [discord.Object(each) for each in allowed if f"<@&{each}>" in reply.text] or False
    mentions = discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)
    return {"content": reply.text, "allowed_mentions": mentions}


def _files(reply: Reply) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.data), file.name, description=file.alt or None)
        for file in reply.files
    ]


def as_modal(form: Form) -> discord.ui.Modal:
    """A form as discord.py sends it. Nothing listens for it here: its id says all."""
    modal = discord.ui.Modal(title=form.title, custom_id=form.press)
    for field in form.fields:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.name, default=field.value or None, required=field.required
        )
        modal.add_item(discord.ui.Label(text=field.label, component=box))
    modal.stop()  # or discord.py would keep it for good
    return modal


def _view(reply: Reply) -> discord.ui.View | None:
    rows = [[_button(each) for each in row] for row in reply.rows if row]
    if reply.menu:
        rows.insert(0, [_menu(reply.menu)])
    return internals.Components(rows) if rows else None


def _button(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "style": _STYLES[button.style].value,
        "label": button.label,
        "url" if button.style is Style.LINK else "custom_id": button.press,
        "disabled": not button.enabled,
    }


def _menu(menu: Menu) -> dict[str, Any]:
    common = {"custom_id": menu.press, "placeholder": menu.placeholder, "max_values": menu.most}
    if menu.of_people:
        return common | {"type": discord.ComponentType.user_select.value}
    items = [{"label": text, "value": value} for value, text in menu.items.items()]
    return common | {"type": discord.ComponentType.select.value, "options": items}
