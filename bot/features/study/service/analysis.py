"""Completing the analysis of a finished table, from whatever was judged while it was played."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.coach.review import Finding, Placed, summary
from bot.coach.values import GameReview, Tally
from bot.coach.waiting import Lane
from bot.features.study.service import drills, puzzles
from bot.features.study.store import analyses, reviews
from bot.host import archive
from bot.host.host import Host
from bot.model import refereeing
from bot.model.caller import Refusal
from bot.model.table import Table
from bot.store import tables
from bot.store.sql import Reading, Writing
from engine.actions import Ending
from engine.record import GameRecord
from engine.rules import Side

NOBODY = 0
_HOPELESS = 0.1
"""The chance of winning below which a game may fairly be resigned."""


async def complete(
    host: Host,
    table: Table,
    lane: Lane,
    user: int = NOBODY,
    progress: Callable[[int, int], None] = lambda game, moments: None,
) -> list[GameReview]:
    """The verdict on each game of a finished table. Only what is not stored is judged.

    `progress` is told a game's index and how many of its moments are done. Raises CoachError,
    Damaged, NotSaved, or Refusal if the table is deleted meanwhile.
    """
    async with host.store.reading() as db:
        analysis = await analyses.of_table(db, table.id)
        verdicts = await analyses.games_of(db, analysis) if analysis else []
        if await analyses.is_done(db, table.id):
            return verdicts
        log = await tables.actions_of(db, table.id)
    games = (await asyncio.to_thread(refereeing.record, table, log)).games
    for index in range(len(verdicts), len(games)):
        async with host.store.reading() as db:
            known = await analyses.judged(db, analysis, index) if analysis else {}
        told = partial(progress, index)
        verdict = await _game(host, games[index], index, known, lane, user, told)
        async with host.store.writing() as db:
            await analyses.add_game(db, await _analysis(db, table), index, verdict)
    async with host.store.writing() as db:
        verdicts = await analyses.games_of(db, await _analysis(db, table))
        if await analyses.mark_done(db, table.id):
            for game, verdict in zip(games, verdicts, strict=True):
                await puzzles.collect(db, table, game, verdict)
            await drills.collect(db, table.id, games, verdicts, host.now())
            await _add_to_result(host, db, table, verdicts)
    return verdicts


async def is_awaited(db: Reading, number: int) -> bool:
    """Whether a finished table's analysis is still to come without anyone asking."""
    return await analyses.is_in_line(db, number)


async def prs(db: Reading, number: int) -> tuple[float, float] | None:
    """White's and Black's PR at a table; None until it is analysed, or if one decided nothing."""
    errors = await reviews.errors_of(db, number)
    white, black = (Tally(*errors.get(side, (0, 0))).pr for side in Side)
    return None if white is None or black is None else (white, black)


async def early_resigners(db: Reading, table: Table) -> set[Side]:
    """Who resigned a game that was in contact and not yet hopeless; nobody until it is analysed."""
    if not await analyses.is_done(db, table.id):
        return set()
    verdicts = await analyses.games_of(db, await analyses.of_table(db, table.id) or 0)
    games = (await archive.record(db, table)).games
    return {
        game.result.winner.other
        for game, verdict in zip(games, verdicts, strict=True)
        if game.result
        and game.result.ending is Ending.RESIGNED
        and _was_open(game, verdict, game.result.winner.other)
    }


def _was_open(game: GameRecord, verdict: GameReview, loser: Side) -> bool:
    if not game.moments:
        return True
    whites = verdict.chances[-1]
    chance = whites if loser is Side.WHITE else 1 - whites
    # In a race the last roll may settle it, and the chance is from before that roll.
    return game.moments[-1].situation.position.has_contact and chance >= _HOPELESS


async def _analysis(db: Writing, table: Table) -> int:
    if await tables.logged(db, table.id) is None:  # its player has been erased
        raise Refusal("review-gone")
    return await analyses.begin(db, table.id)


async def _game(
    host: Host,
    game: GameRecord,
    index: int,
    known: dict[int, Finding],
    lane: Lane,
    user: int,
    progress: Callable[[int], None],
) -> GameReview:
    rest = [Placed(moment, index, n) for n, moment in enumerate(game.moments) if n not in known]
    fresh = await host.coach.judge(rest, lane, user, lambda done: progress(len(known) + done))
    return summary(sorted([*known.values(), *fresh], key=lambda finding: finding.moment))


async def _add_to_result(host: Host, db: Writing, table: Table, games: list[GameReview]) -> None:
    for side in () if table.hinted else Side:
        tally = sum((game.tallies[side] for game in games), Tally())
        await reviews.add_errors(db, table.id, side, tally.loss, tally.decisions)
    # A result against the computer promises the next game's seed, so it must stay as it is.
    has_pr = table.is_for_two and not table.computer
    if has_pr and any(game.tallies[side].decisions for game in games for side in Side):
        await host.outbox.mark_dirty(db, table.post())  # its result now shows the PRs
    elif table.is_for_two:
        host.outbox.announce(db, table.post())  # to the touch board
