"""The touch board of a club in memory, on a free port of loopback, and a page without a browser."""

import asyncio
import socket
import sys
from contextlib import asynccontextmanager, suppress

import aiohttp
from yarl import URL

from bot.chat.reply import Style
from bot.web.address import LOOPBACK, Address
from bot.web.hub import Hub
from bot.web.server import Server
from tests.standin.timers import PATIENCE
from tests.support.club import HERE

_reserved = []


def free_port():
    """A port to listen on. On Linux it stays bound, so that no other process is given it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind((LOOPBACK, 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        _reserved.append(holder)
    else:
        holder.close()  # elsewhere, nothing could listen beside it
    return port


class Site:
    """It is also the hub's front end. Those in `gone` have left the server."""

    takes_pages = True

    def __init__(self, club, session):
        self.club, self.session, self.gone = club, session, set()
        self.chat, self.answer = club.dispatcher.chat, club.dispatcher.answer
        self.hub = Hub(club.host, self._url)
        self.hub.front = self
        self.server = Server(self.hub, Address(URL(f"http://{LOOPBACK}/"), LOOPBACK, 0))

    async def _url(self):
        return str(self.server.address.url)

    async def has_access(self, user, server, channel):
        return user not in self.gone

    async def link(self, person, place=HERE):
        reply = await self.club.slash(person, "board", place, touch=True)
        assert reply.private
        [url] = [button.press for button in reply.buttons if button.style is Style.LINK]
        return url

    async def open(self, person, place=HERE):
        return await Tab.open(self.session, await self.link(person, place))


@asynccontextmanager
async def serving(club):
    async with aiohttp.ClientSession() as session:
        site = Site(club, session)
        await site.server.listen()
        try:
            yield site
        finally:
            await session.close()
            await site.server.close()


class Tab:
    """Speaks the page's side of the protocol. `heard` is all the text that it was sent."""

    def __init__(self, connection):
        self.socket, self.heard, self.view, self.ended = connection, "", None, None

    @classmethod
    async def open(cls, session, link, **hello):
        """Returns once it has a view, or has been turned away."""
        url = URL(link)
        tab = cls(await session.ws_connect(url.with_path("/socket"), origin=str(url.origin())))
        await tab.socket.send_json({"link": url.fragment, **hello})
        await tab.until("view")
        return tab

    async def until(self, key):
        """Read up to a message with a key, and return its value; None if the socket closes."""
        while (message := await self.socket.receive(PATIENCE)).type is aiohttp.WSMsgType.TEXT:
            self.heard += message.data
            found = message.json()
            self.view, self.ended = found.get("view", self.view), found.get("ended")
            if key in found and not (key == "now" and "view" in found):
                return found[key]
        return None

    async def _say(self, message):
        with suppress(ConnectionError):  # the bot has hung up, which `until` will find
            await self.socket.send_json(message)

    async def sync(self, **message):
        """Send a heartbeat, after whose answer the view is the newest."""
        await self._say(message)
        await self.until("now")
        return self.view

    @property
    def game(self):
        return self.view["game"]

    @property
    def labels(self):
        return [button["label"] for button in self.view["buttons"]]

    @property
    def text(self):
        return text_of(self.view["lines"])

    async def send(self, press, steps=""):
        """Returns the bot's answer."""
        await self._say({"press": press, "steps": steps})
        return await self.until("answer")

    async def press(self, label, among=None):
        buttons = among["buttons"] if among else self.view["buttons"] + self.view["more"]
        [press] = [each["press"] for each in buttons if each["label"] == label]
        return await self.send(press)

    async def play(self, steps):
        return await self.send(self.game["turn"]["confirm"], steps)


def link_in(message):
    """The link of a message on the stand-in."""
    assert message.ephemeral
    return message.components[0]["components"][0]["url"]


def text_of(lines):
    return "\n".join("".join(text for _, text in line) for line in lines)


def some_steps(choices, rng):
    """A whole play by chance, from a turn's `choices`: each step's start, end, die and hit."""
    steps, entry = [], 1
    while choices[entry]:
        *step, entry = rng.choice(choices[entry])
        steps.append(step)
    return steps


def written(steps):
    return ",".join(f"{start}.{die}" for start, _, die, *_ in steps)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
