"""Judging a game one moment at a time. Decisions are counted as GNU Backgammon counts them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.coach.cube import FULL_DEPTH, answers, average, roll_equities
from bot.coach.evaluator import Evaluator
from bot.coach.search import Look, rank_plays
from bot.coach.values import Chances, GameReview, Mistake, Tally
from engine.actions import Act
from engine.dice import Dice, checked
from engine.position import Step
from engine.record import Moment
from engine.rules import Side

NOTABLE_LOSS = 0.02
"""A smaller loss counts towards PR, but is not listed as a mistake."""

_SHALLOW = 2
_LOOKS = (Look(_SHALLOW, 8, 0.12), Look(FULL_DEPTH, 3, 0.025))
# Not doubling counts as a decision only when a double would have been this near to right.
_CLOSE_CUBE = 0.16
# A shallow look at the cube is trusted when it favours what was done by this much.
_CUBE_DOUBT = 0.06


@dataclass(slots=True)
class Finding:
    """What one moment adds to a review."""

    game: int
    moment: int
    side: Side
    chances: Chances
    """Those of `side`, once it has acted."""
    tally: Tally = field(default_factory=Tally)
    mistakes: list[Mistake] = field(default_factory=list)

    def note(
        self,
        loss: float,
        played: Act,
        best: Act,
        best_chances: Chances,
        best_steps: tuple[Step, ...] = (),
    ) -> None:
        """Count one decision, and list it if it cost enough."""
        if played is Act.PLAY:
            self.tally += Tally(checker_loss=loss, checker_decisions=1)
        else:
            self.tally += Tally(cube_loss=loss, cube_decisions=1)
        if loss >= NOTABLE_LOSS:
            where = (self.game, self.moment, self.side)
            self.mistakes.append(
                Mistake(*where, loss, played, best, best_steps, self.chances, best_chances)
            )


def judge(sage: Evaluator, moment: Moment, game: int, number: int) -> Finding:
    """Judge moment `number` of a game: its cube decision, its roll and its play."""
    situation, act = moment.situation, moment.action.act
    chances = sage.before_roll(situation, _SHALLOW).chances
    finding = Finding(
        game, number, situation.decider, chances.flipped() if situation.doubled else chances
    )
    if situation.doubled:
        _judge_answer(sage, moment, finding)
        return finding
    rolls = roll_equities(sage, situation, _SHALLOW)
    # Under tournament rules the first roll comes before any cube decision, and is no double.
    opening = number == 0 and situation.position == situation.rules.start and situation.rules.cube
    if act is Act.DOUBLE or (replace(situation, dice=None).may_double and not opening):
        _judge_double(sage, moment, finding, average(rolls))
    if situation.dice:
        finding.tally += Tally(luck=_luck(rolls, checked(situation.dice), opening))
    if act is Act.PLAY:
        _judge_play(sage, moment, finding)
    return finding


def summary(findings: Sequence[Finding]) -> GameReview:
    """A game's review, from the findings of all its moments."""
    white, black = (
        sum((found.tally for found in findings if found.side == side), Tally()) for side in Side
    )
    chances = [
        found.chances.win if found.side == Side.WHITE else 1 - found.chances.win
        for found in findings
    ]
    mistakes = [mistake for found in findings for mistake in found.mistakes]
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return GameReview((white, black), tuple(chances), tuple(mistakes))


def _luck(rolls: dict[Dice, float], dice: Dice, opening: bool) -> float:
    possible = {roll: worth for roll, worth in rolls.items() if not opening or roll[0] != roll[1]}
    return rolls[dice] - average(possible)


def _judge_answer(sage: Evaluator, moment: Moment, finding: Finding) -> None:
    doubled, act = answers(sage, moment.situation, FULL_DEPTH), moment.action.act
    # A transcript may hold a beaver that its stated rules do not allow.
    equity = doubled.equities.get(act, doubled.equities[Act.TAKE])
    finding.note(equity - doubled.double, act, doubled.best, finding.chances)


def _judge_double(sage: Evaluator, moment: Moment, finding: Finding, no_double: float) -> None:
    situation, doubled = moment.situation, moment.action.act is Act.DOUBLE
    gain = answers(sage, situation, _SHALLOW).double - no_double
    if (gain if doubled else -gain) < _CUBE_DOUBT:
        no_double = average(roll_equities(sage, situation, FULL_DEPTH))
        gain = answers(sage, situation, FULL_DEPTH).double - no_double
    if doubled:
        finding.note(max(-gain, 0.0), Act.DOUBLE, Act.ROLL, finding.chances)
    elif gain > -_CLOSE_CUBE:
        finding.note(max(gain, 0.0), Act.ROLL, Act.DOUBLE, finding.chances)


def _judge_play(sage: Evaluator, moment: Moment, finding: Finding) -> None:
    situation, position = moment.situation, moment.situation.position
    result = position.after(*moment.action.steps)
    ranked = rank_plays(sage, situation, _LOOKS, result)
    if not ranked:
        finding.chances = sage.after_plays(situation, [position], _SHALLOW)[0].chances
        return
    played = next((play for play in ranked if position.after(*play.steps) == result), None)
    if played is None:
        raise ValueError("the record holds an illegal play")
    finding.chances = played.chances
    if len(ranked) > 1:
        best = ranked[0]
        finding.note(best.equity - played.equity, Act.PLAY, Act.PLAY, best.chances, best.steps)
