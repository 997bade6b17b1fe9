"""Each roll has its own nonce, so it does not exist before the action that leads to it."""

import hashlib
import json
import re
import shutil
from itertools import count
from pathlib import Path

import pytest

from bot.cli import main
from engine import legal_plays
from tests.support.club import ALICE, BOB, CAROL, DM, Club

MANUAL = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")


@pytest.fixture
async def unscripted(stopped):
    stopped.dice = None
    async with stopped.running():
        yield stopped


async def dice_file(club, *place):
    return json.loads((await club.slash(ALICE, "verify", *place)).reply.file.data)


async def type_a_play(club):
    situation, (mover, _) = (await club.table()).match.situation, await club.seats()
    return await club.type(mover, f"!move {legal_plays(situation.position, situation.dice)[0]}")


@pytest.mark.on_disk
async def test_copies_of_a_database_go_on_to_different_rolls(stopped, tmp_path):
    async with stopped.running() as club:
        await club.start()
    rolls = set()
    for number in range(1, 6):
        copy = Club(shutil.copy(club.path, tmp_path / f"{number}.db"), first_id=number * 10**6)
        copy.dice = None
        async with copy.running():
            await copy.decide()
            rolls.add((await copy.table()).match.situation.dice)
    assert len(rolls) >= 3


async def test_the_manuals_recipe_gives_each_roll_from_the_id_of_its_own_action(unscripted):
    club = unscripted
    challenge = await club.slash(ALICE, "challenge", length=3)
    await club.slash(BOB, "accept", phrase="โชคดี", event=4242)
    await type_a_play(club)
    club.ids = count(70_000)
    await club.type((await club.seats())[0], "!roll")
    await type_a_play(club)
    await club.slash((await club.seats())[0], "double")
    await club.slash((await club.seats())[0], "take", event=80_000)
    shown = (await club.table()).match.situation.dice
    end = await club.slash(BOB, "resign", offer="match")

    [seed] = re.findall(r"Dice seed: `(\w+)`", (await club.click(CAROL, end, "Check dice")).text)
    assert hashlib.sha256(seed.encode()).hexdigest()[:32] in challenge
    rolls = (await dice_file(club))["rolls"]
    assert list(dict.fromkeys((each["nonce"], each["source"]) for each in rolls)) == [
        ("4242", "interaction"),
        ("70000", "message"),
        ("80000", "interaction"),
    ]
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], recipe := {})
    for each in rolls:
        assert list(recipe["roll"](seed, each["nonce"], "โชคดี", each["roll"])) == each["dice"]
    assert sorted(rolls[-1]["dice"]) == sorted(shown)
    assert f"All {len(rolls)} rolls" in await club.slash(CAROL, "verify")


async def test_what_the_computer_leads_to_has_a_fresh_nonce(unscripted):
    await unscripted.slash(ALICE, "computer", DM)
    for _ in range(4):
        await unscripted.decide(DM)
    await unscripted.slash(ALICE, "resign", DM, offer="match")
    rolls = (await dice_file(unscripted, DM))["rolls"]
    fresh = [each["nonce"] for each in rolls if each["source"] == "random"]
    assert len(set(fresh)) == len(fresh) >= 2


async def test_a_game_that_a_timer_starts_has_a_fresh_nonce(unscripted):
    await unscripted.quick_win(session=True)
    await unscripted.pass_time(15)
    number = (await unscripted.table()).id
    await unscripted.slash(BOB, "resign")
    file = (await unscripted.slash(BOB, "verify", game=number)).reply.file
    assert {each["source"] for each in json.loads(file.data)["rolls"]} == {"random"}


async def test_scripted_dice_are_rolled_and_a_changed_nonce_is_noticed(club):
    club.dice.script("22 31 12 54")
    await club.start()
    await club.decide()
    await club.slash(BOB, "resign", offer="match")
    assert [each["dice"] for each in (await dice_file(club))["rolls"]] == [
        [2, 2],
        [3, 1],
        [1, 2],
        [5, 4],
    ]
    await club.sql("UPDATE actions SET nonce = 'other' WHERE nonce NOT NULL")
    assert "❌ Roll 1 " in await club.slash(ALICE, "verify")


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        (lambda text: text.replace("\n", "\r\n").encode("utf-16"), 0, "All 3 rolls"),
        (lambda text: text.replace("[3, 1]", "[6, 1]").encode(), 1, "Roll 2 was played with"),
        (lambda text: re.sub(r'{"roll": 1,.*\n', "", text).encode(), 1, "rolls missing"),
        (lambda text: text.replace('"random"', r'"\u001b[2J"').encode(), 1, "not a file of dice"),
        (lambda text: text[:50].encode(), 1, "not a file of dice"),
        (lambda text: b"[" * 100_000, 1, "not a file of dice"),
    ],
)
async def test_the_command_line_checks_the_file(club, tmp_path, capsys, change, code, said):
    club.dice.script("22 31 54")
    await club.quick_win()
    file = (await club.slash(ALICE, "verify")).reply.file
    (tmp_path / file.name).write_bytes(change(file.data.decode()))
    assert main(["verify", str(tmp_path / file.name)]) == code
    assert said in "".join(capsys.readouterr())
