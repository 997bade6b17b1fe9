"""Stores that open quickly, since opening a real one would be a large part of most tests."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache

from bot.store import schema
from bot.store.database import open_store
from bot.store.store import Store

_EMPTY_FILE = []
_spare = []


class InPlace:
    """Runs SQL without aiosqlite's thread, whose round trips would be half of a test's time."""

    def __init__(self, connection):
        self._connection = connection

    async def execute_fetchall(self, sql, values=()):
        await asyncio.sleep(0)
        return self._connection.execute(sql, values).fetchall()

    async def commit(self):
        await asyncio.sleep(0)
        self._connection.commit()

    async def rollback(self):
        self._connection.rollback()


async def create(path):
    """Copy an empty database to where there is none, instead of running every migration."""
    if path.exists():
        return
    if not _EMPTY_FILE:
        async with open_store(path):
            pass
        _EMPTY_FILE.append(path.read_bytes())
    path.write_bytes(_EMPTY_FILE[0])


@asynccontextmanager
async def store_in(where):
    """A store in a file, or on a connection from `in_memory`."""
    if isinstance(where, sqlite3.Connection):
        store = Store(InPlace(where), where, lambda: True)
        try:
            yield store
        finally:
            await store.finish()
        return
    await create(where)
    async with open_store(where) as store:
        store._direct.execute("PRAGMA synchronous = OFF")
        store._threaded = InPlace(store._direct)
        yield store


@cache
def _empty():
    connection = sqlite3.connect(":memory:")
    connection.executescript(";".join(schema.migrations()))
    return connection


def new_in_memory():
    """A connection to an empty database, set up as the bot's own is."""
    connection = sqlite3.connect(":memory:", isolation_level=None, cached_statements=1000)
    _empty().backup(connection)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


@contextmanager
def in_memory():
    """An empty database. Its connection is used again, so that each statement is compiled once."""
    connection = _spare.pop() if _spare else new_in_memory()
    version = _schema_version(connection)
    yield connection
    connection.rollback()
    if _schema_version(connection) == version and _emptied(connection):
        _spare.append(connection)
    else:
        connection.close()


def _schema_version(connection):
    return [
        connection.execute(f"PRAGMA {each}.schema_version").fetchone()[0]
        for each in ("main", "temp")
    ]


def _emptied(connection):
    """Delete in several passes. Switching foreign keys off would discard the compiled SQL."""
    for _ in range(10):
        if not (filled := connection.execute(_tables_with_rows()).fetchall()):
            for insert in _first_rows():
                connection.execute(insert)
            return True
        for [table] in filled:
            with suppress(sqlite3.IntegrityError):
                connection.execute(f"DELETE FROM {table}")
    return False


@cache
def _tables_with_rows():
    tables = _empty().execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return " UNION ALL ".join(
        f"SELECT '{name}' WHERE EXISTS (SELECT 1 FROM {name})" for [name] in tables
    )


@cache
def _first_rows():
    return [each for each in _empty().iterdump() if each.startswith("INSERT")]
