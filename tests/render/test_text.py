import re
from dataclasses import replace

from engine.rules import Side
from engine.situation import Situation
from render.scene import Scene
from render.text import board_text
from tests.render.scenes import MATCH, SCENES
from tests.support.games import random_positions


def test_a_board_shows_stacks_bar_dice_score_and_cube():
    assert board_text(SCENES["crowded bar"]).splitlines() == [
        "X (149) 8/11 [16]",
        "13 14 15 16 17 18     19 20 21 22 23 24",
        "------------------+--+------------------",
        " O  .  .  .  X  . | O| X  X  .  .  .  .",
        " O           X    | O| X  X",
        "                  | O| X",
        "                  | O| X",
        "                  | 7| 8",
        "                  |  |    O <4> <4>",
        "                  | X| 6",
        "                  | X| O",
        "                  | X| O",
        "                  |  | O",
        " .  .  .  .  .  . |  | O  .  .  .  .  .",
        "------------------+--+------------------",
        "12 11 10  9  8  7      6  5  4  3  2  1",
        "O (237) 10/11",
    ]


def test_home_can_be_on_the_left():
    lines = board_text(SCENES["opening"], home_left=True).splitlines()
    assert lines[-2] == " 1  2  3  4  5  6      7  8  9 10 11 12"
    assert lines[-4] == " X  .  .  .  .  O |  | .  O  .  .  .  X"


def test_black_is_x_from_either_side():
    lines = board_text(replace(SCENES["opening"], viewer=Side.BLACK)).splitlines()
    assert (lines[0], lines[-1]) == ("O (167)", "X (167)")
    assert lines[-4] == " O  .  .  .  X  . |  | X  .  .  .  .  O"


def test_used_dice_an_offer_crawford_and_checkers_off_have_their_signs():
    assert "O (5) (5) <5> <5>" in board_text(SCENES["half a double"])
    assert "[4]?" in board_text(SCENES["offered cube"])
    assert "[-]" in board_text(SCENES["fifteen on a point"])
    assert board_text(SCENES["end"]).endswith("O (0) ^15")
    assert "[" not in board_text(SCENES["opening"])


def test_any_board_fits_forty_columns_and_has_no_words():
    scattered = [Scene(Situation(p, dice=d, rules=MATCH)) for p, d in random_positions(3, 100)]
    for scene in [*SCENES.values(), *scattered]:
        for text in (board_text(scene), board_text(scene, home_left=True)):
            assert max(map(len, text.splitlines())) <= 40
            assert set(re.findall(r"[^\W\d]+", text)) == {"O", "X"}
