import random
from dataclasses import replace

import pytest

from engine.formats.ids import POSITION_ERRORS, match_id, read_position, xgid
from engine.position import NACKGAMMON_START, START, Position, PositionError
from engine.record import record_of
from engine.rules import Rules, Side
from engine.situation import Cube, Situation
from tests.support.games import played_match
from tests.support.gnubg import ask_gnubg
from tests.support.outside import needs_gnubg

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
# The example in GNU Backgammon's manual: 2-4 to 9, player 0 owns a 2-cube, player 1 rolled 5-2.
MANUAL = Situation(
    START, Side.BLACK, (5, 2), Rules(9, cube=True), Cube(2, Side.WHITE), score=(2, 4)
)


@pytest.fixture(scope="module")
def situations():
    kinds = [Rules(3, cube=True), Rules(5, cube=True), Rules(cube=True, jacoby=True)]
    kinds += [Rules(cube=True, cube_limit=8, beavers=True), Rules()]
    records = [record_of(r, played_match(seed, r)[1]) for seed, r in enumerate(kinds * 4)]
    every = [m.situation for record in records for game in record.games for m in game.moments]
    chosen = random.Random(1).sample(every, 300) + [s for s in every if s.dice is None]
    assert any(s.crawford for s in chosen)
    assert any(s.doubled and s.cube.owner is not None for s in chosen)
    return chosen


def as_match_id_holds_it(situation):
    """A Match ID does not say whether there are beavers, a cube limit or a cube at all."""
    rules = replace(situation.rules, cube=True, cube_limit=None, beavers=False)
    return replace(situation, rules=rules)


def test_both_ids_are_read_back(situations):
    for situation in situations:
        assert read_position(xgid(situation)) == situation
        ids = f"{situation.position.to_id()}:{match_id(situation)}"
        assert read_position(ids) == as_match_id_holds_it(situation)


@needs_gnubg
def test_gnubg_turns_our_xgids_into_our_ids_and_we_read_its_ids(situations, tmp_path):
    # With White on turn it offers to swap the players, and with no terminal assumes yes.
    jobs = [[f"set xgid {xgid(s)}", *["swap players"] * (s.turn is Side.WHITE)] for s in situations]
    for situation, answer in zip(situations, ask_gnubg(tmp_path, jobs)[0], strict=True):
        # It steps back from an offered double to the moment before.
        expected = replace(situation, doubled=False)
        assert answer["position_id"] == situation.position.to_id()
        assert answer["match_id"] == match_id(expected)
        ids = f"{answer['position_id']}:{answer['match_id']}"
        assert read_position(ids) == as_match_id_holds_it(expected)


@needs_gnubg
def test_gnubg_writes_an_offered_double_as_we_do(tmp_path):
    before = replace(MANUAL, dice=None, cube=Cube(2, Side.BLACK))
    setup = ["set player 0 human", f"set gnubgid {START.to_id()}:{match_id(before)}"]
    [answer], _ = ask_gnubg(tmp_path, [[*setup, "double"]])
    assert answer["match_id"] == match_id(replace(before, doubled=True))


@pytest.mark.parametrize(
    "text",
    [
        "4HPwATDgc/ABMA:QYkqASAAIAAA",
        "QYkqASAAIAAA:4HPwATDgc/ABMA",
        "`4HPwATDgc/ABMA` `QYkqASAAIAAA`",
        "GNUbg ID: 4HPwATDgc/ABMA:QYkqASAAIAAA",
        "Position ID: 4HPwATDgc/ABMA Match ID: QYkqASAAIAAA",
        "```\n GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n  Match ID   : QYkqASAAIAAA\n```",
        "**MatchID**=QYkqASAAIAAA, **PositionID**=4HPwATDgc/ABMA.",
        "Surprisingly uncontroversial: \u200e4HPwATDgc/ABMA== QYkqASAAIAAA",
        "4HPwATDgc%2FABMA%3AQYkqASAAIAAA",
        "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:4:2:0:9:10",
        "-b----E-C---eE---c-e----B-:1:-1:1:25:4:2:0:9:10",
        "ดูนี่ `xgid: -b----E-C---eE---c-e----B-:1:-1:1:52:4:2:0:9`",
        "XGID=-b——E-C—-eE—-c-e——B-:1:-1:1:52:4:2:0:9:10.",
        "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:4:2:0:9:10\n\nX:Player 1   O:Player 2",
    ],
)
def test_ids_are_read_however_they_are_pasted(text):
    assert read_position(text) == MANUAL


def test_a_position_id_alone_is_white_to_roll_in_a_classic_game():
    assert read_position("Position ID: `4HPwATDgc/ABMA`") == Situation(START)


def test_known_xgids():
    assert xgid(Situation(START, Side.BLACK, rules=Rules(cube=True))) == OPENING
    nackgammon = read_position("XGID=-bb---D-C---dD---c-d---BB-:0:0:1:00:0:0:0:0:10")
    assert nackgammon.position == NACKGAMMON_START


def test_an_xgid_is_turned_to_the_side_on_roll():
    situation = read_position("XGID=aB-----------------------A:0:0:-1:00:0:0:0:0:10")
    assert (situation.turn, situation.position) == (Side.WHITE, Position.of({25: 1}, {25: 1, 1: 2}))


def test_a_beaver_is_shown_as_made():
    situation = read_position(OPENING.replace(":00:0:0:0:", ":B:0:0:2:"))
    assert (situation.cube, situation.doubled) == (Cube(4, Side.WHITE), False)


BOARD = OPENING[:31]
REFUSED = [
    ("", "not-an-id"),
    ("4HPwATDgc/ABM", "not-an-id"),
    ("x" * 5000, "too-long"),
    ("Match ID: QYkqASAAIAAA", "no-position-id"),
    ("4HPwATDgc/ABMA:QYkqASAAIAA", "bad-match-id"),
    ("4HPwATDgc/ABMA Match ID: QYkqASAAIAAAA", "bad-match-id"),
    ("4HPwATDgc/ABMA:////////////", "bad-match-id"),
    ("//////////////", "too-many-checkers"),
    (Position(START.mine, START.mine[:1] + START.mine[-2:0:-1] + b"\0").to_id(), "shared-point"),
    ("AAAAAAAAAAAAAA", "empty-board"),
    ("XGID=hello", "bad-xgid"),
    (OPENING.replace("----B", "---B"), "bad-xgid"),
    (OPENING.replace("E-C", "F-C"), "too-many-checkers"),
    ("XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10", "both-closed-out"),
    ("XGID=A-----------------------b-:0:0:1:00:0:0:0:0:10", "wrong-bar"),
    (f"{BOARD}:0:0:1:70:0:0:0:0:10", "bad-dice"),
    (f"{BOARD}:0:2:1:00:0:0:0:0:10", "bad-cube"),
    (f"{BOARD}:40:1:1:00:0:0:0:0:10", "bad-cube"),
    (f"{BOARD}:1:-1:1:D:0:0:0:0:10", "bad-cube"),
    (f"{BOARD}:1:1:1:00:4:0:1:5:10", "bad-cube"),
    (f"{BOARD}:0:0:1:00:7:5:0:5:10", "bad-score"),
    (f"{BOARD}:0:0:1:00:1:1:1:5:10", "bad-score"),
]


@pytest.mark.parametrize(("text", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_an_impossible_position_is_refused_with_the_reason(text, reason):
    with pytest.raises(PositionError) as caught:
        read_position(text)
    assert (caught.value.reason, str(caught.value)) == (reason, POSITION_ERRORS[reason])


def test_every_listed_reason_can_arise():
    assert {reason for _, reason in REFUSED} == POSITION_ERRORS.keys()
