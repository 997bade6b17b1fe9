"""What every part of a board has in common: it knows its size, and how to paint itself."""

from typing import NamedTuple, Protocol

from render.geometry import Spot
from render.pen import Pen
from render.themes import Theme


class Sprite(Protocol):
    """A small drawing. Equal sprites look the same, so each is painted only once."""

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height."""

    def paint(self, pen: Pen, theme: Theme) -> None:
        """Draw it, with its top left at the pen's origin."""

    def __hash__(self) -> int: ...


class Piece(NamedTuple):
    """A sprite in its place."""

    sprite: Sprite
    corner: Spot
    ground: Spot | None
    """Where the empty board looks as it does under this piece; None if it may lie on others."""


def resting(sprite: Sprite, corner: Spot) -> Piece:
    """A piece that lies directly on the board."""
    return Piece(sprite, corner, corner)
