"""The rules of backgammon, as immutable values and pure functions.

The names listed here are public. The submodules are the bot's own, and may change.
"""

from engine.errors import AmbiguousPlay, IllegalPlay, IncompletePlay, MalformedPlay, PlayError
from engine.plays import Play, legal_plays
from engine.position import Position
from engine.reading import parse_play

__all__ = [
    "AmbiguousPlay",
    "IllegalPlay",
    "IncompletePlay",
    "MalformedPlay",
    "Play",
    "PlayError",
    "Position",
    "legal_plays",
    "parse_play",
]
