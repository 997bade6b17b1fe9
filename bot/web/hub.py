"""All the open pages of a host: who is looking at what, and which pages a change concerns."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any, Protocol

from bot.chat.feature import Chat
from bot.chat.posting import Respond
from bot.chat.rate_limit import RateLimit
from bot.chat.request import Request
from bot.delivery.work_queue import WorkQueue
from bot.host import touch
from bot.host.host import Host
from bot.host.tasks import Tasks
from bot.model.link import Link
from bot.model.people import Place
from bot.model.post import Post
from bot.model.table import BOARD
from bot.store import links
from bot.web.access import Access

PAGES_EACH = 4
"""For one person in one server. A further one takes the place of the oldest."""
IN_SIGHT_FOR = 25
MESSAGES_A_MINUTE = 300
OPENINGS_A_MINUTE = 30
"""For one person. Each costs a request to Discord."""
REVIEWS_A_MINUTE = 10
"""For one person. Each replays a whole match."""


class Front(Protocol):
    """The front end that has the channels, and through whose dispatcher a page acts."""

    @property
    def chat(self) -> Chat:
        """Its dispatcher's."""

    @property
    def takes_pages(self) -> bool:
        """False until it has started, and once it is stopping."""

    async def answer(self, request: Request, respond: Respond) -> None:
        """Run a command, as for a button."""

    async def has_access(self, user: int, server: int, channel: Place | None) -> bool | None:
        """Whether a user is in a server, and can see a `channel`; None if that is not known."""


@dataclass(eq=False, slots=True)
class Page:
    """What the hub knows of an open page."""

    link: Link
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    tables: tuple[int, ...] = ()
    """Those that it shows."""
    is_idle: bool = True
    """It has no running game, and so goes to the next one."""
    has_other_news: bool = True
    """Another of its player's tables has changed."""
    in_sight_until: float = 0
    """On the event loop's clock."""
    is_replaced: bool = False

    def note_sight(self, *, in_sight: bool) -> None:
        """It lapses, as a phone that is locked or loses its signal may have no chance to say so."""
        self.in_sight_until = asyncio.get_running_loop().time() + IN_SIGHT_FOR if in_sight else 0


class Hub:
    """The host's `touch.Pages`. `address` gives the page's URL."""

    def __init__(
        self, host: Host, address: Callable[[], Awaitable[str]], *, is_local: bool = False
    ) -> None:
        self.host, self._address, self.is_local = host, address, is_local
        self.front: Front | None = None
        self.rate_limit = RateLimit(MESSAGES_A_MINUTE, host.monotonic)
        self.openings = RateLimit(OPENINGS_A_MINUTE, host.monotonic)
        self.reviews = RateLimit(REVIEWS_A_MINUTE, host.monotonic)
        self._by_user: dict[int, list[Page]] = {}
        self._by_table: dict[int, list[Page]] = {}
        self._by_channel: dict[int, list[Page]] = {}
        """Watchers only."""
        self._tasks = Tasks()
        self.access = Access(host, self._tasks, self.recheck)
        self._to_route = WorkQueue(self._route, self._tasks)
        host.memory(touch.Serving).pages = self
        host.outbox.on_change = self._on_change

    async def address(self) -> str:
        """The page's URL."""
        return await self._address()

    def is_open_at(self, table: int) -> bool:
        """Whether one of a table's players has it on a page."""
        return any(not page.link.watches for page in self._by_table.get(table, ()))

    def is_looking(self, server: int, user: int, table: int) -> bool:
        """Whether a user has a page in sight that shows a table, or is about to."""
        return any(
            table in page.tables or (page.is_idle and not page.link.watches)
            for page in self._of(server, user)
            if page.in_sight_until > asyncio.get_running_loop().time()
        )

    def recheck(self, user: int) -> None:
        """Have a user's pages read their links again."""
        for page in self._by_user.get(user, ()):
            page.changed.set()

    def add(self, page: Page) -> None:
        """Start telling a page of changes."""
        link = page.link
        others = [p for p in self._of(link.place.server, link.person.id) if not p.is_replaced]
        for old in others[: 1 - PAGES_EACH]:
            old.is_replaced = True
            old.changed.set()
        self._by_user.setdefault(link.person.id, []).append(page)
        if link.watches:
            self._by_channel.setdefault(link.place.channel, []).append(page)

    def show(self, page: Page, numbers: tuple[int, ...]) -> None:
        """Note which tables a page now shows."""
        for number in page.tables:
            _drop(self._by_table, number, page)
        page.tables = numbers
        for number in numbers:
            self._by_table.setdefault(number, []).append(page)

    def remove(self, page: Page) -> None:
        """Forget a page that has closed."""
        self.show(page, ())
        _drop(self._by_user, page.link.person.id, page)
        if page.link.watches:
            _drop(self._by_channel, page.link.place.channel, page)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that must outlast the page which asked for it."""
        return self._tasks.start(work)

    async def close(self) -> None:
        """Stop all work."""
        self.front = None
        self._to_route.close()
        await self._tasks.cancel()

    def _of(self, server: int, user: int) -> list[Page]:
        return [page for page in self._by_user.get(user, ()) if page.link.place.server == server]

    def _on_change(self, post: Post) -> None:
        if post.kind == BOARD and self._by_user:
            watchers = self._by_channel.get(post.place.channel, ())
            for page in (*self._by_table.get(post.id, ()), *watchers):
                page.changed.set()
            self._to_route.wake(post.id)

    async def _route(self, number: int) -> None:
        """Tell a table's players of it, on those of their pages that do not show it yet."""
        async with self.host.store.reading(by_key=True) as db:
            users = await links.users_at(db, number)
        for user in users:
            for page in self._by_user.get(user, ()):
                if number not in page.tables:
                    page.has_other_news = True
                    page.changed.set()


def _drop(index: dict[int, list[Page]], key: int, page: Page) -> None:
    index[key].remove(page)
    if not index[key]:
        del index[key]
