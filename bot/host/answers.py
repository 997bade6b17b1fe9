"""Yes and no, to whatever is waiting: a challenge, or an offer to end the game."""

from bot.host import challenges, scoresheet, seats
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.host.terms import require_allowed_stake
from bot.store.session import Writing
from bot.store.table import Stage, Table
from engine.actions import Act, Action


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
    # Nobody can have agreed to an offer that was made after they spoke.
    if caller.arrived < table.clock.began <= host.now():
        raise Refusal("sent-twice")
    return await scoresheet.record(host, db, table, Action(act, side), caller)
