"""The dotted arrow that shows one step of a checker."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

from render.checkers import HEADINGS, Arrowhead, Bead
from render.geometry import HEIGHT, Spot
from render.sprites import Piece, Sprite

_SPACING = 14
_BEAD = Bead()
_CLEAR_OF_START = 24
_CLEAR_OF_END = 31
_LEAST_SHARE = 1 / 3


class _Curve(NamedTuple):
    """A parabola. Places are complex numbers, and a share runs from 0 at its start to 1."""

    start: complex
    throw: complex
    bend: complex

    def at(self, share: float) -> complex:
        return self.start + share * (self.throw + share * self.bend)

    def velocity(self, share: float) -> complex:
        return self.throw + 2 * share * self.bend

    def back_from(self, share: float, distance: float) -> float:
        """The share that lies about this far back."""
        guess = distance / abs(self.velocity(share))
        # A parabola's chord is its velocity at the midpoint, times the difference in shares.
        return share - distance / abs(self.velocity(share - guess / 2))


def trail(start: Spot, end: Spot, keep_clear: Sequence[Piece]) -> list[Piece]:
    """Beads and an arrowhead from one centre to another, passing under `keep_clear`."""
    curve = _hop(complex(*start), complex(*end))
    share = head = max(curve.back_from(1, _CLEAR_OF_END), _LEAST_SHARE)
    corners = []
    while (share := curve.back_from(share, _SPACING)) > 0:
        spot = curve.at(share)
        if abs(spot - curve.start) < _CLEAR_OF_START:
            break
        corners.append(_corner(_BEAD, spot))
    size = _BEAD.size[0]
    for sprite, (left, top), _ in keep_clear:
        right, bottom = left + sprite.size[0], top + sprite.size[1]
        corners = [
            (x, y) for x, y in corners if not (top - size < y < bottom and left - size < x < right)
        ]
    turns = cmath.phase(curve.velocity(head)) / cmath.tau
    arrowhead = Arrowhead(round(turns * HEADINGS) % HEADINGS)
    beads = [Piece(_BEAD, corner, None) for corner in corners]
    return [*beads, Piece(arrowhead, _corner(arrowhead, curve.at(head)), None)]


def _corner(sprite: Sprite, centre: complex) -> Spot:
    width, height = sprite.size
    return round(centre.real - width / 2), round(centre.imag - height / 2)


def _hop(start: complex, end: complex) -> _Curve:
    """A curve that bows towards the middle of the board."""
    lift = 0.0
    if (is_top := start.imag < HEIGHT / 2) == (end.imag < HEIGHT / 2):
        lift = min(60 + abs((end - start).real) / 5, 130) * (1 if is_top else -1)
    return _Curve(start, end - start + 2j * lift, -2j * lift)
