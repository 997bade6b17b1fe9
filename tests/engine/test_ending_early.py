from dataclasses import replace

import pytest

from engine import Position
from engine.actions import CALL_OFF, Act, Ending, GameResult
from engine.match import Match
from engine.position import START
from engine.rules import Win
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

GIVING_UP = [Act.CONCEDE, Act.FORFEIT, Act.TIME_OUT]


@pytest.mark.parametrize("act", GIVING_UP)
@pytest.mark.parametrize(
    ("position", "win"),
    [
        (SINGLE, Win.SINGLE),
        (Position.of({24: 1}, {6: 14}), Win.SINGLE),
        (GAMMON, Win.GAMMON),
        (BACKGAMMON, Win.BACKGAMMON),
        (START, Win.BACKGAMMON),
        (Position.of({24: 1}, {6: 15}), Win.BACKGAMMON),
    ],
)
def test_giving_up_costs_the_worst_result_still_possible_times_the_cube(act, position, win):
    match = do(scene(MONEY, position, cube=Cube(2, WHITE)), act, BLACK)
    assert (match.winner, match.stakes_won) == (WHITE, 2 * win)


def test_under_jacoby_giving_up_with_the_cube_unturned_costs_a_single():
    assert do(scene(replace(MONEY, jacoby=True)), Act.CONCEDE).stakes_won == 1


@pytest.mark.parametrize("act", GIVING_UP)
def test_a_player_who_never_moved_pays_a_single(act):
    match = play(do(Match.new(CLASSIC), Act.OPEN, dice=(2, 1)), (3, 1), "8/5 6/5")
    assert (do(match, act, BLACK).stakes_won, do(match, act, WHITE).stakes_won) == (1, 3)


def test_facing_a_double_conceding_is_dropping():
    doubled = do(scene(MONEY), Act.DOUBLE)
    assert do(doubled, Act.CONCEDE, BLACK) == do(doubled, Act.DROP, BLACK)
    assert do(doubled, Act.TIME_OUT, BLACK).stakes_won == 1
    assert do(doubled, Act.CONCEDE, WHITE).stakes_won == 3


def test_in_a_match_conceding_loses_the_game():
    match = do(scene(TO_FIVE), Act.CONCEDE)
    assert (match.situation.score, match.is_over) == ((0, 3), False)


@pytest.mark.parametrize("act", [Act.FORFEIT, Act.TIME_OUT])
def test_in_a_match_a_forfeit_or_a_time_out_loses_the_match_even_from_ahead(act):
    match = do(scene(TO_FIVE, score=(3, 0), position=SINGLE), act)
    assert (match.situation.score, match.winner, match.stakes_won) == ((3, 1), BLACK, 1)


def test_a_player_facing_a_gammon_cannot_leave_for_a_single_without_consent():
    offered = do(scene(position=GAMMON), Act.OFFER, BLACK, value=Win.SINGLE)
    assert not offered.is_over
    assert refusal(offered, Act.AGREE, BLACK) == "no-offer"
    refused = do(offered, Act.REFUSE)
    assert refusal(refused, Act.AGREE) == "no-offer"
    assert do(refused, Act.CONCEDE, BLACK).stakes_won == bear_off(refused).stakes_won == 2
    assert do(offered, Act.AGREE).stakes_won == 1


@pytest.mark.parametrize("win", Win)
def test_an_accepted_resignation_is_multiplied_by_the_cube(win):
    offered = do(scene(MONEY, cube=Cube(4, WHITE)), Act.OFFER, value=win)
    assert do(offered, Act.AGREE, BLACK).results == (GameResult(BLACK, win, 4, Ending.RESIGNED),)


@pytest.mark.parametrize("value", [-1, Win.GAMMON, 4])
def test_no_one_can_offer_more_than_they_could_lose(value):
    assert refusal(scene(position=SINGLE), Act.OFFER, BLACK, value=value) == "out-of-order"


def test_each_player_may_make_one_offer_a_turn():
    refused = do(do(scene(), Act.OFFER, value=CALL_OFF), Act.REFUSE, BLACK)
    assert refusal(refused, Act.OFFER, value=Win.SINGLE) == "one-offer-a-turn"
    assert do(refused, Act.OFFER, BLACK, value=Win.SINGLE).offer.side is BLACK
    assert do(play(refused, (3, 1), "8/5 6/5"), Act.OFFER, value=Win.SINGLE).offer.side is WHITE


def test_playing_on_declines_an_offer():
    def offered(**situation):
        return do(scene(MONEY, **situation), Act.OFFER, BLACK, value=Win.SINGLE)

    assert do(offered(), Act.ROLL, dice=(3, 1)).offer is None
    assert do(offered(), Act.DOUBLE).offer is None
    assert play(offered(dice=(3, 1)), (3, 1), "8/5 6/5").offer is None


def test_a_match_that_both_call_off_or_a_moderator_cancels_is_void():
    match = scene(TO_FIVE, score=(4, 0))
    for void in do(do(match, Act.OFFER, value=CALL_OFF), Act.AGREE, BLACK), do(match, Act.CANCEL):
        assert (void.is_over, void.winner, void.stakes_won) == (True, None, 0)
