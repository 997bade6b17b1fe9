"""Recognising our database, and bringing it up to date."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.errors import CannotOpen

APPLICATION_ID = int.from_bytes(b"gmhs")


@cache
def migrations() -> Sequence[str]:
    """The numbered scripts in order; a database's version is how many it has had."""
    folder = files("bot.store") / "migrations"
    scripts = sorted(each.name for each in folder.iterdir() if each.name.endswith(".sql"))
    return tuple((folder / name).read_text(encoding="utf-8") for name in scripts)


def read_only(path: Path) -> str:
    """The URI that opens a file without being able to change it."""
    return f"{path.resolve().as_uri()}?mode=ro"


def version_of(path: Path) -> int:
    """A file's version. Raises CannotOpen if it is missing or not ours to use, and never writes."""
    if not path.exists():
        raise CannotOpen(f"There is no database at {path}: name one with --db or GAMMONHOST_DB.")
    try:
        with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
            [application] = connection.execute("PRAGMA application_id").fetchone()
            [version] = connection.execute("PRAGMA user_version").fetchone()
            [tables] = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        raise CannotOpen(
            f"{path} cannot be read ({error}): check the path and its permissions, "
            "or restore a backup."
        ) from error
    if application != APPLICATION_ID and (tables or version):
        raise CannotOpen(f"{path} is another program's database: choose another file.")
    if version > len(migrations()):
        raise CannotOpen(f"{path} was written by a newer gammonhost: upgrade to open it.")
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """Run the missing scripts in one transaction, so that a crash leaves the old format whole."""
    scripts = migrations()
    if version < len(scripts):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {';'.join(scripts[version:])};"
            f" PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
            " COMMIT;"
        )
