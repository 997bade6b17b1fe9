"""What a table costs: the hold at its start, and the payment and ratings at its end."""

from dataclasses import replace

from bot.store import players, results, tables
from bot.store.players import Entry, Player
from bot.store.results import Result
from bot.store.session import Reading, Writing
from bot.store.table import DAY, Table
from engine.rating import Rating, rate
from engine.rules import Side, Win

RATED_A_DAY = 10


async def would_be_rated(db: Reading, one: Player, other: Player, now: float) -> bool:
    """Whether a game begun now would count. Those under way keep their places among the ten."""
    counted = await results.rated_between(db, one.server, one.user, other.user, now - DAY)
    counted += await tables.rated_running(db, one.server, one.user, other.user)
    return counted < RATED_A_DAY and now >= max(one.rated_from, other.rated_from)


async def take_holds(db: Writing, table: Table, now: float) -> None:
    """Set aside each side's worst case."""
    await _move_holds(db, table, Entry.HOLD, -table.hold, now)


async def release_holds(db: Writing, table: Table, now: float) -> None:
    """Give the holds back."""
    await _move_holds(db, table, Entry.RELEASE, table.hold, now)


async def settle(db: Writing, table: Table, winner: Side, now: float) -> None:
    """Pay the winner, rate both, and store each person's result."""
    await release_holds(db, table, now)
    seated = await _seated(db, table)
    payment = table.stake * table.match.stakes_won
    ratings: dict[Side, Rating] = {}
    if table.rated:
        order = winner, winner.other
        before = [Rating(seated[side].rating, seated[side].experience) for side in order]
        after = rate(before[0], before[1], table.rules.length or 1)
        ratings = dict(zip(order, after, strict=True))
    for side, player in seated.items():
        chips = payment if side == winner else -payment
        if chips:
            await players.enter(db, player, Entry.PAYMENT, chips, now, table.id)
        result = _result(table, side, player, chips, now)
        if rating := ratings.get(side):
            await players.count_result(db, player, rating, result.won, chips)
            result = replace(result, rating_before=player.rating, rating_after=rating.value)
        await results.add(db, result)


def _result(table: Table, side: Side, player: Player, chips: int, now: float) -> Result:
    wins = [game.win for game in table.match.results if game.winner == side]
    return Result(
        match=table.id,
        side=side,
        server=player.server,
        user=player.user,
        opponent=table.player(side.other).id,
        at=now,
        won=side == table.match.winner,
        gammons=wins.count(Win.GAMMON),
        backgammons=wins.count(Win.BACKGAMMON),
        chips=chips,
        balance=player.balance + chips,
    )


async def _move_holds(db: Writing, table: Table, kind: Entry, chips: int, now: float) -> None:
    if chips:
        for player in (await _seated(db, table)).values():
            await players.enter(db, player, kind, chips, now, table.id)


async def _seated(db: Reading, table: Table) -> dict[Side, Player]:
    """The people at a table; the computer has no chips and no standing."""
    found = {
        side: await players.get(db, table.place.server, table.player(side).id) for side in Side
    }
    return {side: player for side, player in found.items() if player}
