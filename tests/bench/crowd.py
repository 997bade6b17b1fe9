"""A thousand games over the stand-in, and timing the moves made in them."""

import asyncio
import functools
import gc
import random
import statistics
import time
from collections import deque

from tests.resilience.players import choose_play, read_board

GAMES = 1000
IN_FLIGHT = 32


def without_collections(method):
    """This process's own full collections take a third of a second, which is not the bot's time."""

    @functools.wraps(method)
    async def undisturbed(*arguments):
        gc.disable()
        try:
            return await method(*arguments)
        finally:
            gc.collect()
            gc.enable()

    return undisturbed


class Game:
    def __init__(self, discord, guild, number):
        self.discord = discord
        self.channel = discord.channel(guild, f"table-{number}")
        self.pair = [discord.user(f"{side}-{number}") for side in ("white", "black")]
        self.rng = random.Random(number)
        self.board = self.picture_size = None

    async def begin(self):
        white, black = self.pair
        await self.discord.slash(white, self.channel, "challenge", opponent=black, stake=1)
        self.board = read_board(await self.discord.slash(black, self.channel, "accept"))

    async def move(self):
        """Seconds from the gateway event to the posted board."""
        if self.board.is_over:
            await self.begin()
        play = str(choose_play(self.board, self.rng))
        player, start = self.discord.users[self.board.player], time.perf_counter()
        message = await self.discord.slash(player, self.channel, "move", play=play)
        took = time.perf_counter() - start
        self.board, self.picture_size = read_board(message), message.files[0].size
        return took


class Crowd:
    """Takes the games in turn, so that no game has two moves under way."""

    def __init__(self, discord, guilds):
        self.games = [Game(discord, guilds[n % len(guilds)], n) for n in range(GAMES)]
        self._idle = deque(self.games)

    async def begin(self):
        await self.flat_out(GAMES, Game.begin)

    @without_collections
    async def flat_out(self, count, act=Game.move):
        """Acts a second, with a fixed number always under way."""
        tickets, start = iter(range(count)), time.perf_counter()

        async def keep_going():
            for _ in tickets:
                await self.next(act)

        await asyncio.gather(*(keep_going() for _ in range(IN_FLIGHT)))
        return count / (time.perf_counter() - start)

    @without_collections
    async def steadily(self, rate, count, act=Game.move):
        """Each act's time, when they arrive at random and do not wait for each other."""
        rng, due, acts = random.Random(0), time.perf_counter(), []
        for _ in range(count):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            acts.append(asyncio.create_task(self.next(act)))
        return await asyncio.gather(*acts)

    async def next(self, act=Game.move):
        game = self._idle.popleft()
        result = await act(game)
        self._idle.append(game)
        return result


def p99(seconds):
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=100)[-1]


def verdict(checks):
    """Print each claim with whether it holds, and give the exit code."""
    for claim, holds in checks.items():
        print(f"{'ok  ' if holds else 'MISS'} {claim}")
    return 0 if all(checks.values()) else 1
