"""Fitting hops to the dice: which steps carry each checker where the player said."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.hops import Hop
from engine.partial import PartialPlay
from engine.position import Step

StepRule = Callable[[PartialPlay], list[Step]]


class Route(NamedTuple):
    """One way to make some hops, and whether it hits where the player named no stop."""

    turn: PartialPlay
    hits_in_passing: bool


def find_routes(
    turn: PartialPlay,
    hops: Sequence[Hop],
    allowed: StepRule = PartialPlay.next_steps,
    *,
    with_other_steps: bool = False,
) -> list[Route]:
    """Every way to make the hops in any order, those with the fewest steps first.

    `with_other_steps` lets steps that were not asked for come first or in between.
    """
    routes = []
    ways: list[tuple[Route, tuple[Hop, ...]]] = [(Route(turn, False), tuple(sorted(hops)))]
    while ways:
        further: dict[object, tuple[Route, tuple[Hop, ...]]] = {}
        for route, to_make in ways:
            if not to_make:
                routes.append(route)
            elif len(to_make) <= len(route.turn.dice_left):
                starts = {hop.start for hop in to_make}
                for step in allowed(route.turn):
                    if step.start not in starts and not with_other_steps:
                        continue
                    choices = _progress(step, to_make)
                    if with_other_steps:
                        choices.append((to_make, False))
                    for left, hits in choices:
                        after = Route(route.turn.then(step), route.hits_in_passing or hits)
                        key = after.turn.position, after.turn.dice_left, after.hits_in_passing, left
                        further.setdefault(key, (after, left))
        ways = list(further.values())
    return routes


def _progress(step: Step, hops: tuple[Hop, ...]) -> list[tuple[tuple[Hop, ...], bool]]:
    """For each hop that the step can serve: the hops then left, and whether it hit in passing."""
    choices = []
    for index, hop in enumerate(hops):
        if hop.start == step.start and hop.end <= step.end:
            rest = () if hop.end == step.end else (Hop(step.end, hop.end),)
            left = tuple(sorted((*hops[:index], *rest, *hops[index + 1 :])))
            choices.append((left, step.hit and bool(rest)))
    return choices
