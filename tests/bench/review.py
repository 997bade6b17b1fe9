"""Reviews of real matches beside GNU Backgammon's at 2-ply: the same PRs, in about the time?"""

import asyncio
import sys

from bot.coach.coach import Coach
from bot.coach.values import Tally
from engine.formats.transcript import read_transcript
from tests.bench.judge import Stopwatch, judged
from tests.support.outside import MATCHES

GAMES = range(2, 5)  # short matches keep the run to a few minutes
PR_TOLERANCE = 2.0
AGREEING_SHARE = 0.9
TIME_RATIO = 1.25


def chosen_matches():
    """Every short match that holds no illegal play, which GNU Backgammon would misread."""
    for path in sorted([*MATCHES.glob("*.mat"), *MATCHES.glob("*.txt")]):
        read = read_transcript(path.read_bytes())
        if read.games in GAMES and not read.problems:
            yield path.name, path.read_bytes()


async def our_prs(transcript):
    """Like GNU Backgammon, it starts afresh for each match."""
    coach, games = Coach(), read_transcript(transcript).record.games
    try:
        reviews = [await coach.review_game(game, n, user=1) for n, game in enumerate(games)]
    finally:
        await coach.close()
    return [sum((review.tallies[side] for review in reviews), Tally()).pr for side in (0, 1)]


def main():
    if not MATCHES.is_dir():
        print("Skipped: other programs' transcripts are not part of this repository.")
        return 0
    ours, theirs, gaps = Stopwatch(), Stopwatch(), []
    print(f"{'':20}{'left':>6}{'gnubg':>7}{'right':>8}{'gnubg':>7}")
    for name, transcript in chosen_matches():
        with ours:
            prs = asyncio.run(our_prs(transcript))
        with theirs:
            players = judged(transcript)
        pairs = [(pr, player.pr) for pr, player in zip(prs, players, strict=True)]
        gaps += [abs(pr - judge) for pr, judge in pairs]
        print(f"{name:18}" + "".join(f"{pr:8.1f}{judge:7.1f}" for pr, judge in pairs), flush=True)
    agreeing = sum(gap <= PR_TOLERANCE for gap in gaps)
    print(f"{agreeing} of {len(gaps)} players within {PR_TOLERANCE} PR", end="; ")
    print(f"mean gap {sum(gaps) / len(gaps):.2f}, widest {max(gaps):.2f}")
    ratios = []
    for clock, mine, judge in (("CPU", ours.cpu, theirs.cpu), ("wall", ours.wall, theirs.wall)):
        ratios.append(mine / judge)
        print(f"{clock}: {mine:.0f} s against {judge:.0f} s, {mine / judge:.2f} x", end=" ")
        print(f"(at most {TIME_RATIO})")
    return int(agreeing < AGREEING_SHARE * len(gaps) or max(ratios) > TIME_RATIO)


if __name__ == "__main__":
    sys.exit(main())
