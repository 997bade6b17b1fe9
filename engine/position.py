"""Where the thirty checkers are, always seen from the mover's side."""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

OFF = 0
BAR = 25
HOME = 6
CHECKERS = 15
POINTS = range(1, 25)

_ID = re.compile(r"[A-Za-z0-9+/]{14}")
_ID_BYTES = 10


class PositionError(ValueError):
    """Text or counts that describe no possible position. `reason` is a stable code."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Step(NamedTuple):
    """One checker moved by one die, in the mover's numbering."""

    start: int
    end: int
    die: int
    hit: bool = False


def facing(point: int) -> int:
    """The number that the other player gives to a point."""
    return BAR - point


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Each side's checkers, indexed by that side's own numbering: 0 is off, 25 the bar.

    The constructor trusts its caller. Outside input goes through `of` or `from_id`.
    """

    mine: bytes
    theirs: bytes

    @classmethod
    def of(cls, mine: Mapping[int, int], theirs: Mapping[int, int]) -> Position:
        """Build a checked position from `{point: count}`; unlisted checkers are off."""
        position = cls(_side(mine), _side(theirs))
        position.check()
        return position

    @classmethod
    def from_id(cls, text: str) -> Position:
        """Read a GNU Backgammon Position ID. Raises ValueError if it is impossible."""
        text = text.strip()
        if not _ID.fullmatch(text):
            raise PositionError("not-an-id", "a Position ID is 14 letters, digits, + or /")
        number = int.from_bytes(base64.b64decode(text + "=="), "little")
        # Each of the 50 places is a run of ones, closed by a zero.
        counts = [len(run) for run in f"{number:080b}"[::-1].split("0")]
        if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
            raise PositionError("too-many-checkers", "a side has more than 15 checkers")
        theirs, mine = counts[:BAR], counts[BAR : 2 * BAR]
        return cls.of(dict(enumerate(mine, 1)), dict(enumerate(theirs, 1)))

    def to_id(self) -> str:
        """The GNU Backgammon Position ID, with the mover on roll."""
        bits = "".join(["1" * count + "0" for count in self.theirs[1:] + self.mine[1:]])
        return base64.b64encode(int(bits[::-1], 2).to_bytes(_ID_BYTES, "little")).decode()[:14]

    def check(self) -> None:
        """Raise PositionError unless a game could stand like this."""
        for side in (self.mine, self.theirs):
            if len(side) != BAR + 1 or sum(side) != CHECKERS:
                raise PositionError("too-many-checkers", "a side does not have 15 checkers")
        for point in POINTS:
            if self.mine[point] and self.theirs[facing(point)]:
                raise PositionError("shared-point", f"both sides have checkers on {point}")
        if self.mine[OFF] == self.theirs[OFF] == CHECKERS:
            raise PositionError("empty-board", "both sides have borne off every checker")
        if all(side[BAR] and min(side[1 : HOME + 1]) >= 2 for side in (self.mine, self.theirs)):
            raise PositionError("both-closed-out", "both sides are shut out on the bar")

    def flipped(self) -> Position:
        """The same board from the other player's side."""
        return Position(self.theirs, self.mine)

    def after(self, *steps: Step) -> Position:
        """The board once these steps are made. They are not checked."""
        mine, theirs = bytearray(self.mine), bytearray(self.theirs)
        for start, end, _, hit in steps:
            mine[start] -= 1
            mine[end] += 1
            if hit:
                theirs[facing(end)] -= 1
                theirs[BAR] += 1
        return Position(bytes(mine), bytes(theirs))

    def is_blocked(self, point: int) -> bool:
        """Whether the opponent holds this point of the mover's."""
        return point in POINTS and self.theirs[facing(point)] >= 2

    @property
    def pips(self) -> int:
        """The mover's pip count."""
        return sum(map(mul, self.mine, range(BAR + 1)))

    @property
    def rearmost(self) -> int:
        """The point of the mover's furthest checker: BAR at most, OFF when none is left."""
        return len(self.mine.rstrip(b"\0")) - 1

    @property
    def has_contact(self) -> bool:
        """Whether any checker has yet to pass an opposing one."""
        return self.rearmost + self.flipped().rearmost > BAR and not self.is_over

    @property
    def is_over(self) -> bool:
        """Whether either side has borne off every checker."""
        return CHECKERS in (self.mine[OFF], self.theirs[OFF])

    def __repr__(self) -> str:
        return f"Position.from_id({self.to_id()!r})"


def _side(counts: Mapping[int, int]) -> bytes:
    if any(not 1 <= point <= BAR or count < 0 for point, count in counts.items()):
        raise PositionError("no-such-point", "checkers stand on the points 1 to 24 or the bar")
    in_play = sum(counts.values())
    if in_play > CHECKERS:
        raise PositionError("too-many-checkers", "a side has more than 15 checkers")
    return bytes([CHECKERS - in_play, *(counts.get(point, 0) for point in range(1, BAR + 1))])


_STANDARD = {24: 2, 13: 5, 8: 3, 6: 5}
_NACKGAMMON = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
START = Position.of(_STANDARD, _STANDARD)
NACKGAMMON_START = Position.of(_NACKGAMMON, _NACKGAMMON)
