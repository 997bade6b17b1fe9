"""The dotted arrow that shows one step of a checker."""

import math
from collections.abc import Sequence
from functools import lru_cache

from render.checkers import HEADINGS, Arrowhead, Bead
from render.geometry import HEIGHT, Spot
from render.pen import Vertex
from render.sprites import Piece, Sprite

_SPACING = 13
_BEAD = Bead()
_CLEAR_OF_START = 24
_CLEAR_OF_END = 30


def trail(start: Spot, end: Spot, keep_clear: Sequence[Piece]) -> list[Piece]:
    """Beads and an arrowhead from one centre to another, passing under `keep_clear`."""
    beads, arrowhead = _course(start, end)
    size = _BEAD.size[0]
    shown: Sequence[Piece] = beads
    for sprite, (left, top), _ in keep_clear:
        right, bottom = left + sprite.size[0], top + sprite.size[1]
        shown = [
            bead
            for bead in shown
            if not (top - size < bead.corner[1] < bottom and left - size < bead.corner[0] < right)
        ]
    return [*shown, arrowhead]


@lru_cache(maxsize=256)
def _course(start: Spot, end: Spot) -> tuple[tuple[Piece, ...], Piece]:
    """The beads, and the arrowhead."""
    path = _hop(start, end)
    head = len(path) - 1
    while head > len(path) // 3 and math.dist(path[head], end) < _CLEAR_OF_END:
        head -= 1
    beads = []
    last = path[head]
    for spot in reversed(path[:head]):
        if math.dist(spot, start) < _CLEAR_OF_START:
            break
        if math.dist(spot, last) >= _SPACING:
            beads.append(Piece(_BEAD, _corner(_BEAD, spot), None))
            last = spot
    (x, y), (next_x, next_y) = path[head : head + 2]
    turns = math.atan2(next_y - y, next_x - x) / math.tau
    arrowhead = Arrowhead(round(turns * HEADINGS) % HEADINGS)
    return tuple(beads), Piece(arrowhead, _corner(arrowhead, (x, y)), None)


def _corner(sprite: Sprite, centre: Vertex) -> Spot:
    return round(centre[0] - sprite.size[0] / 2), round(centre[1] - sprite.size[1] / 2)


def _hop(start: Spot, end: Spot) -> list[Vertex]:
    """Points a few pixels apart on a curve that bows towards the middle of the board."""
    (x0, y0), (x2, y2) = start, end
    x1, y1 = (x0 + x2) / 2, (y0 + y2) / 2
    if (y0 < HEIGHT / 2) == (y2 < HEIGHT / 2):
        lift = min(60 + abs(x2 - x0) / 5, 130)
        y1 += lift if y1 < HEIGHT / 2 else -lift
    count = int(math.dist(start, (x1, y1)) + math.dist((x1, y1), end)) // 2 + 3
    shares = [(1 - index / count, index / count) for index in range(count + 1)]
    return [
        (a * a * x0 + 2 * a * b * x1 + b * b * x2, a * a * y0 + 2 * a * b * y1 + b * b * y2)
        for a, b in shares
    ]
