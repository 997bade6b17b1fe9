"""What an organiser chooses, and the times that follow from it."""

from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

from bot.chat import times
from bot.chat.i18n import means
from bot.chat.times.repeats import LAST
from bot.model.caller import Refusal
from bot.model.clock import Pace
from bot.model.durations import DAY, MINUTE
from bot.model.proposal import control_for
from bot.model.table import Terms
from engine.clock import TimeControl
from engine.rules import MAX_LENGTH
from engine.rules import Rules as MatchRules
from engine.tournament import Format, Rules
from engine.tournament.league import DIVISION_SIZE

DAILY = "daily"
REPEATS = ("once", "weekly", "monthly")
NO_SHOW = 10 * MINUTE
_SHORTEST_ROUND = 15 * MINUTE
_LONGEST_NAME = 40
_MOST_ROUNDS = 30
_LARGEST_DIVISION = 16
_ON_POINTS = (Format.ROUND_ROBIN, Format.SWISS)
_DECISIONS_A_POINT = 50
"""Of both players together, in a long match."""


class Choices(TypedDict, total=False):
    """The options that can be changed until the start."""

    name: str
    format: str
    length: int
    rounds: int
    losses: int
    start: str
    repeat: str
    clock: str
    deadline: str
    seeded: bool
    consolation: bool
    final: int
    league: bool
    division: int
    pr: bool
    ping: int


@dataclass(frozen=True, slots=True)
class Plan:
    """An event's terms, which its repeats and later seasons share."""

    rules: Rules = field(default_factory=Rules)
    name: str = ""
    fee: int = 0
    clock: str = "standard"
    deadline: float | None = None
    """Seconds for a round, if the organiser chose."""
    first_start: float | None = None
    zone: str = ""
    """That of its repeats; empty for the server's."""
    repeat: str = "once"
    last_week: bool = False
    """Whether a monthly repeat is on the month's last Friday, say, though it began on a fourth."""
    division: int = DIVISION_SIZE
    pr: bool = False
    """Whether each match also gives a point for the lower PR."""
    ping: int | None = None
    """The role that is told of each sign-up."""
    in_person: bool = False
    """Whether it is played over boards, at numbered tables, with results that are reported."""

    @property
    def control(self) -> TimeControl | None:
        """The match clock; None at daily pace."""
        return None if self.clock == DAILY else control_for(self.clock)

    def terms(self, length: int) -> Terms:
        """Those of one of its matches."""
        pace = Pace.FAST if self.control else Pace.DAILY
        return Terms(MatchRules(length, cube=True), 0, pace, self.control)

    @property
    def is_slow(self) -> bool:
        """Whether it is played over days, and not at one sitting."""
        return self.control is None or self.round_time(self.rules.length) >= DAY

    @property
    def by_appointment(self) -> bool:
        """Whether its players have days in which to meet and play on a clock."""
        return self.is_slow and self.control is not None

    def playing_time(self, length: int) -> float:
        """Seconds that a match on the clock hardly ever exceeds."""
        terms = self.terms(length)
        return max(_SHORTEST_ROUND, 2 * terms.reserve + _DECISIONS_A_POINT * length * terms.delay)

    def round_time(self, length: int) -> float:
        """Seconds from the opening of a match to its deadline."""
        if self.deadline:
            return self.deadline
        if self.control is None:
            return 14 * DAY
        return 7 * DAY if self.rules.league else NO_SHOW + self.playing_time(length)

    def usual_time(self) -> float:
        """Seconds that a round is expected to take."""
        length = self.rules.length
        most = self.round_time(length)
        return most if self.is_slow else min(most, (3 + 7 * length) * MINUTE)

    def ready_time(self, length: int) -> float:
        """Seconds that its players have to say that they are ready."""
        if not self.is_slow:
            return NO_SHOW
        most = self.round_time(length)
        return most if self.by_appointment else min(most, Pace.DAILY.turn_time)


def changed(plan: Plan, choices: Choices, now: float, zone: str) -> Plan:
    """The plan with an organiser's choices, in a server of that zone.

    Raises Refusal for any that will not do, and `times.Ambiguous`.
    """
    old, pr = plan.rules, choices.get("pr", plan.pr)
    if pr and old.format not in _ON_POINTS:  # unless the choices name or imply another
        old = replace(old, format=Format.SWISS)
    changes: dict[str, Any] = {"rules": _rules(old, choices), "pr": pr}
    if pr and changes["rules"].format not in _ON_POINTS:
        raise Refusal("tournament-pr-format")
    if pr and plan.in_person:
        raise Refusal("tournament-pr-in-person")
    if "name" in choices:
        changes["name"] = " ".join(choices["name"].split())
        if len(changes["name"]) > _LONGEST_NAME:
            raise Refusal("tournament-long-name", most=_LONGEST_NAME)
    if "clock" in choices:
        clock = choices["clock"].strip().lower()
        changes["clock"] = DAILY if means(clock, "clock-daily") else str(control_for(clock))
    if "deadline" in choices:
        changes["deadline"] = length_of_time(choices["deadline"], _SHORTEST_ROUND)
    repeat = choices.get("repeat", plan.repeat)
    if start := "start" in choices and times.one(choices["start"], now, zone):
        changes["first_start"], changes["zone"] = start.at, start.zone
        changes["last_week"] = start.repeat.week == LAST
        # The form sends the old `repeat` back, so only a new one can contradict the start.
        if start.repeat.every and repeat not in (plan.repeat, start.repeat.every):
            raise Refusal("tournament-two-repeats")
        repeat = start.repeat.every or repeat
    if role := choices.get("ping"):  # naming it again takes it off
        changes["ping"] = None if role == plan.ping else role
    if "division" in choices:
        _require("division", choices["division"], 2, _LARGEST_DIVISION)
        changes["division"] = choices["division"]
    plan = replace(plan, repeat=repeat, **changes)
    if plan.repeat != "once" and (plan.first_start is None or plan.rules.league):
        raise Refusal("league-repeats" if plan.rules.league else "tournament-repeat-needs-start")
    if start and not (plan.repeat == "once" or start.is_delay or start.zone or zone):
        raise Refusal("zone-needed")  # a Discord timestamp has none
    return plan


def length_of_time(text: str, least: float) -> float:
    """The seconds that an organiser typed. Raises Refusal."""
    refusal = Refusal("tournament-bad-duration", minutes=int(least / MINUTE))
    try:
        seconds = times.duration(text)
    except ValueError:
        raise refusal from None
    if not least <= seconds <= times.FURTHEST:
        raise refusal
    return seconds


def _rules(old: Rules, choices: Choices) -> Rules:
    given: dict[str, Any] = {**choices}
    limits = {
        "length": (1, MAX_LENGTH),
        "final": (1, MAX_LENGTH),
        "rounds": (1, _MOST_ROUNDS),
        "losses": (2, 3),
    }
    for name in limits.keys() & given.keys():
        _require(name, given[name], *limits[name])
    league = choices.get("league", old.league or "division" in choices)
    needs = {
        "rounds": Format.SWISS,
        "losses": Format.LOSSES,
        "final": Format.KNOCKOUT,
        "consolation": Format.KNOCKOUT,
    }
    implied = {name: form for name, form in needs.items() if given.get(name)}
    implied |= {"league": Format.ROUND_ROBIN} if league else {}
    chosen = Format(choices.get("format") or next(reversed(implied.values()), old.format))
    for name, form in implied.items():
        if form is not chosen:
            raise Refusal("tournament-wrong-format", option=name, format=form.value)
    return Rules(
        chosen,
        choices.get("length", old.length),
        choices.get("seeded", old.seeded),
        choices.get("final", old.final_length),
        choices.get("consolation", old.consolation),
        rounds=choices.get("rounds", old.rounds),
        losses=choices.get("losses", old.losses),
        league=league,
    )


def _require(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("tournament-out-of-range", option=option, least=least, most=most)
