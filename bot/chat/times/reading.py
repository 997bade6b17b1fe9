"""Every moment that some text may mean.

dateparser reads the day and the time of day, but each alone: given a whole phrase, it picks one
reading of an ambiguous date, takes `EST` as an offset, and ignores a weekday that does not fit.
"""

import re
import threading
import unicodedata
from calendar import month_abbr
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import pairwise

from bot.chat import markup
from bot.chat.i18n import means
from bot.chat.times import repeats, thai, zones
from bot.chat.times.repeats import WEEKDAYS, Repeat
from bot.model import calendar
from bot.model.caller import Refusal
from bot.model.durations import DAY, HOUR, MINUTE

FURTHEST = 365 * DAY
_LONGEST_TEXT = 100
_UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}
_PART = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)\s*([^\s\d.]+)\s*")
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?> ?(.*)")
_OFFSET = re.compile(
    r"(?<!/)(?:utc|gmt) ?[+-] ?\d[\d:]*|(?<!gmt)\+\d[\d:]*$"
    r"|(?:(?<=:\d\d)|(?<= ))-(?:0\d|1[0-4])(?::?\d\d)?$"  # not the dash of a date
)
_ALONE = r"(?<![\d.:/-])"
_CLOCKS = (  # the surest first
    re.compile(rf"{_ALONE}\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?"),
    re.compile(rf"{_ALONE}\d\d?(?::\d\d(?::00)?|h\d\d)(?![\d:])"),
    re.compile(rf"{_ALONE}\d\d?\.\d\d(?![\d.])"),
)
_BEFORE_NOON = re.compile(r"\d ?a\.?m\b|ตี ?(?:5|ห้า)")
_HOUR_ALONE = re.compile(r"\bat (\d\d?)\b(?![./-])")
_NUMERIC_DATE = re.compile(rf"{_ALONE}(\d\d?)([/.-])(\d\d?)(?:\2(\d{{4}}|\d\d)?)?(?![\d/.-])")
_YEAR = re.compile(r"\b\d{4}\b|(?<=[^\d\s] )[6-9]\d$")
_LOADING = threading.Lock()


@dataclass(frozen=True, slots=True)
class Moment:
    """A Unix time, and the zone that it was given in: empty for the server's."""

    at: float
    zone: str = ""
    is_delay: bool = False
    repeat: Repeat = Repeat()  # noqa: RUF009


class Ambiguous(Exception):
    """A text has several readings. `questions.asking` turns this into a question."""

    def __init__(self, found: list[Moment]) -> None:
        super().__init__()
        self.readings = found


def load() -> None:
    """Do what makes the first reading slow. Call it on a thread, so that no game waits for it."""
    with _LOADING:
        _read_samples()


@cache
def _read_samples() -> None:
    for text in ("22 Jan 8pm bangkok", "พรุ่งนี้ 20:00"):
        with suppress(Refusal):
            readings(text, 0, "UTC")


def one(text: str, now: float, home: str) -> Moment:
    """The only one of a text's `readings`. Raises Ambiguous or Refusal."""
    if len(found := readings(text, now, home)) > 1:
        raise Ambiguous(found)
    return found[0]


def duration(text: str) -> float:
    """The seconds in such as `30m` or `1d 12h`. Raises ValueError."""
    text = text.strip().lower()
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or not all(_seconds_in(unit) for _, unit in parts):
        raise ValueError(f"not a length of time: {text!r}")
    return sum(float(number) * _seconds_in(unit) for number, unit in parts)


def readings(text: str, now: float, home: str) -> list[Moment]:
    """The moments within the coming year that a text may mean, in a server whose zone is `home`.

    Raises Refusal if there is none: "zone-needed" if it has a time of day, and nobody has a zone.
    """
    if len(text) > _LONGEST_TEXT:
        raise _unread(text)
    digits = "".join(str(unicodedata.decimal(each, each)) for each in text.lower())
    found: dict[float, Moment] = {}
    repeat, first = repeats.split(" ".join(digits.replace("−", "-").split()))
    for each in _moments(first, now, home, repeat):
        if now < each.at <= now + FURTHEST:
            found.setdefault(each.at, replace(each, repeat=repeat))
    if not found:
        raise Refusal("time-out-of-range")
    return sorted(found.values(), key=lambda each: each.at)


def _moments(text: str, now: float, home: str, repeat: Repeat) -> Iterator[Moment]:
    if stamp := _TIMESTAMP.fullmatch(text):
        name = zones.one_zone(stamp[2]) if stamp[2] else home
        yield Moment(float(stamp[1]), name * (name != home))
        return
    first, _, others = text.partition(" ")
    try:
        yield Moment(now + duration(others if means(first, "from-now") else text), is_delay=True)
        return
    except ValueError:
        pass
    if re.fullmatch(r"\dh[0-5]\d", text):  # an hour and a half, or half past one
        yield Moment(now + duration(f"{text}m"), is_delay=True)
    offset = _OFFSET.search(text)
    rest = re.sub(r"(?<=\d)t(?=\d)|[,()]", " ", _OFFSET.sub(" ", text))
    minutes, rest = _time_of_day(rest)
    named, words = _zones_among(thai.plain(rest).split(), home)
    if offset and (named or not (named := zones.named(offset[0].replace(" ", "")))):
        raise Refusal("unknown-zone", word=markup.quoted(offset[0]))
    if not minutes:
        yield Moment(now + _delay_in_words(text, now), is_delay=True)
        return
    if any(means(word, "night") for word in words):  # whose small hours are the next day's
        dawn = 720 if _BEFORE_NOON.search(text) else 300
        minutes = [m + (1440 if m < dawn else 720 if m < 780 else 0) for m in minutes]
    elif any(means(word, "evening") for word in words):
        minutes = [m + 720 * (m < 720) for m in minutes]
    if repeat.week and max(minutes) >= 1440:  # the next day may be in another week of the month
        raise Refusal("repeat-past-midnight")
    words = [word for word in words if not means(word, "time-filler")]
    for name in named or [home]:
        today = calendar.local(now, name).date()
        for days in _days(words, today, repeat, day_first=thai.is_thai(text)):
            if not name:
                raise Refusal("zone-needed")
            for minute in minutes:
                midnights = (datetime.combine(day, time(), calendar.zone(name)) for day in days)
                times = ((each + timedelta(minutes=minute)).timestamp() for each in midnights)
                yield Moment(next((at for at in times if at > now), 0), name * (name != home))


def _time_of_day(text: str) -> tuple[list[int], str]:
    """The minutes after midnight that the text may mean, and what is left of it."""
    for pattern in _CLOCKS:
        if found := [*pattern.finditer(text)]:
            clock = found[-1]
            if (read := _parsed(re.sub(r"(?<=\d)\.", ":", clock[0]), date(2000, 1, 1))) is None:
                raise _unread(clock[0])
            after = re.sub(r"^\s*(?:น\.?|นาฬิกา)(?!\S)", "", text[clock.end() :])
            return [60 * read.hour + read.minute], f"{text[: clock.start()]} {after}"
    for word in text.split():
        if means(word, "noon") or means(word, "midnight"):  # Friday's midnight is at its end
            return [720 if means(word, "noon") else 1440], text.replace(word, " ")
    if (alone := _HOUR_ALONE.search(text)) and (hour := int(alone[1])) < 24:
        return [60 * hour, 60 * hour + 720][: 1 + (hour < 12)], text.replace(alone[0], " ")
    minutes, rest = thai.spoken_clock(text)
    return (minutes, rest) if minutes else _bare_digits(text)


def _bare_digits(text: str) -> tuple[list[int], str]:
    """As `_time_of_day`, for `tonight 8` and `fri 2000`, where the digits can be no date."""
    if len(re.findall(r"\d+", text)) > 1:  # `tonight 8 30`, or the year in `1 jan fri 2027`
        return [], text
    for word, digits in pairwise(text.split()):
        is_night = means(word, "night")
        if is_night and re.fullmatch(r"1?\d|2[0-3]", digits):
            return [60 * int(digits)], text.replace(digits, " ")
        joined = re.fullmatch(r"([01]\d|2[0-3])([0-5]\d)", digits)
        if joined and (is_night or any(means(word, day) for day in WEEKDAYS)):
            return [60 * int(joined[1]) + int(joined[2])], text.replace(digits, " ")
    return [], text


def _zones_among(words: list[str], home: str) -> tuple[list[str], list[str]]:
    """The zones that the longest run of these words names, and the other words."""
    for length in range(min(len(words), 4), 0, -1):
        for start in range(len(words) - length + 1):
            if named := zones.named(" ".join(words[start : start + length]), home):
                before = words[:start]
                if before and means(before[-1], "from-now"):  # "in Bangkok"
                    before.pop()
                return named, before + words[start + length :]
    return [], words


def _days(words: list[str], today: date, repeat: Repeat, *, day_first: bool) -> list[list[date]]:
    """For each reading, its possible days: the first on which the time is yet to come is meant."""
    weekdays = {w: n for w in words for n, day in enumerate(WEEKDAYS) if means(w.strip("."), day)}
    rest = [word for word in words if word not in weekdays]
    is_next_week = len(rest) == 2 and means(rest[0], "next") and means(rest[1], "weeks")
    if weekdays and is_next_week:
        return [[today + timedelta(7 - today.weekday() + day)] for day in weekdays.values()]
    if not rest or (weekdays and all(means(word, "next") for word in rest)):
        if len(wanted := set(weekdays.values())) > 1:
            raise _unread(" ".join(weekdays))
        coming = (today + timedelta(ahead) for ahead in range(bool(rest), 71))
        days = [d for d in coming if (not wanted or d.weekday() in wanted) and repeat.fits(d)]
        # Said on a Monday, "next Friday" is this week's to some and next week's to others.
        return [days, days[1:]] if rest and days[0].weekday() > today.weekday() else [days]
    dates = _dates(" ".join("today" if means(w, "tonight") else w for w in rest), today, day_first)
    fitting = [d for d in dates if {d.weekday()} >= set(weekdays.values()) and repeat.fits(d)]
    if not fitting:
        raise Refusal("wrong-weekday")
    return [[day] for day in fitting]


def _dates(text: str, today: date, day_first: bool) -> list[date]:
    ways = [text]
    if found := _NUMERIC_DATE.search(text):
        first, second, year = int(found[1]), int(found[3]), found[4]
        is_buddhist = year and thai.common_year(int(year)) % 100 != int(year) % 100
        orders = [(first, second), (second, first)][: 1 if day_first or is_buddhist else 2]
        year = str(thai.common_year(int(year))) if year else ""
        ways = [
            text.replace(found[0], f"{day} {month_abbr[month]} {year}")
            for day, month in orders
            if 1 <= month <= 12
        ]
    dates = []
    for way in ways:
        way = _YEAR.sub(lambda year: str(thai.common_year(int(year[0]))), way)
        if read := _parsed(f"{way} 23:59", today):
            dates.append(read.date())
    if not dates:
        raise _unread(text)
    return dates


def _delay_in_words(text: str, now: float) -> float:
    """The seconds in such as "in an hour". Raises Refusal for a day alone, or anything else."""
    today = calendar.local(now, "").date()
    read = _parsed(text, today, ["relative-time"])
    seconds = (read - datetime.combine(today, time())).total_seconds() if read else 0
    if means(text.partition(" ")[0], "from-now") and seconds > 0:
        return seconds
    raise Refusal("needs-time-of-day", word=markup.quoted(text))


def _parsed(text: str, today: date, parsers: list[str] | None = None) -> datetime | None:
    import dateparser  # a tenth of a second, which most runs never need

    return dateparser.parse(
        text,
        languages=["en", "th"],
        settings={
            # It keeps every set of settings that it has seen, so these change only daily.
            "RELATIVE_BASE": datetime.combine(today, time()),
            "PREFER_DATES_FROM": "future",
            "NORMALIZE": False,  # which drops Thai vowels, and so makes March into January
            "TIMEZONE": "UTC",
            "RETURN_AS_TIMEZONE_AWARE": False,
            "PARSERS": parsers or ["relative-time", "absolute-time"],
            "REQUIRE_PARTS": ["day", "month"] if text.endswith(" 23:59") else [],
        },
    )


def _seconds_in(word: str) -> float:
    """0 if the word is no unit of time."""
    return next((seconds for unit, seconds in _UNITS.items() if means(word, unit)), 0)


def _unread(text: str) -> Refusal:
    return Refusal("unread-time", word=markup.quoted(text))
