"""Playing a turn: typed plays, taps, taking steps back, and the cube."""

from collections.abc import Callable
from contextlib import suppress

from bot.host import lifecycle, lookup
from bot.host.host import Host
from bot.host.updates import Update
from bot.model.caller import Caller, Refusal
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.sql import Writing
from engine.actions import ROLLS, Act, Action, NotAllowed
from engine.errors import IllegalPlay, IncompletePlay, PlayError
from engine.partial import PartialPlay
from engine.position import Step
from engine.reading import read_steps
from engine.referee import turn_to_move
from engine.rules import Side

_RECENT = 30
"""How many actions Undo looks back over; past those it takes back the whole play."""


async def move(host: Host, caller: Caller, text: str) -> Update:
    """Make a typed play, or part of one. Raises PlayError."""

    def read(table: Table, side: Side) -> Action:
        turn = continued(turn_to_move(table.match, side), text)
        return Action(Act.PLAY if turn.is_whole else Act.STEPS, side, turn.dice, turn.steps)

    return await _decide(host, caller, read)


def continued(turn: PartialPlay, text: str) -> PartialPlay:
    """The turn after some typed steps.

    They are read as following the steps made so far or, failing that, as a whole new play.
    """
    try:
        return read_steps(turn, text)
    except (IllegalPlay, IncompletePlay):
        if turn.steps:
            with suppress(PlayError):
                afresh = read_steps(PartialPlay.begin(turn.start, turn.dice), text)
                if afresh.is_whole:
                    return afresh
        raise


async def tap(host: Host, caller: Caller, steps: Callable[[PartialPlay], PartialPlay]) -> Update:
    """Make a button's steps, and any that they force.

    A complete play waits for `confirm`, unless auto-confirm is on.
    """
    confirms = (await host.settings.of_user(caller.person.id)).auto_confirm

    def step(table: Table, side: Side) -> Action:
        before = turn_to_move(table.match, side)
        if (turn := steps(before)) == before:
            raise NotAllowed("illegal-step")
        turn = turn.filled_in()
        return Action(
            Act.PLAY if confirms and turn.is_whole else Act.STEPS, side, turn.dice, turn.steps
        )

    return await _decide(host, caller, step)


async def set_steps(
    host: Host, caller: Caller, steps: Callable[[PartialPlay], PartialPlay], *, whole: bool
) -> Update:
    """Make steps from the start of the turn, in place of any so far. If `whole`, they end it."""

    def replace_steps(table: Table, side: Side) -> Action:
        before = turn_to_move(table.match, side)
        turn = steps(PartialPlay.begin(before.start, before.dice))
        return Action(Act.PLAY if whole else Act.STEPS, side, turn.dice, turn.steps)

    return await _decide(host, caller, replace_steps)


async def confirm(host: Host, caller: Caller) -> Update:
    """End the turn with the steps made so far."""

    def play(table: Table, side: Side) -> Action:
        turn = turn_to_move(table.match, side)
        return Action(Act.PLAY, side, turn.dice, turn.steps)

    return await _decide(host, caller, play)


async def undo(host: Host, caller: Caller, *, one_tap: bool = False) -> Update:
    """Take back a half-made play, or only the steps that were last added to it."""
    async with host.acting(caller) as db:
        table, side = await lookup.to_decide(db, caller, host.now())
        turn = turn_to_move(table.match, side)
        if not turn.steps:
            raise Refusal("nothing-to-undo")
        kept = await _before_last_tap(db, table, turn.steps) if one_tap else ()
        return await _record(host, db, table, Action(Act.STEPS, side, turn.dice, kept), caller)


async def _before_last_tap(db: Writing, table: Table, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    for action in reversed(await tables.actions_of(db, table.id, max(table.logged - _RECENT, 0))):
        if action.act in ROLLS:
            break
        if action.act is Act.STEPS and action.steps == steps[:-1][: len(action.steps)]:
            return action.steps
    return ()


async def roll(host: Host, caller: Caller) -> Update:
    """Roll instead of doubling."""
    return await _decide(host, caller, lambda table, side: Action(Act.ROLL, side))


async def use_cube(host: Host, caller: Caller, act: Act) -> Update:
    """Double, take, drop or beaver."""
    return await _decide(host, caller, lambda table, side: Action(act, side))


async def autoplay(host: Host, caller: Caller) -> Update:
    """Let the bot play the rest of the caller's race, or take over from it again."""
    async with host.acting(caller) as db:
        table = lookup.running(await lookup.open_table(db, caller))
        side = lookup.side_at(table, caller)
        # Switching it on and off at will would keep making the opponent's buttons stale.
        if side not in table.match.autoplay and side != table.match.situation.decider:
            raise Refusal("not-your-turn", player=table.player(side.other))
        await lookup.refuse_stale_button(db, table, caller)
        action = Action(Act.AUTOPLAY, side, value=side not in table.match.autoplay)
        return await lifecycle.record(host, db, table, action, caller)


async def set_automatic(
    host: Host, caller: Caller, *, confirm: bool | None, roll: bool | None
) -> Update | None:
    """Set the caller's auto-confirm for all games, and their auto-roll for this one.

    None leaves either as it is. Returns the table if that has rolled their dice.
    """
    async with host.acting(caller) as db:
        if confirm is not None:
            await host.settings.change_user(db, caller.person.id, auto_confirm=confirm)
        if roll is None:
            return None
        before = lookup.running(await lookup.open_table(db, caller))
        side = lookup.side_at(before, caller)
        table = before.with_seat(side, auto_roll=roll)
        await tables.save_seat_changes(db, before, table)
        situation = table.match.situation
        if roll and situation.turn is side and situation.may_double and not table.match.offer:
            return await lifecycle.record(host, db, table, Action(Act.ROLL, side), caller)
        return None


async def current(host: Host, caller: Caller) -> Table:
    """The channel's table as it stands."""
    async with host.store.reading(by_key=True) as db:
        table = await lookup.any_open_table(db, caller)
    if table.damaged:
        raise Refusal("damaged")
    return table


async def running_for_two(host: Host, caller: Caller) -> Table:
    """The channel's running game, which must be for two players."""
    async with host.store.reading(by_key=True) as db:
        return lookup.running(await lookup.open_table(db, caller))


async def current_on_turn(host: Host, caller: Caller) -> Table:
    """The channel's table as it stands. Refuses unless it is the caller's to decide."""
    async with host.store.reading(by_key=True) as db:
        table, _ = await lookup.to_decide(db, caller, host.now())
    return table


async def redraw(host: Host, caller: Caller) -> Update:
    """Have the board drawn again for the player who must decide, though nothing has changed."""
    async with host.acting(caller) as db:
        table, _ = await lookup.to_decide(db, caller, host.now())
        await host.outbox.mark_dirty(db, table.post())
    return Update(table, only_steps=True)


async def post_again(host: Host, caller: Caller) -> Update:
    """Have a new board posted in place of the live one."""
    async with host.store.writing() as db:
        table = await lookup.any_open_table(db, caller)
        await host.outbox.post_afresh(db, table.post())
    return Update(table)


async def play_in_hand(host: Host, caller: Caller) -> PartialPlay | None:
    """The play that the caller is making in this channel, if any."""
    table = await table_waiting_on(host, caller)
    return table.match.partial if table else None


async def table_waiting_on(host: Host, caller: Caller) -> Table | None:
    """The channel's game, if the caller has a say in the decision in hand."""
    async with host.store.reading(by_key=True) as db:
        table = await tables.open_in(db, caller.place.channel)
    if table is None or table.stage is not Stage.PLAYING or table.damaged:
        return None
    side = table.seating.side_for(table, caller.person.id)
    return table if side == table.match.situation.decider else None


async def _decide(host: Host, caller: Caller, choose: Callable[[Table, Side], Action]) -> Update:
    async with host.acting(caller) as db:
        table, side = await lookup.to_decide(db, caller, host.now())
        return await _record(host, db, table, choose(table, side), caller)


async def _record(host: Host, db: Writing, table: Table, action: Action, caller: Caller) -> Update:
    action = table.seating.signed(table, action, caller.person.id)
    for hooks in host.hooks:
        if hooks.before_decision and not caller.by_link:
            await hooks.before_decision(db, table, action)
    return await lifecycle.record(host, db, table, action, caller)
