"""Why a play is refused. An error's `reason` and `facts` let it be worded in any language."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.partial import PartialPlay

REASONS = {
    "unreadable": "that is not a play: write it like 24/18 13/11",
    "too-long": "a play is at most {limit} characters",
    "no-such-point": "there is no point {point}: points run from 1 to 24",
    "backwards": "{hop} goes backwards: checkers move from 24 towards 1",
    "enter-first": "enter from the bar first",
    "no-checker": "you have no checker on {point}",
    "none-on-bar": "you have no checker on the bar",
    "blocked": "{point} is blocked",
    "route-blocked": "{hop} is blocked on the way, at {points}",
    "wrong-distance": "{hop} is {pips} pips, and you have {dice} to play",
    "not-all-home": "bring every checker home before bearing off",
    "higher-first": "a {die} cannot bear off from {point} while you have a checker on {highest}",
    "too-many-steps": "{hop} is more than the dice allow",
    "both-dice": "you can play both dice: try {example}",
    "larger-die": "only one die can be played, so it must be the {die}: try {example}",
    "several-routes": "that can be played in more than one way: {plays}",
    "dice-left": "you still have {dice} to play",
}


class PlayError(ValueError):
    """Text that is not one whole legal play."""

    def __init__(self, reason: str, **facts: int | str) -> None:
        super().__init__(REASONS[reason].format(**facts) if facts else REASONS.get(reason, reason))
        self.reason = reason
        self.facts = facts


class MalformedPlay(PlayError):
    """The text is no play at all."""


class IllegalPlay(PlayError):
    """The steps are part of no legal play."""


class AmbiguousPlay(PlayError):
    """The text fits several plays, which leave different positions."""

    choices: tuple[PartialPlay, ...] = ()


class IncompletePlay(PlayError):
    """The steps are part of a legal play, but not all of it."""
