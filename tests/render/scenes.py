"""Scenes that between them show everything a board can hold."""

from engine import Position, parse_play
from engine.actions import Act, Action
from engine.position import START, Step
from engine.record import record_of
from engine.rules import Rules, Side
from engine.situation import Cube, Situation
from render.scene import Scene
from tests.support.games import played_match

MATCH = Rules(length=11, cube=True)
MONEY = Rules(cube=True)


def after_play(position, dice, text, side=Side.BLACK, reply=(5, 3), **situation):
    """The board that the opponent gets once `side` has played."""
    play = parse_play(position, dice, text)
    return Scene(
        Situation(play.result.flipped(), side.other, reply, **situation),
        last_play=Action(Act.PLAY, side, dice, play.steps),
    )


def played_game(seed, rules=MONEY):
    return record_of(rules, played_match(seed, rules)[1]).games[0]


def played_scenes(seed, rules=MONEY):
    """The boards that the bot would post in a game."""
    last_play = None
    for moment in played_game(seed, rules).moments:
        yield Scene(moment.situation, last_play=last_play)
        if moment.action.act is Act.PLAY:
            last_play = moment.action


_BLOTS = Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 20: 1, 13: 4, 7: 1, 11: 1, 8: 2, 6: 5})
_RACE = Position.of({6: 2, 5: 3, 3: 2, 1: 1}, {6: 1, 4: 3, 2: 7, 1: 2})

SCENES = {
    "opening": Scene(Situation(START, dice=(6, 2))),
    "crowded bar": Scene(
        Situation(
            Position.of({25: 7, 13: 2, 6: 6}, {25: 3, 8: 2, 6: 8, 5: 2}),
            dice=(4, 4),
            rules=MATCH,
            cube=Cube(16, Side.BLACK),
            score=(10, 8),
        ),
        movable=frozenset({25}),
    ),
    "fifteen on a point": Scene(
        Situation(
            Position.of({6: 15}, {12: 1, 1: 14}),
            Side.BLACK,
            (2, 1),
            MATCH,
            score=(3, 10),
            crawford=True,
        )
    ),
    "end": Scene(
        Situation(Position.of({}, {19: 1, 6: 4, 5: 4, 3: 6})),
        last_play=Action(Act.PLAY, Side.WHITE, (5, 2), (Step(4, 0, 5), Step(2, 0, 2))),
    ),
    "hits": after_play(_BLOTS, (6, 4), "24/18*/14*", rules=MONEY),
    "point made": after_play(_BLOTS, (3, 1), "8/5* 6/5"),
    "half a double": Scene(
        Situation(START, dice=(5, 5), rules=MONEY, cube=Cube(2, Side.WHITE)),
        steps=(Step(13, 8, 5), Step(13, 8, 5)),
        movable=frozenset({13, 8}),
    ),
    "offered cube": Scene(
        Situation(_BLOTS, rules=MATCH, cube=Cube(2, Side.WHITE), doubled=True, score=(4, 2))
    ),
    "bearing off": after_play(_RACE, (6, 1), "6/off 6/5", rules=MONEY, cube=Cube(1024, Side.WHITE)),
}
