"""The FIBS rating formula."""

from dataclasses import dataclass
from math import sqrt


@dataclass(frozen=True, slots=True)
class Rating:
    """A rating, and the match points of rated play behind it."""

    value: float = 1500.0
    experience: int = 0


def winning_chance(player: Rating, opponent: Rating, length: int) -> float:
    """The chance that the formula gives a player over a match of `length` (1 for a game)."""
    return 1 / (1 + float(10 ** ((opponent.value - player.value) * sqrt(length) / 2000)))


def rate(winner: Rating, loser: Rating, length: int) -> tuple[Rating, Rating]:
    """The winner's and the loser's ratings after a result."""
    swing = 4 * sqrt(length) * winning_chance(loser, winner, length)

    def moved(rating: Rating, change: float) -> Rating:
        experience = rating.experience + length
        return Rating(rating.value + change * max(1, 5 - experience / 100), experience)

    return moved(winner, swing), moved(loser, -swing)
