"""A user erasing themselves."""

from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.store import erasure, tables


async def erase(host: Host, caller: Caller) -> None:
    """Forget the caller in every server. Refuses while they have a challenge or a game."""
    user = caller.person.id
    async with host.acting(caller) as db:
        if await tables.open_for(db, user):
            raise Refusal("still-playing")
        await erasure.erase(db, user, caller.place.server if caller.place.is_dm else None)
        db.on_commit.append(host.choices.forget)
    await host.store.drop_old_pages()
