from dataclasses import replace

import pytest

from engine.actions import Act, Action, Ending, GameResult
from engine.referee import replay
from engine.rules import Rules, Win
from engine.situation import Cube
from tests.engine.scenes import (
    BACKGAMMON,
    BLACK,
    CLASSIC,
    GAMMON,
    MONEY,
    SINGLE,
    TO_FIVE,
    WHITE,
    bear_off,
    do,
    play,
    refusal,
    scene,
)

BEAVERS = replace(MONEY, beavers=True)
JACOBY = replace(MONEY, jacoby=True)


def next_game_after_opening(match):
    """White opens the next game, which leaves Black with the first chance to double."""
    return play(do(match, Act.OPEN, dice=(3, 1)), (3, 1), "8/5 6/5")


def test_the_taker_owns_the_cube_and_the_doubler_rolls():
    match = do(do(scene(MONEY), Act.DOUBLE), Act.TAKE, BLACK)
    assert (match.situation.cube, match.situation.decider) == (Cube(2, BLACK), WHITE)
    assert refusal(match, Act.DOUBLE) == "not-your-cube"
    assert play(match, (3, 1), "8/5 6/5").situation.may_double


def test_a_drop_loses_the_value_before_the_double_and_never_a_gammon():
    match = do(do(scene(MONEY, GAMMON, cube=Cube(2, WHITE)), Act.DOUBLE), Act.DROP, BLACK)
    assert match.results == (GameResult(WHITE, Win.SINGLE, 2, Ending.DROPPED),)


@pytest.mark.parametrize(("position", "paid"), [(SINGLE, 20), (GAMMON, 40), (BACKGAMMON, 60)])
def test_a_stake_of_10_with_the_cube_on_2(position, paid):
    assert 10 * bear_off(scene(MONEY, position, cube=Cube(2, BLACK))).stakes_won == paid


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (scene(CLASSIC), "no-cube"),
        (scene(MONEY, dice=(3, 1)), "already-rolled"),
        (scene(MONEY, turn=BLACK), "not-your-turn"),
        (scene(MONEY, cube=Cube(8, WHITE)), "cube-at-limit"),
        (scene(Rules(1, cube=True)), "dead-cube"),
        (scene(TO_FIVE, cube=Cube(2, WHITE), score=(3, 0)), "dead-cube"),
    ],
)
def test_a_double_is_refused_with_the_reason(match, reason):
    assert refusal(match, Act.DOUBLE) == reason


def test_a_cube_that_can_still_gain_is_alive():
    assert scene(TO_FIVE, cube=Cube(2, WHITE), score=(2, 3)).situation.may_double
    assert scene(MONEY, cube=Cube(4, WHITE)).situation.may_double


def test_a_double_must_be_answered_and_only_by_the_opponent():
    match = do(scene(MONEY), Act.DOUBLE)
    assert refusal(match, Act.TAKE) == refusal(match, Act.ROLL, dice=(2, 1)) == "not-your-turn"
    for act in (Act.ROLL, Act.PLAY, Act.DOUBLE):
        assert refusal(match, act, BLACK, dice=(2, 1)) == "take-or-drop"
    assert refusal(scene(MONEY), Act.TAKE) == "no-double"


def test_an_offered_double_survives_a_replay_of_the_log():
    opened = next_game_after_opening(replay(MONEY, []))
    log = [Action(Act.OPEN, dice=(3, 1)), opened.last_play, Action(Act.DOUBLE, BLACK)]
    assert do(replay(MONEY, log), Act.TAKE).situation.cube == Cube(2, WHITE)


def test_at_4_1_to_5_neither_may_double_and_in_the_next_game_the_trailer_may():
    crawford = next_game_after_opening(bear_off(scene(TO_FIVE, SINGLE, score=(3, 1))))
    assert crawford.situation.score == (4, 1)
    assert refusal(crawford, Act.DOUBLE, BLACK) == "crawford"
    assert refusal(play(crawford, (3, 1), "8/5 6/5"), Act.DOUBLE) == "crawford"
    resigned = do(do(crawford, Act.OFFER, value=Win.SINGLE), Act.AGREE, BLACK)
    after = next_game_after_opening(resigned)
    assert (after.situation.score, after.situation.may_double) == ((4, 2), True)
    assert refusal(play(after, (3, 1), "8/5 6/5"), Act.DOUBLE) == "dead-cube"


def test_there_is_no_second_crawford_game_when_the_trailer_draws_level():
    situation = bear_off(scene(TO_FIVE, SINGLE, score=(3, 4))).situation
    assert (situation.score, situation.crawford) == ((4, 4), False)


def test_at_1_3_the_trailer_doubles_the_leader_drops_and_it_is_2_3():
    match = do(do(scene(TO_FIVE, score=(1, 3)), Act.DOUBLE), Act.DROP, BLACK)
    assert (match.situation.score, match.opening, match.is_over) == ((2, 3), True, False)


def test_each_game_of_a_match_starts_with_the_cube_in_the_middle():
    match = bear_off(scene(TO_FIVE, SINGLE, cube=Cube(2, BLACK)))
    assert (match.situation.score, match.situation.cube) == ((2, 0), Cube())


def test_a_match_pays_one_stake_however_it_is_won():
    match = bear_off(scene(TO_FIVE, BACKGAMMON, cube=Cube(4, BLACK)))
    assert (match.winner, match.stakes_won) == (WHITE, 1)


@pytest.mark.parametrize(("cube", "stakes"), [(Cube(), 1), (Cube(2, BLACK), 4)])
def test_under_jacoby_a_gammon_counts_only_once_the_cube_is_turned(cube, stakes):
    assert bear_off(scene(JACOBY, GAMMON, cube=cube)).stakes_won == stakes


def test_a_beaver_redoubles_and_keeps_the_cube():
    situation = do(do(scene(BEAVERS), Act.DOUBLE), Act.BEAVER, BLACK).situation
    assert (situation.cube, situation.decider) == (Cube(4, BLACK), WHITE)


@pytest.mark.parametrize("match", [scene(MONEY), scene(BEAVERS, cube=Cube(4, WHITE))])
def test_a_beaver_needs_the_option_and_room_under_the_limit(match):
    assert refusal(do(match, Act.DOUBLE), Act.BEAVER, BLACK) == "no-beaver"


def test_the_hold_is_the_worst_case():
    assert [rules.worst_case for rules in (CLASSIC, MONEY, TO_FIVE)] == [3, 24, 1]
