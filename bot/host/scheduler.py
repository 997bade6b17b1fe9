"""Runs all timed work, the core's and the features', while the bot is connected."""

import asyncio
import logging

from bot.host import clocks
from bot.host.host import Host, Job
from bot.host.tasks import Tasks
from bot.model.durations import DAY, HOUR
from bot.store import long_replies, meta, private_replies, recent_acts, tables
from bot.store.errors import NotSaved

log = logging.getLogger(__name__)

_TICK = 1.0


class Scheduler:
    """Looks for due jobs once a second, between `start` and `stop`."""

    def __init__(self, host: Host, *jobs: Job) -> None:
        self._host = host
        self._jobs = [*_CORE_JOBS, *jobs, *(job for hooks in host.hooks for job in hooks.jobs)]
        self._last_run: dict[Job, float] = {}
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self.is_failing = False
        """Whether the last tick could not write."""

    def add_first(self, job: Job) -> None:
        """Add a job that runs ahead of the others, and so before any deadline is enforced."""
        self._jobs.insert(0, job)

    def start(self) -> None:
        """Start running jobs. Deadlines move by the time since the last tick."""
        self.stop()
        self._set_timer(0)

    def stop(self) -> None:
        """Stop running jobs. The time until the next `start` is added to every deadline."""
        self._host.uptime.interrupt()
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def close(self) -> None:
        """Stop, and wait for the jobs that are under way."""
        self.stop()
        await self._tasks.finish()

    async def run_due(self) -> None:
        """Run each job that is due. One that fails stops no other. Raises NotSaved."""
        await self._host.uptime.catch_up()
        for job in await self._due():
            try:
                await job.run(self._host)
            except NotSaved:
                raise
            except Exception:
                log.exception("Timed work failed: %s", job.run)
            self._last_run[job] = self._host.now()

    async def _due(self) -> list[Job]:
        now, due = self._host.now(), []
        async with self._host.store.reading(by_key=True) as db:
            for job in self._jobs:
                if job in self._last_run and abs(now - self._last_run[job]) < job.every:
                    continue
                when = await job.next_due(db) if job.next_due else now
                if when is not None and when <= now:
                    due.append(job)
        return due

    def _set_timer(self, delay: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(delay, self._on_timer)

    def _on_timer(self) -> None:
        self._set_timer(_TICK)
        if not self._tasks.busy:
            self._tasks.start(self._tick())

    async def _tick(self) -> None:
        try:
            await self.run_due()
        except NotSaved as error:
            # No move can be saved either, so this time must not count against the players.
            self._host.uptime.interrupt()
            if not self.is_failing:
                log.warning("The database cannot be written (%s); the clocks wait", error)
            self.is_failing = True
        else:
            self.is_failing = False


async def _forget_old_rows(host: Host) -> None:
    async with host.store.writing() as db:
        await meta.forget_requests(db, host.now() - DAY)
        await long_replies.forget(db, host.now() - DAY)
        await private_replies.forget(db, host.now() - DAY)
        await recent_acts.forget_old(db, host.now())


_CORE_JOBS = Job(clocks.tick, tables.next_due), Job(_forget_old_rows, every=HOUR)
