"""What each finished match meant for each person in it."""

from dataclasses import asdict, dataclass

from bot.store.session import Reading, Writing

_THEIRS = "FROM results WHERE user = ? AND server = ?"


@dataclass(frozen=True, slots=True)
class Result:
    """`gammons` and `backgammons` count the games won that way."""

    match: int
    side: int
    server: int
    user: int
    opponent: int
    at: float
    won: bool
    gammons: int
    backgammons: int
    chips: int = 0
    balance: int = 0
    rating_before: float | None = None
    rating_after: float | None = None
    equity_lost: float | None = None
    decisions: int | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """Results against one opponent, or several, added up."""

    wins: int
    losses: int
    gammons: int
    backgammons: int
    chips: int


@dataclass(frozen=True, slots=True)
class Rival:
    """An opponent, and the record against them."""

    user: int
    name: str
    record: Record


_SUMS = """total(won), total(NOT won), total(gammons), total(backgammons), total(results.chips)"""


async def add(db: Writing, result: Result) -> None:
    """Store one side's result."""
    await db.insert("results", asdict(result))


async def of_match(db: Reading, match: int) -> tuple[Result, ...]:
    """White's result, then Black's unless that is the computer."""
    rows = await db.all("SELECT * FROM results WHERE match = ? ORDER BY side", match)
    return tuple(Result(*row) for row in rows)


async def rated_between(db: Reading, server: int, user: int, opponent: int, since: float) -> int:
    """How many results of a pair have counted since a time."""
    sql = f"SELECT count(rating_after) {_THEIRS} AND at > ? AND opponent = ?"
    return int(await db.value(sql, user, server, since, opponent))


async def record(db: Reading, server: int, user: int, *, against_computer: bool) -> Record:
    """A player's record against people, or against the computer."""
    sql = f"SELECT {_SUMS} {_THEIRS} AND (opponent = 0) = ?"
    [row] = await db.all(sql, user, server, against_computer)
    return Record(*map(int, row))


async def rivals(db: Reading, server: int, user: int, first: int, most: int) -> list[Rival]:
    """The people whom a player has met most often, with user `first` ahead if they have met."""
    rows = await db.all(
        f"""SELECT opponent,
            (SELECT name FROM players WHERE server = ?2 AND user = opponent), {_SUMS}
        FROM results WHERE user = ?1 AND server = ?2 AND opponent > 0 GROUP BY opponent
        ORDER BY opponent = ?3 DESC, count(*) DESC, max(at) DESC LIMIT ?4""",
        *(user, server, first, most),
    )
    return [Rival(row[0], row[1], Record(*map(int, row[2:]))) for row in rows]


async def ratings(db: Reading, server: int, user: int) -> list[tuple[float, float]]:
    """A player's rating over time, beginning with the one that they started on."""
    rows = await db.all(
        f"""SELECT at, rating_before, rating_after {_THEIRS}
        AND rating_after IS NOT NULL ORDER BY at, match""",
        *(user, server),
    )
    return [(row[0], row[1]) for row in rows[:1]] + [(row[0], row[2]) for row in rows]


async def add_errors(db: Writing, match: int, side: int, lost: float, decisions: int) -> None:
    """Store what a review found."""
    sql = "UPDATE results SET equity_lost = ?, decisions = ? WHERE match = ? AND side = ?"
    await db.run(sql, lost, decisions, match, side)


async def errors(db: Reading, server: int, user: int) -> tuple[int, float, int]:
    """Over a player's reviewed matches: how many, the equity lost, and the decisions."""
    sql = f"SELECT count(decisions), total(equity_lost), total(decisions) {_THEIRS}"
    [row] = await db.all(sql, user, server)
    return row[0], row[1], int(row[2])
