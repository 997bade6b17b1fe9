"""The touch board as the core knows it: its links, and who is looking at a page."""

import math
import secrets
from collections.abc import Collection
from functools import partial
from typing import NamedTuple, Protocol

from bot.host.host import Host, Job
from bot.model.caller import Caller, Refusal
from bot.model.durations import HOUR
from bot.model.link import LIFETIME, Link
from bot.model.table import Stage, Table
from bot.store import links, tables
from bot.store.sql import Reading, Writing

MOST_LINKS = 10
"""For one person in one server. A further one ends the oldest."""


class Pages(Protocol):
    """The front end that serves the touch board."""

    is_local: bool
    """It serves the terminal, where nobody else can read the answer to a typed command."""

    async def address(self) -> str:
        """The page's URL."""

    def is_open_at(self, table: int) -> bool:
        """Whether one of a table's players has it on a page."""

    def is_looking(self, server: int, user: int, table: int) -> bool:
        """Whether a user has a page in sight that shows a table, or is about to."""

    def recheck(self, user: int) -> None:
        """Close those of a user's pages whose links have ended."""


class Serving:
    """Holds a host's `Pages`, if it serves any."""

    pages: Pages | None = None


class Issued(NamedTuple):
    """A new link."""

    url: str
    watches: bool
    has_others: bool
    """Older links of the same person still work."""


def pages_of(host: Host) -> Pages | None:
    """The touch board's front end; None if there is no touch board."""
    return host.memory(Serving).pages


def is_seen(host: Host, table: Table) -> bool:
    """Whether all whom a running game waits for have it in sight on a page."""
    if (pages := pages_of(host)) is None or not table.is_for_two:
        return False
    server = table.place.server
    return any(pages.is_looking(server, seat.person.id, table.id) for seat in table.all_awaited)


async def issue(host: Host, caller: Caller, *, ends_others: bool) -> Issued:
    """Make a link. It only watches if the channel's game is not the caller's to play on a page."""
    if (pages := pages_of(host)) is None:
        raise Refusal("no-touch-board")
    address, secret = await pages.address(), secrets.token_urlsafe(32)
    place, user, now = caller.place, caller.person.id, host.now()
    async with host.acting(caller) as db:
        table = await _first_table(db, caller)
        if ends_others:
            await links.end(db, user, place.server)
        has_others = await links.has_any(db, place.server, user, now)
        watches = table is not None and _only_watches(table, user)
        link = Link(caller.person, place, table.id if table else 0, watches, now + LIFETIME)
        await links.add(db, secret, link, MOST_LINKS)
        db.on_commit.append(partial(pages.recheck, user))
    # A browser sends what follows the # to no server, so it reaches no log and no referrer.
    return Issued(f"{address}#{secret}", watches, has_others)


async def _first_table(db: Reading, caller: Caller) -> Table | None:
    """The table that a new link opens at: the button's, or else the one open in the channel.

    Failing those, it is the caller's last game there, unless they have one open elsewhere.
    """
    place, user = caller.place, caller.person.id
    table = await tables.get(db, caller.button.table)
    if table is None or table.place.channel != place.channel:
        table = await tables.open_in(db, place.channel)
    if table or any(each.place.server == place.server for each in await tables.open_for(db, user)):
        return table
    last = await tables.last_played_by(db, place, user)
    return last if last and last.is_for_two else None


def _only_watches(table: Table, user: int) -> bool:
    is_open_to_all = table.stage is Stage.CHALLENGE and len(table.seats) == 1
    return not table.is_for_two or (table.side_of(user) is None and not is_open_to_all)


async def end_links(host: Host, db: Writing, user: int, server: int | None = None) -> None:
    """End a user's links in a server, or in all, and close their pages."""
    await links.end(db, user, server)
    if pages := pages_of(host):
        db.on_commit.append(partial(pages.recheck, user))


async def erase(host: Host, db: Writing, user: int, dms: Collection[int]) -> None:
    """End all of a user's links."""
    await end_links(host, db, user)


async def on_restore(host: Host, db: Writing) -> None:
    """End every link, since a backup may hold one that has been ended since."""
    await links.forget_expired(db, math.inf)


async def _forget_expired(host: Host) -> None:
    async with host.store.writing() as db:
        await links.forget_expired(db, host.now())


JOB = Job(_forget_expired, links.first_expiry, every=HOUR)
