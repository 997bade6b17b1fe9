"""Reading a tournament's log as an `Event`, adding to it, and announcing things."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from bot.features.tournaments.model import (
    NEWS,
    PAIRING,
    THREADS,
    Announcement,
    Fixture,
    News,
    Tournament,
)
from bot.features.tournaments.service import timetable
from bot.features.tournaments.store import announcements, events, fixtures, offers
from bot.host import lifecycle
from bot.host.host import Host
from bot.model.caller import Refusal
from bot.model.durations import MINUTE
from bot.model.table import Closed
from bot.store import tables
from bot.store.sql import Reading, Writing
from engine.tournament import (
    Began,
    Event,
    NotAllowed,
    Paired,
    Record,
    Result,
    Voided,
    accept,
    annulled,
    decode,
)
from engine.tournament.changes import Change
from engine.tournament.knockout import is_final

ARCHIVE_AFTER = MINUTE
_SHORT_LOG, LONG_LOG = 200, 2000


class _Replayed(LRUCache[int, tuple[int, Event]]):
    """For each tournament, how many committed records have been replayed, and what they gave."""

    def __init__(self) -> None:
        super().__init__(maxsize=200)


async def read(host: Host, number: int) -> tuple[Tournament, Event, int]:
    """A tournament, its event and the length of its log, replayed outside any session."""
    async with host.store.reading() as db:
        tournament = await events.get(db, number)
        known, event = _known(host, tournament)
        rest = await events.log_after(db, number, known)
    event = await _after(event, rest)
    host.memory(_Replayed)[number] = known + len(rest), event
    return tournament, event, known + len(rest)


async def read_long_logs(host: Host) -> None:
    """For start-up. Otherwise a transaction would replay them, while every game waits."""
    async with host.store.reading() as db:
        numbers = await events.with_log_over(db, LONG_LOG)
    for number in numbers:
        with suppress(ValueError, KeyError):  # a damaged log fails whatever asks for it
            await read(host, number)


async def event_of(host: Host, db: Reading, tournament: Tournament) -> Event:
    """A tournament's event as this session sees it."""
    known, event = _known(host, tournament)
    return await _after(event, await events.log_after(db, tournament.id, known))


async def change(host: Host, db: Writing, tournament: Tournament, what: Change) -> Event:
    """Log a change, and return the event after it. Raises Refusal if the rules forbid it."""
    event = await event_of(host, db, tournament)
    try:
        records = accept(event, what)
    except NotAllowed as error:
        raise Refusal(f"event-{error.reason}") from None
    return await append(host, db, tournament, event, records)


async def append(
    host: Host, db: Writing, tournament: Tournament, event: Event, records: Sequence[Record]
) -> Event:
    """Log the records that were computed from `event`, and open and close fixtures to match."""
    if not records:
        return event
    await events.append(db, tournament.id, records)
    before, event = event, event.after(records)
    if isinstance(records[0], Began):  # nothing follows from that, and the card does not show it
        return event
    paired = [each for each in records if isinstance(each, Paired) and event.is_open(each.key)]
    for pairing in paired:
        by_appointment = tournament.plan.by_appointment
        await fixtures.add(db, tournament.id, pairing, by_appointment=by_appointment)
    for record in records:
        if isinstance(record, Result | Voided):
            fixture = await fixtures.by_key(db, tournament.id, record.key)
            if fixture and fixture.is_open:
                await close_fixture(host, db, fixture)
    for player in annulled(event) - annulled(before):
        played = (m.result for m in event.matches.values() if player in m.players)
        if count := sum(bool(result and result.played) for result in played):
            await announce(host, db, tournament, News.WIPED, player=player, count=count)
    waits_for_rest = bool(paired) and timetable.is_part_drawn(tournament, event)
    if paired and not waits_for_rest:
        await host.outbox.add_task(db, tournament.post(THREADS))
    if event.drawn:
        await host.outbox.add_task(db, tournament.post(PAIRING))
    if not waits_for_rest:
        await host.outbox.mark_dirty(db, tournament.post())
    return event


async def close_fixture(host: Host, db: Writing, fixture: Fixture) -> None:
    """End a fixture, and void its table if that is still open."""
    await fixtures.close(db, fixture, host.now() + ARCHIVE_AFTER)
    await offers.clear(db, fixture.id)
    table = await tables.get(db, fixture.game or 0)
    if table and table.ended_at is None:
        await lifecycle.close(host, db, table, Closed.CANCELLED, None)


async def announce(
    host: Host,
    db: Writing,
    tournament: Tournament,
    kind: News,
    *,
    director: int | None = None,
    reason: str = "",
    **facts: object,
) -> None:
    """Log a line, and queue it for the tournament's channel."""
    if "key" in facts and is_final(await event_of(host, db, tournament), str(facts["key"])):
        facts["final"] = True
    row = await host.outbox.mark_dirty(db, tournament.post(NEWS))
    announcement = Announcement(row, host.now(), kind, facts, director, reason, None)
    await announcements.add(db, tournament.id, announcement)


async def announce_result(
    host: Host, db: Writing, tournament: Tournament, event: Event, key: str
) -> None:
    """Say how a match ended."""
    match = event.matches[key]
    if match.winner is None or match.result is None:
        kind, (player, other) = News.NEITHER, match.players
        await announce(host, db, tournament, kind, key=key, player=player, other=other)
        return
    lost, won = sorted(match.result.score)
    await announce(
        host,
        db,
        tournament,
        News.WON if match.result.played else News.WALKOVER,
        key=key,
        player=match.winner,
        other=match.loser,
        score=f"{won}–{lost}",
    )


def _known(host: Host, tournament: Tournament) -> tuple[int, Event]:
    rules = tournament.plan.rules
    known, event = host.memory(_Replayed).get(tournament.id, (0, Event(rules)))
    # Until the draw the rules may be changed, and nothing has been derived from them.
    return known, event if event.drawn else replace(event, rules=rules)


async def _after(event: Event, encoded: Sequence[str]) -> Event:
    if len(encoded) > _SHORT_LOG:
        return await asyncio.to_thread(event.after, map(decode, encoded))
    return event.after(map(decode, encoded)) if encoded else event
