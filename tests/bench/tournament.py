"""Events of 256 under `gammonhost serve`, while another game is played: a Swiss's rounds open, and
a slow round robin's 32,640 fixtures are drawn.

The stand-in enforces Discord's global limit of 50 requests a second, and no limit per route.
`tests.bench.pairing` measures the pairing alone.
"""

import asyncio
import sys
import time

from tests.bench.crowd import Game, p99, verdict, without_collections
from tests.resilience.club import open_club

PLAYERS, ROUNDS = 256, 2
BETWEEN_MOVES = 0.05


@without_collections
async def moves_until(game, is_done):
    times = []
    while not is_done():
        times += await game.move()
        await asyncio.sleep(BETWEEN_MOVES)
    return times


async def round_robin(club, game, director, people):
    discord, channel = club.discord, club.channel()
    await discord.slash(director, channel, "tournament create", format="roundrobin", clock="daily")
    for person in people:
        await discord.slash(person, channel, "tournament join")
    idle_until = time.perf_counter() + 5
    idle = await moves_until(game, lambda: time.perf_counter() > idle_until)
    await discord.slash(director, channel, "tournament start")
    began, all_drawn = time.perf_counter(), f"{PLAYERS * (PLAYERS - 1) // 2:,} to play"
    times = await moves_until(game, lambda: any(all_drawn in m.content for m in channel.messages))
    slowest = 1000 * max(times)
    claim = (
        f"a round robin was drawn in {time.perf_counter() - began:.0f} s; the slowest of"
        f" {len(times)} moves took {slowest:.0f} ms (under 250), beside {1000 * max(idle):.0f} ms"
    )
    return {claim: slowest < 250}


async def main():
    async with open_club(
        scripted=False, validate=False, history=False, global_limit=50, patience=60
    ) as club:
        discord, channel = club.discord, club.channel()
        director = discord.user("director", manager=True)
        people = {f"p{number}": discord.user(f"p{number}") for number in range(PLAYERS)}
        game, checks = Game(discord, channel.guild, 1), {}
        await game.begin()
        await discord.slash(director, channel, "tournament create", format="swiss")
        for person in people.values():
            await discord.slash(person, channel, "tournament join")
        for round_ in range(1, ROUNDS + 1):
            for thread in channel.threads[-PLAYERS // 2 :]:
                winner = people[thread.name.partition(" · ")[0].rpartition(" ")[2]]
                await discord.slash(director, channel, "tournament award", winner=winner)
            if round_ == 1:
                await discord.slash(director, channel, "tournament start")
            began, wanted = time.perf_counter(), round_ * PLAYERS // 2
            times = await moves_until(
                game, lambda n=wanted: sum(bool(each.pings) for each in channel.threads) == n
            )
            took = time.perf_counter() - began
            claim = (
                f"round {round_}: {PLAYERS // 2} matches opened in {took:.0f} s;"
                f" {len(times)} moves elsewhere, 99th percentile {p99(times):.0f} ms (under 250)"
            )
            checks[claim] = p99(times) < 250
        checks |= await round_robin(club, game, director, people.values())
        peak = discord.rate.peak  # the audit holds the stand-in up, and requests then bunch
        faults = await club.faults()
        claim = f"at most {peak} requests a second; {len(faults)} 429s or other faults"
    return verdict(checks | {f"{claim} {faults[:3] or ''}": not faults})


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
