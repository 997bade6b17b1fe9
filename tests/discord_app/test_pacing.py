from collections import Counter

from bot.discord_app.pacing import Pacer


def test_a_steady_pace_never_waits():
    pacer = Pacer()
    assert {pacer.wait_for_turn(tick / 40) for tick in range(1000)} == {0}


def test_a_rush_is_spread_out_and_what_would_wait_too_long_is_dropped():
    pacer = Pacer()
    waits = [pacer.wait_for_turn(0) for _ in range(1000)]
    assert Counter(waits) == dict.fromkeys(range(11), 45) | {None: 505}
    assert pacer.wait_for_turn(11) == 0
