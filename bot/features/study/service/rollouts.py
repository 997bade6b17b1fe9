"""Asking for a rollout, stopping it, and playing its rounds in the background.

One task serves every request, a round at a time. Each round is stored, so a restart loses at most
one.
"""

import logging
from contextlib import suppress
from importlib.metadata import PackageNotFoundError

from bot.coach.rollout import QUICK, Rollout, settings
from bot.coach.values import CoachBusy, CoachError, CoachUnavailable
from bot.features.study.service import advice, fair_play
from bot.features.study.store import rollouts
from bot.features.study.store.rollouts import Asked, Stage, Subject
from bot.host.host import Host, Job, in_background
from bot.model.caller import Caller, Refusal
from bot.model.durations import DAY
from bot.model.post import Post
from bot.store.errors import NotSaved
from bot.store.sql import Reading
from engine.plays import legal_plays
from engine.situation import Situation

log = logging.getLogger(__name__)

MOST_A_DAY = 20
MOST_AT_ONCE = 16
BAR_CELLS = 10
"""The progress bar's cells. Its message is edited only when another one fills."""


def has_choice(situation: Situation) -> bool:
    """Whether there are plays or cube actions to compare."""
    if situation.position.is_over:
        return False
    if situation.dice:
        return len(legal_plays(situation.position, situation.dice)) > 1
    return situation.doubled or situation.may_double


async def ask(
    host: Host, caller: Caller, subject: Subject, trials: int, *, is_open: bool
) -> Rollout | Post:
    """A stored rollout of at least so many trials; or else the post of one that is now begun."""
    await advice.require_fair(host, caller, subject.situation)
    if not has_choice(subject.situation):
        raise Refusal("nothing-to-roll-out")
    if reason := await host.coach.why_unavailable():
        raise CoachUnavailable(reason)
    place, user = caller.place, caller.person.id
    await fair_play.note_help(host, user)
    async with host.store.reading() as db:
        stored = await rollouts.furthest(db, place.server, subject, settings())
    if stored.trials >= trials:
        return stored
    async with host.acting(caller) as db:
        await _require_room(db, user, host.now())
        number = await rollouts.add(db, place, user, subject, trials, host.now(), is_open=is_open)
        await host.outbox.mark_dirty(db, post := Post(rollouts.POST_KIND, number, place))
    await JOB.run(host)
    return post


async def finished(
    host: Host, caller: Caller, situation: Situation, *, for_all: bool = False
) -> Rollout | None:
    """A stored rollout of a decision: an open one, or the caller's own unless it is `for_all`.

    Check fair play first.
    """
    user = None if for_all else caller.person.id
    try:
        engine = settings()
    except PackageNotFoundError:  # a stored review opens without bgsage
        return None
    async with host.store.reading() as db:
        found = await rollouts.longest(db, caller.place.server, user, situation, engine)
    return found if found.trials >= QUICK else None


async def stop(host: Host, caller: Caller, number: int) -> Post:
    """Stop the caller's rollout; a manager may stop anyone's. Its rounds are kept."""
    async with host.acting(caller) as db:
        asked = await _require(db, caller, number)
        if asked.user != caller.person.id and not caller.manages:
            raise Refusal("not-your-rollout")
        await rollouts.end(db, number, Stage.STOPPED)
        await host.outbox.mark_dirty(db, asked.post)
    return asked.post


async def find(host: Host, caller: Caller, number: int) -> Asked:
    """A request made in the caller's channel. Unless it is open, it must be the caller's own."""
    async with host.store.reading() as db:
        asked = await _require(db, caller, number)
    if not asked.is_open and asked.user != caller.person.id:
        raise Refusal("private-rollout")
    return asked


async def _require(db: Reading, caller: Caller, number: int) -> Asked:
    asked = await rollouts.get(db, number)
    if asked is None or asked.place.channel != caller.place.channel:
        raise Refusal("rollout-gone")
    return asked


async def _require_room(db: Reading, user: int, now: float) -> None:
    running = await rollouts.running(db)
    if any(each.user == user for each in running):
        raise Refusal("one-rollout")
    if await rollouts.count_since(db, user, now - DAY) >= MOST_A_DAY:
        raise Refusal("enough-rollouts", most=MOST_A_DAY)
    if len(running) >= MOST_AT_ONCE:
        raise CoachBusy


async def _serve(host: Host) -> None:
    while True:
        async with host.store.reading() as db:
            waiting = await rollouts.running(db)
        if not waiting:
            break
        # So a quick one never waits for a long one to finish.
        asked = waiting[0]
        try:
            await _advance(host, asked)
        except NotSaved:
            raise
        except Exception as error:  # one that stayed under way would hold up all the others
            log.warning("Rollout %d failed: %r", asked.id, error)
            async with host.store.writing() as db:
                if await rollouts.end(db, asked.id, Stage.FAILED):
                    await host.outbox.mark_dirty(db, asked.post)
    with suppress(CoachError):
        await host.coach.end_rollouts()


async def _advance(host: Host, asked: Asked) -> None:
    """Play one more round, unless another request for the same decision has played it."""
    engine = settings()
    async with host.store.reading() as db:
        rollout = await rollouts.furthest(db, asked.place.server, asked.subject, engine)
    if rollout.trials <= asked.trials:
        rollout = await host.coach.roll_out(rollout)
    is_done = rollout.trials >= asked.wanted
    # The question was fair when it was asked, whatever its asker has begun since. But the channel
    # must not be handed the answer to a board that a game has reached meanwhile.
    position = asked.subject.situation.position
    is_held = is_done and asked.is_open and await fair_play.is_live(host, position)
    async with host.store.writing() as db:
        if not await rollouts.save(db, asked.id, rollout, engine):
            return
        if is_done:
            await rollouts.end(db, asked.id, Stage.HELD if is_held else Stage.DONE)
        if is_done or cells(rollout.trials, asked.wanted) != cells(asked.trials, asked.wanted):
            await host.outbox.mark_dirty(db, asked.post)


def cells(trials: int, wanted: int) -> int:
    """How many of the progress bar's cells are filled."""
    return BAR_CELLS * trials // wanted


JOB = Job(in_background(_serve), rollouts.next_due)
