"""A tournament's kinds of post, and its tasks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat import audience
from bot.chat.buttons import press
from bot.chat.feature import Chat, Draft, Edit, PostKind, TaskKind, retry_if_passing
from bot.chat.i18n import Words
from bot.chat.reply import Reply
from bot.delivery.obstacles import Urgency
from bot.features.tournaments import arranging, model, threads
from bot.features.tournaments.messages import appointments, card, matches, news, pictures
from bot.features.tournaments.service import log, progress, timetable, views
from bot.features.tournaments.store import announcements, entrants, events, fixtures, offers
from bot.model.post import Post, Task
from bot.model.table import Stage
from bot.store import outbox, tables

_MOST_LINES = 40


async def _card(chat: Chat, post: Post, words: Words) -> Reply:
    host = chat.host
    view = await views.current(host, post.id)
    look = await audience.look_for(host, post.place, 0)
    reply = card.card(view, await pictures.of_matches(host, view, look, words), words)
    async with host.store.reading() as db:
        live = await outbox.live_message(db, post)
    is_first = live is None or (
        live.old_text and chat.traffic.can_edit(post.place.channel, live, host.now())
    )
    old_text = card.commitment(view.tournament, words) if is_first else None
    return replace(reply, old_text=old_text)


async def _draft_card(chat: Chat, post: Post) -> Draft:
    words = await audience.words_for_all(chat.host, post.place, 0)
    return Draft(words, partial(_card, chat, post), Edit.IF_IN_SIGHT)


def _card_shown(post: Post, presses: Sequence[str]) -> int | None:
    """Tell a card by Standings, or by Join beside Manage or, from version 1.1, beside Start.

    A question to a director may have Manage or Start too, but never Join.
    """

    def has(action: str) -> bool:
        return press(f"tournament {action}", f"event:{post.id}") in presses

    return 0 if has("standings") or (has("join") and (has("manage") or has("start"))) else None


async def _draft_news(chat: Chat, post: Post) -> Draft | None:
    words = await audience.words_for_all(chat.host, post.place, 0)
    async with chat.host.store.writing() as db:
        tournament, people = await events.get(db, post.id), await entrants.of(db, post.id)
        if not (unsent := await announcements.unsent(db, post.id, _MOST_LINES + 1)):
            return None
        begun = [each for each in unsent if each.batch]
        batch = begun or news.fitting(unsent[:_MOST_LINES], people, words)
        await announcements.put_in_one_message(db, batch)

    async def write(words: Words) -> Reply:
        reply = news.message(tournament, batch, people, words)
        if any(each.kind is model.News.CHAMPION for each in batch):
            view = await views.current(chat.host, post.id)
            reply = replace(reply, file=await pictures.podium(chat.host, view, words))
        return reply

    return Draft(words, write, up_to=batch[-1].id)


async def _draft_reminder(chat: Chat, post: Post) -> Draft | None:
    async with chat.host.store.reading() as db:
        fixture = await fixtures.get(db, post.id)
        table, made = await tables.get(db, fixture.game or 0), await offers.of(db, post.id)
        tournament = await events.get(db, fixture.tournament)
        event = await log.event_of(chat.host, db, tournament)
    if table is None or table.ended_at is not None:
        return None

    async def write(words: Words) -> Reply:
        if tournament.plan.by_appointment and table.stage is Stage.CHALLENGE:
            reply = appointments.reminder(appointments.Waiting(fixture, table, made), words)
        else:
            reply = matches.reminder(fixture, table, words)
        # Even one that notifies nobody keeps the thread from being archived.
        is_pressing = timetable.is_pressing(tournament, event, fixture, chat.host.now())
        return reply if is_pressing else replace(reply, pings=())

    return Draft(await audience.words_for_all(chat.host, post.place, 0), write)


async def _pair(chat: Chat, task: Task) -> None:
    await progress.advance(chat.host, task.id)


POSTS = {
    **arranging.POSTS,
    model.CARD: PostKind(_draft_card, version_shown=_card_shown),
    model.NEWS: PostKind(_draft_news),
    model.REMINDER: PostKind(_draft_reminder, on_failed=retry_if_passing, urgency=Urgency.LATER),
}
TASKS = {
    model.PAIRING: TaskKind(_pair),
    model.THREADS: TaskKind(threads.open_all, threads.tell_why_waiting),
    model.ARCHIVING: TaskKind(threads.archive, retry_if_passing),
    model.LISTING: TaskKind(threads.update_listing, retry_if_passing),
}
