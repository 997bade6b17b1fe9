"""Games against the computer, which plays Black."""

import asyncio
import logging
from dataclasses import replace

from bot.coach.builtin import builtin_accepts_resignation, builtin_decision
from bot.coach.values import CoachBusy, CoachFailed, CoachUnavailable, Level
from bot.host import challenges, clocks, news, purse, scoresheet, turns
from bot.host.caller import Caller, Refusal
from bot.host.challenges import OpenThread, Proposal
from bot.host.host import Host
from bot.host.news import News
from bot.store import seeds, tables
from bot.store.table import COMPUTER, Pace, Stage, Table
from engine.actions import CALL_OFF, Act, Action
from engine.rules import Side, Win

log = logging.getLogger(__name__)

_TRIES = 3
_WAIT_WHEN_BUSY = 0.5


async def start(
    host: Host, caller: Caller, level: Level | None, proposal: Proposal, open_thread: OpenThread
) -> News:
    """Start a game at once, with the seed whose hash the player could see beforehand."""
    if proposal.stake:
        raise Refusal("computer-stake")
    if level is not Level.BEGINNER and (reason := await host.coach.why_unavailable()):
        if level:
            raise CoachUnavailable(reason)
        level = Level.BEGINNER
    if caller.place.is_dm:  # nobody else can be waiting for the channel
        proposal = replace(proposal, pace=proposal.pace or Pace.DAILY)
    table = await challenges.lay_table(host, caller, proposal, open_thread)
    user = caller.person.id
    async with host.acting(caller) as db:
        await clocks.free_channel(host, db, table.place)
        await purse.enrol(db, table.place.server, caller.person, host.now())
        table = replace(
            table,
            stage=Stage.PLAYING,
            black=COMPUTER,
            level=level or Level.CLUB,
            seed=await seeds.waiting(db, user) or table.seed,
            nonce=str(caller.event),
        )
        await seeds.set_aside(db, user, host.new_seed())
        table = replace(table, id=await tables.add(db, table))
        return await scoresheet.record(host, db, table, None, caller)


def must_act(table: Table) -> bool:
    """Whether the game waits on the computer."""
    match = table.match
    if not table.level or table.stage is not Stage.PLAYING or table.damaged:
        return False
    return match.offer is not None or match.situation.decider is Side.BLACK


async def answered(host: Host, told: News) -> News | None:
    """The news once the computer has had its say, so that both sides' turns make one post.

    None if another command has posted it all meanwhile.
    """
    table: Table | None = told.table
    if not must_act(told.table):
        return told
    while table and must_act(table):
        action, seen = await _decide(host, table), table.logged
        async with host.store.writing() as db:
            table = await tables.get(db, table.id)
            # The player may have resigned while it thought.
            if table and table.logged == seen:
                if action.act is Act.ROLL:
                    action = turns.rolled(table, action.side)
                table = (await scoresheet.record(host, db, table, action, None)).table
    return await news.owed_now(host, told.table.id)


async def _decide(host: Host, table: Table) -> Action:
    failures = 0
    while failures < _TRIES:
        try:
            return await _ask_coach(host, table)
        except CoachBusy:
            await asyncio.sleep(_WAIT_WHEN_BUSY)
        except CoachFailed as error:
            log.warning("The computer's turn in game %d failed: %s", table.id, error)
            failures += 1
        except CoachUnavailable:
            break
    # A weaker play is better than a game that never goes on.
    situation, offer = table.match.situation, table.match.offer
    if offer:
        return _answer(builtin_accepts_resignation(situation, offer.side, Win(offer.value)))
    return builtin_decision(situation)


async def _ask_coach(host: Host, table: Table) -> Action:
    situation, offer, user = table.match.situation, table.match.offer, table.white.id
    if offer is None:
        return await host.coach.decide(situation, Level(str(table.level)), user)
    if offer.value == CALL_OFF:  # nothing is at stake
        return _answer(True)
    win = Win(offer.value)
    return _answer(await host.coach.accepts_resignation(situation, offer.side, win, user))


def _answer(yes: bool) -> Action:
    return Action(Act.AGREE if yes else Act.REFUSE, Side.BLACK)
