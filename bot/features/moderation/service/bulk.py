"""Annulling all of a member's games since a date, after showing what that will change."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot.features.moderation.service import corrections, log
from bot.features.moderation.service.log import Entry
from bot.features.moderation.store import members, plans
from bot.features.moderation.store.members import Game
from bot.features.moderation.store.plans import Plan
from bot.host import debts
from bot.host.host import Host
from bot.model import calendar
from bot.model.caller import Caller, Refusal
from bot.model.durations import HOUR
from bot.model.people import Person
from bot.store import erasure, players, results, rulings, tables
from bot.store.rulings import Ruled
from bot.store.sql import Reading

CONFIRM_WITHIN = HOUR
GAMES_A_STEP = 10


@dataclass(frozen=True, slots=True)
class Preview:
    """What confirming a plan would do, as things stand."""

    plan: Plan
    games: list[Game]
    shortfall: int
    left_out: int
    """Games in which the director who asks had a seat."""


async def preview(host: Host, caller: Caller, member: Person, since: str, reason: str) -> Preview:
    """Store a plan to annul a member's games from a day on, given as 2026-01-31."""
    await host.settings.require_director(caller)
    if member.id == caller.person.id:
        raise Refusal("admin-own-game")
    zone = calendar.zone((await host.settings.of_server(caller.place.server)).timezone)
    try:
        start = datetime.strptime(since, "%Y-%m-%d").replace(tzinfo=zone).timestamp()
    except ValueError:
        raise Refusal("admin-bad-date") from None
    server, director = caller.place.server, caller.person.id
    reason = log.draft(host, caller, Ruled.ANNUL_ALL, reason).reason
    async with host.store.reading() as db:
        found = await members.games(db, server, member.id, start)
        own = await members.games_of_any(db, await erasure.possible_ids(db, server, director))
        games = [game for game in found if game.number not in own]
        # Losses first, so that the chips that come back can cover the wins.
        games.sort(key=lambda game: game.won)
        shortfall = await _shortfall(db, server, games)
    if not games:
        raise Refusal("admin-nothing-to-annul", player=member)
    numbers = [game.number for game in games]
    plan = Plan(server, host.now(), director, member.id, member.name, start, reason, numbers)
    async with host.acting(caller) as db:
        plan = replace(plan, id=await plans.add(db, plan))
    return Preview(plan, games, shortfall, len(found) - len(games))


async def confirm(host: Host, caller: Caller, number: int) -> list[Entry]:
    """Carry out a plan of the caller's, and return the ruling on each game that it annulled."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        plan = await plans.get(db, number)
        if plan is None or plan.ruling or host.now() > plan.at + CONFIRM_WITHIN:
            raise Refusal("admin-plan-gone")
        if (plan.server, plan.director) != (caller.place.server, caller.person.id):
            raise Refusal("not-your-button")
        ruling = log.draft(host, caller, Ruled.ANNUL_ALL, plan.reason)
        ruling = replace(ruling, member=plan.member, member_name=plan.member_name, time=plan.since)
        ruling = await log.copy(host, db, await rulings.add(db, ruling))
        await plans.save(db, replace(plan, ruling=ruling.id))
    while await step(host, number):
        pass
    # Read back, since the scheduler may have taken some of the steps.
    async with host.store.reading() as db:
        made = [await rulings.correction(db, game) for game in plan.games]
        return [await log.entry_of(db, each) for each in made if each and each.id > ruling.id]


async def step(host: Host, number: int) -> bool:
    """Annul the next few games of a confirmed plan, and say whether more are left."""
    async with host.store.writing() as db:
        plan = await plans.get(db, number)
        whole = await rulings.get(db, plan.ruling or 0) if plan else None
        if plan is None or whole is None:
            return False
        for game in plan.games[:GAMES_A_STEP]:
            table = await tables.get(db, game)
            if table and await corrections.winner_of(db, table) is not None:
                ruling = replace(whole, kind=Ruled.ANNUL, at=host.now(), table_id=game, time=None)
                await corrections.correct(
                    host, db, table, None, replace(ruling, member=None, member_name="")
                )
        await plans.save(db, replace(plan, games=plan.games[GAMES_A_STEP:]))
    return len(plan.games) > GAMES_A_STEP


async def _shortfall(db: Reading, server: int, games: list[Game]) -> int:
    """How many chips could never go back, if these games were annulled now and in this order."""
    has: dict[int, int] = {}
    short = 0
    for game in games:
        of_game = await results.of_table(db, game.number)
        for user in {each.user for each in of_game} - has.keys():
            player = await players.get(db, server, user)
            has[user] = player.chips + await debts.not_yet_owed(db, player) if player else 0
        for payer, payee, due in corrections.refunds(of_game):
            paid = min(due, has[of_game[payer].user])
            has[of_game[payer].user] -= paid
            has[of_game[payee].user] += paid
            short += due - paid
    return short
