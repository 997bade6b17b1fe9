"""One page's connection, from its link to its close. `types.js` lists the messages."""

import asyncio
import json
import re
import secrets
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from bot.chat import audience, buttons
from bot.chat.i18n import ENGLISH, Words, language_of
from bot.chat.reply import Reply, Show
from bot.chat.request import Request, Via
from bot.features.study.service import marks
from bot.host import updates
from bot.model.caller import Caller, Refusal
from bot.model.link import Link
from bot.model.table import Table
from bot.store import links, tables
from bot.store.errors import Damaged, NotSaved
from bot.store.sql import Reading
from bot.web import controls, labels, review, text, view
from bot.web.following import Following, Showing
from bot.web.hub import Front, Hub, Page
from bot.web.position import Json
from bot.web.view import Viewer
from engine.actions import Action

FIRST_MESSAGE_WITHIN = 5
LONGEST_SILENCE = 90
"""A page says something every 10 seconds, or every minute if its browser has put it to sleep."""
_STEPS = re.compile(r"(?:[0-9]{1,2}\.[1-6],?){0,4}")

T = TypeVar("T")


class Socket(Protocol):
    """A page's connection. Each method raises ConnectionError or TimeoutError if it is lost."""

    async def receive(self) -> str:
        """The next message."""

    async def send(self, text: str, /) -> None:
        """Send a message."""


class Ended(Exception):
    """The page is to say this, and not to connect again."""


class Unconfirmed(Exception):
    """Discord does not say whether the page's person is still there. The page is to try again."""


class Visit:
    """Checks a page's link, keeps the page up to date, and passes its presses to the dispatcher."""

    _front: Front
    _page: Page
    _following: Following
    _viewer: Viewer

    def __init__(self, hub: Hub, socket: Socket) -> None:
        self._hub, self._host, self._socket = hub, hub.host, socket
        self._secret, self.words = "", Words()
        self._showing = Showing(None, None, ())
        self._drawn_from: object = None
        self._offered: set[str] = set()
        self._offered_in_answer: set[str] = set()
        self._refreshing = asyncio.Lock()

    async def run(self) -> None:
        """Serve the page until its connection is to be closed."""
        with suppress(ConnectionError, TimeoutError, Refusal, NotSaved):
            try:
                await self._run()
            except Ended as ended:
                await self._send(ended=str(ended), language=self.words.language)
            except Unconfirmed:
                await self._send(labels={"offline": self.words("touch-unconfirmed")})

    async def _run(self) -> None:
        hello = await self._receive(FIRST_MESSAGE_WITHIN)
        self._secret = _field(hello, "link", "")
        self.words = Words(language_of(_field(hello, "language", "")) or ENGLISH)
        async with self._host.store.reading(by_key=True) as db:
            link = await self._link(db)
        self._hub.rate_limit.count(link.person.id)
        self.words = await audience.words_for_user(self._host, link.place, link.person.id)
        await self._send(labels=labels.of(self.words))
        if (front := self._hub.front) is None or not front.takes_pages:
            return
        self._hub.openings.count(link.person.id)
        may_open = await self._hub.access.may_open(front.has_access, link)
        self._require_access(link)
        if not may_open:
            raise Unconfirmed
        self._front, self._page = front, Page(link)
        self._page.note_sight(in_sight=_field(hello, "inSight", True))
        self._following = Following(link, _field(hello, "table", 0))
        self._hub.add(self._page)
        tasks = [asyncio.create_task(each) for each in (self._keep_showing(), self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            try:
                await asyncio.gather(*tasks, return_exceptions=True)
            finally:
                self._hub.remove(self._page)

    async def _link(self, db: Reading) -> Link:
        if (link := await links.find(db, self._secret, self._host.now())) is None:
            raise Ended(self.words("touch-link-ended"))
        return link

    def _require_access(self, link: Link) -> None:
        if self._hub.access.is_refused(link):
            raise Ended(self.words("touch-link-ended"))
        if self._hub.access.is_overdue(link):
            raise Unconfirmed

    async def _keep_showing(self) -> None:
        self._page.changed.set()
        while True:
            await self._page.changed.wait()
            await self._refresh(only_if_changed=True)

    async def _refresh(self, *, only_if_changed: bool = False) -> None:
        """Send the view, if anything that it is made from has changed."""
        async with self._refreshing:
            host, page, before = self._host, self._page, self._showing.game
            if only_if_changed and not page.changed.is_set():
                return
            page.changed.clear()
            if page.is_replaced:
                raise Ended(self.words("touch-replaced"))
            place, user = page.link.place, page.link.person.id
            words = await audience.words_for_user(host, place, user)
            viewer = Viewer(page.link, words, await audience.look_for(host, place, user))
            async with host.store.reading(by_key=True) as db:
                self._require_access(await self._link(db))
                has_news, page.has_other_news = page.has_other_news, False
                showing = await self._following.look(db, has_other_news=has_news)
                game = showing.game
                has_marks = game and game.ended_at and await marks.are_ready(db, game.id)
                self._hub.show(page, tuple(each.id for each in (game, showing.waiting) if each))
                page.is_idle = not showing.is_running
                drawn_from = showing, viewer, has_marks, game and game.is_late(host.now())
                if drawn_from == self._drawn_from:
                    return
                # All in one turn at the store, as a second might wait for someone's commit.
                since = await _actions_between(db, before, game)
                facts = await updates.board_facts(db, game) if game else None
            shown = await view.of(self._front.chat, viewer, showing, facts, since)
            self._showing, self._viewer, self._drawn_from = showing, viewer, drawn_from
            self._offered = view.presses(shown)
            if words != self.words:
                self.words = words
                await self._send(labels=labels.of(words))
            await self._send(view=shown, now=host.now())
            if game and game.ended_at and not has_marks and viewer.plays_at(game):
                with suppress(NotSaved):
                    await marks.prepare(host, game)

    async def _listen(self) -> None:
        hub, page = self._hub, self._page
        while self._front.takes_pages:
            message = await self._receive(LONGEST_SILENCE)
            hub.rate_limit.count(page.link.person.id)
            page.note_sight(in_sight=_field(message, "inSight", True))
            hub.access.keep_asking(self._front.has_access, page.link, is_playing="press" in message)
            self._require_access(page.link)
            if "press" in message:
                await self._press(_field(message, "press", ""), _field(message, "steps", ""))
            elif "review" in message:
                await self._review()
            else:
                if (number := _field(message, "table", 0)) in self._showing.others:
                    self._following.number, page.has_other_news = number, True
                await self._refresh()
                await self._send(now=self._host.now())

    async def _press(self, press: str, steps: str) -> None:
        if not self._front.takes_pages:
            raise ConnectionError
        async with self._host.store.reading(by_key=True) as db:
            link = await self._link(db)
        _, at = buttons.read_id(press) or ("", None)
        shown = self._showing.game, self._showing.waiting
        table = next((each for each in shown if each and at and each.id == at.table), None)
        is_offered = press in self._offered | self._offered_in_answer
        if not (table and is_offered and _STEPS.fullmatch(steps)):
            await self._refresh()
            await self._answer(Reply(self.words, self.words("touch-too-late")))
            return
        # Below 0, so that it is never an id of Discord's. With no nonce, the host draws its own.
        request_id = -1 - secrets.randbits(62)
        caller = Caller(table.place, link.person, request_id, self._host.now(), by_link=True)
        request = Request(caller, Via.BUTTON, options={"steps": steps})
        replied: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()

        async def respond(reply: Reply | None = None) -> None:
            if not replied.done():
                replied.set_result(reply)

        async def act() -> None:
            try:
                await self._front.answer(buttons.pressed(request, press), respond)
            finally:
                await respond()

        self._hub.start(act())
        reply = await replied
        await self._refresh(only_if_changed=reply is not None and reply.shows is not None)
        is_news = reply and not reply.shows and reply.show is not Show.PUBLIC
        await self._answer(reply if is_news else None)

    async def _answer(self, reply: Reply | None) -> None:
        """End a press. A `reply` is a refusal or a question."""
        shown = controls.only(controls.IN_ANSWERS, reply.rows) if reply else []
        self._offered_in_answer = {button.press for button in shown}
        lines = text.lines([reply.text], [self._showing.game]) if reply else []
        await self._send(answer={"lines": lines, "buttons": view.as_json(shown)})

    async def _review(self) -> None:
        if (game := self._showing.game) is None or self._showing.is_running:
            await self._answer(None)
            return
        try:
            self._hub.reviews.count(self._page.link.person.id)
        except Refusal as refusal:
            said = self.words("refusal-too-fast", **refusal.facts)
            await self._answer(Reply(self.words, said))
            return
        try:
            await self._send(review=await review.of(self._host, self._viewer, game))
            await self._answer(None)
        except Refusal:
            await self._answer(Reply(self.words, self.words("refusal-unreadable-game")))

    async def _receive(self, within: float) -> Json:
        async with asyncio.timeout(within):
            received = await self._socket.receive()
        with suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(received), dict):
                return message
        raise ConnectionError

    async def _send(self, **message: object) -> None:
        await self._socket.send(json.dumps(message, separators=(",", ":")))


def _field(message: dict[str, Any], name: str, default: T) -> T:
    """A value from the page, if it has the type of its default."""
    value: T = message.get(name, default)
    return value if type(value) is type(default) else default


async def _actions_between(db: Reading, before: Table | None, after: Table | None) -> list[Action]:
    if before and after and before.id == after.id and before.logged < after.logged:
        with suppress(Damaged):
            return await tables.actions_of(db, after.id, before.logged)
    return []
