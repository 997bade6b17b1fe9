"""How long the champion takes to answer: alone, and while a review shares its worker."""

import asyncio
import itertools
import statistics
import sys
import time

from bot.coach.coach import Coach
from bot.coach.values import Level
from engine.record import record_of
from engine.rules import Rules
from tests.bench.judge import Stopwatch
from tests.bench.selfplay import self_play
from tests.support.games import played_match

RULES = Rules(length=3, cube=True)
DECISIONS = 300
P99_SECONDS = 2.0


async def keep_reviewing(coach):
    for seed in itertools.count():
        for game in record_of(RULES, played_match(seed, RULES)[1]).games:
            await coach.review_game(game, 0, user=2)


async def answer_times(reviewing):
    """The first answer includes starting the worker."""
    coach, times = Coach(), []

    async def decide(situation):
        started = time.perf_counter()
        action = await coach.decide(situation, Level.CHAMPION, user=1)
        times.append(time.perf_counter() - started)
        return action

    review = asyncio.create_task(keep_reviewing(coach)) if reviewing else None
    try:
        while len(times) < DECISIONS:
            await self_play(decide, RULES, f"champion {len(times)}")
        if review and not review.cancel():
            review.result()
    finally:
        await coach.close()
    return times


def main():
    worst = 0
    for label, reviewing in (("alone", False), ("beside a review", True)):
        with Stopwatch() as watch:
            times = asyncio.run(answer_times(reviewing))
        p99 = statistics.quantiles(times, n=100)[98]
        worst = max(worst, p99)
        print(
            f"{label}: {len(times)} decisions, median {statistics.median(times):.3f} s, "
            f"p99 {p99:.3f} s (at most {P99_SECONDS}), slowest {max(times):.3f} s; "
            f"in all {watch.cpu:.0f} s CPU, {watch.wall:.0f} s wall",
            flush=True,
        )
    return int(worst > P99_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
