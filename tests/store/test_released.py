"""Each released format's database opens whole, and the buttons posted with it still work."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from bot.chat.buttons import pressed
from bot.chat.request import Request, Via
from bot.coach.coach import Coach
from bot.features import FEATURES
from bot.host import places
from bot.host.audit import audit
from bot.model.people import Place
from bot.store import outbox, schema, tables
from bot.store.database import open_snapshot, open_store
from tests.support.club import SERVER, Club

RELEASED = Path(__file__).parent / "released"
ROOT = Path(__file__).parents[2]


def released(name, folder):
    with closing(sqlite3.connect(folder / "old.db")) as old:
        old.executescript((RELEASED / f"{name}.sql").read_text(encoding="utf-8"))
    return folder / "old.db"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if "sqlite_sequence" not in line]


async def press_posted(club, name, *, on_reviews):
    """Press the buttons posted with a database: those that need the coach, or the rest."""
    posted = (RELEASED / f"{name}.buttons.jsonl").read_text(encoding="utf-8")
    for click in map(json.loads, posted.splitlines()):
        if click["button"].startswith(("mistake:", "review:")) == on_reviews:
            [person] = [each for each in club.people if each.id == click["user"]]
            place = Place(click.get("server", SERVER), click["channel"], click.get("parent"))
            request = pressed(Request(club.caller(person, place), Via.BUTTON), click["button"])
            assert click["answer"] in await club.answer(request), click


@pytest.mark.parametrize("name", sorted(path.stem for path in RELEASED.glob("*.sql")))
async def test_a_released_database_plays_on(tmp_path, name):
    path = released(name, tmp_path)
    adds_game = 'INSERT INTO "matches"', 'INSERT INTO "tables"'  # its old name, and its new one
    games = sum(line.startswith(adds_game) for line in dump(path))
    async with Club(path, first_id=1_000_000).running() as club:
        assert await club.faults() == []
        assert len((await club.dump())[0]) == games
        await press_posted(club, name, on_reviews=False)
        for place in await places.in_use(club.host):
            if before := (await club.table(place)).logged:
                assert not (await club.decide(place)).private
                assert (table := await club.table(place)) is None or table.logged > before


@pytest.mark.shallow
async def test_a_review_without_decisions_is_run_again_on_opening_and_its_prs_stay(tmp_path):
    pytest.importorskip("bgsage")
    path, prs = (
        released("format-1-club", tmp_path),
        "SELECT equity_lost FROM results WHERE table_id = 1",
    )
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE results SET equity_lost = 9 WHERE match = 1 AND decisions")
        old.execute("DELETE FROM reviews WHERE id > 2")
        old.execute("DELETE FROM reviewed_games WHERE review > 2")
        old.execute("DELETE FROM outbox WHERE review")
    async with Club(path, first_id=1_000_000).running(Coach()) as club:
        await press_posted(club, "format-1-club", on_reviews=True)
        async with club.host.store.reading() as db:
            assert [row[0] for row in await db.all(prs)] == [9, 9]
            assert [row[0] for row in await db.all("SELECT stage FROM reviews")] == ["done"] * 2


async def test_format_1_opens_with_all_that_it_held(tmp_path):
    expected = json.loads((RELEASED / "format-1-club.expected.json").read_text(encoding="utf-8"))
    async with open_store(released("format-1-club", tmp_path)) as store, store.reading() as db:
        found = await audit(db, FEATURES)
        assert (found.games, found.chips, found.faults) == (36, 7000, [])
        players = await db.all("SELECT server, user, name, chips, held, rating FROM players")
        assert [dict(row) for row in players] == expected["players"]
        assert [await described(db, table) async for table in tables.every(db)] == expected[
            "tables"
        ]
        dirty = {(post.kind, post.id) for post in await outbox.dirty(db)}
        assert dirty == {("board", 43), ("board", 44), ("reminder", 22), ("review", 4)}


async def described(db, table):
    live = await outbox.live_message(db, table.post())
    people = [each and {"id": each.id, "name": each.name} for each in (table.white, table.black)]
    return {
        **{name: getattr(table, name) for name in ("id", "stage", "stake", "rated", "logged")},
        **asdict(table.place),
        "players": people,
        "level": table.computer and table.computer.level,
        "position": table.match.situation.position.to_id(),
        "deadline": table.clock.deadline,
        "paused": table.clock.paused_at is not None,
        "message": live and live.id,
    }


async def test_an_upgrade_keeps_a_copy_and_reuses_no_number(tmp_path):
    path = released("format-1-club", tmp_path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE sqlite_sequence SET seq = 500")
        old.execute("UPDATE users SET next_seed = NULL")  # which no copy keeps
    before = dump(path)
    async with open_store(path) as store, store.reading() as db:
        counters = dict(await db.all("SELECT name, seq FROM sqlite_sequence"))
    assert [counters[name] for name in ("tables", "outbox", "reviews")] == [500] * 3
    assert dump(tmp_path / "old.db.format-1") == before
    assert schema.version_of(tmp_path / "old.db.format-1") == 1


async def test_an_old_backup_can_be_audited_and_is_left_as_it_is(tmp_path):
    path = released("format-1-club", tmp_path)
    before = path.read_bytes()
    async with open_snapshot(path) as db:
        assert (await audit(db, FEATURES)).games == 36
    assert path.read_bytes() == before


KILLED_AT = """
import asyncio, os, pathlib, signal, sys
from bot.store import database

def connect(target, connect=database._connect):
    connection = connect(target)
    connection.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the disk
    connection.set_trace_callback(
        lambda sql: sys.argv[2] in sql and os.kill(os.getpid(), signal.SIGKILL)
    )
    return connection

async def main():
    async with database.open_store(pathlib.Path(sys.argv[1])):
        pass

database._connect = connect
asyncio.run(main())
"""


@pytest.mark.parametrize("statement", ["INSERT INTO new_matches", "ALTER TABLE", "COMMIT"])
async def test_a_migration_killed_halfway_leaves_the_old_file_usable(tmp_path, statement):
    path = released("format-1-club", tmp_path)
    before = dump(path)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", KILLED_AT, path, statement, cwd=ROOT
    )
    assert await process.wait() == -9
    assert (schema.version_of(path), dump(path)) == (1, before)
    async with open_store(path) as store, store.reading() as db:
        assert (await audit(db, FEATURES)).faults == []
