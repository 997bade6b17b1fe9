"""Keeping requests that can wait from using up Discord's limit for the whole bot."""

from collections import deque

# Of Discord's 50 a second. Replies to slash commands and clicks do not count towards those.
_A_SECOND = 45
_LONGEST_WAIT = 10.0


class Pacer:
    """Hands out no more than so many turns in any one second."""

    def __init__(self) -> None:
        self._turns = deque([float("-inf")] * _A_SECOND, maxlen=_A_SECOND)

    def wait_for_turn(self, now: float) -> float | None:
        """How many seconds to wait; None if the queue is too long to join."""
        turn = max(now, self._turns[0] + 1)
        if turn - now > _LONGEST_WAIT:
            return None
        self._turns.append(turn)
        return turn - now
