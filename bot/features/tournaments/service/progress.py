"""A tournament's life: opening its sign-up, the draw, pairing, its end, and what follows it."""

import asyncio
from dataclasses import replace
from itertools import takewhile

from bot.features.tournaments.model import CHECK_IN, LISTING, News, Phase, Tournament
from bot.features.tournaments.service import endings, entries, log, members, pool, timetable
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host.host import Host
from bot.model import calendar
from bot.model.durations import HOUR
from bot.store import settings
from bot.store.sql import Writing
from engine.tournament import (
    MIN_PLAYERS,
    Drawn,
    Event,
    Format,
    Result,
    divisions,
    due,
    is_over,
    movers,
    next_season,
    standings,
    winners,
)

DAYS_BETWEEN_SEASONS = 7
MOST_AT_ONCE = 250
"""Records for one transaction, which every game waits for. A round robin can have 32,640."""
_LONGEST_CHECK_IN = HOUR
_MOST_MISSES = 4


async def open_sign_up(host: Host, db: Writing, tournament: Tournament) -> Tournament:
    """Store a new tournament; the caller posts its card. If it is soon, joining is checking in."""
    when = tournament.starts_at
    is_soon = when is not None and when - host.now() <= CHECK_IN
    tournament = await events.add(db, replace(tournament, checking_in=is_soon))
    return await set_start(host, db, tournament, when)


async def set_start(
    host: Host, db: Writing, tournament: Tournament, when: float | None
) -> Tournament:
    """Set or move the start. An open check-in goes on, unless the start is now far off."""
    is_near = when is not None and when - host.now() <= _LONGEST_CHECK_IN
    checking_in = tournament.checking_in and is_near and not tournament.plan.is_slow
    if when or tournament.listing:
        await host.outbox.add_task(db, tournament.post(LISTING))
    return await events.change(db, tournament.id, starts_at=when, checking_in=checking_in)


async def reseed_draws(host: Host, db: Writing) -> None:
    """Give each draw that is yet to be made a new seed, whose hash its card will show."""
    for tournament in await events.signing_up(db):
        await events.change(db, tournament.id, seed=host.new_seed())
        await host.outbox.mark_dirty(db, tournament.post())


async def start(host: Host, db: Writing, tournament: Tournament, nonce: str) -> None:
    """Make the draw, in each division if it is a league. Raises Refusal for too few players."""
    event = await log.event_of(host, db, tournament)
    is_league = tournament.plan.rules.league and len(event.entrants) >= MIN_PLAYERS
    for each in await _divide(host, db, tournament, event) if is_league else [tournament]:
        drawn = await log.change(host, db, each, Drawn(each.seed, nonce))
        await events.change(db, each.id, phase=Phase.RUNNING, checking_in=False)
        await log.announce(host, db, each, News.STARTED, players=drawn.size)
    if tournament.starts_at and host.now() < tournament.starts_at:
        await host.outbox.add_task(db, tournament.post(LISTING))


async def advance(host: Host, number: int) -> None:
    """Log whatever is due, or end the tournament if nothing is left to play.

    Logging anything queues this work again, so a large draw is stored in parts.
    """
    tournament, event, logged = await log.read(host, number)
    if tournament.phase is not Phase.RUNNING:
        return
    at_once = timetable.in_any_order(tournament, event)
    records = await asyncio.to_thread(
        due, event, overdue=tournament.overdue, at_once=at_once, most=MOST_AT_ONCE
    )
    if not (records or is_over(event)):
        return
    async with host.store.writing() as db:
        tournament = await events.get(db, number)
        if tournament.phase is not Phase.RUNNING or await events.logged(db, number) != logged:
            return  # whatever was logged meanwhile has queued this work again
        awaits_prs = await fixtures.any_awaits_prs(db, number)
        if awaits_prs and event.format is Format.SWISS:  # which pairs by points
            records = [*takewhile(lambda record: isinstance(record, Result), records)]
        event = await log.append(host, db, tournament, event, records)
        await timetable.draw_up(host, db, tournament, event, records)
        for record in records:
            # Forfeits of matches that never had a thread would fill a round robin's channel.
            fixture = isinstance(record, Result) and await fixtures.by_key(db, number, record.key)
            if fixture and not fixture.opens_at:
                await log.announce_result(host, db, tournament, event, fixture.key)
        if is_over(event) and not awaits_prs:
            await _finish(host, db, tournament, event)


async def cancel(host: Host, db: Writing, tournament: Tournament) -> None:
    """End a tournament with no winner: its open matches are void, and its fees go back."""
    for fixture in await fixtures.not_held(db, tournament.id):
        await log.close_fixture(host, db, fixture)
    await fixtures.close_held(db, tournament.id)
    await pool.refund_all(host, db, tournament)
    await _end(host, db, tournament, Phase.CANCELLED)
    if tournament.starts_at:  # even with no `listing`, since Discord may be making it just now
        await host.outbox.add_task(db, tournament.post(LISTING))
    if tournament.top:
        await _end_season(host, db, tournament.top)


async def call_off_for_too_few(host: Host, db: Writing, tournament: Tournament) -> None:
    """Cancel it, but let its series go on unless that keeps happening."""
    await log.announce(host, db, tournament, News.TOO_FEW)
    await cancel(host, db, tournament)
    if tournament.misses + 1 >= _MOST_MISSES:
        return
    if tournament.plan.rules.league and tournament.season > 1:
        when = await _next_season_starts(host, db, tournament)
        await _follow(host, db, tournament, when, tournament.season, tournament.misses + 1)
    else:
        await _repeat(host, db, tournament, tournament.misses + 1)


async def _finish(host: Host, db: Writing, tournament: Tournament, event: Event) -> None:
    champions = winners(event)
    await entrants.give_titles(db, tournament.id, champions)
    kind = News.CHAMPION if champions else News.NO_CHAMPION
    await log.announce(host, db, tournament, kind, people=champions)
    await endings.note_placings(host, db, tournament, event)
    earned = pool.earned(tournament, event, await entrants.of(db, tournament.id))
    paid = await pool.pay(host, db, tournament, earned)
    for player in filter(paid.__contains__, earned):
        await log.announce(host, db, tournament, News.PRIZE, player=player, chips=paid[player])
    if paid != earned:
        await log.announce(host, db, tournament, News.SHORT)
    await _end(host, db, tournament, Phase.FINISHED)
    if tournament.top:
        await _end_season(host, db, tournament.top)
    else:
        await _repeat(host, db, tournament, misses=0)


async def _end(host: Host, db: Writing, tournament: Tournament, phase: Phase) -> None:
    ended = {"paused_at": None, "lacking": None, "checking_in": False}
    await events.change(db, tournament.id, phase=phase, ended_at=host.now(), **ended)
    await entrants.forget_marks(db, tournament.id)
    await entrants.recount_fees(db, tournament.id)
    await pool.collect(host, db, tournament.place.server)
    await host.outbox.mark_dirty(db, tournament.post())


async def _repeat(host: Host, db: Writing, tournament: Tournament, misses: int) -> None:
    plan = tournament.plan
    if plan.repeat != "once" and plan.first_start:
        after, monthly = max(host.now(), tournament.starts_at or 0), plan.repeat == "monthly"
        zone = await _zone(db, tournament)
        when = calendar.next_start(
            plan.first_start, zone, monthly=monthly, after=after, last=plan.last_week
        )
        if calendar.repeats_alike(plan.first_start, when, zone, monthly=monthly):
            # So that a zone which is set later takes over from the latest start.
            tournament = replace(tournament, plan=replace(plan, first_start=when))
        await _follow(host, db, tournament, when, tournament.season + 1, misses)


async def _follow(
    host: Host, db: Writing, last: Tournament, when: float, season: int, misses: int
) -> None:
    if await events.is_followed(db, last.id):  # a correction has made it end a second time
        return
    new = Tournament(0, last.place, last.plan, host.new_seed(), host.now(), starts_at=when)
    new = await open_sign_up(host, db, replace(new, season=season, previous=last.id, misses=misses))
    await host.outbox.mark_dirty(db, new.post())
    await members.call_role(host, db, new)
    if not new.plan.rules.league:
        await members.call_back(host, db, last, new)
        return
    if len(kept := await members.carry_over(host, db, last, new)) >= MIN_PLAYERS:
        await members.tell_divisions(host, db, new, await _cut(host, db, new, kept))


async def _cut(host: Host, db: Writing, top: Tournament, users: list[int]) -> list[list[int]]:
    """The divisions that these users, the highest rated first, would make in a season's sign-up."""
    last, size = top, top.plan.division
    while last.previous and not last.top:  # past any sign-ups that had too few
        last = await events.get(db, last.previous)
    tables = await _final_tables(host, db, last.top) if last.top else []
    return next_season(tables, users, size) if tables else divisions(users, size)


async def _divide(host: Host, db: Writing, top: Tournament, event: Event) -> list[Tournament]:
    """Turn a season's sign-up into its top division, and move the rest to new ones."""
    signed = await entrants.of(db, top.id)
    by_rating = sorted(event.entrants, key=lambda number: -event.entrants[number])
    people = {signed[number].user: signed[number] for number in by_rating}
    cut = await _cut(host, db, top, [*people])
    if top.previous:
        await members.tell_divisions(host, db, top, cut)
    made = [await events.change(db, top.id, top=top.id, division=1)]
    for division, users in enumerate(cut[1:], 2):
        lower = replace(made[0], division=division, previous=None, listing=None)
        made.append(await events.add(db, lower))
        for user in users:
            await entries.transfer(host, db, people[user], top, made[-1])
    return made


async def _end_season(host: Host, db: Writing, top: int) -> None:
    """Once every division has ended, say who moves, and open the next season's sign-up."""
    season = await events.of_season(db, top)
    phases = {division.phase for division in season}
    if Phase.RUNNING in phases or Phase.FINISHED not in phases or await events.is_followed(db, top):
        return
    up, down = movers(await _final_tables(host, db, top))
    for division in season:
        people, event = await entrants.of(db, division.id), await log.event_of(host, db, division)
        for kind, users in ((News.UP, up), (News.DOWN, down)):
            if moving := [number for number in event.entrants if people[number].user in users]:
                await log.announce(host, db, division, kind, people=moving)
                await endings.explain_ties(host, db, division, event, moving)
    when = await _next_season_starts(host, db, season[0])
    await _follow(host, db, season[0], when, season[0].season + 1, 0)


async def _next_season_starts(host: Host, db: Writing, last: Tournament) -> float:
    return calendar.days_later(host.now(), DAYS_BETWEEN_SEASONS, await _zone(db, last))


async def _zone(db: Writing, tournament: Tournament) -> str:
    return tournament.plan.zone or (await settings.of_server(db, tournament.place.server)).timezone


async def _final_tables(host: Host, db: Writing, top: int) -> list[list[int]]:
    """The users of each division of a season, in the order of its standings."""
    tables = []
    for division in await events.of_season(db, top):
        people = await entrants.of(db, division.id)
        lines = standings(await log.event_of(host, db, division))
        tables.append([user for line in lines if (user := people[line.player].user) > 0])
    return tables
