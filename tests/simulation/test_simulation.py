"""A few seeds of the simulation, and proof that it replays and that it can fail."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.delivery.history import History
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.delivery.writer import Writer
from bot.features.tournaments import threads
from bot.features.tournaments.service import matches
from bot.host import clocks
from bot.web.hub import Hub
from tests.simulation import adapter, checks, run, tour
from tests.simulation.members import Members
from tests.simulation.network import OUTAGE
from tests.simulation.process import Bot
from tests.simulation.run import check, every_command, simulate
from tests.support.club import COMMANDS


def test_every_command_runs_in_the_midst_of_games():
    outcome = simulate(4, every_command)
    assert outcome.faults == []
    typed = [each.name for each in COMMANDS if not each.button_only]
    assert [name for name in typed if not outcome.counts[f"ran {name}"]] == []


def test_a_round_goes_on_by_itself_after_five_minutes_without_threads():
    asked_at = []

    async def scenario(world, watch):
        members, usual = Members(world), world.service.open_thread
        members.repeats, room = 0, members.rooms[0]

        def open_thread(place, name):
            asked_at.append(world.now())
            if (wait := asked_at[0] + 300 - world.now()) > 0:
                raise Undeliverable(Obstacle.PASSING, retry_after=wait)
            return usual(place, name)

        world.service.open_thread = open_thread
        joins = [(person, "tournament join") for person in members.people[1:5]]
        manager = members.manager
        for step in [(manager, "tournament create"), *joins, (manager, "tournament start")]:
            await asyncio.sleep(2)
            members.command(*step, room)
        await check(world, watch, checks.Redrawing(world))
        assert len(await checks.open_tables(world)) == 2

    assert simulate(1, scenario).faults == []
    refused, *granted = asked_at
    assert [300 <= each - refused < 302 for each in granted] == [True, True]


def test_a_card_gets_its_threads_though_the_bot_is_killed_as_the_last_opens(monkeypatch):
    async def scenario(world, watch):
        members, usual = Members(world), matches.set_table
        members.repeats, room = 0, members.rooms[0]

        async def set_table(host, db, *rest):
            await usual(host, db, *rest)
            db.on_commit.append(lambda: world.kill("after a commit"))

        async def slowly(*asked, usual=threads._thread_for):
            await asyncio.sleep(5)  # so that the card is drawn first
            return await usual(*asked)

        monkeypatch.setattr(matches, "set_table", set_table)
        monkeypatch.setattr(threads, "_thread_for", slowly)
        joins = [(person, "tournament join") for person in members.people[1:3]]
        manager = members.manager
        for step in [(manager, "tournament create"), *joins, (manager, "tournament start")]:
            await asyncio.sleep(2)
            members.command(*step, room)
        await asyncio.sleep(60)
        [table] = await checks.open_tables(world)
        cards = [each for each in world.service.standing(room.channel) if each.presses]
        assert f"<#{table.place.channel}>" in cards[-1].reply.text

    assert simulate(1, scenario).faults == []


async def _in_a_game(world, **terms):
    """Returns the members, and the table that two of them have begun."""
    members = Members(world)
    members.repeats, room, (one, other) = 0, members.rooms[0], members.people[1:3]
    await asyncio.sleep(2)
    members.command(one, "challenge", room, opponent=other, **terms)
    await asyncio.sleep(2)
    [table] = await checks.open_tables(world)
    members.command(other, "accept", table.place)
    await asyncio.sleep(2)
    return members, *await checks.open_tables(world)


def test_a_kill_ends_the_work_that_a_check_began():
    async def scenario(world, watch):
        await _in_a_game(world)
        await checks.Redrawing(world).begin(excused=())
        world.kill("at a random time")
        await asyncio.sleep(0.19)  # the shortest time for which it stays down is 0.2
        assert adapter.unfinished(world.disk)

    assert simulate(1, scenario).faults == []


def test_a_board_that_lands_as_its_thread_is_deleted_does_not_strand_the_game(monkeypatch):
    async def scenario(world, watch):
        members, table = await _in_a_game(world, thread=True)
        record, open_thread = Writer._record, world.service.open_thread

        def lose_the_answer(place, name):
            world.service.open_thread = open_thread
            raise Undeliverable(Obstacle.PASSING)

        async def record_after_the_deletion(*sent):
            monkeypatch.setattr(Writer, "_record", record)
            del world.service.channels[table.place.channel]
            world.dispatch(Bot.on_channel_deleted, table.place)
            await asyncio.sleep(2)
            await record(*sent)

        world.service.open_thread = lose_the_answer
        monkeypatch.setattr(Writer, "_record", record_after_the_deletion)
        board = world.service.standing(table.place.channel)[-1]
        members.click(table.awaited.person, board, board.presses[0])
        await asyncio.sleep(10)
        [moved] = await checks.open_tables(world)
        assert world.service.standing(moved.place.channel)[-1].board == (table.id, moved.logged)

    assert simulate(1, scenario).faults == []


def test_a_ping_about_a_break_is_current_and_works_after_the_asker_has_moved_a_checker():
    async def scenario(world, watch):
        members, table = await _in_a_game(world, pace="daily")
        asker, asked = table.awaited.person, table.player(table.awaited.side.other)
        await asyncio.sleep(600)
        members.command(asker, "pause", table.place)
        await asyncio.sleep(2)
        board, ping = world.service.standing()[-2:]
        [agree] = ping.presses
        members.click(asker, board, board.presses[0])
        await check(world, watch, checks.Redrawing(world))
        members.click(asked, ping, agree)
        await asyncio.sleep(2)
        [after] = await checks.open_tables(world)
        assert (after.logged, bool(after.clock.break_until)) == (table.logged + 1, True)

    assert simulate(1, scenario).faults == []


def test_every_check_holds_and_a_seed_replays_exactly_in_another_process(monkeypatch):
    """Half a seed, since `.ci/run` goes on to whole ones."""
    monkeypatch.setattr(run, "SPELLS", 3)
    script = (
        "from tests.support import quick_start; quick_start.apply();"
        "from tests.simulation import __main__, run; run.SPELLS = 3; __main__.main()"
    )
    replay = subprocess.run(
        [sys.executable, "-c", script, "--replay", "12"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    outcome = simulate(12)  # which has a coach and pages
    assert outcome.faults == []
    assert replay.stdout.endswith(f"History: {outcome.history}\n"), replay.stderr


async def _nothing(*arguments):
    pass


async def _always(*arguments):
    return True


PLANTED = {
    "writers overlap": (Writer, "lock", lambda *_: asyncio.Lock(), "live message deleted"),
    "history is not checked": (History, "check", _nothing, "second live message"),
    "clocks are not started again": (clocks, "resume", _nothing, "stuck"),
}


@pytest.mark.parametrize("planted", PLANTED)
def test_a_planted_fault_is_caught(planted, monkeypatch):
    """Which seed finds it first changes with the code, so there are far more than it needs."""
    owner, name, replacement, expected = PLANTED[planted]
    monkeypatch.setattr(owner, name, replacement)
    assert any(kind == expected for seed in range(1, 200) for kind, _ in simulate(seed).faults)


def test_a_clock_that_runs_through_an_outage_is_caught(monkeypatch):
    """Chance takes dozens of seeds to bring an outage just after a turn."""

    async def scenario(world, watch):
        members, _ = await _in_a_game(world)
        world.network.trouble = OUTAGE
        await tour.take_turn(members)
        await asyncio.sleep(120)

    assert simulate(1, scenario).faults == []
    monkeypatch.setattr(clocks, "pause", _always)
    assert "clock ran unseen" in dict(simulate(1, scenario).faults)


def test_a_page_that_is_not_told_of_changes_is_caught(monkeypatch):
    monkeypatch.setattr(Hub, "_on_change", lambda hub, post: None)
    found = (kind for each in tour.outcomes([tour.on_pages]) for kind, _ in each.faults)
    assert "page out of date" in found
