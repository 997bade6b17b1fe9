"""An event as its log leaves it."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field

from engine.tournament.draw import draw_numbers
from engine.tournament.records import (
    Began,
    Bracket,
    Drawn,
    Entered,
    Paired,
    Record,
    Reinstated,
    Result,
    Slot,
    Voided,
    Withdrew,
)
from engine.tournament.rules import Format, Rules


@dataclass(frozen=True, slots=True)
class Match:
    """A pairing and its latest result. A bye has one player, and never a result."""

    pairing: Paired
    began: bool = False
    result: Result | None = None

    @property
    def key(self) -> str:
        return self.pairing.key

    @property
    def players(self) -> tuple[int, ...]:
        return self.pairing.players

    @property
    def is_bye(self) -> bool:
        return len(self.pairing.players) == 1

    @property
    def started(self) -> bool:
        """Whether it has begun or been decided, so that voiding it would lose something."""
        return self.began or self.result is not None

    @property
    def winner(self) -> int | None:
        """Who won or had the bye. None while it is open, and after a double forfeit."""
        if self.is_bye:
            return self.players[0]
        return self.result.winner if self.result else None

    @property
    def loser(self) -> int | None:
        """The winner's opponent, if there are both."""
        if self.is_bye or self.winner is None:
            return None
        return self.players[1 - self.players.index(self.winner)]


@dataclass(slots=True)
class Event:
    """What `replay` returns. Read it, and never change it."""

    rules: Rules
    drawn: Drawn | None = None
    # Every entrant's rating, in the order of entry. It keeps those who withdrew after the draw.
    entrants: dict[int, float] = field(default_factory=dict)
    # Every entrant's draw number, once drawn.
    numbers: dict[int, int] = field(default_factory=dict)
    # How many were in the draw itself.
    size: int = 0
    # The latest round of the main bracket that has a pairing.
    round: int = 0
    # By key, in the order of creation, without the voided ones.
    matches: dict[str, Match] = field(default_factory=dict)
    # Those who have withdrawn, and in which round.
    withdrawn: dict[int, int] = field(default_factory=dict)
    # The rounds that a player missed before entering late or rejoining.
    missed: dict[int, tuple[int, ...]] = field(default_factory=dict)
    # The voided pairings whose slots have not been filled again.
    vacant: dict[Slot, Paired] = field(default_factory=dict)
    _latest: dict[Slot, Paired] = field(default_factory=dict)
    _open: dict[str, None] = field(default_factory=dict)

    @property
    def format(self) -> Format:
        """The format being played: see `Rules.format_for`."""
        return self.rules.format_for(self.size) if self.drawn else self.rules.format

    @property
    def open_matches(self) -> list[Match]:
        """The matches of two players that have no result yet, oldest first."""
        return [self.matches[key] for key in self._open]

    def is_open(self, key: str) -> bool:
        """Whether a key is that of one of the `open_matches`."""
        return key in self._open

    @property
    def active(self) -> list[int]:
        """Those who have not withdrawn, by draw number once there is one."""
        players = (player for player in self.entrants if player not in self.withdrawn)
        return sorted(players, key=lambda player: self.numbers.get(player, 0))

    def at(self, slot: Slot) -> Match | None:
        pairing = self._latest.get(slot)
        return self.matches.get(pairing.key) if pairing else None

    def after(self, records: Iterable[Record]) -> "Event":
        """The event with these records added; quicker than replaying the whole log."""
        event = copy(self)
        for name in self.__slots__:
            if isinstance(value := getattr(self, name), dict):
                setattr(event, name, value.copy())
        for record in records:
            event.add(record)
        return event

    def add(self, record: Record) -> None:
        """Changes this event in place, so it is only for a copy that nobody else holds."""
        match record:
            case Paired():
                self._pair(record)
            case Result(key):
                old = self.matches[key]
                self.matches[key] = Match(old.pairing, old.began, record)
                self._open.pop(key, None)
            case Began(key):
                old = self.matches[key]
                self.matches[key] = Match(old.pairing, True, old.result)
            case Voided(key):
                pairing = self.matches.pop(key).pairing
                self.vacant[pairing.slot] = pairing
                self._open.pop(key, None)
            case Entered():
                self._enter(record)
            case Withdrew(player) if self.drawn:
                self.withdrawn.setdefault(player, self.round)
            case Withdrew(player):
                del self.entrants[player]
            case Reinstated(player):
                del self.withdrawn[player]
            case Drawn():
                self.drawn, self.size = record, len(self.entrants)
                self.numbers = draw_numbers(record, self.entrants, self.rules.seeded)

    def _pair(self, pairing: Paired) -> None:
        slot, key = pairing.slot, pairing.key
        earlier = self._latest.get(slot)
        if earlier and earlier.attempt >= pairing.attempt:
            return  # A round that was logged twice is still played once.
        self._latest[slot] = pairing
        self.vacant.pop(slot, None)
        self.matches[key] = Match(pairing)
        if len(pairing.players) == 2:
            self._open[key] = None
        if pairing.bracket is Bracket.MAIN:
            self.round = max(self.round, pairing.round)

    def _enter(self, entry: Entered) -> None:
        player = entry.player
        if self.drawn:
            away = range(self.withdrawn.pop(player, 0) + 1, self.round + 1)
            self.missed[player] = (*self.missed.get(player, ()), *away)
            self.numbers.setdefault(player, entry.number or len(self.numbers) + 1)
        self.entrants.setdefault(player, entry.rating)


def replay(rules: Rules, log: Iterable[Record] = ()) -> Event:
    """The event after its log, whose records must all have come from `accept` or `due`.

    Raises KeyError if a record names a match or player that the log does not hold.
    """
    return Event(rules).after(log)
