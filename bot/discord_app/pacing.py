"""Keeping requests that can wait from using up Discord's limit for the whole bot."""

# Of Discord's 50 a second. Replies to slash commands and clicks do not count towards those.
_A_SECOND = 45
_LONGEST_WAIT = 10.0


class Pacer:
    """Hands out turns: a second's worth at once, and then evenly."""

    def __init__(self) -> None:
        self._next = float("-inf")

    def wait_for_turn(self, now: float) -> float | None:
        """How many seconds to wait; None if the queue is too long to join."""
        turn = max(self._next, now - 1)
        if turn - now > _LONGEST_WAIT:
            return None
        self._next = turn + 1 / _A_SECOND
        return max(0.0, turn - now)
