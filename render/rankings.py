"""A leaderboard and a podium."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from render.geometry import WIDTH
from render.pen import Pen, text_width
from render.poster import as_png, blank
from render.themes import DEFAULT_LOOK, THEMES, Look, Theme, rgb

_MEDALS = {1: rgb(0xF2C14E), 2: rgb(0xCDD2D8), 3: rgb(0xD9975B)}
_MARGIN, _TITLE, _ROW, _SIZE = 20, 76, 54, 32
_STEPS = {2: 120, 1: 170, 3: 84}
"""The height of each place's step, from the left."""
_MOST_ON_A_STEP = 3


class Placed(NamedTuple):
    """One line of a ranking. Those who are level share a place."""

    place: int
    name: str
    figures: tuple[str, ...] = ()


@lru_cache(maxsize=32)  # of 70 KB each. One takes 40 ms, and is the same until the next result
def leaderboard_png(title: str, rows: tuple[Placed, ...], look: Look = DEFAULT_LOOK) -> bytes:
    """A row for each player, with up to two figures."""
    theme = THEMES[look.theme]
    image, pen = blank(theme, _TITLE + _ROW * len(rows) + _MARGIN)
    _write_title(pen, theme, title)
    for number, (place, name, figures) in enumerate(rows):
        y, right = _TITLE + (number + 0.5) * _ROW, WIDTH - 2 * _MARGIN
        pen.box((_MARGIN, y - _ROW / 2 + 2, WIDTH - _MARGIN, y + _ROW / 2 - 2), theme.well, 8)
        if place in _MEDALS:
            pen.disc((58, y), 21, _MEDALS[place])
        pen.text(
            (58, y), str(place), _SIZE, theme.well if place in _MEDALS else theme.lettering, 64
        )
        for figure in reversed(figures):
            width = min(text_width(figure, _SIZE), 130)
            pen.text((right - width / 2, y), figure, _SIZE, theme.lettering, 130)
            right -= 145
        pen.name((102, y), name, _SIZE, theme.lettering, right - 102)
    return as_png(image)


def podium_png(title: str, rows: Sequence[Placed], look: Look = DEFAULT_LOOK) -> bytes:
    """The first three places, each name above its step."""
    theme, steps = THEMES[look.theme], {}
    for place in _STEPS:
        names = [row.name for row in rows if row.place == place]
        if len(names) > _MOST_ON_A_STEP:
            names[_MOST_ON_A_STEP - 1 :] = [f"+{len(names) - _MOST_ON_A_STEP + 1}"]
        if names:
            steps[place] = names
    floor = _TITLE + 36 + max(_STEPS[place] + _ROW * len(names) for place, names in steps.items())
    image, pen = blank(theme, floor + _MARGIN)
    _write_title(pen, theme, title)
    width = (WIDTH - 2 * _MARGIN) / len(_STEPS)
    for column, (place, names) in enumerate(steps.items()):
        x, top = WIDTH / 2 + (column - (len(steps) - 1) / 2) * width, floor - _STEPS[place]
        pen.box((x - width / 2 + 3, top, x + width / 2 - 3, floor), _MEDALS[place], 8)
        pen.text((x, (top + floor) / 2), str(place), 64, theme.well)
        for line, name in enumerate(reversed(names)):
            centre, size = (x, top - (line + 0.6) * _ROW), 44 if place == 1 else 36
            pen.name(centre, name, size, theme.lettering, width - 14, centred=True)
    return as_png(image)


def _write_title(pen: Pen, theme: Theme, title: str) -> None:
    room = WIDTH - 2 * _MARGIN
    pen.name((WIDTH / 2, _TITLE / 2 + 2), title, 34, theme.moved, room, centred=True)
