"""Keeping seeks, alerts, news and the list of games in step with every table."""

from bot.features.lobby.seek import is_daily
from bot.features.lobby.service import alerts, listing, news, seeking
from bot.host.host import Host
from bot.model.table import Stage, Table
from bot.store.sql import Writing


async def on_change(host: Host, db: Writing, table: Table) -> None:
    """Follow a game's start and end. Any other move runs no SQL here, unless the game is daily."""
    match, is_between_people = table.match, table.logged and not table.computer
    if is_between_people and is_daily(table.terms):
        await alerts.note_turn(host, db, table)
    is_start = table.stage is Stage.PLAYING and not (match.moved or match.results)
    if is_start or table.ended_at is not None:
        await news.note_change(host, db, table)
        if is_between_people:
            await listing.refresh(host, db, table.place.server)
        if is_between_people and is_start:
            await seeking.drop_for_game(host, db, table)


async def on_move(host: Host, db: Writing, table: Table) -> None:
    """Point the news of a game, and the list of games, at its new channel."""
    await news.note_change(host, db, table)
    await listing.refresh(host, db, table.place.server)
