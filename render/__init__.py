"""Pictures of backgammon: values in, image bytes out.

The name listed here is public. The submodules are the bot's own, and may change.
"""

from engine.dice import Dice, checked
from engine.position import Position
from engine.situation import Situation
from render.board import board_png
from render.scene import Scene

__all__ = ["position_png"]


def position_png(position: Position, dice: Dice | None = None) -> bytes:
    """A PNG of the board, with the mover as White and at the bottom.

    Raises ValueError if the position or the roll is impossible.
    """
    position.check()
    return board_png(Scene(Situation(position, dice=None if dice is None else checked(dice))))
