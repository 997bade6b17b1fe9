"""A real discord.py client in this process, which each test scripts as it needs."""

import asyncio
import contextlib
from types import SimpleNamespace

import discord
import pytest

from tests.standin.driver import StandIn
from tests.standin.launcher import redirect
from tests.standin.timers import PATIENCE

OPTIONS = {"play": 3, "stake": 4, "opponent": 6, "where": 7, "transcript": 11}
MOVE = {
    "name": "move",
    "description": "Move",
    "options": [
        {"name": name, "description": name, "type": kind}
        | {3: {"autocomplete": True}}.get(kind, {})
        for name, kind in OPTIONS.items()
    ],
}


class Puppet(discord.AutoShardedClient):
    def __init__(self, trace=None, **intents):
        intents = discord.Intents(guilds=True, messages=True, **intents)
        super().__init__(intents=intents, guild_ready_timeout=0.02, http_trace=trace)

    async def before_identify_hook(self, shard_id, *, initial=False):
        return

    def next(self, event, check=None):
        """Listen from now on, and give something to await."""
        return asyncio.ensure_future(self.wait_for(event, check=check, timeout=PATIENCE))


@pytest.fixture
async def standin():
    async with StandIn(deadline=PATIENCE, patience=PATIENCE) as standin:
        redirect(standin.port)
        yield standin


@pytest.fixture
def connect(standin):
    @contextlib.asynccontextmanager
    async def connect(token=None, puppet=None, **intents):
        async with puppet or Puppet(**intents) as bot:
            await bot.login(token or standin.token)
            await bot.http.bulk_upsert_global_commands(bot.application_id, [MOVE])
            ready, running = bot.next("ready"), asyncio.create_task(bot.connect())
            try:
                await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
                (running if running.done() else ready).result()
                yield bot
            finally:
                ready.cancel()
                running.cancel()

    return connect


@pytest.fixture
async def club(standin, connect):
    """A guild with a channel and two people. `here` is the channel as the bot sees it."""
    guild = standin.guild(locale="th")
    channel = standin.channel(guild)
    alice, bob = standin.user("alice"), standin.user("bob", locale="th", manager=True)
    async with connect(message_content=True) as bot:

        async def slash(user=alice, place=channel, **options):
            arrival = bot.next("interaction")
            return standin.slash(user, place, "move", **options), await arrival

        async def receive(sent):
            """The interaction that was just sent, as the bot sees it."""
            return await bot.next("interaction", lambda it: it.id == sent.id)

        here = bot.get_channel(channel.id)
        yield SimpleNamespace(
            guild=guild,
            channel=channel,
            alice=alice,
            bob=bob,
            bot=bot,
            here=here,
            slash=slash,
            receive=receive,
        )


@pytest.fixture
def refused():
    @contextlib.contextmanager
    def refused(code):
        with pytest.raises(discord.HTTPException) as caught:
            yield
        assert caught.value.code == code

    return refused
