"""Timed work: check-ins and starts, reminders, the deadlines of matches, and pauses."""

import math
from contextlib import suppress
from functools import partial

from bot.coach.values import CoachBusy
from bot.features.tournaments.model import (
    ARCHIVING,
    CHECK_IN,
    PAIRING,
    REMINDER,
    THREADS,
    Fixture,
    News,
    Tournament,
)
from bot.features.tournaments.service import (
    adjudication,
    entries,
    jobs,
    log,
    matches,
    members,
    progress,
    timetable,
)
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host import lifecycle
from bot.host.host import Host, Job
from bot.model import timing
from bot.model.durations import MINUTE
from bot.model.post import Post
from bot.model.table import Stage, Table
from bot.store import outbox, tables
from bot.store.sql import Writing
from engine.actions import Act, Action
from engine.rules import Side
from engine.tournament import MIN_PLAYERS, Format, expected_rounds

_Leaders = dict[int, Side]
"""By the numbers of their tables."""

_SHORTEST_CHECK_IN = 5 * MINUTE
_GRACE = 15 * MINUTE
"""For a deadline that passed while the bot was down, or a director had stopped the clock."""


async def resume(host: Host, db: Writing, tournament: Tournament) -> None:
    """End a pause, and give its time back to every deadline."""
    paused_for = host.now() - (tournament.paused_at or host.now())
    await events.change(db, tournament.id, paused_at=None)
    await timetable.extend_all(host, db, tournament, paused_for)
    await host.outbox.add_task(db, tournament.post(THREADS))
    await host.outbox.mark_dirty(db, tournament.post())


async def _allow_for_outage(host: Host) -> None:
    """Nobody misses a check-in or a deadline that passed while the bot was down."""
    now = host.now()
    async with host.store.writing() as db:
        for number in await events.due_by(db, now - MINUTE):
            if (tournament := await events.get(db, number)).checking_in:
                await progress.set_start(host, db, tournament, now + _SHORTEST_CHECK_IN)
                await host.outbox.mark_dirty(db, tournament.post())
        for number in await fixtures.due_by(db, now):
            fixture = await fixtures.get(db, number)
            if fixture.is_open and fixture.deadline and fixture.deadline <= now:
                await fixtures.change(db, number, deadline=now + _GRACE, remind_at=now)


async def _attend_to_tournaments(host: Host) -> None:
    async with host.store.reading() as db:
        due = await events.due_by(db, host.now())
    await jobs.for_each(host, due, _attend_to_tournament)


async def _attend_to_fixtures(host: Host) -> None:
    async with host.store.reading() as db:
        due = await fixtures.due_by(db, host.now())
    leaders = await _leaders(host, due)
    await jobs.for_each(host, due, partial(_attend_to_fixture, leaders=leaders))


async def _leaders(host: Host, due: list[int]) -> _Leaders:
    """Asked before the transaction, which must not wait for the coach."""
    leaders = {}
    for number in due:
        async with host.store.reading() as db:
            fixture = await fixtures.get(db, number)
            is_late = fixture.is_open and (fixture.deadline or math.inf) <= host.now()
            table = await tables.get(db, fixture.game or 0) if is_late else None
        if table and table.stage is Stage.PLAYING and not table.damaged:
            with suppress(CoachBusy):
                leaders[table.id] = await adjudication.leader(host, table)
    return leaders


async def _attend_to_tournament(host: Host, db: Writing, number: int) -> None:
    tournament, now = await events.get(db, number), host.now()
    if tournament.due is None or tournament.due > now:
        return
    if tournament.paused_at:
        await resume(host, db, tournament)
        await log.announce(host, db, tournament, News.RESUMED)
    elif tournament.starts_at is None:
        await log.announce(host, db, tournament, News.CANCELLED)
        await progress.cancel(host, db, tournament)
    elif tournament.awaits_check_in:
        when = min(max(tournament.starts_at, now + _SHORTEST_CHECK_IN), now + CHECK_IN)
        await entrants.ask_to_check_in(db, number)
        await events.change(db, number, starts_at=when, checking_in=True)
        event = await log.event_of(host, db, tournament)
        await log.announce(host, db, tournament, News.CHECK_IN, when=when)
        people = await entrants.of(db, number)
        awaited = [each for each in event.active if not people[each].checked_in]
        for start in range(0, len(awaited), 50):  # as many mentions as a message holds
            called = awaited[start : start + 50]
            await log.announce(host, db, tournament, News.CALLED, people=called)
        await host.outbox.mark_dirty(db, tournament.post())
    else:
        await _start_on_time(host, db, tournament)


async def _start_on_time(host: Host, db: Writing, tournament: Tournament) -> None:
    people, event = await entrants.of(db, tournament.id), await log.event_of(host, db, tournament)
    absent = [n for n in event.active if tournament.checking_in and not people[n].checked_in]
    for number in absent:
        await entries.withdraw(host, db, tournament, number)
    if len(event.active) - len(absent) < MIN_PLAYERS:
        await members.name_absent(host, db, tournament, absent)
        await progress.call_off_for_too_few(host, db, tournament)
    else:
        card = await outbox.live_message(db, tournament.post())
        await progress.start(host, db, tournament, str(card.id if card else 0))
        await members.name_absent(host, db, tournament, absent)


async def _attend_to_fixture(host: Host, db: Writing, number: int, leaders: _Leaders) -> None:
    fixture, now = await fixtures.get(db, number), host.now()
    tournament = await events.get(db, fixture.tournament)
    if not fixture.is_open:
        await fixtures.set_due(db, number, None)
        await host.outbox.add_task(db, Post(ARCHIVING, number, tournament.place))
        return
    if fixture.opens_at:
        await timetable.open_thread(host, db, tournament, fixture)
        return
    table = await tables.get(db, fixture.game or 0)
    if table is None or fixture.deadline is None or tournament.paused_at:
        await fixtures.set_due(db, number, None)  # until it is given a table, or resumed
        return
    plan, length = tournament.plan, table.rules.length
    is_waiting = table.stage is Stage.CHALLENGE
    if fixture.deadline <= now and is_waiting:  # the ready check's own deadline decides
        await fixtures.change(db, number, deadline=max(now, table.clock.deadline) + MINUTE)
    elif fixture.deadline <= now:
        await _time_up(host, db, tournament, fixture, table, leaders)
    elif fixture.remind_at and fixture.remind_at <= now:
        again = (
            matches.next_reminder(now, table.clock.deadline, plan.ready_time(length))
            if is_waiting
            else matches.next_reminder(now, fixture.deadline, plan.round_time(length))
        )
        await fixtures.change(db, number, remind_at=again)
        await host.outbox.mark_dirty(db, Post(REMINDER, number, table.place))


async def _time_up(
    host: Host,
    db: Writing,
    tournament: Tournament,
    fixture: Fixture,
    table: Table,
    leaders: _Leaders,
) -> None:
    """Start the next round without a match if the format can, and otherwise decide it.

    One whose leader is not yet known stays due.
    """
    event, now = await log.event_of(host, db, tournament), host.now()
    round_ = event.matches[fixture.key].pairing.round
    rounds_left = expected_rounds(event.rules, event.size) - round_
    if timetable.in_any_order(tournament, event):  # whose one deadline is the last round's
        rounds_left = 0
    if event.format in (Format.ROUND_ROBIN, Format.SWISS) and rounds_left and not fixture.overtime:
        allowed = tournament.plan.round_time(table.rules.length)
        deadline = now + rounds_left * allowed
        remind_at = matches.next_reminder(now, deadline, allowed)
        await fixtures.change(db, fixture.id, overtime=True, deadline=deadline, remind_at=remind_at)
        await events.change(db, tournament.id, overdue=max(round_, tournament.overdue or 0))
        await host.outbox.add_task(db, tournament.post(PAIRING))
    elif timing.is_paused_by_director(table) or table.damaged:  # either ends by itself
        await fixtures.change(db, fixture.id, deadline=now + _GRACE, remind_at=None)
    elif (slow := adjudication.staller(table, now)) is not None:
        await log.announce(host, db, tournament, News.STALLED, player=fixture.players[slow])
        await lifecycle.record(host, db, table, Action(Act.FORFEIT, slow), None)
    elif (leader := leaders.get(table.id)) is not None:
        player, other = fixture.players
        await log.announce(host, db, tournament, News.ON_TIME, player=player, other=other)
        await matches.log_win(host, db, tournament, fixture, table, leader)


JOBS = (
    Job(log.read_long_logs, every=math.inf),
    Job(_allow_for_outage, every=math.inf),
    Job(_attend_to_tournaments, events.next_due),
    Job(_attend_to_fixtures, fixtures.next_due),
)
