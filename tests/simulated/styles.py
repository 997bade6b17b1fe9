"""Ways to choose a play from nothing but a position and a roll."""

from engine import legal_plays
from engine.position import BAR, HOME, OFF


def run_home(position, dice):
    """Bring everything home and bear it off, hitting nothing that can be left alone."""

    def merit(result):
        outside = sum(n * (point - HOME) for point, n in enumerate(result.mine) if point > HOME)
        return -result.theirs[BAR], result.mine[OFF], -outside, -result.rearmost

    return _best(position, dice, merit)


def stay_back(position, dice):
    """Keep the back checkers where they are, which is how a backgammon is lost."""
    return _best(
        position, dice, lambda result: (-result.theirs[BAR], sum(result.mine[-HOME - 1 :]))
    )


def _best(position, dice, merit):
    # The id breaks ties, so that the order of the legal plays does not matter.
    plays = legal_plays(position, dice)
    return max(plays, key=lambda play: (merit(play.result), play.result.to_id()))
