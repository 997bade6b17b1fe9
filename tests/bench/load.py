"""`gammonhost serve` under load, beside a bare discord.py bot that sends a ready-made picture.

python -m tests.bench.load [SCALE]     a SCALE of 0.1 is a quick try, whose figures mean little
"""

import asyncio
import os
import random
import signal
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from engine.formats.mat import write_mat
from engine.record import record_of
from engine.rules import Rules
from tests.bench import chouette
from tests.bench.crowd import (
    GAMES,
    IN_FLIGHT,
    Crowd,
    Game,
    p99,
    serving,
    settled,
    stand_in,
    verdict,
)
from tests.resilience.upgrade import RELEASED, export
from tests.standin.process import REPOSITORY, BotProcess
from tests.support.games import played_match

SERVERS = 20
ROUNDS, MOVES_A_ROUND = 10, 1000
RATE, STEADY_MOVES = 50, 1000
CLICKS_A_TURN = 3  # roughly
AIM = 0.25
MEGABYTE = 1e6


@contextmanager
def stopped(bot):
    """In another's turn, or it would tidy its old boards or analyse its games in that time."""
    os.kill(bot.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(bot.pid, signal.SIGCONT)


async def timed(send):
    start = time.perf_counter()
    await send()
    return [time.perf_counter() - start]


async def bare_move(game):
    player, play = game.pair[0], "24/18 13/11"
    return await timed(lambda: game.discord.slash(player, game.channel, "move", play=play))


async def bare_click(game):
    return await timed(lambda: game.discord.click(game.pair[0], game.message, "tap"))


async def bare_board(game):
    game.message = await game.discord.slash(game.pair[0], game.channel, "board")
    return []


@asynccontextmanager
async def bare_bot(picture_size, games):
    """Two crowds for the baseline: one to move, and one with a button each to click."""
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "board.png")
        picture.write_bytes(b"\x89PNG\r\n\x1a\n" + random.Random(0).randbytes(picture_size - 8))
        async with stand_in() as discord:
            guilds = [discord.guild() for _ in range(SERVERS)]
            movers, clickers = (Crowd(discord, guilds, games // 2) for _ in range(2))
            async with BotProcess(discord, "tests.standin.bare_bot:main", picture):
                await clickers.flat_out(len(clickers.games), bare_board)
                await movers.flat_out(games, bare_move)
                yield movers, clickers


@asynccontextmanager
async def first_release(games):
    """A crowd at the bot as it was first released, and that bot."""
    with tempfile.TemporaryDirectory() as folder:
        export(RELEASED, code := Path(folder, "code"))
        env = {"PYTHONPATH": os.pathsep.join(map(str, (code, REPOSITORY)))}
        async with stand_in() as discord:
            crowd = Crowd(discord, [discord.guild() for _ in range(SERVERS)], games)
            async with BotProcess(discord, "bot.cli:main", "serve", env=env) as bot:
                await crowd.begin()
                yield crowd, bot


async def during_a_review(discord, crowd, guild, moves):
    """The 99th percentile while the coach is reviewing, and whether it was to the end."""
    rules = Rules(25, cube=True)
    file = "match.mat", write_mat(record_of(rules, played_match(1, rules)[1])).encode()
    channel, user = discord.channel(guild), discord.user("student")
    await discord.slash(user, channel, "review", file=file)
    times = await crowd.steadily(RATE, moves)
    return p99(times), "▱" in channel.messages[-1].content


async def steady_turns(discord, crowd, rate, turns, act):
    """The 99th percentile of the answers, and each turn's requests: all, and those to channels."""
    await settled(discord)
    discord.requests.clear()
    times = await crowd.steadily(rate, turns, act)
    await settled(discord)
    del discord.requests["get_user"]  # the check for an outage, which no turn causes
    return p99(times), discord.requests.total() / turns, discord.channel_requests / turns


def share(what, rates, bare_rates):
    """A claim about the bot's share of the bare bot's speed, and whether it holds."""
    rate, bare_rate = map(statistics.harmonic_mean, (rates, bare_rates))
    claim = f"{rate:.0f} {what} a second; bare bot {bare_rate:.0f}; share {rate / bare_rate:.2f}"
    return {f"{claim} (at least {AIM})": rate >= AIM * bare_rate}


async def main(scale=1.0):
    games, a_round, steady = (round(scale * n) for n in (GAMES, MOVES_A_ROUND, STEADY_MOVES))
    moves, bare_moves, old_moves, taps, bare_taps, memory = [], [], [], [], [], []
    async with stand_in() as discord:
        guilds = [discord.guild() for _ in range(SERVERS)]
        crowd = Crowd(discord, guilds, games)
        async with serving(discord) as bot:
            await crowd.begin()
            move_p99, requests, _ = await steady_turns(discord, crowd, RATE, steady, Game.move)
            tap_p99, _, tap_requests = await steady_turns(
                discord, crowd, RATE / CLICKS_A_TURN, steady // CLICKS_A_TURN, Game.tap_turn
            )
            size = round(statistics.mean(game.message.files[0].size for game in crowd.games))
            async with (
                bare_bot(size, games) as (movers, clickers),
                first_release(games) as (old_crowd, old_bot),
            ):
                with stopped(old_bot), stopped(bot):
                    bare_p99 = p99(await movers.steadily(RATE, steady, bare_move))
                # By turns, because a shared machine's speed drifts.
                for _ in range(ROUNDS):
                    with stopped(old_bot):
                        moves.append(await crowd.flat_out(a_round))
                        taps.append(await crowd.flat_out(a_round // CLICKS_A_TURN, Game.tap_turn))
                    with stopped(old_bot), stopped(bot):
                        bare_moves.append(await movers.flat_out(2 * a_round, bare_move))
                        bare_taps.append(await clickers.flat_out(2 * a_round, bare_click))
                    with stopped(bot):
                        old_moves.append(await old_crowd.flat_out(a_round))
                    memory.append(bot.rss / MEGABYTE)
            chouettes = await chouette.claims(discord, guilds, max(IN_FLIGHT, games // 10))
            reviewing, was_running = await during_a_review(discord, crowd, guilds[0], steady)
            faults = discord.violations + [
                line for line in bot.output.split("\n") if "ERROR" in line
            ]
    print(f"Pictures of {size / 1000:.0f} KB. MB after each round:", *map(round, memory))
    rate, old_rate = map(statistics.harmonic_mean, (moves, old_moves))
    return verdict(
        {
            **share("slash moves", moves, bare_moves),
            f"{RELEASED} made {old_rate:.0f} (at most as many)": old_rate <= rate,
            **share("taps", taps, bare_taps),
            **chouettes,
            f"at {RATE} a second, a move's 99th percentile {move_p99:.0f} ms;"
            f" bare bot {bare_p99:.0f} ms (under 250)": move_p99 < 250,
            f"a tap's, {tap_p99:.0f} ms (under 250)": tap_p99 < 250,
            f"during a review, {reviewing:.0f} ms (under 250)": reviewing < 250 and was_running,
            f"{requests:.2f} requests a slash turn (at most 2)": requests <= 2,
            f"{tap_requests:.2f} channel requests a tapped turn (at most 0.2)": tap_requests <= 0.2,
            f"{max(memory):.0f} MB at most (under 200)": max(memory) < 200,
            f"{memory[-1] - memory[0]:+.1f} MB from the first round to the last (under 5%)": (
                memory[-1] < 1.05 * memory[0]
            ),
            f"{len(faults)} missed deadlines or errors {faults[:3] or ''}": not faults,
        }
    )


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(float, sys.argv[1:]))))
