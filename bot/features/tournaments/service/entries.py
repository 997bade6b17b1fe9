"""Entering, checking in, withdrawing, and being erased."""

from collections.abc import Collection

from bot.features.tournaments.model import Entrant, News, Phase, Tournament
from bot.features.tournaments.service import finding, log, pool
from bot.features.tournaments.store import announcements, entrants, events, fixtures
from bot.host import chips, lifecycle
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.people import Person
from bot.model.table import Stage
from bot.store import tables
from bot.store.sql import Writing
from engine.actions import Act, Action
from engine.rules import Side
from engine.tournament import Entered, Withdrew


async def join(host: Host, caller: Caller, number: int | None) -> tuple[Tournament, bool]:
    """Enter the caller, or check them in. Also says whether they were entered already."""
    person = caller.person
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number, prefer=Phase.SIGN_UP)
        await lifecycle.require_may_play(host, db, tournament.place, [person], tournament.origin)
        own = await entrants.number_even_if_erased(db, tournament, person.id)
        event = await log.event_of(host, db, tournament)
        for ruling in await announcements.rulings(db, tournament.id):
            if ruling.kind is News.REMOVED and ruling.facts["player"] == own:
                raise Refusal("tournament-removed")
        if own in event.entrants and not await entrants.number_of(db, tournament.id, person.id):
            raise Refusal("tournament-erased")
        if tournament.checking_in and own in event.entrants:
            await entrants.sign_up(db, tournament, person)
            await host.outbox.mark_dirty(db, tournament.post())
            return tournament, True
        await enter(host, db, tournament, person)
        return tournament, False


async def enter(host: Host, db: Writing, tournament: Tournament, person: Person) -> None:
    """Log an entry and take its fee. One who rejoins after the draw has paid. Raises Refusal."""
    player = await chips.enrol(db, tournament.place.server, person, host.now())
    number = await entrants.sign_up(db, tournament, person)
    has_paid = number in (await log.event_of(host, db, tournament)).entrants
    await log.change(host, db, tournament, Entered(number, player.rating))
    if not has_paid:
        await pool.take_fee(host, db, tournament, number, player)


async def leave(host: Host, caller: Caller, number: int | None) -> Tournament:
    """Withdraw the caller. A match that they are playing is resigned, and so is rated."""
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number)
        own = await entrants.number_of(db, tournament.id, caller.person.id)
        if own is None or own not in (await log.event_of(host, db, tournament)).active:
            raise Refusal("tournament-not-in")
        for fixture in await fixtures.open_for(db, tournament.id, own):
            table = await tables.get(db, fixture.game or 0)
            if table and table.stage is Stage.PLAYING and not table.damaged:
                forfeit = Action(Act.FORFEIT, Side(fixture.players.index(own)))
                await lifecycle.record(host, db, table, forfeit, None)
        if tournament.phase is Phase.RUNNING:
            await log.announce(host, db, tournament, News.LEFT, player=own)
        await withdraw(host, db, tournament, own)
        return tournament


async def withdraw(host: Host, db: Writing, tournament: Tournament, number: int) -> None:
    """Log a withdrawal. Before the draw, the fee goes back."""
    if not (await log.change(host, db, tournament, Withdrew(number))).drawn:
        await pool.refund(host, db, tournament, number)
        await pool.collect(host, db, tournament.place.server)


async def transfer(
    host: Host, db: Writing, entrant: Entrant, old: Tournament, new: Tournament
) -> None:
    """Move an entrant and their fee to another division, before the draw."""
    await log.change(host, db, old, Withdrew(entrant.number))
    await pool.refund(host, db, old, entrant.number)
    await enter(host, db, new, entrant.person)


async def erase(host: Host, db: Writing, user: int, dms: Collection[int]) -> None:
    """Withdraw a user from every event, and leave their entries and rulings nameless."""
    for number, own in await entrants.unended(db, user):
        tournament = await events.get(db, number)
        if own in (await log.event_of(host, db, tournament)).active:
            await withdraw(host, db, tournament, own)
    await announcements.erase(db, user)  # while their entries can still be found
    await entrants.erase(db, user)
