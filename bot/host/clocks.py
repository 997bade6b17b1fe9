"""Deadlines: lapsed challenges, the reminder, and losing on time."""

import logging
from dataclasses import replace

from bot.host import scoresheet, seats
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.store import tables
from bot.store.errors import NotSaved
from bot.store.outbox import Notice, Subject
from bot.store.session import Writing
from bot.store.table import GRACE, Clock, Closed, Place, Stage, Table
from engine.actions import Act, Action

log = logging.getLogger(__name__)


async def tick(host: Host) -> None:
    """Attend to every clock that is due. Call it often, and only while players can be heard."""
    await host.uptime.catch_up()
    async with host.store.reading() as db:
        due = await tables.due_by(db, host.now())
    for number in due:
        try:
            async with host.store.writing() as db:
                table = await tables.get(db, number)
                if table and table.due is not None and table.due <= host.now():
                    await _attend(host, db, table)
        except NotSaved:
            raise
        except Exception:
            log.exception("The clock of game %d failed", number)


async def claim(host: Host, caller: Caller) -> News:
    """Win because the opponent's time is up."""
    await host.uptime.catch_up()
    async with host.acting(caller) as db:
        table = seats.running(await seats.open_table(db, caller))
        if seats.side_at(table, caller) == table.match.situation.decider:
            raise Refusal("your-clock")
        if not _is_late(table, host.now()):
            code = "time-left" if table.clock.paused_at is None else "clock-stopped"
            raise Refusal(code, when=str(int(table.clock.deadline)))
        return await _time_out(host, db, table, caller)


async def free_channel(host: Host, db: Writing, place: Place) -> None:
    """Make room for a new table by ending one that is overdue. Refuses if there is none."""
    table = await tables.open_in(db, place.channel)
    if table is None:
        return
    if table.damaged:
        await scoresheet.close(host, db, table, Closed.DAMAGED, None)
    elif table.stage is Stage.CHALLENGE:
        if host.now() < table.clock.deadline:
            raise Refusal("challenge-waiting", player=table.white)
        await scoresheet.close(host, db, table, Closed.LAPSED, None)
    elif _is_late(table, host.now()):
        await _time_out(host, db, table, None)
    else:
        raise Refusal("channel-busy")


async def pause(host: Host, number: int) -> None:
    """Stop a game's clock, because its players cannot be shown the board."""
    async with host.store.writing() as db:
        table = await tables.get(db, number)
        if table and table.stage is Stage.PLAYING and table.clock.paused_at is None:
            await _set(db, table, replace(table.clock, paused_at=host.now()))


async def resume(db: Writing, numbers: list[int], now: float) -> None:
    """Start again whichever of these games' clocks are stopped."""
    for table in await tables.paused_among(db, numbers):
        await _set(db, table, table.clock.resumed(now))


async def _attend(host: Host, db: Writing, table: Table) -> None:
    now, clock = host.now(), table.clock
    if table.damaged:
        await scoresheet.close(host, db, table, Closed.DAMAGED, None)
    elif table.stage is Stage.CHALLENGE:
        await scoresheet.close(host, db, table, Closed.LAPSED, None)
    elif clock.paused_at is not None and not _is_late(table, now):
        await scoresheet.close(host, db, table, Closed.UNREACHABLE, None)
    elif table.player(table.match.situation.decider).is_bot:
        await _set(db, table, Clock(now, now + table.pace.turn_time))
        await host.mailbag.owe(db, Subject(match=table.id), None, since=table.logged)
    elif now >= clock.deadline + GRACE:
        await _time_out(host, db, table, None)
    else:
        late = clock.has_run_out(now)
        await _set(db, table, replace(clock, alarms=2 if late else 1))
        notice = Notice.TIME_UP if late else Notice.REMINDER
        await host.mailbag.owe(db, Subject(match=table.id), None, notice, table.logged)


def _is_late(table: Table, now: float) -> bool:
    return table.clock.has_run_out(now) and not table.player(table.match.situation.decider).is_bot


async def _time_out(host: Host, db: Writing, table: Table, caller: Caller | None) -> News:
    action = Action(Act.TIME_OUT, table.match.situation.decider)
    return await scoresheet.record(host, db, table, action, caller)


async def _set(db: Writing, table: Table, clock: Clock) -> None:
    await tables.save_clock(db, replace(table, clock=clock))
