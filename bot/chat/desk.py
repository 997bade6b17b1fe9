"""Where every command is answered, whichever front end it came through."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat import audience, typed
from bot.chat.ask import Ask
from bot.chat.channels import Channels, Obstacle, Undeliverable
from bot.chat.command_table import Command, find
from bot.chat.courier import Courier
from bot.chat.reply import Reply, Show
from bot.chat.request import Request, Via
from bot.chat.wording import refusals
from bot.chat.words import Words, language_of
from bot.host import settings, turns
from bot.host.caller import Duplicate, Refusal
from bot.host.host import Host
from bot.host.limits import RateLimit
from bot.host.receipts import Receipt
from engine.hops import is_notation

log = logging.getLogger(__name__)

Respond = Callable[[Reply], Awaitable[int | None]]
"""Shows a reply and returns the id of the new message, if there is one. Raises Undeliverable."""

_EVENTS_KEPT = 5000


class Desk:
    """Takes requests, and sees that what they owe is posted by their reply or by the courier."""

    def __init__(self, host: Host, channels: Channels, rate_limit: int = 0) -> None:
        self.host = host
        self.courier = Courier(host, channels)
        self._channels = channels
        self._rate_limit = RateLimit(rate_limit, host.now)
        self._seen: OrderedDict[int, None] = OrderedDict()

    def is_new(self, event: int) -> bool:
        """False for a recent event delivered again. The store catches those from before a start."""
        if event in self._seen:
            return False
        self._seen[event] = None
        if len(self._seen) > _EVENTS_KEPT:
            self._seen.popitem(last=False)
        return True

    async def hear(self, message: Request, *, addressed: bool) -> Request | None:
        """The command in a typed message; None for chat. `addressed` ones began with our name."""
        prefix = (await self.host.choices.settings(message.caller.place.server)).prefix
        text = message.text.strip()
        # On a phone, a slash command that was not picked from the list is sent as text.
        used = next((each for each in (prefix, "/") if text.lower().startswith(each.lower())), "")
        if used or addressed:
            name, rest = typed.split_command(text[len(used) :])
            if (command := find(name)) and not command.button_only:
                return replace(message, command=command.name, text=rest)
        if is_notation(text) and (
            addressed or await turns.table_waiting_on(self.host, message.caller)
        ):
            return replace(message, command="move", text=text)
        # Another bot may share the prefix, so only those who name us hear of an unknown command.
        return replace(message, command="" if text else "help", text="") if addressed else None

    async def answer(self, request: Request, respond: Respond) -> None:
        """Run a command, and reply."""
        posted = reply = None
        try:
            if (reply := await self._reply(request)) is None:
                return
            message = await respond(reply)
            if reply.parcel:
                await self.courier.file(Receipt(reply.parcel, message))
                posted = reply.parcel.subject
            if reply.show is Show.IN_PLACE and request.via is Via.BUTTON:
                reply = None  # it was the live board that was clicked
        except Undeliverable as error:
            log.info("A reply to %s was not delivered: %s", request.command, error)
            if reply and not reply.parcel and error.obstacle is Obstacle.FILTERED:
                with suppress(Undeliverable):
                    await respond(Reply(reply.words, reply.words("filtered")))
        finally:
            self.host.mailbag.release(request.caller, posted)
        if reply and reply.redraws:
            self.courier.redraw(reply.redraws)

    async def _reply(self, request: Request) -> Reply | None:
        host, caller = self.host, request.caller
        seen = language_of(request.locale)
        own = Words(seen) if seen else Words()
        try:
            own = await audience.words_for_user(host, caller.place, caller.person.id, seen)
            self._rate_limit.count(caller.person.id)
            await settings.note_languages(host, caller, seen, language_of(request.server_locale))
            command = find(request.command)
            if command is None:
                raise Refusal("unknown-command")
            if not command.anywhere:
                await settings.require_allowed_channel(host, caller)
            public = await audience.words_for_all(host, caller.place, caller.person.id)
            ask = Ask(host, self._channels, request, own, public)
            return await command.handler(ask, **_options(command, request))
        except Duplicate:
            return None
        except Exception as error:
            return refusals.explain(error, request, own)


def _options(command: Command, request: Request) -> dict[str, object]:
    if request.via is Via.SLASH:
        # Discord may still be offering the options of an older version.
        given = [option for option in command.options if option.name in request.options]
        values = {option.name: request.options[option.name] for option in given}
        values |= {o.name: o.read(str(values[o.name])) for o in given if o.choices}
    else:
        values = typed.read_options(command.options, request.text, request.mentions)
    if any(option.required and option.name not in values for option in command.options):
        raise Refusal(f"needs-{command.name}")
    return values
