"""Ending a game early: conceding, offering, cancelling, and losing the channel."""

from collections.abc import Callable
from enum import StrEnum

from bot.host import scoresheet, seats
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.store import tables
from bot.store.table import Closed, Place, Stage, Table
from engine.actions import CALL_OFF, Act, Action
from engine.match import Match
from engine.rules import Side, Win


class Resignation(StrEnum):
    """What a player gives up, or offers to."""

    SINGLE = "single"
    GAMMON = "gammon"
    BACKGAMMON = "backgammon"
    GAME = "game"
    MATCH = "match"
    CALL_OFF = "call-off"


async def resign(host: Host, caller: Caller, what: Resignation | None) -> News | Table:
    """Concede or offer. Unless told what, only a single is conceded; else the table comes back."""
    async with host.acting(caller) as db:
        table = seats.running(await seats.open_table(db, caller))
        side = seats.side_at(table, caller)
        seats.require_fresh(table, caller)
        if what is None and (table.rules.length or table.match.concession(side) > Win.SINGLE):
            return table
        # In a match, a resignation sent twice would give up the next game as well.
        if table.rules.length and caller.arrived < table.clock.began <= host.now():
            raise Refusal("sent-twice")
        action = _resignation(table.match, side, what or Resignation.GAME)
        return await scoresheet.record(host, db, table, action, caller)


def _resignation(match: Match, side: Side, what: Resignation) -> Action:
    if what is Resignation.CALL_OFF:
        return Action(Act.OFFER, side, value=CALL_OFF)
    if what is Resignation.MATCH and match.rules.length:
        return Action(Act.FORFEIT, side)
    offered = Win.__members__.get(what.name, Win.BACKGAMMON)
    if offered < match.concession(side):
        return Action(Act.OFFER, side, value=offered)
    return Action(Act.CONCEDE, side)


async def cancel(host: Host, caller: Caller) -> News:
    """A moderator voids a table that is not their own. Its players may void a damaged one."""
    async with host.acting(caller) as db:
        table = await seats.open_table(db, caller)
        seated = table.side_of(caller.person.id) is not None
        if table.damaged and (seated or caller.moderates):
            return await scoresheet.close(host, db, table, Closed.DAMAGED, caller)
        if table.stage is Stage.CHALLENGE and table.white.id == caller.person.id:
            return await scoresheet.close(host, db, table, Closed.WITHDRAWN, caller)
        if seated and table.stage is Stage.PLAYING:
            raise Refusal("own-game")
        if not caller.moderates:
            raise Refusal("moderators-only")
        return await scoresheet.close(host, db, table, Closed.CANCELLED, caller)


async def places_in_use(host: Host) -> list[Place]:
    """Every channel that has a challenge or a game."""
    async with host.store.reading() as db:
        return list((await tables.open_places(db)).values())


async def void_where(host: Host, is_gone: Callable[[Place], bool]) -> None:
    """Void every table whose channel or server is gone, and free its holds."""
    async with host.store.reading() as db:
        places = await tables.open_places(db)
    for number in [number for number, place in places.items() if is_gone(place)]:
        async with host.store.writing() as db:
            table = await tables.get(db, number)
            if table and table.ended_at is None:
                await scoresheet.close(host, db, table, Closed.UNREACHABLE, None)
