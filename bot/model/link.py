"""A link to the touch board."""

from dataclasses import dataclass

from bot.model.durations import HOUR
from bot.model.people import Person, Place

LIFETIME = 18 * HOUR


@dataclass(frozen=True, slots=True)
class Link:
    """What the holder of a link may do: play as one person in one server, or watch one channel."""

    person: Person
    place: Place
    """Where it was asked for."""
    table: int
    """The table that it opens first, or 0."""
    watches: bool
    expires: float

    @property
    def made(self) -> float:
        """When it was asked for."""
        return self.expires - LIFETIME
