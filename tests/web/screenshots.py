"""Pictures of each theme, both ways up: `python -m tests.web.screenshots FOLDER`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bot.coach.coach import Coach
from engine import Position
from engine.rules import Side
from engine.situation import Cube
from render.themes import THEMES
from tests.support.club import ALICE, BOB, Club
from tests.web.browser import DESKTOP, PHONE, SIDEWAYS, Hands, chromium
from tests.web.site import serving

DEVICES = {"upright": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP}


async def main(folder):
    async def shoot(hands, name):
        await asyncio.sleep(1)
        await hands.page.screenshot(path=folder / f"{name}.png")

    async def prefer(**choices):
        async with club.host.store.writing() as db:
            await club.host.settings.change_user(db, ALICE.id, **choices)

    async def each_way_up(scene, name, devices=DEVICES):
        for device in devices:
            hands = await Hands.open(browser, link, DEVICES[device], device_scale_factor=2)
            await hands.board.wait_for()
            await scene(hands, f"{name}-{device}")
            await hands.page.context.close()

    async def dragging(hands, name):
        await shoot(hands, name)
        await hands.drag(13, 9, lambda: shoot(hands, f"{name}-dragging"))

    async def reviewing(hands, name):
        await shoot(hands, name)
        await hands.press("Step through")
        await hands.press("Next mistake")
        await shoot(hands, f"{name}-review")

    with TemporaryDirectory() as temporary:
        club = Club(Path(temporary) / "club.db")
        async with club.running(Coach()), serving(club) as site, chromium() as browser:
            club.dice.script("31 64 52 43 42")
            await club.start(length=7, clock="standard")
            link = await site.link(ALICE)
            for person, play in ((ALICE, "24/20"), (BOB, "24/18 13/9"), (ALICE, "13/8 13/11")):
                await club.slash(person, "move", play=play)
                await club.slash(ALICE if person == BOB else BOB, "roll")
            await club.slash(BOB, "move", play="9/5* 8/5")
            await club.slash(ALICE, "roll")
            for theme in THEMES:
                await prefer(theme=theme)
                await each_way_up(shoot, theme)
            await prefer(theme="classic")
            await club.slash(BOB, "resign", offer="match")
            await club.slash(ALICE, "review")
            await club.host.tasks.finish()
            await each_way_up(reviewing, "result")
            await club.start(length=7, clock="standard")
            link = await site.link(ALICE)
            await each_way_up(dragging, "opening", ["upright"])
            late = Position.of({6: 7, 5: 2, 3: 1}, {25: 3, 6: 4, 5: 3, 2: 2})
            await club.rig(position=late.flipped(), turn=Side.BLACK, dice=None, doubled=True)
            await club.rig(cube=Cube(2, Side.BLACK))
            await prefer(language="th", home_left=True)
            await each_way_up(shoot, "thai-doubled")
    for_the_manual(folder)


def for_the_manual(folder):
    """Make `touch.png`, which is copied to docs/img."""
    sheet = Image.new("RGB", (1309, 844), "white")
    for name, size, corner in (
        ("classic-upright", (390, 844), (0, 0)),
        ("red-sideways", (899, 415), (410, 0)),
        ("contrast-sideways", (899, 415), (410, 429)),
    ):
        with Image.open(folder / f"{name}.png") as shot:
            sheet.paste(shot.resize(size, Image.Resampling.LANCZOS), corner)
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(
        folder / "touch.png", optimize=True
    )


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1])))
