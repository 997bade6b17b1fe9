"""The questions that the bot can ask of the analysis engine."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from bot.coach import choice, cube, deeper, levels, puzzle, review, rollout, search
from bot.coach.evaluator import Evaluator
from bot.coach.pool import Pool
from bot.coach.values import (
    Chances,
    CoachFailed,
    CoachUnavailable,
    CubeAdvice,
    Decision,
    GameReview,
    Level,
    RankedPlay,
)
from bot.coach.waiting import Lane
from engine.actions import Action
from engine.dice import checked
from engine.record import GameRecord, Moment
from engine.rules import Side, Win
from engine.situation import Situation

T = TypeVar("T")

DEADLINE = 10.0
"""Seconds that the worker has for one question."""
ROUND_DEADLINE = 600.0
"""The same for a round of a rollout: a few seconds' work, but only what the machine can spare."""

_NOBODY = 0
_PUZZLE_GAMES = 50
_LOWEST_PRIORITY = 19


class Coach:
    """The analysis engine, shared fairly between users. Its workers start as they are needed.

    A question raises ValueError for an impossible or finished position, or else a `CoachError`.
    Any question may be cancelled.
    """

    def __init__(self, workers: int = 1) -> None:
        self._pool = Pool(workers, DEADLINE)
        # A round is too long to keep a live turn waiting, so rollouts have a worker to themselves.
        self._rollouts = Pool(1, ROUND_DEADLINE)

    @property
    def pid(self) -> int | None:
        """The first worker's process id, while there is one."""
        return self._pool.workers[0].pid

    @property
    def pids(self) -> list[int]:
        """The process id of each worker that is running."""
        return [worker.pid for worker in self._pool.workers if worker.pid]

    async def why_unavailable(self) -> str | None:
        """A `CoachUnavailable` reason, or None if bgsage runs. Finding out starts a worker."""
        try:
            if not self._pool.workers[0].has_run:
                with self._pool.asking(Lane.TURN, _NOBODY, [None]) as (started,):
                    await started
        except CoachUnavailable as error:
            return error.reason
        return None

    async def decide(self, situation: Situation, level: Level, user: int) -> Action:
        """What the computer does as `situation.decider`. A ROLL without dice means no double."""
        question = partial(levels.decide, situation=_checked(situation), level=Level(level))
        return await self._ask(Lane.TURN, user, question)

    async def accepts_resignation(
        self, situation: Situation, resigner: Side, win: Win, user: int
    ) -> bool:
        """Whether the offer is worth as much as playing on."""
        question = partial(
            cube.accepts_resignation, situation=_checked(situation), resigner=resigner, win=win
        )
        return await self._ask(Lane.TURN, user, question)

    async def rank_plays(self, situation: Situation, user: int) -> list[RankedPlay]:
        """Every legal play of the situation's dice, best first; empty when nothing moves."""
        question = partial(search.rank_plays, situation=_checked(situation), looks=search.THOROUGH)
        return await self._ask(Lane.ADVICE, user, question)

    async def cube_advice(self, situation: Situation, user: int) -> CubeAdvice:
        """The cube decision before the roll, from the side on turn."""
        question = partial(cube.cube_advice, situation=_checked(situation))
        return await self._ask(Lane.ADVICE, user, question)

    async def cube_advice_for_each(
        self, situations: Sequence[Situation], user: int
    ) -> list[CubeAdvice]:
        """Many cube decisions, which the workers share, and which wait as a review does."""
        questions = [partial(cube.cube_advice, situation=_checked(each)) for each in situations]
        lane = Lane.REVIEW
        with self._pool.line.place(lane, user), self._pool.asking(lane, user, questions) as answers:
            return [await answer for answer in answers]

    async def chances(self, situation: Situation, user: int) -> Chances:
        """The chances of the side on turn, before the roll."""
        question = partial(cube.chances, situation=_checked(situation))
        return await self._ask(Lane.ADVICE, user, question)

    async def match_chance(self, situation: Situation, user: int) -> float:
        """The chance that the side on turn wins the match, from 0 to 1, at any point of a turn."""
        if not situation.rules.length:
            raise ValueError("this is no match")
        question = partial(cube.match_chance, situation=_checked(situation))
        return await self._ask(Lane.TURN, user, question)

    async def review_game(
        self,
        game: GameRecord,
        index: int,
        user: int,
        progress: Callable[[int], None] | None = None,
        lane: Lane = Lane.REVIEW,
    ) -> GameReview:
        """Review game `index` of a record. `progress` is told how many moments are done."""
        moments = [review.Placed(each, index, number) for number, each in enumerate(game.moments)]
        return review.summary(await self.judge(moments, lane, user, progress))

    async def judge(
        self,
        moments: Sequence[review.Placed],
        lane: Lane,
        user: int,
        progress: Callable[[int], None] | None = None,
    ) -> list[review.Finding]:
        """A finding for each moment, in order. `progress` is told how many are done."""
        for each in moments:
            _checked(each.moment.situation)
        # A question for each moment, so that the workers share them, and a live turn never
        # waits for more than one.
        questions = [partial(review.judge, **each._asdict()) for each in moments]
        findings: list[review.Finding] = []
        with self._pool.line.place(lane, user), self._pool.asking(lane, user, questions) as answers:
            for answer in answers:
                findings.append(await answer)
                if progress:
                    progress(len(findings))
        return findings

    async def judge_choice(
        self, moment: Moment, user: int, looks: Sequence[search.Look] = search.THOROUGH
    ) -> Decision:
        """One play that was not forced, or one cube action, beside the best."""
        _checked(moment.situation)
        return await self._ask(Lane.ADVICE, user, partial(choice.judge, moment=moment, looks=looks))

    async def look_deeper(self, moment: Moment, decision: Decision, user: int) -> Decision:
        """A decision that was made at this moment, judged again a roll further ahead."""
        _checked(moment.situation)
        return await deeper.look(partial(self._ask, Lane.ADVICE, user), moment, decision)

    async def find_puzzle(self, seed: int, user: int) -> Situation:
        """A roll whose natural play is clearly wrong. The same seed gives the same puzzle."""
        for game in range(_PUZZLE_GAMES):
            question = partial(puzzle.puzzle_in_game, seed=f"{seed}:{game}")
            if found := await self._ask(Lane.ADVICE, user, question):
                return found
        raise CoachFailed("no puzzle was found")

    async def roll_out(self, so_far: rollout.Rollout) -> rollout.Rollout:
        """A rollout with one more round, played at the system's lowest priority."""
        _checked(so_far.situation)
        question = partial(_in_spare_time, so_far=so_far)
        with self._rollouts.asking(Lane.BACKGROUND, _NOBODY, [question]) as (answer,):
            found: rollout.Rollout = await answer
        return found

    async def end_rollouts(self) -> None:
        """End the worker of rollouts, which frees its memory. The next round starts another."""
        ended, self._rollouts = self._rollouts, Pool(1, ROUND_DEADLINE)
        await ended.close()

    async def close(self) -> None:
        """End the workers. Waiting and later questions raise CoachFailed."""
        await self._pool.close()
        await self._rollouts.close()

    async def _ask(self, lane: Lane, user: int, question: Callable[[Evaluator], T]) -> T:
        with self._pool.line.place(lane, user), self._pool.asking(lane, user, [question]) as asked:
            answer: T = await asked[0]
        return answer


def _in_spare_time(sage: Evaluator, so_far: rollout.Rollout) -> rollout.Rollout:
    if hasattr(os, "nice"):
        os.nice(_LOWEST_PRIORITY)  # it adds to the niceness, which stops at the most there is
    return rollout.advance(sage, so_far)


def _checked(situation: Situation) -> Situation:
    """bgsage checks nothing, and an impossible board can crash it."""
    situation.position.check()
    if situation.position.is_over:
        raise ValueError("the game is over")
    if situation.dice is not None:
        checked(situation.dice)
    if situation.cube.value < 1:
        raise ValueError(f"a cube cannot show {situation.cube.value}")
    return situation
