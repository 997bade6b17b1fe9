"""Stopping every clock while Discord's API is down, even though its gateway may be up."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

import aiohttp

from bot.delivery.obstacles import Undeliverable
from bot.discord_app.channels import DiscordChannels
from bot.host import places
from bot.host.host import Host, Job
from bot.store import tables
from bot.store.errors import NotSaved

log = logging.getLogger(__name__)

_LONGEST_SILENCE, _SHORTEST_SILENCE = 10, 2
_LONGEST_CHECK = 15
# A longer gap means that the machine slept, and `Uptime` gives that time back.
_LONGEST_GAP = 120


class Outages:
    """Any answer to any request shows that Discord is up. After a silence, this asks for one.

    It must ask, since players who are cut off send nothing that could fail. Only its timed job
    does, so that no command can use up the rate limit on asking.
    """

    def __init__(
        self,
        host: Host,
        channels: DiscordChannels,
        trace: aiohttp.TraceConfig,
        on_end: Callable[[], None],
    ) -> None:
        self._host = host
        self._channels = channels
        self._on_end = on_end
        self._answered_at = self._asked_at = host.now()
        self._has_answered = False
        """Whether an answer has come since the last asking began."""
        self._is_down: bool | None = None
        """None at first: the last run may have ended during an outage."""
        self._checked = asyncio.Event()
        self.job = Job(self._check_if_due)
        trace.on_request_end.append(self._hear)

    @property
    def is_down(self) -> bool:
        """Whether Discord failed to answer when last asked."""
        return bool(self._is_down)

    async def wait_if_unsure(self) -> None:
        """Hold a claim until the next check, if its opponent may be late because of an outage."""
        self._checked.clear()
        if not self._is_down and await self._is_due():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._checked.wait(), _LONGEST_CHECK)

    async def _hear(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.url.path.startswith("/api/") and _is_from_the_api(ended.response):
            self._note_answer()

    def _note_answer(self) -> None:
        self._answered_at, self._has_answered = self._host.now(), True

    async def _is_due(self) -> bool:
        now = self._host.now()
        if self._is_down:
            return abs(now - self._asked_at) >= _SHORTEST_SILENCE
        if self._is_down is None or abs(now - self._answered_at) >= _LONGEST_SILENCE:
            return True
        async with self._host.store.reading(by_key=True) as db:
            deadline = await tables.next_due(db)
        return deadline is not None and self._answered_at + _SHORTEST_SILENCE < deadline <= now

    async def _check_if_due(self, host: Host) -> None:
        if await self._is_due():
            with suppress(NotSaved):  # the next check tries again
                await self._check()
        self._checked.set()

    async def _check(self) -> None:
        self._has_answered, failure = False, None
        try:
            await self._channels.ping()
        except Undeliverable as error:
            failure = error
        self._asked_at = self._host.now()
        if failure and failure.retry_after is None and not self._has_answered:
            await self._stop_clocks(failure)
        else:
            await self._start_clocks()
            self._note_answer()

    async def _stop_clocks(self, error: Undeliverable) -> None:
        if not self._is_down:
            log.warning("Discord does not answer (%.200r); the clocks wait", error.__cause__)
        self._is_down = True
        await places.pause_all(self._host, max(self._answered_at, self._host.now() - _LONGEST_GAP))

    async def _start_clocks(self) -> None:
        if self._is_down is not False:
            await places.resume_all(self._host)
        if self._is_down:
            log.info("Discord answers again; the clocks go on")
            self._on_end()
        self._is_down = False


def _is_from_the_api(answer: aiohttp.ClientResponse) -> bool:
    """A 429 without Via is Cloudflare's ban. Under that or a dead token, nobody can play."""
    if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
        return "Via" in answer.headers
    return answer.status < HTTPStatus.INTERNAL_SERVER_ERROR and (
        answer.status != HTTPStatus.UNAUTHORIZED
    )
