"""Marking posts dirty and adding tasks, in the transaction that makes them necessary."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial

from bot.model.people import Place
from bot.model.post import OldMessage, Post
from bot.store import outbox
from bot.store.sql import Writing


@dataclass(slots=True)
class Held:
    """The posts that a command has marked dirty, in order, held back until it has replied."""

    posts: Counter[Post] = field(default_factory=Counter)
    """How often each was marked."""
    is_open: bool = True


_held: ContextVar[Held | None] = ContextVar("held", default=None)


class Outbox:
    """Stores what has to be sent or done, and tells delivery once that is committed."""

    def __init__(self) -> None:
        self.on_dirty: Callable[[Post], None] = lambda post: None
        self.on_change: Callable[[Post], None] = lambda post: None
        """For a front end that shows the state itself. It is told at once, and never held back."""
        self.on_replaced: Callable[[OldMessage], None] = lambda old: None

    async def mark_dirty(self, db: Writing, post: Post) -> int:
        """Have a post drawn and sent from the newest state. Returns the id of its outbox row."""
        self.announce(db, post)
        db.on_commit.append(partial(self._wake_or_hold, post, _held.get()))
        return await outbox.add(db, post)

    add_task = mark_dirty

    def announce(self, db: Writing, post: Post) -> None:
        """Tell `on_change` of a post after the commit, without marking it dirty."""
        db.on_commit.append(partial(self.on_change, post))

    async def post_afresh(self, db: Writing, post: Post) -> None:
        """As `mark_dirty`, but by a new message at the foot of the channel, not by an edit."""
        await outbox.stop_editing(db, post)
        await self.mark_dirty(db, post)

    async def give_up(self, db: Writing, post: Post) -> None:
        """Abandon a post's message, after a request that may have landed or may yet land."""
        await outbox.give_up(db, post)
        await self.add_task(db, post.history_check)

    async def cancel(self, db: Writing, post: Post) -> None:
        """Send nothing more of a post, and remove any message of it that is on its way."""
        if await outbox.mark_clean(db, post):
            await self.add_task(db, post.history_check)

    async def withdraw(self, db: Writing, post: Post) -> None:
        """As `cancel`, and delete its live message too."""
        await self.cancel(db, post)
        if live := await outbox.live_message(db, post):
            await outbox.forget_live_message(db, post)
            await self.discard(db, post.place, live.id)

    async def discard(
        self, db: Writing, place: Place, message: int, text: str | None = None
    ) -> None:
        """Have a message deleted, or with a `text`, left without its buttons."""
        if await outbox.add_old_message(db, old := OldMessage(place, message, text)):
            db.on_commit.append(partial(self.on_replaced, old))

    @contextmanager
    def holding_back(self) -> Iterator[Held]:
        """Hold back the posts that this block marks dirty, and wake delivery for them at its end.

        A command's reply can then show its own change, ahead of any other message that it caused.
        """
        token = _held.set(held := Held())
        try:
            yield held
        finally:
            _held.reset(token)
            held.is_open = False  # for any background work that the block has started
            for post in held.posts:
                self.on_dirty(post)

    def _wake_or_hold(self, post: Post, held: Held | None) -> None:
        if held and held.is_open:
            held.posts[post] += 1
        else:
            self.on_dirty(post)
