"""GNU Backgammon's Match ID: all of a situation but its checkers, as bit fields in base64.

Its player 0 is the left column of a transcript, and so our White.
"""

import base64

from engine.dice import FACES, checked
from engine.position import Position, PositionError
from engine.rules import Rules, Side
from engine.situation import Cube, Situation

_BYTES = 9
# Each field's width, from the lowest bit up.
_FIELDS = {
    "cube_log": 4,
    "owner": 2,
    "turn": 1,
    "crawford": 1,
    "state": 3,
    "decider": 1,
    "doubled": 1,
    "resigned": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "white": 15,
    "black": 15,
    "no_jacoby": 1,
}
_CENTRED = 3
_PLAYING, _OVER, _LAST_STATE = 1, 2, 4


def match_id(situation: Situation) -> str:
    """The Match ID that goes with `situation.position.to_id()`."""
    cube, (first_die, second_die) = situation.cube, situation.dice or (0, 0)
    values = {
        "cube_log": cube.value.bit_length() - 1,
        "owner": _CENTRED if cube.owner is None else cube.owner,
        "turn": situation.turn,
        "crawford": situation.crawford,
        "state": _OVER if situation.position.is_over else _PLAYING,
        "decider": situation.decider,
        "doubled": situation.doubled,
        "resigned": 0,
        "first_die": first_die,
        "second_die": second_die,
        "length": situation.rules.length,
        "white": situation.score[Side.WHITE],
        "black": situation.score[Side.BLACK],
        "no_jacoby": not situation.rules.jacoby,
    }
    number = 0
    for name, width in reversed(_FIELDS.items()):
        number = number << width | min(values[name], (1 << width) - 1)
    return base64.b64encode(number.to_bytes(_BYTES, "little")).decode()


def read_match_id(text: str, position: Position) -> Situation:
    """The situation of a position under 12 characters of base64. Raises PositionError."""
    number = int.from_bytes(base64.b64decode(text), "little")
    values = {}
    for name, width in _FIELDS.items():
        number, values[name] = divmod(number, 1 << width)
    if number or values["state"] > _LAST_STATE:
        raise PositionError("bad-match-id", "these bits are no Match ID")
    if values["owner"] not in (*Side, _CENTRED):
        raise PositionError("bad-cube", "the cube has no such owner")
    dice = values["first_die"], values["second_die"]
    if any(dice) and not all(die in FACES for die in dice):
        raise PositionError("bad-dice", "the dice show no roll")
    length = values["length"]
    owner = None if values["owner"] == _CENTRED else Side(values["owner"])
    return Situation(
        position,
        turn=Side(values["turn"]),
        dice=checked(dice) if any(dice) else None,
        rules=Rules(length, cube=True, jacoby=not length and not values["no_jacoby"]),
        cube=Cube(1 << values["cube_log"], owner),
        doubled=bool(values["doubled"]),
        score=(values["white"], values["black"]),
        crawford=bool(values["crawford"]),
    )
