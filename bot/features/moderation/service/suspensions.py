"""Keeping a member from starting games in a server for a time."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.moderation.service import log
from bot.features.moderation.store import members
from bot.host import lifecycle
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.durations import DAY
from bot.model.origin import Origin
from bot.model.people import Person, Place
from bot.store import rulings
from bot.store.rulings import Ruled, Ruling
from bot.store.sql import Reading

USUAL_DAYS, MOST_DAYS = 7, 3650


async def suspend(host: Host, caller: Caller, member: Person, days: int, reason: str) -> Ruling:
    """Suspend a member from now on, in place of any suspension that they are under."""
    ruling = await _about(host, caller, Ruled.SUSPEND, member, reason)
    if not 1 <= days <= MOST_DAYS:
        raise Refusal("admin-bad-days", most=MOST_DAYS)
    async with host.acting(caller) as db:
        ruling = await rulings.add(db, replace(ruling, time=ruling.at + days * DAY))
        await members.suspend(db, member.id, ruling)
        await lifecycle.note_eligibility_changed(host, db, ruling.server)
        return await log.copy(host, db, ruling)


async def lift(host: Host, caller: Caller, member: Person, reason: str) -> Ruling:
    """End a member's suspension early."""
    ruling = await _about(host, caller, Ruled.LIFT, member, reason)
    async with host.acting(caller) as db:
        if not await members.suspended_until(db, ruling.server, member.id, ruling.at):
            raise Refusal("admin-not-suspended", player=member)
        await members.lift(db, ruling.server, member.id)
        await lifecycle.note_eligibility_changed(host, db, ruling.server)
        return await log.copy(host, db, await rulings.add(db, ruling))


async def may_play(
    host: Host, db: Reading, place: Place, people: Sequence[Person], origin: Origin
) -> None:
    """Refuse a table for anyone who is suspended in its server.

    An event's match against the director who imposed it is played, or they would win it unplayed.
    """
    is_pairing = len(people) == 2 and not origin.may_call_off
    for person in people:
        if until := await members.suspended_until(db, place.server, person.id, host.now()):
            director = await members.suspended_by(db, place.server, person.id)
            if not (is_pairing and any(each.id == director for each in people)):
                raise Refusal("suspended", player=person, when=str(int(until)))


async def _about(host: Host, caller: Caller, kind: Ruled, member: Person, reason: str) -> Ruling:
    await host.settings.require_director(caller)
    if member.id == caller.person.id:
        raise Refusal("admin-yourself")
    if member.is_bot:
        raise Refusal("admin-a-bot")
    return replace(log.draft(host, caller, kind, reason), member=member.id, member_name=member.name)
