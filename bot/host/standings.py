"""The leaderboard, a player's profile, and their lists of games."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.coach.values import Tally
from bot.host import purse
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.store import players, results, tables
from bot.store.players import Measure, Player
from bot.store.results import Record, Rival
from bot.store.table import Person, Stage, Table

T = TypeVar("T")

PAGE = 10
_MOST_PAGES = 100_000
_RIVALS = 3


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    """A stretch of a list; the first is number 1."""

    number: int
    rows: list[T]
    has_next: bool


Ranked = tuple[int, Player]


@dataclass(frozen=True, slots=True)
class Profile:
    """All that `/profile` shows."""

    player: Player
    rank: int | None
    record: Record
    against_computer: Record
    rivals: list[Rival]
    ratings: list[tuple[float, float]]
    reviewed: int
    pr: float | None


async def leaderboard(
    host: Host, caller: Caller, by: Measure, page: int
) -> tuple[Page[Ranked], Ranked | None]:
    """A page of the server's ranking, and the caller's own place if they have one."""
    server, skip = caller.place.server, _skipped(page)
    async with host.store.reading() as db:
        best = _require_page(await players.best(db, server, by, skip, PAGE + 1), page)
        rank = await players.rank(db, best[0], by) if best else 0
        me = await players.get(db, server, caller.person.id)
        own = (await players.rank(db, me, by), me) if me and me.experience else None
    rows = []
    for index, player in enumerate(best[:PAGE]):
        if index and getattr(player, by) != getattr(best[index - 1], by):
            rank = skip + index + 1
        rows.append((rank, player))
    return Page(page, rows, len(best) > PAGE), own


async def profile(host: Host, caller: Caller, person: Person) -> Profile:
    """Someone's chips and record, with the caller first among their rivals."""
    if person.is_bot:
        raise Refusal("no-profile")
    server, user = caller.place.server, person.id
    async with host.store.reading() as db:
        player = await purse.look_up(db, server, person, host.now())
        reviewed, lost, decisions = await results.errors(db, server, user)
        return Profile(
            player,
            rank=await players.rank(db, player, "rating") if player.experience else None,
            record=await results.record(db, server, user, against_computer=False),
            against_computer=await results.record(db, server, user, against_computer=True),
            rivals=await results.rivals(db, server, user, caller.person.id, _RIVALS),
            ratings=await results.ratings(db, server, user),
            reviewed=reviewed,
            pr=Tally(lost, decisions).pr,
        )


async def history(host: Host, caller: Caller, person: Person, page: int) -> Page[Table]:
    """Someone's finished games in this server, newest first."""
    async with host.store.reading() as db:
        found = await tables.finished_by(
            db, caller.place.server, person.id, _skipped(page), PAGE + 1
        )
    return Page(page, _require_page(found, page)[:PAGE], len(found) > PAGE)


async def open_games(host: Host, caller: Caller, page: int, *, everywhere: bool) -> Page[Table]:
    """The caller's challenges and games: those waiting on them first, then by deadline."""
    user, skip = caller.person.id, _skipped(page)
    async with host.store.reading() as db:
        found = await tables.open_for(db, user)
    found = [table for table in found if everywhere or table.place.server == caller.place.server]
    found.sort(key=lambda table: (not waits_on(table, user), table.clock.deadline))
    return Page(page, _require_page(found[skip : skip + PAGE], page), len(found) > skip + PAGE)


def waits_on(table: Table, user: int) -> bool:
    """Whether it is for this user to act."""
    if table.stage is Stage.CHALLENGE:
        return table.white.id != user
    return table.side_of(user) == table.match.situation.decider


def _skipped(page: int) -> int:
    if not 1 <= page <= _MOST_PAGES:
        raise Refusal("no-such-page")
    return (page - 1) * PAGE


def _require_page(rows: list[T], page: int) -> list[T]:
    if page > 1 and not rows:
        raise Refusal("no-such-page")
    return rows
