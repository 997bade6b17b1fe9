"""All that a player sees when deciding: board, dice, cube and score."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.dice import Dice
from engine.position import Position
from engine.rules import Rules, Side


@dataclass(frozen=True, slots=True)
class Cube:
    """The doubling cube; it has no owner while it is in the middle."""

    value: int = 1
    owner: Side | None = None


@dataclass(frozen=True, slots=True)
class Situation:
    """One moment of a game. It holds nothing about dice still to come."""

    position: Position
    """Seen from the side of `turn`."""
    turn: Side = Side.WHITE
    dice: Dice | None = None
    """None before the roll."""
    rules: Rules = field(default_factory=Rules)
    cube: Cube = field(default_factory=Cube)
    doubled: bool = False
    """`turn` has doubled and awaits an answer; `cube` still has its old value."""
    score: tuple[int, int] = (0, 0)
    """White's points and Black's."""
    crawford: bool = False

    @property
    def decider(self) -> Side:
        """Who must act: the side on turn, or the one facing its double."""
        return self.turn.other if self.doubled else self.turn

    def seen_by(self, side: Side) -> Position:
        """The board from either player's side."""
        return self.position if side == self.turn else self.position.flipped()

    def away(self, side: Side) -> int:
        """Points that a side still needs; 0 outside a match."""
        return self.rules.length - self.score[side] if self.rules.length else 0

    @property
    def why_no_double(self) -> str | None:
        """A code for what keeps the side on turn from doubling; None if it may."""
        if not self.rules.cube:
            return "no-cube"
        if self.crawford:
            return "crawford"
        if self.cube.owner == self.turn.other:
            return "not-your-cube"
        if not self.rules.allows_cube_on(2 * self.cube.value):
            return "cube-at-limit"
        if self.rules.length and self.cube.value >= self.away(self.turn):
            return "dead-cube"
        if self.dice or self.doubled:
            return "already-rolled"
        return None

    @property
    def may_double(self) -> bool:
        """Whether the side on turn has a cube decision to make."""
        return self.why_no_double is None

    @property
    def may_beaver(self) -> bool:
        """Whether the side facing a double may redouble at once."""
        rules = self.rules
        return self.doubled and rules.beavers and rules.allows_cube_on(4 * self.cube.value)

    @property
    def gammons_count(self) -> bool:
        """False under the Jacoby rule until the cube is turned."""
        return not (self.rules.jacoby and self.cube.owner is None)
