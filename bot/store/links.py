"""Links to the touch board, each stored under the hash of its secret."""

from hashlib import sha256

from bot.model.link import Link
from bot.model.people import Person, Place
from bot.store.sql import Reading, Writing


async def add(db: Writing, secret: str, link: Link, most: int) -> None:
    """Store a link, and keep only the `most` newest that its person has in its server."""
    place, user = link.place, link.person.id
    where = {"server": place.server, "channel": place.channel, "parent": place.parent}
    whose = {"digest": _digest(secret), "user": user, "name": link.person.name}
    what = {"first_table": link.table, "watches": link.watches, "expires": link.expires}
    await db.insert("links", where | whose | what)
    await db.run(
        """DELETE FROM links WHERE rowid IN (SELECT rowid FROM links WHERE user = ? AND server = ?
        ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
        *(user, place.server, most),
    )


async def find(db: Reading, secret: str, now: float) -> Link | None:
    """The link with this secret, unless it has expired or been ended."""
    row = await db.one("SELECT * FROM links WHERE digest = ? AND expires > ?", _digest(secret), now)
    if row is None:
        return None
    place = Place(row["server"], row["channel"], row["parent"])
    person = Person(row["user"], row["name"])
    return Link(person, place, row["first_table"], bool(row["watches"]), row["expires"])


async def has_any(db: Reading, server: int, user: int, now: float) -> bool:
    """Whether a user has a link in a server that still works."""
    sql = "SELECT 1 FROM links WHERE user = ? AND server = ? AND expires > ?"
    return bool(await db.one(sql, user, server, now))


async def users_at(db: Reading, table: int) -> list[int]:
    """Those at a table who have a link."""
    sql = "SELECT DISTINCT user FROM seats CROSS JOIN links USING (user) WHERE table_id = ?"
    return [row[0] for row in await db.all(sql, table)]


async def end(db: Writing, user: int, server: int | None = None) -> None:
    """Delete a user's links in a server, or with None in every one."""
    sql = "DELETE FROM links WHERE user = ?1 AND server = coalesce(?2, server)"
    await db.run(sql, user, server)


async def forget_expired(db: Writing, now: float) -> None:
    """Delete the links that have expired by a time."""
    await db.run("DELETE FROM links WHERE expires <= ?", now)


async def first_expiry(db: Reading) -> float | None:
    """When the oldest link expires; None if there is none."""
    expires: float | None = await db.value("SELECT min(expires) FROM links")
    return expires


def _digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()
