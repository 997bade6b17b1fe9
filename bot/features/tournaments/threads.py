"""Work in Discord that is no message: opening and archiving threads, and listing an event."""

from contextlib import suppress
from typing import Any

from bot.chat import audience, markup
from bot.chat.feature import Chat, retry_unless_refused
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.features.tournaments.messages import card, labels
from bot.features.tournaments.model import WAITING, Fixture, News, Phase, Tournament
from bot.features.tournaments.service import in_person, log, matches, progress
from bot.features.tournaments.store import entrants, events, fixtures
from bot.host.host import Host
from bot.model.caller import Refusal
from bot.model.people import Place
from bot.model.post import Post
from bot.store import tables
from engine.tournament import Slot, expected_rounds
from engine.tournament.knockout import is_final

_LONGEST_NAME = 24  # so that two, the round and the event fit in a thread's 100 characters


async def obstacle(
    chat: Chat, place: Place, threads: int = 1, *, in_person: bool
) -> Undeliverable | None:
    """What is known to stop a tournament that needs so many threads in a channel."""
    home = place.parent or place.channel
    in_a_thread = Place(place.server, home, parent=home)
    why_cannot_post = chat.channels.why_cannot_post
    found = await why_cannot_post(place)
    if not in_person:
        found = found or await why_cannot_post(in_a_thread)
        found = found or chat.channels.why_cannot_open_threads(Place(place.server, home), threads)
    return found if found and found.obstacle is Obstacle.FORBIDDEN else None


async def open_all(chat: Chat, post: Post) -> None:
    """Give each open match a thread and a table, one at a time so that other games go first."""
    host, opened = chat.host, False
    while True:
        async with host.store.reading() as db:
            tournament = await events.get(db, post.id)
            fixture = await fixtures.next_without_table(db, post.id)
        if tournament.plan.in_person:
            await in_person.number_tables(host, post.id)
            return
        if fixture is None or tournament.paused_at:
            break
        await _set(host, fixture, await _thread_for(chat, tournament, fixture))
        opened = True
    async with host.store.writing() as db:
        if opened or fixture is None:
            await events.change(db, post.id, lacking=None)
        # Even if this try opened none, since one that was cut short may have.
        await host.outbox.mark_dirty(db, tournament.post())


async def tell_why_waiting(chat: Chat, post: Post, error: Undeliverable, began: float) -> bool:
    """Announce, once for each reason, why matches have no thread. Returns whether to try again."""
    host = chat.host
    facts: dict[str, Any]
    if error.may_have_worked:  # a hiccup, which is soon over
        return True
    if error.obstacle is Obstacle.PASSING:
        lacking, news, facts = (
            WAITING,
            News.WAITING,
            {"when": host.now() + (error.retry_after or 0)},
        )
    else:
        lacking = "lacks-threads-here" if error.obstacle is Obstacle.REFUSED else error.lacking
        news, facts = News.STUCK, {"lacking": lacking}
    async with host.store.writing() as db:
        tournament = await events.get(db, post.id)
        if tournament.phase is not Phase.RUNNING:
            return False
        if error.obstacle is Obstacle.CHANNEL_GONE:
            await progress.cancel(host, db, tournament)
        elif lacking != tournament.lacking:
            await events.change(db, post.id, lacking=lacking)
            await log.announce(host, db, tournament, news, **facts)
            await host.outbox.mark_dirty(db, tournament.post())
    return await retry_unless_refused(chat, post, error, began)


async def archive(chat: Chat, post: Post) -> None:
    """Archive the thread of a match that is over, unless another game is being played there."""
    async with chat.host.store.reading() as db:
        fixture = await fixtures.get(db, post.id)
        thread = (await events.get(db, fixture.tournament)).thread(fixture.channel or 0)
        if not thread.parent or await tables.open_in(db, thread.channel):
            return
    await chat.channels.archive_thread(thread)


async def update_listing(chat: Chat, post: Post) -> None:
    """Keep Discord's scheduled event in step with a timed start, if the bot may."""
    host = chat.host
    async with host.store.reading() as db:
        old = await events.get(db, post.id)
    start = old.starts_at if old.phase is Phase.SIGN_UP else None
    if start == old.listed_for:
        return
    try:
        if old.listing:
            await chat.channels.unlist_event(post.place.server, old.listing)
    except Undeliverable as error:
        if error.obstacle is Obstacle.PASSING:
            raise
    # Noted before it is tried, so that a crash or a lost answer cannot list an event twice.
    await _change(host, post.id, listing=None, listed_for=start)
    everyone = Place(post.place.server, channel=0)  # the whole server sees its events
    if start and start > host.now() and await chat.channels.is_public(old.place, everyone):
        words = await audience.words_for_all(host, post.place, 0)
        end = start + old.plan.usual_time() * expected_rounds(old.plan.rules, card.USUAL_FIELD)
        where = f"https://discord.com/channels/{post.place.server}/{post.place.channel}"
        name = old.plan.name or labels.unnamed(old, words)
        try:
            listing = await chat.channels.list_event(post.place.server, name, where, start, end)
        except Undeliverable as error:
            if error.retry_after is not None:
                await _change(host, post.id, listed_for=None)
            raise
        await _change(host, post.id, listing=listing)


async def _change(host: Host, number: int, **changes: float | None) -> None:
    async with host.store.writing() as db:
        await events.change(db, number, **changes)


async def _thread_for(chat: Chat, tournament: Tournament, fixture: Fixture) -> Place:
    host, channels = chat.host, chat.channels
    async with host.store.reading() as db:
        names = [(await entrants.get(db, tournament.id, each)).name for each in fixture.players]
        is_free = fixture.channel and not await tables.open_in(db, fixture.channel)
        event = await log.event_of(host, db, tournament)
    if fixture.channel and is_free:
        error = await channels.why_cannot_post(thread := tournament.thread(fixture.channel))
        if error is None:
            return thread
        if error.obstacle is not Obstacle.CHANNEL_GONE:
            raise error
    error = await channels.why_cannot_post(tournament.home)
    if error and error.obstacle is Obstacle.CHANNEL_GONE:
        raise error
    words = await audience.words_for_all(host, tournament.place, 0)
    round_ = labels.round_of(fixture.key, words, is_final=is_final(event, fixture.key))
    of_event = words("tournament-number", number=str(tournament.id))
    first, second = (markup.label(name, _LONGEST_NAME) for name in names)
    named = markup.dotted(words("fixture-players", first=first, second=second), round_, of_event)
    nameless = markup.dotted(f"{round_} ({Slot.of(fixture.key).number})", of_event)
    # Discord may have made it just before a crash, or without its answer arriving.
    for number, name in channels.own_threads(tournament.home).items():
        if name in (named, nameless):
            async with host.store.reading() as db:
                if not await tables.open_in(db, number):
                    return tournament.thread(number)
    try:
        return await channels.open_thread(tournament.home, named)
    except Undeliverable as refused:
        if refused.lacking != "lacks-thread-name":
            raise
    return await channels.open_thread(tournament.home, nameless)


async def _set(host: Host, fixture: Fixture, thread: Place) -> None:
    # If somebody has just started a game in the thread, the next try opens another.
    with suppress(Refusal):
        async with host.store.writing() as db:
            still_next = await fixtures.next_without_table(db, fixture.tournament)
            is_paused = (await events.get(db, fixture.tournament)).paused_at
            if still_next and still_next.id == fixture.id and not is_paused:
                await matches.set_table(host, db, fixture, thread)
                return
            await fixtures.change(db, fixture.id, channel=thread.channel)
            if not (await fixtures.get(db, fixture.id)).is_open:
                await fixtures.set_due(db, fixture.id, host.now())
