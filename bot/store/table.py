"""A table: one match, from the challenge to the result, with its players, stake and clock."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.dice import DiceCup
from engine.match import Match
from engine.rules import Rules, Side

MINUTE, HOUR, DAY = 60, 3600, 86400
GRACE = DAY
"""How long after the deadline a late player loses even if nobody claims."""
LONGEST_PAUSE = 30 * DAY


@dataclass(frozen=True, slots=True)
class Person:
    """A user, and the name that they go by in a server."""

    id: int
    name: str
    is_bot: bool = False


COMPUTER = Person(0, "", is_bot=True)


@dataclass(frozen=True, slots=True)
class Place:
    """A channel. A thread has a `parent`; a DM is a server of its own, numbered below 0."""

    server: int
    channel: int
    parent: int | None = None

    @property
    def is_dm(self) -> bool:
        """Whether only one person can see it."""
        return self.server < 0


class Pace(StrEnum):
    """How fast a game must be played."""

    FAST = "fast"
    NORMAL = "normal"
    DAILY = "daily"

    @property
    def turn_time(self) -> int:
        """Seconds allowed for a decision."""
        return {"fast": 3 * MINUTE, "normal": 30 * MINUTE, "daily": 3 * DAY}[self]

    @property
    def answer_time(self) -> int:
        """Seconds until a challenge lapses."""
        return DAY if self is Pace.DAILY else 15 * MINUTE


class Stage(StrEnum):
    """How far a table has got."""

    CHALLENGE = "challenge"
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"
    UNPLAYED = "unplayed"


class Closed(StrEnum):
    """Why a table ended with no result."""

    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    CALLED_OFF = "called-off"
    CANCELLED = "cancelled"
    UNREACHABLE = "unreachable"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Clock:
    """The time allowed for the decision in hand."""

    began: float
    deadline: float
    alarms: int = 0
    """How many have gone off: first the reminder, then time being up."""
    paused_at: float | None = None
    """Set while the bot cannot post in the channel."""

    def has_run_out(self, now: float) -> bool:
        """Whether the deadline passed while the clock ran."""
        return (self.paused_at or now) >= self.deadline

    def resumed(self, now: float) -> Clock:
        """The clock running again, with the pause given back."""
        if self.paused_at is None:
            return self
        return replace(self, deadline=self.deadline + now - self.paused_at, paused_at=None)


@dataclass(frozen=True, slots=True)
class Table:
    """The challenger is White."""

    id: int
    place: Place
    stage: Stage
    white: Person
    black: Person | None
    match: Match
    stake: int
    pace: Pace
    clock: Clock
    seed: str
    nonce: str = ""
    phrase_hash: str = ""
    level: str | None = None
    """The computer's, if it plays Black."""
    hold: int = 0
    rated: bool = False
    hinted: bool = False
    logged: int = 0
    """How many actions there have been, which also names the state for buttons."""
    ended_at: float | None = None
    why_closed: Closed | None = None
    message: int | None = None
    damaged: bool = False
    """Its record cannot be read, and `match` means nothing."""

    @property
    def rules(self) -> Rules:
        """What is being played."""
        return self.match.rules

    @property
    def cup(self) -> DiceCup:
        """Its dice."""
        return DiceCup(self.seed, self.nonce, self.phrase_hash)

    def player(self, side: Side) -> Person:
        """Who plays a side. Raises LookupError for the empty seat of an open challenge."""
        person = self.black if side is Side.BLACK else self.white
        if person is None:
            raise LookupError("nobody has accepted")
        return person

    def side_of(self, user: int) -> Side | None:
        """The side that a user plays; None for a spectator."""
        if user == self.white.id:
            return Side.WHITE
        return Side.BLACK if self.black and user == self.black.id else None

    @property
    def people(self) -> list[Person]:
        """The players who are human."""
        return [each for each in (self.white, self.black) if each and not each.is_bot]

    @property
    def due(self) -> float | None:
        """When the clock next needs attention."""
        clock = self.clock
        if self.ended_at is not None:
            return None
        if self.stage is Stage.CHALLENGE:
            return clock.deadline
        if clock.paused_at is not None:
            return clock.paused_at + LONGEST_PAUSE
        return clock.deadline + (-self.pace.turn_time / 3, 0, GRACE)[clock.alarms]
