"""Times as people type them."""

from datetime import datetime

import pytest

from bot.chat import times
from bot.chat.i18n import LANGUAGES, Words
from bot.chat.times.repeats import LAST, Repeat
from bot.model import calendar
from bot.model.caller import Refusal
from tests.engine.ordinary import REPORTED, cases


def at(text):
    return datetime.fromisoformat(f"{text.removesuffix('Z')}Z").timestamp()


NOW = at("2027-07-05 12:00")  # a Monday, at 19:00 in Bangkok
# Each text, and every moment in UTC that it may mean in a server in Bangkok.
PHRASINGS = """
30m | 07-05 12:30
in 1d 2 hours | 07-06 14:00
1.25 h | 07-05 13:15
in an hour | 07-05 13:00
๒ ชั่วโมง | 07-05 14:00
อีก 30 นาที | 07-05 12:30
8pm | 07-05 13:00
6 p.m. | 07-06 11:00
20.00 | 07-05 13:00
20h30 | 07-05 13:30
tonight 8:30 | 07-05 13:30
tonight at 8 | 07-05 13:00
tonight 8 | 07-05 13:00
tonight 2030 | 07-05 13:30
fri 2000 | 07-09 13:00
tonight 1am | 07-05 18:00
tonight 5am | 07-05 22:00
friday night 5:30 | 07-09 10:30
คืนนี้ ตี 5 | 07-05 22:00
คืนวันศุกร์ 2 ทุ่ม | 07-09 13:00
คืนวันศุกร์ ตี 1 | 07-09 18:00
คืนพรุ่งนี้ 20:00 | 07-06 13:00
เย็นวันศุกร์ 6 โมง | 07-09 11:00
เช้าวันเสาร์ 10 โมง | 07-10 03:00
friday night 12:30am | 07-09 17:30
1h30 | 07-05 13:30 | 07-05 18:30
next week friday 20:00 | 07-16 13:00
fri 20:00 Etc/GMT+3 | 07-09 23:00
<t:1814792400:F> Lisbon | 07-05 13:00
มะรืนนี้ 20:00 | 07-07 13:00
13 มี.ค. 20:00 | 2028-03-13 13:00
monday 20:00 | 07-05 13:00
monday 18:00 | 07-12 11:00
next monday 20:00 | 07-12 13:00
next friday 8pm | 07-09 13:00 | 07-16 13:00
friday at 8:30 PM | 07-09 13:30
8pm on Friday | 07-09 13:00
this thurs, 8.30pm | 07-08 13:30
friday at 8 | 07-09 01:00 | 07-09 13:00
friday midnight | 07-09 17:00
tomorrow 19:30 | 07-06 12:30
tomorrow at noon | 07-06 05:00
in 3 days at 20:00 | 07-08 13:00
5 Jul 20:00 | 07-05 13:00
22 Jan 20:00 | 2028-01-22 13:00
Friday, July 9th, 2027 at 8pm | 07-09 13:00
22/8 20:00 | 08-22 13:00
8/22 20:00 | 08-22 13:00
22.8.2027 20.00 | 08-22 13:00
03/04 20:00 | 2028-03-04 13:00 | 2028-04-03 13:00
sat 03/04 20:00 | 2028-03-04 13:00
03/04/2571 20:00 | 2028-04-03 13:00
2027-08-09 19:30 Europe/London | 08-09 18:30
2027-08-09T19:30+05:30 | 08-09 14:00
2027-08-09T19:30:00Z | 08-09 19:30
Fri 9:30 -02:00 | 07-09 11:30
fri 20:00 UTC +7 | 07-09 13:00
fri 20:00 gmt-3 | 07-09 23:00
fri 20:00 GMT | 07-09 20:00
fri 20:00 bangkok | 07-09 13:00
8pm New York time tomorrow | 07-07 00:00
fri 20:00 in São Paulo | 07-09 23:00
fri 20:00 (Germany) | 07-09 18:00
fri 20:00 CST | 07-09 12:00 | 07-10 01:00
fri 20:00 IST | 07-09 14:30 | 07-09 17:00 | 07-09 19:00
<t:1814792400:F> | 07-05 13:00
วันศุกร์ 20:00 น. | 07-09 13:00
ศุกร์นี้ เวลา 20.00น. | 07-09 13:00
พรุ่งนี้ 2 ทุ่ม | 07-06 13:00
พรุ่งนี้สองทุ่มครึ่ง | 07-06 13:30
คืนนี้ ๓ ทุ่ม เวลาไทย | 07-05 14:00
วันเสาร์บ่ายโมง | 07-10 06:00
เสาร์ 5 โมงเย็น | 07-10 10:00
เสาร์ 10 โมง | 07-10 03:00
เสาร์ 4 โมง | 07-10 03:00 | 07-10 09:00
วันศุกร์ที่ 9 ก.ค. 2570 ทุ่มนึง | 07-09 12:00
22 ม.ค. 71 20:00 | 2028-01-22 13:00
3/4 2 ทุ่ม | 2028-04-03 13:00
ศุกร์ 20:00 โตเกียว | 07-09 11:00
"""


@pytest.mark.parametrize("line", PHRASINGS.strip().splitlines())
def test_a_phrase_has_just_its_readings(line):
    text, *meant = line.split(" | ")
    expected = [at(each if each[4] == "-" else f"2027-{each}") for each in meant]
    assert [each.at for each in times.readings(text, NOW, "Asia/Bangkok")] == expected


REPEATING = """
every friday 8pm | weekly | 07-09 13:00
Each Fri. 20:00 | weekly | 07-09 13:00
8pm every Friday | weekly | 07-09 13:00
on Fridays at 8pm | weekly | 07-09 13:00
every friday night at 8 | weekly | 07-09 13:00
every week on thurs, 8pm London | weekly | 07-08 19:00
friday 8pm weekly | weekly | 07-09 13:00
8pm weekly | weekly | 07-05 13:00
every monday 6pm | weekly | 07-12 11:00
every friday 8pm starting 23 July | weekly | 07-23 13:00
every friday 8pm from next week | weekly | 07-16 13:00
friday 8pm monthly | monthly | 07-09 13:00
first friday of every month 8pm | monthly | 08-06 13:00
every 1st monday 8pm | monthly | 07-05 13:00
every first monday 6pm | monthly | 08-02 11:00
every month on the second tuesday at 8pm | monthly | 07-13 13:00
last sunday of the month 3pm | monthly | 07-25 08:00
ทุกวันศุกร์ 2 ทุ่ม | weekly | 07-09 13:00
ทุกๆวันศุกร์เวลาสองทุ่มครึ่ง | weekly | 07-09 13:30
2 ทุ่ม ทุกศุกร์ | weekly | 07-09 13:00
ทุกคืนวันศุกร์ 20.00 น. | weekly | 07-09 13:00
ทุกเย็นวันพฤหัสบดี 6 โมง | weekly | 07-08 11:00
วันศุกร์ของทุกสัปดาห์ 20:00 | weekly | 07-09 13:00
วันศุกร์ 2 ทุ่ม ทุกอาทิตย์ | weekly | 07-09 13:00
ทุกอาทิตย์ วันศุกร์ 2 ทุ่ม | weekly | 07-09 13:00
ทุกเช้าวันเสาร์ 10 โมง | weekly | 07-10 03:00
ทุกอาทิตย์ บ่าย 2 | weekly | 07-11 07:00
ทุกวันศุกร์ 2 ทุ่ม เริ่ม 23 ก.ค. | weekly | 07-23 13:00
ทุกวันศุกร์แรกของเดือน 2 ทุ่ม | monthly | 08-06 13:00
ทุกอาทิตย์แรก บ่าย 2 | monthly | 08-01 07:00
ศุกร์ที่ 3 ของทุกเดือน 20:00 | monthly | 07-16 13:00
วันอาทิตย์สุดท้ายของเดือน บ่าย 3 | monthly | 07-25 08:00
"""


@pytest.mark.parametrize("line", REPEATING.strip().splitlines())
def test_a_repeating_phrase_gives_its_first_time_and_its_rhythm(line):
    text, every, first = line.split(" | ")
    found = times.one(text, NOW, "Asia/Bangkok")
    assert (found.at, found.repeat.every) == (at(f"2027-{first}"), every)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_repeat_is_read_as_each_language_writes_it(language):
    for repeat in (Repeat("weekly"), Repeat("monthly"), Repeat("monthly", LAST)):
        text = f"2027-07-30 20:00 {repeat.written(Words(language))}"
        assert times.one(text, NOW, "UTC").repeat == repeat


@pytest.mark.parametrize("case", cases("start", REPORTED), ids=lambda case: case["input"])
def test_reported_starts(case):
    assert times.one(case["input"], at(case["now"]), "").at == at(case["expect"]["utc"])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("20:00", "zone-needed"),
        ("", "needs-time-of-day"),
        ("30", "needs-time-of-day"),
        ("in 30", "needs-time-of-day"),
        ("-5m", "needs-time-of-day"),
        ("friday", "needs-time-of-day"),
        ("fri 8 UTC", "needs-time-of-day"),
        ("tonight 8 30 UTC", "needs-time-of-day"),
        ("9 jul fri 2027 UTC", "needs-time-of-day"),
        ("25:00 UTC", "unread-time"),
        ("20:00 ../etc", "unread-time"),
        ("fri 20:00 Narnia", "unread-time"),
        ("31/02 20:00 UTC", "unread-time"),
        ("31 Feb 20:00 UTC", "unread-time"),
        ("9th 20:00 UTC", "unread-time"),
        ("march 20:00 UTC", "unread-time"),
        ("mon tue 20:00 UTC", "unread-time"),
        ("8pm " * 30, "unread-time"),
        ("every friday", "needs-time-of-day"),
        ("every day 8pm", "unread-repeat"),
        ("daily 8pm", "unread-repeat"),
        ("every other friday 8pm", "unread-repeat"),
        ("every second friday 8pm", "unread-repeat"),
        ("every 2 weeks on friday 8pm", "unread-repeat"),
        ("every mon and thu 8pm", "unread-repeat"),
        ("15th of every month 8pm", "unread-repeat"),
        ("first friday, last friday of the month 8pm", "unread-repeat"),
        ("ทุกวัน 2 ทุ่ม", "unread-repeat"),
        ("ทุกเสาร์อาทิตย์ 2 ทุ่ม", "unread-repeat"),
        ("ศุกร์เว้นศุกร์ 2 ทุ่ม", "unread-repeat"),
        ("ทุกวันที่ 15 ของเดือน 2 ทุ่ม", "unread-repeat"),
        ("first friday of the month midnight", "repeat-past-midnight"),
        ("last friday of the month night 1am", "repeat-past-midnight"),
        ("1:00 +99", "unknown-zone"),
        ("sat 9 Jul 20:00 UTC", "wrong-weekday"),
        ("today 9:00 UTC", "time-out-of-range"),
        ("9999-12-31 23:00 -12", "time-out-of-range"),
    ],
)
def test_a_refusal_names_the_cause(text, why):
    with pytest.raises(Refusal, match=why):
        times.readings(text, NOW, "")


def test_the_servers_own_abbreviation_is_its_zone_but_gmt_in_a_british_summer_is_asked():
    assert times.one("fri 20:00 IST", NOW, "Asia/Kolkata") == times.Moment(at("2027-07-09 14:30"))
    assert len(times.readings("fri 20:00 GMT", NOW, "Europe/London")) == 2


@pytest.mark.parametrize(
    ("first", "monthly", "after", "expected"),
    [
        ("2027-03-26 19:00", False, "2027-03-26 19:00", "2027-04-02 18:00"),  # summer time
        ("2027-01-08 19:00", True, "2027-01-09 00:00", "2027-02-12 19:00"),
        ("2027-01-29 19:00", True, "2027-01-30 00:00", "2027-02-26 19:00"),
        ("2027-01-29 19:00", True, "2027-04-01 00:00", "2027-04-30 18:00"),
    ],
)
def test_a_repeat_keeps_its_weekday_and_local_time(first, monthly, after, expected):
    found = calendar.next_start(at(first), "europe/london", monthly=monthly, after=at(after))
    assert found == at(expected)
