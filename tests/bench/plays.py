"""`legal_plays` beside bgsage's C++ `possible_moves`, on the same positions from real play.

The positions are those of games that bgsage plays against itself at 1-ply with seeded dice. Each
side gets its own kind of board ready made, and the fastest of several alternating passes counts.
"""

import random
import sys
import time

from bgsage import BgBotAnalyzer, possible_moves

from engine import legal_plays
from engine.position import BAR, POINTS, START, facing
from tests.support.games import throw

MOST_RATIO = 6
POSITIONS = 2000
PASSES = 9


def sage_board(position):
    points = [position.mine[point] - position.theirs[facing(point)] for point in POINTS]
    return [position.theirs[BAR], *points, position.mine[BAR]]


def real_positions(count):
    analyzer = BgBotAnalyzer(eval_level="1ply", cubeful=False, parallel_threads=1)
    rng, position = random.Random(1), START
    for _ in range(count):
        dice = throw(rng)
        yield position, dice
        if plays := legal_plays(position, dice):
            best = list(analyzer.checker_play(sage_board(position), *dice).moves[0].board)
            position = next(play.result for play in plays if sage_board(play.result) == best)
        position = START if position.is_over else position.flipped()


def microseconds(find, cases):
    start = time.process_time()
    for case in cases:
        find(*case)
    return 1e6 * (time.process_time() - start) / len(cases)


def main():
    cases = list(real_positions(POSITIONS))
    boards = [(sage_board(position), *dice) for position, dice in cases]
    passes = [
        (microseconds(legal_plays, cases), microseconds(possible_moves, boards))
        for _ in range(PASSES)
    ]
    ours, baseline = map(min, zip(*passes, strict=True))
    plays = sum(len(legal_plays(*case)) for case in cases) / len(cases)
    print(f"{len(cases)} positions with {plays:.1f} plays on average, in CPU time")
    print(f"legal_plays           {ours:6.1f} µs a position")
    print(f"bgsage.possible_moves {baseline:6.1f} µs a position")
    print(f"ratio {ours / baseline:.2f} (at most {MOST_RATIO})")
    return 0 if ours <= MOST_RATIO * baseline else 1


if __name__ == "__main__":
    sys.exit(main())
