"""What becomes of a table whose channel has been deleted."""

import asyncio
import logging
from weakref import WeakValueDictionary

from bot.chat import audience, table_posts
from bot.chat.feature import Chat
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.host import places
from bot.model.people import Place
from bot.model.table import Stage, Table
from bot.store import tables

log = logging.getLogger(__name__)


class DeletedChannels:
    """Moves a game out of a deleted thread, and voids one whose channel was deleted.

    The game must survive its thread, or anyone who may delete threads could escape a loss.
    """

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self._host = chat.host
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def on_deleted(self, place: Place) -> None:
        """Act on Discord's notice of a deletion. Raises NotSaved."""
        if await self.clear(place):
            # If it could not move, a board that was on its way must not pass for the next try.
            await places.repost_boards(self._host, lambda each: each.channel == place.channel)

    async def clear(self, place: Place) -> Table | None:
        """Move or close the table of a channel that Discord has said is gone. Raises NotSaved.

        Returns the game, as it was, if it lives on: moved, or paused until there is room for it.
        """
        # Locked, or Discord's notice of the deletion and a failed post would each open a thread.
        async with self._locks.setdefault(place.channel, asyncio.Lock()):
            async with self._host.store.reading() as db:
                table = await tables.open_in(db, place.channel)
            if table is None:
                return None
            if table.stage is Stage.PLAYING and (parent := table.place.parent):
                await places.pause_until_shown(self._host, table.place, self._host.now())
                try:
                    await self._move(table, Place(place.server, parent))
                except Undeliverable as error:
                    if error.obstacle is not Obstacle.CHANNEL_GONE:
                        return table
                else:
                    return table
            await places.void_where(self._host, table.place.__eq__, "its channel was deleted")
            return None

    async def _move(self, table: Table, parent: Place) -> None:
        channels = self._chat.channels
        words = await audience.words_for_all(self._host, parent, table.white.id)
        try:
            # Without the players' names, which the server's filter might block.
            home = await channels.open_thread(parent, f"{words('thread-name')} {table.id}")
        except Undeliverable as error:
            if error.may_have_worked:
                raise
            if obstacle := await channels.why_cannot_post(parent):
                raise obstacle from error
            home = parent
        if await places.move(self._host, table, home):
            log.warning(
                "Game %d moved to channel %d: its thread was deleted", table.id, home.channel
            )
            await table_posts.tell_players(
                self._chat, table, lambda words: words("game-moved", channel=f"<#{home.channel}>")
            )
