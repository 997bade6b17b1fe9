"""The log of what directors and moderators have decided."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum

from bot.model.caller import Caller
from bot.store.sql import Reading, Writing, columns_of


class Ruled(StrEnum):
    """What a ruling did."""

    ANNUL = "annul"
    ANNUL_ALL = "annul-all"
    """Annuls a member's games since a time. Each of those then gets a ruling of its own."""
    AWARD = "award"
    """Gives a running game to one of its players."""
    OVERTURN = "overturn"
    """Gives a finished game another winner, or an annulled one a winner again."""
    CANCEL = "cancel"
    PAUSE = "pause"
    RESUME = "resume"
    SUSPEND = "suspend"
    LIFT = "lift"
    COUNT = "count"
    """Makes a reported result count without the opponent's yes."""
    REJECT = "reject"
    """Throws out a member's report."""
    IMPORT = "import"
    UNDO_IMPORT = "undo-import"
    EVENT_AWARD = "event-award"
    """Gives a member a tournament's match that has no game."""
    EVENT_REMOVE = "event-remove"
    EVENT_CANCEL = "event-cancel"


CORRECTS = "kind IN ('annul', 'overturn')"
"""SQL that picks out the rulings which change a finished game's result."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """Who decided what, and why. It is about a game (`table_id`) or a `member`."""

    server: int
    kind: str
    at: float
    director: int
    director_name: str
    reason: str
    table_id: int | None = None
    winner: int | None = None
    """The side to which the game was given."""
    member: int | None = None
    member_name: str = ""
    time: float | None = None
    """When a suspension ends, or from when a member's games are annulled."""
    chips: int = 0
    """The chips that a correction moved to White, or below 0 to Black.

    At a table of more than two, it is the total moved in either direction.
    """
    shortfall: int = 0
    """The chips that it could not move, as the payer lacked them. Its sign is as for `chips`."""
    serial: int = 0
    """The `serial` of the result that it corrected, or of the ratings that it imported."""
    event: int | None = None
    """The number of the tournament that it changed."""
    id: int = 0


def made_by(caller: Caller, kind: Ruled, reason: str, now: float, game: int | None) -> Ruling:
    """A new ruling made by the caller, which has yet to be stored."""
    person = caller.person
    return Ruling(caller.place.server, kind, now, person.id, person.name, reason, game)


async def add(db: Writing, ruling: Ruling) -> Ruling:
    """Store a ruling, and give it back with its id."""
    return replace(ruling, id=await db.insert("rulings", asdict(ruling) | {"id": None}))


async def get(db: Reading, number: int) -> Ruling | None:
    """A ruling by its id."""
    return next(iter(await _latest(db, "id = ?", number, 0, 1)), None)


async def of_server(db: Reading, server: int, skip: int, most: int) -> list[Ruling]:
    """Up to `most` of a server's rulings, newest first, after skipping `skip`."""
    return await _latest(db, "server = ?", server, skip, most)


async def about_member(db: Reading, server: int, user: int, most: int) -> list[Ruling]:
    """The latest rulings that name a member."""
    return await _latest(db, f"member = ? AND server = {server:d}", user, 0, most)


async def on_games_of(db: Reading, server: int, user: int, most: int) -> list[Ruling]:
    """The latest rulings on games in which a member had a seat."""
    where = f"table_id IN (SELECT table_id FROM seats WHERE user = ?) AND server = {server:d}"
    return await _latest(db, where, user, 0, most)


async def last_on_game(db: Reading, game: int) -> Ruling | None:
    """A game's latest ruling of any kind."""
    return next(iter(await _latest(db, "table_id = ?", game, 0, 1)), None)


async def correction(db: Reading, game: int) -> Ruling | None:
    """The latest ruling that annulled or overturned a finished game, if there is one."""
    return next(iter(await _latest(db, f"table_id = ? AND {CORRECTS}", game, 0, 1)), None)


async def _latest(db: Reading, where: str, value: int, skip: int, most: int) -> list[Ruling]:
    sql = f"SELECT {columns_of(Ruling)} FROM rulings WHERE {where} ORDER BY id DESC LIMIT ?, ?"
    return [Ruling(*row) for row in await db.all(sql, value, skip, most)]
