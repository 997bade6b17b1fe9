"""Puzzles from the engine's own play: positions where the natural play is clearly wrong."""

import random
from collections.abc import Iterator

from bot.coach.evaluator import Evaluator
from bot.coach.instinct import CASUAL, natural_play
from bot.coach.search import GLANCE, THOROUGH, rank_plays
from bot.coach.values import RankedPlay
from engine.dice import checked
from engine.position import START, Position
from engine.situation import Situation

CLEARLY_WRONG = 0.1

_CLEARLY_BEST = 0.03
_OPENING_TURNS = 6
_MOST_TURNS = 40
_FEWEST_CHOICES = 5


def puzzle_in_game(sage: Evaluator, seed: str) -> Situation | None:
    """A puzzle from one game played with this seed, if it has one."""
    rng = random.Random(seed)
    turns = list(_contact_turns(sage, rng))[_OPENING_TURNS:]
    likely = [situation for situation, ranked in turns if _is_puzzling(situation.position, ranked)]
    if not likely:
        return None
    situation = rng.choice(likely)
    confirmed = _is_puzzling(situation.position, rank_plays(sage, situation, THOROUGH))
    return situation if confirmed else None


def _contact_turns(
    sage: Evaluator, rng: random.Random
) -> Iterator[tuple[Situation, list[RankedPlay]]]:
    position = START
    for _ in range(_MOST_TURNS):
        situation = Situation(position, dice=checked((rng.randint(1, 6), rng.randint(1, 6))))
        ranked = rank_plays(sage, situation, GLANCE)
        yield situation, ranked
        position = (position.after(*ranked[0].steps) if ranked else position).flipped()
        if not position.has_contact:
            return


def _is_puzzling(position: Position, ranked: list[RankedPlay]) -> bool:
    if len(ranked) < _FEWEST_CHOICES:
        return False
    losses = {play.steps: ranked[0].equity - play.equity for play in ranked}
    natural = natural_play(position, losses, CASUAL)
    return losses[natural] >= CLEARLY_WRONG and losses[ranked[1].steps] >= _CLEARLY_BEST
