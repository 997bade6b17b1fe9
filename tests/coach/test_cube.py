"""Doubles, takes and resignations, by equity at the score."""

from dataclasses import replace

import pytest

from bot.coach.bearoff import Solver
from bot.coach.cube import accepts_resignation, cube_advice
from bot.coach.levels import decide
from bot.coach.review import judge
from bot.coach.values import Chances, Level
from engine.actions import Act, Action
from engine.formats.ids import read_position
from engine.position import NACKGAMMON_START, OFF, START
from engine.record import Moment
from engine.rules import Rules, Side, Win
from engine.situation import Cube, Situation
from tests.coach.scenes import (
    BEAVERS,
    CLASSIC,
    JACOBY,
    LAST_ROLL,
    LONG_RACE,
    MATCH,
    MONEY,
    SURE_BACKGAMMON,
    SURE_GAMMON,
    SURE_SINGLE,
    TOO_GOOD,
)
from tests.engine.ordinary import cases

WHITE, BLACK = Side


def money(position, rules=MONEY, **more):
    return Situation(position, rules=rules, **more)


def away(position, mover, other, **more):
    return Situation(position, rules=MATCH, score=(7 - mover, 7 - other), **more)


def limit(value):
    return Rules(cube=True, cube_limit=value)


def with_colours_swapped(situation):
    cube = situation.cube
    return replace(
        situation,
        turn=situation.turn.other,
        score=situation.score[::-1],
        cube=replace(cube, owner=None if cube.owner is None else cube.owner.other),
    )


DOUBLES = {
    "no cube": (money(LAST_ROLL[29], CLASSIC), False),
    "the start": (money(START), False),
    "nackgammon's start": (money(NACKGAMMON_START, Rules(cube=True, nackgammon=True)), False),
    "last roll, behind": (money(LAST_ROLL[17]), False),
    "last roll, ahead": (money(LAST_ROLL[19]), True),
    "own cube": (money(LAST_ROLL[19], limit(8), cube=Cube(4, WHITE)), True),
    "their cube": (money(LAST_ROLL[29], cube=Cube(2, BLACK)), False),
    "at the limit": (money(LAST_ROLL[29], limit(8), cube=Cube(8, WHITE)), False),
    "too good": (money(TOO_GOOD), False),
    "too good under a limit": (money(TOO_GOOD, limit(2)), False),
    "never too good under jacoby": (money(TOO_GOOD, JACOBY), True),
    "jacoby under a limit": (money(TOO_GOOD, replace(JACOBY, cube_limit=2)), True),
    "jacoby ends with a turn": (money(TOO_GOOD, JACOBY, cube=Cube(2, WHITE)), False),
    "crawford": (away(LAST_ROLL[29], 4, 1, crawford=True), False),
    "after crawford": (away(START, 4, 1), True),
    "dead cube": (away(LAST_ROLL[29], 2, 5, cube=Cube(2, WHITE)), False),
    "nothing to lose": (away(LAST_ROLL[17], 5, 2, cube=Cube(2, WHITE)), True),
    "a leader waits": (away(LAST_ROLL[19], 3, 4, cube=Cube(2, WHITE)), False),
}
ANSWERS = {
    "31% is a take": (money(LAST_ROLL[25]), Act.TAKE),
    "19% is a drop": (money(LAST_ROLL[29]), Act.DROP),
    "a favourite beavers": (money(LAST_ROLL[17], BEAVERS), Act.BEAVER),
    "an underdog does not": (money(LAST_ROLL[19], BEAVERS), Act.TAKE),
    "no beaver unless agreed": (money(LAST_ROLL[17]), Act.TAKE),
    "no beaver past the limit": (money(LAST_ROLL[17], BEAVERS, cube=Cube(4, WHITE)), Act.TAKE),
    "a take for the redouble": (money(LONG_RACE, limit(64)), Act.TAKE),
    "and for the last redouble": (money(LONG_RACE, limit(4)), Act.TAKE),
    "a drop without it": (money(LONG_RACE, limit(2)), Act.DROP),
    "gammons count once taken": (money(TOO_GOOD, JACOBY), Act.DROP),
    "31% is a drop at 2-away each": (away(LAST_ROLL[25], 2, 2), Act.DROP),
    "36% is a take there": (away(LAST_ROLL[23], 2, 2), Act.TAKE),
    "19% is a take far behind": (away(LAST_ROLL[29], 3, 4, cube=Cube(2, WHITE)), Act.TAKE),
}
# White is on turn: the situation, who resigns, and the least that is accepted.
RESIGNATIONS = {
    "single": (money(SURE_SINGLE, CLASSIC), BLACK, Win.SINGLE),
    "gammon": (money(SURE_GAMMON, CLASSIC), BLACK, Win.GAMMON),
    "backgammon": (money(SURE_BACKGAMMON, CLASSIC), BLACK, Win.BACKGAMMON),
    "likely gammon": (money(TOO_GOOD, limit(8), cube=Cube(2, BLACK)), BLACK, Win.GAMMON),
    "with the winning roll": (money(SURE_GAMMON, dice=(2, 1)), BLACK, Win.GAMMON),
    "on turn": (money(SURE_GAMMON.flipped(), CLASSIC), WHITE, Win.GAMMON),
    "on turn, rolled": (money(SURE_GAMMON.flipped(), dice=(6, 5)), WHITE, Win.GAMMON),
    "at the start": (money(START, CLASSIC), WHITE, Win.SINGLE),
    "facing a double": (money(LAST_ROLL[29], doubled=True), BLACK, Win.SINGLE),
    "jacoby": (money(SURE_GAMMON, JACOBY), BLACK, Win.SINGLE),
    "jacoby, turned": (money(SURE_GAMMON, JACOBY, cube=Cube(2, BLACK)), BLACK, Win.GAMMON),
    "a gammon counts": (away(SURE_GAMMON, 5, 5), BLACK, Win.GAMMON),
    "a single wins the match": (away(SURE_GAMMON, 1, 3, crawford=True), BLACK, Win.SINGLE),
    "so on a 2-cube": (away(SURE_GAMMON, 2, 5, cube=Cube(2, BLACK)), BLACK, Win.SINGLE),
    "a gammon wins the match": (away(SURE_BACKGAMMON, 2, 5), BLACK, Win.GAMMON),
}


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CHAMPION])
@pytest.mark.parametrize(("situation", "doubles"), DOUBLES.values(), ids=DOUBLES)
def test_doubling(sage, situation, doubles, level):
    for either in (situation, with_colours_swapped(situation)):
        action = decide(sage, either, level)
        assert (action.act, action.side) == (Act.DOUBLE if doubles else Act.ROLL, either.turn)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.CHAMPION])
@pytest.mark.parametrize(("situation", "answer"), ANSWERS.values(), ids=ANSWERS)
def test_answering_a_double(sage, situation, answer, level):
    for either in (situation, with_colours_swapped(situation)):
        action = decide(sage, replace(either, doubled=True), level)
        assert (action.act, action.side) == (answer, either.turn.other)


@pytest.mark.parametrize(
    ("situation", "resigner", "least"), RESIGNATIONS.values(), ids=RESIGNATIONS
)
def test_answering_a_resignation(sage, situation, resigner, least):
    for either, side in ((situation, resigner), (with_colours_swapped(situation), resigner.other)):
        accepted = [win for win in Win if accepts_resignation(sage, either, side, win)]
        assert accepted == [win for win in Win if win >= least]


@pytest.mark.parametrize("rules", [MONEY, JACOBY, limit(2), limit(4), limit(8)], ids=repr)
@pytest.mark.parametrize("ways", LAST_ROLL)
def test_the_equities_of_a_last_roll_are_exact(sage, ways, rules):
    advice, win = cube_advice(sage, money(LAST_ROLL[ways], rules)), ways / 36
    found = advice.chances.win, advice.no_double, advice.double_take, advice.double_drop
    assert found == pytest.approx((win, 2 * win - 1, 4 * win - 2, 1), abs=0.002)
    assert (advice.should_double, advice.should_take) == (ways > 18, ways < 27)


@pytest.mark.parametrize(
    ("xgid", "no_double"),
    [
        ("XGID=-BAADBC------------bcbcb--:0:0:-1:00:2:5:0:7:10", 0.742),
        ("XGID=--BBBCC---A------bbec-Bab-:0:0:-1:00:0:5:0:7:10", 0.849),
        ("XGID=---BCCB-----cD--acbccA----:0:0:-1:00:4:5:0:7:10", 0.737),
    ],
)
def test_a_leaders_right_double_at_2_away_is_no_mistake(sage, xgid, no_double):
    """The figures are rollouts, ± 0.01. bgsage's own search is 0.03 to 0.07 higher."""
    situation = read_position(xgid)
    [decision] = judge(sage, Moment(situation, Action(Act.DOUBLE, situation.turn)), 0, 9).decisions
    assert decision.cube.no_double == pytest.approx(no_double, abs=0.02)
    assert (decision.cube.action, decision.loss) == ("double", 0)


def test_a_leaders_play_solves_none_of_the_bear_offs_that_it_may_lead_to(sage, monkeypatch):
    monkeypatch.setattr(Solver, "solve", lambda *_: pytest.fail("each takes up to a second"))
    situation = read_position("XGID=-AAAABB------------baaaa--:0:0:1:21:5:2:0:7:10")
    assert situation.position.after(*decide(sage, situation, Level.CHAMPION).steps).mine[OFF] == 9


def test_a_match_longer_than_the_equity_table_is_still_valued(sage):
    advice = cube_advice(sage, money(LAST_ROLL[29], Rules(length=99, cube=True)))
    assert advice.double_take == pytest.approx(4 * 29 / 36 - 2, abs=0.05)


@pytest.mark.parametrize(
    ("situation", "too_good"),
    [
        (money(TOO_GOOD), True),
        (money(TOO_GOOD, limit(2)), True),
        (away(TOO_GOOD, 5, 5), True),
        (money(TOO_GOOD, JACOBY), False),
        (money(START), False),
        (money(LAST_ROLL[19]), False),
        (money(LAST_ROLL[29]), False),
        (money(SURE_SINGLE), False),
    ],
)
def test_too_good_is_told_from_not_good_enough_and_from_a_cash(sage, situation, too_good):
    assert cube_advice(sage, situation).too_good is too_good


@pytest.mark.parametrize("case", cases("chat"), ids=lambda case: case["says"])
def test_ordinary_cube_questions(sage, case):
    situation = read_position(case["input"])
    advice, too_good = cube_advice(sage, situation), case["says"] == "too good"
    assert (situation.may_double, advice.should_double) == (True, False)
    assert (advice.too_good, advice.should_take) == (too_good, not too_good)


@pytest.mark.parametrize("score", [(0, 0), (4, 4), (5, 5), (5, 2), (2, 5), (6, 3), (6, 6)])
def test_a_match_without_a_cube_is_valued_on_the_same_scale_at_any_score(sage, score):
    situation = Situation(START, rules=Rules(length=7), score=score)
    assert abs(sage.before_roll(situation, 2).equity) < 0.35
    assert sage.before_roll(replace(situation, position=LAST_ROLL[25]), 2).equity == pytest.approx(
        2 * 25 / 36 - 1, abs=0.005
    )
    gammon = Chances(1, 1, 0, 0, 0)
    with_cube = replace(situation, rules=MATCH)
    assert sage.without_cube(situation, gammon) == sage.without_cube(with_cube, gammon)
