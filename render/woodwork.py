"""The empty board: frame, felt, points and their numbers."""

from dataclasses import dataclass

from engine.position import POINTS
from render.geometry import (
    BAR_LEFT,
    BAR_WIDTH,
    COLUMN,
    DIGITS,
    HALF,
    HALVES,
    HEIGHT,
    POINT_LENGTH,
    RAIL,
    WIDTH,
    Slot,
    from_rim,
)
from render.pen import Pen
from render.sprites import Piece, resting
from render.themes import Colour, Theme, mix


def felt_shadow(theme: Theme) -> Colour:
    """The felt where something keeps the light off it."""
    return mix(theme.felt, theme.well, 0.45)


@dataclass(frozen=True, slots=True)
class Case:
    """The frame and the two fields of felt. It has no curves, so it needs no smoothing."""

    size = (WIDTH, HEIGHT)

    def paint(self, pen: Pen, theme: Theme) -> None:
        pen.box((0, 0, WIDTH, HEIGHT), theme.frame)
        for inset, share in enumerate((1, 0.5, 0.25)):
            left, top, right, bottom = inset, inset, WIDTH - 1 - inset, HEIGHT - 1 - inset
            outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            pen.line(outline, mix(theme.frame, theme.frame_shine, share), 1)
        for x in HALVES:
            right, bottom = x + HALF, HEIGHT - RAIL
            pen.box((x - 3, RAIL - 3, right + 3, bottom + 3), theme.frame_shine)
            pen.box((x - 2, RAIL - 2, right + 2, bottom + 2), theme.well)
            pen.box((x, RAIL, right, bottom), theme.felt)
        seam = BAR_LEFT + BAR_WIDTH // 2
        pen.box((seam - 1, 0, seam + 1, HEIGHT), mix(theme.frame, theme.well, 0.6))


@dataclass(frozen=True, slots=True)
class Point:
    """One of the 24 triangles."""

    shade: int
    hangs: bool
    size = (COLUMN, POINT_LENGTH)

    def paint(self, pen: Pen, theme: Theme) -> None:
        base, tip = (0, POINT_LENGTH) if self.hangs else (POINT_LENGTH, 0)
        pen.polygon([(1, base), (COLUMN - 1, base), (COLUMN / 2, tip)], theme.points[self.shade])


@dataclass(frozen=True, slots=True)
class PointNumber:
    """The number on the rail beside a point."""

    point: int
    size = (COLUMN, RAIL - 2)

    def paint(self, pen: Pen, theme: Theme) -> None:
        pen.text((COLUMN / 2, self.size[1] / 2), str(self.point), DIGITS, theme.lettering)


def fittings() -> list[Piece]:
    """All that is fixed to the case."""
    pieces = []
    for point in POINTS:
        x, near = Slot(point, 0).corner[0], point <= 12
        triangle, number = Point(point % 2, hangs=not near), PointNumber(point)
        pieces.append(resting(triangle, (x, from_rim(RAIL, POINT_LENGTH, near))))
        pieces.append(resting(number, (x, from_rim(1, number.size[1], near))))
    return pieces
