"""`gammonhost serve` under load, beside a bare discord.py bot that sends a ready-made picture."""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from engine.formats.mat import write_mat
from engine.record import record_of
from engine.rules import Rules
from tests.bench.crowd import Crowd, p99, verdict
from tests.standin.driver import StandIn
from tests.standin.process import BotProcess
from tests.support.games import played_match

SERVERS = 20
ROUNDS, MOVES_A_ROUND = 20, 1000
RATE, STEADY_MOVES = 50, 2000
MEGABYTE = 1e6
TIDYING = 11  # seconds until the last old board has lost its buttons


def stand_in():
    return StandIn(validate=False, history=False)


async def ask(game):
    start = time.perf_counter()
    await game.discord.slash(game.pair[0], game.channel, "move", play="24/18 13/11")
    return time.perf_counter() - start


@asynccontextmanager
async def bare_bot(picture_size):
    """A crowd of the same size, for the baseline."""
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "board.png")
        picture.write_bytes(b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(picture_size - 8))
        async with stand_in() as discord:
            crowd = Crowd(discord, [discord.guild() for _ in range(SERVERS)])
            async with BotProcess(discord, "tests.standin.bare_bot:main", picture):
                await crowd.flat_out(MOVES_A_ROUND, ask)
                yield crowd


async def during_a_review(discord, crowd, guild):
    """The 99th percentile while the coach is reviewing, and whether it was to the end."""
    rules = Rules(25, cube=True)
    file = "match.mat", write_mat(record_of(rules, played_match(1, rules)[1])).encode()
    channel, user = discord.channel(guild), discord.user("student")
    await discord.slash(user, channel, "review", file=file)
    times = await crowd.steadily(RATE, STEADY_MOVES // 2)
    return p99(times), "▱" in channel.messages[-1].content


async def requests_for(discord, moves):
    """The moves' result, and the requests that each cost."""
    await asyncio.sleep(TIDYING)
    discord.requests.clear()
    times = await moves
    await asyncio.sleep(TIDYING)
    return times, discord.requests.total() / len(times)


async def main():
    async with stand_in() as discord:
        guilds = [discord.guild() for _ in range(SERVERS)]
        crowd = Crowd(discord, guilds)
        async with BotProcess(discord, "bot.cli:main", "serve") as bot:
            await crowd.begin()
            times, requests = await requests_for(discord, crowd.steadily(RATE, STEADY_MOVES))
            size = round(statistics.mean(game.picture_size for game in crowd.games))
            rates, bare_rates, memory = [], [], []
            async with bare_bot(size) as others:
                bare_p99 = p99(await others.steadily(RATE, STEADY_MOVES // 2, ask))
                # By turns, because a shared machine's speed drifts.
                for _ in range(ROUNDS):
                    rates.append(await crowd.flat_out(MOVES_A_ROUND))
                    bare_rates.append(await others.flat_out(2 * MOVES_A_ROUND, ask))
                    memory.append(bot.rss / MEGABYTE)
            reviewing, was_running = await during_a_review(discord, crowd, guilds[0])
            faults = discord.violations + [
                line for line in bot.output.split("\n") if "ERROR" in line
            ]
    rate, bare_rate = map(statistics.harmonic_mean, (rates, bare_rates))
    print(
        f"Pictures of {size / 1000:.0f} KB. MB after each {MOVES_A_ROUND} moves:",
        *map(round, memory),
    )
    return verdict(
        {
            f"{rate:.0f} moves a second; bare bot {bare_rate:.0f}; share {rate / bare_rate:.2f}"
            " (at least 0.20)": rate >= bare_rate / 5,
            f"at {RATE} a second, 99th percentile {p99(times):.0f} ms; bare bot {bare_p99:.0f} ms"
            " (under 250)": p99(times) < 250,
            f"during a review, {reviewing:.0f} ms (under 250)": reviewing < 250 and was_running,
            f"{requests:.2f} requests a turn (at most 2)": requests <= 2,
            f"{max(memory):.0f} MB at most (under 200)": max(memory) < 200,
            f"{memory[-1] - memory[0]:+.1f} MB from the first round to the last (under 5%)": (
                memory[-1] < 1.05 * memory[0]
            ),
            f"{len(faults)} missed deadlines or errors {faults[:3] or ''}": not faults,
        }
    )


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
