"""Fixtures: each match's thread, table and deadline."""

from collections.abc import Mapping
from dataclasses import fields

from bot.features.tournaments.model import ORIGIN, Fixture
from bot.store.sql import Reading, Writing
from engine.tournament import Paired

# The core moves a game whose thread is deleted, so the table knows best where it is.
_CHANNEL = "coalesce((SELECT channel FROM tables WHERE tables.id = game), channel)"
_COLUMNS = ", ".join(_CHANNEL if each.name == "channel" else each.name for each in fields(Fixture))
_OPEN = "INDEXED BY open_fixtures WHERE is_open"
_HELD = "is_open AND tournament = ? AND opens_at NOT NULL"
_AWAITING_PRS = "INDEXED BY fixtures_awaiting_prs WHERE pr_deadline NOT NULL"
_SET_DUE = "UPDATE fixtures SET due = coalesce(opens_at, min(deadline, remind_at), deadline)"


async def add(db: Writing, tournament: int, pairing: Paired, *, by_appointment: bool) -> None:
    """Store a fixture that has no thread yet."""
    first, second = pairing.players
    columns = {"tournament": tournament, "key": pairing.key, "first": first, "second": second}
    await db.insert("fixtures", columns | {"by_appointment": by_appointment})


async def change(db: Writing, number: int, **columns: object) -> None:
    """Change an open fixture, which also sets when it next needs attention."""
    changes = ", ".join(f"{name} = ?" for name in columns)
    await db.run(f"UPDATE fixtures SET {changes} WHERE id = ?", *columns.values(), number)
    await db.run(f"{_SET_DUE} WHERE id = ?", number)


async def schedule(
    db: Writing, tournament: int, deadline: float, opens_at: Mapping[str, float | None]
) -> None:
    """Give new fixtures their deadline and, by key, the time that each one's thread waits for."""
    sql = """UPDATE fixtures SET deadline = ?1, opens_at = ?2, due = coalesce(?2, ?1)
        WHERE tournament = ?3 AND key = ?4"""
    await db.run_many(sql, [(deadline, at, tournament, key) for key, at in opens_at.items()])


async def close(db: Writing, fixture: Fixture, archive_at: float) -> None:
    """Note that a fixture needs no more play."""
    sql = "UPDATE fixtures SET is_open = 0, channel = ?, due = ? WHERE id = ?"
    await db.run(sql, fixture.channel, fixture.channel and archive_at, fixture.id)


async def close_held(db: Writing, tournament: int) -> None:
    """Close all of a tournament's whose threads are held back."""
    await db.run(f"UPDATE fixtures SET is_open = 0, due = NULL WHERE {_HELD}", tournament)


async def extend_held(db: Writing, tournament: int, seconds: float) -> None:
    """Move the deadline of all of a tournament's whose threads are held back."""
    await db.run(f"UPDATE fixtures SET deadline = deadline + ? WHERE {_HELD}", seconds, tournament)


async def set_due(db: Writing, number: int, due: float | None) -> None:
    """Say when a fixture next needs attention, if ever."""
    await db.run("UPDATE fixtures SET due = ? WHERE id = ?", due, number)


async def note_beginning(db: Writing, game: int) -> bool:
    """Whether this is the first word that play has begun at an open fixture's table."""
    sql = "UPDATE fixtures SET began = 1 WHERE game = ? AND is_open AND NOT began"
    return bool(await db.run(sql, game))


async def get(db: Reading, number: int) -> Fixture:
    """A fixture by its id."""
    return (await _select(db, "WHERE id = ?", number))[0]


async def by_key(db: Reading, tournament: int, key: str) -> Fixture | None:
    """That of a match of the log. One that was forfeited as soon as it was paired has none."""
    return await _first(db, "WHERE tournament = ? AND key = ?", tournament, key)


async def at_table(db: Reading, game: int) -> Fixture | None:
    """The fixture whose table this is."""
    return await _first(db, "WHERE game = ?", game)


async def in_thread(db: Reading, channel: int) -> Fixture | None:
    """The fixture that a thread is for."""
    where = """WHERE channel = ?1
        OR game = (SELECT id FROM tables WHERE channel = ?1 AND ended_at IS NULL)"""
    return await _first(db, where, channel)


async def of(db: Reading, tournament: int) -> list[Fixture]:
    """All of a tournament's, oldest first."""
    return await _select(db, "WHERE tournament = ? ORDER BY id", tournament)


async def open_of(db: Reading, tournament: int, most: int = -1) -> list[Fixture]:
    """Those that have no result, oldest first. A round robin can have tens of thousands."""
    return await _select(db, f"{_OPEN} AND tournament = ? ORDER BY id LIMIT ?", tournament, most)


async def not_held(db: Reading, tournament: int) -> list[Fixture]:
    """As `open_of`, without those whose threads are held back."""
    where = f"{_OPEN} AND tournament = ? AND opens_at IS NULL ORDER BY id"
    return await _select(db, where, tournament)


async def held_deadline(db: Reading, tournament: int) -> float | None:
    """The deadline that those whose threads are held back share, if there are any."""
    sql = f"SELECT deadline FROM fixtures WHERE {_HELD} LIMIT 1"
    deadline: float | None = await db.value(sql, tournament)
    return deadline


async def first_deadline(db: Reading, tournament: int) -> float | None:
    """The earliest of those that have no result."""
    sql = f"SELECT min(deadline) FROM fixtures {_OPEN} AND tournament = ?"
    deadline: float | None = await db.value(sql, tournament)
    return deadline


async def open_for(db: Reading, tournament: int, player: int) -> list[Fixture]:
    """One entrant's that have no result, oldest first."""
    where = f"{_OPEN} AND tournament = ? AND ? IN (first, second) ORDER BY id"
    return await _select(db, where, tournament, player)


async def next_without_table(db: Reading, tournament: int) -> Fixture | None:
    """The oldest fixture that waits for a table, and neither of whose players has been erased."""
    where = f"""{_OPEN} AND tournament = ?1 AND game IS NULL AND opens_at IS NULL AND NOT EXISTS (
        SELECT 1 FROM entrants WHERE tournament = ?1 AND number IN (first, second) AND user < 0
    ) ORDER BY id LIMIT 1"""
    return await _first(db, where, tournament)


async def due_by(db: Reading, now: float) -> list[int]:
    """The ids of those that need attention."""
    return [row[0] for row in await db.all("SELECT id FROM fixtures WHERE due <= ?", now)]


async def next_due(db: Reading) -> float | None:
    """When the first needs attention."""
    due: float | None = await db.value("SELECT min(due) FROM fixtures WHERE due NOT NULL")
    return due


async def set_pr_deadline(db: Writing, number: int, deadline: float | None) -> None:
    """Say until when a fixture's result waits for its PRs, or that it no longer does."""
    await db.run("UPDATE fixtures SET pr_deadline = ? WHERE id = ?", deadline, number)


async def awaiting_prs(db: Reading) -> list[Fixture]:
    """Those, of every tournament, whose results wait for their PRs."""
    return await _select(db, _AWAITING_PRS)


async def any_awaits_prs(db: Reading, tournament: int) -> bool:
    """Whether any of a tournament's results does."""
    return bool(
        await db.one(f"SELECT 1 FROM fixtures {_AWAITING_PRS} AND tournament = ?", tournament)
    )


async def ready_since(db: Reading, before: float) -> list[int]:
    """The tables of appointments at which somebody has been ready since before a time."""
    sql = f"""SELECT game FROM fixtures {_OPEN} AND by_appointment AND NOT began
        AND EXISTS (SELECT 1 FROM seats WHERE table_id = game AND agrees AND acted_at <= ?)"""
    return [row[0] for row in await db.all(sql, before)]


async def is_reported(db: Reading, number: int) -> bool:
    """Whether a report of its result waits for the opponent or a director."""
    sql = "SELECT 1 FROM reports WHERE fixture = ? AND stage IN ('waiting', 'disputed')"
    return bool(await db.one(sql, number))


async def running_tables(db: Reading, tournament: int) -> set[int]:
    """The numbers of a tournament's tables that have not ended."""
    sql = """SELECT id FROM tables
        WHERE origin = ? AND origin_id = ? AND origin_id > 0 AND ended_at IS NULL"""
    return {row[0] for row in await db.all(sql, ORIGIN, tournament)}


async def _first(db: Reading, where: str, *values: object) -> Fixture | None:
    return next(iter(await _select(db, where, *values)), None)


async def _select(db: Reading, where: str, *values: object) -> list[Fixture]:
    rows = await db.all(f"SELECT {_COLUMNS} FROM fixtures {where}", *values)
    return [Fixture(*row) for row in rows]
