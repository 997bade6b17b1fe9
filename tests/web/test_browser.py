"""The gestures, the menu and the colours, in Chromium. Whole matches are in `matches.py`."""

import re

import pytest
from playwright.async_api import expect

from bot.model.people import Person
from engine.position import START, Step
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, BOB
from tests.web.browser import CHROMIUM, DESKTOP, SIDEWAYS, Hands, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


async def test_a_turn_by_tap_drag_and_keyboard(club, site):
    async def has(point, count):
        await expect(hands.point(point)).to_have_accessible_name(
            re.compile(f"alice has {count}" if count else "empty")
        )

    await club.start(ALICE, Person(BOB.id, "<img src=x>"), length=3)
    async with chromium() as browser:
        hands = await Hands.open(browser, await site.link(ALICE), reduced_motion="reduce")
        page = hands.page
        await hands.shows(START)
        await expect(page.locator("#far .name")).to_have_text("<img src=x>")
        assert "#" not in page.url

        await hands.tap(24)
        await has(21, 1)
        await expect(hands.button("Confirm")).to_be_disabled()
        await hands.press("Undo")
        await hands.hit(page.locator(".dice"))
        await hands.tap(24)
        await has(23, 1)
        await hands.reload_unheard()
        await has(23, 1)
        await hands.look_away()
        await hands.press("Undo")  # which is off until the bot has answered
        assert (await club.table()).match.pending == (Step(24, 23, 1),)

        await hands.drag(13, 9, lambda: expect(page.locator(".lit")).to_have_count(2))
        await has(9, 1)
        await page.keyboard.press("u")
        await expect(page.locator("#spoken")).to_have_text("Taken back. Dice 3, 1")
        await hands.drag(13, 10)
        await hands.press("Undo")
        await hands.drag(13, 3)
        await has(13, 5)

        await hands.button("More").focus()
        await page.keyboard.press("ArrowLeft")
        await expect(page.locator("[data-point]:focus")).to_have_count(1)
        await hands.point(6).focus()
        for key in ("ArrowRight", "Enter"):
            await page.keyboard.press(key)
        await has(5, 2)
        await expect(page.locator("#spoken")).to_contain_text("6 to 5. Confirm")
        assert sum("press" in frame for frame in hands.sent) == 1  # on looking away
        await hands.press("Confirm")
        await hands.shows(START.after(Step(8, 5, 3), Step(6, 5, 1)).flipped())

        await club.slash(BOB, "double")
        await hands.button("Take").hover()
        await page.mouse.down(click_count=2)  # the second half of a double tap on Confirm
        await page.mouse.up(click_count=2)
        await hands.press("Drop")
        await expect(page.locator("#far .score")).to_have_text("1/3")
        assert sum("press" in frame for frame in hands.sent) == 3

        await club.slash(BOB, "resign", offer="match")
        night = await Night.open(club, 1, length=3)
        await club.slash(ALICE, "tournament join")
        await night.direct("start", confirm=True)
        await expect(hands.button("Ready")).to_be_visible()
        for size in ({"width": 390, "height": 664}, SIDEWAYS["viewport"]):
            await page.set_viewport_size(size)
            await expect(page.locator("#lines time")).to_contain_text("minutes")
            await expect(page.locator("#lines time")).to_be_in_viewport(ratio=0.9)
        assert all(url.startswith((page.url, "data:")) for url in hands.requests)
        assert hands.errors == []


async def test_an_open_menu_follows_the_game(club, site):
    await club.start(length=3, clock="standard")
    async with chromium() as browser:
        hands = await Hands.open(browser, await site.link(BOB))
        await hands.press("More")
        await club.slash(ALICE, "move", play="8/5 6/5")
        await hands.shows(START.after(Step(8, 5, 3), Step(6, 5, 1)).flipped())
        await hands.press("Ask to pause")
        await expect(hands.page.locator("#lines")).to_contain_text("bob asks to pause")

        await hands.press("More")
        await club.slash(ALICE, "pause")
        await expect(hands.button("Don't pause")).to_be_hidden()
        await expect(hands.button("Resign…")).to_be_enabled()
        assert hands.errors == []


async def test_the_board_keeps_its_colours_where_the_system_forces_its_own(club, site):
    await club.start(length=3)
    async with chromium() as browser:
        hands = await Hands.open(browser, await site.link(ALICE), DESKTOP, forced_colors="active")
        await hands.shows(START)
        for part in (".checker .side-0", ".checker .side-1", ".die b"):
            await expect(hands.page.locator(part).first).not_to_have_css("background-image", "none")
