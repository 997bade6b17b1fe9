import asyncio
import sqlite3
import stat
from contextlib import closing, suppress

import pytest

from bot.store import codec, meta, schema, seeds
from bot.store.backup import back_up
from bot.store.database import open_snapshot, open_store
from bot.store.errors import CannotOpen, InUse, NotSaved
from engine.match import Match
from engine.referee import apply
from engine.rules import Rules
from tests.support.games import played_match


@pytest.fixture
async def path(tmp_path):
    async with open_store(tmp_path / "odd #name?.db"):
        pass
    return tmp_path / "odd #name?.db"


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def test_a_new_database_is_durable_and_private(path):
    async with open_store(path) as store, store.reading() as db:
        assert await db.value("PRAGMA journal_mode") == "wal"
        assert await db.value("PRAGMA synchronous") == 2  # FULL
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("PRAGMA user_version = 999", "newer gammonhost"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
async def test_a_database_that_is_not_ours_to_use_is_refused_untouched(path, script, reason):
    run(path, script)
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=reason):
        async with open_store(path):
            pass
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (notes := tmp_path / "notes").write_text("my notes " * 50)
    with pytest.raises(CannotOpen, match="cannot be read"):
        async with open_store(notes):
            pass
    assert notes.read_text() == "my notes " * 50


async def test_a_migration_is_applied_whole_or_not_at_all(path, monkeypatch):
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "CREATE TABLE a (b); NONSENSE"])
    with pytest.raises(CannotOpen):
        async with open_store(path):
            pass
    assert schema.version_of(path) == len(scripts)
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "CREATE TABLE a (b)"])
    async with open_store(path):
        assert schema.version_of(path) == len(scripts) + 1


async def test_one_process_hosts_from_a_file(path):
    async with open_store(path):
        with pytest.raises(InUse):
            async with open_store(path):
                pass


async def test_a_failed_transaction_takes_no_other_tasks_work_with_it(path):
    async def write(key, *, fails):
        async with store.writing() as db:
            await meta.put(db, key, 1)
            await asyncio.sleep(0.01)
            if fails:
                raise ValueError

    async with open_store(path) as store:
        await asyncio.gather(
            write("a", fails=True), write("b", fails=False), return_exceptions=True
        )
        async with store.reading() as db:
            assert [await meta.get(db, key) for key in "ab"] == [None, 1]


async def test_a_full_disk_leaves_nothing_half_written(path):
    async def overflow():
        async with store.writing() as db:
            await db.all("PRAGMA max_page_count = 1")
            await meta.put(db, "small", 1)
            await meta.put(db, "large", bytes(1_000_000))

    async with open_store(path) as store:
        with pytest.raises(NotSaved):
            await overflow()
        async with store.reading() as db:
            assert await meta.get(db, "small") is None


async def test_a_backup_holds_what_was_committed_and_overwrites_nothing(path, tmp_path):
    async with open_store(path) as store:
        async with store.writing() as db:
            await meta.put(db, "committed", 1)
        async with store.writing() as db:
            await meta.put(db, "under way", 1)
            back_up(path, tmp_path / "copy.db")
    async with open_snapshot(tmp_path / "copy.db") as db:
        assert [await meta.get(db, key) for key in ("committed", "under way")] == [1, None]
    with pytest.raises(CannotOpen, match="already exists"):
        back_up(tmp_path / "copy.db", path)


@pytest.mark.parametrize("rules", [Rules(), Rules(3, cube=True), Rules(cube=True, beavers=True)])
def test_every_state_and_action_reads_back_as_it_was_written(rules):
    match = Match.new(rules)
    for action in played_match(4, rules, concede_rate=0.01)[1]:
        match = apply(match, action)
        assert codec.read_action(codec.write_action(action)) == action
        assert codec.read_snapshot(codec.write_snapshot(match), rules) == match


async def test_transactions_that_wait_together_are_saved_or_lost_together(path):
    told = []

    async def write(key, size):
        async with store.writing() as db:
            await meta.put(db, key, bytes(size))
            db.on_commit.append(lambda: told.append(key))

    async with open_store(path) as store:
        async with store.writing() as db:
            await db.all("PRAGMA max_page_count = 1")
        sizes = {"a": 1, "b": 1_000_000, "c": 1}
        outcomes = await asyncio.gather(*map(write, sizes, sizes.values()), return_exceptions=True)
    assert [type(each) for each in outcomes] == [NotSaved, NotSaved, type(None)]
    async with open_snapshot(path) as db:
        assert [key for key in sizes if await meta.get(db, key)] == told == ["c"]


@pytest.mark.parametrize("by_key", [False, True])
async def test_a_reader_sees_only_what_is_on_the_disk(path, by_key):
    async def write():
        async with store.writing() as db:
            await meta.put(db, "key", 1)
            written.set()

    async def read():
        await written.wait()
        async with store.reading(by_key=by_key) as db, open_snapshot(path) as disk:
            return await meta.get(db, "key"), await meta.get(disk, "key")

    written = asyncio.Event()
    async with open_store(path) as store:
        assert await asyncio.gather(write(), read()) == [None, (1, 1)]


async def test_commands_that_are_saved_together_read_together_despite_a_tireless_writer(path):
    async def write():
        async with store.writing() as db:
            await meta.put(db, "key", 1)

    async def keep_writing():
        while len(steps) < 10:
            await write()

    async def command():
        await write()
        async with store.reading(by_key=True):
            steps.append("read")
        await asyncio.sleep(0)
        steps.append("draw")

    steps = []
    async with open_store(path) as store:
        await asyncio.gather(keep_writing(), *(command() for _ in range(5)))
    assert steps == 5 * ["read"] + 5 * ["draw"]


async def test_a_task_cancelled_at_any_moment_leaves_the_store_usable(path):
    async def write(key):
        async with store.writing() as db:
            await meta.put(db, key, 1)

    async def read():
        async with store.reading() as db:
            await meta.get(db, "key")

    async with open_store(path) as store:
        for moment in range(60):
            tasks = [asyncio.create_task(each) for each in (write("a"), read(), write(f"{moment}"))]
            for _ in range(1 + moment // 2):
                await asyncio.sleep(0)
            tasks[moment % 2].cancel()
            await asyncio.wait(tasks)
            assert tasks[2].exception() is None
    async with open_snapshot(path) as db:
        assert await db.value("SELECT count(*) FROM meta WHERE key GLOB '[0-9]*'") == 60


async def test_a_cancellation_during_a_rollback_shows_no_reader_what_was_lost(path, monkeypatch):
    async def meet_a_lock():
        async with store.writing() as db:
            await meta.put(db, "key", 1)
            with closing(sqlite3.connect(path, timeout=0)) as other:
                other.execute("BEGIN IMMEDIATE")

    async def slow_rollback():
        writer.cancel()
        await asyncio.sleep(0.01)
        store._direct.rollback()

    async with open_store(path) as store:
        monkeypatch.setattr(store._threaded, "rollback", slow_rollback)
        writer = asyncio.create_task(meet_a_lock())
        await asyncio.wait([writer])
        async with store.reading(by_key=True) as db:
            assert await meta.get(db, "key") is None


async def test_a_writer_cancelled_at_a_locked_file_does_not_block_the_event_loop(path):
    async def write():
        async with store.writing():
            pass

    async with open_store(path) as store:
        store._direct.execute("PRAGMA busy_timeout = 60000")
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            writer = asyncio.create_task(write())
            await asyncio.sleep(0.05)
            store._direct, direct = None, store._direct  # any use of it would wait with the thread
            writer.cancel()
            await asyncio.sleep(0)
        await asyncio.wait([writer])
        assert writer.cancelled()
        store._direct = direct
        await write()


async def test_a_backup_leaves_out_the_seeds_that_wait_for_a_next_game(path, tmp_path):
    async with open_store(path) as store, store.writing() as db:
        await seeds.set_aside(db, 1, "secret")
    back_up(path, tmp_path / "copy.db")
    async with open_snapshot(tmp_path / "copy.db") as db:
        assert await seeds.waiting(db, 1) is None


async def test_a_refusal_waits_until_what_it_rests_on_is_saved(path):
    async def write():
        async with store.writing() as db:
            await meta.put(db, "key", 1)
            db.on_commit += [lambda: 1 / 0, lambda: order.append("saved")]

    async def refuse():
        with suppress(ValueError):
            async with store.writing() as db:
                raise ValueError(await meta.get(db, "key"))
        order.append("refused")

    order = []
    async with open_store(path) as store:
        await asyncio.gather(write(), refuse())
    assert order == ["saved", "refused"]
