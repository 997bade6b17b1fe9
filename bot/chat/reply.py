"""A message as a front end is asked to show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.chat.words import Words
from bot.host.receipts import Parcel

LONGEST_TEXT = 2000


class Style(Enum):
    """A button's colour."""

    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Button:
    """`press` is the command that it stands for; see `bot.chat.buttons`."""

    label: str
    press: str
    style: Style = Style.PLAIN
    enabled: bool = True


Rows = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True)
class File:
    """An attachment. A board can also give itself as text."""

    name: str
    data: bytes
    alt: str = ""
    diagram: Callable[[], str] | None = None


class Show(Enum):
    """Who sees a reply, and where."""

    PUBLIC = auto()
    PRIVATE = auto()
    """To the caller alone, where the front end can."""
    PAGE = auto()
    """Private, and in place of the private message that was clicked, if one was."""
    IN_PLACE = auto()
    """In place of the message that was clicked."""


@dataclass(frozen=True, slots=True)
class Reply:
    """Text in Discord's Markdown, at most one file, and rows of buttons."""

    words: Words
    text: str
    show: Show = Show.PRIVATE
    file: File | None = None
    rows: Rows = ()
    ping: int | None = None
    """The one user who is notified."""
    parcel: Parcel | None = None
    """What posting this pays off in the outbox."""
    redraws: int | None = None
    """The table whose live board has fallen behind."""

    def __post_init__(self) -> None:
        # Only a run of long names can overflow, and the oldest news is at the top.
        text = self.text
        while len(text) > LONGEST_TEXT:
            text = text.partition("\n")[2] or text[:LONGEST_TEXT]
        object.__setattr__(self, "text", text)

    def without_file(self) -> "Reply":
        """For where the bot may not attach files: a text board, and the permission's name."""
        if self.file is None:
            return self
        note = self.words("no-attach-files")
        if self.file.diagram:
            note = f"```\n{self.file.diagram()}\n```\n-# {self.words('text-board-key')} {note}"
        return replace(self, text=f"{self.text}\n{note}", file=None)
