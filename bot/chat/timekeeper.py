"""Keeps the clocks going while the players can be heard."""

import asyncio
import logging

from bot.host import clocks, privacy
from bot.host.chores import Chores
from bot.host.host import Host
from bot.store.errors import NotSaved
from bot.store.table import HOUR

log = logging.getLogger(__name__)

_TICK = 1.0


class Timekeeper:
    """Ticks once a second between `start` and `stop`."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._chores = Chores()
        self._next: asyncio.TimerHandle | None = None
        self._swept = 0.0
        self._failing = False

    def start(self) -> None:
        """Give back the time that has passed since the last tick, and go on."""
        self.stop()
        self._schedule(0)

    def stop(self) -> None:
        """From now on, time counts against nobody."""
        self._host.uptime.interrupt()
        if self._next:
            self._next.cancel()
        self._next = None

    async def close(self) -> None:
        """Stop, and wait for a tick that is under way."""
        self.stop()
        await self._chores.finish()

    def _schedule(self, delay: float) -> None:
        self._next = asyncio.get_running_loop().call_later(delay, self._beat)

    def _beat(self) -> None:
        self._schedule(_TICK)
        if not self._chores.busy:
            self._chores.start(self._tick())

    async def _tick(self) -> None:
        host = self._host
        try:
            await clocks.tick(host)
            if abs(host.now() - self._swept) > HOUR:
                await privacy.sweep(host)
                self._swept = host.now()
        except NotSaved as error:
            # Nobody can move either, so this is time to give back.
            host.uptime.interrupt()
            if not self._failing:
                log.warning("The database cannot be written (%s); the clocks wait", error)
            self._failing = True
        else:
            self._failing = False
