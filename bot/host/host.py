"""The state that every command shares, and the hooks by which a feature extends the core."""

from __future__ import annotations

import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar, cast

from bot.coach.coach import Coach
from bot.coach.waiting import WaitingLine
from bot.host.kinds import HostedKind, Kinds
from bot.host.outbox import Outbox
from bot.host.settings import SettingsCache
from bot.host.tasks import Tasks
from bot.host.uptime import Uptime
from bot.model.caller import Caller, Duplicate
from bot.model.nonce import Nonce, Source
from bot.model.origin import Origin
from bot.model.people import Person, Place
from bot.model.table import Table
from bot.store import meta
from bot.store.errors import NotSaved
from bot.store.sql import Reading, Writing
from bot.store.store import Store
from engine.actions import Action
from engine.dice import DiceCup

T = TypeVar("T")
OnTable = Callable[["Host", Writing, Table], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Job:
    """Timed work. It runs when `next_due` has come, at most once in `every` seconds."""

    run: Callable[[Host], Awaitable[None]]
    next_due: Callable[[Reading], Awaitable[float | None]] | None = None
    """Returns when it is next due, or None if there is nothing to do.

    If unset, it is always due.
    """
    every: float = 0


def in_background(work: Callable[[Host], Awaitable[None]]) -> Callable[[Host], Awaitable[None]]:
    """Make a job's `run` of work that is too long for the scheduler, and so the clocks, to await.

    The result starts `work` and returns at once, or does nothing if it still runs from last time.
    """

    async def run(host: Host) -> None:
        with suppress(NotSaved):  # the job is still due, and so is tried again
            await work(host)

    async def start(host: Host) -> None:
        host.tasks.start_unless_running(work, lambda: run(host))

    return start


@dataclass(frozen=True, slots=True, kw_only=True)
class Hooks:
    """What the core calls in a feature. `bot.chat.feature.Feature` adds commands and posts."""

    on_start: Callable[[Host], Awaitable[None]] | None = None
    """Takes up work that a restart interrupted."""
    on_restore: Callable[[Host, Writing], Awaitable[None]] | None = None
    """Replaces, in a backup that is being restored, any secret that may have been shown since."""
    jobs: Sequence[Job] = ()
    table_kinds: Sequence[HostedKind] = ()
    on_change: OnTable | None = None
    """Called in the transaction that opens, starts, advances or ends any table. Keep it quick."""
    on_move: OnTable | None = None
    """Called in the transaction that moves a game out of a deleted thread."""
    before_decision: Callable[[Reading, Table, Action], Awaitable[None]] | None = None
    """Called before a person's step, play, roll or cube action is logged, and may raise to stop it.

    A roll has no dice yet. Keep it quick.
    """
    may_advise: Callable[[Host, Table], Awaitable[bool]] | None = None
    """Whether the coach may choose for the computer at a table. If not, rules of thumb do."""
    on_answer: Callable[[Reading, Caller, bool], Awaitable[None]] | None = None
    """Called for a yes or no by command that meets no challenge or game. May raise to take it."""
    may_play: Callable[[Host, Reading, Place, Sequence[Person], Origin], Awaitable[None]] | None = (
        None
    )
    """Raises Refusal to stop a challenge or a game between some people."""
    on_eligibility: Callable[[Host, Writing, int], Awaitable[None]] | None = None
    """Called with a server in which a suspension, or chips that no table moved, have changed."""
    erase: Callable[[Host, Writing, int, Collection[int]], Awaitable[None]] | None = None
    """Forgets a user, given their id and the `Place.server` of each of their DMs."""
    audit: Callable[[Reading], Awaitable[list[str]]] | None = None
    """Gives a sentence for each thing in the feature's records that is wrong."""


class Host:
    """The store, the coach, the features' hooks, the time, and `new_seed`, the source of chance."""

    def __init__(
        self,
        store: Store,
        coach: Coach,
        hooks: Sequence[Hooks] = (),
        now: Callable[[], float] | None = None,
        new_seed: Callable[[], str] = lambda: secrets.token_hex(32),
        monotonic: Callable[[], float] | None = None,
    ) -> None:
        """A `now` other than the system's also serves as `monotonic`, unless that is given."""
        self.store = store
        self.coach = coach
        self.hooks = hooks
        self.kinds = Kinds(store, (kind for each in hooks for kind in each.table_kinds))
        self.monotonic = monotonic or now or time.monotonic
        self.uptime = Uptime(store, now or time.time, self.monotonic)
        self.now = self.uptime.now
        self.new_seed = new_seed
        self.settings = SettingsCache(store)
        self.outbox = Outbox()
        self.tasks = Tasks()
        """Long work, such as reviews, that is cancelled at a stop and resumed at the next start."""
        self.heavy_work: WaitingLine[None] = WaitingLine()
        """Bounds the files being read and the replays being drawn."""
        self.commands_under_way = 0
        """How many commands have begun and are not yet answered, which shows the load."""
        self._memory: dict[type, object] = {}

    def memory(self, kind: type[T]) -> T:
        """This host's one instance of a class, made when first asked for.

        A feature keeps its caches here, and not in a module, where every host would share them.
        """
        if kind not in self._memory:
            self._memory[kind] = kind()
        return cast(T, self._memory[kind])

    def nonce_for(self, _cup: DiceCup, _number: int, caller: Caller | None) -> Nonce:
        """The nonce of a roll that a command leads to, or with no caller a timer or the computer.

        Tests replace this, and use the cup and the roll's number to choose the dice.
        """
        return (caller and caller.nonce) or Nonce(self.new_seed()[:32], Source.RANDOM)

    @asynccontextmanager
    async def acting(self, caller: Caller) -> AsyncIterator[Writing]:
        """The one transaction of a command, which also records the request's id.

        Raises Duplicate if that request has been acted on before, or NotSaved.
        """
        async with self.store.writing() as db:
            if not await meta.is_new_request(db, caller.request_id, self.now()):
                raise Duplicate
            yield db

    async def start(self) -> None:
        """Let each feature take up what the last run left unfinished."""
        for hooks in self.hooks:
            if hooks.on_start:
                await hooks.on_start(self)

    async def close(self) -> None:
        """Stop the long work and the coach's worker."""
        await self.tasks.cancel()
        await self.coach.close()
