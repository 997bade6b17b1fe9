"""Who won a written game, and by how much, from the play and from what the file says of it."""

from dataclasses import replace
from typing import NamedTuple

from engine.actions import Ending, GameResult
from engine.formats.replay import Replay
from engine.formats.rows import Entry, Kind
from engine.rules import Side, Win, worst_loss

# Some servers put a code such as 100 or 4016 in place of the points.
_LOWEST_CODE = 100


class Gain(NamedTuple):
    """Points that one side scored."""

    side: Side
    points: int


def outcome(
    replay: Replay, entries: list[Entry], scored: Gain | None
) -> tuple[GameResult, int] | None:
    """The game's result and the points it gave; None if it is unfinished.

    `scored` is what the next game's score line shows. The points can differ from the result's,
    since some programs cap them at the match length.
    """
    claims = [entry for entry in entries if entry.kind in (Kind.WINS, Kind.LOSES)]
    claim = min(claims, key=lambda entry: entry.kind is not Kind.WINS, default=None)
    if replay.result:
        result = _confirmed(replay, replay.result, claim, scored)
        return result, result.points
    if scored:
        return _given_up(replay, scored)
    if claim is None:
        return None
    winner = _winner(replay, claims)
    points = claim.value
    if not points or _is_code(points, replay):
        # A code ends a match: it stands for a forfeit or a loss on time.
        to_win = replay.situation.away(winner) if points else 0
        points = to_win or _worst_loss(replay, winner.other) * replay.situation.cube.value
    return _given_up(replay, Gain(winner, points))


def _is_code(points: int, replay: Replay) -> bool:
    return points >= _LOWEST_CODE and points > Win.BACKGAMMON * replay.situation.cube.value


def _confirmed(
    replay: Replay, result: GameResult, claim: Entry | None, scored: Gain | None
) -> GameResult:
    """A result that the play reached stands, unless it shows a rule that no tag named."""
    situation = replay.situation
    points = (claim.value if claim else None) or (scored.points if scored else None)
    if points is None or _is_code(points, replay):
        return result
    cap = situation.away(result.winner) or max(points, result.points)
    if min(points, cap) == min(result.points, cap):
        return result
    if not situation.rules.length and situation.cube.owner is None:
        if points == result.cube:  # the Jacoby rule
            return replace(result, win=Win.SINGLE)
        cube, remainder = divmod(points, result.win)
        if situation.rules.cube and not remainder and cube.bit_count() == 1:  # automatic doubles
            return replace(result, cube=cube)
    if claim:
        replay.note("wrong-result", claim)
    return result


def _winner(replay: Replay, claims: list[Entry]) -> Side:
    for claim in claims:
        if claim.side is not None:
            return claim.side if claim.kind is Kind.WINS else claim.side.other
    situation, claim = replay.situation, claims[-1]
    if "match" in claim.text.lower():
        could_win = [side for side in Side if situation.away(side) <= (claim.value or 0)]
        if len(could_win) == 1:
            return could_win[0]
    if not situation.position.is_over:
        replay.note("unclear-winner", claim)
    return min(Side, key=lambda side: situation.seen_by(side).pips)


def _worst_loss(replay: Replay, loser: Side) -> Win:
    situation = replay.situation
    return worst_loss(situation.seen_by(loser)) if situation.gammons_count else Win.SINGLE


def _given_up(replay: Replay, gain: Gain) -> tuple[GameResult, int]:
    cube = replay.situation.cube.value
    win = Win(min(-(-gain.points // cube), Win.BACKGAMMON))
    ending = Ending.BORNE_OFF if replay.situation.position.is_over else Ending.RESIGNED
    return GameResult(gain.side, win, cube, ending), gain.points
