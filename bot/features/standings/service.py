"""The leaderboard, a player's profile, and their lists of games."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.coach.values import Tally
from bot.features.standings import store
from bot.features.standings.seasons import service as seasons
from bot.features.standings.seasons import store as season_store
from bot.features.standings.seasons.store import Season
from bot.features.standings.store import Board, Measure, Ranked, Record, Rival
from bot.features.study.service import progress
from bot.host import chips, lifecycle
from bot.host.host import Host
from bot.model import calendar
from bot.model.caller import Caller, Refusal
from bot.model.durations import DAY
from bot.model.paging import Page, Paging
from bot.model.people import Person
from bot.model.post import LiveMessage
from bot.model.table import Stage, Table
from bot.store import outbox, players, results, rulings, settings, tables
from bot.store.players import Entry, Player
from bot.store.rulings import Ruling
from bot.store.sql import Reading
from engine.rules import Side

Period = Literal["all-time", "month", "season"]

PAGE = 10
OPPONENTS_TO_ESTABLISH = 3
TOP_UP_TO = 200
_RIVALS = 3


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """A page of a ranking, and the caller's own place if they have one."""

    page: Page[Ranked]
    own: Ranked | None
    period: Period
    season: Season | None
    latest_season: int
    """The number of the server's newest season; 0 if it has had none."""
    provisional: set[int]
    """The users shown whose ratings are provisional."""
    own_decisions: int
    """By PR, how many the caller has towards a place."""
    by: Measure


class PastGame(NamedTuple):
    """A game in someone's history, with the ruling that changed its result and their PR, if any."""

    table: Table
    ruling: Ruling | None
    pr: float | None


@dataclass(frozen=True, slots=True)
class History:
    """A page of someone's past games."""

    person: Person
    page: Page[PastGame]
    rival: Rival | None
    """Given if only the games against one person are listed."""


OpenGame = tuple[Table, LiveMessage | None]
"""A challenge or a running game, and its board if one has been posted."""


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
    trend: progress.Trend
    is_provisional: bool
    titles: list[tuple[int, Season]]


async def leaderboard(
    host: Host, caller: Caller, by: Measure | None, page: int, period: Period, number: int | None
) -> Leaderboard:
    """A page of a ranking. A season is the one of that `number`, or else the server's newest.

    With no `by`, a season is ranked as its podium is, and anything else by rating.
    """
    server, key, season = caller.place.server, None, None
    async with host.store.reading() as db:
        held = await season_store.of_server(db, server)
        if period == "season" or number is not None:
            season = next((each for each in held if number in (None, each.number)), None)
            if season is None:
                raise Refusal("no-such-season", most=len(held)) if held else Refusal("no-season")
            period, key = "season", season.period
        elif period == "month":
            key = calendar.month(host.now(), (await settings.of_server(db, server)).timezone)
        by = by or (season.rank if season else "rating")
        board = Board(server, by, key)
        paging = Paging(page, PAGE)
        found = paging.page(await store.places(db, board, paging.offset, paging.limit))
        own = await store.place_of(db, board, caller.person.id)
        shown = {each.user for _, each in [*found.rows, *filter(None, [own])] if by == "rating"}
        provisional = {user for user in shown if await _is_provisional(db, server, user)}
        decisions = await store.decisions_of(db, board, caller.person.id) if by == "pr" else 0
    return Leaderboard(found, own, period, season, len(held), provisional, decisions, by)


async def _is_provisional(db: Reading, server: int, user: int) -> bool:
    return not await store.has_met(db, server, user, OPPONENTS_TO_ESTABLISH)


async def profile(host: Host, caller: Caller, person: Person) -> Profile:
    """Someone's chips and record, with the caller first among their rivals."""
    if person.is_bot:
        raise Refusal("no-profile")
    server, user = caller.place.server, person.id
    async with host.store.reading() as db:
        player = await chips.look_up(db, server, person, host.now())
        reviewed, lost, decisions = await store.errors(db, server, user)
        own = await store.place_of(db, Board(server, "rating"), user)
        return Profile(
            player,
            rank=own[0] if own else None,
            record=await store.record(db, server, user, against_computer=False),
            against_computer=await store.record(db, server, user, against_computer=True),
            rivals=await store.rivals(db, server, user, caller.person.id, _RIVALS),
            ratings=await store.ratings(db, server, user),
            reviewed=reviewed,
            pr=Tally(lost, decisions).pr,
            trend=await progress.trend(db, server, user),
            is_provisional=bool(own) and await _is_provisional(db, server, user),
            titles=await seasons.titles(db, server, user),
        )


async def history(
    host: Host, caller: Caller, person: Person, opponent: Person | None, page: int
) -> History:
    """Someone's past games in this server, newest first; with an opponent, only their meetings."""
    if person.is_bot or (opponent and opponent.is_bot):
        raise Refusal("no-profile")
    if opponent and opponent.id == person.id:
        raise Refusal("history-same-person")
    server, rival, paging = caller.place.server, None, Paging(page, PAGE)
    async with host.store.reading() as db:
        if opponent:
            record = await store.record_against(db, server, person.id, opponent.id)
            rival = Rival(opponent.id, opponent.name, record)
        numbers = await results.past_games(
            db, server, person.id, paging.offset, paging.limit, rival.user if rival else None
        )
        shown = paging.page(numbers)
        rows = [
            await _past_game(db, table, person.id)
            for number in shown.rows
            if (table := await tables.get(db, number))
        ]
    return History(person, Page(page, rows, shown.has_next), rival)


async def _past_game(db: Reading, table: Table, user: int) -> PastGame:
    own = next((each for each in await results.of_table(db, table.id) if each.user == user), None)
    pr = Tally(own.equity_lost or 0, own.decisions or 0).pr if own else None
    return PastGame(table, await rulings.correction(db, table.id), pr)


async def person_of(host: Host, caller: Caller, user: int) -> Person:
    """A user, under the name by which they last played in the caller's server."""
    async with host.store.reading() as db:
        player = await players.get(db, caller.place.server, user)
    return Person(user, player.name if player else "")


async def open_games(host: Host, caller: Caller, page: int) -> Page[OpenGame]:
    """The caller's challenges and games: those waiting on them first, then by deadline."""
    user, paging = caller.person.id, Paging(page, PAGE)
    async with host.store.reading() as db:
        found = await tables.open_for(db, user)
        found.sort(key=lambda table: (not waits_on(table, user), table.clock.deadline))
        shown = paging.page(found[paging.offset :])
        rows = [(table, await outbox.live_message(db, table.post())) for table in shown.rows]
    return Page(page, rows, shown.has_next)


async def top_up(host: Host, caller: Caller) -> tuple[int, int]:
    """Bring a poor player's chips up to 200. Returns how many were added, and the balance."""
    async with host.acting(caller) as db:
        now = host.now()
        player = await chips.enrol(db, caller.place.server, caller.person, now)
        added = TOP_UP_TO - player.balance
        if added <= 0:
            raise Refusal("rich-enough", chips=player.balance, limit=TOP_UP_TO)
        if now >= player.top_up_from:
            await players.save(db, replace(player, top_up_from=now + DAY))
            await players.add_ledger_entry(db, player, Entry.TOP_UP, added, now)
            await lifecycle.note_eligibility_changed(host, db, player.server)
            return added, TOP_UP_TO
    # Refused only now, so that the day's wait of someone back from erasing has been stored.
    raise Refusal("topped-up", when=str(int(player.top_up_from)))


async def audit(db: Reading) -> list[str]:
    """A sentence for each total on a leaderboard that differs from the results."""
    return await season_store.disagreements(db) + await store.disagreements(db)


def waits_on(table: Table, user: int) -> bool:
    """Whether it is for this user to act."""
    if table.stage is not Stage.CHALLENGE:
        return any(seat.person.id == user for seat in table.all_awaited)
    if not table.origin.ready_check:
        return table.white.id != user
    return table.is_for_two and not table.seat(table.side_of(user) or Side.WHITE).agrees
