"""The dotted arrow that shows one step of a checker."""

import cmath
from collections.abc import Iterator, Sequence

from render.checkers import HEADINGS, Arrowhead, Bead
from render.geometry import HEIGHT, Spot
from render.sprites import Piece

_SPACING = 14
_BEAD = Bead()
_CLEAR_OF_START = 24
_CLEAR_OF_END = 31


def trail(start: Spot, end: Spot, keep_clear: Sequence[Piece]) -> list[Piece]:
    """Beads and an arrowhead from one centre to another, passing under `keep_clear`."""
    (tip, velocity), *dots = _course(complex(*start), complex(*end))
    size = _BEAD.size[0]
    corners = [(round(dot.real) - size // 2, round(dot.imag) - size // 2) for dot, _ in dots]
    for sprite, (left, top), _ in keep_clear:
        right, bottom = left + sprite.size[0], top + sprite.size[1]
        corners = [
            (x, y) for x, y in corners if not (top - size < y < bottom and left - size < x < right)
        ]
    arrowhead = Arrowhead(round(cmath.phase(velocity) / cmath.tau * HEADINGS) % HEADINGS)
    reach = arrowhead.size[0] // 2
    beads = [Piece(_BEAD, corner, None) for corner in corners]
    return [*beads, Piece(arrowhead, (round(tip.real) - reach, round(tip.imag) - reach), None)]


def _course(start: complex, end: complex) -> Iterator[tuple[complex, complex]]:
    """Places and velocities, backwards along a parabola that bows towards the board's middle."""
    lift = 0.0
    if (is_top := start.imag < HEIGHT / 2) == (end.imag < HEIGHT / 2):
        lift = min(60 + abs((end - start).real) / 5, 130) * (1 if is_top else -1)
    throw, bend = end - start + 2j * lift, -2j * lift
    share, gap, velocity = 1.0, _CLEAR_OF_END, throw + 2 * bend
    while True:
        # A chord is as long as its difference in shares, times the speed at its middle.
        share -= gap / abs(velocity - gap / abs(velocity) * bend)
        way, velocity = share * (throw + share * bend), throw + 2 * share * bend
        if gap == _SPACING and (share < 0 or abs(way) < _CLEAR_OF_START):
            return
        yield start + way, velocity
        gap = _SPACING
