"""Writing down what happens at a table, together with all that follows from it."""

from dataclasses import replace

from bot.host import settlement
from bot.host.caller import Caller
from bot.host.host import Host
from bot.host.news import ONLY_REDRAWN, News, untold, with_results
from bot.store import outbox, tables
from bot.store.outbox import Subject
from bot.store.session import Writing
from bot.store.table import Clock, Closed, Stage, Table
from engine.actions import Act, Action
from engine.automatic import run_on
from engine.referee import apply

# None of these completes a decision, so none restarts the clock.
_ASIDES = frozenset({Act.HOLD, Act.OFFER, Act.REFUSE, Act.AUTOPLAY})


async def record(
    host: Host, db: Writing, table: Table, action: Action | None, caller: Caller | None
) -> News:
    """Apply an action and whatever then happens by itself; settle; and owe the post.

    With no action, a game that has just been accepted is opened. Raises NotAllowed.
    """
    now, since = host.now(), table.logged
    match, automatic = run_on(apply(table.match, action) if action else table.match, table.cup.roll)
    actions = [action, *automatic] if action else automatic
    acts = {each.act for each in actions}
    await tables.append(db, table, actions, caller.event if caller else None)
    clock = table.clock if acts <= _ASIDES else Clock(now, now + table.pace.turn_time)
    table = replace(table, match=match, logged=since + len(actions), clock=clock)
    if match.is_over:
        table = await _end(db, table, now)
    else:
        await tables.save_turn(db, table)
    if acts <= ONLY_REDRAWN:
        return News(table, actions)
    subject = Subject(match=table.id)
    # This post replaces any that could not be made, so it must tell their news too.
    stuck = [] if host.mailbag.is_in_hand(subject) else await outbox.owed(db, subject)
    actions = await untold(db, table, stuck) or actions
    owed = await host.mailbag.owe(db, subject, caller, since=since)
    return await with_results(db, News(table, actions, owed))


async def close(host: Host, db: Writing, table: Table, why: Closed, caller: Caller | None) -> News:
    """End a challenge or a game with no result: nothing is paid or rated."""
    table = replace(table, why_closed=why)
    playing = table.stage is Stage.PLAYING
    if playing and not table.damaged:
        return await record(host, db, table, Action(Act.CANCEL), caller)
    now = host.now()
    await settlement.release_holds(db, table, now)
    table = replace(table, stage=Stage.VOID if playing else Stage.UNPLAYED, ended_at=now)
    await tables.save(db, table)
    owed = await host.mailbag.owe(db, Subject(match=table.id), caller, since=table.logged)
    return News(table, owed=owed)


async def _end(db: Writing, table: Table, now: float) -> Table:
    if (winner := table.match.winner) is None:
        why = table.why_closed or Closed.CALLED_OFF
        table = replace(table, stage=Stage.VOID, ended_at=now, why_closed=why)
        await settlement.release_holds(db, table, now)
    else:
        table = replace(table, stage=Stage.FINISHED, ended_at=now)
        await settlement.settle(db, table, winner, now)
    await tables.save(db, table)
    return table
