"""The database, in memory. It outlives the bot, and a kill undoes what is uncommitted."""

import asyncio

from bot.store.sql import Writing
from bot.store.store import Store
from tests.simulation.loop import require_killable
from tests.support.database import new_in_memory


class Disk:
    """Stands in for both of a store's connections: sqlite3's own, and aiosqlite's thread."""

    def __init__(self, rng, reached):
        self._rng = rng
        self._reached = reached
        self.connection = new_in_memory()
        self.peek = Writing(self.connection)
        """For the members and the checks, who read without waiting for the bot's lock."""

    def open_store(self):
        return Store(self, self, lambda: True)

    def rows(self, sql, *values):
        return self.connection.execute(sql, values).fetchall()

    def execute(self, sql, values=()):
        require_killable()
        return self.connection.execute(sql, values)

    def executemany(self, sql, rows):
        require_killable()
        return self.connection.executemany(sql, rows)

    async def execute_fetchall(self, sql, values=()):
        if self._rng.random() < 0.1:
            await asyncio.sleep(0.001)
        return self.execute(sql, values).fetchall()

    async def commit(self):
        await asyncio.sleep(self._rng.uniform(0.001, 0.02))
        self._reached("before a commit")
        self.execute("COMMIT")
        self._reached("after a commit")

    async def rollback(self):
        require_killable()
        self.connection.rollback()
