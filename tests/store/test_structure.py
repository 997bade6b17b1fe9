"""Faults in how the store is used show at once, and a changed schema breaks no query."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.features.settings import service
from bot.model.clock import Pace
from bot.store import erasure
from bot.store.backup import back_up
from bot.store.database import open_store
from bot.store.sql import Writing
from engine.rules import Rules
from tests.support.club import ALICE, BOB, CAROL, DM, MANAGER, SERVER


@pytest.mark.parametrize("outer", ["reading", "writing"])
@pytest.mark.parametrize("inner", ["reading", "writing"])
@pytest.mark.parametrize("in_a_task", [False, True])
async def test_a_session_inside_a_session_raises(tmp_path, outer, inner, in_a_task):
    async def again():
        async with getattr(store, inner)():
            pass

    async with open_store(tmp_path / "a.db") as store, asyncio.timeout(30):
        with pytest.raises(RuntimeError, match="already in use"):
            async with getattr(store, outer)():
                await (asyncio.create_task(again()) if in_a_task else again())
        await again()


async def test_cached_settings_cannot_hide_that_mistake(club):
    await club.host.settings.of_server(SERVER)
    with pytest.raises(RuntimeError, match="already in use"):
        async with club.host.store.writing():
            await club.host.settings.of_server(SERVER)


async def test_every_table_can_gain_a_column(stopped):
    async with stopped.running() as club, club.host.store.writing() as db:
        for [name] in await db.all("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if not name.startswith("sqlite_"):
                await db.run(f"ALTER TABLE {name} ADD COLUMN later DEFAULT 1")
    async with stopped.running() as club:
        await club.slash(MANAGER, "settings", tidy=True, locale="en-US")
        await club.start(stake=10)
        assert "🏆" in await club.play_out()
        for command in ("leaderboard", "profile", "history"):
            assert "**bob**" in await club.slash(ALICE, command)
        await service.erase(club.host, club.caller(BOB))


async def test_settings_survive_keys_that_were_added_or_dropped(club):
    saved = {"pace": "fast", "gone": 1, "rules": {"length": 3, "cube": True, "gone": 1}}
    await club.sql("INSERT INTO servers VALUES (?, ?)", SERVER, json.dumps(saved))
    await club.sql("INSERT INTO users VALUES (?, '{\"gone\": 1}', NULL)", ALICE.id)
    await club.start()
    await club.sql("UPDATE tables SET rules = json_set(rules, '$.gone', 1)")
    terms = (await club.table()).terms
    assert (terms.pace, terms.rules) == (Pace.FAST, Rules(3, cube=True))


@pytest.mark.on_disk
async def test_an_interrupted_backup_blocks_no_later_one(club, tmp_path):
    for leftover in ("copy.db.partial", "copy.db.partial-journal"):
        (tmp_path / leftover).write_text("half")
    back_up(club.path, tmp_path / "copy.db")
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy.db"]


@pytest.mark.on_disk
async def test_erasing_costs_no_more_where_others_have_played_more(club):
    async def work_to_erase_carol():
        """In SQLite's own instructions, which no machine's speed changes."""
        instructions = []
        await club.dispatcher.delivery.job.run(club.host)  # forgets the boards it has deleted
        with closing(sqlite3.connect(club.path)) as connection:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.set_progress_handler(lambda: instructions.append(1), 1)
            db = Writing(connection)
            for hooks in club.host.hooks:
                if hooks.erase:
                    await hooks.erase(club.host, db, CAROL.id, [DM.server])
            await erasure.erase(db, CAROL.id, [DM.server])
            connection.rollback()
        return len(instructions)

    await club.slash(CAROL, "computer", DM)
    await club.slash(CAROL, "resign", DM, offer="game")
    await club.quick_win(CAROL, ALICE, stake=1)
    await club.quick_win(stake=1)
    few = await work_to_erase_carol()
    for _ in range(30):
        await club.quick_win(stake=1)
    assert await work_to_erase_carol() < few + 30
