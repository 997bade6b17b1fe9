"""The course that follows the lesson: its questions, and the rollouts that answer them."""

import json
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from bot.coach.rollout import Estimate, Rollout
from engine.actions import Act
from engine.dice import FACES
from engine.formats.ids import xgid
from engine.notation import write_steps
from engine.position import START, Position
from engine.rules import Rules
from engine.situation import Situation

FILE = Path(__file__).with_name("course.json")
"""Written by `bot.features.study.make_course`."""
_MONEY = Situation(START, rules=Rules(cube=True))
_HOME = {6: 4, 5: 3, 4: 2}


class Question(NamedTuple):
    """A decision, and its chapter, which the catalogues introduce as `course-<chapter>`."""

    chapter: str
    situation: Situation


def _race(outside: dict[int, int], *, doubled: bool = False) -> Situation:
    """100 pips and the roll, against the same home board and these checkers outside it."""
    position = Position.of(_HOME | {12: 1, 11: 1, 8: 2, 7: 2}, _HOME | outside)
    return replace(_MONEY, position=position, doubled=doubled)


def _last_roll(checkers: dict[int, int]) -> Situation:
    return replace(_MONEY, position=Position.of(checkers, {1: 2}), doubled=True)


# Posted buttons name a question by its place here, so add new ones only at the end.
QUESTIONS = (
    *(
        Question("openings", replace(_MONEY, dice=(high, low)))
        for low, high in combinations(FACES, 2)
    ),
    Question("races", _race({12: 2, 11: 2, 9: 1, 8: 1})),
    Question("races", _race({12: 1, 11: 1, 10: 2, 7: 2})),
    Question("races", _race({12: 4, 11: 1, 10: 1})),
    Question("takes", _last_roll({5: 1, 2: 1})),
    Question("takes", _last_roll({4: 1, 1: 1})),
    Question("takes", _last_roll({6: 1})),
    Question("takes", _race({12: 2, 11: 2, 9: 2}, doubled=True)),
)


def answer_to(question: Question) -> Rollout:
    """A question's stored rollout."""
    return Rollout.from_json(question.situation, _stored()[xgid(question.situation)])


def losses(rollout: Rollout) -> dict[str, Estimate]:
    """What each answer loses: a play by its notation, or a cube action by its `Act`.

    Their order gives nothing away.
    """
    if rollout.plays:
        return dict(
            sorted((write_steps(each.play.steps), each.behind) for each in rollout.ranked())
        )
    rolled = rollout.cube()
    if rollout.situation.doubled:
        acts, (gain, error) = (Act.TAKE, Act.DROP), rolled.dropping
    else:
        acts, (gain, error) = (Act.ROLL, Act.DOUBLE), rolled.doubling
    return {acts[0]: Estimate(max(gain, 0), error), acts[1]: Estimate(max(-gain, 0), error)}


@cache
def _stored() -> dict[str, str]:
    rollouts = json.loads(FILE.read_bytes())["rollouts"]
    return {name: json.dumps(rollout) for name, rollout in rollouts.items()}
