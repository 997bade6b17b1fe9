"""A table's life: `start_table` opens every game, `record` logs each action, `finish` ends all."""

from collections.abc import Sequence, Set
from dataclasses import replace

from bot.host import chips, touch
from bot.host.host import Host
from bot.host.updates import Update
from bot.model import refereeing, timing
from bot.model.caller import Caller, Refusal
from bot.model.clock import Clock
from bot.model.durations import MINUTE
from bot.model.nonce import Nonce
from bot.model.origin import Origin
from bot.model.people import Person, Place
from bot.model.proposal import require_allowed_stake
from bot.model.table import BREAK_REQUEST, REMINDER, Closed, Seat, Stage, Table, Terms
from bot.model.timing import ONLY_REDRAWN
from bot.store import outbox, settings, tables
from bot.store.sql import Reading, Writing
from engine.actions import Act, Action
from engine.dice import Dice, DiceCup, seed_hash
from engine.match import Match

_REMEMBERED = 10 * MINUTE
"""For this long, a player may still be answering a challenge or an offer that has gone."""


async def start_table(
    host: Host,
    db: Writing,
    seats: Sequence[Seat],
    terms: Terms,
    origin: Origin,
    place: Place,
    cup: DiceCup,
    caller: Caller | None,
    number: int = 0,
) -> Update:
    """Seat the players, hold their chips, roll for the start, and queue the first board.

    `number` is that of the challenge or ready check which this game takes over, if there is one.
    Raises Refusal if the channel is in use or a player cannot cover the hold.
    """
    now = host.now()
    if not number:
        await free_channel(host, db, place)
    people = [seat.person for seat in seats if not seat.level]
    await require_may_play(host, db, place, people, origin)
    players = [await chips.enrol(db, place.server, person, now) for person in people]
    chips.require_cover(players, terms, caller)
    table = Table(
        id=number,
        place=place,
        stage=Stage.PLAYING,
        seats=tuple(replace(seat, reserve=terms.reserve, agrees=False) for seat in seats),
        terms=terms,
        origin=origin,
        match=Match.new(terms.rules),
        clock=Clock(now, now),
        cup=cup,
        hold=terms.hold,
        hinted=bool(terms.rules.set_up),  # which keeps it out of the PR
        rated=await chips.would_be_rated(db, players, terms, origin, now),
        seating=host.kinds.of(origin).seating,
    )
    table = table.seating.begin(table)
    if number:
        await tables.save(db, table)
        await tables.save_seats(db, number, table.seats)
    else:
        table = await _add(host, db, table)
    await chips.take_holds(db, table, now)
    return await record(host, db, table, None, caller)


async def set_table(
    host: Host,
    db: Writing,
    seats: Sequence[Seat],
    terms: Terms,
    origin: Origin,
    place: Place,
    wait: float,
) -> Table:
    """Store a challenge or a ready check, which holds its channel for `wait` seconds.

    It fixes the seed, so that its message can publish the hash. The caller must queue that message.
    Raises Refusal if the channel is in use.
    """
    now = host.now()
    await free_channel(host, db, place)
    people = [seat.person for seat in seats if not seat.level]
    if not origin.ready_check:  # whose players are checked when it starts
        await require_may_play(host, db, place, people, origin)
    players = [await chips.look_up(db, place.server, person, now) for person in people]
    replaces = await tables.unanswered_since(db, place.channel, now - _REMEMBERED)
    table = Table(
        id=0,
        place=place,
        stage=Stage.CHALLENGE,
        seats=tuple(seats),
        terms=terms,
        origin=origin,
        match=Match.new(terms.rules),
        clock=Clock(now, now + wait),
        cup=DiceCup(host.new_seed()),
        rated=await chips.would_be_rated(db, players, terms, origin, now),
        replaced_at=now if replaces else 0,
        seating=host.kinds.of(origin).seating,
    )
    table = await _add(host, db, table)
    await _announce(host, db, table)
    return table


async def _add(host: Host, db: Writing, table: Table) -> Table:
    host.kinds.note_opened(table)
    return replace(table, id=await tables.add(db, table))


async def expire(host: Host, db: Writing, table: Table) -> None:
    """Close a challenge or a ready check whose time is up, unless its game starts unasked."""
    # If its message never went, nobody has had the chance to say no.
    shown = await outbox.live_message(db, table.post())
    if not (table.origin.starts_unasked and shown):
        await close(host, db, table, Closed.LAPSED, None)
        return
    try:
        await start_waiting(host, db, table, "", None)
    except Refusal as refusal:  # it is raised before anything has changed
        why = Closed.UNCOVERED if "uncovered" in refusal.code else Closed.LAPSED
        await close(host, db, table, why, None)


async def start_waiting(
    host: Host, db: Writing, table: Table, phrase: str, caller: Caller | None
) -> Update:
    """Start the game of a challenge or a ready check, adding the phrase to its dice."""
    require_allowed_stake(table.stake, await settings.of_server(db, table.place.server))
    cup = DiceCup(table.seed, seed_hash(phrase) if phrase else "")
    return await start_table(
        host, db, table.seats, table.terms, table.origin, table.place, cup, caller, number=table.id
    )


async def record(
    host: Host, db: Writing, table: Table, action: Action | None, caller: Caller | None
) -> Update:
    """Log an action and the automatic ones that follow, update the clock, and queue the board.

    With no action, only what happens by itself is logged. Raises NotAllowed.
    """
    now, before = host.now(), table
    nonces: list[Nonce] = []

    def roll(number: int) -> Dice:
        nonces.append(host.nonce_for(before.cup, number, caller))
        return before.cup.roll(number, nonces[-1].text)

    table, actions = refereeing.advanced(before, action, roll)
    acts = {each.act for each in actions}
    await tables.append(db, before, actions, nonces, caller.request_id if caller else None)
    actor = table.side_of(caller.person.id) if caller else None
    table = _after_offers(table, acts, now)
    arrived, is_seen = caller.arrived if caller else now, touch.is_seen(host, table)
    table = timing.after_action(before, table, acts, actor, arrived, now, is_seen=is_seen)
    await tables.save_seat_changes(db, before, table)
    # Acting removes one's reminder. A single step does not if the reminder holds the Claim button,
    # or if a stopped clock is waiting for it to be sent.
    clock = before.clock
    is_answered = actor is before.awaited.side and clock.alarms < 2 and clock.paused_at is None
    if is_answered or timing.completes_decision(before, acts):
        await host.outbox.withdraw(db, table.post(REMINDER))
    if any(seat.agrees for seat in before.seats) and (
        table.match.is_over or not any(seat.agrees for seat in table.seats)
    ):
        await host.outbox.withdraw(db, table.post(BREAK_REQUEST))
    await host.outbox.mark_dirty(db, table.post())
    if table.match.is_over:
        table = await finish(host, db, table)
    else:
        await tables.save_turn(db, table)
        if not acts <= ONLY_REDRAWN:
            await _announce(host, db, table)
    return Update(table, only_steps=acts <= ONLY_REDRAWN)


def _after_offers(table: Table, acts: Set[Act], now: float) -> Table:
    if Act.OFFER in acts:
        replaced_at = now if table.offer_unanswered else table.replaced_at
        return replace(table, offer_unanswered=True, replaced_at=replaced_at)
    return replace(table, offer_unanswered=False) if acts & {Act.AGREE, Act.REFUSE} else table


async def close(
    host: Host, db: Writing, table: Table, why: Closed, caller: Caller | None
) -> Update:
    """End a challenge or a game with no result: nothing is paid or rated."""
    table = replace(table, why_closed=why)
    if table.stage is Stage.PLAYING and not table.damaged:
        return await record(host, db, table, Action(Act.CANCEL), caller)
    await host.outbox.mark_dirty(db, table.post())
    return Update(await finish(host, db, table))


async def finish(host: Host, db: Writing, table: Table) -> Table:
    """Free the holds, pay and rate if there is a winner, and tell the table's kind.

    Every table ends here, through `record` or `close`.
    """
    now, winner = host.now(), table.match.winner
    if winner is not None:
        table = replace(table, stage=Stage.FINISHED, ended_at=now)
    else:
        stage = Stage.VOID if table.stage is Stage.PLAYING else Stage.UNPLAYED
        why = table.why_closed or Closed.CALLED_OFF
        table = replace(table, stage=stage, ended_at=now, why_closed=why)
    await chips.release_holds(db, table, now)
    if winner is not None:
        table = replace(table, rated=table.rated and await chips.has_room(db, table, now))
        await chips.settle(db, table, winner, now)
    await tables.save(db, table)
    await _announce(host, db, table)
    if on_finish := host.kinds.of(table.origin).on_finish:
        await on_finish(host, db, table)
    return table


async def require_may_play(
    host: Host, db: Reading, place: Place, people: Sequence[Person], origin: Origin
) -> None:
    """Raise the Refusal of any feature that forbids these people a game together."""
    for hooks in host.hooks:
        if hooks.may_play:
            await hooks.may_play(host, db, place, people, origin)


async def note_eligibility_changed(host: Host, db: Writing, server: int) -> None:
    """Tell the features that someone's suspension or free chips changed, other than at a table."""
    for hooks in host.hooks:
        if hooks.on_eligibility:
            await hooks.on_eligibility(host, db, server)


async def _announce(host: Host, db: Writing, table: Table) -> None:
    for hooks in host.hooks:
        if hooks.on_change:
            await hooks.on_change(host, db, table)


async def free_channel(host: Host, db: Writing, place: Place) -> None:
    """Make room for a new table by closing a lapsed or damaged one. Refuses if there is none."""
    if table := await tables.open_in(db, place.channel):
        if refusal := why_busy(table, host.now()):
            raise refusal
        await close(host, db, table, Closed.DAMAGED if table.damaged else Closed.LAPSED, None)


def why_busy(table: Table, now: float) -> Refusal | None:
    """The refusal for starting a game where this table is open; None if it may be replaced."""
    if table.damaged:
        return None
    if table.stage is Stage.PLAYING or table.origin.ready_check:
        return Refusal("channel-busy")
    return Refusal("challenge-waiting", player=table.white) if now < table.clock.deadline else None
