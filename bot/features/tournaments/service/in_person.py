"""An event over the board: numbering its tables, and its guests."""

from itertools import count
from typing import Any

from bot.features.tournaments.model import News, Phase
from bot.features.tournaments.service import directing, entries, finding, log
from bot.features.tournaments.store import entrants, events, fixtures, guests
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.store.rulings import Ruled
from engine.names import folded, printable

LONGEST_NAME = 32


async def number_tables(host: Host, number: int) -> None:
    """Send each match that has no table to the lowest free one."""
    async with host.store.writing() as db:
        tournament, playing = await events.get(db, number), await fixtures.open_of(db, number)
        taken = {fixture.board for fixture in playing}
        free = (board for board in count(1) if board not in taken)
        for fixture in () if tournament.paused_at else playing:
            if fixture.board is None:
                await fixtures.change(db, fixture.id, board=(board := next(free)))
                facts: dict[str, Any] = {
                    "player": fixture.first,
                    "other": fixture.second,
                    "board": board,
                }
                await log.announce(host, db, tournament, News.SEATED, key=fixture.key, **facts)
                await host.outbox.mark_dirty(db, tournament.post())


async def guest(host: Host, caller: Caller, number: int | None, name: str, *, leaves: bool) -> None:
    """Enter a guest by name, or take one out. The same name in a server is the same guest."""
    await host.settings.require_director(caller)
    if not 0 < len(name := printable(name)) <= LONGEST_NAME:
        raise Refusal("guest-name", most=LONGEST_NAME)
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number, prefer=Phase.SIGN_UP)
        if not tournament.plan.in_person or tournament.plan.fee:
            raise Refusal("guest-not-here")
        known = await guests.of(db, caller.place.server)
        person = next((each for each in known if folded(each.name) == folded(name)), None)
        person = person or guests.new(known, name)
        player = await entrants.number_of(db, tournament.id, person.id)
        is_in = player in (await log.event_of(host, db, tournament)).active
        if not leaves:
            if is_in:
                raise Refusal("tournament-already-in", player=person)
            await entries.enter(host, db, tournament, person)
            return
        if player is None or not is_in:
            raise Refusal("tournament-no-such-entrant", player=person)
        await directing.announce(host, db, caller, tournament, News.REMOVED, player=player)
        await directing.log_ruling(host, db, caller, tournament, Ruled.EVENT_REMOVE, "", player)
        await entries.withdraw(host, db, tournament, player)
