import importlib.util
import logging
import random
import secrets
from contextlib import nullcontext
from functools import partialmethod

import pytest

from bot.chat import feature
from bot.chat.command import CommandTable
from bot.coach import coach, one_off
from bot.coach.coach import Coach
from bot.coach.process import Worker
from bot.features.study.service import reviews
from tests.standin.timers import PATIENCE, TIME_LIMITS
from tests.support import analysis, database
from tests.support.club import COMMANDS, Club

_HAS_ENGINE = importlib.util.find_spec("bgsage") is not None


@pytest.fixture(autouse=True)
def _time_limits(monkeypatch):
    for patch in TIME_LIMITS:
        monkeypatch.setattr(*patch)
    monkeypatch.setattr(reviews, "_REPORT_EVERY", PATIENCE)


@pytest.fixture(autouse=True)
def _seeded_secrets(request, monkeypatch):
    """The seeds and nonces that the bot draws for itself are the same at each run of a test."""
    rng = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: rng.randbytes(size or 32))
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)


@pytest.fixture(autouse=True)
def _analysis(request, monkeypatch):
    for patch in analysis.DEADLINES:
        monkeypatch.setattr(*patch)
    if not request.node.get_closest_marker("real_workers"):
        monkeypatch.setattr(one_off, "run", analysis.call_here)
        monkeypatch.setattr(coach, "_LOWEST_PRIORITY", 0)  # or it would be this process's for good
        if _HAS_ENGINE:
            is_shallow = bool(request.node.get_closest_marker("shallow"))
            monkeypatch.setattr(Worker, "ask", partialmethod(analysis.ask, is_shallow=is_shallow))


@pytest.fixture(autouse=True)
def _one_command_table(monkeypatch):
    """Each start of a bot would otherwise look up every command's names in every language."""

    def table(commands):
        commands = list(commands)
        return COMMANDS if commands == list(COMMANDS) else CommandTable(commands)

    monkeypatch.setattr(feature, "CommandTable", table)


@pytest.fixture
def no_errors_logged(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def stopped(request, no_errors_logged):
    """A club whose bot the test starts and stops. Each stop audits the database."""
    if request.node.get_closest_marker("on_disk"):
        kept = nullcontext(request.getfixturevalue("tmp_path") / "club.db")
    else:
        kept = database.in_memory()
    with kept as where:
        yield Club(where)


@pytest.fixture
async def club(stopped):
    async with stopped.running():
        yield stopped


@pytest.fixture
async def coached(stopped):
    pytest.importorskip("bgsage")
    async with stopped.running(Coach()):
        yield stopped
