"""Rollouts: playing a decision out many times, and what the results can tell apart.

The trials come in rounds of 36, one for each first roll. Every play gets the same dice in a round,
and a round's dice depend only on its number, so a rollout can stop and go on at any round.
Standard errors come from the spread between rounds. bgsage's own figure treats the trials as
independent, which they are not, and it has none for the gap between two plays.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cache
from importlib.metadata import version
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from bot.coach.evaluator import ROUND, TRIAL_DEPTH, Evaluator, Trials
from bot.coach.search import THOROUGH, rank_plays
from bot.coach.values import Chances, CubeAdvice, RankedPlay
from engine.position import Step
from engine.situation import Situation

QUICK, LONG = 8 * ROUND, 36 * ROUND
"""Trials for each play, or for the cube."""
TOP_PLAYS = 3

# Student's t at 95%, for the eight rounds of a quick rollout. It is on the safe side for more.
_ERRORS_APART = 2.36
# The networks still judge where each trial stops, and more trials do not shrink their error.
_LEAST_GAP = 0.002

Steps = tuple[Step, ...]


class Estimate(NamedTuple):
    """A mean, and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, rounds: Sequence[float]) -> Estimate:
        """From the results of at least two rounds."""
        return cls(fmean(rounds), stdev(rounds) / sqrt(len(rounds)))

    @property
    def is_clear(self) -> bool:
        """Whether a gap is too wide to be put down to the dice."""
        return abs(self.mean) > max(_ERRORS_APART * self.error, _LEAST_GAP)


class RolledPlay(NamedTuple):
    """A play with the standard error of its equity, and how far it is behind the best."""

    play: RankedPlay
    error: float
    behind: Estimate


class RolledCube(NamedTuple):
    """A cube decision for the side on turn, with the standard errors of its two equities."""

    advice: CubeAdvice
    no_double_error: float
    take_error: float
    doubling: Estimate
    """What a double gains over rolling."""

    @property
    def dropping(self) -> Estimate:
        """What a drop saves over a take."""
        return Estimate(self.advice.double_take - self.advice.double_drop, self.take_error)


@dataclass(frozen=True, slots=True)
class Rollout:
    """The rounds played so far, of some plays or, without dice, of the cube."""

    situation: Situation
    plays: tuple[Steps, ...] = ()
    rounds: tuple[tuple[Trials, ...], ...] = ()
    """For plays, each is seen by the opponent, who rolls next."""

    @property
    def trials(self) -> int:
        """How many times each play, or the cube, has been played out."""
        return ROUND * len(self.rounds)

    def ranked(self) -> list[RolledPlay]:
        """The plays, best first. It takes two rounds."""
        found = []
        for steps, rounds in zip(self.plays, zip(*self.rounds, strict=True), strict=True):
            reply = _advice(_after(self.situation, steps), rounds)
            equities = [-each for each in _equities(reply, rounds, doubles=reply.should_double)]
            found.append((RankedPlay(steps, fmean(equities), reply.chances.flipped()), equities))
        # Plays tie when the opponent cashes after any of them.
        found.sort(key=lambda each: (-each[0].equity, -each[0].chances.points))
        return [
            RolledPlay(play, Estimate.of(equities).error, _gap(found[0][1], equities))
            for play, equities in found
        ]

    def cube(self) -> RolledCube:
        """The cube decision. It takes two rounds."""
        rounds = [each for (each,) in self.rounds]
        advice = _advice(replace(self.situation, doubled=False), rounds)
        rolling, doubling = (_equities(advice, rounds, doubles=each) for each in (False, True))
        taken = Estimate.of([each.double_take for each in rounds])
        return RolledCube(advice, Estimate.of(rolling).error, taken.error, _gap(doubling, rolling))

    def to_json(self) -> str:
        """The plays and the rounds, as text to store."""
        rounds = [
            [[round(n, 5) for n in (*each[:2], *astuple(each.chances))] for each in trials]
            for trials in self.rounds
        ]
        return json.dumps({"plays": self.plays, "rounds": rounds}, separators=(",", ":"))

    @classmethod
    def from_json(cls, situation: Situation, text: str) -> Rollout:
        """The rollout that `to_json` wrote."""
        fields = json.loads(text)
        plays = tuple(tuple(Step(*step) for step in steps) for steps in fields["plays"])
        rounds = tuple(
            tuple(Trials(kept, taken, Chances(*odds)) for kept, taken, *odds in trials)
            for trials in fields["rounds"]
        )
        return cls(situation, plays, rounds)


@cache
def settings() -> str:
    """The engine and its method, stored with each rollout. Rounds made under two never mix."""
    return f"bgsage {version('bgsage')}, depth {TRIAL_DEPTH}, 1-ply play, 2-ply cube and end"


def advance(sage: Evaluator, rollout: Rollout) -> Rollout:
    """The rollout with one more round. Before the first, the top plays join any that it has."""
    situation = rollout.situation
    if situation.dice and not rollout.rounds:
        top = [play.steps for play in rank_plays(sage, situation, THOROUGH)[:TOP_PLAYS]]
        by_result = {situation.position.after(*steps): steps for steps in (*top, *rollout.plays)}
        rollout = replace(rollout, plays=tuple(by_result.values()))
    return with_round(sage, rollout)


def with_round(sage: Evaluator, rollout: Rollout) -> Rollout:
    """The rollout with one more round, of just the plays that it has."""
    situation, seed = rollout.situation, len(rollout.rounds) + 1
    starts = [_after(situation, steps) for steps in rollout.plays]
    trials = [sage.play_out(each, seed) for each in starts or [replace(situation, doubled=False)]]
    return replace(rollout, rounds=(*rollout.rounds, tuple(trials)))


def _after(situation: Situation, steps: Steps) -> Situation:
    position = situation.position.after(*steps).flipped()
    return replace(situation, position=position, turn=situation.turn.other, dice=None)


def _advice(situation: Situation, rounds: Sequence[Trials]) -> CubeAdvice:
    """The cube is decided on the means, since deciding it round by round would favour luck."""
    take = fmean(each.double_take for each in rounds)
    may_beaver = replace(situation, doubled=True).may_beaver and not situation.rules.length
    return CubeAdvice(
        no_double=fmean(each.no_double for each in rounds),
        double_take=take,
        double_drop=1.0,
        chances=_mean(each.chances for each in rounds),
        double_beaver=2 * take if may_beaver else None,
        may_double=situation.may_double and not situation.position.is_over,
    )


def _equities(advice: CubeAdvice, rounds: Sequence[Trials], *, doubles: bool) -> list[float]:
    """Each round's equity, if the side on turn rolls, or doubles and gets the advised answer."""
    if not doubles:
        return [each.no_double for each in rounds]
    if not advice.should_take:
        return [advice.double_drop] * len(rounds)
    stake = 1 if advice.double == advice.double_take else 2  # a beaver doubles it
    return [stake * each.double_take for each in rounds]


def _gap(one: Sequence[float], other: Sequence[float]) -> Estimate:
    return Estimate.of([a - b for a, b in zip(one, other, strict=True)])


def _mean(chances: Iterable[Chances]) -> Chances:
    return Chances(*map(fmean, zip(*map(astuple, chances), strict=True)))
