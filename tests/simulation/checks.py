"""What must hold once the trouble is over and the bot has had time to finish."""

import re
from collections import Counter, defaultdict

from bot.host import computer
from bot.host.audit import audit
from bot.model.table import BOARD, BREAK_REQUEST, REMINDER, Stage
from bot.store import tables
from tests.simulation import adapter

# Which die's steps a board offers is up to whoever last looked at it.
_STEPS = ("step:", "swap:")
# A deadline moves when time is given back, and the hash of the next dice when they are used.
_MAY_MOVE = re.compile(r"<t:\d+(?::\w)?>|[0-9a-f]{32,64}")


async def open_tables(world):
    numbers = await tables.open_places(world.disk.peek)
    return [await tables.get(world.disk.peek, number) for number in sorted(numbers)]


async def audit_passes(world):
    for fault in (await audit(world.disk.peek, world.bot.host.hooks)).faults:
        world.fault("audit", fault)


async def nothing_is_stuck(world):
    if unfinished := adapter.unfinished(world.disk):
        world.fault("stuck", "delivery has not finished", unfinished)
    if world.bot.answering:
        world.fault("stuck", "a command is still running")
    live = adapter.live_messages(world.disk, world.service)
    for table in await open_tables(world):
        if computer.must_act(table):
            world.fault("stuck", f"the computer does not move at table {table.id}")
        if table.clock.paused_at and not table.clock.break_until:
            world.fault("stuck", f"the clock of table {table.id} stays stopped")
        if table.due < world.last_tick - 10:
            world.fault("stuck", f"the clock of table {table.id} is overdue")
        if table.post() not in live:
            world.fault("stuck", f"table {table.id} has no live message")


def live_messages_stand_alone(world):
    """A post's live message is there, and no other message of that post has buttons."""
    live = adapter.live_messages(world.disk, world.service)
    by_id = {(post.kind, post.id, post.place.channel): number for post, number in live.items()}
    standing = {message.id: message for message in world.service.standing()}
    for post, number in live.items():
        if number not in standing:
            world.fault("live message deleted", post, number)
    for message in standing.values():
        post = None if isinstance(message.post, adapter.Notice) else message.post
        key = (BOARD, message.board.table) if message.board else post and (post.kind, post.id)
        is_live = key and by_id.get((*key, message.place.channel)) == message.id
        if (
            key
            and message.presses
            and not (is_live or message.deleted_by or _is_relic(world, key, message))
        ):
            world.fault("second live message", key, message)


def posts_know_only_their_own_messages(world):
    """A look at the history would strip or delete any other message that a post took for its."""
    for post in adapter.live_messages(world.disk, world.service):
        if post.kind in ("review", "seek-list"):  # a command answers with a true copy of these
            continue
        for message in world.service.standing(post.place.channel):
            is_own = isinstance(message.post, type(post)) and message.post.key == post.key
            # One who accepts just after a change is shown the challenge again, with its hash.
            is_own |= post.kind == BOARD and "||" in message.reply.text
            if not is_own and adapter.is_known_as(world.bot.chat, post, message.button_ids):
                world.fault("mistaken", message, "for", post)


def _is_relic(world, key, message):
    """Erasure deletes some tables, reviews and rollouts, and leaves their messages."""
    kind, number = key
    of_study = {"review": "reviews", "rollout": "rollouts"}
    stored_in = {BOARD: "tables", "thread-news": "tables", **of_study}.get(kind)
    if kind == "report" and message.reply.text.startswith("✅"):
        stored_in = "reports"
    is_gone = stored_in and not world.disk.rows(f"SELECT 1 FROM {stored_in} WHERE id = ?", number)
    return is_gone and not any(each.startswith(("accept:", "more:")) for each in message.presses)


async def boards_show_their_tables(world):
    """The buttons are for the table's present state, and a finished table has no board."""
    boards = [each for each in world.service.standing() if each.board and not each.deleted_by]
    for message in boards:
        table = await tables.get(world.disk.peek, message.board.table)
        if table is None:
            world.fault("out of date", "table is gone:", message)
        elif table.stage is not Stage.PLAYING or table.logged != message.board.state:
            world.fault("out of date", f"table is {table.stage} at {table.logged}:", message)


def nothing_was_posted_twice(world):
    """A notice goes out no more often than it was asked for.

    Copies with one nonce count as one: they come from an outage longer than the service's memory.
    """
    nonces = defaultdict(set)
    for message in world.service.standing():
        if isinstance(message.post, adapter.Notice):
            nonces[message.post.post.key].add(message.nonce)
    marks = Counter(map(tuple, world.disk.rows("SELECT * FROM marked")))
    for key, found in nonces.items():
        if len(found) > marks[key]:
            world.fault("posted twice", key)
    for event, times in Counter(world.service.scheduled_events.values()).items():
        if times > 1:
            world.fault("scheduled twice", event)


class Redrawing:
    """Finds any kind of live message that is out of date, by having the bot write each again.

    One that was current gets the same buttons, and no word that it did not have.
    """

    def __init__(self, world):
        self._world = world
        self._before = {}

    async def begin(self, excused):
        """Mark posts dirty, but for those in the channels that are `excused`."""
        open_now = {table.id for table in await open_tables(self._world)}
        self._before = {
            post: self._world.service.copy_of(message)
            for post, message in self._live().items()
            if post.kind != REMINDER and post.place.channel not in excused
            # A result tells how things stood at the time, and later rulings do not rewrite it.
            if post.kind != BOARD or post.id in open_now or not _is_result(message)
            if post.kind != "report" or not message.reply.text.startswith("✅")
        }
        bot = self._world.bot
        await bot.start(adapter.mark_dirty(bot.host, list(self._before)))

    def compare(self, restyled_at):
        """Words are compared only if written after `restyled_at`, when settings last changed."""
        for post, message in self._live().items():
            if (before := self._before.get(post)) and not self._has_just_expired(before):
                same_style = before.reply.words == message.reply.words
                added = _words(message) - _words(before)
                if _buttons(before) != _buttons(message) and before.written_at > restyled_at:
                    self._world.fault("out of date", post.kind, before, "should be", message)
                elif added and same_style and before.written_at > restyled_at:
                    self._world.fault("out of date", post.kind, list(added), before, message)

    def _has_just_expired(self, message):
        """Whether it names a deadline that has passed since timed work was held back."""
        deadlines = map(int, re.findall(r"<t:(\d+)", message.reply.text))
        return any(self._world.last_tick - 2 <= each <= self._world.now() for each in deadlines)

    def _live(self):
        standing = {each.id: each for each in self._world.service.standing() if not each.deleted_by}
        live = adapter.live_messages(self._world.disk, self._world.service)
        return {post: standing[number] for post, number in live.items() if number in standing}


def _is_result(message):
    return not message.presses or any(each.startswith("replay:") for each in message.presses)


def _buttons(message):
    if message.post.kind == BREAK_REQUEST:  # its button holds while the asker plays on
        return [re.sub(r":\d+:(?=\D)", "::", each) for each in message.presses]
    return [each for each in message.presses if not each.startswith(_STEPS)]


def _words(message):
    """A mention counts as the name, which takes its place when only others are pinged."""
    text = re.sub(r"<@(\d+)>", lambda user: f"**member{int(user[1]) - 101}**", message.reply.text)
    return Counter(_MAY_MOVE.sub("", text).split())
