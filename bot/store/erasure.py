"""Erasing a user while their opponents' records and the ledger stay whole."""

import hmac
import secrets

from bot.store import meta
from bot.store.session import Reading, Writing

_KEY = "erasure-key"


async def erase(db: Writing, user: int, dm: int | None) -> None:
    """Delete what is theirs alone, and hand the rest to an alias that leads nowhere.

    `dm` is the scope of their DM with the bot, if it is known.
    """
    sql = "SELECT server FROM players WHERE user = ?1 AND server < 0"
    sql += " UNION SELECT server FROM reviews WHERE user = ?1 AND server < 0"
    for scope in {dm, *(row[0] for row in await db.all(sql, user))} - {None}:
        await db.run("DELETE FROM servers WHERE id = ?", scope)
        for table in ("puzzles", "players", "ledger"):
            await db.run(f"DELETE FROM {table} WHERE server = ?", scope)
    await db.run("DELETE FROM users WHERE id = ?", user)
    await db.run("DELETE FROM reviews WHERE user = ? AND match IS NULL", user)
    await db.run(
        """DELETE FROM matches WHERE ?1 IN (white, black)
        AND (level IS NOT NULL OR stage IN ('challenge', 'unplayed'))""",
        user,
    )
    await db.run(
        """UPDATE actions SET event = NULL
        WHERE match IN (SELECT id FROM matches WHERE white = ?1 OR black = ?1)""",
        user,
    )
    await db.run("UPDATE reviews SET user = 0 WHERE user = ?", user)
    if await meta.get(db, _KEY) is None:
        await meta.put(db, _KEY, secrets.token_bytes(32))
    for [server] in await db.all("SELECT server FROM players WHERE user = ?", user):
        await db.run("INSERT OR IGNORE INTO erased VALUES (?)", await _mark(db, server, user))
        await _hand_to_alias(db, server, user)


async def was_erased(db: Reading, server: int, user: int) -> bool:
    """Whether this user has had their first chips here before."""
    return bool(await db.one("SELECT 1 FROM erased WHERE mark = ?", await _mark(db, server, user)))


async def _mark(db: Reading, server: int, user: int) -> bytes | None:
    key = await meta.get(db, _KEY)
    return hmac.digest(key, f"{server}:{user}".encode(), "sha256") if key else None


async def _hand_to_alias(db: Writing, server: int, user: int) -> None:
    alias = -1 - secrets.randbits(62)
    for table, column, also in (
        ("players", "user", ", name = ''"),
        ("ledger", "user", ""),
        ("results", "user", ""),
        ("results", "opponent", ""),
        ("matches", "white", ", white_name = ''"),
        ("matches", "black", ", black_name = ''"),
    ):
        sql = f"UPDATE {table} SET {column} = ?{also} WHERE {column} = ? AND server = ?"
        await db.run(sql, alias, user, server)
