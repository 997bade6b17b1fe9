"""Times that recur: `every friday 8pm`, `fridays 20:00`, `last sunday of the month 3pm`."""

import re
from calendar import monthrange
from datetime import date
from functools import cache
from typing import NamedTuple

from bot.chat.i18n import Words, input_words
from bot.chat.times import thai
from bot.model.caller import Refusal

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LAST = -1
_WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", LAST: "last"}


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

    def written(self, words: Words) -> str:
        """What to put after a date, so that `split` reads the same repeats from it."""
        if self.week == LAST:
            return words("repeat-last-week")
        return self.every and words("repeat-weekly" if self.every == "weekly" else "repeat-monthly")


def split(text: str) -> tuple[Repeat, str]:
    """How some lower-case text recurs, and the rest of it, which gives its first time.

    Raises Refusal for any rhythm but one weekday's, every week or every month.
    """
    day, every, rest = _any(*WEEKDAYS), _any("every"), thai.joined(text)
    if not re.search(_any("every", "each-weekday", "weekly", "monthly", "other-rhythm"), rest):
        return Repeat(), text
    if re.search(_any("other-rhythm"), rest):
        raise Refusal("unread-repeat")
    weeks, rest = _weeks_of_month(rest)
    rest, is_monthly = re.subn(_any("monthly"), " ", rest)
    weekly = re.findall(_any("weekly"), rest)
    rest = re.sub(_any("weekly", "starting"), " ", rest)
    if not re.search(day, rest):  # in Thai, "every week" is also "every Sunday"
        rest += "".join(re.findall(day, " ".join(weekly)))
    rest = re.sub(rf"{every}(?= *{_any('time-filler')}? *{day})", " ", rest)
    days = sum(bool(re.search(_any(each), rest)) for each in WEEKDAYS)
    # "The 15th of every month" has no weekday, and "every second Friday" is fortnightly to some.
    lacks_day = is_monthly and not days and not re.search(r"\b\d{4}\b", rest)
    is_unclear = weeks == [2] and not is_monthly
    if lacks_day or is_unclear or days > 1 or len(weeks) > 1 or re.search(every, rest):
        raise Refusal("unread-repeat")
    repeat = Repeat("monthly" if is_monthly or weeks else "weekly", *weeks)
    return repeat, " ".join(re.sub(rf"({day})\.?|,", r" \1 ", rest).split())


def _weeks_of_month(text: str) -> tuple[list[int], str]:
    """The weeks that such as "3rd Friday" name, and the text without them: "3rd July" stays."""
    weeks, day, monthly = [], _any(*WEEKDAYS), _any("monthly")
    for week, meaning in _WEEKS.items():
        nth = _any(meaning)
        # Thai joins it to the end of the weekday, where a digit would more likely be a date.
        text, found = re.subn(rf"{nth}(?= ?(?:{day}|{monthly}))|({day}){nth}(?<!\d)", r"\1 ", text)
        weeks += [week] * found
    return weeks, text


@cache
def _any(*meanings: str) -> str:
    """A pattern for the input words of these meanings: whole words, unless they are Thai."""
    words = sorted((word for each in meanings for word in input_words(each)), key=len, reverse=True)
    patterns = (re.escape(w) if thai.is_thai(w) else rf"\b{re.escape(w)}\b" for w in words)
    return f"(?:{'|'.join(patterns)})"
