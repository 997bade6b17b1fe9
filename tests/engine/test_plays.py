from itertools import chain

import pytest

from engine import Position, legal_plays, parse_play
from engine.partial import PartialPlay, has_choice
from engine.position import BAR, START
from engine.reading import parse_recorded_play
from tests.support.games import played_positions, random_positions


def positions(seed, count):
    return chain(played_positions(seed, count), random_positions(seed, count))


def written(mine, theirs, dice):
    return sorted(map(str, legal_plays(Position.of(mine, theirs), dice)))


def test_legal_plays_agree_with_gnubg():
    gnubg = pytest.importorskip("gnubg_nn", reason="gnubg-nn has no wheel for this platform")
    for position, dice in positions(1, 4000):
        keys = gnubg.moves([list(position.theirs[1:]), list(position.mine[1:])], *dice)
        expected = sorted(tuple(map(bytes, gnubg.board_from_position_key(key))) for key in keys)
        results = [play.result for play in legal_plays(position, dice)]
        assert sorted((r.theirs[1:], r.mine[1:]) for r in results) == expected, (position, dice)


def test_every_play_is_read_back_from_its_notation():
    for position, dice in positions(2, 250):
        for play in legal_plays(position, dice)[:40]:
            assert parse_play(position, dice, str(play)) == play, (position, dice, play)
            assert parse_recorded_play(position, dice, str(play)) == play, (position, dice, play)


def test_step_by_step_reaches_exactly_the_legal_plays():
    for position, dice in positions(3, 500):
        turns = PartialPlay.begin(position, dice).completions()
        reached = {turn.as_play() for turn in turns if turn.steps}
        assert reached == set(legal_plays(position, dice)), (position, dice)


def test_there_is_a_choice_exactly_when_there_are_several_plays():
    four_ways_in = Position.from_id("/OYAAFClCgAAAA"), (5, 5)
    for position, dice in [four_ways_in, *positions(5, 2000)]:
        assert has_choice(position, dice) == (len(legal_plays(position, dice)) > 1), position


def test_position_ids_round_trip():
    assert START.to_id() == "4HPwATDgc/ABMA"
    for position, _ in positions(4, 500):
        assert Position.from_id(position.to_id()) == position


@pytest.mark.parametrize(
    "text", ["", "4HPwATDgc/ABM", "//////////////", "AAAAAAAAAAAAAA", "4HPwATDgc/ABM\u0e01"]
)
def test_an_impossible_id_is_a_value_error(text):
    with pytest.raises(ValueError, match=r"ID|checker"):
        Position.from_id(text)


def test_two_sides_cannot_share_a_point():
    with pytest.raises(ValueError, match="both sides have checkers on 6"):
        Position.of({6: 1}, {19: 1})


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (1,), (1, 2, 3)])
def test_dice_are_checked(dice):
    with pytest.raises(ValueError, match="two dice"):
        legal_plays(START, dice)


def test_a_closed_board_leaves_no_play():
    assert written({BAR: 1}, dict.fromkeys(range(1, 7), 2), (6, 1)) == []


def test_the_larger_die_is_played_when_only_one_can_be():
    assert written({24: 1}, {12: 2}, (6, 5)) == ["24/18"]


def test_notation_keeps_only_the_stops_that_a_reader_needs():
    assert written({13: 1}, {15: 1}, (3, 2)) == ["13/10*/8", "13/8"]
    assert written({5: 1, 2: 1}, {1: 2}, (6, 2)) == ["5/3/off", "5/off 2/off"]
    assert written({5: 1}, {1: 2}, (6, 2)) == ["5/off"]
    assert written({BAR: 2}, {3: 1, 6: 2}, (3, 3)) == ["bar/22*(2)"]
