"""Works through the outbox: dirty posts, tasks, and messages that have been replaced."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Generic

from bot.delivery.duplicates import Duplicates
from bot.delivery.history import History
from bot.delivery.old_messages import OldMessages
from bot.delivery.posts import Content, Kind, Messages
from bot.delivery.work_queue import WorkQueue
from bot.delivery.writer import Writer
from bot.host.host import Host, Job
from bot.host.places import Where
from bot.host.tasks import Tasks, until_saved
from bot.model.durations import MINUTE
from bot.model.post import Post
from bot.store import outbox
from bot.store.errors import NotSaved


class Delivery(Generic[Content]):
    """What a front end and the dispatcher see of delivery.

    A task in `tasks` that raises Undeliverable is run again, as `WorkQueue` describes.
    """

    def __init__(
        self,
        host: Host,
        messages: Messages[Content],
        posts: Mapping[str, Kind[Content]],
        tasks: Mapping[str, Callable[[Post], Awaitable[None]]],
    ) -> None:
        self._host, self._messages, self._posts, self._tasks = host, messages, posts, tasks
        self.workers = Tasks()
        self.duplicates = Duplicates(self.remove_unless_live)
        self.writer = Writer(host, messages, posts, self.duplicates)
        self._old = OldMessages(host, messages)
        self.job = Job(self._old.forget_done, every=MINUTE / 6)
        self._dirty = WorkQueue(self._work_on, self.workers)
        self._resting: set[object] = set()
        self._to_retire = WorkQueue(self._old.retire, self.workers)
        self._history = History(messages, posts, self._remove_unless_live)
        host.outbox.on_dirty, host.outbox.on_replaced = self._dirty.wake, self._to_retire.wake

    async def recover(self) -> None:
        """Give up the messages that the last run may have been writing. Call it before commands.

        A notice keeps its nonce instead, since a second copy of it could not be found.
        """
        async with self._host.store.writing() as db:
            for post in await outbox.dirty(db):
                if (kind := self._posts.get(post.kind)) and kind.version_shown:
                    await self._host.outbox.give_up(db, post)

    async def catch_up(self) -> None:
        """Start on all that waits. Call it for each new gateway session, which may miss news."""
        async with self._host.store.reading() as db:
            dirty, replaced = await outbox.dirty(db), await outbox.old_messages(db)
        for post in dirty:
            self._dirty.wake(post)
        for old in replaced:
            self._to_retire.wake(old)

    def try_again(self, where: Where) -> None:
        """Stop waiting in some places, because what stood in the way may have gone."""
        self._dirty.stop_waiting(lambda post: where(post.place))
        self._to_retire.stop_waiting(lambda old: where(old.place))

    def remove_unless_live(self, post: Post, message: int, text: str | None = None) -> None:
        """Delete a message of a post, or with a `text` take its buttons off, unless it is live."""
        remove = partial(self._remove_unless_live, post, message, version=None, text=text)
        self.workers.start(until_saved(remove))

    async def close(self) -> None:
        """Stop. What is left is done at the next start."""
        for queue in (self._dirty, self._to_retire):
            queue.close()
        await self.workers.cancel()
        with suppress(NotSaved):
            await self._old.forget_done(self._host)

    async def _work_on(self, post: Post) -> None:
        if post.kind in self._posts:
            sent = None if post.key in self._resting else await self.writer.refresh(post)
            if sent and sent.rest:
                self._resting.add(post.key)
                asyncio.get_running_loop().call_later(sent.rest, self._end_rest, post)
            return
        async with self._host.store.reading(by_key=True) as db:
            last_row = await outbox.last_row(db, post)
        if not last_row:
            return
        if post.checked != post:
            await self._history.check(post, last_row)
        else:
            await self._tasks[post.kind](post)
        async with self._host.store.writing() as db:
            await outbox.mark_clean(db, post, last_row)

    def _end_rest(self, post: Post) -> None:
        self._resting.remove(post.key)
        self._dirty.wake(post)

    async def _remove_unless_live(
        self, post: Post, message: int, version: int | None, text: str | None = None
    ) -> None:
        async with self.writer.lock(post), self._host.store.writing() as db:
            live = await outbox.live_message(db, post)
            if live is None or live.id != message:
                # A challenge stays once its game has begun, since it holds the hash of the dice.
                text = "" if live and version == 0 < live.version else text
                await self._host.outbox.discard(db, post.place, message, text)
