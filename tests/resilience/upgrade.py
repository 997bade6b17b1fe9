"""Begin a game for stakes under an earlier commit, then finish and verify it under this checkout.

python -m tests.resilience.upgrade [COMMIT]
"""

import asyncio
import copy
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import traceback
from collections import Counter
from itertools import cycle
from pathlib import Path

from tests.resilience.club import Club
from tests.resilience.players import choose_tap
from tests.standin.process import REPOSITORY, BotProcess
from tests.standin.typist import TypingStandIn

RELEASED = "bb654eb"
PACKAGES = ("bot", "engine", "render")
WELCOME, STAKE, OLD_TURNS = 1000, 10, 6
PAYS = {"single game": STAKE, "gammon": 2 * STAKE, "backgammon": 3 * STAKE}

# A module of its own, because this one's imports would fail on an earlier commit's packages.
_REPORTING = f"""
import sys

import bot.cli


def main():
    try:
        return bot.cli.main()
    finally:
        for module in list(sys.modules.values()):
            spec = getattr(module, "__spec__", None)
            if spec and spec.name.partition(".")[0] in {(*PACKAGES, "tests")}:
                print("imported", spec.name, "from", spec.origin)
"""
_IMPORTED = re.compile(r"^imported (\w+)\S* from (.+)\n", re.MULTILINE)


def export(commit, folder):
    """Write a commit's packages to a new folder. Its tests are left out, so that today's run."""
    archive = folder.with_suffix(".tar")
    git = ["git", "archive", f"--output={archive}", "--end-of-options", commit, *PACKAGES]
    subprocess.run(git, cwd=REPOSITORY, check=True)
    folder.mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)


def gammonhost(discord, code, folder, command):
    """A process, not yet started, of the packages in `code` on the database in `folder`."""
    env = {
        "PYTHONPATH": os.pathsep.join(map(str, (code, REPOSITORY, folder))),
        "GAMMONHOST_DB": folder / "gammonhost.db",
    }
    return BotProcess(discord, "reporting:main", command, env=env, start=False)


def check_imports(what, process, code):
    """Print where an ended process found each package. Raises AssertionError for a wrong place."""
    modules = _IMPORTED.findall(process.output)
    for package, root in (dict.fromkeys(PACKAGES, code) | {"tests": REPOSITORY}).items():
        files = [Path(file) for name, file in modules if name == package]
        assert files, f"{what} did not report importing {package}"
        found = Path(os.path.commonpath([file.parent for file in files]))
        print(f"{what} imported {len(files)} modules of {package} from {found}")
        assert found == root / package, f"{what} should have imported {root / package}"


async def serve(discord, code, folder, what, scene):
    """Run `scene(club)` under one version's `serve`, then stop it and run its `audit`."""
    async with gammonhost(discord, code, folder, "serve") as bot:
        club = Club(discord, bot, random.Random(1))
        try:
            await bot.start()
            outcome = await scene(club)
            exit_code = await bot.terminate()
        except Exception as error:
            error.add_note(f"The end of the output of {what}:\n{bot.output[-3000:]}")
            raise
        complaints = club.complaints()
        assert not complaints, "\n".join(complaints)
        assert exit_code == 0, f"{what} exited with {exit_code}"
        check_imports(what, bot, code)
    async with gammonhost(discord, code, folder, "audit") as audit:
        exit_code = await audit.run()
        verdict = _IMPORTED.sub("", audit.output).strip()
        print(f"Audit by {what}: {verdict}")
        assert exit_code == 0, f"the audit exited with {exit_code}"
        assert f"{2 * WELCOME:,} chips" in verdict, "the audit did not count both players' chips"
    return outcome


async def tap(game, message):
    """Press a step or Confirm on a board, and wait until the channel shows what it did."""
    board, buttons = game.board, message.buttons
    await game.discord.click(game.player, message, choose_tap(message, game.rng))
    await game.discord.until(
        lambda: game.board and game.board[:2] >= board[:2] and game.message.buttons != buttons
    )


async def tap_turn(game):
    """Tap the rest of a turn, and confirm it."""
    while "confirm" not in game.board.commands:
        await tap(game, game.message)
    await tap(game, game.message)


async def slash_turn(game):
    """Make a whole play with /move."""
    board = game.board
    await game.send_move()
    await game.beyond(board)


async def begin(club):
    """Play some turns, and tap the first of a turn's two steps. Returns the game."""
    game = club.seat()
    white, black = game.people
    challenge = await club.discord.slash(
        white, game.channel, "challenge", opponent=black, stake=STAKE
    )
    game.published = re.search(r"[0-9a-f]{32,64}", challenge.content)[0]
    await club.discord.click(black, challenge, "Accept")
    await club.discord.until(lambda: game.board and game.board.dice)
    for turn in [slash_turn, tap_turn] * (OLD_TURNS // 2):
        await turn(game)
    while True:
        is_double = len(set(game.board.dice)) == 1
        await tap(game, game.message)
        if not is_double and "confirm" not in game.board.commands:
            break
        await tap_turn(game)
    check_held(club, game)
    print(f"Begun, and left half way through {game.board.dice} at {game.board.position}")
    return game


async def finish(club, begun, old_board):
    """Play to the end, starting with a button of `old_board`, and check what the winner gets."""
    game = club.seat(begun.channel, begun.people)
    check_held(club, game)
    await tap(game, old_board)
    assert "confirm" in game.board.commands, "the step tapped before the upgrade was lost"
    await tap_turn(game)
    turns = cycle([slash_turn, slash_turn, tap_turn])
    while not game.board.is_over:
        await next(turns)(game)
    await check_result(club, game)
    await check_dice(club, game, begun.published)


async def check_dice(club, game, published):
    """The file from /verify must pass, with the hash that the earlier commit posted."""
    answer = await club.discord.slash(game.people[0], game.channel, "verify")
    assert "✅" in answer.content, answer.content
    [attached] = answer.files
    file = club.bot.folder / attached.name
    file.write_bytes(attached.data)
    exit_code, output = await club.command("verify", file, "--hash", published)
    assert exit_code == 0, output
    sources = Counter(roll["source"] for roll in json.loads(attached.data)["rolls"])
    assert sources.keys() == {"start", "interaction"}, f"the nonces came from {sources}"
    print(f"Verified, with nonces from {dict(sources)}:", *output.splitlines()[-2:])


def check_held(club, game):
    held = max(PAYS.values())
    purses = [club.purse(each) for each in game.people]
    assert purses == [(WELCOME - held, held)] * 2, f"free and held chips are {purses}"


async def check_result(club, game):
    """The result's post, the players' chips and the leaderboard must agree."""
    result = game.message.content
    told = re.search(rf"🏆 (.+) wins a ({'|'.join(PAYS)})", result)
    assert told, f"no winner in {result!r}"
    [winner] = [each for each in game.people if each.name in told[1] or each.mention in told[1]]
    [loser] = [each for each in game.people if each is not winner]
    paid = PAYS[told[2]]
    purses = [club.purse(winner), club.purse(loser)]
    assert purses == [(WELCOME + paid, 0), (WELCOME - paid, 0)], f"{purses} after {result!r}"
    listed = (await club.discord.slash(loser, game.channel, "leaderboard", by="net")).content
    places = rf"{winner.name}.*\+{paid}\b.*\n.*{loser.name}.*[-−]{paid}\b"
    assert re.search(places, listed), f"the leaderboard does not show {paid} chips won: {listed!r}"
    print(f"Finished: {winner.name} won a {told[2]}, and {paid} chips\n{listed}")


async def upgrade(commit, folder):
    """Raises at the first thing that is lost, stuck, wrongly paid or logged as an error."""
    export(commit, folder / "old")
    (folder / "reporting.py").write_text(_REPORTING, encoding="utf-8")
    async with TypingStandIn(patience=30) as discord:
        game = await serve(discord, folder / "old", folder, commit, begin)
        old_board = copy.copy(game.message)  # as it stands, even if the next version redraws it
        await serve(
            discord, REPOSITORY, folder, "this checkout", lambda club: finish(club, game, old_board)
        )


def main(commit=RELEASED):
    try:
        with tempfile.TemporaryDirectory(prefix="upgrade-") as folder:
            asyncio.run(upgrade(commit, Path(folder).resolve()))
    except Exception:
        print(traceback.format_exc(), "FAILED", sep="")
        return 1
    print("The game survived the upgrade.")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
