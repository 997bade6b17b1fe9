"""The kinds of table that features declare, as far as the host needs to know them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.model.origin import Origin
from bot.model.seating import TWO_PLAYERS, Seating
from bot.model.table import Table
from bot.store import tables
from bot.store.store import Store

if TYPE_CHECKING:
    from bot.host.host import OnTable


@dataclass(frozen=True, slots=True, kw_only=True)
class HostedKind:
    """How one kind of table is run. `bot.chat.feature.TableKind` adds its messages and commands."""

    name: str
    """The `Origin.kind` of its tables."""
    seating: Seating = TWO_PLAYERS
    """Who may act, who is awaited, and how the table settles."""
    on_finish: OnTable | None = None
    """Called in the transaction that ends such a table."""
    on_deadline: OnTable | None = None
    """Called when its time is up, in place of a lapse or a forfeit."""
    on_ready: OnTable | None = None
    """Called when the first of its players says that they are ready."""
    on_resign_early: OnTable | None = None
    """Called when someone resigns before it starts. Unless it diverts them, they are refused."""


_PLAIN = HostedKind(name="")


class Kinds:
    """Finds a table's kind, and the tables whose commands are not the core's."""

    def __init__(self, store: Store, kinds: Iterable[HostedKind]) -> None:
        self._store = store
        self._by_name = {kind.name: kind for kind in kinds}
        # Holds every channel with an open table that is not for two, and some whose table has
        # ended. It spares a command in any other channel a read.
        self._channels: set[int] | None = None

    def of(self, origin: Origin) -> HostedKind:
        """The kind that an origin names. One that no feature declares is a plain game for two."""
        return self._by_name.get(origin.kind, _PLAIN)

    def note_opened(self, table: Table) -> None:
        """Take note of a new table, in the transaction that stores it."""
        if self._channels is not None and not table.is_for_two:
            self._channels.add(table.place.channel)

    async def not_for_two_in(self, channel: int) -> Table | None:
        """A channel's open table, unless it is for two players. Call it outside any transaction."""
        if self._channels is not None and channel not in self._channels:
            return None
        async with self._store.reading(by_key=True) as db:
            if self._channels is None:
                self._channels = await tables.channels_not_for_two(db)
            table = await tables.open_in(db, channel)
            if table and not table.is_for_two:
                return table
            self._channels.discard(channel)
            return None
