"""Reading pictures back, as a player's eye would."""

import io

from PIL import Image, ImageChops

from render import tiles
from render.pen import Pen

PHONE_WIDTH = 360


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def on_a_phone(data):
    picture = opened(data)
    size = (PHONE_WIDTH, round(picture.height * PHONE_WIDTH / picture.width))
    return picture.resize(size, Image.Resampling.LANCZOS)


def changed_box(first, second):
    return ImageChops.difference(opened(first), opened(second)).getbbox()


def digit_heights(draw, monkeypatch):
    """For each picture that `draw` makes, the height on a phone of each patch of digits.

    The digits are whatever disappears when the pen leaves numbers out.
    """
    whole = draw()
    write = Pen.text

    def write_words_only(pen, centre, words, *rest):
        if not any(character.isdigit() for character in words):
            write(pen, centre, words, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Pen, "text", write_words_only)
        tiles.forget()
        try:
            bare = draw()
        finally:
            tiles.forget()
    pairs = zip(whole, bare, strict=True)
    return [_heights(ImageChops.difference(*map(on_a_phone, pair)).convert("L")) for pair in pairs]


def _heights(ink):
    """The height of each connected shape, counting only rows that are at least half inked."""
    strength = {divmod(n, ink.width): value for n, value in enumerate(ink.tobytes()) if value > 40}
    unseen, heights = set(strength), []
    while unseen:
        shape = [unseen.pop()]
        for y, x in shape:
            touching = unseen & {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            unseen -= touching
            shape += touching
        half = max(strength[pixel] for pixel in shape) / 2
        rows = [y for y, x in shape if strength[y, x] >= half]
        heights.append(max(rows) - min(rows) + 1)
    return heights
