import pytest

from engine.rating import Rating, rate, winning_chance


def test_a_newcomer_who_beats_a_1925_player_over_7_points_becomes_1540_95():
    winner, _ = rate(Rating(), Rating(1925, 1000), 7)
    assert (round(winner.value, 2), winner.experience) == (1540.95, 7)


@pytest.mark.parametrize(("gap", "length", "chance"), [(100, 1, 0.529), (400, 11, 0.822)])
def test_the_favourites_chance(gap, length, chance):
    assert round(winning_chance(Rating(1500 + gap), Rating(), length), 3) == chance
    assert round(winning_chance(Rating(), Rating(1500 + gap), length), 3) == round(1 - chance, 3)


@pytest.mark.parametrize(("experience", "pace"), [(0, 4.99), (199, 3), (399, 1), (5000, 1)])
def test_each_player_moves_at_the_pace_of_their_own_experience(experience, pace):
    winner, loser = rate(Rating(1500, experience), Rating(1500, 1000), 1)
    assert (winner.value, loser.value) == pytest.approx((1500 + 2 * pace, 1498))


def test_a_favourite_gains_less_than_an_underdog():
    strong, weak = Rating(1900, 400), Rating(1500, 400)
    swing = 4 * 11**0.5
    assert rate(strong, weak, 11)[0].value - 1900 == pytest.approx(swing * 0.178, abs=0.01)
    assert rate(weak, strong, 11)[0].value - 1500 == pytest.approx(swing * 0.822, abs=0.01)
