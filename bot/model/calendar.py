"""Time zones by their stored names, and the next date of things that repeat in one."""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?")


def zone(name: str) -> tzinfo:
    """The zone of an IANA name or an offset, in any case; UTC for "". Raises ValueError."""
    name = name.lower()
    if name in ("", "utc", "gmt", "z"):
        return UTC
    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    if name not in iana_names():
        raise ValueError(f"not a time zone: {name!r}")
    return ZoneInfo(iana_names()[name])


@cache
def iana_names() -> dict[str, str]:
    """Each zone's name, by its lower case."""
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def local(when: float, zone_name: str) -> datetime:
    """A Unix time as the clocks of a zone show it."""
    return datetime.fromtimestamp(when, zone(zone_name))


def month(when: float, zone_name: str) -> int:
    """The month that holds a time, as 202612."""
    return int(f"{local(when, zone_name):%Y%m}")


def days_later(when: float, days: int, zone_name: str) -> float:
    """The same time by the zone's clocks, so many days on."""
    return (local(when, zone_name) + timedelta(days)).timestamp()


def monday(when: float, zone_name: str, weeks: int = 0) -> float:
    """The start of the week that holds a time, or of one so many weeks on."""
    day = local(when, zone_name).date()
    return _midnight(day + timedelta(7 * weeks - day.weekday()), zone_name)


def next_period(now: float, zone_name: str, months: int) -> float:
    """The start of the next month, or of the next quarter if `months` is 3."""
    today = local(now, zone_name)
    years, index = divmod(((today.month - 1) // months + 1) * months, 12)
    return _midnight(date(today.year + years, index + 1, 1), zone_name)


def next_start(
    first: float, zone_name: str, *, monthly: bool, after: float, last: bool = False
) -> float:
    """The first repeat later than `after`, on the same weekday and at the same local time.

    A monthly one keeps its week of the month, or the `last`, for which a fifth Friday stands too.
    """
    start = local(first, zone_name)
    week = 4 if last else _week(start)
    while True:
        start += timedelta(weeks=1)
        is_last = start.day + 7 > monthrange(start.year, start.month)[1]
        fits = not monthly or _week(start) == week or (week == 4 and is_last)
        if fits and start.timestamp() > after:
            return start.timestamp()


def repeats_alike(one: float, other: float, zone_name: str, *, monthly: bool) -> bool:
    """Whether a start and one of its repeats would have the same repeats from then on.

    They do not if the clocks skipped that hour, or a fourth Friday stood for a fifth.
    """
    first, second = local(one, zone_name), local(other, zone_name)
    return first.time() == second.time() and not (monthly and _week(first) != _week(second))


def _week(day: date) -> int:
    return (day.day - 1) // 7


def _midnight(day: date, zone_name: str) -> float:
    return datetime.combine(day, time(), zone(zone_name)).timestamp()
