"""Game after game for a stake, and friendly games."""

from unittest.mock import Mock

import pytest

from bot.model.table import Closed
from bot.store import table_rows, tables
from engine.formats.transcript import read_transcript
from tests.support.club import ALICE, BOB, CAROL, MANAGER


async def lose(club, person):
    await club.slash(person, "resign", offer="game")
    return club.last()


async def test_a_session_plays_on_with_a_running_score_until_someone_stops(club):
    await club.start(stake=10, session=True)
    between = await lose(club, BOB)
    assert "**alice** 1 (+10 chips) · **bob** 0" in between
    assert await club.chips(ALICE, BOB) == [(1010, 0), (990, 0)]
    assert "already has a game" in await club.slash(CAROL, "challenge", thread=False)
    await club.pass_time(15)
    assert "⚪ **alice** 1 ⚫ **bob** 0" in club.last()


async def test_both_players_can_start_the_next_game_early_and_either_can_stop(stopped):
    async with stopped.running() as club:
        await club.start(stake=10, session=True)
        between = await lose(club, BOB)
        assert "not playing" in await club.click(CAROL, between, "Stop")
        assert (await club.click(ALICE, between, "Ready")).id == between.id
    async with stopped.running() as club:
        assert "🎲" in await club.type(BOB, "!accept")
        await club.decide()
        end = await club.click(ALICE, await lose(club, BOB), "Stop")
        assert "The session is over: **alice** 2 (+20 chips)" in end
        assert await club.table() is None
        for export in (
            await club.click(BOB, end, "Export"),
            await club.slash(BOB, "export", game=1),
        ):
            transcript = read_transcript(export.reply.file.data)
            assert (transcript.games, transcript.score, transcript.problems) == (2, (2, 0), ())
        assert "Session" in await club.click(BOB, end, "Rematch")


async def test_a_session_ends_when_a_player_cannot_cover_the_hold(club):
    await club.start(stake=300, session=True)
    assert "can no longer cover" in await lose(club, BOB)
    assert await club.table() is None


@pytest.mark.parametrize("ending", ["claim", "call-off"])
async def test_a_forfeit_or_a_void_game_ends_a_session(club, ending):
    await club.start(session=True, pace="fast")
    await lose(club, BOB)
    await club.pass_time(15)
    late, waiting = await club.seats()
    await club.pass_time(180)
    if ending == "call-off":
        await club.slash(late, "resign", offer="call-off")
    await club.slash(waiting, "claim" if ending == "claim" else "accept")
    assert ("session is over" in club.last(), await club.table()) == (True, None)


@pytest.mark.shallow
async def test_a_session_has_one_review_and_each_game_keeps_its_own_errors(coached):
    await coached.start(session=True)
    for _ in range(2):
        for _ in range(4):
            await coached.decide()
        await lose(coached, BOB)
        await coached.pass_time(15)
    await coached.click(ALICE, await lose(coached, BOB), "Stop")
    await coached.slash(ALICE, "review", game=1)
    await coached.host.tasks.finish()
    async with coached.host.store.reading() as db:
        assert await db.value("SELECT count(*) FROM reviews") == 1
        rows = await db.all("SELECT decisions FROM results WHERE side = 0 ORDER BY table_id")
    assert [row[0] for row in rows] == [2, 2, 0]


async def test_a_session_is_of_single_games_and_works_against_the_computer(club):
    assert "single games" in await club.slash(ALICE, "challenge", session=True, length=3)
    await club.slash(ALICE, "computer", session=True)
    assert "🎲" in await club.click(ALICE, await lose(club, ALICE), "Ready")


async def test_the_audit_checks_a_sessions_score(club):
    await club.start(session=True)
    await lose(club, BOB)
    await club.sql("UPDATE seats SET score = 5 WHERE table_id = 2")
    assert "session's score" in " ".join(await club.faults())


async def test_a_friendly_game_pays_its_chips_and_changes_no_rating(club):
    assert "friendly" in await club.slash(ALICE, "challenge", stake=5, rated=False)
    assert "Unrated" in await club.slash(BOB, "accept")
    end = await club.slash(BOB, "resign")
    bob = await club.player(BOB)
    assert (bob.rating, bob.experience, bob.chips) == (1500, 0, 995)
    assert "friendly" in await club.click(BOB, end, "Rematch")


@pytest.mark.parametrize("person", [ALICE, MANAGER])
async def test_a_players_cancel_between_games_is_a_stop_and_no_ruling(club, person):
    await club.start(ALICE, MANAGER, session=True)
    await lose(club, ALICE)
    assert "Only a moderator" in await club.slash(CAROL, "cancel")
    await club.slash(person, "cancel")
    async with club.host.store.reading() as db:
        assert (await tables.get(db, 2)).why_closed is Closed.CALLED_OFF
        assert await db.value("SELECT count(*) FROM rulings") == 0


async def test_a_session_ends_once_the_server_forbids_its_stake(club):
    await club.start(stake=10, session=True)
    await lose(club, BOB)
    await club.slash(MANAGER, "settings", max_stake=5)
    await club.pass_time(15)
    assert ("session is over" in club.last(), await club.table()) == (True, None)


async def test_between_games_nothing_speaks_of_a_challenge_and_a_new_game_gets_a_thread(club):
    await club.start(session=True)
    await lose(club, BOB)
    assert "has not started yet" in await club.slash(BOB, "roll")
    assert "are playing in <#" in await club.slash(BOB, "computer")


async def test_games_lists_a_ready_check_as_one(club):
    await club.start(session=True)
    await club.click(ALICE, await lose(club, BOB), "Ready")
    assert "Say that you are ready" in await club.slash(BOB, "games")
    assert "Waiting for them" in await club.slash(ALICE, "games")


async def test_the_audit_adds_up_a_sessions_score_without_reading_a_game_twice(club, monkeypatch):
    await club.start(session=True)
    for loser in (BOB, ALICE, BOB):
        await club.slash(loser, "resign")
        await club.pass_time(15)
    await club.sql("UPDATE seats SET score = score + 1 WHERE table_id = 3 AND side = 0")
    monkeypatch.setattr(table_rows, "read", read := Mock(wraps=table_rows.read))
    assert await club.faults() == ["game 3: its session's score differs from the games before it"]
    assert read.call_count == 4
