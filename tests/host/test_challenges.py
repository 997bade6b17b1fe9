import asyncio

import pytest

from bot.model.durations import DAY
from bot.model.people import COMPUTER, Place
from engine.rules import Rules
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, HERE, MANAGER, OTHER_BOT, SERVER


async def test_a_challenge_names_its_terms_and_pings_only_the_opponent(club):
    post = await club.slash(ALICE, "challenge", opponent=BOB, stake=10, cube=True)
    assert "Single game · Cube up to 8 · Stake 10 · 30 minutes a turn" in post
    assert "240 chips" in post
    assert (post.ping, post.private) == (BOB.id, False)
    assert post.labels == ["Accept", "Decline", "Withdraw", "Learn to play"]
    assert await club.chips(ALICE) == [(1000, 0)]


@pytest.mark.parametrize(
    ("terms", "hold"),
    [({}, 30), ({"cube": True}, 240), ({"limit": 2}, 60), ({"length": 5}, 10)],
)
async def test_accepting_holds_each_worst_case(club, terms, hold):
    await club.start(stake=10, **terms)
    assert await club.chips(ALICE, BOB) == [(1000 - hold, hold)] * 2
    assert club.posts[HERE.channel][0].retired


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"opponent": ALICE}, "can't challenge yourself"),
        ({"opponent": OTHER_BOT}, "Other bots"),
        ({"opponent": COMPUTER, "stake": 5}, "no stake"),
        ({"stake": -1}, "from 0 to 1,000,000"),
        ({"stake": 2**53}, "from 0 to 1,000,000"),
        ({"stake": 334}, "highest stake you can cover is 333"),
        ({"stake": 42, "cube": True}, "highest stake you can cover is 41"),
        ({"length": 26}, "1 to 25"),
        ({"limit": 3}, "2, 4, 8"),
        ({"length": 3, "jacoby": True}, "for single games"),
        ({"length": 3, "cube": False}, "for single games"),
        ({"cube": False, "beavers": True}, "need the cube"),
        ({"pace": "slow"}, "one of fast, normal, daily"),
    ],
)
async def test_a_bad_challenge_is_refused_in_private_and_changes_nothing(club, options, sentence):
    before = await club.dump()
    post = await club.slash(ALICE, "challenge", **options)
    assert sentence in post
    assert post.private
    assert await club.dump() == before


async def test_there_is_nobody_to_challenge_in_a_dm(club):
    assert "/computer" in await club.slash(ALICE, "challenge", DM)


async def test_a_channel_has_one_table(club):
    await club.slash(ALICE, "challenge")
    assert "is waiting" in await club.slash(CAROL, "challenge", thread=False)
    assert "is waiting" in await club.slash(ALICE, "challenge")
    await club.slash(BOB, "accept")
    assert "already has a game" in await club.slash(CAROL, "challenge", thread=False)
    assert "already has a game" in await club.slash(CAROL, "computer", thread=False)
    assert not (await club.slash(CAROL, "challenge", ELSEWHERE)).private


async def test_only_the_right_people_answer_a_challenge(club):
    post = await club.slash(ALICE, "challenge", opponent=BOB)
    assert "your own" in await club.click(ALICE, post, "Accept")
    assert "is for **bob**" in await club.click(CAROL, post, "Accept")
    assert "is for **bob**" in await club.click(CAROL, post, "Decline")
    assert "Only **alice**" in await club.click(BOB, post, "Withdraw")
    assert "**bob** declined" in await club.click(BOB, post, "Decline")
    assert await club.table() is None


async def test_nobody_can_decline_an_open_challenge_for_the_rest(club):
    await club.slash(ALICE, "challenge")
    assert "open to anyone" in await club.slash(BOB, "decline")
    assert "withdrew" in await club.slash(ALICE, "withdraw")


async def test_an_old_challenges_button_cannot_accept_a_new_one(club):
    old = await club.slash(ALICE, "challenge", stake=1)
    await club.slash(ALICE, "withdraw")
    await club.slash(ALICE, "challenge", stake=300)
    assert "is over" in await club.click(BOB, old, "Accept")


async def test_two_people_accepting_at_once_start_one_game(club):
    post = await club.slash(ALICE, "challenge", stake=10)
    answers = await asyncio.gather(*(club.click(each, post, "Accept") for each in (BOB, CAROL)))
    assert sorted(answer.private for answer in answers) == [False, True]
    assert await club.chips(ALICE) == [(970, 30)]


async def test_chips_cannot_cover_two_games(club):
    here = await club.slash(ALICE, "challenge", stake=300)
    there = await club.slash(ALICE, "challenge", ELSEWHERE, stake=300)
    await club.click(BOB, here, "Accept")
    assert "can cover is 33" in await club.click(CAROL, there, "Accept")


async def test_an_event_delivered_again_after_a_restart_does_nothing(stopped):
    async with stopped.running() as club:
        await club.slash(ALICE, "challenge", event=7)
        await club.slash(ALICE, "withdraw")
    async with stopped.running() as club:
        assert await club.slash(ALICE, "challenge", event=7) is None
        assert await club.table() is None


async def test_a_refused_event_delivered_again_after_a_restart_stays_refused(stopped):
    async with stopped.running() as club:
        await club.slash(BOB, "accept", event=7)
        await club.slash(ALICE, "challenge", opponent=BOB)
    async with stopped.running() as club:
        assert await club.slash(BOB, "accept", event=7) is None
        assert not (await club.table()).logged


async def test_a_rematch_is_a_new_challenge_on_the_same_terms(club):
    await club.slash(MANAGER, "settings", length=7)
    end = await club.quick_win(stake=5, length=0, jacoby=True, pace="fast")
    assert "not playing" in await club.click(CAROL, end, "Rematch")
    await club.click(BOB, end, "Rematch")
    table = await club.table()
    assert (table.white, table.black, table.stake, table.terms.pace) == (BOB, ALICE, 5, "fast")
    assert table.rules == Rules(cube=True, cube_limit=8, jacoby=True)
    assert f"`{table.seed}`" not in end


async def test_threads_let_one_channel_host_many(club):
    await club.start()
    pointer = await club.slash(CAROL, "challenge", opponent=BOB, thread=True)
    thread = Place(SERVER, int(pointer.text.split("<#")[1].split(">")[0]), HERE.channel)
    await club.click(BOB, club.last(thread), "Accept")
    assert (await club.table(thread)).black == BOB


async def test_one_player_cannot_fill_a_server_with_threads(club):
    for _ in range(10):
        assert not (await club.slash(ALICE, "challenge", thread=True)).private
    await club.pass_time(900)  # they lapse, but the threads stay
    assert "10 threads" in await club.slash(ALICE, "challenge", thread=True)
    await club.pass_time(3601)
    assert not (await club.slash(ALICE, "challenge", thread=True)).private


async def test_only_ten_results_a_day_count_between_two_players(club):
    for _ in range(10):
        await club.quick_win(stake=1)
    before = await club.player(ALICE)
    assert "will not count" in await club.slash(BOB, "challenge", opponent=ALICE, stake=1)
    await club.slash(ALICE, "accept")
    assert "does not count" in await club.slash(BOB, "resign")
    after = await club.player(ALICE)
    assert (after.rating, after.wins, after.net, after.chips) == (before.rating, 10, 11, 1011)
    assert "rating" in await club.quick_win(ALICE, CAROL)
    await club.pass_time(DAY + 1)
    await club.quick_win()
    assert (await club.player(ALICE)).wins == 12


async def test_games_begun_together_cannot_pass_the_daily_ten(club):
    places = [Place(SERVER, 600 + number) for number in range(12)]
    for place in places:
        await club.start(place=place)
    for place in places:
        await club.slash(BOB, "resign", place)
    assert (await club.player(ALICE)).wins == 10
    assert ["does not count" in club.last(each) for each in places[9:11]] == [False, True]


async def test_a_rated_match_cannot_be_pushed_out_of_the_ten(club):
    await club.start(place=ELSEWHERE, length=25)
    for _ in range(10):
        await club.quick_win()
    assert "rating" in (await club.slash(ALICE, "resign", ELSEWHERE, offer="match")).text
    assert (await club.player(ALICE)).losses == 1
