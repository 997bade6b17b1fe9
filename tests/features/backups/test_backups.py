import asyncio
import resource
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date, timedelta

import pytest

from bot.cli.restoring import restore
from bot.features import FEATURES
from bot.features.backups.service.daily import DailyBackups, job
from bot.host.audit import audit
from bot.host.host import Hooks
from bot.host.scheduler import Scheduler
from bot.model.durations import DAY, HOUR
from bot.store import backup
from bot.store.database import open_snapshot
from bot.store.errors import CannotOpen

pytestmark = pytest.mark.on_disk

TODAY = "club-2027-01-15.db"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def tick(club, folder):
    """Runs the daily job if it is due, after some seconds."""
    club.host.hooks = (*FEATURES, Hooks(jobs=[job(club.path, folder)]))
    scheduler = Scheduler(club.host)

    async def tick(seconds=0, *, wait=True):
        club.time += seconds
        await scheduler.run_due()
        if wait:
            await club.host.tasks.finish()

    return tick


def make(database, folder, days):
    """Back a database up on these days, counted from today. Each always has the same id."""
    ids = {str(date(2027, 1, 15) + timedelta(day)): f"id{day}" for day in range(-40, 8)}
    backups = DailyBackups(database, folder, ids)
    for day in days:
        backups.make(str(date(2027, 1, 15) + timedelta(day)))
    return backups


def names(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_one_is_made_each_day_and_seven_are_kept(club, folder, tick):
    await club.quick_win(stake=5)
    await tick()
    first = (folder / TODAY).stat()
    await tick(HOUR)
    assert (names(folder), (folder / TODAY).stat().st_ino) == ([TODAY], first.st_ino)
    assert first.st_mode & 0o077 == folder.stat().st_mode & 0o077 == 0
    for _ in range(8):
        await tick(DAY)
    assert names(folder) == [f"club-2027-01-{day}.db" for day in range(17, 24)]
    async with open_snapshot(folder / "club-2027-01-23.db") as db:
        found = await audit(db, FEATURES)
    assert (found.games, found.faults) == (1, [])


async def test_only_its_own_files_are_deleted_whatever_the_others_are_called(club, folder):
    ours = make(club.path, folder, [-30])
    [first] = ours.existing()
    shutil.copy(first, folder / "club-2020-01-01.db")
    backup.back_up(first, folder / "club-2020-01-02.db")
    (folder / "club-2020-01-03.db").write_text("notes")
    (folder / "club-2020-01-04.db").mkdir()
    (folder / f"{TODAY}.partial").write_text("a download")
    backup.back_up(club.path, folder / TODAY)
    DailyBackups(club.path, folder, {"2026-01-01": "another"}).make("2026-01-01")
    others = {path: path.stat().st_mtime_ns for path in folder.iterdir() if path != first}
    make(club.path, folder, range(7))
    assert {path: path.stat().st_mtime_ns for path in others} == others
    assert set(folder.iterdir()) - set(others) == set(ours.existing())
    assert [len(ours.existing()), ours.existing()[0].name] == [7, "club-2027-01-15-2.db"]


@pytest.mark.parametrize(("start", "continued"), [("afresh", 0), ("restored", 2), ("copied", 2)])
async def test_backups_that_a_database_does_not_continue_stay(stopped, folder, start, continued):
    async def run_for(days):
        async with stopped.running() as club:
            for _ in range(days):
                await job(club.path, folder).run(club.host)
                await club.host.tasks.finish()
                club.time += DAY

    await run_for(4)
    earlier = names(folder)
    stopped.path.unlink()
    if start == "restored":
        await restore(folder / earlier[1], stopped.path, force=False)
    elif start == "copied":
        shutil.copy(folder / earlier[1], stopped.path)
    await run_for(8)
    assert names(folder)[:-7] == earlier[continued:]


async def test_a_damaged_database_displaces_no_good_backup(stopped, folder):
    async with stopped.running() as club:
        await club.quick_win()
    make(club.path, folder, range(7))
    good = names(folder)
    with closing(sqlite3.connect(club.path)) as connection:  # an index that disagrees
        connection.executescript(
            """PRAGMA writable_schema = ON; UPDATE sqlite_master
            SET sql = 'CREATE INDEX seats_by_user ON seats (name)' WHERE name = 'seats_by_user'"""
        )
    with pytest.raises(CannotOpen, match="is damaged"):
        make(club.path, folder, [7])
    assert names(folder) == good


async def test_the_last_of_the_disk_is_left_to_the_games(club, folder, tick, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        nearly_full = shutil.disk_usage(club.path)._replace(free=20_000_000)
        patch.setattr(shutil, "disk_usage", lambda _: nearly_full)
        await tick()
    assert names(folder) == []
    assert "too little free space" in caplog.text
    await tick(HOUR)
    assert names(folder) == [TODAY]


async def test_a_disk_that_fills_midway_is_left_as_it_was(club, folder):
    await club.quick_win()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        with pytest.raises(CannotOpen, match="check the space"):
            make(club.path, folder, [0])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert names(folder) == []
    assert "🏆" in await club.quick_win()


async def test_games_and_clocks_go_on_while_one_is_made(club, folder, tick, monkeypatch):
    under_way, played, copy = threading.Event(), threading.Event(), backup.back_up_checked

    def slow_copy(source, *rest):
        with closing(sqlite3.connect(source)) as reader:
            reader.executescript("BEGIN; SELECT * FROM tables")  # as the copying does
            under_way.set()
            assert played.wait(30)
        copy(source, *rest)

    monkeypatch.setattr(backup, "back_up_checked", slow_copy)
    await tick(wait=False)
    await asyncio.to_thread(under_way.wait, 30)
    assert "🏆" in await club.quick_win(stake=5)
    await tick(HOUR, wait=False)
    assert names(folder) == []
    played.set()
    await club.host.tasks.finish()
    assert names(folder) == [TODAY]
