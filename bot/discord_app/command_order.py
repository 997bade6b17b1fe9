"""Taking one person's commands in the order sent, when Discord delivers several at once."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.model.caller import Caller

LONGEST_WAIT = 1.5
"""Seconds from a command's start, after which even a slow one, such as an upload, holds up
nothing. It ends before the responder defers, since a deferred button cannot open a form."""


class CommandOrder:
    """Without it, `8/5` could overtake the `!undo` before it, as after a break in the gateway."""

    def __init__(self) -> None:
        self._latest: WeakValueDictionary[tuple[int, int], asyncio.Event] = WeakValueDictionary()
        """By channel and person: set once their latest command has taken effect."""

    @asynccontextmanager
    async def waiting_for_earlier(self, caller: Caller) -> AsyncIterator[Callable[[], None]]:
        """The caller's next command goes when the block ends, or when what it yields is called."""
        key = caller.place.channel, caller.person.id
        earlier, done = self._latest.get(key), asyncio.Event()
        self._latest[key] = done
        try:
            if earlier:
                await earlier.wait()
            limit = asyncio.get_running_loop().call_later(LONGEST_WAIT, done.set)
            try:
                yield done.set
            finally:
                limit.cancel()
        finally:
            done.set()
