from dataclasses import replace

import pytest

from bot.coach.cube import cube_advice
from bot.coach.rollout import Rollout, advance
from bot.coach.search import THOROUGH, rank_plays
from engine.position import Position
from engine.rules import Rules, Side
from engine.situation import Cube, Situation

RACE = Position.of({7: 2, 6: 4, 5: 4, 4: 5}, {7: 4, 6: 5, 5: 4, 4: 2})
HOLDING = Position.of({13: 2, 8: 3, 7: 2, 6: 4, 4: 2, 3: 2}, {20: 2, 13: 3, 8: 3, 6: 4, 5: 2, 4: 1})
MONEY = Situation(RACE, rules=Rules(cube=True))
TERMS = {
    "money": MONEY,
    "a beaver": replace(MONEY, position=RACE.flipped(), rules=Rules(cube=True, beavers=True)),
    "own cube": replace(MONEY, turn=Side.BLACK, cube=Cube(2, Side.BLACK)),
    "a limit": replace(MONEY, rules=Rules(cube=True, cube_limit=2)),
    "a limit after the take": replace(MONEY, rules=Rules(cube=True, cube_limit=4)),
    "no cube": replace(MONEY, rules=Rules()),
    "a match": replace(MONEY, rules=Rules(length=5, cube=True), score=(3, 0)),
}


def rolled(sage, situation, rounds=4):
    rollout = Rollout(situation)
    for _ in range(rounds):
        rollout = advance(sage, rollout)
    return rollout


@pytest.mark.parametrize("situation", TERMS.values(), ids=TERMS)
def test_in_a_race_it_agrees_with_the_search_under_any_terms(sage, situation):
    found, searched = rolled(sage, situation).cube().advice, cube_advice(sage, situation)
    assert found.no_double == pytest.approx(searched.no_double, abs=0.08)
    if situation.may_double:
        assert found.answers == pytest.approx(searched.answers, abs=0.08)


@pytest.mark.parametrize("situation", TERMS.values(), ids=TERMS)
def test_so_does_a_plays_equity(sage, situation):
    roll = replace(situation, dice=(2, 1))
    best = rolled(sage, roll, 2).ranked()[0].play
    assert best.equity == pytest.approx(rank_plays(sage, roll, THOROUGH)[0].equity, abs=0.08)


@pytest.mark.parametrize(
    ("position", "away", "cube", "no_double"),
    [
        (RACE, (2, 4), Cube(), 0.696),
        (RACE, (4, 7), Cube(2, Side.WHITE), 0.697),
        (Position.of({7: 4, 6: 5, 5: 4, 4: 2}, {6: 5, 5: 5, 4: 5}), (5, 2), Cube(), -0.525),
        (HOLDING, (4, 7), Cube(2, Side.WHITE), 0.801),
    ],
)
def test_a_leader_who_faces_an_automatic_redouble_does_not_double_too_soon(
    sage, position, away, cube, no_double
):
    """The figures are GNU Backgammon's rollouts with 2-ply cube decisions, ± 0.01."""
    score = (7 - away[0], 7 - away[1])
    situation = Situation(position, rules=Rules(length=7, cube=True), score=score, cube=cube)
    assert rolled(sage, situation).cube().advice.no_double == pytest.approx(no_double, abs=0.03)


def test_a_rollout_that_was_stored_goes_on_as_if_it_had_never_stopped(sage):
    roll = replace(MONEY, dice=(2, 1))
    resumed = advance(sage, Rollout.from_json(roll, rolled(sage, roll, 2).to_json()))
    assert resumed.to_json() == rolled(sage, roll, 3).to_json()
    assert len(set(resumed.rounds)) == 3


def test_what_is_known_exactly_has_no_error(sage):
    short = rolled(sage, replace(MONEY, position=Position.of({5: 1, 2: 1}, {1: 2})), 2).cube()
    assert short.advice.double_take == pytest.approx(2 * (19 - 17) / 36, abs=0.001)
    assert short.take_error == 0
    last = Situation(Position.of({6: 1, 1: 1}, {6: 15}), dice=(6, 1), rules=Rules(cube=True))
    winning, other = rolled(sage, last, 2).ranked()
    assert (winning.play.equity, winning.error) == (2, 0)
    assert other.play.equity <= 2
