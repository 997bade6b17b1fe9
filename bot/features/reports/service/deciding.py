"""What becomes of a report: it is confirmed, disputed, ruled on or withdrawn, or it lapses."""

from dataclasses import replace

from bot.features.moderation.service import log
from bot.features.reports import store
from bot.features.reports.store import LIFETIME, Report, Stage
from bot.features.tournaments.service import reported as fixtures
from bot.features.tournaments.service.reported import DueMatch, Tournament
from bot.host import reported
from bot.host.host import Host
from bot.host.lookup import TIME_TO_READ
from bot.model.caller import Caller, Refusal
from bot.model.origin import REPORT
from bot.model.table import Table
from bot.store import recent_acts, results, rulings, settings, transcripts
from bot.store.recent_acts import Limited
from bot.store.rulings import Ruled
from bot.store.sql import Reading, Writing


async def confirm(host: Host, caller: Caller, number: int) -> Report:
    """Make a report count: as its opponent, or as a director where one decides."""
    directs = await host.settings.is_director(caller)
    async with host.acting(caller) as db:
        report = await _open(host, db, caller, number)
        if caller.person.id == report.people[1].id:
            return await count(host, db, report)
        await _require_ruler(host, db, caller, report, directs=directs)
        report = await count(host, db, report)
        await log_count(host, db, caller, report.table_id or 0)
        return report


async def dispute(host: Host, caller: Caller, number: int) -> Report:
    """As its opponent, pass a report to the directors. As a director, throw it out."""
    directs = await host.settings.is_director(caller)
    async with host.acting(caller) as db:
        report = await _open(host, db, caller, number)
        reporter, opponent = report.people
        if caller.person.id == opponent.id and report.stage is Stage.WAITING:
            report = await _move(host, db, report, Stage.DISPUTED)
            if (copy := await log.place_of(db, report.place.server)) and copy != report.place:
                await host.outbox.mark_dirty(db, report.post._replace(place=copy))
            return report
        await _require_ruler(host, db, caller, report, directs=directs)
        ruling = log.draft(host, caller, Ruled.REJECT, "")
        ruling = replace(ruling, member=reporter.id, member_name=reporter.name)
        await log.copy(host, db, await rulings.add(db, ruling))
        return await _move(host, db, report, Stage.REJECTED)


async def withdraw(host: Host, caller: Caller, number: int) -> Report:
    """Take one's own report back."""
    async with host.acting(caller) as db:
        report = await _open(host, db, caller, number)
        if caller.person.id != report.people[0].id:
            raise Refusal("report-not-yours", player=report.people[0])
        return await _move(host, db, report, Stage.WITHDRAWN)


async def disputes(host: Host, caller: Caller) -> list[Report]:
    """For a director: the reports that wait for one."""
    await host.settings.require_director(caller)
    async with host.store.reading() as db:
        return await store.disputed(db, caller.place.server)


async def meant_by_answer(db: Reading, caller: Caller) -> list[Report]:
    """The reports in this channel that a typed yes or no may be for.

    One that was withdrawn a moment ago is among them, as the caller may have read only that.
    """
    return [
        each
        for each in await store.naming(db, caller.place.server, caller.person.id)
        if each.place.channel == caller.place.channel
        if each.is_open
        or (each.stage is Stage.WITHDRAWN and caller.arrived < each.due - LIFETIME + TIME_TO_READ)
    ]


async def event_of(db: Reading, report: Report) -> Tournament | None:
    """The event whose fixture a report settles, if any."""
    return await fixtures.event_of(db, report.fixture) if report.fixture else None


async def count(host: Host, db: Writing, report: Report, transcript: bytes | None = None) -> Report:
    """Record a report's result, which settles its fixture if that is still due."""
    server, (reporter, opponent) = report.place.server, report.people
    due = await fixtures.by_id(host, db, report.fixture) if report.fixture else None
    await require_allowed(db, server, due)
    if due:
        score = report.score if due.people[0].id == reporter.id else report.score[::-1]
        table = await settle(host, db, due, score, report.id)
    else:
        table = await reported.record(host, db, report.people, report.score, REPORT, report.place)
    if transcript := await store.transcript_of(db, report.id) or transcript:
        await transcripts.add(db, table.id, transcript)
    await recent_acts.forget(db, server, reporter.id, Limited.PING, opponent.id)
    report = replace(report, table_id=table.id, fixture=report.fixture if due else None)
    return await _move(host, db, report, Stage.COUNTED)


async def settle(
    host: Host, db: Writing, due: DueMatch, score: tuple[int, int], report: int | None = None
) -> Table:
    """Give a fixture its score, and close any other report of the same match."""
    for other in await store.on_fixture(db, due.fixture.id):
        if other.is_open and other.id != report:
            await _move(host, db, other, Stage.REPLACED)
    return await fixtures.settle(host, db, due, score)


async def require_allowed(db: Reading, server: int, due: DueMatch | None) -> None:
    """Refuse where reports are off, except for an event that has no other way to get results."""
    is_in_person = due and due.tournament.plan.in_person
    if not (is_in_person or (await settings.of_server(db, server)).reports):
        raise Refusal("reports-off")


async def log_count(host: Host, db: Writing, caller: Caller, game: int) -> None:
    """Log that a result counts on a director's word."""
    winner = next(each.side for each in await results.of_table(db, game) if each.won)
    ruling = replace(log.draft(host, caller, Ruled.COUNT, "", game), winner=winner)
    await log.copy(host, db, await rulings.add(db, ruling))


async def lapse(host: Host) -> None:
    """Close the reports that nobody has answered, and delete those decided long ago."""
    async with host.store.writing() as db:
        for report in await store.due_by(db, host.now()):
            if report.is_open:
                await _move(host, db, report, Stage.LAPSED)
            else:
                await store.delete(db, report.id)


async def _move(host: Host, db: Writing, report: Report, stage: Stage) -> Report:
    was_disputed = report.stage is Stage.DISPUTED
    report = replace(report, stage=stage, due=host.now() + LIFETIME)
    await store.save(db, report)
    await host.outbox.mark_dirty(db, report.post)
    copy = await log.place_of(db, report.place.server) if was_disputed else None
    if copy and copy != report.place:
        await host.outbox.mark_dirty(db, report.post._replace(place=copy))
    return report


async def _open(host: Host, db: Reading, caller: Caller, number: int) -> Report:
    report = await store.get(db, number)
    is_here = report and report.place.server == caller.place.server
    if not (report and is_here and report.is_open and host.now() < report.due):
        raise Refusal("report-closed")
    return report


async def _require_ruler(
    host: Host, db: Reading, caller: Caller, report: Report, *, directs: bool
) -> None:
    """A director decides a dispute, a table at an event in person, and for a guest.

    They may decide their own match only against a guest, which is unrated and has no prize.
    """
    opponent = report.people[1]
    if opponent.is_guest and directs:
        return
    due = await fixtures.by_id(host, db, report.fixture) if report.fixture else None
    is_for_directors = report.stage is Stage.DISPUTED or (due and due.tournament.plan.in_person)
    if not (directs and is_for_directors):
        if opponent.is_guest or report.stage is Stage.DISPUTED:
            raise Refusal("directors-only")
        raise Refusal("report-not-yours", player=opponent)
    if any(person.id == caller.person.id for person in report.people):
        raise Refusal("admin-own-game")
