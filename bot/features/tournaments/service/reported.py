"""Settling a fixture with a match that was played elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.tournaments.model import Fixture, Tournament
from bot.features.tournaments.service import finding, log, matches
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host import lifecycle, reported
from bot.host.host import Host
from bot.model.caller import Caller
from bot.model.origin import Origin
from bot.model.people import Person, Place
from bot.model.table import Closed, Stage, Table
from bot.store import tables
from bot.store.sql import Reading, Writing
from engine.rules import Side

__all__ = ["DueMatch", "Tournament", "at_boards", "between", "by_id", "event_of", "settle"]


class DueMatch(NamedTuple):
    """An open fixture whose players are not playing it here. `people` are in its order."""

    tournament: Tournament
    fixture: Fixture
    people: tuple[Person, Person]
    length: int

    @property
    def users(self) -> list[int]:
        """Its players' ids."""
        return [person.id for person in self.people]

    @property
    def origin(self) -> Origin:
        """That of the table which settles it."""
        return self.tournament.origin


async def between(
    host: Host, db: Reading, place: Place, one: Person, other: Person
) -> list[DueMatch]:
    """Two people's unplayed matches in a server: this channel's first, and then the oldest."""
    found = []
    for number, own in await entrants.unended(db, one.id):
        pair = {own, await entrants.number_of(db, number, other.id)}
        for fixture in await fixtures.open_for(db, number, own):
            due = await _due_match(host, db, fixture) if {*fixture.players} == pair else None
            if due and due.tournament.place.server == place.server:
                found.append(due)
    here = place.parent or place.channel
    return sorted(found, key=lambda due: (due.tournament.home.channel != here, due.fixture.id))


async def at_boards(host: Host, db: Reading, caller: Caller, event: int) -> list[DueMatch]:
    """The matches being played at an event over the board, by table. Raises Refusal."""
    playing = await fixtures.open_of(db, (await finding.meant(db, caller, event)).id)
    seated = sorted((each for each in playing if each.board), key=lambda each: each.board or 0)
    return [due for each in seated if (due := await _due_match(host, db, each))]


async def by_id(host: Host, db: Reading, fixture: int) -> DueMatch | None:
    """A fixture, if a report could settle it now."""
    return await _due_match(host, db, await fixtures.get(db, fixture))


async def event_of(db: Reading, fixture: int) -> Tournament:
    """The event of a fixture, open or not."""
    return await events.get(db, (await fixtures.get(db, fixture)).tournament)


async def settle(host: Host, db: Writing, due: DueMatch, score: Sequence[int]) -> Table:
    """Record a fixture's result, in place of any table that waits for it. Raises Refusal."""
    tournament, fixture = due.tournament, due.fixture
    place = tournament.thread(fixture.channel) if fixture.channel else tournament.home
    table = await reported.record(host, db, due.people, score, due.origin, place)
    await fixtures.change(db, fixture.id, game=table.id)
    if (waiting := await tables.get(db, fixture.game or 0)) and waiting.ended_at is None:
        await lifecycle.close(host, db, waiting, Closed.CANCELLED, None)
    await matches.log_win(host, db, tournament, fixture, table, max(Side, key=score.__getitem__))
    return table


async def _due_match(host: Host, db: Reading, fixture: Fixture) -> DueMatch | None:
    table = await tables.get(db, fixture.game or 0)
    if not fixture.is_open or (table and table.stage is Stage.PLAYING):
        return None
    tournament = await events.get(db, fixture.tournament)
    first, second = [(await entrants.get(db, tournament.id, n)).person for n in fixture.players]
    pairing = (await log.event_of(host, db, tournament)).matches[fixture.key].pairing
    return DueMatch(tournament, fixture, (first, second), pairing.length)
