"""The one writer of each post: whoever holds its lock reads the state, draws, sends and records."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Generic
from weakref import WeakValueDictionary

from bot.delivery.duplicates import Duplicates
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.delivery.posts import Content, Draw, Kind, Message, Messages
from bot.host.host import Host
from bot.host.tasks import until_saved
from bot.model.post import LiveMessage, Post
from bot.store import outbox

LONGEST_WAIT = 1.0
"""Seconds that a reply waits for its post's lock, of the three that Discord allows it."""


@dataclass(frozen=True, slots=True)
class Answer(Generic[Content]):
    """A command that shows a post by its own reply, which costs no request to the channel."""

    request_id: int
    clicked: int | None
    draw: Draw[Content]
    post: Callable[[Content], Awaitable[int]]
    edit: Callable[[Content], Awaitable[object]]
    """Changes the message that was `clicked`."""


class Writer(Generic[Content]):
    """Sends dirty posts. Requests for one post never overlap, so they land in order."""

    def __init__(
        self,
        host: Host,
        messages: Messages[Content],
        kinds: Mapping[str, Kind[Content]],
        duplicates: Duplicates,
    ) -> None:
        self._host = host
        self._messages = messages
        self._kinds = kinds
        self._duplicates = duplicates
        self._locks: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    def lock(self, post: Post) -> asyncio.Lock:
        """The lock that must be held to send a post, or to judge which message is its live one."""
        return self._locks.setdefault(post.key, asyncio.Lock())

    async def answer(self, post: Post, answer: Answer[Content]) -> bool:
        """Show a post by a reply. False if another has shown it, or will. Raises Undeliverable."""
        lock = self.lock(post)
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await lock.acquire()
        except TimeoutError:
            return False
        try:
            return await self._show(post, answer) is not None
        finally:
            lock.release()

    async def refresh(self, post: Post) -> Message[Content] | None:
        """Show a post if it is dirty, and return what was sent. Raises to be tried again."""
        began = self._host.now()
        async with self.lock(post):
            with self._host.outbox.holding_back():
                try:
                    try:
                        return await self._show(post)
                    except Undeliverable as error:
                        if error.obstacle is not Obstacle.FILTERED:
                            raise
                        return await self._show(post, nameless=True)
                except Undeliverable as error:
                    if await self._kinds[post.kind].on_failed(post, error, began):
                        raise
                    async with self._host.store.writing() as db:
                        await outbox.mark_clean(db, post)
        return None

    async def _show(
        self, post: Post, answer: Answer[Content] | None = None, *, nameless: bool = False
    ) -> Message[Content] | None:
        async with self._host.store.reading(by_key=True) as db:
            last_row, live = await outbox.last_row(db, post), await outbox.live_message(db, post)
        if not last_row:
            return None
        message = await (answer.draw if answer else self._kinds[post.kind].draw)(
            post, live, nameless
        )
        row, sent = (message and message.up_to) or last_row, None
        try:
            sent = await self._send(post, message, live, row, answer) if message else None
        except Undeliverable as error:
            if error.may_have_worked and message and message.version is not None:
                # It may land at any time, so neither that message nor that nonce is used again.
                await until_saved(partial(self._give_up, post))
            raise
        await until_saved(partial(self._record, post, row, message, sent))
        if row < last_row:
            self._host.outbox.on_dirty(post)
        return None if sent is None else message

    async def _send(
        self,
        post: Post,
        message: Message[Content],
        live: LiveMessage | None,
        row: int,
        answer: Answer[Content] | None,
    ) -> int | None:
        """Returns the id of the message that now shows the post; None if none was worth sending."""
        content, urgency = message.content, self._kinds[post.kind].urgency
        edited = live.id if live and message.edits and not live.is_given_up else None
        if answer and edited and edited == answer.clicked:
            await answer.edit(content)
            return edited
        if answer:
            return await self._duplicates.watch(post, str(answer.request_id), answer.post(content))
        if edited:
            with _unless_gone():
                await self._messages.edit(post.place, edited, content, urgency)
                return edited
        if not edited or message.worth_a_post:
            nonce = f"{post.id}-{row}"
            sending = self._messages.send(post.place, content, nonce, urgency)
            with _unless_gone():  # an earlier try with this nonce arrived, and has been deleted
                is_notice = message.version is None
                return await (
                    sending if is_notice else self._duplicates.watch(post, nonce, sending)
                )
        return None

    async def _give_up(self, post: Post) -> None:
        async with self._host.store.writing() as db:
            await self._host.outbox.give_up(db, post)

    async def _record(
        self, post: Post, row: int, message: Message[Content] | None, sent: int | None
    ) -> None:
        host = self._host
        async with host.store.writing() as db:
            is_wanted = await outbox.mark_clean(db, post, row)
            if message is None or sent is None:
                return
            old = await outbox.live_message(db, post)
            is_edit = old is not None and old.id == sent
            if message.version is not None:
                if not (is_wanted or is_edit):  # it was withdrawn while it was on its way
                    await host.outbox.discard(db, post.place, sent)
                    return
                posted_at = old.posted_at if old and is_edit else host.now()
                new = LiveMessage(sent, message.version, posted_at, message.old_text)
                await outbox.set_live_message(db, post, new)
                if old and not is_edit:
                    await host.outbox.discard(db, post.place, old.id, old.old_text)
            await self._kinds[post.kind].on_sent(db, post, message, is_edit)


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except Undeliverable as error:
        if error.obstacle is not Obstacle.MESSAGE_GONE:
            raise
