"""Replaying every game and summing the ledger."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.host.archive import check_dice
from bot.store import books, results, tables
from bot.store.errors import Damaged
from bot.store.session import Reading
from bot.store.table import Closed, Stage, Table
from engine.referee import replay
from engine.rules import Side


@dataclass(frozen=True, slots=True)
class Audit:
    """All is well if there are no faults."""

    games: int
    chips: int
    faults: list[str]


async def audit(db: Reading) -> Audit:
    """Check a whole database, which is not changed."""
    games, faults = 0, []
    async for table in tables.every(db):
        games += bool(table.logged)
        # One that was voided for its damage has no result left to check.
        if table.why_closed is not Closed.DAMAGED:
            faults += [f"game {table.id}: {fault}" async for fault in _faults(db, table)]
    return Audit(games, await books.chips_in_play(db), faults + await books.disagreements(db))


async def _faults(db: Reading, table: Table) -> AsyncIterator[str]:
    try:
        log = await tables.actions_of(db, table.id)
        match = replay(table.rules, log)
    except (Damaged, ValueError) as error:
        yield f"its log cannot be replayed ({error})"
        return
    if table.damaged or match != table.match or len(log) != table.logged:
        yield "its stored state differs from its log"
    if wrong := check_dice(table, log).wrong:
        yield f"roll {wrong[0]} is not the one that its seed gives"
    if table.hold != (table.stake * table.rules.worst_case if log else 0):
        yield "its hold is not the worst case of its stake"
    if match.is_over != (table.stage in (Stage.FINISHED, Stage.VOID)):
        yield f"it is stored as {table.stage}, but its log says otherwise"
    payment = table.stake * match.stakes_won
    due = [
        (side == match.winner, payment if side == match.winner else -payment)
        for side in Side
        if match.winner is not None and not table.player(side).is_bot
    ]
    if [(result.won, result.chips) for result in await results.of_match(db, table.id)] != due:
        yield "its stored result differs from its log"
