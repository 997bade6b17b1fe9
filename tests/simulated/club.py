"""A simulated server with the bot in it, which fails on anything logged as an error."""

import hashlib
import logging
import math
import socket
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from datetime import UTC, datetime
from itertools import count
from logging.handlers import BufferingHandler
from unittest.mock import AsyncMock, patch

import simcord

from bot.discord_app import internals, pacing
from bot.discord_app.client import Bot
from bot.features import FEATURES
from bot.host import scheduler
from bot.host.host import Host
from bot.model.durations import DAY, HOUR
from bot.store.database import open_store
from tests.standin.launcher import redirect
from tests.standin.timers import PATIENCE
from tests.support.club import NoCoach
from tests.support.dice import Dice

NOW = datetime(2026, 1, 1, tzinfo=UTC)
"""The bot's clock stands still, so that nobody runs out of time on a slow machine."""

_settle = simcord.Env._settle_internal


class Club:
    """One server and its channel, with alice, who owns it, and bob."""

    def __init__(self, database, dice, reads_messages, coach):
        self._coach = coach
        self.database = database
        self._reads_messages = reads_messages
        self._seeds = (hashlib.sha256(f"{dice}:{n}".encode()).hexdigest() for n in count())
        self._dice = Dice()
        self._running = AsyncExitStack()

    async def new_bot(self):
        """A bot that knows only what the database holds."""
        store = await self._running.enter_async_context(open_store(self.database))
        host = Host(
            store, self._coach(), FEATURES, now=NOW.timestamp, new_seed=lambda: next(self._seeds)
        )
        host.nonce_for = self._dice.nonce_for
        self._running.push_async_callback(host.close)
        return Bot(host, reads_messages=self._reads_messages, rate_limit=0, shard_count=1)

    async def furnish(self, env):
        self.env = env
        env.backend.edit_bot_profile("gammonhost")
        owner = env.create_user("alice")
        self.guild = env.create_guild("Backgammon club", owner=owner)
        self.channel = self.guild.create_text_channel("backgammon")
        self.alice = self.guild.add_member(owner)
        self.bob = self.join("bob")
        await env.settle()

    def join(self, name):
        return self.guild.add_member(self.env.create_user(name))

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        """Drop the bot without warning, and start another on the same file."""
        await self.stop()
        await self.env.restart_bot(await self.new_bot())

    async def on_the_hour(self):
        """Fix the id of the next event, and so the dice of a game that it starts.

        simcord makes ids from its clock and a count of all that happened in that millisecond.
        """
        await self.env.advance_time(HOUR - (self.env.now() - NOW).total_seconds() % HOUR)


@asynccontextmanager
async def open_club(folder, dice=0, *, reads_messages=True, coach=NoCoach):
    """Each value of `dice` gives its own series of seeds."""
    club = Club(folder / "club.db", dice, reads_messages, coach)
    # simcord waits for every timer that is due soon, so a tick a second would never settle.
    with (
        _dead_port() as port,
        _no_errors_logged(),
        patch.object(scheduler, "_TICK", DAY),
        # It never settles if a request waits for its turn while the pacer sleeps.
        patch.object(pacing, "A_SECOND", math.inf),
        patch.object(internals, "global_limit_over", AsyncMock()),  # simcord has no HTTP layer
        patch.object(simcord.Env, "_settle_internal", _settle_patiently),
    ):
        redirect(port)
        try:
            async with simcord.run(await club.new_bot(), settle_timeout=PATIENCE) as env:
                await club.furnish(env)
                yield club
        finally:
            await club.stop()


async def _settle_patiently(env, **options):
    """simcord gives a bot five seconds to start, whatever its `settle_timeout`."""
    await _settle(env, **options | {"timeout": PATIENCE})


@contextmanager
def _dead_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


@contextmanager
def _no_errors_logged():
    errors = BufferingHandler(capacity=10**6)
    errors.setLevel(logging.ERROR)
    logging.root.addHandler(errors)
    try:
        yield
    finally:
        logging.root.removeHandler(errors)
    assert not errors.buffer, "\n".join(map(errors.format, errors.buffer))
