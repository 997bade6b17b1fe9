"""Analysing games between people as they are played, with whatever time the coach has spare.

One task does it all, a few moments at a time. Its place in each log is in the database, so falling
behind costs no memory, and a restart loses nothing. A move does no work for it.
"""

import logging
from collections.abc import Sequence
from functools import partial

from bot.coach.review import Placed
from bot.coach.values import CoachUnavailable
from bot.coach.waiting import Lane
from bot.features.study.service import analysis
from bot.features.study.store import analyses
from bot.features.study.store.analyses import Bookmark
from bot.host.host import Host, Job
from bot.model.caller import Caller, Refusal
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.errors import NotSaved
from bot.store.sql import Writing
from engine.actions import Action
from engine.record import DECISIONS, Moment
from engine.referee import apply

log = logging.getLogger(__name__)

MOMENTS_AT_ONCE = 4
"""Of one table, running or finished, before the others have their turn."""
RUSH = 8
"""With so many commands under way, or any upload or replay, it stops until the next tick."""


class _Engine:
    is_missing = False
    """Set once it is known that this host can never analyse, so that it stops trying."""


async def switch(host: Host, caller: Caller, *, on: bool) -> None:
    """Turn it on or off for the caller's server, which they must manage."""
    if caller.place.is_dm or not caller.manages:
        raise Refusal("managers-only")
    async with host.acting(caller) as db:
        await analyses.set_automatic(db, caller.place.server, on=on)


async def on_change(host: Host, db: Writing, table: Table) -> None:
    """Put a game between people in line when it ends, or forget it if it was void."""
    if table.stage is Stage.VOID:
        await analyses.forget(db, table.id)
    is_result = table.stage is Stage.FINISHED and table.is_for_two and not table.computer
    if is_result and (table.origin.analysed or await analyses.is_automatic(db, table.place.server)):
        if await analyses.of_table(db, table.id):  # little is left, so do not wait for a tick
            db.on_commit.append(partial(_wake, host))
        await analyses.enqueue(db, table.id, host.now())


async def _run(host: Host) -> None:
    _wake(host)


def _wake(host: Host) -> None:
    if not host.memory(_Engine).is_missing:
        host.tasks.start_unless_running(_catch_up, partial(_catch_up, host))


async def _catch_up(host: Host) -> None:
    if reason := await host.coach.why_unavailable():
        if reason != "self-test-failed":  # which may pass, as when memory was short
            host.memory(_Engine).is_missing = True
        return
    try:
        while host.commands_under_way < RUSH and not host.heavy_work.is_in_use:
            async with host.store.reading() as db:
                turns = await analyses.next_finished(db), await analyses.next_running(db)
            if not any(turns):
                return
            for number in filter(None, turns):
                await _analyse(host, number)
    except (NotSaved, CoachUnavailable):
        return  # the next tick tries again


async def _analyse(host: Host, number: int) -> None:
    try:
        await _take_turn(host, number)
    except (NotSaved, CoachUnavailable):  # no fault of this table
        raise
    except Exception as error:  # one table must not stop the analysis of the rest
        log.warning("Analysing game %d failed: %r", number, error)
        async with host.store.writing() as db:
            await analyses.note_failure(db, number)


async def _take_turn(host: Host, number: int) -> None:
    """Judge a few of a table's moments, and sum it up if it is finished and none is left."""
    async with host.store.reading(by_key=True) as db:
        table = await tables.get(db, number)
    if table is None or table.stage is Stage.VOID:
        async with host.store.writing() as db:
            await analyses.forget(db, number)
        return
    if await _is_behind(host, number):
        await _follow(host, table)
    if table.stage is Stage.FINISHED and not await _is_behind(host, number):
        await analysis.complete(host, table, Lane.BACKGROUND)


async def _is_behind(host: Host, number: int) -> bool:
    async with host.store.reading(by_key=True) as db:
        return await analyses.is_behind(db, number)


async def _follow(host: Host, table: Table) -> None:
    """Judge the next few decisions in a table's log."""
    async with host.store.reading() as db:
        start = await analyses.bookmark(db, table.id, table.rules)
        actions = await tables.actions_of(db, table.id, start.logged)
    if not actions:
        raise ValueError("its log is shorter than its count of actions")
    end, moments = _read_on(start, actions)
    findings = await host.coach.judge(moments, Lane.BACKGROUND, analysis.NOBODY)
    async with host.store.writing() as db:
        # Once it has ended, a review that someone asked for may be storing the same moments.
        if await analyses.may_follow(db, table.id):
            await analyses.advance(
                db, await analyses.begin(db, table.id), end, findings, host.now()
            )


def _read_on(start: Bookmark, actions: Sequence[Action]) -> tuple[Bookmark, list[Placed]]:
    """The new bookmark, and the moments that were passed on the way to it."""
    logged, match, number = start
    moments = []
    for action in actions:
        game = len(match.results)
        if action.act in DECISIONS:
            moments.append(Placed(Moment(match.situation, action), game, number))
            number += 1
        logged, match = logged + 1, apply(match, action)
        if len(match.results) > game:
            number = 0
        if len(moments) == MOMENTS_AT_ONCE:
            break
    return Bookmark(logged, match, number), moments


JOB = Job(_run, analyses.next_due)
