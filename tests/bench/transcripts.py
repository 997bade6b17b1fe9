"""Reading a file of the largest size allowed, beside one of the same kind an eighth as large.

Time in line with size gives a growth of 1: the same time for each byte. Time in line with its
square would give 8. The kinds are a real session and the shapes that could make a reader stall.
"""

import sys
import time
from contextlib import suppress
from dataclasses import replace

from engine.formats.mat import write_mat
from engine.formats.transcript import MAX_TRANSCRIPT_BYTES, TranscriptError, read_transcript
from engine.record import MatchRecord, record_of
from engine.rules import Rules
from tests.support.games import played_match

MOST_GROWTH = 2
SCALE = 8
HEADING = " 0 point match\n Game 1\n A : 0      B : 0\n"


def session(size):
    """A money session of whole games, with a running score."""
    rules = Rules(cube=True)
    played = [record_of(rules, played_match(seed, rules)[1]).games[0] for seed in range(20)]
    round_size = len(write_mat(MatchRecord(rules, tuple(played))))
    games, score = [], [0, 0]
    for game in played * (size // round_size + 1):
        games.append(replace(game, start=replace(game.start, score=tuple(score))))
        score[game.result.winner] += game.result.points
    return write_mat(MatchRecord(rules, tuple(games)))


def repeated(unit, heading=HEADING):
    return lambda size: heading + unit * (size // len(unit))


KINDS = {
    "a money session": session,
    "prose": repeated("Wins are rare at 10:30, and doubles rarer.\n", ""),
    "one line": repeated("1) 31: 8/5 "),
    "spaces": repeated(" " * 599 + "x\n"),
    "digits and colons": repeated("1:" * 290 + "\n"),
    "open brackets": repeated(" 1) 31: Illegal play (" + "0;" * 200 + "\n"),
    "empty games": repeated(" Game 1\n A : 0      B : 0\n"),
    "endless doubles": repeated(" 1)  Doubles => 2       Takes\n"),
    "illegal plays": repeated(" 1) 11: 8/13 13/8       22: 8/13 13/8\n"),
    "unplayed rolls": repeated(" 1) 11:       22:\n"),
}


def seconds(data, passes):
    """The least CPU time that it takes to read or refuse a file."""
    times = []
    for _ in range(passes):
        start = time.process_time()
        with suppress(TranscriptError):
            read_transcript(data)
        times.append(time.process_time() - start)
    return min(times)


def main():
    sizes = MAX_TRANSCRIPT_BYTES // SCALE, MAX_TRANSCRIPT_BYTES
    print(f"{'CPU seconds':<18} {sizes[0]:>9,} B {sizes[1]:>9,} B  growth")
    growths = []
    for name, make in KINDS.items():
        data = make(sizes[1]).encode()[: sizes[1]]
        small, large = seconds(data[: sizes[0]], passes=2), seconds(data, passes=1)
        growths.append(large / small / SCALE)
        print(f"{name:<18} {small:11.3f} {large:11.3f} {growths[-1]:7.2f}", flush=True)
    refusal = seconds(b" " * (MAX_TRANSCRIPT_BYTES + 1), passes=1)
    print(f"one byte more is refused in {1e6 * refusal:.0f} µs")
    print(f"growth {max(growths):.2f} (at most {MOST_GROWTH})")
    return 0 if max(growths) <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
