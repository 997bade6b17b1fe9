"""Transactions on one connection, with group commit.

Each transaction is a savepoint. Those that are queued at the same time run inside one SQLite
transaction, and so share one flush to the disk.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field

import aiosqlite

from bot.store.errors import NotSaved
from bot.store.sql import QuickReading, Reading, Writing

log = logging.getLogger(__name__)

LOCK_WAIT = 1.0
"""Short, so that a player hears of a locked file within Discord's three seconds."""

_CANNOT_WRITE = ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN")
# A context variable, so that a task started inside a block also counts as inside it.
_inside: ContextVar[Reading | None] = ContextVar("db", default=None)


@dataclass(slots=True)
class _Group:
    """Transactions that are committed together."""

    on_commit: list[Callable[[], object]] = field(default_factory=list)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    failure: BaseException | None = None


class Store:
    """One SQLite file, used by one reader or writer at a time.

    `direct` is the connection itself, which writers use on the event loop. `threaded` is
    aiosqlite's wrapper round it, for queries and commits, which may be slow.
    """

    def __init__(
        self,
        threaded: aiosqlite.Connection,
        direct: sqlite3.Connection,
        is_in_place: Callable[[], bool],
    ) -> None:
        self.lost = asyncio.Event()
        """Set once the file has been deleted, moved or replaced. Nothing is saved after that."""
        self._is_in_place = is_in_place
        self._threaded = threaded
        self._direct = direct
        self._turn = asyncio.Lock()
        """Held by whoever is using the connection."""
        self._queue = asyncio.Lock()
        """Held while waiting for that turn and using it, by all but the readers `by_key`."""
        self._group: _Group | None = None
        self._committers: set[asyncio.Task[None]] = set()
        self._lock_wait = LOCK_WAIT
        self._in_use: Reading | None = None

    @property
    def is_failing(self) -> bool:
        """Whether the last transaction found the disk full or the file locked."""
        return not self._lock_wait

    def require_not_in_use(self) -> None:
        """Raise RuntimeError inside `reading` or `writing`, where a second block would deadlock."""
        if self._in_use is not None and _inside.get() is self._in_use:
            raise RuntimeError("The store is already in use here: pass `db` on instead.")

    @asynccontextmanager
    async def reading(self, *, by_key: bool = False) -> AsyncIterator[Reading]:
        """Give a reader. `by_key` promises that its queries touch only a few rows.

        Waiting transactions are committed first, so it sees only what is saved.
        """
        self.require_not_in_use()
        if by_key and self._group:
            await self._group.ended.wait()
        # A lock lets one waiter through in each pass of the event loop. Readers that skip the
        # queue go on together after a commit, and so draw and send with the CPU's caches warm.
        async with nullcontext() if by_key else self._queue, self._turn:
            await self._commit()
            with self._open(
                QuickReading(self._direct) if by_key else Reading(self._threaded)
            ) as db:
                yield db

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Writing]:
        """A transaction: on disk when the block ends, or not at all. Raises NotSaved."""
        self.require_not_in_use()
        async with self._queue, self._turn_to_write():
            db, joined = Writing(self._direct), self._group
            try:
                group = self._group or await self._begin()
                await db.run("SAVEPOINT one")
                with self._open(db):
                    yield db
                await db.run("RELEASE one")
            except BaseException as error:
                if _cannot_write(error):
                    await self._abandon(error)
                    raise NotSaved(str(error)) from error
                await self._undo_one(error)
                # The error may be a refusal based on what earlier transactions of this group wrote.
                # Commit those first, and if that fails, report the failure instead.
                if joined and isinstance(error, Exception):
                    await self._commit()
                    if joined.failure:
                        raise NotSaved(str(joined.failure)) from error
                raise
            group.on_commit += db.on_commit
        await group.ended.wait()
        if group.failure:
            raise NotSaved(str(group.failure)) from group.failure

    async def truncate_wal(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger."""
        async with self.reading() as db:
            with suppress(sqlite3.OperationalError):
                await db.all("PRAGMA wal_checkpoint(TRUNCATE)")

    async def finish(self) -> None:
        """Wait for the last commit."""
        await asyncio.gather(*self._committers)

    @contextmanager
    def _open(self, db: Reading) -> Iterator[Reading]:
        self._in_use = db
        _inside.set(db)
        try:
            yield db
        finally:
            self._in_use = None

    @asynccontextmanager
    async def _turn_to_write(self) -> AsyncIterator[None]:
        if not self._group:
            await asyncio.sleep(0)  # the readers that the last commit woke go first
        async with self._turn:
            yield

    async def _begin(self) -> _Group:
        self._group = group = _Group()
        try:
            await self._threaded.execute_fetchall("BEGIN IMMEDIATE")
        except asyncio.CancelledError as error:
            # The thread may still be waiting for the file, and using `direct` would wait with it.
            await self._abandon(error)
            raise
        # The committer queues for the lock behind the waiting writers, so they join this group.
        committer = asyncio.create_task(self._commit_in_turn(group))
        self._committers.add(committer)
        committer.add_done_callback(self._committers.discard)
        return group

    async def _commit_in_turn(self, group: _Group) -> None:
        async with self._queue, self._turn:
            if self._group is group:
                await self._flush(group)

    async def _commit(self) -> None:
        if self._group:
            await _to_the_end(self._flush(self._group))  # a cancelled reader must not undo it

    async def _flush(self, group: _Group) -> None:
        # SQLite would go on writing to a deleted file, and all of it would vanish at the exit.
        if self.lost.is_set() or not self._is_in_place():
            self.lost.set()
            await self._abandon(FileNotFoundError("the database file is gone"))
            return
        try:
            await self._threaded.commit()
        except sqlite3.Error as error:
            await self._abandon(error)
            return
        self._group = None
        group.ended.set()
        self._wait_for_locks(LOCK_WAIT)
        for callback in group.on_commit:
            try:
                callback()
            except Exception:  # the other transactions' callbacks must still run
                log.exception("A callback failed after a commit")

    async def _undo_one(self, error: BaseException) -> None:
        if self._group:
            with suppress(sqlite3.Error):
                self._direct.execute("ROLLBACK TO one")
                self._direct.execute("RELEASE one")
                return
        await self._abandon(error)

    async def _abandon(self, error: BaseException) -> None:
        group, self._group = self._group, None
        if group:
            group.failure = error
            group.ended.set()
        with suppress(sqlite3.Error):
            await _to_the_end(self._threaded.rollback())  # or a reader could see what it undoes
        if _cannot_write(error):
            self._wait_for_locks(0)  # those queued behind do not each wait for the lock again

    def _wait_for_locks(self, seconds: float) -> None:
        if seconds != self._lock_wait:
            self._lock_wait = seconds
            self._direct.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")


async def _to_the_end(work: Coroutine[object, object, None]) -> None:
    """Await some work to its end, even if cancelled. The cancellation is raised afterwards."""
    task = asyncio.create_task(work)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        while not task.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([task])
        raise


def _cannot_write(error: BaseException) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.removeprefix("SQLITE_").startswith(_CANNOT_WRITE)
