"""How a play looks to a casual player: hit, make points, leave no blots."""

from collections.abc import Iterable

from engine.position import BAR, HOME, OFF, POINTS, Position, Step, facing
from engine.race import work_left

Steps = tuple[Step, ...]

# What holding each of the mover's points is worth.
_POINT_WORTH = {2: 2, 3: 5, 4: 9, 5: 12, 6: 14, 7: 7, 8: 6, 9: 3, 10: 2, 11: 2, 13: 3}
_ANCHOR_WORTH = {18: 5, 20: 8, 21: 7, 22: 4, 23: 2, 24: 1}
_WORTH = _POINT_WORTH | _ANCHOR_WORTH
_ONE_DIE = 6
_TALL_STACK = 4
_DEEP = 2


def natural_play(position: Position, choices: Iterable[Steps]) -> Steps:
    """The one of these plays that looks best."""
    if not position.has_contact:
        return min(choices, key=lambda steps: work_left(position.after(*steps)))
    return max(choices, key=lambda steps: appeal(position.after(*steps)))


def appeal(result: Position) -> float:
    """How good a position looks to the side that has just moved."""
    mine, theirs = result.mine, result.theirs
    points = sum(worth for point, worth in _WORTH.items() if mine[point] >= 2)
    hits = 6 * theirs[BAR] + 0.7 * result.flipped().pips
    risk = sum(_exposure(result, point) for point in POINTS if mine[point] == 1)
    stacked = sum(max(count - _TALL_STACK, 0) for count in mine[1:BAR])
    buried = sum(mine[1 : _DEEP + 1])
    stragglers = sum(mine[facing(HOME) :])
    return points + hits + 3 * mine[OFF] - risk - 1.5 * stacked - 3 * buried - 3 * stragglers


def _exposure(result: Position, blot: int) -> float:
    """The fear of a blot: greater the nearer the enemy, and the more a hit would cost."""
    behind = result.theirs[facing(blot) + 1 :]
    direct, indirect = any(behind[:_ONE_DIE]), any(behind[_ONE_DIE : 2 * _ONE_DIE])
    return (direct + 0.25 * indirect) * (1 + 0.4 * facing(blot))
