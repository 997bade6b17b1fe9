"""The posts that are owed. A row is written with its cause, and deleted once it is posted."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.store.session import Reading, Writing, marks


class Notice(StrEnum):
    """What a post is for."""

    NEWS = "news"
    REMINDER = "reminder"
    TIME_UP = "time-up"


class Subject(NamedTuple):
    """What a post is about: one of the two."""

    match: int | None = None
    review: int | None = None


class Owed(NamedTuple):
    """One row."""

    id: int
    subject: Subject
    notice: Notice
    since: int


async def add(db: Writing, subject: Subject, notice: Notice, since: int) -> int:
    """Owe a post, and return its id."""
    return await db.insert("outbox", subject._asdict() | {"notice": notice, "since": since})


async def owed(db: Reading, subject: Subject | None = None) -> list[Owed]:
    """All rows, or one subject's, oldest first."""
    where = "WHERE match IS ? AND review IS ?" if subject else ""
    rows = await db.all(f"SELECT * FROM outbox {where} ORDER BY id", *(subject or ()))
    return [Owed(row[0], Subject(row[1], row[2]), Notice(row[3]), row[4]) for row in rows]


async def strike(db: Writing, posted: Sequence[tuple[Subject, int]]) -> None:
    """Delete each subject's rows up to an id."""
    sql = "DELETE FROM outbox WHERE match IS ? AND review IS ? AND id <= ?"
    await db.run_many(sql, [(*subject, last) for subject, last in posted])


async def live_messages(db: Reading, matches: Sequence[int]) -> dict[int, tuple[int | None, int]]:
    """For each match, the message whose buttons are live and how many actions it shows."""
    sql = f"SELECT id, message, message_logged FROM matches WHERE id IN ({marks(matches)})"
    return {row[0]: (row[1], row[2]) for row in await db.all(sql, *matches)}


async def save_live_messages(db: Writing, live: dict[int, tuple[int | None, int]]) -> None:
    """The reverse of `live_messages`."""
    sql = "UPDATE matches SET message = ?, message_logged = ? WHERE id = ?"
    await db.run_many(sql, [(*shown, match) for match, shown in live.items()])
