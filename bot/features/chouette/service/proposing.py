"""Proposing a play and backing one: advice for a chouette's captain, or a vote of the channel."""

from collections.abc import Callable

from bot.chat.messages import taps
from bot.features.chouette.model import VOTE, Proposal
from bot.features.chouette.service import cubes, voting
from bot.features.chouette.service.choices import action_for, choice_of, decision_at
from bot.features.chouette.store import votes
from bot.features.chouette.store.votes import Vote
from bot.host import lifecycle, lookup
from bot.host.host import Host
from bot.host.updates import Update
from bot.model import refereeing
from bot.model.caller import Caller, Refusal
from bot.model.chouette import is_same_roll
from bot.model.table import Table
from bot.store import tables
from bot.store.sql import Reading
from engine.actions import Act, NotAllowed
from engine.formats.ids import xgid
from engine.partial import PartialPlay
from engine.reading import parse_play
from engine.referee import turn_to_move
from engine.rules import Side


async def proposals_at(host: Host, table: Table) -> list[Proposal]:
    """What is backed in a table's decision in hand, the most backed first."""
    async with host.store.reading(by_key=True) as db:
        return await votes.proposals(db, table.id, decision_at(table))


async def play_in_hand(host: Host, caller: Caller) -> tuple[Table, PartialPlay]:
    """The channel's table and its play so far, if the caller may propose one there."""
    async with host.store.reading(by_key=True) as db:
        table, side = await _to_advise(db, caller)
    return table, turn_to_move(table.match, side)


async def propose_typed(host: Host, caller: Caller, text: str) -> Update | Table:
    """Propose a whole play that was typed. Raises PlayError."""

    def read(table: Table, side: Side) -> str:
        turn = turn_to_move(table.match, side)
        return taps.write_taps(parse_play(turn.start, turn.dice, text).steps)

    return await _back(host, caller, read)


async def back(host: Host, caller: Caller, choice: str) -> Update | Table:
    """Back a choice. For a captain that is playing it, which gives an Update."""
    return await _back(host, caller, lambda table, side: choice)


async def _back(host: Host, caller: Caller, choose: Callable[[Table, Side], str]) -> Update | Table:
    async with host.acting(caller) as db:
        table, side = await _to_advise(db, caller)
        action = action_for(table, side, choose(table, side))
        if table.team and action.act is not Act.PLAY:
            raise NotAllowed("out-of-order")
        refereeing.require_allowed(table, action)
        if table.seating.may_decide(table, caller.person.id):
            lookup.refuse_if_sent_before_turn(table, caller, host.now())
            action = table.seating.signed(table, action, caller.person.id)
            return await lifecycle.record(host, db, table, action, caller)
        vote = Vote(caller.person, choice_of(table, action), xgid(table.match.situation))
        is_first = not await votes.proposals(db, table.id, decision_at(table))
        await votes.cast(db, table.id, decision_at(table), vote)
        if table.origin.kind == VOTE.kind:
            await lifecycle.require_may_play(host, db, table.place, [caller.person], table.origin)
            table = await voting.time_vote(host, db, table, is_first=is_first)
        await host.outbox.mark_dirty(db, table.post())
        return table


async def _to_advise(db: Reading, caller: Caller) -> tuple[Table, Side]:
    table = lookup.running(await lookup.any_open_table(db, caller))
    side = table.seats[0 if table.origin.kind == VOTE.kind else cubes.own_seat(table, caller)].side
    if side is not (decider := table.match.situation.decider):
        raise Refusal("not-your-turn", player=table.player(decider))
    # Only the roll counts: the captain's half-made play spoils nobody's proposal.
    number, state = caller.button
    if number and not is_same_roll(table, state, await tables.actions_of(db, number, state)):
        raise Refusal("old-board")
    return table, side
