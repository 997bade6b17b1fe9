"""Cheap, repeatable replacements for drawing, the neural network, child processes and secrets."""

import asyncio
import math
import secrets
import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from bot.coach import coach, one_off, pool
from bot.coach.evaluator import Trials, Verdict
from bot.coach.values import Chances


@contextmanager
def taken(rng):
    """Take the shortcuts for the length of a run."""
    replacements = [
        (pool, "Worker", _Worker),
        (coach, "_LOWEST_PRIORITY", 0),  # or it would be this process's for good
        (one_off, "run", _call_here),
        (secrets, "token_bytes", rng.randbytes),
        (secrets, "randbits", rng.getrandbits),
        (secrets, "randbelow", rng.randrange),
        *_drawing(),
    ]
    with ExitStack() as stack:
        for owner, name, replacement in replacements:
            stack.enter_context(patch.object(owner, name, replacement))
        yield


def _drawing():
    """Every function from `render` that the bot makes a picture with."""
    for module in [each for name, each in sys.modules.items() if name.startswith("bot.")]:
        for name, value in vars(module).items():
            is_picture = name.endswith(("_png", "_gif")) or name == "stacked"
            if is_picture and getattr(value, "__module__", "").startswith("render."):
                yield module, name, lambda *arguments, **options: b"picture"


async def _call_here(call, *limits, **options):
    return call()


class _Worker:
    """Answers the coach's questions on the loop, after a moment's thought."""

    pid = None
    has_run = True

    def __init__(self, *limits, **options):
        pass

    async def ask(self, question, *limits, **options):
        await asyncio.sleep(0.05)
        return question and question(_PipCounter())

    async def stop(self):
        pass


class _PipCounter:
    """An evaluator that sees only the race and the blots, which is enough to find "mistakes"."""

    def before_roll(self, situation, depth):
        return _verdict(situation.position, 4)

    def after_plays(self, situation, results, depth):
        return [_verdict(result, -4) for result in results]

    def play_out(self, situation, seed):
        equity, chances = self.before_roll(situation, 1)
        return Trials(equity + seed % 3 / 100, 2 * equity, chances)

    def match_chance(self, situation, equity):
        return (equity + 1) / 2

    def without_cube(self, situation, chances):
        return chances.points


def _verdict(position, tempo):
    mine, theirs = position.mine, position.theirs
    lead = tempo + sum(point * (theirs[point] - mine[point]) for point in range(1, 26))
    win = 1 / (1 + math.exp((5 * mine.count(1) - 5 * theirs.count(1) - lead) / 25))
    return Verdict(2 * win - 1, Chances(win, 0, 0, 0, 0))
