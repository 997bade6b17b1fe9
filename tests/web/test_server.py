"""HTTP, the limits, the host's settings and the doctor's check."""

import asyncio
from dataclasses import replace

import aiohttp
import pytest
from yarl import URL

from bot.cli import touch_board
from bot.cli.config import Config
from bot.cli.failure import Failure
from bot.local.terminal import Terminal
from bot.web import check, hub, server
from bot.web.address import LOOPBACK, Address
from tests.support.club import ALICE, BOB
from tests.web.site import Tab, free_port, text_of


async def test_only_the_pages_own_files_are_served_under_a_strict_policy(site):
    url = site.server.address.url
    async with site.session.get(url) as page:
        policy, tag = page.headers["Content-Security-Policy"], page.headers["ETag"]
        assert "main.js" in await page.text()
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer"
    async with site.session.get(url, headers={"If-None-Match": tag}) as again:
        assert again.status == 304
    async with site.session.get(url / "server.py") as other, site.session.post(url) as posted:
        assert (other.status, posted.status) == (404, 405)


@pytest.mark.parametrize("origin", [None, "null", "https://elsewhere.invalid"])
async def test_another_origin_is_refused(site, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.session.ws_connect(site.server.address.socket, origin=origin)


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 1000, '{"press": "' + "x" * 2000 + '"}'])
async def test_a_bad_message_closes_its_page_and_harms_nothing(club, site, text):
    await club.start()
    tab = await site.open(ALICE)
    assert await tab.sync(table=10**30, inSight="x")
    await tab.socket.send_str(text)
    assert await tab.until("now") is None
    assert (await site.open(ALICE)).game["turn"]


async def test_too_many_messages_close_a_page_and_discord_plays_on(club, site):
    await club.start()
    tab = await site.open(ALICE)
    for _ in range(hub.MESSAGES_A_MINUTE):
        await tab.socket.send_json({})
    await tab.until("nothing")
    assert tab.heard.count('{"now"') == hub.MESSAGES_A_MINUTE - 1
    assert "played" in await club.slash(ALICE, "move", play="8/5 6/5")


async def test_pings_and_reviews_have_limits_too(club, site):
    await club.start()
    await club.slash(ALICE, "move", play="8/5 6/5")
    await club.slash(BOB, "resign", offer="game")
    for _ in range(hub.REVIEWS_A_MINUTE + 1):
        tab = await site.open(ALICE)
        await tab.socket.send_json({"review": True})
        answer = await tab.until("answer")
        assert ("frames" in tab.heard) != bool(answer["lines"])
    assert "too many" in text_of(answer["lines"])
    await tab.socket.ping()
    await tab.socket.send_json({})
    assert await tab.until("now") is None


async def test_the_limits_on_pages_and_connections(club, site, monkeypatch):
    link = await site.link(ALICE)
    oldest, *others = [await Tab.open(site.session, link) for _ in range(hub.PAGES_EACH + 1)]
    assert "elsewhere" in await oldest.until("ended")
    assert all([await each.sync() for each in others])
    # All are kept, since a tab that is collected as garbage gives up its place.
    tabs = [await Tab.open(site.session, link) for _ in range(hub.OPENINGS_A_MINUTE)]
    assert tabs[-1].view is None
    monkeypatch.setattr(server, "MOST_PAGES", hub.PAGES_EACH)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await Tab.open(site.session, link)
    monkeypatch.setattr(server, "MOST_CONNECTIONS", hub.PAGES_EACH)
    reader, writer = await asyncio.open_connection(LOOPBACK, site.server.address.port)
    assert await reader.read() == b""
    writer.close()


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("", None),
        (" “https://Club.Example.org” ", "https://club.example.org/"),
        ("https://example.org:443/gammon", "https://example.org/gammon/"),
        ("http://localhost:8080/", "http://localhost:8080/"),
    ],
)
def test_an_address_is_read_as_pasted(tmp_path, given, url):
    address = Config({"GAMMONHOST_WEB_URL": given}, tmp_path).web_address
    assert (address and str(address.url)) == url
    assert address is None or (address.bind, address.port) == (LOOPBACK, 8080)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("http://example.org", "must begin with https"),
        ("http://192.168.1.2:8080", "must begin with https"),
        ("example.org", "such as https"),
        ("https://example.org:port", "such as https"),
        ("https://example.org/#x", "no @"),
    ],
)
def test_a_bad_address_is_refused(tmp_path, given, why):
    with pytest.raises(Failure, match=why):
        _ = Config({"GAMMONHOST_WEB_URL": given}, tmp_path).web_address


async def test_the_doctor_goes_round_whether_or_not_the_bot_is_running(site):
    running, port = site.server.address, free_port()
    stopped = Address(running.url.with_port(port), LOOPBACK, port)
    assert await touch_board.why_unreachable(running) is None
    assert await touch_board.why_unreachable(stopped) is None
    with pytest.raises(Failure, match="already in use"):
        await touch_board.why_unreachable(replace(stopped, port=running.port))
    no_proxy = replace(running, url=stopped.url)
    assert "start your HTTPS proxy" in await check.why_unreachable(no_proxy)
    wrong_path = replace(running, url=running.url / "gammon/")
    assert "answers 404" in await check.why_unreachable(wrong_path)


async def test_the_terminal_listens_only_once_asked_and_finds_a_free_port(club, site, tmp_path):
    printed, taken = [], site.server.address.port
    async with touch_board.served_on_demand(club.host, taken) as pages:
        pages.front = terminal = Terminal(club.host, tmp_path, printed.append)
        await terminal.hear("alice: !computer")
        await terminal.hear("alice: !board touch:yes")
        link = printed[-1].split()[-1]
        assert URL(link).host == LOOPBACK
        assert URL(link).port != taken
        tab = await Tab.open(site.session, link)
        assert (await tab.play("8.3,6.1"))["lines"] == []
        await tab.socket.close()
        await terminal.close()
