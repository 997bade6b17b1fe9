"""Keeping the coach out of games between people, and out of a player's PR."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from bot.coach import one_off
from bot.features.study.store import refused_advice
from bot.features.study.store.refused_advice import RefusedAdvice
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.clock import Pace
from bot.model.table import Stage, Table
from bot.store import tables
from engine.nearness import is_last_few, is_opening, near_position, near_record
from engine.position import Position
from engine.record import MatchRecord

_COMPARING_DEADLINE = 10.0


async def require_not_playing(host: Host, user: int) -> None:
    """Refuse someone in a running game against a person, unless its pace is daily."""
    if any(table.terms.pace is not Pace.DAILY for table in await _own_games(host, user)):
        raise Refusal("in-a-game")


async def require_not_near_own(host: Host, caller: Caller, position: Position) -> None:
    """Refuse a position near one of the caller's games against people, and note the request."""
    if own := await _own_games(host, caller.person.id):
        games = [table.match.situation for table in own]
        await _refuse_near(
            host, caller, own, await asyncio.to_thread(near_position, games, position)
        )


async def is_near_own(host: Host, user: int, position: Position) -> bool:
    """As `require_not_near_own`, for a position that the user did not choose: nothing is noted."""
    games = [table.match.situation for table in await _own_games(host, user)]
    return bool(games) and any(await asyncio.to_thread(near_position, games, position))


async def may_show(host: Host, user: int, position: Position) -> bool:
    """Whether advice that a user asked for earlier is still fair to show. Nothing is noted."""
    try:
        await require_not_playing(host, user)
        await require_not_live(host, position)
    except Refusal:
        return False
    return not await is_near_own(host, user, position)


async def may_advise(host: Host, table: Table) -> bool:
    """Whether the coach may judge the board of a game against the computer.

    A set-up position can be played into anyone's game, so its boards count as pasted ones.
    """
    if not table.rules.set_up or table.match.results:
        return True
    return await may_show(host, table.people[0].id, table.match.situation.position)


async def require_none_near_own(host: Host, caller: Caller, record: MatchRecord) -> None:
    """Refuse a whole record if any of its boards is near one of the caller's games.

    Every record comes near a game that is in its opening, so that request is not noted.
    """
    own = await _own_games(host, caller.person.id)
    if any(is_opening(table.match.situation.position) for table in own):
        raise Refusal("own-game-opening")
    await _require_record_not_near(host, caller, own, record)


async def is_live(host: Host, *positions: Position) -> bool:
    """Whether a position past the opening is on any board between people, from either side."""
    return not all(map(is_opening, await _live_among(host, positions)))


async def require_not_live(host: Host, *positions: Position) -> None:
    """Refuse a position that `is_live`."""
    if await is_live(host, *positions):
        raise Refusal("live-position")


async def require_unrelated(host: Host, caller: Caller, record: MatchRecord) -> None:
    """Refuse a file that comes near one of the caller's games, or holds anyone's live position.

    Files share their openings and their last few checkers by chance, so there a stranger's game
    does not count.
    """
    await _require_record_not_near(host, caller, await _own_games(host, caller.person.id), record)
    live = await _live_among(host, {board for game in _boards(record) for board in game})
    if any(not is_opening(board) and not is_last_few(board) for board in live):
        raise Refusal("live-position")


async def refused_requests(host: Host, server: int, user: int, most: int) -> list[RefusedAdvice]:
    """A user's latest requests for advice near their own games in a server, newest first.

    They are for that server's moderators, and the caller checks who is asking.
    """
    async with host.store.reading() as db:
        return await refused_advice.latest(db, server, user, most)


async def note_help(host: Host, user: int) -> None:
    """Keep a user's running games against the computer out of their PR."""
    async with host.store.writing() as db:
        for table in await tables.open_for(db, user):
            if table.computer and not table.hinted:
                await tables.save(db, replace(table, hinted=True))


async def _own_games(host: Host, user: int) -> list[Table]:
    async with host.store.reading() as db:
        own = await tables.open_for(db, user)
    return [table for table in own if table.stage is Stage.PLAYING and not table.computer]


def _boards(record: MatchRecord) -> list[list[Position]]:
    return [[moment.situation.position for moment in game.moments] for game in record.games]


async def _require_record_not_near(
    host: Host, caller: Caller, own: Sequence[Table], record: MatchRecord
) -> None:
    if own:
        # A contrived file can make this take seconds.
        comparing = partial(near_record, [table.match.situation for table in own], _boards(record))
        await _refuse_near(host, caller, own, await one_off.run(comparing, _COMPARING_DEADLINE))


async def _refuse_near(
    host: Host, caller: Caller, own: Sequence[Table], are_near: Sequence[bool]
) -> None:
    near = [table for table, is_near in zip(own, are_near, strict=True) if is_near]
    if near:
        async with host.acting(caller) as db:
            for table in near:
                await refused_advice.add(
                    db, table.place.server, caller.person.id, table.id, host.now()
                )
        raise Refusal("near-own-game")


async def _live_among(host: Host, positions: Collection[Position]) -> list[Position]:
    async with host.store.reading() as db:
        live = await tables.live_positions(db)
    return await asyncio.to_thread(
        lambda: [each for each in positions if {each.to_id(), each.flipped().to_id()} & live]
    )
