"""Where bgsage is missing or broken, and questions that must never reach it."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from bot.coach import process
from bot.coach.values import CoachUnavailable, Level
from bot.coach.worker import passes_self_test
from engine.actions import Act, Action
from engine.position import START, Position
from engine.record import GameRecord, Moment
from engine.rules import Side, Win
from engine.situation import Cube, Situation

pytestmark = pytest.mark.real_workers

OPENING = Situation(START, dice=(3, 1))
DIES = """
import os, resource, signal
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
os.kill(os.getpid(), signal.{})
"""
posix = pytest.mark.skipif(os.name != "posix", reason="it sends a signal")


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A file that the worker will load in place of bgsage's compiled library."""
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path / "bgbot_cpp.py"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise ModuleNotFoundError", "not-installed"),
        ("raise ImportError('a system library is missing')", "self-test-failed"),
        ("raise ImportError('DLL load failed while importing bgbot_cpp')", "missing-runtime"),
        pytest.param(DIES.format("SIGILL"), "unsupported-cpu", marks=posix),
        pytest.param(DIES.format("SIGSEGV"), "self-test-failed", marks=posix),
    ],
    ids=["missing", "unloadable", "no DLL on Windows", "old processor", "segfault"],
)
async def test_the_coach_says_why_it_cannot_run(coach, library, source, reason):
    library.write_text(source)
    assert await coach.why_unavailable() == reason
    assert coach.pid is None
    library.unlink()  # it does not try again at once, so this goes unnoticed
    with pytest.raises(CoachUnavailable) as refusal:
        await coach.decide(OPENING, Level.CLUB, user=1)
    assert refusal.value.reason == reason


async def test_a_start_that_hangs_is_given_up(coach, library, monkeypatch):
    monkeypatch.setattr(process, "START_DEADLINE", 0.1)
    library.write_text("import time; time.sleep(60)")
    assert await coach.why_unavailable() == "self-test-failed"
    assert coach.pid is None


@pytest.mark.usefixtures("sage")
async def test_wrong_answers_fail_the_self_test_until_mended(coach, library, monkeypatch):
    monkeypatch.setattr(process, "_RETRY_START_AFTER", 0)
    library.write_text(
        "import sys\n"
        "sys.path.remove(__file__.removesuffix('bgbot_cpp.py')[:-1])\n"
        "del sys.modules['bgbot_cpp']\n"
        "import bgbot_cpp\n"
        "answer = dict(probs=[0.5, 0, 0, 0, 0], equity=0)\n"
        "bgbot_cpp.cubeful_probs_and_equity_nply = lambda *_, **__: answer\n"
    )
    assert await coach.why_unavailable() == "self-test-failed"
    library.unlink()
    assert await coach.why_unavailable() is None


def test_the_real_networks_pass_the_self_test(sage):
    assert passes_self_test(sage)


@pytest.mark.usefixtures("sage")
def test_bgsage_is_given_no_path_that_windows_cannot_open(tmp_path, monkeypatch):
    import bgbot_cpp
    from bgsage import weights

    from bot.coach.sage import Sage

    folder = tmp_path / "สมชาย"
    folder.symlink_to(Path(weights.__file__).parent)
    monkeypatch.setattr(weights, "__file__", str(folder / "weights.py"))
    assert not weights.default_weights().weight_paths_list[0].isascii()
    create, load, opened = bgbot_cpp.create_strategy, bgbot_cpp.BearoffDB.load, []
    monkeypatch.setattr(bgbot_cpp, "create_strategy", lambda *a: opened.extend(a[1]) or create(*a))
    monkeypatch.setattr(bgbot_cpp.BearoffDB, "load", lambda *a: opened.append(a[1]) or load(*a))
    assert passes_self_test(Sage())
    assert {path.isascii() for path in opened} == {True}


def side(counts):
    return bytes(counts.get(point, 0) for point in range(26))


IMPOSSIBLE = {
    "sixteen checkers": replace(OPENING, position=Position(side({6: 16}), side({6: 15}))),
    "a shared point": replace(OPENING, position=Position(side({6: 15}), side({19: 15}))),
    "a short board": replace(OPENING, position=Position(b"\x0f", side({6: 15}))),
    "a finished game": replace(OPENING, position=Position.of({6: 2}, {})),
    "a seven": replace(OPENING, dice=(7, 1)),
    "a cube on nought": replace(OPENING, cube=Cube(0)),
}


@pytest.mark.parametrize("situation", IMPOSSIBLE.values(), ids=IMPOSSIBLE)
async def test_an_impossible_question_is_refused_before_any_worker_starts(coach, situation):
    game = GameRecord(situation, (Moment(situation, Action(Act.PLAY)),), None)
    for question in (
        coach.decide(situation, Level.CHAMPION, 1),
        coach.accepts_resignation(situation, Side.WHITE, Win.SINGLE, 1),
        coach.rank_plays(situation, 1),
        coach.cube_advice(situation, 1),
        coach.chances(situation, 1),
        coach.review_game(game, 0, 1),
    ):
        with pytest.raises(ValueError, match=r"checkers|over|dice|cube"):
            await question
    assert coach.pid is None
