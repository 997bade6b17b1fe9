"""Changing a finished game's result: the ruling, the compensating entries, and the standings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.moderation.store import ratings
from bot.features.study.service import progress
from bot.host import chips, debts, lifecycle
from bot.host.host import Host
from bot.model.table import Table
from bot.store import debts as stored_debts
from bot.store import results, rulings
from bot.store.results import Result
from bot.store.rulings import Ruling
from bot.store.sql import Reading, Writing
from engine.rules import Side


class Transfer(NamedTuple):
    """Chips that are due from one seat to another."""

    payer: int
    payee: int
    chips: int


async def winner_of(db: Reading, table: Table) -> Side | None:
    """Who holds the win of a finished game between people; None if it is annulled."""
    found = await results.of_table(db, table.id)
    if not table.is_for_two:
        return table.match.winner if found else None
    return next((Side(r.side) for r in found if r.won), None)


async def correct(
    host: Host, db: Writing, table: Table, winner: Side | None, ruling: Ruling
) -> Ruling:
    """Give a finished game a winner, or none, and store the ruling with the chips that it moved.

    The ratings that follow from it are left stale, for `service.ratings` to compute.
    """
    server = table.place.server
    old, earlier = await results.of_table(db, table.id), await rulings.correction(db, table.id)
    serial = earlier.serial if earlier else old[0].serial
    if not table.is_for_two:  # which can only be annulled
        transfers, sign = refunds(old), 1
    else:
        white_has = (old[0].chips if old else 0) - (earlier.shortfall if earlier else 0)
        due = chips.won_by(table, Side.WHITE, winner) - white_has
        transfers, sign = [_to_white(Side.BLACK, due)], 1 if due > 0 else -1
    moved, unpaid = 0, []
    for transfer in transfers:
        seated = await chips.seated_players(db, table)
        payer, payee = seated[transfer.payer], seated[transfer.payee]
        paid = await debts.move(db, table.id, payer, payee, transfer.chips, ruling.at)
        moved += paid
        unpaid.append(transfer._replace(chips=transfer.chips - paid))
    if moved:
        await lifecycle.note_eligibility_changed(host, db, server)
    for result in old:
        await ratings.uncount(db, result)
    if winner is not None:
        await chips.count(db, table, winner, serial)
        await (ratings.keep_errors(db, old) if old else progress.restore(db, table))
    if table.rated:
        await ratings.refresh_players(db, server, [person.id for person in table.people])
        await ratings.mark_stale(db, server, serial)
    if earlier:
        await stored_debts.forget(db, earlier.id)
    short = sign * sum(each.chips for each in unpaid)
    ruling = await rulings.add(
        db, replace(ruling, winner=winner, chips=sign * moved, shortfall=short, serial=serial)
    )
    seated = await chips.seated_players(db, table)
    for each in unpaid:
        if owed := min(each.chips, await debts.not_yet_owed(db, seated[each.payer])):
            await stored_debts.add(db, server, ruling.id, each.payer, each.payee, owed)
    return ruling


def refunds(of_game: Sequence[Result]) -> list[Transfer]:
    """What undoes a game's payments. White is paid first, so that a box has chips to give back."""
    others = sorted(of_game[1:], key=lambda result: -result.chips)
    return [_to_white(each.side, each.chips) for each in others]


def _to_white(seat: int, due: int) -> Transfer:
    """From a seat to White, or below 0 the other way."""
    return Transfer(seat, Side.WHITE, due) if due > 0 else Transfer(Side.WHITE, seat, -due)
