"""Each level's PR against itself, judged by GNU Backgammon at 2-ply."""

import argparse
import asyncio
import statistics
import sys

from bot.coach.builtin import builtin_decision
from bot.coach.coach import Coach
from bot.coach.values import Level
from engine.formats.mat import write_mat
from engine.rules import Rules
from tests.bench.judge import judged
from tests.bench.selfplay import self_play

RULES = Rules(length=7, cube=True)
BANDS = {
    "built-in": (25, 40),
    Level.BEGINNER: (25, 40),
    Level.CLUB: (10, 16),
    Level.EXPERT: (4, 7),
    Level.CHAMPION: (0, 1),
}


async def matches(level, games, seed):
    coach, records = Coach(), []

    async def decide(situation):
        if level == "built-in":
            return builtin_decision(situation)
        return await coach.decide(situation, level, user=1)

    try:
        while sum(len(record.games) for record in records) < games:
            records.append(await self_play(decide, RULES, f"{seed} {level} {len(records)}"))
    finally:
        await coach.close()
    return records


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=list(BANDS), help=", ".join(BANDS))
    parser.add_argument("--games", type=int, default=40, help="at least this many for each level")
    parser.add_argument("--seed", default="measure", help="tune a level on any other seed")
    options = parser.parse_args()
    missed = False
    for level in options.levels:
        records = asyncio.run(matches(level, options.games, options.seed))
        players = [player for record in records for player in judged(write_mat(record).encode())]
        prs, decisions = zip(*players, strict=True)
        pr, error = statistics.fmean(prs, decisions), statistics.stdev(prs) / len(prs) ** 0.5
        low, high = BANDS[level]
        missed |= not low <= pr <= high
        games = sum(len(record.games) for record in records)
        print(
            f"{level}: PR {pr:.2f} ± {error:.2f} (aim {low} to {high}) "
            f"over {games} games, {sum(decisions)} decisions",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
