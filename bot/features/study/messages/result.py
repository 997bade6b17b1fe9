"""Each player's PR on the result of their game."""

from bot.chat import markup
from bot.chat.feature import Chat
from bot.chat.i18n import Words
from bot.coach.values import Tally
from bot.features.study.store import analyses, reviews
from bot.model.people import Place
from bot.store import tables
from engine.rules import Side


async def lines(chat: Chat, place: Place, number: int, words: Words) -> list[str]:
    """A line with the PRs of a finished table, once it has been analysed."""
    async with chat.host.store.reading() as db:
        errors = await reviews.errors_of(db, number)
        table = await tables.get(db, number) if errors else None
        if table and table.computer:  # it has no record of its own
            games = await analyses.games_of(db, await analyses.of_table(db, number) or 0)
            tally = sum((game.tallies[table.computer.side] for game in games), Tally())
            if tally.decisions:
                errors[table.computer.side] = tally.loss, tally.decisions
    if table is None:
        return []
    players = [
        f"{words.name(table.player(Side(side)))} {Tally(*errors[side]).pr:.1f}"
        for side in sorted(errors)
    ]
    return [words("result-pr", players=markup.dotted(*players))]
