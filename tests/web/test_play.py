"""Playing through the page's protocol, beside Discord."""

import asyncio
import random
import re
from itertools import combinations_with_replacement

import pytest

from bot.chat import posting
from bot.model.people import Person
from bot.model.timing import PING_AFTER, PRESENT_FOR
from bot.web import position
from engine import Position, legal_plays
from engine.partial import PartialPlay
from engine.position import START, Step
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE
from tests.web.site import Tab, eventually, serving, some_steps, text_of, written

OPENING = "8.3,6.1"


@pytest.mark.parametrize(
    "board",
    [
        START,
        Position.of({25: 2, 13: 2}, {6: 2, 5: 2, 3: 1, 2: 2}),
        Position.of({6: 1, 4: 2, 1: 1}, {23: 2, 20: 1}),
        Position.of({24: 1, 2: 3}, {7: 2, 6: 2, 12: 2, 3: 2, 10: 2}),
    ],
)
def test_the_choices_lead_to_every_legal_play_and_no_other(board):
    for dice in combinations_with_replacement(range(6, 0, -1), 2):
        choices, reached = position.choices(PartialPlay.begin(board, dice)), set()
        ways = {(1, board)}
        while ways:
            entry, at = ways.pop()
            ways |= {(after, at.after(Step(*step))) for *step, after in choices[entry]}
            reached |= set() if choices[entry] or at == board else {at}
        assert reached == {play.result for play in legal_plays(board, dice)}


async def test_a_whole_match_tells_no_secret_and_draws_its_own_nonces(club, site):
    club.host.new_seed = lambda: f"{rng.getrandbits(256):064x}"
    rng, nonce_for = random.Random(1), club.host.nonce_for

    def checked(cup, number, caller):
        assert caller.nonce is None or not caller.by_link
        return nonce_for(cup, number, caller)

    club.host.nonce_for = checked
    await club.start(length=1)
    seed = (await club.table()).seed
    tabs = [await site.open(each) for each in (ALICE, BOB)]
    while await club.table():
        await tabs[0].sync()
        tab = tabs[not tabs[0].game["isAsked"]]
        await tab.sync()
        answer = await tab.play(written(some_steps(tab.game["turn"]["choices"], rng)))
        assert answer["lines"] == []
        club.time += 5
    assert "🏆" in tab.text
    await tab.socket.send_json({"review": True})
    assert len((await tab.until("review"))["frames"]) > 20
    assert all(seed not in each.heard for each in tabs)
    await club.settle()
    await eventually(lambda: "🏆" in club.last())


async def test_the_opponent_is_told_unasked_and_a_play_counts_once(club, site):
    await club.start()
    alice, bob = await site.open(ALICE), await site.open(BOB)
    confirm = alice.game["turn"]["confirm"]
    for wrong in ("8.3", "8.3,24.5", "8.3,6.1,6.1", "8/5 6/5"):
        assert (await alice.send(confirm, wrong))["lines"]
    assert (await alice.send(confirm, OPENING))["lines"] == []
    [play] = (await bob.until("view"))["game"]["plays"]
    assert play == {"side": 1, "dice": [3, 1], "steps": [[8, 5, 3, 0], [6, 5, 1, 0]]}
    before = await club.dump()
    assert (await alice.send(confirm, OPENING))["lines"]
    assert await club.dump() == before


async def test_a_turn_can_change_hands_in_the_middle(club, site):
    await club.start()
    await club.slash(ALICE, "move", play="24/21")
    alice = await site.open(ALICE)
    assert alice.game["pending"] == [[24, 21, 3, 0]]
    await alice.send(alice.game["turn"]["keep"], "8.3")
    await club.slash(ALICE, "move", play="6/5")
    assert (await club.table()).match.situation.position.theirs[5] == 2


async def test_the_cube_and_resigning(club, site):
    await club.start(length=5)
    alice, bob = await site.open(ALICE), await site.open(BOB)
    await alice.play(OPENING)
    await bob.sync()
    await bob.press("Double")
    await alice.sync()
    assert alice.labels == ["Take", "Drop"]
    await alice.press("Take")
    assert alice.game["board"]["cube"] == {"value": 2, "owner": 0, "offered": False}
    await alice.press("Offer a single", await alice.press("Resign…"))
    await bob.sync()
    await bob.press("Accept the offer")
    assert [each["score"] for each in bob.game["players"]] == ["2/5", "0/5"]


async def test_a_pause_offers_only_what_comes_next(club, site):
    await club.start(length=5, clock="standard")
    alice, bob = await site.open(ALICE), await site.open(BOB)
    await alice.press("Ask to pause")
    assert alice.labels == []
    await alice.press("Don't pause")
    await alice.press("Ask to pause")
    await bob.sync()
    await bob.press("Agree to pause")
    await bob.press("I'm back")
    await alice.sync()
    assert (alice.labels, bob.labels) == (["I'm back"], [])


async def test_the_computer_answers_without_waiting_for_the_channel(club, site, monkeypatch):
    await club.slash(ALICE, "computer", level="beginner")
    alice = await site.open(ALICE)
    monkeypatch.setattr(club.host.outbox, "on_dirty", lambda post: None)
    await alice.play(OPENING)
    while not alice.game["isAsked"]:
        await alice.until("view")
    assert alice.game["last"]["side"] == 1


async def test_the_channel_gets_one_edit_in_two_seconds_and_ends_current(club, site, monkeypatch):
    await club.start()
    alice, bob = await site.open(ALICE), await site.open(BOB)
    loop, rests, call_later = asyncio.get_running_loop(), [], asyncio.get_running_loop().call_later

    def hold_rests(delay, callback, *rest, **options):
        if delay == 2:
            rests.append(lambda: callback(*rest))
            return None
        return call_later(delay, callback, *rest, **options)

    monkeypatch.setattr(posting, "BETWEEN_EDITS", 2)
    monkeypatch.setattr(loop, "call_later", hold_rests)
    await alice.play(OPENING)
    await eventually(lambda: rests)
    await bob.sync()
    await bob.play("24.6,18.5")
    await club.settle()
    assert "🎲 6-5" in club.last()
    rests.pop()()
    await club.settle()
    assert "🎲 4-2" in club.last()


async def test_whoever_is_looking_is_pinged_only_once_they_look_away(club, site):
    await club.start(clock="standard")
    bob = await site.open(BOB)
    await club.pass_time(PRESENT_FOR + 1)
    shown = len(club.shown())
    await club.slash(ALICE, "move", play="8/5 6/5")
    await club.pass_time(PING_AFTER)
    assert not any(post.ping == BOB.id for post in club.shown()[shown - 1 :])
    await bob.sync(inSight=False)
    await club.pass_time(PING_AFTER)
    assert club.last().ping == BOB.id


async def test_one_link_follows_a_session_and_other_games(club, site):
    alice = await site.open(ALICE)
    assert "Start a game" in alice.text
    await club.start(session=True)
    while not alice.view["game"]:
        await alice.until("view")
    await club.slash(BOB, "resign", offer="game")
    await alice.sync()
    assert "🏆" in alice.text
    await alice.press("Ready")
    await club.slash(BOB, "accept")
    await club.start(ALICE, CAROL, ELSEWHERE)
    await eventually(lambda: not site.hub._tasks.busy)
    assert ((await alice.sync())["game"]["number"], alice.view["others"]) == (2, [3])
    assert (await alice.sync(table=3))["game"]["number"] == 3


async def test_a_tournament_goes_from_ready_to_its_clock_and_the_next_round(club, site):
    first, second = await (night := await Night.started(club, 4, length=3)).tables()
    await night.win(second)
    tabs = [await site.open(each, first.place) for each in first.people]
    for tab in tabs:
        assert (await tab.sync())["isInvited"]
        await tab.press("Ready")
        assert not tab.view["isInvited"]
    tab = tabs[(await tabs[0].sync())["game"]["isAsked"]]
    assert [each["reserve"] for each in tab.game["players"]] == [360, 360]
    await club.pass_time(tab.game["clock"]["deadline"] - club.time + 1)
    while not tab.view["isInvited"]:
        await tab.until("view")
    assert "🏆" in tab.text
    assert tab.labels == ["Ready"]


async def test_a_fixture_hides_a_rematch_only_once_someone_is_ready(club, site):
    night = await Night.started(club, 2, league=True)
    [fixture] = await night.tables()
    player, rival = fixture.people
    await club.start(player, BOB, ELSEWHERE)
    tab = await site.open(player, ELSEWHERE)
    await club.slash(BOB, "resign", ELSEWHERE, offer="game")
    await tab.sync()
    assert tab.labels == ["Rematch"]
    await club.slash(rival, "accept", fixture.place)
    await tab.sync()
    assert tab.view["isInvited"]


async def test_a_chouette_can_only_be_watched(club, site):
    await club.slash(ALICE, "chouette start")
    for person in (BOB, CAROL):
        await club.slash(person, "chouette join")
    await club.slash(ALICE, "chouette deal")
    assert (await club.table()).logged
    tab = await site.open(ALICE)
    assert (tab.game["turn"], tab.labels, tab.view["more"]) == (None, [], [])
    assert "carol" in text_of(tab.game["told"])


@pytest.mark.parametrize("name", ["**<b>`x`<@101>", "Position ID: 1", "a" * 32])
async def test_names_stay_text_in_the_players_own_language(club, site, name):
    odd = Person(BOB.id, name)
    await club.start(ALICE, odd)
    await club.slash(ALICE, "language", language="th")
    alice = await site.open(ALICE)
    await alice.play(OPENING)
    assert alice.game["players"][1]["name"] == odd.name
    assert alice.view["lines"] == [[["", "รอ "], ["b", odd.name]]]


async def test_a_result_against_the_computer_gets_its_prs_unasked(coached):
    club = coached
    club.dice.script("31 31 65")
    async with serving(club) as site:
        await club.slash(ALICE, "computer", level="beginner")
        alice = await site.open(ALICE)
        await alice.play("6.3,3.1")
        while not alice.game["isAsked"]:
            await alice.until("view")
        await club.slash(ALICE, "resign", offer="game")
        await alice.sync()
        await club.pass_time(1)
        while "PR" not in alice.text:
            await alice.until("view")
        assert re.search(r"alice \d+\.\d · Computer \d+\.\d", alice.text)
        await club.settle()
        assert "PR" not in club.last(), "its message promises the next seed, so it must stay"


async def test_mistakes_are_marked_except_during_another_game(coached):
    club = coached
    club.dice.script("31 31 65")
    async with serving(club) as site:
        await club.start()
        link = await site.link(ALICE)
        alice = await Tab.open(site.session, link)
        await alice.socket.send_json({"review": True})
        await alice.until("answer")
        assert "frames" not in alice.heard
        await alice.play("6.3,3.1")
        await club.slash(BOB, "resign", offer="game")
        await club.slash(ALICE, "review")
        await club.host.tasks.finish()
        await alice.sync()
        assert "PR" in alice.text
        await alice.socket.send_json({"review": True})
        first, unplayed = (await alice.until("review"))["frames"]
        assert "The game ended with" in str(unplayed["lines"])
        assert (first["mark"], sorted(first["best"])) == ("blunder", [[6, 5, 1, 0], [8, 5, 3, 0]])
        watcher = await Tab.open(
            site.session, (await club.click(CAROL, club.shown()[1], "Touch board")).buttons[0].press
        )
        await club.start(CAROL, BOB, ELSEWHERE)
        await watcher.socket.send_json({"review": True})
        assert not any(frame["mark"] for frame in (await watcher.until("review"))["frames"])
