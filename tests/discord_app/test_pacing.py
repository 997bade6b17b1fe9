import pytest

from bot.discord_app.pacing import Pacer


def test_a_steady_pace_never_waits():
    pacer = Pacer()
    assert {pacer.wait_for_turn(tick / 40) for tick in range(1000)} == {0}


def test_a_rush_is_spread_out_and_what_would_wait_too_long_is_dropped():
    pacer = Pacer()
    waits = [pacer.wait_for_turn(0) for _ in range(1000)]
    assert waits[:45] == [0] * 45
    assert waits[90] == pytest.approx(1)
    assert waits[500:] == [None] * 500
    assert pacer.wait_for_turn(11) == 0
