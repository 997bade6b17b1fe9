"""Forgetting: a user who asks, and whatever is kept only for a while."""

from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.store import erasure, meta, reviews, tables
from bot.store.table import DAY, Stage

UPLOADS_KEPT = 30 * DAY


async def erase(host: Host, caller: Caller) -> None:
    """Forget the caller in every server, with any challenge by them or to them."""
    user = caller.person.id
    async with host.acting(caller) as db:
        if any(table.stage is Stage.PLAYING for table in await tables.open_for(db, user)):
            raise Refusal("still-playing")
        await erasure.erase(db, user, caller.place.server if caller.place.is_dm else None)
        db.on_commit.append(host.choices.forget)
    await host.store.drop_old_pages()


async def sweep(host: Host) -> None:
    """Delete old events and uploads."""
    async with host.store.writing() as db:
        await meta.forget_events(db, host.now() - DAY)
        await reviews.forget_uploads(db, host.now() - UPLOADS_KEPT)
