"""Ranking plays: a glance at all of them, then deeper looks at the few that may be best."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.coach.evaluator import Evaluator, Verdict
from bot.coach.values import RankedPlay
from engine.plays import legal_plays
from engine.position import Position
from engine.race import work_left
from engine.situation import Situation


class Look(NamedTuple):
    """One deeper look, at the best `width` plays that are `within` this equity of the leader."""

    depth: int
    width: int
    within: float

    def __str__(self) -> str:
        return f"{self.depth}ply:{self.width}:{self.within}"


GLANCE: tuple[Look, ...] = ()
QUICK = (Look(2, 8, 0.16),)
DEEP = (Look(2, 12, 0.2), Look(3, 4, 0.06))
# A hint shows the runners-up as well, however far behind they are.
THOROUGH = (Look(2, 24, float("inf")), Look(3, 5, float("inf")))

# Equities closer than this are the same but for rounding.
_DIGITS = 4


def rank_plays(
    sage: Evaluator, situation: Situation, looks: Sequence[Look], played: Position | None = None
) -> list[RankedPlay]:
    """Every legal play, best first. The one that leaves `played` is always looked at."""
    if situation.dice is None:
        raise ValueError("there are no dice to play")
    steps = {play.result: play.steps for play in legal_plays(situation.position, situation.dice)}
    verdicts = dict(zip(steps, sage.after_plays(situation, list(steps), 1), strict=True))
    contenders = _best_first(list(steps), verdicts)
    for look in looks:
        if len(contenders) < 2:
            break
        leader = contenders[0]
        floor = verdicts[leader].equity - look.within
        contenders = [
            result
            for place, result in enumerate(contenders)
            if result == played or (place < look.width and verdicts[result].equity >= floor)
        ]
        if len(contenders) > 1:
            found = sage.after_plays(situation, contenders, look.depth)
            # Depths disagree about the whole position, so the rest keep their gap to the leader.
            shift = found[0].equity - verdicts[leader].equity
            verdicts = {key: Verdict(old + shift, odds) for key, (old, odds) in verdicts.items()}
            verdicts.update(zip(contenders, found, strict=True))
            contenders = _best_first(contenders, verdicts)
    return [
        RankedPlay(steps[result], round(verdicts[result].equity, _DIGITS), verdicts[result].chances)
        for result in _best_first(list(steps), verdicts)
    ]


def _best_first(results: list[Position], verdicts: dict[Position, Verdict]) -> list[Position]:
    # Plays tie when the opponent can cash after any of them, or when the game is as good as over.
    def demerit(result: Position) -> tuple[object, ...]:
        equity, chances = verdicts[result]
        return -round(equity, _DIGITS), -round(chances.points, _DIGITS), work_left(result)

    return sorted(results, key=demerit)
