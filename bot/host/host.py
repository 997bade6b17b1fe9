"""What every command works with."""

import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.coach.coach import Coach
from bot.coach.waiting import WaitingLine
from bot.host.caller import Caller, Duplicate
from bot.host.choices import Choices
from bot.host.chores import Chores
from bot.host.mailbag import Mailbag
from bot.host.uptime import Uptime
from bot.store import meta
from bot.store.session import Writing
from bot.store.store import Store


class Host:
    """The store, the coach, the time, and the source of secret seeds."""

    def __init__(
        self,
        store: Store,
        coach: Coach,
        now: Callable[[], float] = lambda: time.time(),
        new_seed: Callable[[], str] = lambda: secrets.token_hex(32),
    ) -> None:
        self.store = store
        self.coach = coach
        self.now = now
        self.new_seed = new_seed
        self.choices = Choices(store)
        self.mailbag = Mailbag()
        self.uptime = Uptime(store, now)
        self.reviewing = Chores()
        self.heavy_work: WaitingLine[None] = WaitingLine()
        """Bounds the files being read and the replays being drawn."""

    @asynccontextmanager
    async def acting(self, caller: Caller) -> AsyncIterator[Writing]:
        """The one transaction of a command. Raises Duplicate, or NotSaved."""
        async with self.store.writing() as db:
            if not await meta.is_new_event(db, caller.event, self.now()):
                raise Duplicate
            yield db

    async def close(self) -> None:
        """Stop the reviews, which go on at the next start, and the coach's worker."""
        await self.reviewing.cancel()
        await self.coach.close()
