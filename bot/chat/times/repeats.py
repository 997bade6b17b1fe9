"""Times that recur: `every friday 8pm`, `fridays 20:00`, `last sunday of the month 3pm`."""

import re
from calendar import monthrange
from datetime import date
from typing import NamedTuple

from bot.chat.i18n import means
from bot.chat.times import thai
from bot.model.caller import Refusal

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LAST = -1

_WEEKS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": LAST}
_WEEKS |= {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
_MONTHLY = re.compile(r"\b(?:monthly|(?:every|each|once a|of the|of a) month)\b")
_WEEKLY = re.compile(r"\b(?:weekly|(?:every|each|once a) week)\b")
_NEITHER = re.compile(r"\b(?:daily|nightly|everyday|fortnightly|bi-?weekly|other|alternate)\b")
_EVERY = ("every", "each")
_FROM = ("from", "starting", "beginning")


class Repeat(NamedTuple):
    """How a time recurs."""

    every: str = ""
    """`weekly`, `monthly`, or empty if it does not."""
    week: int = 0
    """Which of the month's Fridays, say, if that was named: from 1, or `LAST`."""

    def fits(self, day: date) -> bool:
        """Whether a day is in the right week of its month."""
        if self.week == LAST:
            return day.day + 7 > monthrange(day.year, day.month)[1]
        return self.week in (0, (day.day + 6) // 7)

    def written(self, language: str) -> str:
        """What to put after a date, so that `split` reads the same repeats from it."""
        if self.week == LAST:
            return "สัปดาห์สุดท้ายของเดือน" if language == "th" else "last week of the month"
        in_thai = {"weekly": "ทุกสัปดาห์", "monthly": "ทุกเดือน"}
        return in_thai.get(self.every, "") if language == "th" else self.every


def split(text: str) -> tuple[Repeat, str]:
    """How some lower-case text recurs, and the rest of it, which gives its first time.

    Raises Refusal for any rhythm but one weekday's, every week or every month.
    """
    english = thai.repeats_in_english(text)
    rest, months = _MONTHLY.subn(" ", english)
    rest, weeks = _WEEKLY.subn(" ", rest)
    given = rest.replace(",", " ").split()
    words = [word[:-1] if _is_plural(word) else word for word in given]
    is_every = words != given or any(word in _EVERY for word in words)
    if not (months or weeks or is_every or _NEITHER.search(rest)):
        return Repeat(), text
    kept, week = [], 0
    for word, after in zip(words, [*words[1:], ""], strict=False):
        if word in _WEEKS and (_is_weekday(after) or (word, after) == ("last", "week")):
            week = _WEEKS[word]
        elif word in _EVERY and not (_is_weekday(after) or after in _WEEKS):
            raise Refusal("unread-repeat")
        elif word not in (*_EVERY, *_FROM) and not (week and word == "week"):
            kept.append(word)
    days = {day for day in WEEKDAYS for word in kept if means(word.strip("."), day)}
    # "Every second Friday" is fortnightly to some, and "the 15th of every month" has no weekday.
    has_day = days or re.search(r"\b\d{4}\b", rest)
    is_unclear = not has_day if months or week else is_every and not days
    if is_unclear or (week == 2 and not months) or len(days) > 1 or _NEITHER.search(rest):
        raise Refusal("unread-repeat")
    return Repeat("monthly" if months or week else "weekly", week), " ".join(kept)


def _is_weekday(word: str) -> bool:
    return any(means(word.strip("."), day) for day in WEEKDAYS)


def _is_plural(word: str) -> bool:
    return word.endswith("days") and _is_weekday(word[:-1])
