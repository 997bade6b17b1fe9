"""A slow round robin's fixtures, which are played in any order before one deadline."""

import math
from collections.abc import Sequence
from dataclasses import replace

from bot.features.tournaments.model import THREADS, Fixture, Tournament
from bot.features.tournaments.store import fixtures
from bot.host.host import Host
from bot.model.durations import MINUTE
from bot.model.table import Stage
from bot.store import tables
from bot.store.sql import Writing
from engine.tournament import Event, Format, Paired, Record, Slot
from engine.tournament.rules import round_robin_rounds

SMALL_FIELD = 8
"""Up to this many players, every fixture gets its thread at once. Discord caps active threads."""


def in_any_order(tournament: Tournament, event: Event) -> bool:
    """Whether all of its rounds are paired at once."""
    plan = tournament.plan
    return plan.is_slow and not plan.in_person and event.format is Format.ROUND_ROBIN


def is_part_drawn(tournament: Tournament, event: Event) -> bool:
    """Whether it is played in any order, and some of its rounds are not yet stored."""
    return in_any_order(tournament, event) and event.round < round_robin_rounds(event.size)


async def draw_up(
    host: Host, db: Writing, tournament: Tournament, event: Event, records: Sequence[Record]
) -> None:
    """Give the fixtures that these records pair their deadline, and a time for their threads.

    Any that were open already, having been paired a round at a time, get the same deadline.
    """
    paired = [each for each in records if isinstance(each, Paired)]
    if not paired or not in_any_order(tournament, event):
        return
    now, each_round = host.now(), tournament.plan.round_time(event.rules.length)
    last = round_robin_rounds(event.size)
    if paired[0].attempt > 1:  # a match to be played again
        end = max(await fixtures.first_deadline(db, tournament.id) or 0, now + each_round)
    elif shared := await fixtures.held_deadline(db, tournament.id):  # a later part of the draw
        end = shared
    else:
        end = await _begin(host, db, tournament, paired, last - paired[0].round + 1, each_round)
    opening = {each.key: end - (last - each.round + 1) * each_round for each in paired}
    is_large, soon = event.size > SMALL_FIELD, now + MINUTE
    held = {key: at if is_large and at > soon else None for key, at in opening.items()}
    await fixtures.schedule(db, tournament.id, end, held)


async def _begin(
    host: Host,
    db: Writing,
    tournament: Tournament,
    paired: Sequence[Paired],
    rounds: int,
    each_round: float,
) -> float:
    """The deadline of a draw of so many rounds. Any older fixtures get it too."""
    keys = {each.key for each in paired}
    older = [each for each in await fixtures.open_of(db, tournament.id) if each.key not in keys]
    latest = max([host.now(), *(each.deadline or 0 for each in older if not each.overtime)])
    # After an outage in the middle of a draw, the older ones already have the whole event's time.
    start = min(latest, host.now() + each_round)
    end = max(latest, start + rounds * each_round)
    for fixture in older:
        await extend(host, db, fixture, max(0, end - (fixture.deadline or end)))
        deadline, remind_at = max(end, fixture.deadline or 0), fixture.remind_at or start
        await fixtures.change(db, fixture.id, deadline=deadline, remind_at=remind_at)
    return end


async def open_thread(host: Host, db: Writing, tournament: Tournament, fixture: Fixture) -> None:
    """Stop holding back a fixture's thread."""
    await fixtures.change(db, fixture.id, opens_at=None)
    await host.outbox.add_task(db, tournament.post(THREADS))


async def extend_all(host: Host, db: Writing, tournament: Tournament, seconds: float) -> None:
    """Move every open fixture's deadline."""
    for fixture in await fixtures.not_held(db, tournament.id):
        await extend(host, db, fixture, seconds)
    await fixtures.extend_held(db, tournament.id, seconds)


async def extend(host: Host, db: Writing, fixture: Fixture, seconds: float) -> None:
    """Move a fixture's deadline, and that of its ready check."""
    if fixture.deadline:
        remind_at = fixture.remind_at and fixture.remind_at + seconds
        await fixtures.change(
            db, fixture.id, deadline=fixture.deadline + seconds, remind_at=remind_at
        )
    table = await tables.get(db, fixture.game or 0)
    if table and table.stage is Stage.CHALLENGE:
        clock = replace(table.clock, deadline=table.clock.deadline + seconds)
        await tables.save_clock(db, replace(table, clock=clock))
        await host.outbox.mark_dirty(db, table.post())


def is_pressing(tournament: Tournament, event: Event, fixture: Fixture, now: float) -> bool:
    """Whether a message should notify: in any order, only in its own round's time and the last."""
    if not in_any_order(tournament, event):
        return True
    left = math.ceil(
        ((fixture.deadline or now) - now) / tournament.plan.round_time(event.rules.length)
    )
    return left <= 1 or left == event.round - Slot.of(fixture.key).round + 1
