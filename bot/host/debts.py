"""Moving chips for a correction. Those in holds or fees are owed until they come free."""

from bot.store import debts, players
from bot.store.players import Entry, Player
from bot.store.sql import Reading, Writing


async def move(db: Writing, game: int, payer: Player, payee: Player, due: int, now: float) -> int:
    """Move chips as far as the payer has any free, and return how many."""
    if chips := min(due, payer.chips):
        await players.add_ledger_entry(db, payer, Entry.CORRECTION, -chips, now, game)
        await players.add_ledger_entry(db, payee, Entry.CORRECTION, chips, now, game)
    return chips


async def not_yet_owed(db: Reading, player: Player) -> int:
    """How many of a player's chips in holds and fees are not already owed for a correction."""
    owed = sum(d.chips for d in await debts.of_server(db, player.server) if d.payer == player.user)
    return max(0, player.set_aside - owed)


async def collect(db: Writing, server: int, now: float) -> None:
    """Take what is owed from free chips. Call it in the transaction that frees any.

    A debt never outgrows what its payer has set aside, so chips that were lost are not pursued.
    """
    for debt in await debts.of_server(db, server):
        payer, payee = [await players.get(db, server, user) for user in (debt.payer, debt.payee)]
        if payer and payee:
            paid = await move(db, debt.game, payer, payee, debt.chips, now)
            await debts.reduce(db, debt, paid, min(debt.chips - paid, payer.set_aside))
