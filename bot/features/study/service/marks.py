"""A finished game's mistakes, for a front end that steps through it."""

from bot.coach.values import Mistake
from bot.features.study.service import fair_play
from bot.features.study.store import analyses
from bot.host.host import Host
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.sql import Reading
from engine.record import MatchRecord


async def are_ready(db: Reading, number: int) -> bool:
    """Whether a table has been analysed."""
    return await analyses.is_done(db, number)


async def prepare(host: Host, table: Table) -> None:
    """Put a result against the computer in line, as one between people is when it ends."""
    if table.computer and table.stage is Stage.FINISHED and not table.rules.set_up:
        async with host.store.writing() as db:
            is_new = await analyses.of_table(db, table.id) is None
            is_there = await tables.logged(db, table.id) is not None  # or its player was erased
            if is_new and is_there and await analyses.is_automatic(db, table.place.server):
                await analyses.enqueue(db, table.id, host.now())


async def for_user(host: Host, user: int, number: int, record: MatchRecord) -> list[Mistake] | None:
    """The mistakes at a table, whose `record` is given; None if it has not been analysed.

    As with a review, raises Refusal if they could help in a running game.
    """
    async with host.store.reading() as db:
        if not await analyses.is_done(db, number):
            return None
        games = await analyses.games_of(db, await analyses.of_table(db, number) or 0)
    await fair_play.require_not_playing(host, user)
    found = [each for n, game in enumerate(games) for each in game.as_game(n).mistakes]
    boards = [record.games[each.game].moments[each.moment].situation.position for each in found]
    await fair_play.require_not_live(host, *boards)
    await fair_play.note_help(host, user)
    return [
        mistake
        for mistake, board in zip(found, boards, strict=True)
        if not await fair_play.is_near_own(host, user, board)
    ]
