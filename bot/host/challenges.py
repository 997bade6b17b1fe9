"""From a challenge to the first roll."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bot.host import clocks, purse, scoresheet, seats, settlement
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.host.terms import Wishes, require_allowed_stake, rules_for
from bot.store import tables
from bot.store.outbox import Subject
from bot.store.session import Writing
from bot.store.table import HOUR, Clock, Closed, Pace, Person, Place, Stage, Table
from engine.dice import seed_hash
from engine.match import Match

MOST_THREADS = 10
"""How many threads one player may take up in an hour with nobody else joining in."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """What a challenger asked for; None leaves a choice to the server's settings."""

    opponent: Person | None = None
    stake: int = 0
    wishes: Wishes = field(default_factory=Wishes)
    pace: Pace | None = None
    thread: bool | None = None


OpenThread = Callable[[], Awaitable[Place | None]]
"""Opens a thread in the caller's channel; None if it cannot."""


async def challenge(
    host: Host, caller: Caller, proposal: Proposal, open_thread: OpenThread
) -> News:
    """Challenge someone, or anyone."""
    opponent = proposal.opponent
    if caller.place.is_dm:
        raise Refusal("nobody-in-a-dm")
    if opponent and opponent.id == caller.person.id:
        raise Refusal("yourself")
    if opponent and opponent.is_bot:
        raise Refusal("a-bot")
    table = await lay_table(host, caller, proposal, open_thread)
    async with host.acting(caller) as db:
        now, server = host.now(), table.place.server
        await clocks.free_channel(host, db, table.place)
        challenger = await purse.enrol(db, server, caller.person, now)
        purse.require_cover(challenger, table, caller)
        rated = now >= challenger.rated_from
        if opponent:
            other = await purse.look_up(db, server, opponent, now)
            rated = await settlement.would_be_rated(db, challenger, other, now)
        table = replace(table, rated=rated)
        table = replace(table, id=await tables.add(db, table))
        owed = await host.mailbag.owe(db, Subject(match=table.id), caller)
    return News(table, owed=owed)


async def lay_table(
    host: Host, caller: Caller, proposal: Proposal, open_thread: OpenThread
) -> Table:
    """A table that is not yet stored, in a new thread if one is wanted and can be had."""
    settings = await host.choices.settings(caller.place.server)
    require_allowed_stake(proposal.stake, settings)
    pace, now = proposal.pace or settings.pace, host.now()
    table = Table(
        id=0,
        place=caller.place,
        stage=Stage.CHALLENGE,
        white=caller.person,
        black=proposal.opponent,
        match=Match.new(rules_for(proposal.wishes, settings.rules)),
        stake=proposal.stake,
        pace=pace,
        clock=Clock(now, now + pace.answer_time),
        seed=host.new_seed(),
    )
    await host.uptime.catch_up()
    wants_thread = settings.threads if proposal.thread is None else proposal.thread
    if not wants_thread or caller.place.parent or caller.place.is_dm:
        return table
    # Checked first, so that a refusal leaves no empty thread behind.
    async with host.store.reading() as db:
        player = await purse.look_up(db, table.place.server, caller.person, now)
        purse.require_cover(player, table, caller)
        if await tables.threads_taken(db, player.server, player.user, now - HOUR) >= MOST_THREADS:
            raise Refusal("too-many-threads", most=MOST_THREADS)
    return replace(table, place=await open_thread() or caller.place)


async def accept(host: Host, db: Writing, table: Table, caller: Caller, phrase: str) -> News:
    """Take the empty seat, hold both stakes, and roll for the start."""
    now = host.now()
    if caller.person.id == table.white.id:
        raise Refusal("own-challenge")
    if table.black and table.black.id != caller.person.id:
        raise Refusal("not-for-you", player=table.black)
    if now >= table.clock.deadline:
        raise Refusal("lapsed")
    black = await purse.enrol(db, table.place.server, caller.person, now)
    white = await purse.look_up(db, table.place.server, table.white, now)
    for player in (black, white):
        purse.require_cover(player, table, caller)
    table = replace(
        table,
        stage=Stage.PLAYING,
        black=caller.person,
        nonce=str(caller.event),
        phrase_hash=seed_hash(phrase) if phrase else "",
        hold=table.stake * table.rules.worst_case,
        rated=await settlement.would_be_rated(db, white, black, now),
    )
    await tables.save(db, table)
    await settlement.take_holds(db, table, now)
    return await scoresheet.record(host, db, table, None, caller)


async def decline(host: Host, db: Writing, table: Table, caller: Caller) -> News:
    """Turn a challenge down. For the challenger, that is withdrawing it."""
    if caller.person.id == table.white.id:
        return await scoresheet.close(host, db, table, Closed.WITHDRAWN, caller)
    if table.black is None:
        raise Refusal("open-challenge")
    if table.black.id != caller.person.id:
        raise Refusal("not-for-you", player=table.black)
    return await scoresheet.close(host, db, table, Closed.DECLINED, caller)


async def withdraw(host: Host, caller: Caller) -> News:
    """Take back one's own challenge."""
    async with host.acting(caller) as db:
        table = await seats.open_table(db, caller, if_none="no-challenge")
        if table.stage is not Stage.CHALLENGE:
            raise Refusal("already-started")
        if table.white.id != caller.person.id:
            raise Refusal("not-your-challenge", player=table.white)
        return await scoresheet.close(host, db, table, Closed.WITHDRAWN, caller)


async def same_again(host: Host, caller: Caller) -> tuple[Table, Proposal]:
    """A finished game of the caller's, and the proposal of another like it."""
    async with host.store.reading() as db:
        table = await seats.finished(db, caller)
    opponent = table.player(seats.side_at(table, caller).other)
    if opponent.id < 0:
        raise Refusal("opponent-gone")
    return table, Proposal(opponent, table.stake, Wishes.of(table.rules), table.pace)
