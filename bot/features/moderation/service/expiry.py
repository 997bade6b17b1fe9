"""Deleting moderation's records once they no longer apply."""

from bot.features.moderation.service import bulk
from bot.features.moderation.store import members, plans
from bot.host import lifecycle
from bot.host.host import Host


async def forget_old(host: Host) -> None:
    """Delete suspensions that are over, and plans that nobody confirmed."""
    async with host.store.writing() as db:
        for server in await members.forget_served(db, host.now()):
            await lifecycle.note_eligibility_changed(host, db, server)
        await plans.forget_unconfirmed(db, host.now() - bulk.CONFIRM_WITHIN)
