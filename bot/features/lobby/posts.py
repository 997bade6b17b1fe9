"""The lobby's kinds of post, and its tasks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.chat import audience
from bot.chat.commands.starting import thread_name
from bot.chat.feature import Chat, Draft, Edit, PostKind, TaskKind, retry_if_passing
from bot.chat.i18n import Words
from bot.chat.reply import Reply
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.features.lobby import messages
from bot.features.lobby.seek import Seek, Step
from bot.features.lobby.service import alerts, listing, news, seating
from bot.features.lobby.store import alerts as stored_alerts
from bot.features.lobby.store import listing as stored_listing
from bot.features.lobby.store import seeks
from bot.model.people import Place
from bot.model.post import Post, Task
from bot.model.table import Table
from bot.store import outbox, tables


async def thread_pointer(chat: Chat, table: Table) -> Reply:
    """The first form of a new thread's news, as the reply to the command that opened it."""
    host, post = chat.host, news.post_for(table)
    async with host.store.writing() as db:
        await host.outbox.mark_dirty(db, post)
    return Reply(await audience.words_for_all(host, post.place, user=0), "", shows=post)


async def _draft(
    chat: Chat, post: Post, write: Callable[[Words], Reply], edit: Edit | None = None
) -> Draft:
    """A public post in the server's language."""

    async def written(words: Words) -> Reply:
        return write(words)

    return Draft(await audience.words_for_all(chat.host, post.place, user=0), written, edit)


async def _draft_news(chat: Chat, post: Post) -> Draft | None:
    async with chat.host.store.reading() as db:
        table = await stored_listing.latest_table(db, post.id)
        shown = await outbox.live_message(db, post)
    if table is None or not (shown or await chat.channels.is_public(table.place, post.place)):
        return None
    return await _draft(chat, post, partial(messages.news, table), Edit.ALWAYS)


async def _draft_list(chat: Chat, post: Post) -> Draft | None:
    host, place = chat.host, post.place
    async with host.store.reading() as db:
        current = await stored_listing.of_server(db, place.server)
        shown = await outbox.live_message(db, post)
    if current is None or current.place != place:
        return None
    page = await listing.page(
        host, place.server, 1, partial(chat.channels.is_public, seen_from=place)
    )
    draft = await _draft(chat, post, partial(messages.listing, page), Edit.IF_IN_SIGHT)
    draft = replace(draft, version=current.version)
    if shown and chat.traffic.can_edit(place.channel, shown, host.now()):
        return draft
    if not page.seeks:
        await listing.take_down(host, place)
        return None
    # Only a change in the seeks is worth a new message.
    return replace(draft, edit=Edit.ALWAYS) if shown and shown.version == current.version else draft


async def _seat_pairs(chat: Chat, post: Task) -> None:
    words = await audience.words_for_all(chat.host, post.place, user=0)

    async def open_thread(pair: Seek) -> Place:
        try:
            return await chat.channels.open_thread(pair.place, thread_name(pair.people, words))
        except Undeliverable as error:
            if error.lacking != "lacks-thread-name":
                raise
        return await chat.channels.open_thread(pair.place, words("thread-name"))

    await seating.seat_pairs(chat.host, post.place, open_thread)


async def _draft_no_room(chat: Chat, post: Post) -> Draft | None:
    async with chat.host.store.reading() as db:
        pair = await seeks.get(db, post.id)
    return await _draft(chat, post, partial(messages.no_room, pair)) if pair else None


async def _draft_ping(chat: Chat, post: Post) -> Draft | None:
    async with chat.host.store.reading() as db:
        seek = await seeks.get(db, post.id)
        users = await stored_alerts.to_ping(db, post.place.server, post.id)
    if seek is None or seek.step is not Step.OPEN or not users:
        return None
    return await _draft(chat, post, partial(messages.ping, seek, users))


async def _tell_turn(chat: Chat, post: Task) -> None:
    async with chat.host.store.reading() as db:
        table = await tables.get(db, post.id)
        if table is None or not await alerts.is_wanted(db, table):
            return
    user = table.awaited.person.id
    words = await audience.words_for_user(chat.host, table.place, user)
    try:
        await chat.channels.tell(user, messages.your_turn(table, words))
    except Undeliverable as error:
        if error.obstacle is Obstacle.PASSING:
            raise
        await alerts.note_refusal(chat.host, table)


def _list_shown(post: Post, presses: Sequence[str]) -> int | None:
    return 0 if messages.LIST_BUTTON in presses else None


def _news_shown(post: Post, presses: Sequence[str]) -> int | None:
    """Tell news of a game by its Watch button, which only the list has too."""
    is_news = messages.watch_id(post.id) in presses and messages.LIST_BUTTON not in presses
    return 0 if is_news else None


KINDS = {
    listing.LIST: PostKind(_draft_list, None, retry_if_passing, _list_shown),
    news.NEWS: PostKind(_draft_news, None, retry_if_passing, _news_shown, Urgency.LATER),
    alerts.PING: PostKind(_draft_ping, on_failed=retry_if_passing),
    seating.NO_ROOM: PostKind(_draft_no_room, on_failed=retry_if_passing),
}
TASKS = {seating.SEATING: TaskKind(_seat_pairs), alerts.TURN: TaskKind(_tell_turn)}
