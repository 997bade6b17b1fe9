"""Yes and no, to whatever is waiting: a challenge, or an offer to end the game."""

from bot.host import challenges, scoresheet, seats
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.host.terms import require_allowed_stake
from bot.store import tables
from bot.store.session import Reading, Writing
from bot.store.table import Stage, Table
from engine.actions import Act, Action

_TIME_TO_TYPE = 20
_LOOK_BACK = 20


async def accept(host: Host, caller: Caller, phrase: str = "") -> News:
    """Say yes. The phrase goes into the dice of a new game."""
    await host.uptime.catch_up()
    settings = await host.choices.settings(caller.place.server)
    async with host.acting(caller) as db:
        table = await seats.open_table(db, caller, if_none="no-challenge")
        if table.stage is Stage.CHALLENGE and not table.damaged:
            require_allowed_stake(table.stake, settings)
            return await challenges.accept(host, db, table, caller, phrase)
        return await _answer_offer(host, db, table, caller, Act.AGREE)


async def decline(host: Host, caller: Caller) -> News:
    """Say no."""
    async with host.acting(caller) as db:
        table = await seats.open_table(db, caller, if_none="no-challenge")
        if table.stage is Stage.CHALLENGE:
            return await challenges.decline(host, db, table, caller)
        return await _answer_offer(host, db, table, caller, Act.REFUSE)


async def _answer_offer(host: Host, db: Writing, table: Table, caller: Caller, act: Act) -> News:
    match, side = seats.running(table).match, table.side_of(caller.person.id)
    if side is None or (caller.button.match and not caller.button.state):
        raise Refusal("already-started")
    if match.offer is None or match.offer.side == side:
        raise Refusal("answer-the-double" if match.situation.doubled else "no-offer")
    seats.require_fresh(table, caller)
    if act is Act.AGREE and not caller.button.match and await _was_swapped(host, db, table):
        raise Refusal("offer-changed")
    return await scoresheet.record(host, db, table, Action(act, side), caller)


async def _was_swapped(host: Host, db: Reading, table: Table) -> bool:
    """Whether the offer has only just replaced another, which a typed yes may be meant for."""
    if host.now() - table.clock.began > _TIME_TO_TYPE:
        return False
    recent = await tables.actions_of(db, table.id, max(0, table.logged - _LOOK_BACK))
    talk = [action for action in recent if action.act in (Act.OFFER, Act.AGREE, Act.REFUSE)]
    return len(talk) > 1 and talk[-2].act is Act.OFFER and talk[-2].value > talk[-1].value
