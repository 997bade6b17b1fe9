"""Matches set up at a chosen moment, and short ways to act in them."""

import pytest

from engine import Position, parse_play
from engine.actions import Act, Action, NotAllowed
from engine.match import Match
from engine.position import START
from engine.referee import apply
from engine.rules import Rules, Side
from engine.situation import Situation

WHITE, BLACK = Side
CLASSIC = Rules()
MONEY = Rules(cube=True, cube_limit=8)
TO_FIVE = Rules(5, cube=True)

# White has one checker left, and Black stands to lose this much.
SINGLE = Position.of({1: 1}, {6: 14})
GAMMON = Position.of({1: 1}, {6: 14, 18: 1})
BACKGAMMON = Position.of({1: 1}, {6: 14, 19: 1})


def scene(rules=CLASSIC, position=START, **situation):
    """A game in which both have moved, with White on turn unless told otherwise."""
    return Match(Situation(position, rules=rules, **situation), False, moved=frozenset(Side))


def do(match, act, side=WHITE, **details):
    return apply(match, Action(act, side, **details))


def play(match, dice, text):
    """The side on turn rolls, if it has not, and plays."""
    side = match.situation.turn
    if match.situation.dice is None:
        match = do(match, Act.ROLL, side, dice=dice)
    steps = parse_play(match.situation.position, dice, text).steps
    return do(match, Act.PLAY, side, dice=dice, steps=steps)


def bear_off(match):
    return play(match, (2, 1), "1/off")


def refusal(match, act, side=WHITE, **details):
    with pytest.raises(NotAllowed) as caught:
        do(match, act, side, **details)
    return caught.value.reason
