"""Makes the posts that no reply has made: after a restart, a failure, or a clock."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from bot.chat import audience, letters
from bot.chat.channels import Channels, Obstacle, Undeliverable, Where
from bot.chat.letters import Letter
from bot.chat.reply import Reply
from bot.chat.words import Words
from bot.host import clocks, endings, receipts
from bot.host.chores import Chores
from bot.host.host import Host
from bot.host.receipts import Receipt, Superseded
from bot.store.errors import NotSaved
from bot.store.outbox import Subject
from bot.store.table import DAY, HOUR, MINUTE, Place, Stage, Table

log = logging.getLogger(__name__)

_FIRST_WAIT = 0.5
_GIVE_UP_AFTER = 30 * DAY


@dataclass(slots=True)
class _Delayed:
    """A subject whose post is waiting for another try."""

    tries: int = 0
    place: Place | None = None
    timer: asyncio.TimerHandle | None = None
    players_told: bool = False


class Courier:
    """At most one delivery runs for each subject, so its posts keep their order."""

    def __init__(self, host: Host, channels: Channels) -> None:
        self._host = host
        self._channels = channels
        self.chores = Chores()
        self._again: dict[Subject, bool] = {}
        """The deliveries under way, and whether each was called for again meanwhile."""
        self._delayed: dict[Subject, _Delayed] = {}
        self._receipts: list[Receipt] = []
        self._filing = asyncio.Lock()
        self._redrawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        host.mailbag.call_courier = self.call

    async def catch_up(self) -> None:
        """Start on everything that is owed."""
        for subject in await receipts.still_owed(self._host):
            self.call(subject)

    def call(self, subject: Subject) -> None:
        """Deliver whatever is owed about a subject."""
        running = subject in self._again
        self._again[subject] = True
        if not running:
            self.chores.start(self._deliver_all(subject))

    def try_again(self, where: Where) -> None:
        """Stop waiting in places whose permissions have changed."""
        for subject, delayed in self._delayed.items():
            if delayed.place and where(delayed.place):
                self.call(subject)

    def redraw(self, number: int) -> None:
        """Bring a table's live board up to date, after steps were made somewhere else."""
        self.chores.start(self._redraw(number))

    async def file(self, *new: Receipt) -> None:
        """Store receipts, along with all that came in while the last were being stored."""
        batch = self._receipts
        batch += new
        async with self._filing:
            if batch is not self._receipts:  # another task has stored it
                return
            self._receipts = []
            try:
                superseded = await receipts.file(self._host, batch) if batch else []
            except NotSaved:
                self._receipts[:0] = batch
                for receipt in batch:
                    self._delay(receipt.parcel.subject, MINUTE)
                return
        for each in superseded:
            self.chores.start(self._retire(each))

    async def close(self) -> None:
        """Stop. What is still owed is posted at the next start."""
        self._host.mailbag.call_courier = lambda subject: None
        await self.chores.cancel()
        for delayed in self._delayed.values():
            if delayed.timer:
                delayed.timer.cancel()

    async def _deliver_all(self, subject: Subject) -> None:
        try:
            while self._again[subject]:
                self._again[subject] = False
                await self._deliver(subject)
        except NotSaved:
            self._delay(subject, MINUTE)
        except Exception:
            log.exception("A post about %s failed", subject)
            self._delay(subject, HOUR)
        finally:
            del self._again[subject]

    async def _deliver(self, subject: Subject) -> None:
        if self._receipts or self._filing.locked():
            await self.file()
        unfiled = any(receipt.parcel.subject == subject for receipt in self._receipts)
        if unfiled or not self._host.mailbag.is_free(subject):
            return
        letter = await letters.owed_about(self._host, subject)
        if letter is None:
            self._forget(subject)
        elif self._host.mailbag.is_free(subject):  # the computer may have thought for a while
            try:
                message = await self._post(letter)
            except Undeliverable as error:
                await self._held_up(letter, error)
            else:
                self._forget(subject)
                await self.file(Receipt(letter.parcel, message))

    async def _post(self, letter: Letter, *, nameless: bool = False) -> int:
        place, message = letter.parcel.place, letter.replaces
        reply = await letter.write(replace(letter.words, nameless=nameless))
        try:
            if message is None:
                return await self._channels.send(place, reply, letter.parcel.once)
            await self._channels.edit(place, message, reply)
        except Undeliverable as error:
            if error.obstacle is Obstacle.MESSAGE_GONE and message:
                return await self._post(replace(letter, replaces=None))
            if error.obstacle is Obstacle.FILTERED and not nameless:
                return await self._post(letter, nameless=True)
            raise
        return message

    async def _held_up(self, letter: Letter, error: Undeliverable) -> None:
        host, table, (subject, _, place, _) = self._host, letter.table, letter.parcel
        gone = error.obstacle is Obstacle.CHANNEL_GONE
        if gone:
            await endings.void_where(host, lambda each: each.channel == place.channel)
        if gone or (table and table.ended_at and host.now() - table.ended_at > _GIVE_UP_AFTER):
            self._forget(subject)
            await self.file(Receipt(letter.parcel, None))
            return
        delayed = self._delay(subject, MINUTE if error.obstacle is Obstacle.PASSING else HOUR)
        delayed.place = place
        if table and table.stage is Stage.PLAYING:
            await clocks.pause(host, table.id)
            if error.obstacle is Obstacle.FORBIDDEN and not delayed.players_told:
                delayed.players_told = True
                await self._tell_why(table, error.lacking)

    async def _tell_why(self, table: Table, lacking: str) -> None:
        log.warning("Game %d waits: %s", table.id, Words()(lacking))
        for person in table.people:
            words = await audience.words_for_user(self._host, table.place, person.id)
            text = words("game-waits", channel=f"<#{table.place.channel}>", why=words(lacking))
            with suppress(Undeliverable):
                await self._channels.tell(person.id, Reply(words, text))

    def _delay(self, subject: Subject, longest: float) -> _Delayed:
        delayed = self._delayed.setdefault(subject, _Delayed())
        if delayed.timer:
            delayed.timer.cancel()
        wait = min(longest, _FIRST_WAIT * 3 ** min(delayed.tries, 10))
        delayed.timer = asyncio.get_running_loop().call_later(wait, self.call, subject)
        delayed.tries += 1
        return delayed

    def _forget(self, subject: Subject) -> None:
        if (delayed := self._delayed.pop(subject, None)) and delayed.timer:
            delayed.timer.cancel()

    async def _redraw(self, number: int) -> None:
        await self.file()
        # One at a time, or an older picture could arrive last.
        async with self._redrawing.setdefault(number, asyncio.Lock()):
            if letter := await letters.live_board(self._host, number):
                with suppress(Undeliverable):
                    message = await self._post(letter)
                    if message != letter.replaces:
                        await self.file(Receipt(letter.parcel, message))

    async def _retire(self, old: Superseded) -> None:
        # The challenge always stays: it holds the hash that the dice are checked against.
        tidy = (await self._host.choices.settings(old.place.server)).tidy and not old.is_challenge
        with suppress(Undeliverable):
            await self._channels.retire(old.place, old.message, delete=tidy)
