"""Several real workers, and how many there are by default."""

import asyncio
import os
from dataclasses import replace

import pytest

from bot.coach.coach import Coach
from bot.coach.pool import default_workers
from bot.coach.process import Worker
from bot.coach.values import CoachUnavailable
from engine.record import record_of
from engine.rules import Rules
from tests.support.games import played_match

pytestmark = pytest.mark.real_workers

RULES = Rules(length=3, cube=True)
WHOLE = record_of(RULES, played_match(1, RULES)[1]).games[0]
GAME = replace(WHOLE, moments=WHOLE.moments[:6])


@pytest.fixture
async def pair(sage):
    coach = Coach(workers=2)
    yield coach
    await coach.close()


async def test_a_second_worker_starts_only_when_needed_and_changes_no_result(coach, pair):
    for _ in range(2):
        await pair.chances(GAME.start, 1)
    assert len(pair.pids) == 1
    alone = await coach.review_game(GAME, 0, 1)
    for shared in await asyncio.gather(*(pair.review_game(GAME, 0, user) for user in (1, 2))):
        assert shared == alone
    assert len(pair.pids) == 2
    await pair.close()
    assert pair.pids == []


async def test_a_second_worker_that_cannot_start_fails_no_question(pair, monkeypatch):
    async def no_room(worker):
        raise CoachUnavailable("self-test-failed")

    await pair.why_unavailable()
    monkeypatch.setattr(Worker, "_start", no_room)
    assert len((await pair.review_game(GAME, 0, 1)).chances) == len(GAME.moments)


@pytest.mark.parametrize(
    ("cores", "megabytes", "files", "workers"),
    [
        (4, 8000, {}, 4),
        (64, 64_000, {}, 8),
        (4, 1000, {}, 2),
        (4, 256, {}, 1),
        (4, 8000, {"memory.max": "max\n", "cpu.max": "max 100000\n"}, 4),
        (4, 8000, {"memory.max": "536870912\n"}, 1),
        (4, 8000, {"cpu.max": "250000 100000\n"}, 2),
    ],
)
def test_the_default_follows_cores_and_memory(
    monkeypatch, tmp_path, cores, megabytes, files, workers
):
    figures = {"SC_PHYS_PAGES": megabytes, "SC_PAGE_SIZE": 1_000_000}
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    monkeypatch.setattr(os, "sysconf", figures.get, raising=False)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert default_workers(tmp_path) == workers
