"""Which table a page shows: its link's, and from then on its player's next."""

from dataclasses import dataclass, replace

from bot.model.clock import Pace
from bot.model.durations import HOUR
from bot.model.link import Link
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.sql import Reading


@dataclass(frozen=True, slots=True)
class Showing:
    """The tables on a page."""

    game: Table | None
    """Running or over. A result stays until the next game has begun."""
    waiting: Table | None
    """A challenge or a ready check."""
    others: tuple[int, ...]
    """The player's other running games in the server."""

    @property
    def is_running(self) -> bool:
        """Whether its game is."""
        return self.game is not None and self.game.stage is Stage.PLAYING


class Following:
    """One page's way from table to table."""

    def __init__(self, link: Link, number: int) -> None:
        """`number` is the table that the page had before it lost its connection, or 0."""
        self._link = link
        self.number = number or link.table
        self._known: set[int] | None = None
        """The running games that it has already had the chance to go to."""
        self._others: tuple[int, ...] = ()

    async def look(self, db: Reading, *, has_other_news: bool) -> Showing:
        """What to show now. A running game stays, unless there is news of another table."""
        game = await tables.get(db, self.number)
        if game and not (game.logged and self._may_see(game)):
            game = None
        is_running = game is not None and game.stage is Stage.PLAYING
        if is_running and not has_other_news:
            return Showing(game, None, self._others)
        in_play = await self._open_tables(db)
        running = [each for each in in_play if each.stage is Stage.PLAYING]
        is_busy = game is not None and is_running and game.terms.pace is not Pace.DAILY
        if self._known is None:  # games that were there all along do not displace the one asked for
            is_older = [each for each in running if game and each.id < game.id]
            self._known = {each.id for each in (running if is_running else is_older)}
        if not is_busy:
            new = [each for each in running if each.id not in self._known or game is None]
            game = max(new, key=lambda each: each.id, default=game)
            self._known |= {each.id for each in running}
        if game:
            self.number = game.id
            self._known.add(game.id)
        waiting = [each for each in in_play if _is_pressing(each, game)]
        soonest = min(waiting, key=lambda each: (each.clock.deadline, -each.id), default=None)
        self._others = tuple(sorted(each.id for each in running if each.id != self.number))
        shown = Showing(game, soonest, self._others)
        return replace(shown, waiting=None) if shown.is_running else shown

    def _may_see(self, table: Table) -> bool:
        link = self._link
        if table.damaged or table.place.server != link.place.server:
            return False
        # An older game would lay open a history, and its stake to a rematch.
        if table.ended_at and table.ended_at < link.made and table.id != link.table:
            return False
        if link.watches:
            return table.place.channel == link.place.channel
        return table.side_of(link.person.id) is not None

    async def _open_tables(self, db: Reading) -> list[Table]:
        link = self._link
        if link.watches:
            found = list(filter(None, [await tables.open_in(db, link.place.channel)]))
        else:
            found = await tables.open_for(db, link.person.id)
        return list(filter(self._may_see, found))


def _is_pressing(table: Table, last: Table | None) -> bool:
    """Whether a table waits to start. A fixture that is open all week does not hide a result."""
    return table.stage is Stage.CHALLENGE and (
        last is None
        or table.id > last.id
        or any(seat.agrees for seat in table.seats)
        or table.clock.deadline < (last.ended_at or 0) + HOUR
    )
