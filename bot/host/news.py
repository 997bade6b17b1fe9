"""What there is to tell about a table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.host.host import Host
from bot.store import outbox, results, seeds, tables
from bot.store.errors import Damaged
from bot.store.outbox import Notice, Owed, Subject
from bot.store.results import Result
from bot.store.session import Reading
from bot.store.table import Stage, Table
from engine.actions import Act, Action
from engine.dice import seed_hash
from engine.rules import Side

_LOOK_BACK = 80
ONLY_REDRAWN = frozenset({Act.HOLD, Act.AUTOPLAY})
"""These are no news: they change the live board, and owe no post."""


@dataclass(frozen=True, slots=True)
class News:
    """A table as it stands, and the actions that led there."""

    table: Table
    actions: Sequence[Action] = ()
    owed: int = 0
    """The last row of the outbox that posting this pays off; 0 if no post is owed."""
    notice: Notice = Notice.NEWS
    results: Sequence[Result] = ()
    next_hash: str = ""
    """After a game against the computer, the hash of the next one's seed."""


async def with_results(db: Reading, news: News) -> News:
    """The news, with what the last message of a game adds."""
    table = news.table
    if table.stage is Stage.FINISHED:
        news = replace(news, results=await results.of_match(db, table.id))
    if table.level and table.ended_at and (seed := await seeds.waiting(db, table.white.id)):
        news = replace(news, next_hash=seed_hash(seed))
    return news


async def owed_now(host: Host, number: int) -> News | None:
    """All that is owed about a table, as one post."""
    async with host.store.reading() as db:
        rows = await outbox.owed(db, Subject(match=number))
        table = await tables.get(db, number) if rows else None
        if table is None:
            return None
        actions = await untold(db, table, rows)
        if actions is None:
            return News(table, owed=rows[-1].id, notice=rows[-1].notice)
        return await with_results(db, News(table, actions, rows[-1].id))


async def untold(db: Reading, table: Table, rows: Sequence[Owed]) -> list[Action] | None:
    """The actions since the oldest news among these rows; None if they are only notices."""
    since = min((row.since for row in rows if row.notice is Notice.NEWS), default=None)
    return None if since is None else await _readable_actions(db, table, since)


async def on_show(host: Host, number: int) -> News | None:
    """A running game's latest news, unless a new post of it is on its way."""
    async with host.store.reading() as db:
        table = await tables.get(db, number)
        if table and table.stage is Stage.PLAYING and not await outbox.owed(db, Subject(number)):
            return await latest(db, table)
    return None


async def latest(db: Reading, table: Table) -> News:
    """The table, with all that has happened since a person last decided something."""
    actions = await _readable_actions(db, table, max(0, table.logged - _LOOK_BACK))
    decided = [
        index
        for index, action in enumerate(actions)
        if not (action.automatic or action.act in ONLY_REDRAWN)
        and not (table.level and action.side is Side.BLACK)
    ]
    return await with_results(db, News(table, actions[max(decided, default=0) :]))


async def _readable_actions(db: Reading, table: Table, since: int) -> list[Action]:
    with suppress(Damaged):
        return await tables.actions_of(db, table.id, since)
    return []
