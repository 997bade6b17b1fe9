"""The real engine without its processes, and without deadlines that a busy machine could miss."""

import asyncio
import pickle
from functools import cache

from bot.coach import coach, process
from bot.features.club.service import matching
from bot.features.study.commands import decisions as decision_commands
from bot.features.study.service import decisions, fair_play, uploads

LONG = 600
DEADLINES = [
    (coach, "DEADLINE", LONG),
    (process, "START_DEADLINE", LONG),
    (matching, "SEARCH_SECONDS", LONG),
    (uploads, "NEW_DEADLINE", LONG),
    (uploads, "STORED_DEADLINE", LONG),
    (decisions, "DEEPER_DEADLINE", LONG),
    (decision_commands, "_PAGE_DEADLINE", LONG),
    (fair_play, "_COMPARING_DEADLINE", LONG),
]


@cache
def sage():
    from bot.coach.sage import Sage

    return Sage()


class Shallow:
    """The same networks with no search, which is nearly all of the cost of a review."""

    def before_roll(self, situation, depth):
        return sage().before_roll(situation, 1)

    def after_plays(self, situation, results, depth):
        return sage().after_plays(situation, results, 1)

    def __getattr__(self, name):
        return getattr(sage(), name)


@cache
def _answer(question, is_shallow):
    return pickle.dumps(pickle.loads(question)(Shallow() if is_shallow else sage()))


async def ask(worker, question, *, is_shallow):
    """In place of `Worker.ask`. Each question is worked out once."""
    await asyncio.sleep(0.001)
    worker._has_run = True
    return question and pickle.loads(_answer(pickle.dumps(question), is_shallow))


async def call_here(call, deadline):
    """In place of `one_off.run`. The call and its result must still pickle."""
    await asyncio.sleep(0.001)
    return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(call))()))
