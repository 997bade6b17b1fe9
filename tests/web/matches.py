"""Whole matches in Chromium against `gammonhost serve`, with kills and dropped connections.

They take minutes, so only `make matches` runs them.
"""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager, suppress

import pytest
from playwright.async_api import expect

from bot.store import tables
from bot.store.database import open_snapshot
from bot.web.address import LOOPBACK
from engine import legal_plays
from engine.actions import Act
from engine.position import BAR, OFF
from engine.rules import Side
from tests.resilience.club import open_club
from tests.standin.timers import PATIENCE
from tests.support.games import sensible
from tests.web.browser import CHROMIUM, DESKTOP, PHONE, SIDEWAYS, Hands, chromium
from tests.web.site import eventually, free_port, link_in

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
MISHAPS = {4: "drop", 7: "lose the answer", 10: "kill", 13: "lose the play", 16: "change hands"}
"""By the number of a play that is made on a page. They come again every 25."""
_LATENCY = 0.15
"""Of what a page sends, so that a check which does not wait for it fails on any machine."""


class Wire:
    """Carries the browser's connections to the bot. It can lose what goes one way, or cut them."""

    def __init__(self, port):
        self._port, self._ends = port, set()
        self.losing = None

    async def carry(self, reader, writer):
        with suppress(OSError):
            answers, requests = await asyncio.open_connection(LOOPBACK, self._port)
            self._ends |= {writer, requests}
            await asyncio.gather(
                self._pump(reader, requests, "play"), self._pump(answers, writer, "answer")
            )
        writer.close()

    async def _pump(self, reader, writer, what):
        with suppress(OSError):
            while data := await reader.read(65536):
                if what == "play":
                    await asyncio.sleep(_LATENCY)
                if self.losing != what:
                    writer.write(data)
        writer.close()

    def cut(self):
        self.losing = None
        while self._ends:
            self._ends.pop().transport.abort()


class Match:
    """A match to 3. `hands` has a page for each side that plays on one."""

    def __init__(self, club, wire, game):
        self.club, self.wire, self.game, self.hands = club, wire, game, {}
        self.rng, self.seen = random.Random(0), Counter()

    async def table(self):
        async with open_snapshot(self.club.bot.database) as db:
            return await tables.get(db, self.game.stored["id"])

    async def log(self, since=0):
        async with open_snapshot(self.club.bot.database) as db:
            return await tables.actions_of(db, self.game.stored["id"], since)

    def in_discord(self, side, command, **options):
        return self.club.discord.slash(
            self.game.people[side], self.game.channel, command, **options
        )

    async def open_page(self, browser, side, device, **options):
        link = link_in(await self.in_discord(side, "board", touch=True))
        self.hands[side] = await Hands.open(browser, link, device, **options)

    async def play_out(self):
        while not (table := await self.table()).match.is_over:
            situation, games = table.match.situation, len(table.match.results)
            side, hands = situation.decider, self.hands.get(situation.decider)
            if situation.dice:
                play = sensible(legal_plays(situation.position, situation.dice), self.rng)
                await (
                    self._on_page(hands, table, play)
                    if hands
                    else self.in_discord(side, "move", play=str(play))
                )
            else:  # the first game ends with a drop, and the second is played for a turned cube
                doubles = situation.cube.owner is None and len(table.match.moved) == 2
                answer = "Take" if games else "Drop"
                label = answer if situation.doubled else "Double" if doubles else "Roll"
                await (hands.press(label) if hands else self.in_discord(side, label.lower()))
            [made] = await self._decisions_since(table)
            if situation.dice:
                assert situation.position.after(*made.steps) == play.result

    async def _decisions_since(self, table):
        """Wait until there is one. Steps of an unfinished play and forced turns do not count."""
        async with asyncio.timeout(PATIENCE):
            while True:
                log = await self.log(table.logged)
                if made := [each for each in log if not (each.automatic or each.act is Act.STEPS)]:
                    return made
                seen = table.logged + len(log)
                await eventually(lambda seen=seen: self.game.stored["logged"] > seen)

    async def _on_page(self, hands, table, play):
        self.seen["plays"] += 1
        self.seen.update({"doubles": len(play.steps) > 2, "entries": play.steps[0].start == BAR})
        self.seen["bearing off"] += play.steps[-1].end == OFF
        mishap, steps = MISHAPS.get(self.seen["plays"] % 25), list(play.steps)
        self.seen[mishap] += 1
        await hands.shows(table.match.situation.position)
        await expect(hands.page.locator(".dice")).to_be_enabled()
        if mishap == "change hands" and len(steps) > 1 and steps[0].end != OFF:
            first = steps.pop(0)
            await self.in_discord(
                table.match.situation.turn, "move", play=f"{first.start}/{first.end}"
            )
            await expect(hands.button("Undo")).to_be_enabled()
        for step in steps:
            await self._step(hands, step)
        await self._confirm(hands, mishap)

    async def _step(self, hands, step):
        if self.rng.random() < 0.4:
            await hands.drag(step.start, step.end)
            return
        dice = hands.page.locator(".dice")
        if not (await dice.get_attribute("aria-label")).startswith(f"Dice {step.die}"):
            await hands.hit(dice)
        await hands.tap(step.start)

    async def _confirm(self, hands, mishap):
        confirm, before = hands.button("Confirm"), self.game.stored["logged"]
        await expect(confirm).to_be_enabled()
        async with self._reconnecting(mishap in ("kill", "drop", "lose the play")):
            if mishap == "kill":
                await self.club.bot.kill()
                await expect(hands.page.get_by_role("status")).to_contain_text("Reconnecting")
                await expect(confirm).to_be_disabled()
                await self.club.bot.start()
            elif mishap == "drop":
                self.wire.cut()
            elif mishap == "lose the play":
                await self._send_and_lose(hands, "play")
        assert self.game.stored["logged"] == before
        async with self._reconnecting(mishap == "lose the answer"):
            if mishap == "lose the answer":
                await self._send_and_lose(hands, "answer")
            else:
                await hands.press("Confirm")

    async def _send_and_lose(self, hands, what):
        self.wire.losing, sent, before = what, len(hands.sent), self.game.stored["logged"]
        await hands.press("Confirm")
        await eventually(lambda: any("press" in frame for frame in hands.sent[sent:]))
        await eventually(lambda: what == "play" or self.game.stored["logged"] > before)
        self.wire.cut()

    @asynccontextmanager
    async def _reconnecting(self, is_expected):
        before = {hands: hands.connections for hands in self.hands.values() if is_expected}
        yield
        await eventually(lambda: all(each.connections > n for each, n in before.items()))

    async def check_the_end(self):
        log = await self.log()
        assert {Act.DOUBLE, Act.TAKE, Act.DROP} <= {action.act for action in log}
        assert any(each.act is Act.PLAY and each.automatic for each in log), "no forced turn"
        wanted = ("doubles", "entries", "bearing off", *MISHAPS.values())
        assert [each for each in wanted if not self.seen[each]] == []
        for hands in self.hands.values():
            await expect(hands.page.locator("#lines")).to_contain_text("wins the match")
            assert hands.errors == []
        await self.club.discord.until(lambda: self.game.board and self.game.board.is_over)
        assert await self.club.faults() == []


@asynccontextmanager
async def match_to_3(series):
    port = free_port()
    wire = Wire(port)
    async with (
        await asyncio.start_server(wire.carry, LOOPBACK, 0) as proxy,
        open_club(start=False) as club,
    ):
        url = f"http://{LOOPBACK}:{proxy.sockets[0].getsockname()[1]}"
        club.bot.env |= {"GAMMONHOST_WEB_URL": url, "GAMMONHOST_WEB_PORT": port}
        club.dice.script(series=series)
        await club.bot.start()
        try:
            yield Match(club, wire, await club.game(length=3))
        finally:
            wire.cut()


async def test_a_phone_plays_a_desktop():
    async with match_to_3("pages") as match, chromium() as browser:
        await match.open_page(browser, Side.WHITE, PHONE, reduced_motion="reduce")
        await match.open_page(browser, Side.BLACK, DESKTOP, reduced_motion="reduce")
        await match.play_out()
        await match.check_the_end()


async def test_a_phone_on_its_side_plays_someone_in_discord():
    async with match_to_3("mixed") as match, chromium() as browser:
        await match.open_page(browser, Side.BLACK, SIDEWAYS)
        await match.play_out()
        await match.check_the_end()


async def test_resigning_stepping_through_and_a_rematch():
    async with match_to_3("short") as match, chromium() as browser:
        await match.open_page(browser, Side.WHITE, PHONE)
        await match.open_page(browser, Side.BLACK, DESKTOP)
        phone, desktop = match.hands.values()
        await match.game.move()
        for label in ("More", "Resign…", "Concede the match"):
            await desktop.press(label)
        await phone.press("Step through")
        await expect(phone.page.locator("#terms")).to_contain_text("1/")
        await desktop.press("Rematch")
        await phone.press("Accept")
        await expect(desktop.button("Withdraw")).to_be_hidden()
        assert (await match.table()).id == 2
        assert (await match.table()).logged
        assert phone.errors == desktop.errors == []
