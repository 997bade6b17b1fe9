"""How the computer decides at each level.

A weaker level has a blind spot: it cannot tell apart plays that are close in equity, and makes
the one that looks most natural. So it errs as people do, and never by chance.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.coach.cube import FULL_DEPTH, answers, cube_advice
from bot.coach.evaluator import Evaluator
from bot.coach.instinct import CASUAL, TIMID, Taste, natural_play
from bot.coach.search import DEEP, GLANCE, Look, rank_plays
from bot.coach.values import Level
from engine.actions import Act, Action
from engine.situation import Situation


class Skill(NamedTuple):
    """How deep a level looks, and how much equity it can overlook."""

    looks: Sequence[Look]
    cube_depth: int
    blind_spot: float
    taste: Taste = CASUAL


SKILLS = {
    Level.BEGINNER: Skill(GLANCE, 2, 1.0, TIMID),
    Level.CLUB: Skill(GLANCE, 2, 0.28),
    Level.EXPERT: Skill(GLANCE, 2, 0.08),
    Level.CHAMPION: Skill(DEEP, FULL_DEPTH, 0),
}


def decide(sage: Evaluator, situation: Situation, level: Level) -> Action:
    """What `situation.decider` does. A ROLL without dice means no double."""
    skill, side = SKILLS[level], situation.decider
    if situation.doubled:
        return Action(answers(sage, situation, skill.cube_depth).best, side)
    if situation.dice is None:
        doubles = (
            situation.may_double and cube_advice(sage, situation, skill.cube_depth).should_double
        )
        return Action(Act.DOUBLE if doubles else Act.ROLL, side)
    ranked = rank_plays(sage, situation, skill.looks)
    steps = ranked[0].steps if ranked else ()
    if ranked and skill.blind_spot:
        floor = ranked[0].equity - skill.blind_spot
        alike = [play.steps for play in ranked if play.equity >= floor]
        steps = natural_play(situation.position, alike, skill.taste)
    return Action(Act.PLAY, side, situation.dice, steps)
