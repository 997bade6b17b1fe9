"""Rulings on one game: annulling it, awarding it, and stopping its clock."""

from dataclasses import replace

from bot.features.moderation.service import corrections, log, unfinished
from bot.features.moderation.service.log import Entry
from bot.features.moderation.store import members
from bot.host import clocks, lifecycle, lookup
from bot.host.host import Host
from bot.model import timing
from bot.model.caller import Caller, Refusal
from bot.model.paging import Paging
from bot.model.people import Person
from bot.model.post import Post
from bot.model.table import Stage, Table
from bot.store import erasure, rulings, tables
from bot.store.rulings import Ruled, Ruling
from bot.store.sql import Reading, Writing
from engine.actions import Act, Action


async def numbered(host: Host, caller: Caller, game: int) -> Table:
    """A game that the caller may rule on. Raises Refusal."""
    await host.settings.require_director(caller)
    async with host.store.reading() as db:
        return await _to_rule_on(db, caller, game)


async def annul(host: Host, caller: Caller, game: int, reason: str) -> Entry:
    """Make a finished game count for nothing. Returns once the ratings have followed."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        table = await _to_rule_on(db, caller, game)
        if table.stage is Stage.PLAYING:
            raise Refusal("admin-still-running")
        _require_finished(table)
        if await corrections.winner_of(db, table) is None:
            raise Refusal("admin-already-annulled")
        ruling = log.draft(host, caller, Ruled.ANNUL, reason, table.id)
        ruling = await log.copy(host, db, await corrections.correct(host, db, table, None, ruling))
        entry = await log.entry_of(db, ruling)
    await unfinished.rate_again(host, caller.place.server)
    return entry


async def award(host: Host, caller: Caller, game: int | None, winner: Person, reason: str) -> Entry:
    """Give a game to one of its players. In a running one, the other forfeits."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        table = await _to_rule_on(db, caller, game)
        if not table.is_for_two:
            raise Refusal("admin-no-one-winner")
        if (side := table.side_of(winner.id)) is None or winner.is_bot:
            raise Refusal("admin-not-a-player", player=winner)
        ruling = replace(log.draft(host, caller, Ruled.AWARD, reason, table.id), winner=side)
        if table.stage is Stage.PLAYING:
            await _announce(host, db, ruling, lookup.running(table))
            ended = await lifecycle.record(host, db, table, Action(Act.FORFEIT, side.other), None)
            return Entry(ruling, ended.table)
        if is_from_event(table) and table.stage is not Stage.FINISHED:
            raise Refusal("admin-tournament-game")
        _require_finished(table)
        if table.damaged:
            raise Refusal("unreadable-game")
        if await corrections.winner_of(db, table) is side:
            raise Refusal("admin-already-won", player=winner)
        ruling = await corrections.correct(
            host, db, table, side, replace(ruling, kind=Ruled.OVERTURN)
        )
        entry = await log.entry_of(db, await log.copy(host, db, ruling))
    await unfinished.rate_again(host, caller.place.server)
    return entry


async def pause(host: Host, caller: Caller, game: int | None, reason: str) -> Entry:
    """Stop a running game's clock until a director starts it again."""
    await host.settings.require_director(caller)
    await host.uptime.catch_up()
    async with host.acting(caller) as db:
        table = await _running(db, caller, game)
        if timing.is_paused_by_director(table):
            raise Refusal("admin-already-paused")
        ruling = log.draft(host, caller, Ruled.PAUSE, reason, table.id)
        await _announce(host, db, ruling, table)
        await clocks.impose_break(host, db, table)
    return Entry(ruling, table)


async def resume(host: Host, caller: Caller, game: int | None, reason: str) -> Entry:
    """End a director's pause, or a break that the players agreed to."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        table = await _running(db, caller, game)
        if table.clock.break_until is None:
            raise Refusal("admin-not-paused")
        ruling = log.draft(host, caller, Ruled.RESUME, reason, table.id)
        await _announce(host, db, ruling, table)
        await clocks.end_break(host, db, table)
    return Entry(ruling, table)


async def in_progress(host: Host, caller: Caller, page: int) -> tuple[list[Table], bool]:
    """A page of the server's running games, oldest first, and whether there is another."""
    await host.settings.require_director(caller)
    server, paging = caller.place.server, Paging(page, log.PAGE)
    async with host.store.reading() as db:
        shown = paging.page(await members.running_games(db, server, paging.offset, paging.limit))
        found = [await tables.get(db, number) for number in shown.rows]
    return list(filter(None, found)), shown.has_next


def is_from_event(table: Table) -> bool:
    """Whether a table's two players were paired by a tournament."""
    return table.is_for_two and table.origin.ready_check and not table.origin.may_call_off


async def _to_rule_on(db: Reading, caller: Caller, game: int | None) -> Table:
    """A game by its number, or else the channel's. Refuses the caller's own."""
    table = await (
        lookup.any_open_table(db, caller) if game is None else lookup.numbered(db, caller, game)
    )
    own = await erasure.possible_ids(db, caller.place.server, caller.person.id)
    if any(person.id in own for person in table.people):
        raise Refusal("admin-own-game")
    if table.computer:
        raise Refusal("admin-computer-game")
    return table


async def _running(db: Reading, caller: Caller, game: int | None) -> Table:
    table = await _to_rule_on(db, caller, game)
    if table.stage is not Stage.PLAYING:
        raise Refusal("admin-not-running")
    return lookup.running(table)


def _require_finished(table: Table) -> None:
    if table.stage is not Stage.FINISHED:
        raise Refusal("not-finished")


async def _announce(host: Host, db: Writing, ruling: Ruling, table: Table) -> None:
    """Store a ruling on a running game, whose board alone would not say why it changed."""
    stored = await log.copy(host, db, await rulings.add(db, ruling))
    await host.outbox.mark_dirty(db, Post(log.NOTICE, stored.id, table.place))
