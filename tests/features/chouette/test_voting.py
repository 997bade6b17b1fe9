"""The channel against the computer."""

import re

import pytest

from bot.model.durations import MINUTE
from bot.store import tables
from engine import legal_plays
from engine.actions import Act
from tests.features.chouette.test_table import steps_of, tap_out
from tests.support.club import ALICE, BOB, CAROL, MANAGER

pytestmark = pytest.mark.shallow


async def plays(club):
    situation = (await club.table()).match.situation
    return legal_plays(situation.position, situation.dice)


async def last_own_play(club):
    async with club.host.store.reading() as db:
        log = await tables.actions_of(db, 1)
    return [each for each in log if each.act is Act.PLAY and not (each.side or each.automatic)][
        -1
    ].steps


async def test_the_most_backed_play_is_made_when_the_vote_closes(club):
    board = await club.slash(ALICE, "chouette computer")
    assert "**The channel** to play" in board
    assert "Confirm" not in [button.label for button in board.buttons]
    await club.pass_time(10 * MINUTE)
    one, other, *_ = await plays(club)
    await club.slash(ALICE, "move", play=str(one))
    await club.pass_time(20)
    await club.type(BOB, str(other))
    await club.slash(CAROL, "move", play=str(one))
    await club.slash(CAROL, "move", play=" ".join(reversed(str(other).split())))
    assert re.search(r"💡1 `.*` \*\*bob\*\*, \*\*carol\*\*\n💡2 .*alice", club.last().text)
    await club.pass_time(9)
    assert "💡" in club.last()
    await club.pass_time(1)
    assert await last_own_play(club) == other.steps
    assert [post.id for post in club.shown()] == [board.id]
    assert re.match(r"\*\*The channel\*\* .*played.*\n\*\*Computer\*\* played", club.last().text)
    assert "moved on" in await club.click(BOB, board, steps_of(board)[0])


async def test_a_tie_goes_to_the_first_and_regulars_close_a_vote_early(club):
    await club.slash(ALICE, "chouette computer")
    for wait in (30, 10):
        one, other, *_ = await plays(club)
        await club.slash(BOB, "move", play=str(one))
        await club.slash(CAROL, "move", play=str(other))
        await club.pass_time(wait)
        assert await last_own_play(club) == one.steps


async def test_a_vote_can_be_tapped_and_survives_a_restart(stopped):
    async with stopped.running():
        board = await stopped.slash(ALICE, "chouette computer")
        own = await stopped.click(BOB, board, steps_of(board)[0])
        assert "vote is in" in await tap_out(stopped, BOB, own)
    stopped.time += 600
    async with stopped.running():
        assert "💡1" in stopped.last()
        await stopped.pass_time(30)
        assert "**The channel** played" in stopped.last()


async def test_the_cube_is_voted_on_too(club):
    await club.slash(ALICE, "chouette computer", length=3)
    while (await club.table()).match.situation.dice:
        await club.slash(BOB, "move", play=str((await plays(club))[0]))
        await club.pass_time(30)
    assert "not been doubled" in await club.slash(BOB, "take")
    await club.click(BOB, club.last(), "Double")
    assert "💡 `Double` **bob**" in club.last()
    await club.pass_time(30)
    assert "**The channel** doubles" in club.last()


async def test_it_counts_for_nobody_and_ends_when_nobody_votes(club):
    await club.slash(ALICE, "chouette computer")
    assert "Only **alice**" in await club.slash(BOB, "resign")
    assert "two players" in await club.slash(ALICE, "hint")
    await club.pass_time(21 * MINUTE)
    assert "**The channel**, your time runs out" in club.last()
    assert club.last().ping is None
    await club.pass_time(9 * MINUTE)
    assert "**Computer** wins" in club.last()
    assert "to play" in await club.click(BOB, club.last(), "Rematch")
    assert "computer" not in await club.slash(ALICE, "profile")
    assert "alice" not in club.shown()[0]


async def test_a_suspended_member_cannot_vote(club):
    await club.slash(MANAGER, "admin suspend", player=BOB, days=1, reason="rude")
    await club.slash(ALICE, "chouette computer")
    assert "suspended" in await club.slash(BOB, "move", play=str((await plays(club))[0]))
    assert "💡" not in club.last()


async def test_the_review_says_how_often_each_voter_backed_the_best_play(coached):
    club = coached
    await club.slash(ALICE, "chouette computer", level="beginner")
    for _ in range(3):
        situation = (await club.table()).match.situation
        ranked = await club.host.coach.rank_plays(situation, ALICE.id)
        by_result = {play.result: str(play) for play in await plays(club)}
        for voter, play in ((BOB, ranked[0]), (CAROL, ranked[-1])):
            await club.slash(voter, "move", play=by_result[situation.position.after(*play.steps)])
        await club.pass_time(30)
    await club.slash(ALICE, "resign")
    await club.click(CAROL, club.last(), "Review")
    await club.host.tasks.finish()
    await club.settle()
    assert "**bob** 3 of 3 · **carol** 0 of 3" in club.last()
    assert "**The channel** played better" in club.last()


async def test_erasing_the_only_voter_does_not_lose_the_game(club):
    await club.slash(ALICE, "chouette computer")
    await club.slash(BOB, "move", play=str((await plays(club))[0]))
    await club.slash(BOB, "erase", user=str(BOB.id))
    await club.pass_time(30)
    assert "Anyone can tap" in club.last()
    assert "bob" not in club.last()
    await club.pass_time(30 * MINUTE)
    assert "**Computer** wins" in club.last()


async def test_resigning_a_game_leaves_the_match_running(club):
    await club.slash(ALICE, "chouette computer", length=7)
    await club.slash(ALICE, "resign", offer="game")
    assert len((await club.table()).match.results) == 1
    ended, board = club.shown()
    assert ended.text.startswith("### 🏁 **Computer** wins game 1")
    assert (ended.buttons, "🏁" in board, "More" in board.labels) == ([], False, True)
    assert "wins the match" in await club.slash(ALICE, "resign", offer="match")


async def test_an_untidy_server_keeps_a_board_for_each_decision(club):
    await club.slash(MANAGER, "settings", tidy=False)
    first = await club.slash(ALICE, "chouette computer")
    for _ in range(2):
        for voter in (BOB, CAROL):
            await club.slash(voter, "move", play=str((await plays(club))[0]))
        await club.pass_time(30)
    boards = [post for post in club.shown() if post.id >= first.id]
    assert [post.retired for post in boards] == [True, True, False]
    assert "**The channel** played" in boards[1]


async def test_any_voter_brings_the_board_down_with_its_buttons(club):
    await club.slash(ALICE, "chouette computer")
    board = await club.type(BOB, "!board")
    assert steps_of(board)
    assert [post.id for post in club.shown()] == [board.id]
