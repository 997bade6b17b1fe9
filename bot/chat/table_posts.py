"""A table's posts: its board, its reminder, and the ping for a break."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import audience, buttons, markup, traffic
from bot.chat.feature import Chat, Draft, Edit, PostKind, retry_if_passing
from bot.chat.i18n import Words
from bot.chat.messages import game_end
from bot.chat.messages import table as messages
from bot.chat.reply import Button, Reply, Style, View
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.delivery.posts import Message
from bot.host import clocks, computer, game_ends, places, updates
from bot.host.host import Host
from bot.host.updates import BoardFacts
from bot.model import table as table_model
from bot.model.durations import DAY, HOUR
from bot.model.post import LiveMessage, Post
from bot.model.table import Stage, Table
from bot.model.timing import ONLY_REDRAWN
from bot.store import outbox, tables
from bot.store import places as stored_places
from bot.store.sql import Writing
from engine.actions import Action

log = logging.getLogger(__name__)

_GIVE_UP_AFTER = 30 * DAY
_TELL_EVERY = 7 * DAY
_SHORTEST_IDLE = HOUR  # that Discord lets a thread be set to
_SAFE_SHARE = 0.75


async def keep_threads_open(chat: Chat, host: Host) -> None:
    """Post a slow game's board afresh before its thread archives. Edits do not keep one open."""
    async with host.store.reading() as db:
        boards = await stored_places.boards_in_threads(
            db, host.now() - _SHORTEST_IDLE * _SAFE_SHARE
        )
    idle = {
        place
        for place, posted_at in boards
        if host.now() - posted_at > _SAFE_SHARE * (chat.channels.archives_after(place) or math.inf)
    }
    if idle:
        await places.repost_boards(host, idle.__contains__)


async def tell_players(chat: Chat, table: Table, write: Callable[[Words], str]) -> None:
    """Send each player a direct message in their own language, if they accept direct messages."""
    for person in table.people:
        words = await audience.words_for_user(chat.host, table.place, person.id)
        with suppress(Undeliverable):
            await chat.channels.tell(person.id, Reply(words, write(words)))


async def draft_board(chat: Chat, post: Post, tapped: View | None = None) -> Draft | None:
    """Draft a table's message.

    If the computer is to act, it does so first, so that its turn and the player's share one
    message.
    """
    host, up_to = chat.host, 0
    facts, live = await _read_board(host, post)
    if facts and computer.must_act(facts.table):
        await computer.play_turns(host, facts.table)
        async with host.store.reading(by_key=True) as db:
            up_to = await outbox.last_row(db, post)
        facts, live = await _read_board(host, post)
    if facts is None:
        return None
    table = facts.table
    if live and table.match.results and table.rules.length and table.ended_at is None:
        if not (end := game_ends.next_game_at(await _actions_since(host, table, live))):
            # The game before this one has had a message of its own.
            facts = replace(facts, actions=facts.actions[game_ends.next_game_at(facts.actions) :])
        elif draft := await _draft_game_end(chat, table, live, live.version + end):
            return replace(draft, up_to=up_to)
    is_shown = live is not None and table.ended_at is not None and live.version == table.logged > 0

    async def write(words: Words) -> Reply:
        reply = await messages.board(chat, facts, words, tapped)
        return replace(reply, pings=()) if is_shown else reply

    edit = Edit.ALWAYS if is_shown else await _when_to_edit(host, table, live, bool(tapped))
    return Draft(await messages.words_for(host, table), write, edit, table.logged, up_to)


async def _draft_game_end(chat: Chat, table: Table, live: LiveMessage, logged: int) -> Draft | None:
    """The board as a game of a match ended. Once that is sent, the next game's is posted."""
    async with chat.host.store.reading() as db:
        ended = await game_ends.as_it_ended(db, table, logged)
    if ended is None:
        return None
    user = table.player(game_end.reader(table)).id
    words = await audience.words_for_player(chat.host, table.place, user)
    edit = await _when_to_edit(chat.host, table, live, tapped=False)
    return Draft(words, partial(game_end.message, chat, *ended), edit, logged)


async def _actions_since(host: Host, table: Table, live: LiveMessage) -> list[Action]:
    async with host.store.reading(by_key=True) as db:
        return [] if table.damaged else await tables.actions_of(db, table.id, live.version)


async def _read_board(host: Host, post: Post) -> tuple[BoardFacts | None, LiveMessage | None]:
    async with host.store.reading(by_key=True) as db:
        table = await tables.get(db, post.id)
        facts = await updates.board_facts(db, table) if table else None
        return facts, await outbox.live_message(db, post)


async def _when_to_edit(host: Host, table: Table, live: LiveMessage | None, tapped: bool) -> Edit:
    if live is None or (table.logged and not live.version):
        return Edit.NEVER  # a challenge stays when its game starts, as it holds the dice's hash
    if table.logged and not (await host.settings.of_server(table.place.server)).tidy:
        since = await _actions_since(host, table, live)
        if not {action.act for action in since} <= ONLY_REDRAWN:
            return Edit.NEVER  # this server keeps a board for each turn
    # Whoever is tapping can see the board, however much has been said beneath it.
    return Edit.ALWAYS if tapped and not traffic.is_old(live, host.now()) else Edit.IF_IN_SIGHT


async def _draft_reminder(chat: Chat, post: Post) -> Draft | None:
    table = await _table(chat.host, post)
    if table is None or table.damaged:
        return None

    async def write(words: Words) -> Reply:
        return messages.reminder(table, chat.host.now(), words)

    user = table.player(messages.reminded(table)).id
    words = await audience.words_for_player(chat.host, table.place, user)
    return Draft(words, write, Edit.NEVER, table.logged)


async def _draft_break_request(chat: Chat, post: Post) -> Draft | None:
    table = await _table(chat.host, post)
    if table is None or table.stage is not Stage.PLAYING or table.clock.break_until:
        return None
    if (asker := next((seat for seat in table.seats if seat.agrees), None)) is None:
        return None
    asked = table.player(asker.side.other).id

    async def write(words: Words) -> Reply:
        text = f"{markup.mention(asked)} {words('asks-for-break', player=asker.person)}"
        agree = Button(
            words("button-pause"), buttons.press("pause", "paused:yes", at=table), Style.GO
        )
        return Reply(words, text, rows=[[agree]], pings=[asked])

    words = await audience.words_for_player(chat.host, table.place, asked)
    return Draft(words, write, Edit.NEVER, table.logged)


async def _on_board_sent(
    host: Host, db: Writing, post: Post, sent: Message[Reply], is_edit: bool
) -> None:
    if sent.content.leads_on:
        await host.outbox.post_afresh(db, post)
        return
    await clocks.resume(host, db, [post.id])
    host.outbox.announce(db, post)
    # An edit notifies nobody, so the ping needs a message of its own.
    if sent.content.pings and await tables.take_ping(db, post.id, sent.version or 0) and is_edit:
        await host.outbox.mark_dirty(db, post._replace(kind=table_model.REMINDER))


async def _on_reminder_sent(
    host: Host, db: Writing, post: Post, sent: Message[Reply], is_edit: bool
) -> None:
    await clocks.resume(host, db, [post.id])


async def _on_reminder_failed(chat: Chat, post: Post, error: Undeliverable, began: float) -> bool:
    table = await _table(chat.host, post)
    if table and (table.ended_at is not None or not table.clock.alarms):
        return error.obstacle is Obstacle.PASSING  # a mere ping: the board itself is there
    return await _stop_clock(chat, post, error, began)


async def _stop_clock(chat: Chat, post: Post, error: Undeliverable, began: float) -> bool:
    table = await _table(chat.host, post)
    is_running = table is not None and table.stage is Stage.PLAYING
    is_stopped = is_running and await clocks.pause(chat.host, post, began)
    if table and is_stopped and error.obstacle not in (Obstacle.PASSING, Obstacle.FILTERED):
        await _tell_why(chat, table, error.lacking)
    return not (table and table.ended_at and chat.host.now() - table.ended_at > _GIVE_UP_AFTER)


async def _tell_why(chat: Chat, table: Table, lacking: str) -> None:
    now = chat.host.now()
    chat.told_of_wait = {
        game: at for game, at in chat.told_of_wait.items() if now - at < _TELL_EVERY
    }
    if table.id in chat.told_of_wait:
        return
    chat.told_of_wait[table.id] = now
    log.warning("Game %d waits: %s", table.id, Words()(lacking))
    channel = f"<#{table.place.channel}>"
    await tell_players(
        chat, table, lambda words: words("game-waits", channel=channel, why=words(lacking))
    )


async def _table(host: Host, post: Post) -> Table | None:
    async with host.store.reading(by_key=True) as db:
        return await tables.get(db, post.id)


def is_running_board(post: Post, presses: Sequence[str]) -> bool:
    """Whether a message is a board of a running game, which alone has a More button."""
    return "more" in _states(post, presses)


def _board_shown(post: Post, presses: Sequence[str]) -> int | None:
    """Which version of a table a message shows, going by its buttons; None if it shows none.

    A running game's board has More, and an ended game's has Check dice. A challenge has buttons
    that were drawn before the game's first action.
    """
    states = _states(post, presses)
    return 0 if 0 in states.values() else states.get("more", states.get("verify"))


def _ping_shown(command: str, post: Post, presses: Sequence[str]) -> int | None:
    """Which version of a table a ping is for, going by its button for `command`.

    A reminder with no button is not recognised, so a second copy may stay, which does no harm.
    """
    return None if is_running_board(post, presses) else _states(post, presses).get(command)


def _states(post: Post, presses: Sequence[str]) -> dict[str, int]:
    """The command of each button that names the post's table, and the state it was drawn for."""
    found = filter(None, map(buttons.read_id, presses))
    return {name: at.state for name, at in found if at.table == post.id}


_Kind = partial(PostKind, is_on_page=True)
BOARD = _Kind(draft_board, _on_board_sent, _stop_clock, _board_shown, Urgency.BOARD)
REMINDER = _Kind(
    _draft_reminder,
    _on_reminder_sent,
    _on_reminder_failed,
    partial(_ping_shown, "claim"),
    Urgency.LATER,
)
BREAK_REQUEST = _Kind(
    _draft_break_request, None, retry_if_passing, partial(_ping_shown, "pause"), Urgency.LATER
)
