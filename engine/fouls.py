"""Naming the rule that a refused play breaks."""

from collections.abc import Sequence
from itertools import accumulate

from engine.errors import IllegalPlay
from engine.hops import Hop
from engine.partial import PartialPlay
from engine.position import BAR, HOME, OFF
from engine.routes import find_routes


def foul(turn: PartialPlay, hops: Sequence[Hop]) -> IllegalPlay:
    """Why these hops, which no legal route makes, cannot be played."""
    for hop in hops:
        if hop.start < hop.end:
            return IllegalPlay("backwards", hop=str(hop))
    # Grant every hop that the board allows, so that the blame falls on one that it does not.
    granted: list[Hop] = []
    refused = list(hops)
    reached = turn
    while refused:
        for hop in refused:
            if routes := find_routes(turn, [*granted, hop], PartialPlay.possible_steps):
                reached = routes[0].turn
                granted.append(hop)
                refused.remove(hop)
                break
        else:
            return _impossible(reached, refused[0])
    return _wasted_die(turn, hops[0])


def _impossible(turn: PartialPlay, hop: Hop) -> IllegalPlay:
    position, dice = turn.position, turn.dice_left
    if not dice:
        return IllegalPlay("too-many-steps", hop=str(hop))
    if position.mine[BAR] > (hop.start == BAR) and (hop.start != BAR or BAR - hop.end > dice[0]):
        return IllegalPlay("enter-first")
    if not position.mine[hop.start]:
        if hop.start == BAR:
            return IllegalPlay("none-on-bar")
        return IllegalPlay("no-checker", point=hop.start)
    if hop.end == OFF and sum(position.mine[HOME + 1 :]) > (hop.start > HOME):
        return IllegalPlay("not-all-home")
    if position.is_blocked(hop.end):
        return IllegalPlay("blocked", point=hop.end)
    pips = hop.start - hop.end
    blocks: set[int] = set()
    for order in (dice, dice[::-1]):
        reach = list(accumulate(order))
        if pips in reach or (hop.end == OFF and pips < reach[-1]):
            stops = [hop.start - far for far in reach if far < pips]
            blocks.update([stop for stop in stops if position.is_blocked(stop)][:1])
    if blocks:
        points = ", ".join(map(str, sorted(blocks, reverse=True)))
        return IllegalPlay("route-blocked", hop=str(hop), points=points)
    if position.mine[BAR] > 1 and pips in accumulate(dice):
        return IllegalPlay("enter-first")
    if hop.end == OFF and pips < dice[0] and position.rearmost > hop.start:
        return IllegalPlay("higher-first", die=dice[0], point=pips, highest=position.rearmost)
    return IllegalPlay("wrong-distance", hop=str(hop), pips=pips, dice="-".join(map(str, dice)))


def _wasted_die(turn: PartialPlay, typed: Hop) -> IllegalPlay:
    """The board allows the hops, but they leave unplayed a die that must be played."""
    plays = turn.completions()
    example = max(plays, key=lambda play: any(step.start == typed.start for step in play.steps))
    if len(example.steps) > 1:
        return IllegalPlay("both-dice", example=str(example))
    return IllegalPlay("larger-die", die=max(turn.dice), example=str(example))
