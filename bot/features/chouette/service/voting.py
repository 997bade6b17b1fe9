"""The channel against the computer: each decision goes to a timed vote."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.chat.messages import taps
from bot.coach.values import Decision
from bot.features.chouette.model import VOTE
from bot.features.chouette.service.choices import CUBE_CHOICES, action_for, decision_at
from bot.features.chouette.store import votes
from bot.features.study.service import verdicts
from bot.host import clocks, computer, lifecycle, lookup
from bot.host.host import Host
from bot.host.places import OpenThread
from bot.host.updates import Update
from bot.model.caller import Caller, Refusal
from bot.model.clock import Clock, Pace
from bot.model.people import COMPUTER, Person
from bot.model.proposal import Proposal, RequestedRules
from bot.model.table import REMINDER, Table
from bot.store import tables
from bot.store.sql import Writing
from engine.actions import Act, Action
from engine.formats.ids import xgid
from engine.partial import PartialPlay
from engine.rules import Side
from engine.situation import Situation

VOTING_TIME = 30
"""Seconds from a decision's first vote until it closes."""
LAST_CALL = 10
"""The most that is left once all who voted in the decision before have voted in this one."""


class Record(NamedTuple):
    """How often a voter backed the best choice, in the decisions that a review has judged."""

    voter: Person
    best: int
    votes: int


async def start(
    host: Host, caller: Caller, level: str | None, length: int | None, open_thread: OpenThread
) -> Update:
    """Start a game, or a match to `length`, in which anyone in the channel may vote."""
    if caller.place.is_dm:
        raise Refusal("nobody-in-a-dm")
    rules = RequestedRules(length) if length else RequestedRules(0, cube=False)
    proposal = Proposal(COMPUTER, requested=rules, pace=Pace.NORMAL, level=level)
    return await computer.start(host, caller, proposal, open_thread, VOTE)


async def time_vote(host: Host, db: Writing, table: Table, *, is_first: bool) -> Table:
    """Set when a decision closes, now that someone has voted on it."""
    decision, clock = decision_at(table), table.clock
    voted = {p.id for each in await votes.proposals(db, table.id, decision) for p in each.backers}
    regulars = await votes.voters_before(db, table.id, decision)
    left = LAST_CALL if regulars and regulars <= voted else VOTING_TIME
    closes = (clock.paused_at or host.now()) + left
    deadline = closes if is_first else min(clock.deadline, closes)
    # With its one alarm counted as gone off, the clock is next due at the deadline.
    table = replace(table, clock=replace(clock, deadline=deadline, alarms=1))
    await tables.save_clock(db, table)
    await host.outbox.withdraw(db, table.post(REMINDER))
    return table


async def close_vote(host: Host, db: Writing, table: Table) -> None:
    """Play what most have backed. If nobody has voted at all, the channel loses on time."""
    if backed := await votes.proposals(db, table.id, decision_at(table)):
        action = action_for(table, Side.WHITE, backed[0].choice)
        await lifecycle.record(host, db, table, action, None)
    elif host.now() < (deadline := table.clock.began + table.terms.delay):
        # Its only voter has been erased, so it waits for a first vote again.
        await tables.save_clock(db, replace(table, clock=Clock(table.clock.began, deadline)))
        await host.outbox.mark_dirty(db, table.post())
    else:
        await clocks.time_out(host, db, table, None)


async def resign(host: Host, caller: Caller, *, game_only: bool) -> Update:
    """Give up the game or the whole match, which only the one who started it may."""
    async with host.acting(caller) as db:
        table = lookup.running(await lookup.any_open_table(db, caller))
        if table.origin.kind != VOTE.kind:  # the vote ended after this command was routed
            raise Refusal("old-game")
        if table.number_of(caller.person.id) is None:
            raise Refusal("vote-starter-only", player=table.seats[0].person)
        act = Act.FORFEIT if table.rules.length and not game_only else Act.CONCEDE
        return await lifecycle.record(host, db, table, Action(act, Side.WHITE), caller)


async def records(host: Host, number: int) -> list[Record]:
    """Each voter's record in a reviewed game, the best first; none for any other table."""
    async with host.store.reading(by_key=True) as db:
        cast = await votes.of_table(db, number)
        table = await tables.get(db, number) if cast else None
        judged = await verdicts.of_table(db, table) if table else []
    by_position = {xgid(faced): (faced, decision) for faced, decision in judged}
    counted = [vote for vote in cast if vote.xgid in by_position]
    voters = {vote.voter.id: vote.voter for vote in counted}
    total = Counter(vote.voter.id for vote in counted)
    best = Counter(v.voter.id for v in counted if _is_best(v.choice, *by_position[v.xgid]))
    found = [Record(voter, best[user], total[user]) for user, voter in voters.items()]
    return sorted(found, key=lambda each: (-each.best, each.votes))


def _is_best(choice: str, faced: Situation, decision: Decision) -> bool:
    top = decision.options[0].equity
    best = [option for option in decision.options if option.equity >= top]
    if choice in CUBE_CHOICES or faced.dice is None:
        return any(option.act == choice for option in best)
    result = taps.tapped(PartialPlay.begin(faced.position, faced.dice), choice).position
    return any(faced.position.after(*option.steps) == result for option in best)
