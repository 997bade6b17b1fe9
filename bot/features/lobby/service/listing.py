"""The list of seeks and running games, and keeping each server's one live copy of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.features.lobby.seek import Seek
from bot.features.lobby.store import listing, seeks
from bot.host import chips, lifecycle
from bot.host.host import Host
from bot.model.caller import Refusal
from bot.model.paging import Paging
from bot.model.people import Place
from bot.model.post import Post
from bot.model.table import Table
from bot.store import tables
from bot.store.sql import Reading, Writing

LIST = "seek-list"
PER_PAGE = 5  # a row of buttons

IsPublic = Callable[[Place], Awaitable[bool]]
"""Whether the readers of a list can see a channel or a thread."""


@dataclass(frozen=True, slots=True)
class Page:
    """Some of a server's seeks and running games, newest first."""

    number: int
    seeks: list[Seek]
    games: list[Table]
    has_next: bool


async def page(host: Host, server: int, number: int, is_public: IsPublic) -> Page:
    """A page of the list, counting from 1. Raises Refusal if there is none.

    It leaves out the seeks that nobody could join, and whatever its readers cannot see.
    """
    paging = Paging(number, PER_PAGE)
    enough = paging.offset + paging.limit
    public = await _public_games(host, server, enough, is_public)
    running = paging.page(public[paging.offset :], may_be_empty=True)
    async with host.store.reading() as db:
        playable = await _playable_seeks(host, db, server, enough, is_public)
        games = [table for each in running.rows if (table := await tables.get(db, each))]
    waiting = paging.page(playable[paging.offset :], may_be_empty=bool(running.rows))
    return Page(number, waiting.rows, games, waiting.has_next or running.has_next)


async def _public_games(host: Host, server: int, most: int, is_public: IsPublic) -> list[int]:
    async with host.store.reading() as db:
        running = await listing.running_games(db, server)
    found: list[int] = []
    for number, place in running:
        if len(found) < most and await is_public(place):
            found.append(number)
    return found


async def _playable_seeks(
    host: Host, db: Reading, server: int, most: int, is_public: IsPublic
) -> list[Seek]:
    found: list[Seek] = []
    for seek in reversed(await seeks.open_in(db, server, host.now())):
        if (
            len(found) < most
            and await is_public(seek.place)
            and await can_be_played(host, db, seek)
        ):
            found.append(seek)
    return found


async def can_be_played(host: Host, db: Reading, seek: Seek) -> bool:
    """Whether a seek's people may play, and its seeker still has the chips for it."""
    try:
        await lifecycle.require_may_play(host, db, seek.place, seek.people, seek.origin)
    except Refusal:
        return False
    seeker = await chips.look_up(db, seek.place.server, seek.person, host.now())
    return seeker.chips >= seek.terms.hold


async def show_in(host: Host, db: Writing, channel: Place) -> None:
    """Queue the live list for the channel of a new seek, taking it from any other."""
    live = await listing.of_server(db, channel.server)
    if live and live.place != channel:
        await host.outbox.withdraw(db, _post(live.place))
    await listing.note_change(db, channel)
    await host.outbox.mark_dirty(db, _post(channel))


async def note_seeks_changed(host: Host, db: Writing, server: int) -> None:
    """Mark a server's live list dirty, if it has one, because a seek has gone."""
    if live := await listing.of_server(db, server):
        await show_in(host, db, live.place)


async def refresh(host: Host, db: Writing, server: int) -> None:
    """Mark a server's live list dirty, if it has one, for a change that is worth only an edit."""
    if live := await listing.of_server(db, server):
        await host.outbox.mark_dirty(db, _post(live.place))


async def take_down(host: Host, channel: Place) -> None:
    """Delete a channel's live list, unless someone has just made a seek."""
    async with host.store.writing() as db:
        if not await seeks.open_in(db, channel.server, host.now()):
            await host.outbox.withdraw(db, _post(channel))
            await listing.forget(db, channel.server)


def _post(channel: Place) -> Post:
    return Post(LIST, 0, channel)
