"""The server's zone, and the questions that a start can raise."""

import pytest

from bot.chat import buttons, times
from bot.chat.request import Request, Via
from bot.features.tournaments import export
from tests.chat.test_times import at
from tests.engine.ordinary import REPORTED, cases
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, MANAGER, SERVER


async def started(club, number=1):
    return export.summary(await Night(club, [], number).view())["starts"]


async def test_the_zone_is_asked_once_and_the_command_then_goes_on(club):
    club.time = at("2027-07-05 12:00")
    asked = await club.slash(MANAGER, "tournament create", name="Night", start="fri 8pm", fee=5)
    assert "time zone" in asked
    assert "someone else" in await club.pick(ALICE, asked, "London · 13:00")
    card = await club.pick(MANAGER, asked, "Bangkok · 19:00")
    assert "Night" in card
    assert "fee 5" in card
    assert await started(club) == at("2027-07-09 13:00")
    await club.slash(MANAGER, "tournament edit", start="พรุ่งนี้ 2 ทุ่ม")
    assert await started(club) == at("2027-07-06 13:00")
    assert "Asia/Bangkok" in await club.slash(MANAGER, "settings")


async def test_a_zone_from_the_form_may_lead_to_a_question_about_the_date(club):
    club.time = at("2027-01-05 12:00")
    asked = await club.slash(MANAGER, "tournament create", start="03/04 20:00")
    form = (await club.click(MANAGER, asked, "Somewhere else…")).reply.form
    sent = Request(club.caller(MANAGER), Via.FORM, options={"timezone": "lisbon"})
    which = await club.answer(buttons.pressed(sent, form.press))
    assert which.labels == ["Thu 4 Mar 2027 20:00 · Lisbon", "Sat 3 Apr 2027 20:00 · Lisbon"]
    await club.click(MANAGER, which, which.labels[1])
    assert await started(club) == at("2027-04-03 19:00")


@pytest.mark.parametrize("case", cases("repeat", REPORTED), ids=lambda case: case["input"])
async def test_a_repeat_of_a_timestamp_follows_the_servers_clocks(club, case):
    club.time = at(case["now"])
    options = {"start": case["input"], "repeat": case["repeat"]}
    assert "time zone" in await club.slash(MANAGER, "tournament create", **options)
    await club.slash(MANAGER, "settings", timezone=case["server_zone"])
    await club.slash(MANAGER, "tournament create", **options)
    await club.pass_time(await started(club) - club.time - 900)
    await club.pass_time(900)
    assert await started(club, 2) == at(case["expect"]["next_utc"])


async def test_a_new_zone_moves_no_start_and_turns_no_season_twice(club):
    club.time = at("2027-02-25 12:00")
    await club.slash(MANAGER, "season settings", turn="monthly", digest=True)
    await club.slash(MANAGER, "tournament create", start="20d")
    await club.slash(MANAGER, "settings", timezone="new york")
    assert await started(club) == at("2027-03-17 12:00")
    await club.pass_time(at("2027-03-01 00:00") - club.time)  # a Monday
    shown = await club.slash(MANAGER, "season settings")
    assert f"<t:{at('2027-04-01 04:00'):.0f}:" in shown
    assert f"<t:{at('2027-03-08 05:00'):.0f}:" in shown


@pytest.mark.parametrize("language", ["en", "th"])
async def test_suggestions_show_each_reading_and_are_read_back(club, language):
    await club.slash(MANAGER, "settings", timezone="ไทย", language=language)
    caller = club.caller(MANAGER)
    for typed in [*(f"{month}/13 8pm" for month in range(2, 13)), "03/04 20:00 CST", "8pm +5:30"]:
        meant = times.readings(typed, club.time, "Asia/Bangkok")
        offered = await times.suggest(club.host, caller, typed)
        assert [times.one(each, club.time, "Asia/Bangkok") for each in offered] == meant
    assert (await times.suggest_zones(club.host, caller, "chica"))[0] == "America/Chicago"
    assert "America/Chicago" in await club.slash(MANAGER, "settings", timezone="CST")
    assert (await club.host.settings.of_server(SERVER)).timezone == "Asia/Bangkok"


async def test_the_manuals_first_example_works_typed(club):
    club.time = at("2027-07-05 12:00")
    asked = await club.type(MANAGER, "!tournament create start:fri 8pm repeat:weekly")
    assert "Weekly" in await club.pick(MANAGER, asked, "New York · 08:00")
    assert await started(club) == at("2027-07-10 00:00")


async def test_a_start_that_recurs_sets_the_repeat_through_every_question(club):
    club.time = at("2027-07-05 12:00")
    asked = await club.type(MANAGER, "!tournament create Club Night start:every friday at 8")
    which = await club.pick(MANAGER, asked, "Bangkok · 19:00")
    card = await club.click(MANAGER, which, "Fri 9 Jul 2027 20:00 · Bangkok")
    assert ("Club Night" in card, "Weekly" in card) == (True, True)
    assert await started(club) == at("2027-07-09 13:00")
    both = {"start": "every friday 8pm", "repeat": "monthly"}
    assert "disagree" in await club.slash(MANAGER, "tournament edit", **both)


@pytest.mark.parametrize("language", ["en", "th"])
async def test_the_last_friday_stays_the_last_though_it_began_as_the_fourth(club, language):
    club.time = at("2027-06-01 12:00")
    await club.slash(MANAGER, "settings", timezone="Asia/Bangkok")
    await club.slash(MANAGER, "language", language=language)
    [picked] = await times.suggest(club.host, club.caller(MANAGER), "every last friday 8pm")
    await club.slash(MANAGER, "tournament create", start=picked)
    assert await started(club) == at("2027-06-25 13:00")
    await club.pass_time(at("2027-06-25 12:45") - club.time)
    await club.pass_time(15 * 60)  # with too few players, so the next one opens
    assert await started(club, 2) == at("2027-07-30 13:00")
