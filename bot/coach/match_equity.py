"""What a match's score makes of an equity. It is arithmetic on a table, and needs no worker."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.coach.values import GameReview
from engine.actions import Ending
from engine.nearness import is_last_few
from engine.record import GameRecord
from engine.rules import MAX_LENGTH, Side
from engine.situation import Cube, Situation


class Course(NamedTuple):
    """White's chance of winning a match, from 0 to 1, as it went."""

    start: float
    games: list[list[float]]
    """After each moment of each game."""
    end: float
    skill: float
    """What Black's mistakes gave White, less what White's gave away."""
    resigned: float
    """What Black's resignations gave White, less what White's gave away."""

    @property
    def luck(self) -> float:
        """How the chance moved between one choice and the next, where only the dice act."""
        return self.end - self.start - self.skill - self.resigned


def match_chance(situation: Situation, side: Side, equity: float) -> float:
    """The chance of winning the match that a side's equity stands for."""
    won, lost = (_after(situation, side, sign * situation.cube.value) for sign in (1, -1))
    return min(max(lost + (won - lost) * (equity + 1) / 2, 0.0), 1.0)


def gammon_value(situation: Situation, side: Side) -> float:
    """What a gammon adds to a side's win, as a share of what winning adds to losing."""
    lost, won, gammon = (_after(situation, side, n * situation.cube.value) for n in (-1, 1, 2))
    return (gammon - won) / (won - lost) if won > lost else 0.0


def taken(situation: Situation) -> Situation:
    """The situation once the side on turn has doubled, and been taken."""
    return replace(situation, cube=Cube(2 * situation.cube.value, situation.turn.other))


def faces_automatic_redouble(situation: Situation, side: Side) -> bool:
    """Whether a side may double, to a stake that wins the match for it but not for its opponent."""
    cube = situation.cube.value
    if not situation.rules.length or not situation.rules.cube or situation.cube.owner == side.other:
        return False
    own, other = (min(situation.away(who), MAX_LENGTH) for who in (side, side.other))
    return cube < own <= 2 * cube < other


def take_points(situation: Situation) -> tuple[float, float]:
    """The wins that it takes to accept a double of the side on turn, if there are no gammons.

    The first is for a taker who never redoubles, and the second for one who does so perfectly.
    """
    taker, cube = situation.turn.other, situation.cube.value
    dropped, lost, won = (_after(situation, taker, n * cube) for n in (-1, -2, 2))
    dead = (dropped - lost) / (won - lost) if won > lost else 0.0
    if 2 * cube >= min(situation.away(taker), MAX_LENGTH):
        return dead, dead
    _, theirs = take_points(replace(taken(situation), turn=taker))
    return dead, dead * (1 - theirs)


def course(games: Sequence[GameRecord], verdicts: Sequence[GameReview]) -> Course:
    """How a match went, from verdicts that hold their decisions. There must be a game."""
    curves, skill, resigned = [], 0.0, 0.0
    start = chance = _at_start(games[0], verdicts[0])
    for game, verdict in zip(games, verdicts, strict=True):
        after = {}
        for each in verdict.decisions:
            situation, sign = game.moments[each.moment].situation, -1 if each.side else 1
            made, best = (
                match_chance(situation, Side.WHITE, sign * (each.played.equity + regained))
                for regained in (0, each.loss)
            )
            after[each.moment], skill = made, skill + made - best
        chance = _at_start(game, verdict)
        # A forced play has no stored equity, so the line is level there.
        curves.append([chance := after.get(n, chance) for n in range(len(game.moments))])
        if (result := game.result) and not result.is_forfeit:
            points = -result.points if result.winner else result.points
            before, chance = chance, _after(game.start, Side.WHITE, points)
            resigned += chance - before if _was_given_up(game) else 0.0
            curves[-1][-1:] = [chance] if game.moments else []
    return Course(start, curves, chance, skill, resigned)


def _was_given_up(game: GameRecord) -> bool:
    """With the last few checkers, players resign once a roll has settled it, which is luck."""
    last = game.moments[-1].situation if game.moments else game.start
    is_resigned = game.result is not None and game.result.ending is Ending.RESIGNED
    return is_resigned and not is_last_few(last.position)


def _at_start(game: GameRecord, verdict: GameReview) -> float:
    start = game.start
    if start.position != start.rules.start and verdict.decisions:
        first = verdict.decisions[0]
        equity = -first.options[0].equity if first.side else first.options[0].equity
        return match_chance(game.moments[first.moment].situation, Side.WHITE, equity)
    return _chance(*map(start.away, Side), crawford_played=not start.crawford)


def _after(situation: Situation, side: Side, points: int) -> float:
    """A side's chance once it has won this game for so many points, or below 0 lost it."""
    own, other = (min(max(situation.away(who), 1), MAX_LENGTH) for who in (side, side.other))
    played = min(own, other) == 1
    return _chance(own - max(points, 0), other + min(points, 0), crawford_played=played)


def _chance(own: int, other: int, *, crawford_played: bool) -> float:
    if min(own, other) <= 0:
        return float(own <= 0)
    own, other = min(own, MAX_LENGTH), min(other, MAX_LENGTH)
    *before_crawford, trailer = _table()
    if crawford_played and min(own, other) == 1:
        return trailer[own - 1] if other == 1 else 1 - trailer[other - 1]
    return before_crawford[own - 1][other - 1]


@cache
def _table() -> list[list[float]]:
    lines = files("bot.coach").joinpath("kazaross_xg2.txt").read_text("ascii").splitlines()
    return [[float(each) for each in line.split()] for line in lines if not line.startswith("#")]
