"""A scene as a picture."""

import io

from render.layout import lay_out
from render.palette import palette_of
from render.scene import Scene
from render.themes import DEFAULT_LOOK, Look
from render.tiles import compose


def board_png(scene: Scene, look: Look = DEFAULT_LOOK) -> bytes:
    """The board as an 800 × 600 PNG. Any thread may call this."""
    board = palette_of(look.theme).colour(compose(lay_out(scene, look.home_left), look))
    file = io.BytesIO()
    board.save(file, "PNG", compress_level=1)
    return file.getvalue()
