"""One ruling on a decided match, which changes the event and the match's own game together."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from bot.features.moderation.service import corrections, games, ratings, unfinished
from bot.features.moderation.service import log as rulings_log
from bot.features.tournaments.model import Entrant, News, Phase, Tournament
from bot.features.tournaments.service import directing, finding, log, pool
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.people import Person
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.players import Entry
from bot.store.rulings import Ruled
from bot.store.sql import Reading, Writing
from engine.rules import Side
from engine.tournament import (
    Corrected,
    Event,
    Match,
    Record,
    Reinstated,
    Voided,
    accept,
    due,
    is_over,
    winners,
)
from engine.tournament.knockout import is_final


class Correction(NamedTuple):
    """A match of an event, and the entrant who should have won it. None has it played again."""

    event: int
    key: str
    winner: int | None


class Effects(NamedTuple):
    """What a correction would change. People are entrants' numbers."""

    tournament: Tournament
    people: dict[int, Entrant]
    match: Match
    is_final: bool
    game: int | None
    """The number of the match's table, if that changes too."""
    ratings: dict[int, tuple[float, float]]
    """Each player's, now and afterwards."""
    voided: list[Match]
    """The later matches that have started."""
    is_reinstated: bool
    champions: list[int] | None
    """Afterwards; None if there would be matches left to play."""
    prizes: dict[int, int]
    """The chips that each would gain, or below 0 give back."""


class _Case(NamedTuple):
    tournament: Tournament
    event: Event
    match: Match
    records: list[Record]
    voided: list[Match]
    table: Table | None
    """Its game, if that has a result other than the ruling's."""
    side: Side | None


async def of_loss(
    host: Host, caller: Caller, number: int | None, winner: Person, round_: int | None
) -> Correction:
    """That of a match that a player lost: this thread's, or else their latest in that round."""
    await host.settings.require_director(caller)
    async with host.store.reading() as db:
        live = await finding.meant(db, caller, number, user=winner.id)
        prefer = Phase.FINISHED if live.phase is Phase.SIGN_UP else None
        tournament = await finding.meant(db, caller, number, prefer=prefer, user=winner.id)
        player = await directing.number_of(db, tournament, winner)
        lost = [
            match
            for match in (await log.event_of(host, db, tournament)).matches.values()
            if match.result and player in match.players and match.winner != player
            if round_ in (None, match.pairing.round)
        ]
        if not (lost := await directing.of_this_thread(db, caller, lost)):
            raise Refusal("tournament-no-lost-match", player=winner)
    return Correction(tournament.id, lost[-1].key, player)


async def of_game(host: Host, table: Table, winner: Person | None) -> Correction | None:
    """What awarding or annulling a finished game means for its event; None if nothing."""
    side = table.side_of(winner.id) if winner else None
    async with host.store.reading() as db:
        fixture = await fixtures.at_table(db, table.id)
        holder = await corrections.winner_of(db, table)
        if fixture is None or (side is None and (winner or holder is None)):
            return None
        tournament = await events.get(db, fixture.tournament)
        match = (await log.event_of(host, db, tournament)).matches.get(fixture.key)
    player = None if side is None else fixture.players[side]
    if tournament.phase is Phase.CANCELLED or match is None or (player and match.winner == player):
        return None
    return Correction(tournament.id, fixture.key, player)


async def foresee(host: Host, caller: Caller, correction: Correction) -> Effects:
    """What `apply` would do as things stand. Raises the same refusals."""
    await host.settings.require_director(caller)
    async with host.store.reading() as db:
        case = await _case(host, db, caller, correction)
        tournament, table = case.tournament, case.table
        people = await entrants.of(db, tournament.id)
        paid = await entrants.received(db, tournament.id, Entry.PRIZE)
        rated = await ratings.foresee(db, table, case.side) if table and table.rated else []
    after = await asyncio.to_thread(_run_on, case.event.after(case.records))
    earned = pool.earned(tournament, after, people) if is_over(after) else {}
    gained = {n: earned.get(n, 0) - paid.get(n, 0) for n in (*earned, *paid)}
    return Effects(
        tournament,
        people,
        case.match,
        is_final(case.event, case.match.key),
        table.id if table else None,
        dict(zip(case.match.players, rated, strict=False)),
        [match for match in case.voided if match.started],
        any(isinstance(record, Reinstated) for record in case.records),
        list(winners(after)) if is_over(after) else None,
        {number: chips for number, chips in gained.items() if chips},
    )


async def apply(
    host: Host, caller: Caller, correction: Correction, reason: str, most_voided: int | None
) -> bool:
    """Make the ruling, and return True once the ratings have followed.

    Nothing is done if it would void more than `most_voided` started matches. A winner who had
    been withdrawn is put back, and a finished tournament ends again, with new prizes.
    """
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        case = await _case(host, db, caller, correction)
        if most_voided is not None and sum(each.started for each in case.voided) > most_voided:
            return False
        await _rule(host, db, caller, case, correction.winner, reason)
        tournament = case.tournament
        if tournament.phase is Phase.FINISHED:
            await events.change(db, tournament.id, phase=Phase.RUNNING, ended_at=None)
        event = await log.append(host, db, tournament, case.event, case.records)
        if tournament.phase is Phase.FINISHED:
            await entrants.give_titles(db, tournament.id, ())
            await entrants.recount_fees(db, tournament.id)
            if not is_over(event):
                await pool.pay(host, db, tournament, {})
    await unfinished.rate_again(host, caller.place.server)
    return True


async def annul_game_only(host: Host, caller: Caller, game: int, reason: str) -> None:
    """Annul a game, while its result in the event stands."""
    await games.annul(host, caller, game, reason)


async def _case(host: Host, db: Reading, caller: Caller, correction: Correction) -> _Case:
    tournament, winner = await finding.meant(db, caller, correction.event), correction.winner
    if tournament.phase is Phase.CANCELLED:
        raise Refusal("event-over")
    event = await log.event_of(host, db, tournament)
    match = event.matches.get(correction.key)
    if match is None or match.result is None or winner not in (None, *match.players):
        raise Refusal("correction-outdated")
    if winner is None:
        records = accept(event, Voided(match.key), confirmed=True)
    elif winner == match.winner:
        raise Refusal("correction-outdated")
    else:
        old = match.result
        records = (
            accept(event, Reinstated(winner), confirmed=True) if winner in event.withdrawn else []
        )
        new = replace(Corrected.of(old), winner=winner, score=(old.score[1], old.score[0]))
        records += accept(event.after(records), new, confirmed=True)
    keys = {record.key for record in records if isinstance(record, Voided)} - {match.key}
    voided = [each for each in event.matches.values() if each.key in keys]
    await directing.refuse_own(db, caller, tournament, [match, *voided])
    side = None if winner is None else Side(match.players.index(winner))
    fixture = await fixtures.by_key(db, tournament.id, match.key)
    table = await tables.get(db, fixture.game or 0) if fixture else None
    is_readable = table and table.stage is Stage.FINISHED and not table.damaged
    if not (table and is_readable) or await corrections.winner_of(db, table) is side:
        table = None
    return _Case(tournament, event, match, records, voided, table, side)


async def _rule(
    host: Host, db: Writing, caller: Caller, case: _Case, winner: int | None, reason: str
) -> None:
    """Announce the ruling and log it, with the change to its game if it has one."""
    tournament, (first, second) = case.tournament, case.match.players
    facts = {"player": winner} if winner else {"player": first, "other": second}
    news = News.CORRECTED if winner else News.REPLAYED
    await directing.announce(
        host, db, caller, tournament, news, reason, key=case.match.key, **facts
    )
    if case.table:
        kind = Ruled.OVERTURN if winner else Ruled.ANNUL
        ruling = rulings_log.draft(host, caller, kind, reason, case.table.id)
        ruling = replace(ruling, event=tournament.id)
        await rulings_log.copy(
            host, db, await corrections.correct(host, db, case.table, case.side, ruling)
        )
    elif winner:
        await directing.log_ruling(host, db, caller, tournament, Ruled.EVENT_AWARD, reason, winner)
    else:
        raise Refusal("admin-already-annulled")


def _run_on(event: Event) -> Event:
    """The event once all has happened that needs no play."""
    while records := due(event):
        event = event.after(records)
    return event
