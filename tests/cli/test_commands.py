import io
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.config import NAMES
from bot.host.host import Host
from bot.store import lock
from engine import Position, legal_plays
from engine.formats.mat import write_mat
from engine.record import record_of
from engine.rules import Rules
from tests.support.dice import Dice
from tests.support.games import played_match

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs `gammonhost` in an empty folder, with no token, and gives its code and output."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, lines=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        code = main(arguments)
        return code, "".join(capsys.readouterr())

    return run


SHORT_GAME = ["alice: !challenge @bob 10", "bob: !accept luck", "bob: !resign"]


def test_with_no_token_two_people_play_from_challenge_to_leaderboard(run, monkeypatch, capsys):
    said, dice = [], Dice()
    dice.script("31 42 61 53 31 42 21")
    monkeypatch.setattr(Host, "nonce_for", dice.nonce_for)

    class Players:
        """Reads the screen, as a person would."""

        opening = iter(["alice: !challenge @bob 10\n", "bob: 1\n"])
        closing = iter(["bob: !resign game\n", "bob: !leaderboard\n"])

        def readline(self):
            said.append(screen := capsys.readouterr().out)
            turn = re.search(r"@(\w+) to play 🎲 (\d)-(\d).*Position ID: (\S+)", screen, re.S)
            if not turn or len(said) > 8:  # three plays each, which a rated win needs
                return next(self.opening, None) or next(self.closing, "")
            plays = legal_plays(Position.from_id(turn[4]), (int(turn[2]), int(turn[3])))
            return f"{turn[1]}: {max(plays, key=lambda play: play.result.mine[0])}\n"

    monkeypatch.setattr("sys.stdin", Players())
    assert main([]) == 0
    assert "No Discord token is set" in said[0]
    assert re.search(r"🥇 alice · 1510", said[-1])
    assert Path("board.png").read_bytes().startswith(b"\x89PNG")
    assert run("audit", "--db", "gammonhost-local.db") == (
        0,
        "1 game replayed, 2,000 chips in the ledger: all agrees.\n",
    )


def test_local_keeps_its_games_and_has_channels_threads_and_numbered_buttons(run):
    run("local", "--db", "club/a.db", lines=["ann: !challenge @Bo thread", "Bo#1001: 1"])
    lines = ["ann#1001: !board", "x: 9", "hello", "cy#2: @bot challenge", "cy: !review file:none"]
    code, screen = run("local", "--db", "club/a.db", lines=lines)
    assert code == 0
    assert re.search(r"@(ann|Bo) to play", screen)
    for sentence in (
        "no button 9",
        "a name and a colon",
        "cy challenges anyone",
        "no file at none",
    ):
        assert sentence in screen
    assert Path("club/board.png").exists()


def test_verify_recomputes_the_rolls_with_or_without_the_database(run):
    _, screen = run("local", lines=[*SHORT_GAME, "bob: !verify"])
    published, whole = dict.fromkeys(re.findall(r"Dice hash: (\w+)", screen))
    [command] = re.findall(r"gammonhost (verify .*)", screen)
    code, alone = run(*command.split(), "--hash", published)
    assert (code, alone) == run(
        "verify", "--game", "1", "--db", "gammonhost-local.db", "--hash", published
    )
    assert (code, "played as the seed gives" in alone) == (0, True)
    assert run(*command.split(), "--hash", "0" * 64)[0] == 1
    assert published == whole[:32]
    assert run(*command.split(), "--hash", whole)[0] == 0
    assert run(*command.split(), "--hash", published[:-1])[0] == 2
    seed, (first, nonce) = (
        re.search(r"Seed: (\w+)", alone)[1],
        re.search(r"(1\. \d-\d) +random +(\w+)", alone).groups(),
    )
    assert first in run("verify", seed, nonce, "--phrase", "luck", "--rolls", "1")[1]


def test_verify_keeps_a_running_games_seed(run):
    run("local", lines=SHORT_GAME[:2])
    code, output = run("verify", "--game", "1", "--db", "gammonhost-local.db")
    assert (code, "secret" in output) == (1, True)


def test_audit_fails_on_a_chip_from_nowhere(run):
    run("local", "--db", "gammonhost.db", lines=SHORT_GAME)
    assert run("backup", "copy.db")[0] == 0
    with closing(sqlite3.connect("gammonhost.db")) as connection:
        connection.executescript("UPDATE players SET chips = chips + 1")
    assert [run("audit")[0], run("doctor")[0], run("audit", "--db", "copy.db")[0]] == [1, 1, 0]


@pytest.mark.shallow
def test_inspect_and_review_read_a_transcript(run):
    rules = Rules(1, cube=True)
    match, log = played_match(1, rules)
    Path("whole.mat").write_text(write_mat(record_of(rules, log)))
    score = [min(1, points) for points in match.situation.score]
    figures = json.loads(run("inspect", "whole.mat", "--json")[1])
    assert figures == {"length": 1, "games": 1, "score": score, "problems": []}
    pytest.importorskip("bgsage")
    Path("part.mat").write_text(write_mat(record_of(rules, log[:12])))
    left, right = json.loads(run("review", "part.mat", "--json")[1])["pr"]
    assert min(left, right) > 0
    assert f"White: PR {left:.1f}" in run("review", "part.mat")[1]


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["serve"], 77, "DISCORD_TOKEN is not set"),
        (["audit"], 1, "no database"),
        (["audit", "--db", "notes.txt"], 1, "cannot be read"),
        (["local", "--db", "notes.txt/a.db"], 1, "cannot be written"),
        (["local", "--db", "."], 1, "cannot be read"),
        (["backup", "copy.db"], 1, "no database"),
        (["inspect", "missing.mat"], 1, "cannot be read"),
        (["inspect", "."], 1, "cannot be read"),
        (["review", "notes.txt"], 1, "no match transcript"),
        (["health"], 1, "no database"),
        (["stats"], 1, "no database"),
        (["restore", "notes.txt"], 1, "cannot be read"),
        (["verify", "a", "1", "--first", "0"], 2, "--first"),
        (["verify"], 2, "Give the file"),
    ],
)
def test_a_failure_is_one_line(run, arguments, code, cause):
    Path("notes.txt").write_text("my notes " * 50)
    exit_code, output = run(*arguments)
    assert (exit_code, output.count("\n")) == (code, 1)
    assert cause in output


def test_stats_counts_what_there_is(run):
    lines = [*SHORT_GAME, "ann: !challenge @bob", "bob: !accept", "cy#2: !challenge"]
    run("local", "--db", "gammonhost.db", lines=lines)
    code, output = run("stats")
    found = dict(line.split(": ") for line in output.splitlines())
    names = "Servers", "Games running", "Games waiting to start", "Games finished", "Queue of posts"
    assert (code, [found[name] for name in names]) == (0, ["1", "1", "1", "1", "0"])
    assert re.fullmatch(r"0\.[1-9] MB", found["Database size"])


def test_health_needs_the_lock_and_a_fresh_beat(run):
    (database := Path("gammonhost.db")).touch()
    with lock.held(database):
        assert run("health")[0] == 1  # as `local` holds it
        lock.beat(database, is_well=True)
        assert run("health")[0] == 0
        os.utime("gammonhost.db-well", (0, time.time() - 11))  # a process that has frozen
        assert run("health")[0] == 1
    Path(".env").write_text("not a setting")
    assert run("health")[0] == 1


def test_health_imports_none_of_the_bot():
    script = "import sys, bot.cli; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    loaded = set(done.stdout.split())
    assert loaded & {"bot.cli.health", "discord", "PIL", "bot.chat", "bot.coach"} == {
        "bot.cli.health"
    }


@pytest.mark.parametrize("command", ["restore", "backup", "audit --db", "stats --db"])
def test_a_path_that_cannot_even_be_looked_at_gets_one_line(run, command):
    run("local", "--db", "gammonhost.db")
    name = "x" * 300  # root may look into any folder, but this fails the same calls for everyone
    assert run(*command.split(), name) == (1, f"{name} cannot be used (File name too long).\n")
