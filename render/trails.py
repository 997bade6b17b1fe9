"""The dotted arrow that shows one step of a checker."""

import math
from collections.abc import Sequence

from render.checkers import HEADINGS, Arrowhead, Bead
from render.geometry import HEIGHT, Spot
from render.sprites import Piece

_SPACING = 13
_BEAD = Bead()
_CLEAR_OF_START = 24
_CLEAR_OF_END = 30


def trail(start: Spot, end: Spot, keep_clear: Sequence[Piece]) -> list[Piece]:
    """Beads and an arrowhead from one centre to another, passing under `keep_clear`."""
    path = _hop(start, end)
    head = len(path) - 1
    while head > len(path) // 2 and math.dist(path[head], end) < _CLEAR_OF_END:
        head -= 1
    boxes = [
        (x - 3, y - 3, x + sprite.size[0] + 3, y + sprite.size[1] + 3)
        for sprite, (x, y), _ in keep_clear
    ]
    pieces = []
    last, gap = path[head], _SPACING + 2
    for x, y in reversed(path[:head]):
        if math.dist((x, y), start) < _CLEAR_OF_START:
            break
        if math.dist((x, y), last) >= gap:
            last, gap = (x, y), _SPACING - 1
            if not any(left < x < right and top < y < low for left, top, right, low in boxes):
                pieces.append(Piece(_BEAD, (round(x) - 5, round(y) - 5), None))
    (x, y), (next_x, next_y) = path[head : head + 2]
    heading = round(math.atan2(next_y - y, next_x - x) / math.tau * HEADINGS) % HEADINGS
    return [*pieces, Piece(Arrowhead(heading), (round(x) - 16, round(y) - 16), None)]


def _hop(start: Spot, end: Spot) -> list[tuple[float, float]]:
    """Points a few pixels apart on a curve that bows towards the middle of the board."""
    (x0, y0), (x2, y2) = start, end
    x1, y1 = (x0 + x2) / 2, (y0 + y2) / 2
    if (y0 < HEIGHT / 2) == (y2 < HEIGHT / 2):
        lift = 50 + abs(x2 - x0) / 6
        y1 = max(y0, y2) + lift if y1 < HEIGHT / 2 else min(y0, y2) - lift
    count = int(math.dist(start, (x1, y1)) + math.dist((x1, y1), end)) // 3 + 2
    shares = [(1 - index / count, index / count) for index in range(count + 1)]
    return [
        (a * a * x0 + 2 * a * b * x1 + b * b * x2, a * a * y0 + 2 * a * b * y1 + b * b * y2)
        for a, b in shares
    ]
