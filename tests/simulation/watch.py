"""What must hold all the time, and so is checked while the trouble lasts."""

import logging
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, contextmanager
from unittest.mock import patch

from bot.chat.messages import refusals
from bot.chat.request import Via
from bot.host.host import Host
from bot.model.table import Stage
from tests.simulation.checks import open_tables
from tests.simulation.loop import is_dead

LONGEST_UNSEEN = 30
"""Seconds that a clock may run without its board: as long as the bot may take to find that out."""
_RESTYLING = ("settings", "language", "theme", "erase", "auto")
# Steps can be taken back, and in a chouette the same button then works again.
_REPEATABLE = ("step", "undo")


class Watch(logging.Handler):
    """Observes a world. It also counts, for each command, how often it ran and was accepted."""

    def __init__(self, world):
        super().__init__(logging.ERROR)
        self._world = world
        self.restyled_at = 0
        self._refused = set()
        self._clicks = {}
        self._unseen = {}
        self._shown_checked = 0
        world.observers.append(self)

    @contextmanager
    def watching(self):
        explain, acting, root = refusals.explain, Host.acting, logging.getLogger()
        self._world.disk.rows("CREATE TEMP TABLE acted (request)")

        @asynccontextmanager
        async def note_acting(host, caller):
            async with acting(host, caller) as db:
                await db.run("INSERT INTO acted VALUES (?)", caller.request_id)
                yield db

        def note_refusal(error, request, *rest, **options):
            self._refused.add(request.caller.request_id)
            self._world.note("refused", request.command, getattr(error, "code", None) or error)
            return explain(error, request, *rest, **options)

        with ExitStack() as stack:
            stack.enter_context(patch.object(refusals, "explain", note_refusal))
            stack.enter_context(patch.object(Host, "acting", note_acting))
            stack.enter_context(patch.object(root, "handlers", [self]))
            yield self

    def emit(self, record):
        """An error in the log is a fault, unless a killed process wrote it as it unwound."""
        if not is_dead():
            self._world.fault("error logged", self.format(record))

    def on_request(self, request):
        if request.via in (Via.BUTTON, Via.PRIVATE_BUTTON) and request.command not in _REPEATABLE:
            caller = request.caller
            self._clicks[caller.request_id] = caller.person.id, caller.button, request.command
        if request.command in _RESTYLING:  # it may take effect, however late it is answered
            self.restyled_at = self._world.now() + 5

    def on_answered(self, request):
        self._world.counts[f"ran {request.command}"] += 1
        if request.caller.request_id not in self._refused:
            self._world.counts[f"accepted {request.command}"] += 1

    def on_kill(self):
        """Nothing that members were shown is lost: no board is ahead of the disk."""
        world = self._world
        for message, *_ in world.service.shown[self._shown_checked :]:
            if board := message.board:
                sql = "SELECT 1 FROM tables WHERE id = ? AND logged >= ?"
                if not world.disk.rows(sql, board.table, board.state):
                    world.fault("shown but not saved", message)
        self._shown_checked = len(world.service.shown)

    async def on_tick(self):
        """No clock runs for long while its channel lacks a board of the present state."""
        world, unseen = self._world, {}
        for table in await open_tables(world):
            clock, shown = table.clock, world.service.standing(table.place.channel)
            if table.stage is not Stage.PLAYING or table.awaited.level:
                continue
            if any(each.board == (table.id, table.logged) for each in reversed(shown)):
                continue
            key, now = (table.id, table.logged), world.now()
            reads = clock.paused_at or now
            left = clock.deadline - reads
            then, left_then, lost = self._unseen.get(key, (now, left, 0))
            # A first vote brings the deadline forward, which is not the clock running.
            lost += min(left_then - left, max(0, reads - then))
            if lost > LONGEST_UNSEEN:
                world.fault("clock ran unseen", f"table {table.id} lost {lost:.0f} s")
            else:
                unseen[key] = now, left, lost
        self._unseen = unseen

    def check_nothing_happened_twice(self):
        """No request acts twice, and nor does one person's button if it is pressed twice."""
        rows = self._world.disk.rows
        for [request] in rows("SELECT request FROM acted GROUP BY request HAVING count(*) > 1"):
            self._world.fault("acted twice", "request", request)
        clicks = Counter(
            click
            for request, table in rows("SELECT DISTINCT request_id, table_id FROM actions")
            if (click := self._clicks.get(request)) and click[1].table == table
        )
        for (user, at, command), times in clicks.items():
            if times > 1 and at.state:
                self._world.fault("acted twice", user, command, at)
