"""Suspensions, and what directors are shown about members and their games."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store import marks
from bot.store.rulings import Ruling
from bot.store.sql import Reading, Writing

_OPPONENT = "(SELECT name FROM players WHERE server = ?2 AND user = opponent)"
_THEIRS = "FROM results WHERE user = ?1 AND server = ?2 AND opponent != 0"


class Pair(NamedTuple):
    """A member's results against one opponent, added up."""

    opponent: int
    name: str
    wins: int
    losses: int
    chips: int
    barely_played: int
    """Rated games that ended too soon for their winner to gain rating."""


class Forfeits(NamedTuple):
    """How many of a member's games against people ended by a forfeit or a time-out."""

    won: int
    lost: int


class Game(NamedTuple):
    """One of a member's results against a person."""

    number: int
    opponent: int
    name: str
    at: float
    won: bool
    chips: int
    rating_change: float
    event: int | None


async def pairs(db: Reading, server: int, user: int) -> list[Pair]:
    """A member's record against each person, the most played first."""
    rows = await db.all(
        f"""SELECT opponent, {_OPPONENT}, sum(won), sum(NOT won), sum(chips),
            sum(rating_after NOT NULL AND NOT gains)
        {_THEIRS} GROUP BY opponent ORDER BY count(*) DESC, opponent""",
        *(user, server),
    )
    return [Pair(*row) for row in rows]


async def forfeits(db: Reading, server: int, user: int) -> Forfeits:
    """A member's forfeits as they were played, since a ruling deletes or turns round a result."""
    [(won, count)] = await db.all(
        """SELECT total(json_extract(snapshot, '$.results[#-1][0]') = side), count(*)
        FROM seats CROSS JOIN tables ON id = table_id
        WHERE user = ? AND server = ? AND stage = 'finished' AND json_valid(snapshot)
        AND json_extract(snapshot, '$.results[#-1][3]') IN ('forfeited', 'timed-out')
        AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id AND level NOT NULL)""",
        *(user, server),
    )
    return Forfeits(int(won), count - int(won))


async def games(db: Reading, server: int, user: int, since: float, most: int = -1) -> list[Game]:
    """A member's results against people since a time, newest first."""
    rows = await db.all(
        f"""SELECT table_id, opponent, {_OPPONENT}, at, won, chips,
            coalesce(rating_after - rating_before, 0),
            (SELECT origin_id FROM tables WHERE id = table_id AND origin = 'tournament')
        {_THEIRS} AND at >= ?3 ORDER BY at DESC, table_id DESC LIMIT ?4""",
        *(user, server, since, most),
    )
    return [Game(*row) for row in rows]


async def games_of_any(db: Reading, users: Collection[int]) -> set[int]:
    """The numbers of the tables at which any of these users has a seat."""
    sql = "SELECT table_id FROM seats WHERE user = ?"
    return {row[0] for user in users for row in await db.all(sql, user)}


async def suspended_by(db: Reading, server: int, user: int) -> int | None:
    """The director who imposed a member's suspension."""
    sql = "SELECT director FROM suspensions JOIN rulings ON id = ruling WHERE mark = ?"
    director: int | None = await db.value(sql, await marks.of(db, server, user))
    return director


async def suspended_until(db: Reading, server: int, user: int, now: float) -> float | None:
    """When a member's suspension ends; None if they are under none."""
    sql = "SELECT until FROM suspensions WHERE mark = ? AND until > ?"
    until: float | None = await db.value(sql, await marks.of(db, server, user), now)
    return until


async def suspend(db: Writing, user: int, ruling: Ruling) -> None:
    """Suspend a member until the ruling's time, in place of any earlier suspension."""
    mark = await marks.make(db, ruling.server, user)
    sql = "REPLACE INTO suspensions (mark, until, ruling) VALUES (?, ?, ?)"
    await db.run(sql, mark, ruling.time, ruling.id)


async def lift(db: Writing, server: int, user: int) -> None:
    """End a member's suspension."""
    await db.run("DELETE FROM suspensions WHERE mark = ?", await marks.of(db, server, user))


async def forget_served(db: Writing, now: float) -> list[int]:
    """Delete the suspensions that are over, and return their servers."""
    sql = "SELECT DISTINCT server FROM suspensions JOIN rulings ON id = ruling WHERE until <= ?"
    servers = [row[0] for row in await db.all(sql, now)]
    await db.run("DELETE FROM suspensions WHERE until <= ?", now)
    return servers


async def running_games(db: Reading, server: int, skip: int, most: int) -> list[int]:
    """The numbers of a stretch of a server's running games, oldest first."""
    sql = """SELECT id FROM tables INDEXED BY open_tables
        WHERE ended_at IS NULL AND server = ? AND stage = 'playing' ORDER BY id LIMIT ?, ?"""
    return [row[0] for row in await db.all(sql, server, skip, most)]
