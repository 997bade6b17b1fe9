"""Positions whose odds can be worked out on paper, and each set of rules."""

from engine.position import Position
from engine.rules import Rules

CLASSIC = Rules()
MONEY = Rules(cube=True)
JACOBY = Rules(cube=True, jacoby=True)
BEAVERS = Rules(cube=True, cube_limit=8, beavers=True)
MATCH = Rules(length=7, cube=True)
EVERY_RULE = {
    "classic": CLASSIC,
    "limit 2": Rules(cube=True, cube_limit=2),
    "jacoby and beavers": Rules(cube=True, cube_limit=8, jacoby=True, beavers=True),
    "match": Rules(length=3, cube=True),
    "match without a cube": Rules(length=2),
    "nackgammon": Rules(cube=True, cube_limit=8, nackgammon=True),
}

# The mover wins with this many rolls in 36, and otherwise loses at once.
LAST_ROLL = {
    17: Position.of({3: 2}, {1: 1}),
    19: Position.of({5: 1, 2: 1}, {1: 1}),
    23: Position.of({5: 1, 1: 1}, {1: 1}),
    25: Position.of({3: 1, 2: 1}, {1: 1}),
    29: Position.of({4: 1, 1: 1}, {1: 1}),
}
SURE_SINGLE = Position.of({1: 2}, {6: 14})
SURE_GAMMON = Position.of({1: 2}, {12: 15})
SURE_BACKGAMMON = Position.of({1: 2}, {22: 5, 12: 10})
# A closed board against three checkers on the bar: nearly always a gammon.
TOO_GOOD = Position.of({6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {25: 3, 13: 4, 8: 3, 6: 5})
# 100 pips against 111: the trailer can take only for the sake of redoubling.
LONG_RACE = Position.of(
    {11: 2, 9: 2, 7: 2, 6: 4, 5: 3, 4: 1, 3: 1}, {13: 2, 11: 1, 9: 1, 8: 2, 7: 1, 6: 4, 5: 2, 4: 2}
)
