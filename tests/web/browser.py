"""Chromium, and a player's hands on the page."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.standin.timers import PATIENCE

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
_FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
_DOUBLE_TAP = 0.5
_TOUCH = {"has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, **_TOUCH}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, **_TOUCH}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
expect.set_options(timeout=1000 * PATIENCE)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS.split())
        try:
            yield browser
        finally:
            await browser.close()


class Hands:
    """One page. `errors` has its uncaught errors and whatever its content policy blocked."""

    def __init__(self, page, has_touch):
        self.page, self.has_touch = page, has_touch
        self.errors, self.sent, self.requests = [], [], []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request.url))
        self._pressed_at = 0
        self.connections = 0
        """How many have been sent a view."""
        page.on("websocket", self._listen_in)
        self.board = page.locator("[data-position-id]")

    @classmethod
    async def open(cls, browser, link, device=PHONE, **options):
        context = await browser.new_context(**device, **options)
        context.set_default_timeout(1000 * PATIENCE)
        hands = cls(await context.new_page(), "has_touch" in device)
        await hands.page.goto(link)
        return hands

    def _listen_in(self, socket):
        def on_received(frame):
            if frame.startswith('{"view"'):
                self.connections += 1
                socket.remove_listener("framereceived", on_received)

        socket.on("framesent", lambda frame: self.sent.append(frame))
        socket.on("framereceived", on_received)

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    def point(self, number):
        return self.page.locator(f'[data-point="{number}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def hit(self, what):
        await (what.tap() if self.has_touch else what.click())

    async def tap(self, *points):
        for point in points:
            await self.hit(self.point(point))

    async def press(self, name):
        """Never so soon after the last press that the two are a double tap."""
        await asyncio.sleep(self._pressed_at + _DOUBLE_TAP - time.monotonic())
        await self.hit(self.button(name))
        self._pressed_at = time.monotonic()

    async def drag(self, start, end, while_held=None):
        boxes = await asyncio.gather(*(self.point(each).bounding_box() for each in (start, end)))
        (x, y), (to_x, to_y) = ((b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes)
        if self.has_touch:
            session = await self.page.context.new_cdp_session(self.page)

            began = time.time()

            async def touch(kind, at, *points):
                points = [{"x": x, "y": y} for x, y in points]
                await session.send(
                    "Input.dispatchTouchEvent",
                    {"type": kind, "touchPoints": points, "timestamp": began + at},
                )

            # By its timestamps it is a flick, however slow the machine.
            await touch("touchStart", 0, (x, y))
            await touch("touchMove", 0.01, (x, y + 30))
            await touch("touchMove", 0.02, (to_x, to_y))
            await (while_held() if while_held else asyncio.sleep(0))
            await touch("touchEnd", 0.03)
            await session.detach()
        else:
            await self.page.mouse.move(x, y)
            await self.page.mouse.down()
            await self.page.mouse.move(to_x, to_y, steps=2)
            await (while_held() if while_held else asyncio.sleep(0))
            await self.page.mouse.up()

    async def reload_unheard(self):
        """What a page sends as it unloads may arrive at any time, or never. Here it is never."""
        await self.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
        await self.page.reload()

    async def look_away(self):
        """For an instant. A browser without a window never hides a page by itself."""
        await self.page.evaluate(
            """() => {
                Object.defineProperty(document, "hidden", { value: true, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
                delete document.hidden;
            }"""
        )

    async def shows(self, position):
        await expect(self.board).to_have_attribute("data-position-id", position.to_id())
