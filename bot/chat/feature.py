"""What a feature gives the bot. The core knows features only through these values."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain

from bot.chat.channels import Channels
from bot.chat.command import Command, CommandTable, Handler
from bot.chat.i18n import Words
from bot.chat.reply import Reply, View
from bot.chat.traffic import Traffic
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.delivery.posts import Message
from bot.host.host import Hooks, Host
from bot.host.kinds import HostedKind
from bot.host.updates import BoardFacts
from bot.model.caller import Caller
from bot.model.people import Place
from bot.model.post import Post, Task
from bot.model.table import Table
from bot.store.sql import Writing


class Edit(Enum):
    """When a live message's next version is an edit. Otherwise a new message replaces it."""

    NEVER = auto()
    IF_IN_SIGHT = auto()
    """Unless the message has been deleted, is buried under chat, or is nearly an hour old."""
    ALWAYS = auto()
    """The change is not worth a new message, even if the old one has been deleted."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A post before it is worded, which leaves out names if the server's filter has blocked it."""

    words: Words
    write: Callable[[Words], Awaitable[Reply]]
    edit: Edit | None = None
    """None for a notice, which is sent once and is not kept up to date."""
    version: int = 0
    up_to: int = 0
    """The last outbox row that it shows, if that is not the last that there was before it."""


Drafter = Callable[["Chat", Post], Awaitable[Draft | None]]
OnFailed = Callable[["Chat", Post, Undeliverable, float], Awaitable[bool]]
"""Is told why a request failed and when the attempt began. Returns whether to try again."""


async def retry_unless_refused(chat: Chat, post: Post, error: Undeliverable, began: float) -> bool:
    """Try again, even while a permission is missing, unless Discord's refusal is final."""
    return error.obstacle not in (Obstacle.REFUSED, Obstacle.CHANNEL_GONE)


async def retry_if_passing(chat: Chat, post: Post, error: Undeliverable, began: float) -> bool:
    """Try again only if the trouble passes by itself, so nothing piles up for a closed channel."""
    return error.obstacle is Obstacle.PASSING


@dataclass(frozen=True, slots=True)
class PostKind:
    """How one kind of post is drawn, and what follows when it is sent or fails."""

    draft: Drafter
    """The post as it should now stand; None if there is nothing to send."""
    on_sent: Callable[[Host, Writing, Post, Message[Reply], bool], Awaitable[None]] | None = None
    """Called in the transaction that records the message, and told whether it was an edit."""
    on_failed: OnFailed = retry_unless_refused
    version_shown: Callable[[Post, Sequence[str]], int | None] | None = None
    """Given the ids of a message's buttons: which version of the post it shows, if any."""
    urgency: Urgency = Urgency.POST
    is_on_page: bool = False
    """It tells what its table's touch board does, so it pings nobody who is looking at that."""


@dataclass(frozen=True, slots=True)
class TaskKind:
    """Work in Discord that sends no message to a channel, such as opening a thread."""

    run: Callable[[Chat, Task], Awaitable[None]]
    """May raise Undeliverable. After that or a crash it runs again, so it must bear repeating."""
    on_failed: OnFailed = retry_unless_refused


@dataclass(frozen=True, slots=True, kw_only=True)
class TableKind(HostedKind):
    """All that sets one kind of table apart from a plain game. Whatever is left out is as usual."""

    ready_check: Callable[[Chat, Table, Words], Awaitable[Reply]] | None = None
    """The message of a table that waits for its players to be ready, or that closed unplayed."""
    board: Callable[[Chat, BoardFacts, Words, View], Awaitable[tuple[Reply, str | None]]] | None = (
        None
    )
    """The message of a game that has begun, and its `Reply.old_text`."""
    correct: Callable[..., Awaitable[Reply | None]] | None = None
    """Answers a director who would change a finished table's result; None leaves it to `/admin`.

    It is given a `Context`, the table, the new winner or None to annul it, and the reason.
    """
    handlers: Callable[[Table, int], Mapping[str, Handler]] = lambda table, user: {}
    """Given a table that is not for two, and a user: what runs in place of the core's commands.

    They are keyed by the command's name. The table may have changed by the time that one runs.
    """


class Spot(Enum):
    """A place in the core's messages where a feature can add a button."""

    COMPUTER_GAME = auto()
    RESULT = auto()
    NEWCOMER = auto()
    """A challenge, and the first place in `/play`."""
    PLAY = auto()
    PLAY_IN_SERVER = auto()
    """`/play`, except in a direct message."""
    PLAY_LAST = auto()
    """The end of `/play`, for what is not a way to play."""
    PLAY_FOR_DIRECTORS = auto()
    SETTINGS = auto()
    """The list of a server's settings, for its managers."""
    PREFERENCES = auto()
    """The panel of preferences, except in a direct message."""
    GAMES = auto()
    """The list of a player's games in progress, except in a direct message."""


@dataclass(frozen=True, slots=True)
class Switch:
    """A member's choice of on or off, in the panel of preferences.

    The catalogues label it as `switch-<name>`, and explain it as `switch-<name>-does`.
    """

    name: str
    is_on: Callable[[Host, Caller], Awaitable[bool]]
    turn: Callable[[Host, Caller, bool], Awaitable[object]]
    in_dms: bool = True


class Section(Enum):
    """A place in another feature's message where a feature can add lines."""

    PROFILE = auto()
    GAMES = auto()
    """The list of a player's games in progress."""
    COMING_UP = auto()
    """What a server has planned. It is about no one user."""
    RECORD = auto()
    """What moderators see about a member."""
    RESULT = auto()
    """The last message of a game. It is about a table, and not a user."""
    REVIEW = auto()
    """The summary of a review. It too is about a table."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature(Hooks):
    """One folder of `bot.features`: its commands, posts and buttons, and its hooks."""

    commands: Sequence[Command] = ()
    posts: Mapping[str, PostKind] = field(default_factory=dict)
    """By `Post.kind`."""
    tasks: Mapping[str, TaskKind] = field(default_factory=dict)
    buttons: Mapping[Spot, Sequence[str]] = field(default_factory=dict)
    """The names of commands, which the catalogues label as `button-<name>`."""
    switches: Sequence[Switch] = ()
    table_kinds: Sequence[TableKind] = ()
    lines: Mapping[Section, Callable[[Chat, Place, int, Words], Awaitable[list[str]]]] = field(
        default_factory=dict
    )
    """Each is given the channel, and the id of what the section is about: usually a user."""
    thread_pointer: Callable[[Chat, Table], Awaitable[Reply]] | None = None
    """Writes the reply that links to a table which a command has opened in a new thread."""


class Chat:
    """The host, the front end's channels, and all that the core and the features declare."""

    def __init__(self, host: Host, channels: Channels, features: Sequence[Feature]) -> None:
        self.host = host
        self._features = features
        self.channels = channels
        self.commands = CommandTable(chain.from_iterable(each.commands for each in features))
        self.posts = {name: kind for each in features for name, kind in each.posts.items()}
        self.tasks = {name: kind for each in features for name, kind in each.tasks.items()}
        self._kinds = {kind.name: kind for each in features for kind in each.table_kinds}
        self.thread_pointer = next(filter(None, (each.thread_pointer for each in features)), None)
        self.switches = [switch for each in features for switch in each.switches]
        self.traffic = Traffic()
        self.told_of_wait: dict[int, float] = {}
        """For each game, when its players were last told that the bot cannot post there."""
        self.buttons = {
            spot: [name for each in features for name in each.buttons.get(spot, ())]
            for spot in Spot
        }

    def kind_of(self, table: Table) -> TableKind:
        """A table's kind. One that no feature declares is a plain game for two."""
        return self._kinds.get(table.origin.kind) or TableKind(name=table.origin.kind)

    async def lines(self, section: Section, place: Place, user: int, words: Words) -> list[str]:
        """All that the features add to a section of a message."""
        writers = [each.lines[section] for each in self._features if section in each.lines]
        return [line for write in writers for line in await write(self, place, user, words)]
