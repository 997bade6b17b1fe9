"""Real decisions on which the champion and GNU Backgammon at 2-ply differ, looked at harder.

Its 3-ply and our rollouts each give the champion's PR, and each may favour its own networks.
Then it rolls out some of the disputed plays too.
"""

import argparse
import random
import statistics
import sys
import time
from dataclasses import replace
from math import hypot
from typing import NamedTuple

from bot.coach import rollout
from bot.coach.cube import CLOSE_CUBE
from bot.coach.evaluator import TRIAL_DEPTH
from bot.coach.levels import decide
from bot.coach.review import BLUNDER
from bot.coach.sage import Sage
from bot.coach.values import Level
from engine.actions import Act, Action
from engine.formats.ids import xgid
from engine.formats.transcript import read_transcript
from engine.notation import write_steps
from engine.plays import legal_plays
from engine.situation import Situation
from tests.bench.judge import Stopwatch, cube_equities, equities_after, play_equities, rolled_out
from tests.support.outside import GNUBG, MATCHES

MOST_PR, P99_SECONDS, AGREEING_SHARE = 0.3, 2.0, 0.9
JOINT_ERRORS = 1.96


class Case(NamedTuple):
    situation: Situation
    action: Action
    seconds: float
    equities: dict
    """The judge's at 2-ply, for each choice."""

    @property
    def choice(self):
        position = self.situation.position
        return position.after(*self.action.steps) if self.situation.dice else self.action.act

    @property
    def rival(self):
        """The judge's choice at 2-ply."""
        choices = self.equities
        return next(iter(choices)) if self.situation.dice else max(choices, key=choices.get)

    def loss_at(self, plies):
        """What the champion's choice loses to the judge's, with both judged at this depth."""
        if self.situation.dice:
            plays = [(self.situation, each) for each in (self.rival, self.choice)]
            theirs, ours = equities_after(plays, plies)
            return max(theirs - ours, 0)
        [equities] = cube_choices([self.situation], plies)
        return max(equities.values()) - equities[self.choice]

    def rolled_lead(self, sage, trials):
        """How far our rollout puts the champion's choice ahead of the judge's."""
        situation = self.situation
        plays = legal_plays(situation.position, situation.dice) if situation.dice else []
        rivals = [play.steps for play in plays if play.result == self.rival]
        ours = rollout.Rollout(situation, (self.action.steps, *rivals) if rivals else ())
        while ours.trials < trials:
            ours = rollout.with_round(sage, ours)
        if rivals:
            second = ours.ranked()[1]
            (gap, error), is_ours = second.behind, second.play.steps in rivals
        elif situation.doubled:
            (gap, error), is_ours = ours.cube().dropping, self.choice is Act.DROP
        else:
            (gap, error), is_ours = ours.cube().doubling, self.choice is Act.DOUBLE
        return rollout.Estimate(gap if is_ours else -gap, error)


def real_moments(count, seed):
    found = []
    for path in sorted([*MATCHES.glob("*.mat"), *MATCHES.glob("*.txt")]):
        record = read_transcript(path.read_bytes()).record
        if record.rules.length and record.rules.cube:
            found += [each.situation for game in record.games for each in game.moments[1:]]
    return random.Random(seed).sample(found, count)


def cube_choices(situations, plies):
    """The judge's equity of each cube action, for the side that decides."""
    found = cube_equities([replace(each, doubled=False) for each in situations], plies)
    return [
        {Act.TAKE: -take, Act.DROP: -1}
        if each.doubled
        else {Act.ROLL: kept, Act.DOUBLE: min(take, 1)}
        for each, (kept, take) in zip(situations, found, strict=True)
    ]


def decisions(sage, moments):
    """The champion's choice at each decision that PR counts."""
    rolls = [s for s in moments if s.dice and len(legal_plays(s.position, s.dice)) > 1]
    cubes = [s for s in (replace(s, dice=None) for s in moments) if s.doubled or s.may_double]
    judged = play_equities(rolls) + cube_choices(cubes, 2)
    for situation, equities in zip(rolls + cubes, judged, strict=True):
        if Act.ROLL not in equities or equities[Act.DOUBLE] - equities[Act.ROLL] > -CLOSE_CUBE:
            started = time.process_time()
            action = decide(sage, situation, Level.CHAMPION)
            yield Case(situation, action, time.process_time() - started, equities)


def champion_pr(judge, cases, disputed, losses):
    pr = rollout.Estimate.of([500 * each for each in losses] + [0] * (len(cases) - len(losses)))
    print(f"PR by {judge}: {pr.mean:.2f} ± {pr.error:.2f} (aim {MOST_PR})")
    for case, loss in zip(disputed, losses, strict=True):
        if loss >= BLUNDER:
            choice = write_steps(case.action.steps) or case.action.act
            print(f"{xgid(case.situation)} {choice} loses {loss:.3f}")
    return pr.mean


def is_quick(cases):
    seconds = [case.seconds for case in cases]
    p99 = statistics.quantiles(seconds, n=100)[98]
    print(
        f"CPU for a decision: mean {statistics.fmean(seconds):.2f} s, slowest {max(seconds):.2f} s,"
        f" {p99:.2f} s at the 99th percentile (at most {P99_SECONDS})"
    )
    return p99 <= P99_SECONDS


def rollouts_agree(case, lead, their_trials):
    """Whether both rollouts put the champion's play as far ahead of the judge's, or behind it."""
    situation, order, (gap, error) = case.situation, list(case.equities), lead
    theirs = rolled_out(situation, (0, order.index(case.choice)), their_trials, TRIAL_DEPTH)
    (mine, my_error), (other, other_error) = theirs[case.choice], theirs[case.rival]
    joint = hypot(error, my_error, other_error)
    agree = abs(gap - (mine - other)) <= JOINT_ERRORS * joint
    print(
        f"{xgid(situation)} ours {gap:+.4f} ± {error:.4f}, "
        f"its {mine - other:+.4f} ± {hypot(my_error, other_error):.4f}{'' if agree else ' differ'}"
    )
    return agree


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moments", type=int, default=900, help="turns drawn from real matches")
    parser.add_argument("--rollouts", type=int, default=30)
    parser.add_argument("--trials", type=int, default=rollout.QUICK)
    parser.add_argument("--its-trials", type=int, default=144)
    parser.add_argument("--seed", default="disputes")
    given = parser.parse_args()
    if not MATCHES.is_dir():
        print("Skipped: other programs' transcripts are not part of this repository.")
        return 0
    if GNUBG is None:
        sys.exit("This benchmark needs GNU Backgammon (gnubg).")
    sys.stdout.reconfigure(line_buffering=True)
    sage = Sage()
    with Stopwatch() as watch:
        cases = list(decisions(sage, real_moments(given.moments, given.seed)))
        disputed = [
            case for case in cases if case.equities[case.choice] != case.equities[case.rival]
        ]
        print(f"{len(cases)} decisions, of which {len(disputed)} are disputed")
        in_time = is_quick(cases)
        by_it = champion_pr("its 3-ply", cases, disputed, [case.loss_at(3) for case in disputed])
        leads = [case.rolled_lead(sage, given.trials) for case in disputed]
        by_us = champion_pr("our rollouts", cases, disputed, [max(-gap, 0) for gap, _ in leads])
        rolled = zip(disputed, leads, strict=True)
        plays = [(case, lead) for case, lead in rolled if case.situation.dice][: given.rollouts]
        agreed = sum(rollouts_agree(case, lead, given.its_trials) for case, lead in plays)
    print(
        f"{agreed} of {len(plays)} rollouts agree (aim {AGREEING_SHARE:.0%}); {watch.cpu:.0f} s CPU"
    )
    is_strong = in_time and min(by_it, by_us) <= MOST_PR
    return int(not is_strong or agreed < AGREEING_SHARE * given.rollouts)


if __name__ == "__main__":
    sys.exit(main())
