"""The database cannot be written."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.resilience.club import together
from tests.standin.timers import PATIENCE

pytestmark = pytest.mark.asyncio(loop_scope="session")


@contextmanager
def full_disk(bot):
    with locked(bot):  # so that no commit is half done
        bot.limit_files(0)
    try:
        yield
    finally:
        bot.limit_files(None)


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, PATIENCE, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("mishap", [full_disk, locked])
async def test_players_are_told_and_nothing_is_half_written(club, discord, mishap):
    *games, ending, deleted = await together(*(club.game(stake=10) for _ in range(4)))
    tables = ("tables", "seats", "actions", "ledger", "players", "results", "outbox")

    def dump():
        return [[tuple(row) for row in club.rows(f"SELECT * FROM {each}")] for each in tables]

    with mishap(club.bot):
        before = dump()
        discord.delete_channel(deleted.channel)
        sent = [game.send_move() for game in games[1:]]
        sent.append(discord.slash(ending.player, ending.channel, "resign", offer="game"))
        plays = discord.autocomplete(ending.player, ending.channel, "move", play="")
        for answer in await asyncio.gather(*sent, games[0].send_move("")):
            assert "not saved" in answer.content
        assert await plays
        assert dump() == before
    await together(*(game.move() for game in games))
    await discord.until(lambda: deleted.stored["stage"] == "void")
