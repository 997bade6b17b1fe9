"""From replies to discord.py's arguments, and from its errors to obstacles."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.chat.channels import Obstacle, Undeliverable
from bot.chat.reply import Button, Reply, Rows, Style

log = logging.getLogger(__name__)

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}
_OBSTACLES = {
    10003: Obstacle.CHANNEL_GONE,
    10004: Obstacle.CHANNEL_GONE,
    10008: Obstacle.MESSAGE_GONE,
    200000: Obstacle.FILTERED,
    240000: Obstacle.FILTERED,
}
_THREAD_CLOSED = (50083, 160005)
_BAD_REQUEST = (50035, 50006, 40005, 50045)


def as_new(reply: Reply) -> dict[str, Any]:
    """The arguments that post a reply."""
    view = {"view": _Buttons(reply.rows)} if reply.rows else {}
    return _common(reply) | view | ({"files": _files(reply)} if reply.file else {})


def as_edit(reply: Reply) -> dict[str, Any]:
    """The arguments that turn a message into a reply."""
    view = _Buttons(reply.rows) if reply.rows else None
    return _common(reply) | {"view": view, "attachments": _files(reply)}


@contextmanager
def delivering() -> Iterator[None]:
    """Raise Undeliverable for every way in which Discord or the network can fail."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in _BAD_REQUEST:
            log.error("Discord refused a message of ours: %s", error)
        if error.code in _THREAD_CLOSED:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-unlocked") from error
        usual = Obstacle.FORBIDDEN if isinstance(error, discord.Forbidden) else Obstacle.PASSING
        raise Undeliverable(_OBSTACLES.get(error.code, usual)) from error
    except (aiohttp.ClientError, OSError, TimeoutError, discord.RateLimited) as error:
        raise Undeliverable(Obstacle.PASSING) from error


def _common(reply: Reply) -> dict[str, Any]:
    users = [discord.Object(reply.ping)] if reply.ping else False
    mentions = discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)
    return {"content": reply.text, "allowed_mentions": mentions}


def _files(reply: Reply) -> list[discord.File]:
    if (file := reply.file) is None:
        return []
    return [discord.File(io.BytesIO(file.data), file.name, description=file.alt or None)]


class _Buttons(discord.ui.View):
    """Rows that are only ever sent: a button's id says all, so nothing listens for it here."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or discord.py would keep it for good

    def to_components(self) -> list[dict[str, Any]]:
        """The rows as Discord takes them."""
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": list(map(_component, row))} for row in self._rows]


def _component(button: Button) -> dict[str, Any]:
    return {
        "type": discord.ComponentType.button.value,
        "style": _STYLES[button.style].value,
        "label": button.label,
        "custom_id": button.press,
        "disabled": not button.enabled,
    }
