"""The worker process: when it starts, what it is given, and how it ends."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bot.coach import process
from bot.coach.process import Worker
from bot.coach.values import CoachFailed, Level
from engine.automatic import advance_to_decision
from engine.match import Match
from engine.notation import write_steps
from engine.position import START
from engine.rules import Rules
from engine.situation import Situation
from tests.coach import mishaps
from tests.support.analysis import LONG
from tests.support.games import rolls_of

pytest.importorskip("bgsage", reason="bgsage has no wheel for this platform")
pytestmark = [
    pytest.mark.real_workers,
    pytest.mark.skipif(os.name != "posix", reason="these tests send signals"),
]

OPENING = Situation(START, dice=(3, 1))
ROOT = Path(__file__).parents[2]


@pytest.fixture
async def worker():
    worker = Worker(deadline=LONG)
    yield worker
    await worker.stop()


async def opening_play(coach):
    return write_steps((await coach.decide(OPENING, Level.EXPERT, user=1)).steps)


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


async def test_it_starts_when_first_needed_and_ends_on_closing(coach):
    await asyncio.sleep(0)
    assert coach.pid is None
    assert await opening_play(coach) == "8/5 6/5"
    pid = coach.pid
    assert await coach.why_unavailable() is None
    assert coach.pid == pid != os.getpid()

    os.kill(pid, signal.SIGSTOP)
    waiting = [asyncio.create_task(opening_play(coach)) for _ in range(3)]
    await asyncio.sleep(0.01)
    await coach.close()
    assert is_gone(pid)
    for question in (*waiting, opening_play(coach)):
        with pytest.raises(CoachFailed):
            await question
    assert coach.pid is None


def test_the_bot_itself_never_loads_bgsage():
    script = "import sys, bot.coach.coach, bot.coach.builtin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "bot.coach.coach" in loaded
    assert not {"bgsage", "bgbot_cpp", "numpy"} & set(loaded)


async def test_a_turn_is_answered_though_the_worker_is_killed_in_the_middle(coach):
    await coach.why_unavailable()
    first = coach.pid
    os.kill(first, signal.SIGSTOP)
    turn = asyncio.create_task(opening_play(coach))
    await asyncio.sleep(0.01)
    os.kill(first, signal.SIGKILL)
    assert await turn == "8/5 6/5"
    assert coach.pid not in (None, first)


async def test_a_worker_that_misses_its_deadline_is_killed_and_replaced(worker):
    first = await worker.ask(mishaps.pid)
    os.kill(first, signal.SIGSTOP)
    worker._deadline = 0.01
    asking = asyncio.create_task(worker.ask(mishaps.pid))
    await asyncio.sleep(0)
    worker._deadline = LONG  # for its replacement
    assert await asking != first
    assert is_gone(first)


async def test_a_question_that_always_crashes_fails_alone(worker):
    with pytest.raises(CoachFailed):
        await worker.ask(mishaps.crash)
    pid = await worker.ask(mishaps.pid)
    os.kill(pid, signal.SIGKILL)  # and one that dies while idle is replaced too
    await asyncio.sleep(0.05)
    assert await worker.ask(mishaps.pid) == worker.pid != pid


async def test_errors_and_stray_output_leave_the_worker_running(worker):
    pid = await worker.ask(mishaps.pid)
    with pytest.raises(ValueError, match="cannot be unpickled"):
        await worker.ask(mishaps.refuse)
    with pytest.raises(CoachFailed, match="a fault in the library"):
        await worker.ask(mishaps.fail)
    assert await worker.ask(mishaps.chatter) == "answer"
    assert worker.pid == pid


async def test_an_abandoned_answer_is_not_given_to_the_next_asker(coach):
    await coach.why_unavailable()
    os.kill(coach.pid, signal.SIGSTOP)
    abandoned = asyncio.create_task(coach.decide(replace(OPENING, dice=(6, 1)), Level.EXPERT, 2))
    await asyncio.sleep(0.01)
    abandoned.cancel()
    os.kill(coach.pid, signal.SIGCONT)
    assert await opening_play(coach) == "8/5 6/5"


async def test_it_inherits_no_secret_and_loads_nothing_that_reads_one(worker, monkeypatch):
    for name in ("DISCORD_TOKEN", "GAMMONHOST_DB", "ANYTHING_ELSE"):
        monkeypatch.setenv(name, "a-made-up-secret")
    seen, modules = await worker.ask(mishaps.surroundings)
    assert "PYTHONPATH" in seen
    assert "a-made-up-secret" not in seen
    assert not {"dotenv", "bot.store", "discord"} & set(modules)


async def test_a_question_is_the_same_whatever_the_dice_seed(coach, monkeypatch):
    sent, framed = [], process.framed
    monkeypatch.setattr(
        process, "framed", lambda ask: sent.append(pickle.dumps(ask)) or framed(ask)
    )
    starts = (advance_to_decision(Match.new(Rules()), rolls_of(f"seed {n}"))[0] for n in range(500))
    first, second, *_ = (match for match in starts if match.situation == OPENING)
    for match in (first, second):
        await coach.decide(match.situation, Level.EXPERT, user=1)
    assert sent[0] == sent[1]


BOT = """
import asyncio, sys
from bot.coach import process
from tests.coach import mishaps

async def main():
    process.START_DEADLINE = 600
    # A worker allows itself twice the deadline that it starts with.
    worker = process.Worker(deadline=0.5)
    await worker.ask(None)
    worker._deadline = 600
    worker._start = None  # a replacement would have that deadline, and so outlast the test
    if sys.argv[1] == "hanging":
        await worker.ask(mishaps.hang)
    print("idle", file=sys.stderr, flush=True)
    await asyncio.sleep(600)

asyncio.run(main())
"""


@pytest.mark.parametrize("state", ["idle", "hanging"])
def test_it_does_not_outlive_a_bot_that_is_killed(state):
    command = [sys.executable, "-c", BOT, state]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as bot:
        assert bot.stderr.readline().strip() == state
        bot.kill()
        # The worker shares this pipe, which therefore closes only once the worker has gone.
        bot.communicate(timeout=50)
