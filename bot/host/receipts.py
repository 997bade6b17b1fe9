"""Crossing off the posts that were made, and keeping track of whose buttons are live."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.host import clocks
from bot.host.host import Host
from bot.store import outbox, reviews, tables
from bot.store.outbox import Subject
from bot.store.table import Place, Stage


class Parcel(NamedTuple):
    """What a post pays off."""

    subject: Subject
    owed: int
    place: Place
    shows: int | None = None
    """How many actions the post shows; None for a notice that replaces no board."""

    @property
    def once(self) -> str:
        """The same for every try at this post, so that a front end can drop a repeat."""
        return f"{self.subject.match or 0}-{self.owed}-{self.shows or 0}"


class Receipt(NamedTuple):
    """A parcel, and the message that it became; None if there is nothing to remember."""

    parcel: Parcel
    message: int | None


class Superseded(NamedTuple):
    """A message whose buttons are no longer live."""

    place: Place
    message: int
    is_challenge: bool


async def file(host: Host, receipts: Sequence[Receipt]) -> list[Superseded]:
    """Store a batch in one transaction, and say which messages it has replaced."""
    superseded = []
    matches = [parcel.subject.match for parcel, _ in receipts if parcel.subject.match]
    async with host.store.writing() as db:
        await outbox.strike(db, [(parcel.subject, parcel.owed) for parcel, _ in receipts])
        live = await outbox.live_messages(db, matches)
        for (subject, _, place, shows), message in receipts:
            if message and subject.review:
                await reviews.shown_in(db, subject.review, message)
            elif message and shows is not None and subject.match in live:
                stale, stale_shows = live[subject.match]
                if shows >= stale_shows:
                    live[subject.match] = message, shows
                else:  # overtaken on the way
                    stale, stale_shows = message, shows
                if stale and stale != live[subject.match][0]:
                    superseded.append(Superseded(place, stale, is_challenge=not stale_shows))
        await outbox.save_live_messages(db, live)
        await clocks.resume(db, matches, host.now())
    return superseded


async def still_owed(host: Host) -> set[Subject]:
    """Every subject with a post to make."""
    async with host.store.reading() as db:
        return {row.subject for row in await outbox.owed(db)}


async def owe_boards(host: Host, is_shut: Callable[[Place], bool]) -> None:
    """Owe a board wherever the bot is shut out: failing to post it stops the clock and says why."""
    async with host.store.reading() as db:
        places = await tables.open_places(db)
    for number in [number for number, place in places.items() if is_shut(place)]:
        async with host.store.writing() as db:
            table, subject = await tables.get(db, number), Subject(match=number)
            if table and table.stage is Stage.PLAYING and not await outbox.owed(db, subject):
                await host.mailbag.owe(db, subject, None, since=table.logged)
