"""What directors do. Each act after the creation is logged and announced."""

from dataclasses import replace

from bot.features.moderation.service import log as rulings_log
from bot.features.tournaments import plan as plans
from bot.features.tournaments.model import THREADS, News, Phase, Tournament
from bot.features.tournaments.plan import NO_SHOW, Choices, Plan
from bot.features.tournaments.service import (
    appointments,
    deadlines,
    entries,
    finding,
    log,
    members,
    pr_points,
    progress,
    timetable,
)
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host.host import Host
from bot.model.caller import Caller, Refusal
from bot.model.durations import DAY, MINUTE
from bot.model.people import Person
from bot.model.proposal import require_allowed_stake
from bot.store import rulings
from bot.store.rulings import Ruled
from bot.store.sql import Reading, Writing
from engine.rules import Side
from engine.tournament import Match, Result


async def create(host: Host, caller: Caller, fixed: Plan, choices: Choices) -> Tournament:
    """Open a sign-up in the caller's channel. `fixed` has what cannot be changed later."""
    await host.settings.require_director(caller)
    settings = await host.settings.of_server(caller.place.server)
    require_allowed_stake(fixed.fee, settings)
    plan = plans.changed(fixed, choices, host.now(), settings.timezone)
    if plan.pr:
        await pr_points.require_coach(host)
    async with host.acting(caller) as db:
        if any(
            each.place == caller.place for each in await events.live_in(db, caller.place.server)
        ):
            raise Refusal("tournament-here")
        new = Tournament(0, caller.place, plan, host.new_seed(), host.now())
        new = await progress.open_sign_up(host, db, replace(new, starts_at=plan.first_start))
        await host.outbox.mark_dirty(db, new.post())
        await members.call_role(host, db, new)
    return new


async def edit(host: Host, caller: Caller, number: int | None, choices: Choices) -> None:
    """Change the plan of a tournament that has not started."""
    await host.settings.require_director(caller)
    if choices.get("pr"):
        await pr_points.require_coach(host)
    zone = (await host.settings.of_server(caller.place.server)).timezone
    async with host.acting(caller) as db:
        tournament = await signing_up(db, caller, number)
        plan = plans.changed(tournament.plan, choices, host.now(), zone)
        if plan == tournament.plan:
            return
        when = plan.first_start if "start" in choices else tournament.starts_at
        tournament = await events.change(db, tournament.id, plan=plan)
        await progress.set_start(host, db, tournament, when)
        if await events.logged(db, tournament.id):
            await announce(host, db, caller, tournament, News.CHANGED)
        await host.outbox.mark_dirty(db, tournament.post())


async def signing_up(db: Reading, caller: Caller, number: int | None) -> Tournament:
    """The tournament that is meant. Raises Refusal if it has started."""
    tournament = await finding.unended(db, caller, number, prefer=Phase.SIGN_UP)
    if tournament.phase is not Phase.SIGN_UP:
        raise Refusal("event-already-drawn")
    return tournament


async def start(host: Host, caller: Caller, number: int | None) -> None:
    """Make the draw now, among all who have signed up."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        await progress.start(host, db, await signing_up(db, caller, number), str(caller.request_id))


async def retry(host: Host, caller: Caller, number: int | None) -> None:
    """Ask again for the threads of the matches that wait for one. Anybody may."""
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number, prefer=Phase.RUNNING)
        await host.outbox.add_task(db, tournament.post(THREADS))


async def cancel(host: Host, caller: Caller, number: int | None, reason: str) -> None:
    """Cancel a tournament, and any repeats of it."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        for tournament in await finding.all_unended(db, caller, number):
            await _refuse_if_cancelling_pays(host, db, caller, tournament)
            await announce(host, db, caller, tournament, News.CANCELLED, reason)
            await log_ruling(host, db, caller, tournament, Ruled.EVENT_CANCEL, reason)
            await progress.cancel(host, db, tournament)


async def award(
    host: Host, caller: Caller, number: int | None, winner: Person, reason: str
) -> None:
    """Give a player their open match: that of this thread, or else their oldest."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number, user=winner.id)
        player = await number_of(db, tournament, winner)
        event = await log.event_of(host, db, tournament)
        theirs = [match for match in event.open_matches if player in match.players]
        if not (theirs := await of_this_thread(db, caller, theirs)):
            raise Refusal("tournament-no-open-match", player=winner)
        if len(theirs) > 1 and timetable.in_any_order(tournament, event):
            raise Refusal("which-fixture-to-award", player=winner)
        own = await entrants.number_of(db, tournament.id, caller.person.id)
        fixture = await fixtures.by_key(db, tournament.id, theirs[0].key)
        if fixture and own != player and own in fixture.players:  # which is conceding
            side = Side(fixture.players.index(own))
            await appointments.give_up(host, db, tournament, fixture, side)
            return
        await refuse_own(db, caller, tournament, theirs[:1])
        key = theirs[0].key
        await announce(host, db, caller, tournament, News.AWARDED, reason, key=key, player=player)
        await log_ruling(host, db, caller, tournament, Ruled.EVENT_AWARD, reason, player)
        await log.change(host, db, tournament, Result(key, player, played=False))


async def remove(host: Host, caller: Caller, number: int | None, who: Person, reason: str) -> None:
    """Withdraw a player, who forfeits everything ahead and cannot rejoin."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        tournament = await finding.unended(db, caller, number, user=who.id)
        player = await number_of(db, tournament, who)
        event = await log.event_of(host, db, tournament)
        if player not in event.active:
            raise Refusal("tournament-no-such-entrant", player=who)
        theirs = [match for match in event.open_matches if player in match.players]
        await refuse_own(db, caller, tournament, theirs)
        await announce(host, db, caller, tournament, News.REMOVED, reason, player=player)
        await log_ruling(host, db, caller, tournament, Ruled.EVENT_REMOVE, reason, player)
        await entries.withdraw(host, db, tournament, player)


def usual_extension(tournament: Tournament) -> float:
    """The seconds that are added when a director names no length."""
    return DAY if tournament.plan.is_slow else NO_SHOW


async def extend(host: Host, caller: Caller, number: int | None, by: str | None) -> None:
    """Put off the start; or the deadlines of this thread's match, or else of every open one."""
    await host.settings.require_director(caller)
    asked = plans.length_of_time(by, MINUTE) if by else None
    async with host.acting(caller) as db:
        found = await finding.all_unended(db, caller, number)
        first = found[0]
        seconds = asked or usual_extension(first)
        if first.phase is Phase.SIGN_UP and first.starts_at:
            await progress.set_start(host, db, first, first.starts_at + seconds)
            await announce(host, db, caller, first, News.EXTENDED, seconds=seconds)
        else:
            await _extend_matches(host, db, caller, found, seconds)


async def pause(host: Host, caller: Caller, number: int | None, paused: bool | None) -> None:
    """Stop new matches and deadlines, or let them go on; None is whichever would be a change."""
    await host.settings.require_director(caller)
    async with host.acting(caller) as db:
        found = await finding.all_unended(db, caller, number)
        if found[0].phase is not Phase.RUNNING:
            raise Refusal("tournament-not-started")
        if paused is None:
            paused = not all(each.paused_at for each in found)
        for tournament in found:
            if paused and not tournament.paused_at:
                await events.change(db, tournament.id, paused_at=host.now())
                await announce(host, db, caller, tournament, News.PAUSED)
            elif tournament.paused_at and not paused:
                await deadlines.resume(host, db, tournament)
                await announce(host, db, caller, tournament, News.RESUMED)


async def _extend_matches(
    host: Host, db: Writing, caller: Caller, found: list[Tournament], seconds: float
) -> None:
    chosen = {}
    for tournament in found:
        event = await log.event_of(host, db, tournament)
        if matches := await of_this_thread(db, caller, event.open_matches):
            chosen[tournament] = matches
    if not chosen:
        raise Refusal("tournament-no-deadline")
    for tournament, matches in chosen.items():
        facts: dict[str, object] = {"seconds": seconds}
        if len(chosen) == len(matches) == 1:  # a ruling on one match
            await refuse_own(db, caller, tournament, matches)
            player, other = matches[0].players
            facts |= {"key": matches[0].key, "player": player, "other": other}
        if len(matches) > 1:
            await timetable.extend_all(host, db, tournament, seconds)
        elif fixture := await fixtures.by_key(db, tournament.id, matches[0].key):
            await timetable.extend(host, db, fixture, seconds)
        await announce(host, db, caller, tournament, News.EXTENDED, "", **facts)


async def announce(
    host: Host,
    db: Writing,
    caller: Caller,
    tournament: Tournament,
    kind: News,
    reason: str = "",
    **facts: object,
) -> None:
    """Announce a director's act in the event's channel."""
    require_short(reason)
    await log.announce(
        host, db, tournament, kind, director=caller.person.id, reason=reason, **facts
    )
    await host.outbox.mark_dirty(db, tournament.post())


async def log_ruling(
    host: Host,
    db: Writing,
    caller: Caller,
    tournament: Tournament,
    kind: Ruled,
    reason: str,
    player: int | None = None,
) -> None:
    """Put a ruling that changes no game in the server's log. `player` is an entrant's number."""
    ruling = replace(rulings_log.draft(host, caller, kind, reason), event=tournament.id)
    if player:
        entrant = await entrants.get(db, tournament.id, player)
        ruling = replace(ruling, member=entrant.user, member_name=entrant.name)
    await rulings_log.copy(host, db, await rulings.add(db, ruling))


def require_short(reason: str) -> None:
    """Refuse a reason that is too long to announce."""
    if len(reason) > rulings_log.LONGEST_REASON:
        raise Refusal("tournament-long-reason", most=rulings_log.LONGEST_REASON)


async def number_of(db: Reading, tournament: Tournament, person: Person) -> int:
    """A person's number as an entrant. Raises Refusal if they have none."""
    if (number := await entrants.number_of(db, tournament.id, person.id)) is None:
        raise Refusal("tournament-no-such-entrant", player=person)
    return number


async def of_this_thread(db: Reading, caller: Caller, matches: list[Match]) -> list[Match]:
    """In a match's thread, only that match; anywhere else, all of them."""
    fixture = await fixtures.in_thread(db, caller.place.channel) if caller.place.parent else None
    return [match for match in matches if fixture is None or match.key == fixture.key]


async def _refuse_if_cancelling_pays(
    host: Host, db: Reading, caller: Caller, tournament: Tournament
) -> None:
    """A director may not void a match of their own, or get back a fee once they have lost one."""
    own = await entrants.number_even_if_erased(db, tournament, caller.person.id)
    if own is not None and any(
        each.game for each in await fixtures.open_for(db, tournament.id, own)
    ):
        raise Refusal("tournament-own-match")
    played = (await log.event_of(host, db, tournament)).matches.values()
    if tournament.plan.fee and any(
        m.result and own in m.players and m.winner != own for m in played
    ):
        raise Refusal("tournament-own-fee")


async def refuse_own(
    db: Reading, caller: Caller, tournament: Tournament, matches: list[Match]
) -> None:
    """Nobody rules on a match of their own."""
    own = await entrants.possible_numbers(db, tournament, caller.person.id)
    if any(own.intersection(match.players) for match in matches):
        raise Refusal("tournament-own-match")
