"""Making a report."""

from bot.features.reports import store
from bot.features.reports.service import deciding
from bot.features.reports.service.scores import Score
from bot.features.reports.store import LIFETIME, Report
from bot.features.tournaments.service import reported as fixtures
from bot.features.tournaments.service.reported import DueMatch
from bot.host import challenges, lifecycle
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.origin import REPORT
from bot.model.people import Person
from bot.store.sql import Reading, Writing

__all__ = ["DueMatch", "at_table", "report", "table_for", "tables_for"]

MOST_OPEN = 10


async def report(
    host: Host, caller: Caller, opponent: Person, score: Score, transcript: bytes | None
) -> tuple[Report, DueMatch | None]:
    """Report a match of the caller's. Also gives a fixture that it misses only by its length."""
    if caller.place.is_dm:
        raise Refusal("report-in-server")
    if opponent.is_bot or opponent.id == caller.person.id:
        raise Refusal("report-no-opponent")
    async with host.acting(caller) as db:
        due = await fixtures.between(host, db, caller.place, caller.person, opponent)
        settled = next((each for each in due if each.length == max(score)), None)
        made = await _make(host, db, caller, opponent, score, settled, transcript)
    return made, due[0] if due and not settled else None


async def tables_for(host: Host, caller: Caller, event: int) -> list[DueMatch]:
    """The tables of an event over the board that the caller may report. Raises Refusal if none."""
    directs = await host.settings.is_director(caller)
    async with host.store.reading() as db:
        found = await fixtures.at_boards(host, db, caller, event)
    if not (found := [each for each in found if directs or caller.person.id in each.users]):
        raise Refusal("report-no-table")
    return found


async def table_for(host: Host, caller: Caller, fixture: int) -> DueMatch:
    """One of those tables, by its fixture."""
    directs = await host.settings.is_director(caller)
    async with host.store.reading() as db:
        return await _reportable(host, db, caller, fixture, directs=directs)


async def at_table(host: Host, caller: Caller, fixture: int, score: Score) -> Report | None:
    """Report a table's score, in its fixture's order.

    For a table that is not their own, a director's word counts at once, and there is no report.
    """
    directs = await host.settings.is_director(caller)
    async with host.acting(caller) as db:
        due = await _reportable(host, db, caller, fixture, directs=directs)
        if caller.person.id in due.users:
            own = due.users.index(caller.person.id)
            return await _make(
                host, db, caller, due.people[1 - own], (score[own], score[1 - own]), due
            )
        table = await deciding.settle(host, db, due, score)
        await deciding.log_count(host, db, caller, table.id)
        return None


async def _reportable(
    host: Host, db: Reading, caller: Caller, fixture: int, *, directs: bool
) -> DueMatch:
    due = await fixtures.by_id(host, db, fixture)
    if not (due and due.fixture.board and due.tournament.place.server == caller.place.server):
        raise Refusal("report-no-table")
    if not (directs or caller.person.id in due.users):
        raise Refusal("report-no-table")
    return due


async def _make(
    host: Host,
    db: Writing,
    caller: Caller,
    opponent: Person,
    score: Score,
    due: DueMatch | None,
    transcript: bytes | None = None,
) -> Report:
    """Store a report and queue its message. One that the opponent has also made confirms theirs."""
    me, place, now = caller.person, caller.place, host.now()
    await deciding.require_allowed(db, place.server, due)
    for theirs in await store.naming(db, place.server, me.id):
        if theirs.is_open and theirs.people[0].id == opponent.id and theirs.score == score[::-1]:
            return await deciding.count(host, db, theirs, transcript)
    own = [each for each in await store.made_by(db, place.server, me.id) if each.is_open]
    if any(each.people[1].id == opponent.id and each.score == score for each in own):
        raise Refusal("report-twice", player=opponent)
    if len(own) >= MOST_OPEN:
        raise Refusal("report-too-many", most=MOST_OPEN)
    origin = due.origin if due else REPORT
    await lifecycle.require_may_play(host, db, place, (me, opponent), origin)
    pings = not opponent.is_guest and await challenges.take_ping(db, caller, opponent.id, now)
    fixture = due.fixture.id if due else None
    made = Report(place, (me, opponent), score, now + LIFETIME, pings=pings, fixture=fixture)
    made = await store.add(db, made, transcript)
    await host.outbox.mark_dirty(db, made.post)
    return made
