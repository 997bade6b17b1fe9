"""The connection, and transactions that never overlap."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite
import filelock

from bot.store import schema
from bot.store.errors import CannotOpen, InUse, NotSaved
from bot.store.session import Session

# Short, so that a player hears of a locked file within Discord's three seconds.
_LOCK_WAIT = 1.0
_PRAGMAS = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
"""


class Store:
    """One SQLite file. Tasks share its connection, so they take turns."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        connection.row_factory = sqlite3.Row
        self._connection = connection
        self._turn = asyncio.Lock()
        self._is_failing = False

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        """A session that sees nothing half-written."""
        async with self._turn:
            yield Session(self._connection)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Session]:
        """A transaction: on disk when the block ends, or not at all. Raises NotSaved."""
        async with self._turn:
            session = Session(self._connection)
            try:
                await session.run("BEGIN IMMEDIATE")
                yield session
                await self._connection.commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    await self._note_failing(True)
                    raise NotSaved(str(error)) from error
                raise
            for callback in session.on_commit:
                callback()
            if self._is_failing:
                await self._note_failing(False)

    async def _note_failing(self, failing: bool) -> None:
        """Once a write has failed, those queued behind it do not each wait for the lock again."""
        self._is_failing = failing
        wait = 0 if failing else round(1000 * _LOCK_WAIT)
        await self._connection.execute_fetchall(f"PRAGMA busy_timeout = {wait}")

    async def drop_old_pages(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger."""
        async with self.reading() as db:
            with suppress(sqlite3.OperationalError):
                await db.all("PRAGMA wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    """Open, create or upgrade a database, for this process alone. Raises CannotOpen."""
    async with AsyncExitStack() as stack:
        try:
            version = stack.enter_context(_claimed(path))
            connection = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=_LOCK_WAIT, isolation_level=None)
            )
            await connection.executescript(_PRAGMAS)
            await schema.migrate(connection, version)
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(
                f"{path} cannot be written ({error}): check its folder's permissions and space."
            ) from error
        yield Store(connection)


@asynccontextmanager
async def open_snapshot(path: Path) -> AsyncIterator[Session]:
    """A read-only view of one moment, even while the bot runs. Raises CannotOpen."""
    require_current(path)
    async with aiosqlite.connect(schema.read_only(path), uri=True, isolation_level=None) as link:
        link.row_factory = sqlite3.Row
        await link.execute("BEGIN")
        try:
            yield Session(link)
        except sqlite3.DatabaseError as error:
            raise CannotOpen(f"{path} is damaged ({error}): restore a backup.") from error


def require_current(path: Path) -> None:
    """Raise CannotOpen unless this is a database in today's format."""
    if not path.is_file():
        raise CannotOpen(f"There is no database at {path}: name one with --db or GAMMONHOST_DB.")
    if schema.version_of(path) < len(schema.migrations()):
        raise CannotOpen(f"{path} is empty or from an older version: start the bot on it once.")


@contextmanager
def _claimed(path: Path) -> Iterator[int]:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # whoever can read the seeds can foresee the dice
    version = schema.version_of(path)
    lock = filelock.FileLock(f"{path.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InUse(f"{path} is in use by another gammonhost: stop that one first.") from None
    try:
        yield version
    finally:
        lock.release()
