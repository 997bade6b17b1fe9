"""The tutor's warnings, which come before anything is logged or rolled."""

import pytest

from bot.coach.coach import Coach
from bot.features.settings import service as settings
from bot.local.screen import place_of
from bot.local.terminal import Terminal
from bot.store import tables
from engine import Position
from engine.actions import Act
from engine.position import START
from engine.rules import Side
from tests.features.study.test_study import reviewed
from tests.support.club import ALICE, BOB, ELSEWHERE, HERE

BEST, BLUNDER = "8/5 6/5", "6/3 6/5"


async def begin(club, **terms):
    """Alice is to play an opening 3-1 against the computer, with the tutor on."""
    assert "**on**" in await club.type(ALICE, "!tutor on")
    await club.slash(ALICE, "computer", level="beginner", **terms)
    await club.rig(position=START, turn=Side.WHITE, dice=(3, 1))
    return await club.slash(ALICE, "board")


async def test_a_blunder_is_taken_back_or_played_anyway_even_after_a_restart(stopped):
    pytest.importorskip("bgsage")
    async with stopped.running(Coach()) as club:
        board = await begin(club)
        for step in ("6→3", "6→5"):
            board = await club.click(ALICE, board, step)
        before = (await club.table()).match
        warning = await club.click(ALICE, board, "Confirm")
        assert warning.private
        assert "would be a blunder" in warning
        assert (await club.table()).match == before
        assert (await club.table()).hinted
        assert "Taken back" in await club.click(ALICE, warning, "Take it back")
        assert "8→5" in club.last().labels
        assert "moved on" in await club.click(ALICE, warning, "Play it anyway")

        warning = await club.type(ALICE, BLUNDER)
        await club.click(BOB, warning, "Play it anyway")
        assert (await club.table()).match.rolls == before.rolls
    async with stopped.running() as club:
        assert "played" in await club.click(ALICE, warning, "Play it anyway")
        assert (await club.table()).match.situation.position.mine[6] == 3
        assert "could not check" in await club.decide()
        await club.slash(ALICE, "tutor", mode="off")
        assert "could not check" not in await club.decide()
        assert "not installed" in await club.slash(ALICE, "tutor", mode="on")


async def test_a_warned_play_that_is_delivered_again_after_a_restart_is_not_made(stopped):
    pytest.importorskip("bgsage")
    async with stopped.running(Coach()) as club:
        await begin(club)
        before = (await club.table()).match
        assert "would be a blunder" in await club.slash(ALICE, "move", play=BLUNDER, event=7)
    async with stopped.running() as club:
        assert await club.slash(ALICE, "move", play=BLUNDER, event=7) is None
        assert (await club.table()).match == before


async def test_cube_blunders_are_warned_of_before_the_dice_are_rolled(coached):
    await begin(coached, length=7)
    assert "roll" in (await coached.slash(ALICE, "double")).text  # the referee speaks first
    await coached.rig(dice=None)
    assert "`Double` would be a blunder" in await coached.slash(ALICE, "double")

    await coached.rig(position=Position.of({2: 1, 3: 1}, {1: 2}))  # 25 of 36 rolls win
    before = await coached.table()
    warning = await coached.slash(ALICE, "roll")
    assert "`No double` would be a blunder" in warning
    assert warning.buttons[1].press.endswith(":act:roll")
    assert "still yours" in await coached.click(ALICE, warning, "Take it back")
    assert (await coached.table()).match == before.match

    await coached.rig(position=START, turn=Side.BLACK, doubled=True)
    assert "`Drop` would be a blunder" in await coached.slash(ALICE, "drop")
    await coached.rig(position=Position.of({2: 1, 3: 1}, {1: 2}), turn=Side.WHITE, doubled=False)
    coached.dice.script("65", first=before.match.rolls + 1)
    await coached.click(ALICE, await coached.slash(ALICE, "roll"), "Play it anyway")
    async with coached.host.store.reading() as db:
        [roll, *_] = await tables.actions_of(db, before.id, before.logged)
    assert (roll.act, roll.dice) == (Act.ROLL, (6, 5))


async def test_a_tutored_game_has_no_pr_and_people_are_never_tutored(coached):
    await coached.slash(ALICE, "tutor", mode="on")
    await coached.slash(ALICE, "computer", level="beginner")
    situation = (await coached.table()).match.situation
    [best, *_] = await coached.host.coach.rank_plays(situation, BOB.id)
    played = " ".join(f"{step.start}/{step.end}" for step in best.steps)
    assert not (await coached.slash(ALICE, "move", play=played)).private
    await coached.click(ALICE, await coached.slash(ALICE, "resign", offer="game"), "Review")
    await reviewed(coached)
    assert "PR **" not in await coached.slash(ALICE, "profile")
    assert await coached.faults() == []
    await coached.sql("UPDATE results SET decisions = 0, equity_lost = 0")
    assert "game 1: it had help, yet has a PR" in await coached.faults()

    await coached.start(place=ELSEWHERE)
    await coached.rig(ELSEWHERE, position=START, turn=Side.WHITE, dice=(3, 1))
    await begin(coached)
    assert "could not check" in await coached.slash(ALICE, "move", HERE, play=BLUNDER)
    assert "to play" in await coached.slash(ALICE, "move", ELSEWHERE, play=BLUNDER)
    assert not (await coached.table(ELSEWHERE)).hinted


async def test_the_tutor_works_in_the_terminal_in_thai_and_is_erased(coached, tmp_path):
    printed = []
    terminal = Terminal(coached.host, tmp_path, printed.append)
    for line in ("!language th", "!tutor", "1", "!computer beginner"):
        await terminal.hear(f"alice: {line}")
    await coached.rig(place_of(1), position=START, turn=Side.WHITE, dice=(3, 1))
    for line in (BLUNDER, "1", BLUNDER, "2"):
        await terminal.hear(f"alice: {line}")
    await terminal.close()
    assert "".join(printed).count("จะพลาดหนัก") == 2
    assert "ย้อนแล้ว" in "".join(printed)
    assert (await coached.table(place_of(1))).match.situation.position.mine[6] == 3
    await coached.slash(BOB, "tutor", mode="on")
    await settings.erase(coached.host, coached.caller(BOB))
    assert "**off**" in await coached.slash(BOB, "tutor")
