"""Who gets a link, what it allows, and when it stops working."""

import asyncio

import pytest

from bot.features.settings import service as settings
from bot.host import touch
from bot.model.durations import HOUR
from bot.model.link import LIFETIME
from bot.web import access
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE, HERE
from tests.web.site import Tab, eventually, text_of

OPENING = "8.3,6.1"


async def test_without_an_address_nothing_is_offered(club):
    board = await club.start()
    assert "Touch board" not in board.labels + (await club.click(ALICE, board, "More")).labels
    assert "not set up" in await club.slash(ALICE, "board", touch=True)


@pytest.mark.on_disk
async def test_a_link_is_never_said_in_public_or_stored(club, site):
    assert "Touch board" in (await club.start()).labels
    asked = await club.type(ALICE, "!board touch:yes")
    assert [button.press for button in asked.buttons] == ["touch:0:0:"]
    given = await club.click(ALICE, asked, "Touch board")
    secret = given.buttons[0].press.partition("#")[2]
    assert given.private
    assert len(secret) > 40
    await club.host.store.truncate_wal()
    assert secret.encode() not in club.path.read_bytes()


@pytest.mark.parametrize("whose", [BOB, CAROL], ids=["the opponent's", "a watcher's"])
async def test_another_link_cannot_play_my_turn(club, site, whose):
    await club.start(length=3)
    mine, other = await site.open(ALICE), await site.open(whose)
    before = await club.dump()
    assert other.game["turn"] is None
    assert (await other.send(mine.game["turn"]["confirm"], OPENING))["lines"]
    assert await club.dump() == before


async def test_a_watcher_has_no_button_even_once_seated_and_sees_no_other_channel(club, site):
    await club.start()
    watcher = await site.open(CAROL)
    await club.slash(BOB, "resign", offer="game")
    await club.start(CAROL, BOB)
    view = await watcher.sync()
    assert (view["game"]["number"], view["game"]["turn"]) == (2, None)
    assert view["buttons"] == view["more"] == []
    await club.start(ALICE, BOB, ELSEWHERE)
    assert (await watcher.sync(table=3))["game"]["number"] == 2
    for person, shown in ((ALICE, 2), (CAROL, 2)):  # a watcher, and a player
        tab = await Tab.open(site.session, await site.link(person), table=3)
        assert tab.game["number"] == shown


async def test_a_link_allows_play_and_nothing_else(club, site):
    await club.start()
    tab, before = await site.open(ALICE), await club.dump()
    state = "{number}:{state}".format(**tab.game)
    for command in ("erase", "settings", "challenge", "hint", "auto", "touch", "verify", "cancel"):
        assert "did nothing" in text_of((await tab.send(f"{command}:{state}:"))["lines"])
    assert "did nothing" in text_of((await tab.send(f"giveup:{state}:game {ALICE.id}"))["lines"])
    assert await club.dump() == before


async def test_a_rematch_may_be_for_the_same_stake_and_no_other(club, site):
    await club.start(stake=5)
    alice, bob = await site.open(ALICE), await site.open(BOB)
    await club.slash(BOB, "resign", offer="game")
    await club.slash(ALICE, "challenge", opponent=BOB, stake=50)
    await bob.sync()
    assert bob.labels == ["Decline"]
    assert "accept it in Discord" in bob.text
    assert (await bob.send("accept:2:0:"))["lines"]
    await bob.press("Decline")
    await alice.sync()
    await alice.press("Rematch")
    await bob.sync()
    await bob.press("Accept")
    assert (await club.table()).stake == 5
    assert (await alice.sync())["game"]["number"] == bob.game["number"] == 3


@pytest.mark.parametrize("end", ["forged", "expired", "replaced", "erased", "left", "restored"])
async def test_a_link_that_has_ended_does_nothing(club, site, end):
    await club.start(pace="daily")
    link = await site.link(ALICE)
    tab = await Tab.open(site.session, link)
    if end == "forged":
        link = link[:-1] + ("A" if link[-1] != "A" else "B")
    elif end == "expired":
        club.time += LIFETIME
    elif end == "replaced":
        await club.click(ALICE, await club.slash(ALICE, "board", touch=True), "End my older links")
    elif end == "erased":
        await club.slash(ALICE, "resign", offer="game")
        await settings.erase(club.host, club.caller(ALICE))
    elif end == "left":
        site.gone.add(ALICE.id)
    else:
        async with club.host.store.writing() as db:
            await touch.on_restore(club.host, db)
    again = await Tab.open(site.session, link)
    assert again.view is None
    assert "no longer works" in again.ended
    if end != "forged":  # the page that was already open
        before = await club.dump()
        assert await tab.play(OPENING) is None
        assert await club.dump() == before


async def test_expired_links_are_deleted(club, site):
    await site.link(ALICE, HERE)
    await club.pass_time(LIFETIME)
    async with club.host.store.reading() as db:
        assert await db.all("SELECT * FROM links") == []


async def test_a_link_opens_no_game_from_before_it(club, site):
    await club.start(stake=50)
    await club.slash(BOB, "resign", offer="game")
    club.time += 1
    await club.start()
    link = await site.link(ALICE)
    await club.slash(BOB, "resign", offer="game")
    assert (await Tab.open(site.session, link, table=1)).game is None
    assert (await Tab.open(site.session, link)).game["number"] == 2


@pytest.fixture(params=["fails", "hangs"])
def silence(request, site, monkeypatch):
    """Discord answers nothing until this event is set."""
    is_over, has_access = asyncio.Event(), site.has_access

    async def ask(*question):
        if request.param == "hangs":
            await is_over.wait()
        return await has_access(*question) if is_over.is_set() else None

    monkeypatch.setattr(site, "has_access", ask)
    monkeypatch.setattr(access, "WAIT_ON_OPENING", 0.001)
    return is_over


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_player_has_five_minutes_without_discords_answer(club, site, silence, has_left):
    await club.start(pace="daily")
    link = await site.link(ALICE)
    club.time += HOUR
    site.gone |= {ALICE.id} if has_left else set()
    await Tab.open(site.session, link)
    club.time += access.GRACE - 1
    tab = await Tab.open(site.session, link)  # which must not start the five minutes again
    assert (await tab.send(tab.game["turn"]["keep"], "8.3"))["lines"] == []
    club.time += 2
    before = await club.dump()
    assert await tab.play(OPENING) is None
    assert await club.dump() == before
    for held in (tab, await Tab.open(site.session, link)):
        assert "Discord is not answering" in held.heard
        assert held.ended is None
    if not has_left:
        assert (await site.open(ALICE)).game["turn"], "a new link is Discord's word too"
    silence.set()
    club.time += access.ASK_IF_UNANSWERED
    await Tab.open(site.session, link)
    await eventually(lambda: not site.hub._tasks.busy)
    again = await Tab.open(site.session, link)
    assert (bool(again.view), bool(again.ended)) == (not has_left, has_left)


async def test_a_watcher_needs_a_recent_yes_and_is_not_kept_without_one(club, site, silence):
    await club.start(pace="daily")
    link = await site.link(CAROL)
    watcher = await Tab.open(site.session, link)
    assert watcher.game
    club.time += access.GRACE + 1
    await watcher.sync()
    assert "Discord is not answering" in watcher.heard
    other = await site.link(CAROL)
    club.time += access.ASK_IF_IDLE
    late = await Tab.open(site.session, other)
    assert (late.view, late.ended) == (None, None)


@pytest.mark.parametrize("who", [ALICE, CAROL], ids=["a player", "a watcher"])
async def test_an_open_page_closes_once_its_person_has_left(club, site, who):
    await club.start(pace="daily")
    tab = await site.open(who)
    site.gone.add(who.id)
    club.time += access.ASK_IF_IDLE
    await tab.socket.send_json({})
    assert "no longer works" in await tab.until("ended")
