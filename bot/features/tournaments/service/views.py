"""All that a message, an export or the command line shows of tournaments."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.features.tournaments.model import Entrant, Fixture, Tournament
from bot.features.tournaments.service import finding, log
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host.host import Host
from bot.model.caller import Caller
from bot.model.paging import Paging
from bot.model.people import Place
from bot.model.table import Stage
from bot.store import tables
from bot.store.sql import Reading
from engine.tournament import Event, Standing, decode, replay, standings

PAGE = 10
MOST_FIXTURES = 500


@dataclass(frozen=True, slots=True)
class View:
    """A tournament as it stands."""

    tournament: Tournament
    event: Event
    people: dict[int, Entrant]
    standings: list[Standing]
    fixtures: list[Fixture]
    due: float | None = None
    """In a `current` view, the first deadline of any open fixture."""


async def current(host: Host, number: int) -> View:
    """A tournament with its oldest open fixtures, as many as a message may list."""
    tournament, event, _ = await log.read(host, number)
    async with host.store.reading() as db:
        people, due = await entrants.of(db, number), await fixtures.first_deadline(db, number)
        playing = await fixtures.open_of(db, number, MOST_FIXTURES)
    return View(tournament, event, people, await asyncio.to_thread(standings, event), playing, due)


async def meant(host: Host, caller: Caller, number: int | None) -> View:
    """As `current`, for the tournament that a command is about. Raises Refusal."""
    async with host.store.reading() as db:
        tournament = await finding.meant(db, caller, number)
    return await current(host, tournament.id)


async def whole(db: Reading, number: int) -> View:
    """A tournament from its stored log, with every fixture.

    Raises LookupError if there is none, and ValueError or KeyError if its log is damaged.
    """
    tournament = await events.get(db, number)
    event = replay(tournament.plan.rules, map(decode, await events.log_after(db, number)))
    people = await entrants.of(db, number)
    return View(tournament, event, people, standings(event), await fixtures.of(db, number))


async def listed(
    host: Host, server: int, page: int, is_public: Callable[[Place], Awaitable[bool]]
) -> tuple[list[tuple[Tournament, list[Entrant]]], bool]:
    """A page of the tournaments that its readers can see, with winners; and if there is another."""
    paging = Paging(page, PAGE)
    async with host.store.reading() as db:
        places = await events.places_in(db, server)
    visible = {place for place in set(places.values()) if await is_public(place)}
    found = paging.page([n for n, place in places.items() if place in visible][paging.offset :])
    async with host.store.reading() as db:
        return [
            (
                await events.get(db, n),
                [one for one in (await entrants.of(db, n)).values() if one.has_title],
            )
            for n in found.rows
        ], found.has_next


async def unplayed_by(
    host: Host, server: int, user: int
) -> list[tuple[Tournament, Fixture, Entrant]]:
    """A player's open fixtures in a server, each with its opponent and its nearest deadline."""
    unplayed = []
    async with host.store.reading() as db:
        for number, own in await entrants.unended(db, user):
            tournament = await events.get(db, number)
            for fixture in await fixtures.open_for(db, number, own):
                if tournament.place.server == server:
                    other = await entrants.get(db, number, sum(fixture.players) - own)
                    due = None if tournament.paused_at else await _due(db, fixture)
                    unplayed.append((tournament, replace(fixture, deadline=due), other))
    return unplayed


async def _due(db: Reading, fixture: Fixture) -> float | None:
    """By when a match must be started, or once it has been, finished."""
    table = await tables.get(db, fixture.game or 0)
    return table.clock.deadline if table and table.stage is Stage.CHALLENGE else fixture.deadline
