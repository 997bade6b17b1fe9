"""From Discord's Markdown to pieces that the page sets as text, and never as HTML."""

import re
from collections.abc import Iterable, Sequence

from bot.chat import markup
from bot.model.table import Table

Piece = tuple[str, str]
"""A style, which is empty, `b`, `code` or `time`, and the text. A time is in Unix seconds."""
Line = list[Piece]

_TOKEN = re.compile(
    r"\\(?P<escaped>.)|<@(?P<user>\d+)>|<t:(?P<time>\d+):.>|`(?P<code>[^`]*)`|(?P<bold>\*\*)"
    r"|^(?:-#|###) |<#\d+>|~~|\u200b|(?P<plain>.)"
)
_FOR_THE_CHANNEL = re.compile(r"`[0-9a-f]{32}|Position ID:")  # no escaped name matches


def lines(texts: Iterable[str], tables: Sequence[Table | None] = ()) -> list[Line]:
    """The lines of some messages, but for those with a seed, a hash or an ID.

    Whoever is mentioned is named if they sit at one of the `tables`.
    """
    names = {seat.person.id: seat.person.name for each in tables if each for seat in each.seats}
    split = (line for text in texts for line in markup.each_time_once(text).split("\n"))
    return [_line(line, names) for line in split if line and not _FOR_THE_CHANNEL.search(line)]


def _line(text: str, names: dict[int, str]) -> Line:
    pieces: Line = []
    is_bold = False
    for found in _TOKEN.finditer(text):
        is_bold ^= found.lastgroup == "bold"
        if found.lastgroup in ("time", "code"):
            pieces.append((found.lastgroup, found[found.lastgroup]))
        elif found.lastgroup == "user":
            pieces.append(("b", names.get(int(found["user"]), "…")))
        elif letter := found["escaped"] or found["plain"]:
            style = "b" if is_bold else ""
            before = pieces.pop()[1] if pieces and pieces[-1][0] == style else ""
            pieces.append((style, before + letter))
    return pieces
