"""A small opponent that plays on instinct, for machines where bgsage cannot run."""

import math

from bot.coach.instinct import CASUAL, NOVICE, appeal, natural_play
from engine.actions import Act, Action
from engine.plays import legal_plays
from engine.position import BAR, HOME, Position, facing
from engine.rules import Side, Win, worst_loss
from engine.situation import Situation

_DOUBLE_POINT = 0.72
_TAKE_POINT = 0.24
_ROLL_IS_WORTH = 4  # pips
_EVEN_GAME_APPEAL = 30  # the lead in `appeal` that makes a side a 73% favourite


def builtin_decision(situation: Situation) -> Action:
    """What `situation.decider` does. A ROLL without dice means no double."""
    side, position = situation.decider, situation.position
    if situation.doubled:
        must_take = 0 < situation.away(situation.turn) <= situation.cube.value
        takes = must_take or 1 - _winning_chance(position) >= _TAKE_POINT
        return Action(Act.TAKE if takes else Act.DROP, side)
    if situation.dice is None:
        nothing_to_lose = 0 < situation.away(side.other) <= situation.cube.value
        doubles = nothing_to_lose or _winning_chance(position) >= _DOUBLE_POINT
        return Action(Act.DOUBLE if doubles and situation.may_double else Act.ROLL, side)
    choices = [play.steps for play in legal_plays(position, situation.dice)]
    return Action(Act.PLAY, side, situation.dice, natural_play(position, choices or [()], NOVICE))


def builtin_accepts_resignation(situation: Situation, resigner: Side, win: Win) -> bool:
    """Whether the offer wins the match, or is as much as playing on is likely to bring."""
    if 0 < situation.away(resigner.other) <= win * situation.cube.value:
        return True
    return not situation.gammons_count or win >= _likely_loss(situation.seen_by(resigner))


def _winning_chance(position: Position) -> float:
    """A rough guess for the side about to roll."""
    mine, theirs = position.pips, position.flipped().pips
    if position.has_contact:
        lead = appeal(position, CASUAL) - appeal(position.flipped(), CASUAL)
        return 1 / (1 + math.exp(-lead / _EVEN_GAME_APPEAL))
    # A race is a random walk, whose spread grows with the root of its length.
    return (1 + math.erf((theirs - mine + _ROLL_IS_WORTH) / math.sqrt(3.6 * (mine + theirs)))) / 2


def _likely_loss(loser: Position) -> Win:
    worst, winner = worst_loss(loser), loser.flipped()
    if winner.rearmost > HOME:
        trapped = loser.mine[BAR] or sum(loser.mine[facing(HOME) :]) > 2
        return min(worst, Win.GAMMON if trapped else Win.SINGLE)
    # The winner is bearing off, and needs about a die for each checker.
    dice_to_win = sum(winner.mine[1:])
    dice_to_save = 1 + sum((point - 1) // HOME * n for point, n in enumerate(loser.mine) if point)
    if loser.rearmost >= facing(HOME) and dice_to_win <= 4:
        return worst
    return min(worst, Win.GAMMON if 1.5 * dice_to_save >= dice_to_win else Win.SINGLE)
