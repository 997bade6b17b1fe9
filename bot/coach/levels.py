"""How the computer decides at each level.

A weaker level has a blind spot: it cannot tell apart plays that are close in equity, and makes
the one that looks most natural. So it errs as people do, and never by chance.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.coach.cube import SHALLOW, cube_advice, is_worth_a_look, roll_equities
from bot.coach.evaluator import Evaluator
from bot.coach.instinct import CASUAL, TIMID, Taste, natural_play
from bot.coach.search import DEEP, GLANCE, Look, rank_plays
from bot.coach.values import Level
from engine.actions import Act, Action
from engine.situation import Situation


class Skill(NamedTuple):
    """How deep a level looks, and how much equity it can overlook."""

    looks: Sequence[Look]
    blind_spot: float
    taste: Taste = CASUAL


SKILLS = {
    Level.BEGINNER: Skill(GLANCE, 1.0, TIMID),
    Level.CLUB: Skill(GLANCE, 0.28),
    Level.EXPERT: Skill(GLANCE, 0.08),
    Level.CHAMPION: Skill(DEEP, 0),
}


def decide(sage: Evaluator, situation: Situation, level: Level) -> Action:
    """What `situation.decider` does. A ROLL without dice means no double."""
    skill, side = SKILLS[level], situation.decider
    if situation.doubled:
        return Action(cube_advice(sage, situation).answer, side)
    if situation.dice is None:
        return Action(Act.DOUBLE if _doubles(sage, situation, skill) else Act.ROLL, side)
    ranked = rank_plays(sage, situation, skill.looks)
    steps = ranked[0].steps if ranked else ()
    if ranked and skill.blind_spot:
        floor = ranked[0].equity - skill.blind_spot
        alike = [play.steps for play in ranked if play.equity >= floor]
        steps = natural_play(situation.position, alike, skill.taste)
    return Action(Act.PLAY, side, situation.dice, steps)


def _doubles(sage: Evaluator, situation: Situation, skill: Skill) -> bool:
    if not situation.may_double:
        return False
    # Most turns are far from a double, and a level that only glances at plays saves the search.
    if not skill.looks:
        rolls = roll_equities(sage, situation, SHALLOW)
        if not is_worth_a_look(sage, situation, rolls):
            return False
    return cube_advice(sage, situation).should_double
