"""Painting each sprite once, smoothly and in its theme's palette, ready to be pasted.

The caches hand out shared images, which are only ever read, so any thread may use them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

from PIL import Image

from render.geometry import Spot
from render.layout import mirrored
from render.palette import palette_of
from render.pen import Pen
from render.png import Canvas, rows_of
from render.sprites import Piece, Sprite
from render.themes import THEMES, Look
from render.woodwork import Case, fittings

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

_FINENESS = 4
MAX_TILES = 600
"""For each look. Most tiles are under 5 KB, and none is over 14 KB."""


def compose(pieces: Iterable[Piece], look: Look) -> Canvas:
    """The empty board with these pieces on it, as indexes into the theme's palette."""
    theme, tile_of = look.theme, _tiles_of(look)
    canvas = Canvas(Case().size, _empty_rows(theme, look.home_left))
    # `Image.paste` would copy the canvas first, and its checks take longer than a small tile does.
    paste = canvas.image.im.paste
    last: Sprite | None = None
    for sprite, (x, y), ground in pieces:
        if ground is not None:
            tile = tile_of(sprite, ground)
            width, height = tile.size
            paste(tile, (x, y, x + width, y + height))
            continue
        if sprite is not last:  # a trail is many of one bead
            last, (shape, outline) = sprite, _cut_out(theme, sprite)
        width, height = shape.size
        paste(shape, (x, y, x + width, y + height), outline)
    return canvas


def paint_in_small_blocks() -> None:
    """Keep painting from fragmenting a long-running process's heap. This affects all of Pillow."""
    Image.core.set_block_size(64 * 1024)  # type: ignore[attr-defined]


def forget() -> None:
    """Drop everything that has been painted."""
    for painted in (_empty_board, _empty_rows, _tiles_of, _cut_out):
        painted.cache_clear()


def _paint(theme: str, sprite: Sprite, scale: int = _FINENESS) -> Image.Image:
    width, height = sprite.size
    image = Image.new("RGBA", (width * scale, height * scale))
    sprite.paint(Pen(image, scale), THEMES[theme])
    return image.reduce(scale)


@cache
def _empty_board(theme: str, home_left: bool) -> Image.Image:
    board = _paint(theme, Case(), scale=1)
    if home_left:
        board = board.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for piece in fittings():
        sprite, corner, _ = mirrored(piece) if home_left else piece
        board.alpha_composite(_paint(theme, sprite), corner)
    return palette_of(theme).indexes(board)


@cache
def _empty_rows(theme: str, home_left: bool) -> bytes:
    return rows_of(_empty_board(theme, home_left))


@cache
def _tiles_of(look: Look) -> Callable[[Sprite, Spot], ImagingCore]:
    return lru_cache(MAX_TILES)(partial(_tile, look.theme, look.home_left))


def _tile(theme: str, home_left: bool, sprite: Sprite, ground: Spot) -> ImagingCore:
    """The sprite blended into the part of the empty board that it lies on."""
    palette, paint = palette_of(theme), _paint(theme, sprite)
    x, y = ground
    tile = _empty_board(theme, home_left).crop((x, y, x + paint.width, y + paint.height))
    blended = Image.alpha_composite(palette.colour(tile.copy()).convert("RGBA"), paint)
    tile.paste(palette.indexes(blended), mask=_outline(paint, least=1))
    return tile.im


@cache
def _cut_out(theme: str, sprite: Sprite) -> tuple[ImagingCore, ImagingCore]:
    """The sprite and its outline. Only trails and digits are cut out, so these are few."""
    paint = _paint(theme, sprite)
    return palette_of(theme).indexes(paint).im, _outline(paint, least=128).im


def _outline(paint: Image.Image, least: int) -> Image.Image:
    return paint.getchannel("A").point([0] * least + [255] * (256 - least), "1")
