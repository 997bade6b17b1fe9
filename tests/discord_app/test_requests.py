"""Rate limits are kept, a long wait is handed to the caller, and each failure gets its class."""

import asyncio
from unittest.mock import patch

import aiohttp
import pytest

from bot.chat.i18n import Words
from bot.chat.reply import Reply
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.discord_app import internals, pacing
from bot.discord_app.channels import DiscordChannels
from bot.model.people import Place
from tests.standin.conftest import Puppet
from tests.standin.timers import PATIENCE

HELLO = Reply(Words(), "hello")


@pytest.fixture
def channel(standin):
    return standin.channel(standin.guild())


@pytest.fixture
def place(channel):
    return Place(channel.guild.id, channel.id)


@pytest.fixture
async def channels(connect, channel, monkeypatch):
    monkeypatch.setattr(pacing, "A_SECOND", 2000)
    trace = aiohttp.TraceConfig()
    channels = DiscordChannels(bot := Puppet(trace), trace)
    async with connect(puppet=bot):
        internals.use_own_buckets(bot)
        yield channels
        await channels.close()


async def wait_asked_of(request):
    with pytest.raises(Undeliverable) as caught:
        await request
    assert caught.value.obstacle is Obstacle.PASSING
    return caught.value.retry_after


async def test_a_bucket_is_used_to_its_last_token_and_no_further(standin, channels, channel, place):
    standin.limit("create_thread", 3, 300)
    made = await asyncio.gather(*(channels.open_thread(place, name) for name in "abc"))
    assert [each.channel for each in made] == [each.id for each in channel.threads]
    assert 200 < await wait_asked_of(channels.open_thread(place, "d")) <= 301
    assert standin.requests["create_thread"] == 3


async def test_a_short_wait_is_slept_on_and_earns_no_429(standin, channels, channel, place):
    standin.limit("send", 3, 0.1)
    await asyncio.gather(*(channels.send(place, HELLO, str(n)) for n in range(10)))
    assert (len(channel.messages), list(standin.refusals)) == (10, [])


async def test_one_request_that_hangs_holds_up_no_other(standin, channels, place):
    await channels.send(place, HELLO, "1")
    slow = standin.delay("send", 60)
    hanging = asyncio.create_task(channels.send(place, HELLO, "2"))
    await standin.until(lambda: slow.hits)
    await channels.send(place, HELLO, "3")
    assert not hanging.done()
    hanging.cancel()


async def test_a_long_429_is_remembered(standin, channels, place):
    standin.fail("create_thread", 429, retry_after=280)
    for _ in range(3):
        assert 200 < await wait_asked_of(channels.open_thread(place, "game")) <= 280
    assert standin.requests["create_thread"] == 1


async def test_a_long_global_429_holds_back_every_route(standin, channels, place):
    standin.fail("create_thread", "global", retry_after=600)
    await wait_asked_of(channels.open_thread(place, "game"))
    assert 500 < await wait_asked_of(channels.send(place, HELLO, "1")) <= 600
    assert not standin.requests["send"]


async def test_a_thread_whose_answer_was_lost_is_used_and_not_an_earlier_namesake(
    standin, channels, channel, place, monkeypatch
):
    monkeypatch.setattr("bot.discord_app.channels._GATEWAY_LAG", PATIENCE)
    gateway, late = standin.gateway.connection, []
    with patch.object(gateway, "send", late.append):
        await channels.open_thread(place, "game")
        standin.fail("create_thread", "drop", after=True)
        opening = asyncio.create_task(channels.open_thread(place, "game"))
        await standin.until(lambda: len(channel.threads) == 2)
    for event in late:
        gateway.send(event)
    assert (await opening).channel == channel.threads[1].id


@pytest.mark.parametrize(
    ("how", "obstacle", "is_known_wait"),
    [
        (50024, Obstacle.REFUSED, False),
        (10013, Obstacle.REFUSED, False),
        (40003, Obstacle.PASSING, True),
        (503, Obstacle.PASSING, False),
    ],
)
async def test_a_refusal_is_told_from_a_wait(
    standin, channels, caplog, how, obstacle, is_known_wait
):
    standin.fail("open_dm", how)
    with pytest.raises(Undeliverable) as caught:
        await channels.tell(standin.user("alice").id, HELLO)
    assert (caught.value.obstacle, bool(caught.value.retry_after)) == (obstacle, is_known_wait)
    assert (str(how) in caplog.text) == (obstacle is Obstacle.REFUSED)


@pytest.mark.parametrize("status", [400, 403])
async def test_a_closed_inbox_is_forbidden_whatever_its_status(standin, channels, status):
    alice = standin.user("alice")
    alice.accepts_dms, alice.refuses_dms_with = False, status
    with pytest.raises(Undeliverable) as caught:
        await channels.tell(alice.id, HELLO)
    assert caught.value.obstacle is Obstacle.FORBIDDEN
