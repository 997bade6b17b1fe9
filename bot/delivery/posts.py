"""What the writer needs to know of a post, and of the front end that shows it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from bot.delivery.obstacles import Undeliverable, Urgency
from bot.model.people import Place
from bot.model.post import LiveMessage, Post
from bot.store.sql import Writing

Content = TypeVar("Content")
"""Text, a picture and buttons. Delivery passes them on without looking inside."""
_Shown = TypeVar("_Shown", contravariant=True)


@dataclass(frozen=True, slots=True)
class Message(Generic[Content]):
    """A post as it should now look, and how to send it."""

    content: Content
    version: int | None
    """How far on a live message's content is. None for a notice, which is sent and forgotten."""
    old_text: str | None
    """What it says once replaced, when it loses its buttons. Empty keeps it; None deletes it."""
    edits: bool
    """It changes the live message, where there is one that has not been given up."""
    worth_a_post: bool
    """If the live message has been deleted, a new one takes its place."""
    up_to: int
    """The last outbox row that it shows, if that is not the last that there was before it."""
    rest: float
    """Seconds for which later changes then wait, unless a command's reply shows them."""


Draw = Callable[[Post, LiveMessage | None, bool], Awaitable[Message[Content] | None]]
"""Draws a post from the state as it is now; None if there is nothing to show. It is given the live
message, and whether to leave out people's names because the server's filter has blocked them."""
OnFailed = Callable[[Post, Undeliverable, float], Awaitable[bool]]
"""Is told why a request failed and when the attempt began. Returns whether to try again."""


@dataclass(frozen=True, slots=True)
class Kind(Generic[Content]):
    """How to draw one kind of post, and what follows when it is sent or fails."""

    draw: Draw[Content]
    on_sent: Callable[[Writing, Post, Message[Content], bool], Awaitable[None]]
    """Called in the transaction that records the message, and told whether it was an edit."""
    on_failed: OnFailed
    version_shown: Callable[[Post, Sequence[str]], int | None] | None
    """Given the ids of a message's buttons: which version of the post it shows, if any.

    A notice has none, and every other kind must.
    """
    urgency: Urgency


class Messages(Protocol[_Shown]):
    """A front end's messages. Each method raises Undeliverable, and nothing else."""

    async def send(self, place: Place, content: _Shown, nonce: str, urgency: Urgency, /) -> int:
        """Post, and return the message's id. A retry with the same `nonce` posts nothing new."""

    async def edit(self, place: Place, message: int, content: _Shown, urgency: Urgency, /) -> None:
        """Replace a message's text, file and buttons. It notifies nobody."""

    async def retire(self, place: Place, message: int, text: str | None, /) -> None:
        """Take a message's buttons off, and change its text unless that is empty. None deletes."""

    async def own_messages(self, place: Place, /) -> Mapping[int, Sequence[str]]:
        """The ids of the bot's latest messages in a channel, each with those of its buttons."""
