import random
from dataclasses import replace
from functools import cache

import pytest

from bot.features.settings import service as settings
from bot.features.study.service import expiry, fair_play, findings
from bot.features.study.store import puzzles
from bot.store import tables
from engine import legal_plays
from engine.formats.ids import xgid
from engine.formats.mat import write_mat
from engine.nearness import any_near, is_opening, near_record
from engine.position import NACKGAMMON_START, OFF, START, Step
from engine.record import record_of
from engine.rules import Rules
from engine.situation import Situation
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, SERVER, upload
from tests.support.games import played_match, played_positions

pytestmark = pytest.mark.shallow

NEAR, LIVE = "a game that you are playing", "between people"
ALLOWED = "not installed"  # a request that is let through finds that this club has no coach


@cache
def record(seed):
    return record_of(Rules(), played_match(seed, Rules())[1])


def moments(seed):
    return record(seed).games[0].moments


def file_of(seed, plays=None):
    """A whole game, or its first plays."""
    whole = record(seed)
    cut = replace(whole.games[0], moments=moments(seed)[:plays], result=None)
    return upload(write_mat(replace(whole, games=(cut,)) if plays else whole).encode())


def nudged(position, rng, checkers):
    """With that many checkers, of either side, each moved a pip or more."""
    for _ in range(checkers):
        flip = rng.random() < 0.5
        board = position.flipped() if flip else position
        steps = [
            Step(start, end, 1)
            for start in range(1, 26)
            for end in range(max(1, start - 3), min(25, start + 4))
            if board.mine[start] and end != start and not board.theirs[25 - end]
        ]
        board = board.after(rng.choice(steps)) if steps else board
        position = board.flipped() if flip else board
    return position


async def daily_game(club, situation):
    await club.start(pace="daily")
    await club.rig(position=situation.position, dice=situation.dice)


async def analyse(club, person, position):
    return await club.slash(person, "position", DM, id=position.to_id(), analyse=True)


async def noted(club, person, server=SERVER):
    return await fair_play.refused_requests(club.host, server, person.id, 1000)


async def reviewed(club):
    await club.host.tasks.finish()
    await club.settle()
    return club.last(ELSEWHERE)


@pytest.mark.parametrize("has_rolled", [True, False])
def test_every_play_and_part_of_one_is_near_with_two_checkers_moved(has_rolled):
    rng = random.Random(1)
    for position, dice in list(played_positions(1, 300))[:: 3 if has_rolled else 30]:
        game = Situation(position, dice=dice if has_rolled else None)
        plays = legal_plays(position, dice)
        for play in rng.sample(plays, min(3, len(plays))):
            board = position.after(*play.steps[: rng.randint(0, 4)])
            probe = nudged(board, rng, 2)
            assert any_near(game, [rng.choice([probe, probe.flipped()])])


def test_three_checkers_beyond_a_play_are_not_near():
    game = Situation(START, dice=(6, 5))
    played = START.after(Step(24, 18, 6), Step(18, 13, 5))
    two = played.after(Step(6, 5, 1), Step(6, 5, 1))
    assert any_near(game, [two])
    assert not any_near(game, [two.after(Step(6, 4, 2))])


def test_the_opening_is_the_first_plays_from_either_start():
    assert is_opening(NACKGAMMON_START)
    assert all(is_opening(moments(seed)[1].situation.position) for seed in range(10))
    assert not any(is_opening(moments(seed)[12].situation.position) for seed in range(10))


def test_an_own_game_at_any_stage_is_seldom_near_an_unrelated_file():
    rng = random.Random(2)
    files = [[[each.situation.position for each in moments(seed)]] for seed in range(60)]
    games = [rng.choice(moments(100 + seed)).situation for seed in range(60)]
    assert sum(near_record([game], file)[0] for game, file in zip(games, files, strict=True)) <= 2


async def test_probing_an_own_game_play_by_play_gets_no_answer(club):
    rng, asked = random.Random(3), 0
    await club.start(pace="daily")
    for seed in range(8):
        live = moments(seed)[3 * seed].situation
        await club.rig(position=live.position, dice=live.dice)
        probes = [play.result.flipped() for play in legal_plays(live.position, live.dice)]
        probes += [nudged(live.position, rng, checkers) for checkers in (0, 1, 2)]
        for probe in probes:
            assert NEAR in await analyse(club, ALICE, probe)
        asked += len(probes)
    assert NEAR in await analyse(club, BOB, probes[0])
    assert ALLOWED in await analyse(club, CAROL, probes[0])
    assert ALLOWED in await analyse(club, ALICE, moments(50)[20].situation.position)
    assert [len(await noted(club, each)) for each in (ALICE, BOB, CAROL)] == [asked, 1, 0]


@pytest.mark.parametrize("pace", ["normal", "daily"])
async def test_a_request_is_noted_once_for_the_server_of_the_game(club, pace):
    await club.start(pace=pace)
    table, first = await club.table(), club.time
    for _ in range(2):
        await club.slash(ALICE, "position", DM, id=START.to_id(), analyse=True, event=77)
    club.time += 5
    await analyse(club, ALICE, START)
    assert await noted(club, ALICE) == [(table.id, first + 5), (table.id, first)]
    assert await noted(club, ALICE, DM.server) == []


async def test_a_note_outlives_the_game_but_not_erasure_or_ninety_days(club):
    await club.start(pace="daily")
    for person in (ALICE, BOB):
        await analyse(club, person, START)
    await club.slash(BOB, "resign", offer="match")
    assert ALLOWED in await analyse(club, ALICE, START)
    await settings.erase(club.host, club.caller(ALICE))
    assert [len(await noted(club, each)) for each in (ALICE, BOB)] == [0, 1]
    await club.pass_time(expiry.REFUSALS_KEPT + 1)
    assert await noted(club, BOB) == []


async def test_a_file_near_an_own_game_is_refused_and_noted(club):
    live = moments(1)[12].situation
    await daily_game(club, replace(live, position=nudged(live.position, random.Random(4), 1)))
    assert NEAR in await club.slash(ALICE, "review", DM, file=file_of(1))
    assert ALLOWED in await club.slash(ALICE, "review", DM, file=file_of(2))
    assert ALLOWED in await club.slash(CAROL, "review", DM, file=file_of(1))
    assert len(await noted(club, ALICE)) == 1


async def test_an_own_opening_blocks_only_a_file_that_stops_there(club):
    await daily_game(club, moments(1)[1].situation)
    assert ALLOWED in await club.slash(ALICE, "review", DM, file=file_of(1))
    assert NEAR in await club.slash(ALICE, "review", DM, file=file_of(1, plays=2))


@pytest.mark.parametrize("uploaded", [True, False])
async def test_a_reviews_page_near_an_own_game_is_refused(coached, uploaded):
    if uploaded:
        await coached.slash(CAROL, "review", ELSEWHERE, file=file_of(1, plays=6))
    else:
        await coached.start(BOB, CAROL, ELSEWHERE)
        for _ in range(6):
            await coached.decide(ELSEWHERE)
        await coached.slash(BOB, "resign", ELSEWHERE, offer="match")
        await coached.slash(CAROL, "review", ELSEWHERE)
    summary = await reviewed(coached)
    found = await findings.load(coached.host, 1)
    shown = found.moment(found.mistakes[0]).situation
    await daily_game(coached, replace(shown, position=nudged(shown.position, random.Random(5), 1)))
    assert NEAR in await coached.click(ALICE, summary, "See the worst mistakes")
    assert "Mistake 1" in await coached.click(CAROL, summary, "See the worst mistakes")


async def test_a_puzzle_or_a_hint_near_an_own_game_is_refused(club):
    live = moments(1)[12].situation
    await daily_game(club, live)
    close = replace(live, position=nudged(live.position, random.Random(6), 1))
    async with club.host.store.writing() as db:
        stored = await puzzles.add(db, SERVER, xgid(close), from_play=True)
        await puzzles.pose(db, ELSEWHERE.channel, stored.id)
    play = str(legal_plays(close.position, close.dice)[0])
    assert NEAR in await club.slash(ALICE, "puzzle", ELSEWHERE, play=play)
    assert ALLOWED in await club.slash(CAROL, "puzzle", ELSEWHERE, play=play)
    await club.slash(ALICE, "computer", DM, level="beginner")
    await club.rig(DM, position=close.position)
    assert NEAR in await club.slash(ALICE, "hint", DM)


async def test_a_thousand_strangers_games_block_neither_the_opening_nor_unrelated_files(club):
    await club.start()
    table = await club.table()
    club.tampered = True
    boards = [position for position, _ in played_positions(7, 3000)][::3]
    assert START in boards
    async with club.host.store.writing() as db:
        for channel, board in enumerate(boards, 10_000):
            match = replace(table.match, situation=Situation(board))
            place = replace(table.place, channel=channel)
            await tables.add(db, replace(table, place=place, match=match))
    for seed in range(60):
        await fair_play.require_unrelated(club.host, club.caller(CAROL), record(seed))
    assert ALLOWED in await club.slash(CAROL, "review", DM, file=file_of(0))
    for board in boards[:40]:
        for view in (board, board.flipped()):
            assert (ALLOWED if is_opening(board) else LIVE) in await analyse(club, CAROL, view)
    assert await noted(club, CAROL) == []


async def test_a_strangers_last_checkers_block_that_position_but_no_file(club):
    endings = {seed: moments(seed)[-1].situation for seed in range(20)}
    seed = max(endings, key=lambda seed: endings[seed].position.theirs[OFF])
    await daily_game(club, endings[seed])
    assert LIVE in await analyse(club, CAROL, endings[seed].position)
    assert ALLOWED in await club.slash(CAROL, "review", DM, file=file_of(seed))
