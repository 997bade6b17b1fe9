"""The colours of each theme, and a player's choice of how the board looks."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    """The colour written 0xRRGGBB."""
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True, slots=True)
class Finish:
    """What one side's checkers and dice are made of."""

    face: Colour
    shine: Colour
    shade: Colour
    edge: Colour
    ink: Colour


@dataclass(frozen=True, slots=True)
class Theme:
    """Every colour of a board. The sides differ in lightness, so hue is never needed."""

    frame: Colour
    frame_shine: Colour
    well: Colour
    """The darkest colour, for grooves and outlines."""
    lettering: Colour
    felt: Colour
    points: tuple[Colour, Colour]
    sides: tuple[Finish, Finish]
    """White's and Black's."""
    moved: Colour
    movable: Colour
    hit: Colour
    grain: float = 0
    """How strongly the frame shows the grain of wood."""


def _finish(face: int, shine: int, shade: int, edge: int, ink: int) -> Finish:
    return Finish(rgb(face), rgb(shine), rgb(shade), rgb(edge), rgb(ink))


_IVORY = _finish(0xF4EFE2, 0xFFFFFF, 0xCFC5AE, 0x4A4234, 0x1C1A18)

THEMES = {
    "classic": Theme(
        frame=rgb(0x52321F),
        frame_shine=rgb(0x8A5E3C),
        well=rgb(0x1E130D),
        lettering=rgb(0xF0DFBC),
        felt=rgb(0x3A7F63),
        points=(rgb(0xD2B985), rgb(0x742A24)),
        sides=(_IVORY, _finish(0x26272C, 0x62656F, 0x101013, 0x08080A, 0xFFFFFF)),
        moved=rgb(0xFFC233),
        movable=rgb(0x1FA2FF),
        hit=rgb(0xFF4B36),
        grain=0.22,
    ),
    "red": Theme(
        frame=rgb(0x1F2736),
        frame_shine=rgb(0x52617C),
        well=rgb(0x0C1018),
        lettering=rgb(0xE3E9F2),
        felt=rgb(0x7390AD),
        points=(rgb(0xAFC2D4), rgb(0x4A6589)),
        sides=(_IVORY, _finish(0xA81822, 0xE2595A, 0x7C1019, 0x3A070C, 0xFFFFFF)),
        moved=rgb(0xFFC233),
        movable=rgb(0x12C460),
        hit=rgb(0xFF6A2B),
        grain=0.1,
    ),
    "contrast": Theme(
        frame=rgb(0x101010),
        frame_shine=rgb(0x8C8C8C),
        well=rgb(0x000000),
        lettering=rgb(0xFFFFFF),
        felt=rgb(0x7C8594),
        points=(rgb(0xB4BCC8), rgb(0x2456B8)),
        sides=(
            _finish(0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0x000000, 0x000000),
            _finish(0x000000, 0x8C8C8C, 0x000000, 0xFFFFFF, 0xFFFFFF),
        ),
        moved=rgb(0xFFE500),
        movable=rgb(0x00C853),
        hit=rgb(0xFF3D1F),
    ),
}
DEFAULT_THEME = "classic"


@dataclass(frozen=True, slots=True)
class Look:
    """A theme, and the side that the home boards are on. Raises ValueError for no such theme."""

    theme: str = DEFAULT_THEME
    home_left: bool = False

    def __post_init__(self) -> None:
        if self.theme not in THEMES:
            raise ValueError(f"the themes are {', '.join(THEMES)}, not {self.theme!r}")


DEFAULT_LOOK = Look()
