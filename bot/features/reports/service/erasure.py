"""Deleting the reports of a user who erases their data."""

from collections.abc import Collection

from bot.features.moderation.service import log
from bot.features.reports import store
from bot.host.host import Host
from bot.store.sql import Writing


async def erase(host: Host, db: Writing, user: int, dms: Collection[int]) -> None:
    """The core makes the results that counted nameless, and deletes their transcripts."""
    for report in await store.of_user(db, user):
        if report.is_open:  # its message would go on asking
            copy = await log.place_of(db, report.place.server)
            for place in {report.place, copy or report.place}:
                await host.outbox.withdraw(db, report.post._replace(place=place))
        await store.delete(db, report.id)
