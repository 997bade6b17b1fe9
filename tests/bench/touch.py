"""The touch board: its size, the time to draw a step, and `gammonhost serve` with 500 pages open.

python -m tests.bench.touch [SCALE]     a SCALE of 0.1 is a quick try, whose figures mean little
"""

import asyncio
import json
import random
import statistics
import sys
import time

import aiohttp

from bot.web.address import LOOPBACK
from tests.bench.crowd import Crowd, Game, p99, settled, stand_in, verdict
from tests.standin.process import BotProcess
from tests.web.browser import CHROMIUM, Hands, chromium
from tests.web.site import Tab, free_port, link_in, some_steps, written

PAGES, SERVERS = 500, 20
RATE, TURNS = 25, 3000
"""A turn in each game every ten seconds, for long enough to meet the work done once a minute."""
TAPS, SLOWED = 100, 4
FINGER_DOWN = 0.05, 0.2
"""From a quick tap to one so slow that the landings light up."""
HEARTBEAT = 10
# From the finger's lifting to the end of the next frame, and whether that frame has a step. The
# browser's own figure goes on to the screen, in eights of milliseconds, and omits those under 16.
TIME_TAPS = """() => {
  window.took = [];
  window.onScreen = {};
  const pips = document.querySelector("#near .pips");
  addEventListener("pointerup", ({ timeStamp }) => {
    const before = pips.textContent;
    requestAnimationFrame(() => {
      const hasMoved = pips.textContent !== before;
      setTimeout(() => took.push([performance.now() - timeStamp, hasMoved, timeStamp]));
    });
  }, { capture: true });
  new PerformanceObserver((list) => {
    for (const each of list.getEntriesByName("pointerup")) onScreen[each.startTime] = each.duration;
  }).observe({ type: "event", durationThreshold: 16 });
}"""
TAPS_TIMED = "took.map(([time, hasMoved, at]) => [time, hasMoved, onScreen[at] ?? 16])"


class GameOnPages(Game):
    """Both its players have a page open, as a browser would but without one."""

    async def open_pages(self, session):
        self._changed, self.tabs = asyncio.Condition(), []
        for player in self.pair:
            link = link_in(await self.discord.slash(player, self.channel, "board", touch=True))
            self.tabs.append(await Tab.open(session, link))
        self.tasks = [asyncio.create_task(self._listen(tab)) for tab in self.tabs]
        self.tasks += [asyncio.create_task(self._beat(tab)) for tab in self.tabs]
        return []

    async def _listen(self, tab):
        while await tab.until("view"):
            tab.heard, tab.seen_at = "", time.perf_counter()
            async with self._changed:
                self._changed.notify_all()

    async def _beat(self, tab):
        await asyncio.sleep(HEARTBEAT * random.random())
        while True:
            await tab.socket.send_json({})
            await asyncio.sleep(HEARTBEAT)

    async def page_turn(self):
        """Timed from one page's Confirm until the other has the play."""
        mover, other = sorted(self.tabs, key=lambda tab: not tab.game["isAsked"])
        turn, state = mover.game["turn"], mover.game["state"]
        message = {
            "press": turn["confirm"],
            "steps": written(some_steps(turn["choices"], self.rng)),
        }
        start = time.perf_counter()
        await mover.socket.send_json(message)
        async with self._changed:
            await self._changed.wait_for(lambda: all(t.game["state"] > state for t in self.tabs))
        return [other.seen_at - start]


async def tap(devtools, target, down):
    """As a finger does. Playwright's own tap lifts as it lands, and runs its checks in the page's
    event handlers, so that both the landing and those checks would be timed with the step."""
    box = await target.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for kind, points, pause in (("touchStart", [middle], down), ("touchEnd", [], 0.3)):
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await asyncio.sleep(pause)


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


async def in_a_browser(game, session, taps):
    """The checks that need Chromium."""
    await game.begin(length=7, clock="standard")
    player, rng = game.discord.users[game.board.player], random.Random(0)
    link = link_in(await game.discord.slash(player, game.channel, "board", touch=True))
    async with chromium() as browser:
        hands = await Hands.open(browser, link)
        page = hands.page
        await hands.board.wait_for()
        size = 0
        for url in {each.partition("#")[0] for each in hands.requests if each.startswith("http")}:
            async with session.get(url) as response:
                size += response.content_length
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        await page.evaluate(TIME_TAPS)
        movable, undo = page.locator(".grabbable"), hands.button("Undo")
        for _ in range(taps):
            for target in (movable.nth(rng.randrange(await movable.count())), undo):
                await tap(devtools, target, rng.uniform(*FINGER_DOWN))
        for _ in range(idle_taps := max(2, taps // 5)):
            await tap(devtools, page.locator("#far .pips"), FINGER_DOWN[0])
        took, has_moved, on_screen = zip(*await page.evaluate(TAPS_TIMED), strict=True)
        steps = slice(0, 2 * taps, 2)
        assert len(took) == 2 * taps + idle_taps
        assert all(has_moved[steps])
        while await hands.button("Confirm").is_disabled():
            await movable.first.tap()
        await hands.press("Confirm")
        await undo.wait_for(state="detached")
    trips = sum(json.loads(frame).keys() != {"inSight"} for frame in hands.sent[1:])
    return {
        f"the page is {size / 1000:.1f} KB compressed (under 60)": size < 60_000,
        f"slowed {SLOWED} times, a step is drawn in {p95(took[steps]):.0f} ms at the 95th "
        f"percentile of {taps} (under 50), and a median of {statistics.median(took[steps]):.0f}; "
        f"it is on screen, with no GPU, in {p95(on_screen[steps]):.0f}; a tap that changes nothing "
        f"takes {statistics.median(took[2 * taps :]):.0f}": p95(took[steps]) < 50,
        f"a turn sends {trips} message (1)": trips == 1,
    }


async def main(scale=1.0):
    games, turns = (max(2, round(scale * n)) for n in (PAGES / 2, TURNS))
    rate, port = RATE * scale, free_port()
    env = {"GAMMONHOST_WEB_URL": f"http://{LOOPBACK}:{port}", "GAMMONHOST_WEB_PORT": port}
    async with (
        stand_in() as discord,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        guilds = [discord.guild() for _ in range(SERVERS)]
        in_discord, on_pages = (Crowd(discord, guilds, games, kind) for kind in (Game, GameOnPages))
        async with BotProcess(discord, "tests.bench.unpaced:main", "serve", env=env) as bot:
            checks = {"Chromium is not installed": False}
            if CHROMIUM:
                taps = max(2, round(scale * TAPS))
                checks = await in_a_browser(Game(discord, guilds[0], games), session, taps)
            await in_discord.begin()
            await on_pages.begin()
            baseline, memory_before = p99(await in_discord.steadily(rate, turns // 3)), bot.rss
            await on_pages.flat_out(games, lambda game: game.open_pages(session))
            times = await on_pages.steadily(rate, turns, GameOnPages.page_turn)
            await settled(discord)
            memory, median = bot.rss, 1000 * statistics.median(times)
            for task in (task for game in on_pages.games for task in game.tasks):
                task.cancel()
            checks |= {
                f"with {2 * games} pages, the opponent has a play in {p99(times):.0f} ms at the "
                f"99th percentile (under 100), and a median of {median:.0f}"
                f"; a slash move takes {baseline:.0f}": p99(times) < 100,
                f"the bot holds {memory / 1e6:.0f} MB (under 250); "
                f"{memory_before / 1e6:.0f} before the pages": memory < 250e6,
            }
    return verdict(checks)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(float, sys.argv[1:]))))
