"""Screenshots of the bot in simcord's preview, on a phone, in English and Thai.

    python -m tests.simulated.screenshots FOLDER [LANGUAGE]

Needs `pip install 'simcord[screenshot]'`, Chromium on the PATH, and a Thai font.
"""

import asyncio
import re
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

from playwright.async_api import Browser, BrowserType, Page

from bot.coach.builtin import builtin_decision
from bot.coach.coach import Coach
from bot.features.study.service.course import QUESTIONS
from engine import Play
from engine.situation import Situation
from tests.simulated import reading
from tests.simulated.club import NOW, open_club
from tests.simulated.players import Player, Tapper, on_turn, play, start

PHONE = 390, 844
LOCALES = {"en": "en-US", "th": "th"}
PIXEL_RATIO = 2
MIDDLE = 9
"""How many turns are played before the pictures of the middle game."""
A_ROLL = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10"
A_CUBE = "XGID=-BAADBC------------bcbcb--:0:0:-1:00:2:5:0:7:10"

_BUTTONS_LAST = """() => document.querySelectorAll(".message-components + .message-attachments")
    .forEach((files) => files.after(files.previousElementSibling))"""


def sensibly(position, dice):
    return Play(position, builtin_decision(Situation(position, dice=dice)).steps)


class Camera:
    """Takes a player's view of a message."""

    def __init__(self, preview, folder, language):
        self._preview, self._folder, self._language = preview, folder, language

    async def __call__(self, name, player, target=None):
        path, target = self._folder / f"{self._language}-{name}.png", target or player.latest
        await self._preview.screenshot(path, viewer=player.member, target=target, viewport=PHONE)
        print(path)


async def a_first_visit(shoot, player):
    await player.command("play")
    await shoot("play", player)
    await player.press("friend")
    await shoot("friend", player)
    await player.command("preferences")
    await shoot("preferences", player)
    await player.member.send(player.channel, "!hlep")
    await shoot("forgiven", player)


async def a_game(club, shoot, alice, bob):
    await alice.command("challenge", opponent=bob.member, stake=10)
    await shoot("challenge", bob)
    await club.on_the_hour()
    board = await bob.press("accept")
    await shoot("first-turn", on_turn(board, alice, bob))

    board = (await play(board, alice, bob, turns=MIDDLE))[-1]
    player = on_turn(board, alice, bob)
    await shoot("turn", player)
    await player.make(player.choice(board))
    await shoot("confirm", player)

    await play(await player.press("confirm"), alice, bob)
    await shoot("last", alice)


async def a_double(club, shoot, *players):
    board = await start(club, *players, stake=10, cube=True)
    doubler = on_turn((await play(board, *players, turns=1))[-1], *players)
    await shoot("roll-or-double", doubler)
    doubled = on_turn(await doubler.press("double"), *players)
    await shoot("double", doubled)
    await doubled.press("drop")


async def a_match(club, shoot, alice, bob):
    board = await start(club, alice, bob, length=5)
    doubler = on_turn((await play(board, alice, bob, turns=1))[-1], alice, bob)
    await on_turn(await doubler.press("double"), alice, bob).press("drop")
    boards = [each for each in club.channel.history(viewer=alice.member) if each.attachments]
    await shoot("game-end", alice, boards[-2])
    await shoot("next-game", alice)
    await bob.command("resign", offer="match")


async def a_review(shoot, player):
    await player.press("review")
    await shoot("review", player)
    await player.press("mistake")
    await shoot("mistake", player)


async def the_standings(club, shoot, *players):
    for name in ("สมชาย", "Maximiliana_Featherstonehaugh"):
        newcomer = Tapper(club.join(name), club.channel, sensibly)
        await play(await start(club, players[0], newcomer, stake=25), players[0], newcomer)
    await players[1].command("leaderboard")
    await shoot("leaderboard", players[1])


async def a_chouette(club, shoot, *players):
    """Five at the table. The box doubles three; one of them drops, and another proposes a play."""
    players += tuple(Tapper(club.join(n), club.channel, sensibly) for n in ("carol", "dan", "erin"))
    card = await players[0].command("chouette start", stake=5)
    for player in players[1:]:
        await player.command("chouette join")
    await shoot("chouette-card", players[0], card)
    board = await players[0].command("chouette deal")
    board = (await play(board, *players, turns=MIDDLE - 1))[-1]
    by_name = {each.member.name: each for each in players}
    box, captain, *rest = map(by_name.get, re.findall(r"\*\*(\w+)\*\*", board.content)[-5:])
    while reading.dice(board) or on_turn(board, *players) is not box:
        board = (await play(board, *players, turns=1))[-1]
    await box.command("double", only=" ".join(each.member.name for each in (captain, *rest[:2])))
    await rest[0].command("drop")
    await shoot("chouette-double", players[0])
    board = await captain.command("take")
    await play(board, *players, turns=1)
    board = await captain.command("roll")
    await rest[1].command("move", play=str(rest[1].choice(board)))
    await shoot("chouette", players[0])
    await box.command("resign", offer="game")
    await shoot("chouette-sheet", players[0])


async def a_club_night(club, shoot, director, *others):
    players = director, *others, *(Player(club.join(n), club.channel) for n in ("มะลิ", "Omar"))
    card = await director.command("tournament create", name="Friday Night", length=3)
    for player in players:
        await player.press("tournament join", card)
    await shoot("night-card", director, card)
    await director.press("tournament manage", card)
    await shoot("night-manage", director)
    await director.command("tournament start")
    await shoot("night-draw", director, _last_picture(club, director))
    for played in range(len(players) - 1):
        thread = club.channel.threads[played]
        seated = reading.pinged(thread.history()[0])
        pair = [Player(each.member, thread) for each in players if each.member.id in seated]
        for player in pair:
            await player.command("accept")
        await pair[-1].command("resign", offer="match")
    await shoot("night-end", director, _last_picture(club, director))


def _last_picture(club, player):
    return [each for each in club.channel.history(viewer=player.member) if each.attachments][-1]


async def the_guides(shoot, player):
    await player.command("help")
    await shoot("help", player)
    first_page = await player.command("learn")
    await shoot("learn-1", player)
    await player.member.click(first_page, custom_id=reading.buttons(first_page)[-1].custom_id)
    await shoot("learn-2", player)


async def a_study(shoot, player):
    """A roll and a leader's cube, each rolled out; the other ways on; and the course."""
    await player.press("rollout", await player.command("position", id=A_ROLL))
    await shoot("rollout-plays", player)
    shown = await player.command("position", id=A_CUBE)
    await shoot("position", player)
    await player.press("rollout", shown)
    await shoot("rollout-cube", player)
    await player.command("whatif", id=A_CUBE, cube="1")
    await shoot("what-if", player)
    await player.press("scores", shown)
    await shoot("every-score", player)
    await player.press("playfrom", shown)
    await shoot("play-from", player)
    await player.press("playfrom")
    await shoot("played-from", player)
    await player.command("resign", offer="match")
    for page in (1, len(QUESTIONS)):
        await player.command("openings", page=page)
        await player.press("openings")
        await shoot(f"course-{page}", player)
        await player.press("course")
        await shoot(f"course-{page}-answer", player)


async def take_all(folder, language):
    with tempfile.TemporaryDirectory() as scratch:
        async with open_club(Path(scratch), coach=Coach) as club:
            alice, bob = (Tapper(each, club.channel, sensibly) for each in (club.alice, club.bob))
            await alice.command("language", language=language, scope="server")
            for player in (alice, bob):
                await player.command("language", language=language, scope="me")
            async with club.env.preview(
                club.channel,
                viewers=[club.alice, club.bob],
                locale=LOCALES[language],
                presentation_time=NOW,
            ) as preview:
                shoot = Camera(preview, folder, language)
                await a_first_visit(shoot, bob)
                await a_game(club, shoot, alice, bob)
                await a_review(shoot, alice)
                await a_double(club, shoot, alice, bob)
                await a_match(club, shoot, alice, bob)
                await the_standings(club, shoot, alice, bob)
                await the_guides(shoot, bob)
                await a_study(shoot, bob)
                await a_club_night(club, shoot, alice, bob)
                await a_chouette(club, shoot, alice, bob)


@contextmanager
def through(chromium):
    """What the preview has no setting for: the browser, dense pixels, and buttons under files."""
    new_context, screenshot = Browser.new_context, Page.screenshot

    def dense_context(browser, **options):
        return new_context(browser, **options | {"device_scale_factor": PIXEL_RATIO})

    async def in_discords_order(page, **options):
        await page.evaluate(_BUTTONS_LAST)
        return await screenshot(page, **options)

    launch = partialmethod(BrowserType.launch, executable_path=chromium)
    with (
        patch.object(BrowserType, "launch", launch),
        patch.object(Browser, "new_context", dense_context),
        patch.object(Page, "screenshot", in_discords_order),
    ):
        yield


def main():
    chromium = shutil.which("chromium")
    if len(sys.argv) < 2 or not chromium:
        return __doc__
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with through(chromium):
        for language in sys.argv[2:] or LOCALES:
            asyncio.run(take_all(folder, language))
    return 0


if __name__ == "__main__":
    sys.exit(main())
