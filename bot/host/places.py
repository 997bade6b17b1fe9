"""Which channel a table goes in, and what happens to it when the bot loses that channel."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import Enum, auto

from bot.host import chips, clocks, lifecycle
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.durations import HOUR
from bot.model.people import Place
from bot.model.table import REMINDER, Closed, Stage, Table, Terms
from bot.store import outbox, recent_acts, tables
from bot.store import places as stored
from bot.store.recent_acts import Limited
from bot.store.sql import Reading, Writing

log = logging.getLogger(__name__)

MOST_THREADS = 10
"""How many threads one player may take up in an hour with nobody else joining in."""


class Need(Enum):
    """Why a new table is to have a thread."""

    WISHED = auto()
    CHANNEL_BUSY = auto()
    REQUIRED = auto()


OpenThread = Callable[[Place, Need], Awaitable[Place | None]]
"""Opens a thread in a channel. If it cannot, it returns None or raises Refusal."""
Where = Callable[[Place], bool]
"""A filter on channels."""


async def require_allowed(host: Host, place: Place) -> None:
    """Refuse outside the channels that the server has named, and their threads."""
    allowed = (await host.settings.of_server(place.server)).channels
    if allowed and place.channel not in allowed and place.parent not in allowed:
        raise Refusal("wrong-channel", channels=" ".join(f"<#{each}>" for each in allowed))


async def choose(
    host: Host, caller: Caller, terms: Terms, thread: bool | None, open_thread: OpenThread
) -> Place:
    """The channel for a new table: the caller's own, or a new thread.

    A thread is opened if the caller asked for one, the server requires one, or the channel is busy.
    """
    here, now = caller.place, host.now()
    await host.uptime.catch_up()
    is_required = not here.parent and (await host.settings.of_server(here.server)).threads
    async with host.store.reading() as db:
        table = await tables.open_in(db, here.channel)
    # If the waiting challenge is the caller's own game, they probably pressed Rematch just after
    # their opponent, so they should not get a second table in a thread.
    is_theirs = (
        table
        and table.stage is Stage.CHALLENGE
        and not table.origin.ready_check
        and caller.person.id in (p.id for p in table.people)
    )
    is_busy = table and not is_theirs and lifecycle.why_busy(table, now)
    is_wished = (thread and not here.parent) or (thread is not False and is_busy)
    if here.is_dm and is_busy:
        raise Refusal("dm-busy")
    if here.is_dm or not (is_required or is_wished):
        return here
    # Checked first, so that a refusal leaves no empty thread behind.
    async with host.store.reading() as db:
        player = await chips.look_up(db, here.server, caller.person, now)
        chips.require_cover([player], terms, caller)
        await require_thread_left(db, here.server, player.user, now)
    need = Need.REQUIRED if is_required else Need.CHANNEL_BUSY if is_busy else Need.WISHED
    return await open_thread(Place(here.server, here.parent or here.channel), need) or here


async def require_thread_left(db: Reading, server: int, user: int, now: float) -> None:
    """Refuse a member who has taken up all the threads that they may."""
    taken = await tables.threads_taken(db, server, user, now - HOUR)
    taken += await recent_acts.count(db, server, user, Limited.THREAD, now - HOUR)
    if taken >= MOST_THREADS:
        raise Refusal("too-many-threads", most=MOST_THREADS)


async def keep_thread_count(db: Writing, user: int, now: float) -> None:
    """Before an erasure deletes the tables by which a user's threads are counted, note them."""
    for server in await stored.servers_of(db, user):
        for _ in range(await tables.threads_taken(db, server, user, now - HOUR)):
            await recent_acts.note(db, server, user, Limited.THREAD, now)


async def in_use(host: Host) -> list[Place]:
    """Every channel that has a challenge or a game."""
    async with host.store.reading() as db:
        return list((await tables.open_places(db)).values())


async def has_challenge(host: Host, place: Place) -> bool:
    """Whether a challenge waits in a channel."""
    async with host.store.reading() as db:
        table = await tables.open_in(db, place.channel)
    return table is not None and table.stage is Stage.CHALLENGE


async def void_where(host: Host, is_gone: Where, why: str = "its channel is gone") -> None:
    """Void every table whose channel or server is gone, free its holds, and log `why`."""
    for number in await _open_tables(host, is_gone):
        async with host.store.writing() as db:
            table = await tables.get(db, number)
            if table and table.ended_at is None:
                await lifecycle.close(host, db, table, Closed.UNREACHABLE, None)
                log.warning("Game %d is void: %s", number, why)


async def repost_boards(host: Host, where: Where) -> None:
    """Queue a new board for each running game in some channels.

    If a board cannot be posted, its game's clock stops.
    """
    for number in await _open_tables(host, where):
        async with host.store.writing() as db:
            table = await tables.get(db, number)
            if table and table.stage is Stage.PLAYING:
                await host.outbox.post_afresh(db, table.post())


async def move(host: Host, table: Table, to: Place) -> bool:
    """Carry a game on in another channel. False if that is in use, or the game has ended."""
    async with host.store.writing() as db:
        current = await tables.open_in(db, table.place.channel)
        if current is None or current.id != table.id or await tables.open_in(db, to.channel):
            return False
        await stored.move(db, table.id, to)
        moved = replace(current, place=to)
        await host.outbox.mark_dirty(db, moved.post())
        db.on_commit.append(lambda: host.outbox.on_dirty(moved.post(REMINDER)))
        for hooks in host.hooks:
            if hooks.on_move:
                await hooks.on_move(host, db, moved)
    return True


async def pause_until_shown(
    host: Host, place: Place, since: float, user: int | None = None
) -> None:
    """Stop the clock of a channel's game as of `since`, and queue the board that restarts it.

    With a `user`, only if it is their time that is running.
    """
    async with host.store.writing() as db:
        table = await tables.open_in(db, place.channel)
        if table is None or table.stage is not Stage.PLAYING:
            return
        if user is None or table.seating.is_asked(table, user):
            await _pause(db, table, since)
            await outbox.stop_editing(db, table.post())
            if not await outbox.last_row(db, table.post()):  # or a failing post would wake itself
                await host.outbox.mark_dirty(db, table.post())


async def pause_all(host: Host, since: float) -> None:
    """Stop every game's clock as of `since`, because nobody can be reached."""
    await host.uptime.catch_up()
    async with host.store.writing() as db:
        for number in await stored.running_after(db, since):
            if table := await tables.get(db, number):
                await _pause(db, table, since)


async def resume_all(host: Host) -> None:
    """Start the stopped clocks again. One that waits for a post starts when that is sent."""
    await host.uptime.catch_up()
    async with host.store.writing() as db:
        await clocks.resume(host, db, await stored.paused_with_nothing_to_send(db))


async def _pause(db: Writing, table: Table, since: float) -> None:
    clock = table.clock
    paused_at = max(since, clock.began)
    if clock.paused_at is None or paused_at < clock.paused_at:
        # If time ran out after the clock should have stopped, its alarm must go off again later.
        alarms = min(clock.alarms, 1) if paused_at < clock.deadline else clock.alarms
        paused = replace(clock, paused_at=paused_at, alarms=alarms)
        await tables.save_clock(db, replace(table, clock=paused))


async def _open_tables(host: Host, where: Where) -> list[int]:
    async with host.store.reading() as db:
        places = await tables.open_places(db)
    return [number for number, place in places.items() if where(place)]
