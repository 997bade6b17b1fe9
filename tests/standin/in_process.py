"""The real bot in the test's own process, which starts in a tenth of a second."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack, ExitStack
from io import StringIO
from unittest.mock import patch

from bot.discord_app import client
from bot.discord_app.client import Bot
from bot.features import FEATURES
from bot.host.host import Host
from bot.store.database import open_store
from tests.standin.launcher import hurried, redirect
from tests.standin.timers import TIMERS
from tests.support.club import NoCoach
from tests.support.database import create


class Clock:
    """As `launcher.Clock`, but it stands still until it is moved."""

    def __init__(self):
        self._start = round(time.time())  # so that sums of whole seconds are exact
        self._skipped = self._set_by = 0

    def now(self):
        return self._start + self._skipped + self._set_by

    def monotonic(self):
        return self._skipped

    def skip(self, seconds):
        self._skipped += seconds

    def set_wall(self, seconds):
        self._set_by += seconds


class BotInProcess:
    """As `BotProcess`, for a test that needs no signal, command line or file limit.

    It has the `TIMERS` of a test, and no coach.
    """

    def __init__(self, standin, database, *, start=True, features=FEATURES, **settings):
        self._standin = standin
        self._start_on_entry = start
        self._features = features
        self._settings = {"reads_messages": standin.content_intent, "rate_limit": 0} | settings
        self._running = AsyncExitStack()
        self._patches = ExitStack()
        self._log = StringIO()
        self.database = database
        self.clock = Clock()

    async def __aenter__(self):
        redirect(self._standin.port)
        handler = logging.StreamHandler(self._log)
        handler.setFormatter(logging.Formatter("%(levelname)s %(message)s"))
        logging.root.addHandler(handler)
        self._patches.callback(logging.root.removeHandler, handler)
        for each in (*hurried(guild_wait=0.05), *TIMERS):
            self._patches.enter_context(patch.object(*each))
        try:
            if self._start_on_entry:
                await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        with self._patches:
            await self.kill()

    async def start(self, *, ready=True):
        """Start, or start again. With `ready=False`, return half a second before it is ready."""
        await create(self.database)
        store = await self._running.enter_async_context(open_store(self.database))
        clock = self.clock
        host = Host(store, NoCoach(), self._features, now=clock.now, monotonic=clock.monotonic)
        self._running.push_async_callback(host.close)
        self._client = Bot(host, features=self._features, **self._settings)
        if not ready:
            self._client._connection.guild_ready_timeout = 0.5
        self._connection = asyncio.create_task(self._connect())
        self._running.push_async_callback(self._close)
        await (self.ready() if ready else self._standin.connected())

    async def ready(self):
        """Wait until the start-up is over, and the first round of timed work."""
        await self._standin.until(
            lambda: self._client.caught_up.is_set() or self._connection.done()
        )
        assert not self._connection.done(), self._connection.result()
        await self._client._scheduler._tasks.finish()

    async def caught_up_with_gateway(self):
        """Wait until it has been handed every event so far."""
        sent, socket = self._standin.gateway.session.sequence, self._client._get_websocket
        await self._standin.until(lambda: socket(shard_id=0).sequence >= sent)
        await asyncio.sleep(0)  # discord.py runs each listener as a task

    async def idle(self):
        """Wait until it has nothing in hand. Work that waits to be tried again does not count."""
        await self.caught_up_with_gateway()
        bot = self._client
        work = [bot._event_tasks, bot._scheduler._tasks, bot._host.tasks]
        work.append(bot._dispatcher.delivery.workers)
        await self._standin.until(lambda: not any(each.busy for each in work))

    async def kill(self):
        """Stop with the work in hand cancelled, which is as near to a crash as one process gets."""
        with patch.object(client, "_LONGEST_SHUTDOWN", 0):
            await self.stop()

    async def stop(self):
        """Shut down, as on SIGTERM."""
        await self._running.aclose()

    async def _connect(self):
        await self._client.login(self._standin.token)
        await self._client.logins.wait_for_enough(self._client)
        await self._client.connect()

    async def _close(self):
        await self._client.close()
        self._connection.cancel()
        await asyncio.wait([self._connection])
        await self._standin.until(lambda: not self._standin.gateway.connection)

    @property
    def output(self):
        """Its log, from warnings up."""
        return self._log.getvalue()
