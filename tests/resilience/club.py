"""`gammonhost serve` against the stand-in, with games to play in it and its books to read."""

import asyncio
import math
import os
import random
import re
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from bot.features import FEATURES
from bot.host.audit import audit
from bot.host.host import Host
from bot.store.database import open_snapshot
from bot.store.schema import read_only
from tests.resilience.players import choose_answerable_play, choose_tap, read_board
from tests.resilience.scripted import SCRIPT
from tests.standin.in_process import BotInProcess
from tests.standin.process import BotProcess
from tests.standin.rate import REPORTED, WIDE
from tests.standin.timers import PATIENCE
from tests.standin.typist import TypingStandIn
from tests.support.dice import DiceFile

_ALARMING = re.compile(r"^.*(?:ERROR|CRITICAL|Traceback|Warning:)(?:.*\n?){1,40}", re.MULTILINE)


class _Discord(TypingStandIn):
    def guild(self, *name, commands_only=False, **settings):
        """A server whose first channel takes the bot's welcome, out of the way of the games."""
        guild = super().guild(*name, commands_only=True, **settings)
        self.channel(guild, "general")
        if not commands_only:
            self.add_bot(guild)
        return guild


@asynccontextmanager
async def open_club(seed=0, *, start=True, scripted=True, **settings):
    """With `scripted=False`, the bot is unmodified: its own dice, and its real timers."""
    if scripted:
        settings = {"patience": PATIENCE, "deadline": PATIENCE} | settings
    target = "tests.resilience.scripted:main" if scripted else "bot.cli:main"
    async with (
        _Discord(**settings) as discord,
        BotProcess(discord, target, "serve", start=start) as bot,
    ):
        for route in REPORTED:  # the bot's clock is moved on, and Discord's is not
            discord.limit(route, *WIDE)
        with closing(Club(discord, bot, random.Random(seed))) as club:
            yield club


@asynccontextmanager
async def open_club_in_process(folder, **options):
    """A club that ends with an audit, no violation and no error. `options` are the bot's."""
    async with (
        _Discord(patience=PATIENCE, deadline=PATIENCE) as discord,
        BotInProcess(discord, folder / "club.db", **options) as bot,
    ):
        club = Club(discord, bot, random.Random(0))
        with closing(club), patch.object(Host, "nonce_for", club.dice.nonce_for):
            yield club
            await bot.kill()
        assert await club.faults() == []


class Club:
    """`rng` seeds the players' choices, and `dice.script` fixes the rolls."""

    def __init__(self, discord, bot, rng):
        self.discord, self.bot, self.rng = discord, bot, rng
        self.dice = DiceFile(bot.database.with_name(SCRIPT))
        self.dice.script()
        self._output_read = 0
        self._reader = self._file_read = None

    def channel(self, guild=None):
        return self.discord.channel(guild or self.discord.guild())

    def seat(self, channel=None, people=None):
        """Two people in a channel; unless they are given, new ones in a new server."""
        people = people or [self.discord.user(name) for name in ("alice", "bob")]
        return Game(self, channel or self.channel(), people)

    async def game(self, channel=None, people=None, **terms):
        """A game that has just begun."""
        game = self.seat(channel, people)
        white, black = game.people
        challenge = await self.discord.slash(
            white, game.channel, "challenge", opponent=black, **terms
        )
        await self.discord.click(black, challenge, challenge.buttons[0].custom_id)
        await game.at_rest()
        return game

    async def command(self, *arguments, **env):
        """Run another `gammonhost` on the same database. Returns its exit code and output."""
        env = {"GAMMONHOST_DB": self.bot.database} | env
        async with BotProcess(self.discord, "bot.cli:main", *arguments, env=env, start=False) as it:
            return await it.run(), it.output

    @property
    def worker(self):
        """The process id of the bot's one child."""
        children = Path(f"/proc/{self.bot.pid}/task/{self.bot.pid}/children")
        [pid] = children.read_text().split()
        return int(pid)

    @contextmanager
    def worker_held(self):
        """Keep the analysis worker from answering. One whose bot has gone then ends by itself."""
        worker = self.worker
        os.kill(worker, signal.SIGSTOP)
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGCONT)

    def rows(self, sql, *values):
        """Waits ask every 10 ms, so one connection serves for as long as the file is the same."""
        if (file := self.bot.database.stat().st_ino) != self._file_read:
            self.close()
            self._reader = sqlite3.connect(read_only(self.bot.database), uri=True)
            self._reader.row_factory, self._file_read = sqlite3.Row, file
        return self._reader.execute(sql, values).fetchall()

    def close(self):
        if self._reader:
            self._reader.close()
        self._reader = self._file_read = None

    def value(self, sql, *values):
        return self.rows(sql, *values)[0][0]

    async def change(self, sql, *values):
        """On a thread, since a bot in this process may first have to finish a transaction."""

        def run():
            with closing(sqlite3.connect(self.bot.database, PATIENCE)) as connection, connection:
                connection.execute(sql, values)

        await asyncio.to_thread(run)

    async def let_pass(self, seconds):
        """Move the clock of a bot in this process on, and wait for all that falls due.

        It moves while the bot is idle, so that no work straddles the jump. The bot notices no less
        than 10 s, and takes more than 120 s for downtime.
        """
        await self.bot.idle()
        self.bot.clock.skip(seconds)
        now, alive = self.bot.clock.now(), "SELECT value FROM meta WHERE key = 'last-alive'"
        await self.discord.until(lambda: self.value(alive) >= now)
        await self.bot.idle()

    def purse(self, user):
        """Free chips, and held ones."""
        return tuple(self.rows("SELECT chips, held FROM players WHERE user = ?", user.id)[0])

    def complaints(self):
        """The stand-in's violations and the bot's errors, since this was last asked."""
        output = self.bot.output
        found = [*self.discord.violations, *_ALARMING.findall(output, self._output_read)]
        self._output_read = len(output)
        self.discord.violations.clear()
        return found

    async def faults(self):
        """The complaints, and whatever an audit finds."""
        async with open_snapshot(self.bot.database) as db:
            return self.complaints() + (await audit(db, FEATURES)).faults


class Game:
    """Whatever is being played in one channel."""

    def __init__(self, club, channel, people):
        self.club, self.discord, self.channel, self.people = club, club.discord, channel, people
        # Its own, since games that run side by side take their turns in no fixed order.
        self.rng = random.Random(club.rng.random())

    @property
    def posts(self):
        """The bot's public messages that have not been deleted."""
        return [message for message in self.ever_posted if not message.deleted]

    @property
    def ever_posted(self):
        """As `posts`, with those since deleted."""
        mine = (each for each in self.channel.messages if each.author is self.discord.me)
        return [each for each in mine if not each.ephemeral]

    @property
    def message(self):
        """The post whose buttons are the furthest on. A notice that time is up is no board."""
        boards = [(read_board(post), post) for post in self.posts[-8:]]
        shown = [(b[:2], post.id, post) for b, post in boards if b and "claim" not in b.commands]
        return max(shown)[2] if shown else None

    @property
    def live(self):
        """The challenges, ready checks and running games' boards that still have buttons."""
        boards = ((read_board(post), post) for post in self.posts)
        return [post for b, post in boards if b and not b.is_over and "claim" not in b.commands]

    @property
    def board(self):
        return self.message and read_board(self.message)

    @property
    def player(self):
        return self.discord.users[self.board.player]

    @property
    def opponent(self):
        return next(each for each in self.people if each is not self.player)

    @property
    def stored(self):
        """Its row in the database."""
        sql = """SELECT *, (SELECT user FROM seats WHERE table_id = id AND side = 1) AS black,
            (SELECT message FROM live_messages WHERE kind = 'board' AND about = id) AS message
            FROM tables WHERE channel = ? ORDER BY id DESC LIMIT 1"""
        return self.club.rows(sql, self.channel.id)[0]

    @property
    def reserves(self):
        """Each player's stored seconds, by their id."""
        sql = "SELECT user, reserve FROM seats WHERE table_id = ?"
        return dict(map(tuple, self.club.rows(sql, self.stored["id"])))

    @property
    def time_left(self):
        """Seconds until the mover's deadline; 0 while the clock is stopped."""
        stored = self.stored
        return 0 if stored["paused_at"] else stored["deadline"] - self.club.bot.clock.now()

    async def look_away(self):
        """Make it long since either player acted, without moving other games' clocks."""
        await self.club.change(
            "UPDATE seats SET acted_at = 0 WHERE table_id = ?", self.stored["id"]
        )

    def count_requests(self):
        """From now on, the `hits` of what this returns are the requests about this channel."""
        return self.discord.delay("*", 0, times=math.inf, channel=self.channel)

    def a_play(self):
        return str(choose_answerable_play(self.board, self.rng))

    def send_move(self, how="slash"):
        """Send a whole legal play by "slash", or else typed after the text `how`."""
        if how == "slash":
            return self.discord.slash(self.player, self.channel, "move", play=self.a_play())
        return self.discord.say(self.player, self.channel, how + self.a_play())

    def send_tap(self):
        return self.discord.click(self.player, self.message, choose_tap(self.message, self.rng))

    async def beyond(self, board):
        """Wait for a post that is further on than a board, and return it."""
        await self.discord.until(lambda: self.board and self.board[:2] > board[:2])
        return self.message

    async def move(self, how="slash"):
        """Play a turn, and return the next board's message."""
        before = self.board
        self.send_move(how)
        message = await self.beyond(before)
        await self.at_rest()
        return message

    async def tap_until_whole(self):
        """Tap steps until only Confirm is left."""
        while "confirm" not in self.board.commands:
            await self.send_tap()

    async def tap_turn(self):
        """Tap a turn and confirm it, and return the next board's message."""
        await self.tap_until_whole()
        before = self.board
        self.send_tap()
        message = await self.beyond(before)
        await self.at_rest()
        return message

    async def tidied(self):
        """As `at_rest`, and until every replaced message has been dealt with."""
        await self.at_rest()
        rows = self.club.rows("SELECT * FROM old_messages WHERE channel = ?", self.channel.id)
        old = {row["message"] for row in rows if row["text"] is None}
        kept = {row["message"] for row in rows}
        await self.discord.until(
            lambda: not any(m.id in old or (m.id in kept and m.buttons) for m in self.posts)
        )

    async def has_one_live_board(self):
        await self.at_rest()
        stored = self.stored
        await self.discord.until(
            lambda: [m.id for m in self.posts if m.files] == [stored["message"]]
        )
        assert [each.id for each in self.live] == [stored["message"]]
        assert self.board.state == stored["logged"]

    async def at_rest(self):
        """Wait until nothing is dirty, and the bot knows which message is live."""
        dirty = "SELECT count(*) FROM outbox WHERE kind != 'review' AND channel = ?"
        await self.discord.until(lambda: not self.club.value(dirty, self.channel.id))

    def decisions(self):
        """How many entries of the log people have made."""
        sql = "SELECT count(DISTINCT request_id) FROM actions WHERE table_id = ?"
        return self.club.value(sql, self.stored["id"])


async def together(*scenes):
    """Run scenes side by side, so that their waits overlap."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(scene) for scene in scenes]
    return [task.result() for task in tasks]
