"""Who is asking, and the ways of saying no."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.store.outbox import Subject
from bot.store.table import Person, Place


class Drawn(NamedTuple):
    """The game that a button belongs to, and the state that it was drawn for."""

    match: int = 0
    state: int = 0


@dataclass(frozen=True, slots=True)
class Caller:
    """One person's one command."""

    place: Place
    person: Person
    event: int
    """The id of the interaction or message."""
    arrived: float
    manages: bool = False
    moderates: bool = False
    button: Drawn = field(default_factory=Drawn)
    owes: set[Subject] = field(default_factory=set)
    """The posts that the reply to this command is expected to make."""


class Refusal(Exception):
    """A command that changed nothing. The catalogues word it as `refusal-<code>`."""

    def __init__(self, code: str, **facts: int | str | Person) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


class Duplicate(Exception):
    """This event has been acted on already, so it gets no answer."""
