"""Fees into a tournament's pool, and prizes and refunds out of it. No balance goes below 0."""

from collections.abc import Mapping

from bot.features.tournaments.model import Entrant, Phase, Tournament
from bot.features.tournaments.service import log
from bot.features.tournaments.store import entrants, events
from bot.host import debts, lifecycle
from bot.host.host import Host
from bot.model.caller import Refusal
from bot.store import players
from bot.store.players import Entry, Player
from bot.store.sql import Writing
from engine.tournament import Event, prizes


async def take_fee(
    host: Host, db: Writing, tournament: Tournament, number: int, player: Player
) -> None:
    """Charge an entrant. Raises Refusal if they have too few chips."""
    if player.chips < (fee := tournament.plan.fee):
        raise Refusal("tournament-fee", fee=fee, chips=player.chips)
    await _move(host, db, tournament, number, player, Entry.FEE, -fee)


async def refund(host: Host, db: Writing, tournament: Tournament, number: int) -> None:
    """Give back the fee of one who leaves before the draw."""
    if fee := tournament.plan.fee:
        player = await _payer(db, tournament, number)
        await _move(host, db, tournament, number, player, Entry.FEE, fee)


async def refund_all(host: Host, db: Writing, tournament: Tournament) -> None:
    """Empty the pool of a cancelled tournament back to those who paid."""
    await pay(host, db, tournament, {})
    fees = await entrants.received(db, tournament.id, Entry.FEE)
    kept = await entrants.received(db, tournament.id, Entry.PRIZE)
    left = -sum(fees.values()) - sum(kept.values())
    # Whoever could not return a prize is the last to be refunded.
    for number in sorted(fees, key=lambda each: kept.get(each, 0)):
        chips, player = min(-fees[number], left), await _payer(db, tournament, number)
        await _move(host, db, tournament, number, player, Entry.FEE, chips)
        left -= chips


def earned(tournament: Tournament, event: Event, people: Mapping[int, Entrant]) -> dict[int, int]:
    """Each prize by entrant, best first, as the standings now are."""
    erased = {number for number in event.entrants if people[number].passed_over}
    without = erased if len(erased) < len(event.entrants) else ()
    return prizes(event, tournament.plan.fee * len(event.entrants), without=without)


async def pay(
    host: Host, db: Writing, tournament: Tournament, due: Mapping[int, int]
) -> dict[int, int]:
    """Bring the prizes paid to those `due`, and return what each entrant now has.

    What was overpaid is taken back from free chips. If that falls short, the last prizes do too,
    until `collect` finds the chips that were in holds or fees.
    """
    paid = await entrants.received(db, tournament.id, Entry.PRIZE)
    left = -sum((await entrants.received(db, tournament.id, Entry.FEE)).values())
    left -= sum(paid.values())
    owed = {number: due.get(number, 0) - paid.get(number, 0) for number in (*due, *paid)}
    for number in sorted(owed, key=lambda each: owed[each] > 0):
        player = await _payer(db, tournament, number)
        chips = max(min(owed[number], left), -player.chips)
        await _move(host, db, tournament, number, player, Entry.PRIZE, chips)
        left -= chips
    paid = await entrants.received(db, tournament.id, Entry.PRIZE)
    overpaid = [await _payer(db, tournament, n) for n in paid if paid[n] > due.get(n, 0)]
    collecting = any(player.set_aside for player in overpaid)
    await events.change(db, tournament.id, short=paid != due, collecting=collecting)
    return paid


async def collect(host: Host, db: Writing, server: int) -> None:
    """Take what corrections wait for, in the transaction that frees chips from a hold or a fee."""
    await debts.collect(db, server, host.now())
    for tournament in await events.collecting_in(db, server):
        if tournament.phase is Phase.CANCELLED:
            await refund_all(host, db, tournament)
        elif tournament.phase is Phase.FINISHED:
            event, people = (
                await log.event_of(host, db, tournament),
                await entrants.of(db, tournament.id),
            )
            await pay(host, db, tournament, earned(tournament, event, people))
        else:
            await pay(host, db, tournament, {})


async def _payer(db: Writing, tournament: Tournament, number: int) -> Player:
    user = await entrants.payer(db, tournament.id, number)
    if (player := await players.get(db, tournament.place.server, user)) is None:
        raise LookupError(f"tournament {tournament.id} has an entrant who is no player")
    return player


async def _move(
    host: Host,
    db: Writing,
    tournament: Tournament,
    number: int,
    player: Player,
    kind: Entry,
    chips: int,
) -> None:
    if chips:
        entry = await players.add_ledger_entry(db, player, kind, chips, host.now())
        await entrants.link_entry(db, tournament.id, number, entry)
        await entrants.recount_fees(db, tournament.id, number)
        await lifecycle.note_eligibility_changed(host, db, player.server)
