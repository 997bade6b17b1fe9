"""Whether a link's person is still in its server, and a watcher can still see its channel.

Without a privileged intent, Discord tells a bot nothing when a member leaves, so it has to be
asked. Play never waits for the answer, but goes on for only `GRACE` without one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from cachetools import TTLCache

from bot.host import touch
from bot.host.host import Host
from bot.host.tasks import Tasks
from bot.model.durations import MINUTE
from bot.model.link import LIFETIME, Link
from bot.model.people import Place
from bot.store.errors import NotSaved

GRACE = 5 * MINUTE
"""It runs from the first unanswered question, so that a hiccup stops nobody who was merely away."""
ASK_IF_PLAYING, ASK_IF_IDLE, ASK_IF_UNANSWERED = MINUTE, 5 * MINUTE, MINUTE / 2
WAIT_ON_OPENING = 2

Ask = Callable[[int, int, Place | None], Awaitable[bool | None]]


@dataclass(slots=True)
class _Known:
    asking: asyncio.Task[None] | None = None
    asked_at: float = -inf
    unanswered_since: float = inf
    allowed_at: float = -inf
    refused_at: float = -inf


class Access:
    """What Discord has said of each person. All their pages share it, and it outlasts them."""

    def __init__(self, host: Host, tasks: Tasks, recheck: Callable[[int], None]) -> None:
        self._host, self._tasks, self._recheck = host, tasks, recheck
        self._known: TTLCache[object, _Known] = TTLCache(inf, LIFETIME, host.monotonic)

    async def may_open(self, ask: Ask, link: Link) -> bool:
        """Ask, and wait a moment. A watcher has no clock running, and so needs a recent yes."""
        known = self._of(link)
        self._ask_if_due(ask, link, 0)
        if known.asking:
            await asyncio.wait([known.asking], timeout=WAIT_ON_OPENING)
        is_recent = self._host.now() - max(known.allowed_at, link.made) < ASK_IF_IDLE
        return is_recent or not link.watches

    def keep_asking(self, ask: Ask, link: Link, *, is_playing: bool) -> None:
        """Call it for each message from a page."""
        self._ask_if_due(ask, link, ASK_IF_PLAYING if is_playing else ASK_IF_IDLE)

    def is_refused(self, link: Link) -> bool:
        """Whether Discord's last word is no. A new link counts as a yes, as it came from there."""
        return self._of(link).refused_at >= link.made

    def is_overdue(self, link: Link) -> bool:
        """Whether Discord has been silent for longer than the `GRACE`."""
        return self._host.now() - max(self._of(link).unanswered_since, link.made) > GRACE

    def _of(self, link: Link) -> _Known:
        return self._known.get(key := _question(link)) or self._known.setdefault(key, _Known())

    def _ask_if_due(self, ask: Ask, link: Link, every: float) -> None:
        known, now = self._of(link), self._host.now()
        wait = every if known.unanswered_since == inf else ASK_IF_UNANSWERED
        if known.asking is None and abs(now - known.asked_at) >= wait:  # the clock may be set back
            known.asked_at, known.unanswered_since = now, min(known.unanswered_since, now)
            known.asking = self._tasks.start(self._ask(ask, link, known))
            self._known[_question(link)] = known  # so that it is kept for a lifetime from now

    async def _ask(self, ask: Ask, link: Link, known: _Known) -> None:
        try:
            answer = await ask(*_question(link))
        finally:
            known.asking = None
        if answer is None:
            return
        known.unanswered_since = inf
        if answer:
            known.allowed_at, known.refused_at = self._host.now(), -inf
            return
        known.refused_at = self._host.now()
        self._recheck(link.person.id)
        if not link.watches:
            with suppress(NotSaved):  # the next page to open asks again
                async with self._host.store.writing() as db:
                    await touch.end_links(self._host, db, link.person.id, link.place.server)


def _question(link: Link) -> tuple[int, int, Place | None]:
    return link.person.id, link.place.server, link.place if link.watches else None
