"""Requests against the stand-in: their pace, their order, and Discord's limits."""

import asyncio
import time
from functools import partial

import aiohttp
import pytest

from bot.chat.i18n import Words
from bot.chat.reply import File, Reply, Show
from bot.chat.request import Via
from bot.delivery.obstacles import Undeliverable, Urgency
from bot.discord_app.pacing import Pacer
from bot.discord_app.responder import LARGE_FILE, Responder


async def test_a_rush_stays_under_the_limit_with_boards_first_and_nothing_dropped(standin, connect):
    guild, started, times = standin.guild(), [], []
    async with connect() as client:
        pacer = Pacer(client, aiohttp.TraceConfig())

        async def post(urgency):
            started.append(urgency)
            times.append(time.monotonic())
            await client.get_partial_messageable(standin.channel(guild).id).send("hello")

        rush = [Urgency.LATER] * 70 + [Urgency.POST, Urgency.BOARD] * 5
        await asyncio.gather(*(pacer.run(each, partial(post, each)) for each in rush))
        await pacer.close()
    assert started == sorted(rush)
    assert standin.requests["send"] == len(rush)
    # As they leave, since a busy machine can bunch them on the way.
    assert all(later - first > 1 for first, later in zip(times, times[45:], strict=False))


async def test_giving_up_during_a_global_429_blocks_no_later_request(standin, connect):
    channel = standin.channel(standin.guild())
    async with connect() as client:
        pacer, send = (
            Pacer(client, aiohttp.TraceConfig()),
            client.get_partial_messageable(channel.id).send,
        )
        fault = standin.fail("send", "global", retry_after=0.6)
        with pytest.raises(Undeliverable):
            await pacer.run(Urgency.BOARD, partial(send, "first"), longest_wait=0.3)
        await pacer.run(Urgency.BOARD, partial(send, "second"))
        await pacer.close()
    assert fault.hits == 1
    assert "second" in [message.content for message in channel.messages]


@pytest.mark.parametrize(("size", "first_answer"), [(LARGE_FILE, 4), (LARGE_FILE + 1, 5)])
async def test_only_a_large_file_is_deferred(standin, connect, size, first_answer):
    channel = standin.channel(standin.guild())
    reply = Reply(Words(), "Replay", Show.PUBLIC, File("replay.gif", bytes(size), "A game"))
    async with connect() as client:
        heard, sent = client.next("interaction"), standin.slash(standin.user("al"), channel, "move")
        shown = standin.messages[await Responder(await heard, Via.SLASH).respond(reply)]
        assert await sent.acknowledged == first_answer
    assert (shown.files[0].size, shown.ephemeral) == (size, False)
