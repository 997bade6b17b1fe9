"""Before the first roll: making and answering a challenge, and answering a ready check."""

from dataclasses import replace

from bot.host import chips, endings, lifecycle, lookup, places
from bot.host.host import Host
from bot.host.places import OpenThread
from bot.host.updates import Update
from bot.model.caller import Caller, Refusal
from bot.model.durations import MINUTE
from bot.model.origin import CHALLENGE
from bot.model.proposal import Proposal, terms_for
from bot.model.table import Closed, Seat, Stage, Table
from bot.store import recent_acts, tables
from bot.store.recent_acts import Limited
from bot.store.sql import Writing
from engine.actions import Act
from engine.rules import Side

MOST_PINGS, PINGS_WITHIN = 2, 10 * MINUTE
"""How often one member's challenges notify another who accepts none of them."""


async def challenge(
    host: Host, caller: Caller, proposal: Proposal, open_thread: OpenThread
) -> Update:
    """Challenge someone, or anyone."""
    opponent = proposal.opponent
    if caller.place.is_dm:
        raise Refusal("nobody-in-a-dm")
    if opponent and opponent.id == caller.person.id:
        raise Refusal("yourself")
    if opponent and opponent.is_bot:
        raise Refusal("a-bot")
    terms = terms_for(proposal, await host.settings.of_server(caller.place.server))
    place = await places.choose(host, caller, terms, proposal.thread, open_thread)
    async with host.acting(caller) as db:
        now = host.now()
        chips.require_cover(
            [await chips.enrol(db, place.server, caller.person, now)], terms, caller
        )
        seats = [Seat(Side.WHITE, caller.person, acted_at=now)]
        seats += [Seat(Side.BLACK, opponent)] if opponent else []
        origin, wait = proposal.origin(CHALLENGE), terms.pace.answer_time
        if opponent:
            origin = replace(origin, pings=await take_ping(db, caller, opponent.id, now))
        table = await lifecycle.set_table(host, db, seats, terms, origin, place, wait)
        await host.outbox.mark_dirty(db, table.post())
        return Update(table)


async def take_ping(db: Writing, caller: Caller, opponent: int, now: float) -> bool:
    """Whether a challenge or a report may ping its opponent. If so, count it towards the limit."""
    pings = caller.place.server, caller.person.id, Limited.PING
    if await recent_acts.count(db, *pings, now - PINGS_WITHIN, opponent) >= MOST_PINGS:
        return False
    await recent_acts.note(db, *pings, now, opponent)
    return True


async def withdraw(host: Host, caller: Caller) -> Update:
    """Take back one's own challenge."""
    async with host.acting(caller) as db:
        table = await lookup.open_table(db, caller, if_none="no-challenge")
        if table.stage is not Stage.CHALLENGE:
            raise Refusal("already-started")
        if table.origin.ready_check:
            return await endings.leave_ready_check(host, db, table, caller)
        if table.white.id != caller.person.id:
            raise Refusal("not-your-challenge", player=table.white)
        return await lifecycle.close(host, db, table, Closed.WITHDRAWN, caller)


async def same_again(host: Host, caller: Caller) -> Proposal:
    """The proposal for a rematch: the terms and opponent of a game that the caller has finished."""
    async with host.store.reading() as db:
        table = await lookup.finished(db, caller)
    if not table.is_for_two:
        raise Refusal("not-at-this-table")
    opponent = table.seat(lookup.side_at(table, caller).other)
    if opponent.person.id < 0:
        raise Refusal("opponent-gone")
    return Proposal.like(table, opponent)


async def challenge_back(host: Host, caller: Caller) -> Proposal:
    """The proposal that renews a lapsed challenge, from either of its players to the other."""
    async with host.store.reading() as db:
        table = await lookup.numbered(db, caller, caller.button.table)
    if table.black and table.side_of(caller.person.id) is None:
        raise Refusal("not-for-you", player=table.black)
    back = Proposal.like(table, table.seat(Side.WHITE))
    return replace(back, opponent=table.black) if table.white.id == caller.person.id else back


async def answer(host: Host, caller: Caller, *, yes: bool, phrase: str = "") -> Update:
    """Answer whatever waits in the channel: a challenge, or an offer to end the game."""
    await host.uptime.catch_up()
    async with host.acting(caller) as db:
        if not (
            caller.button.table or _asks(await tables.open_in(db, caller.place.channel), caller)
        ):
            for hooks in host.hooks:
                if hooks.on_answer:
                    await hooks.on_answer(db, caller, yes)
        table = await lookup.open_table(db, caller, if_none="no-challenge")
        if table.stage is not Stage.CHALLENGE or (yes and table.damaged):
            act = Act.AGREE if yes else Act.REFUSE
            return await endings.answer_offer(host, db, table, caller, act)
        if not yes:
            return await _decline(host, db, table, caller)
        if table.origin.ready_check:
            return await _say_ready(host, db, table, caller, phrase)
        return await _accept(host, db, table, caller, phrase)


def _asks(table: Table | None, caller: Caller) -> bool:
    """Whether the caller may be answering a challenge, or an offer in their own game."""
    if table is None or (table.origin.ready_check and table.stage is Stage.CHALLENGE):
        return False
    is_seated = table.side_of(caller.person.id) is not None
    return is_seated or table.black is None


async def _accept(host: Host, db: Writing, table: Table, caller: Caller, phrase: str) -> Update:
    """Take Black's seat and start the game. The phrase goes into its dice."""
    if caller.person.id == table.white.id:
        raise Refusal("own-challenge")
    if table.black and table.black.id != caller.person.id:
        raise Refusal("not-for-you", player=table.black)
    if host.now() >= table.clock.deadline:
        raise Refusal("lapsed")
    lookup.ask_again_if_just_replaced(table, caller, "challenge-changed")
    await recent_acts.forget(db, table.place.server, table.white.id, Limited.PING, caller.person.id)
    seats = table.seat(Side.WHITE), Seat(Side.BLACK, caller.person)
    return await lifecycle.start_waiting(host, db, replace(table, seats=seats), phrase, caller)


async def _say_ready(host: Host, db: Writing, table: Table, caller: Caller, phrase: str) -> Update:
    side = lookup.side_at(table, caller)
    if table.seat(side).agrees:
        raise Refusal("waits-for-opponent")
    table = table.with_seat(side, agrees=True, acted_at=host.now())
    if all(seat.agrees or seat.level for seat in table.seats):
        return await lifecycle.start_waiting(host, db, table, phrase, caller)
    await tables.save_seats(db, table.id, table.seats)
    await host.outbox.mark_dirty(db, table.post())
    if on_ready := host.kinds.of(table.origin).on_ready:
        await on_ready(host, db, table)
    return Update(table)


async def _decline(host: Host, db: Writing, table: Table, caller: Caller) -> Update:
    """Turn a challenge down. For the challenger, that is withdrawing it."""
    if table.origin.ready_check:
        return await endings.leave_ready_check(host, db, table, caller)
    if caller.person.id == table.white.id:
        return await lifecycle.close(host, db, table, Closed.WITHDRAWN, caller)
    if table.black is None:
        raise Refusal("open-challenge")
    if table.black.id != caller.person.id:
        raise Refusal("not-for-you", player=table.black)
    return await lifecycle.close(host, db, table, Closed.DECLINED, caller)
