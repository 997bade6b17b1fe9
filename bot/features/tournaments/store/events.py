"""Tournaments and their logs."""

import json
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from functools import partial
from typing import Any

from bot.features.tournaments.model import Phase, Tournament
from bot.features.tournaments.plan import Plan
from bot.model.people import Place
from bot.model.saved import from_saved
from bot.store.sql import Reading, Writing
from engine.tournament import Record, Rules, encode

_PLAIN = [each.name for each in fields(Tournament) if each.name not in ("id", "place", "plan")]


async def add(db: Writing, tournament: Tournament) -> Tournament:
    """Store a new tournament, and return it with its number."""
    columns = asdict(tournament.place) | _columns(tournament)
    return replace(tournament, id=await db.insert("tournaments", columns))


async def change(db: Writing, number: int, **changes: Any) -> Tournament:  # noqa: ANN401
    """Change some of a tournament's fields, and return it as it now is."""
    tournament = replace(await get(db, number), **changes)
    columns = _columns(tournament)
    sql = f"UPDATE tournaments SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?"
    await db.run(sql, *columns.values(), number)
    return tournament


async def get(db: Reading, number: int) -> Tournament:
    """A tournament by its number, which may be any that a user typed. Raises LookupError."""
    found = await _select(db, "WHERE id = ?", number) if 0 < number < 2**63 else []
    if not found:
        raise LookupError(f"there is no tournament {number}")
    return found[0]


async def live_in(db: Reading, server: int) -> list[Tournament]:
    """A server's tournaments that have not ended, oldest first."""
    where = "INDEXED BY live_tournaments WHERE server = ? AND ended_at IS NULL ORDER BY id"
    return await _select(db, where, server)


async def collecting_in(db: Reading, server: int) -> list[Tournament]:
    """A server's tournaments that wait to take back a prize from chips in holds or fees."""
    return await _select(
        db, "INDEXED BY collecting_tournaments WHERE server = ? AND collecting", server
    )


async def signing_up(db: Reading) -> list[Tournament]:
    """Every server's tournaments that have not been drawn."""
    return await _select(db, "WHERE ended_at IS NULL AND phase = ?", Phase.SIGN_UP)


async def lately_in(db: Reading, channel: int) -> list[Tournament]:
    """A channel's latest tournaments, newest first: enough for two seasons of any league."""
    return await _select(db, "WHERE channel = ? ORDER BY id DESC LIMIT 256", channel)


async def places_in(db: Reading, server: int) -> dict[int, Place]:
    """The channel of each of a server's tournaments, by number, newest first."""
    sql = "SELECT id, channel, parent FROM tournaments WHERE server = ? ORDER BY id DESC"
    return {row[0]: Place(server, row[1], row[2]) for row in await db.all(sql, server)}


async def of_season(db: Reading, top: int) -> list[Tournament]:
    """The divisions of a league's season, from the top."""
    return await _select(db, "WHERE top = ? ORDER BY division", top)


async def is_followed(db: Reading, number: int) -> bool:
    """Whether its repeat or its next season has been opened."""
    return bool(await db.one("SELECT 1 FROM tournaments WHERE previous = ?", number))


async def won_by(db: Reading, server: int, user: int) -> list[Tournament]:
    """A player's titles, newest first."""
    where = """WHERE id IN (SELECT tournament FROM entrants WHERE user = ? AND has_title)
        AND +server = ? ORDER BY id DESC"""
    return await _select(db, where, user, server)


async def due_by(db: Reading, now: float) -> list[int]:
    """The numbers of those that need attention."""
    return [row[0] for row in await db.all("SELECT id FROM tournaments WHERE due <= ?", now)]


async def next_due(db: Reading) -> float | None:
    """When the first needs attention."""
    due: float | None = await db.value("SELECT min(due) FROM tournaments WHERE due NOT NULL")
    return due


async def numbers(db: Reading) -> list[int]:
    """The number of every tournament."""
    return [row[0] for row in await db.all("SELECT id FROM tournaments")]


async def with_log_over(db: Reading, records: int) -> list[int]:
    """The numbers of those that have not ended, and whose logs have more records than this."""
    sql = """SELECT id FROM tournaments INDEXED BY live_tournaments WHERE ended_at IS NULL
        AND EXISTS (SELECT 1 FROM tournament_log WHERE tournament = id AND number > ?)"""
    return [row[0] for row in await db.all(sql, records)]


async def logged(db: Reading, number: int) -> int:
    """How many records a tournament's log has."""
    sql = "SELECT max(number) FROM tournament_log WHERE tournament = ?"
    return int(await db.value(sql, number) or 0)


async def log_after(db: Reading, number: int, since: int = 0) -> list[str]:
    """A tournament's encoded records, after the first `since`."""
    sql = "SELECT record FROM tournament_log WHERE tournament = ? AND number > ? ORDER BY number"
    return [row[0] for row in await db.all(sql, number, since)]


async def append(db: Writing, number: int, records: Sequence[Record]) -> None:
    """Add to a tournament's log."""
    rows = enumerate(map(encode, records), await logged(db, number) + 1)
    await db.run_many(
        "INSERT INTO tournament_log (tournament, number, record) VALUES (?, ?, ?)",
        [(number, *row) for row in rows],
    )


def _columns(tournament: Tournament) -> dict[str, object]:
    plain = {name: getattr(tournament, name) for name in _PLAIN}
    return plain | {"plan": json.dumps(asdict(tournament.plan)), "due": tournament.due}


async def _select(db: Reading, where: str, *values: object) -> list[Tournament]:
    return [_tournament(row) for row in await db.all(f"SELECT * FROM tournaments {where}", *values)]


def _tournament(row: Any) -> Tournament:  # noqa: ANN401
    return Tournament(
        row["id"],
        Place(row["server"], row["channel"], row["parent"]),
        from_saved(Plan, json.loads(row["plan"]), rules=partial(from_saved, Rules)),
        phase=Phase(row["phase"]),
        **{name: row[name] for name in _PLAIN if name != "phase"},
    )
