"""The questions that the bot can ask of the analysis engine."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from bot.coach import cube, levels, puzzle, review, search
from bot.coach.evaluator import Evaluator
from bot.coach.process import Question, Worker
from bot.coach.values import (
    Chances,
    CoachFailed,
    CoachUnavailable,
    CubeAdvice,
    GameReview,
    Level,
    RankedPlay,
)
from bot.coach.waiting import Lane, WaitingLine
from engine.actions import Action
from engine.dice import checked
from engine.record import GameRecord
from engine.rules import Side, Win
from engine.situation import Situation

T = TypeVar("T")

DEADLINE = 10.0
"""Seconds that the worker has for one question."""

_NOBODY = 0
_PUZZLE_GAMES = 50


class Coach:
    """The analysis engine, shared fairly between users. Its worker starts when first needed.

    A question raises ValueError for an impossible or finished position, or else a `CoachError`.
    Any question may be cancelled.
    """

    def __init__(self, deadline: float = DEADLINE) -> None:
        self._worker = Worker(deadline)
        self._line: WaitingLine[tuple[Question | None, asyncio.Future[Any]]] = WaitingLine()
        self._serving: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        """The worker's process id, while there is one."""
        return self._worker.pid

    async def why_unavailable(self) -> str | None:
        """A `CoachUnavailable` reason, or None if bgsage runs. Finding out starts the worker."""
        try:
            if not self._worker.has_run:
                await self._queue(Lane.TURN, _NOBODY, None)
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

    async def chances(self, situation: Situation, user: int) -> Chances:
        """The chances of the side on turn, before the roll."""
        question = partial(cube.chances, situation=_checked(situation))
        return await self._ask(Lane.ADVICE, user, question)

    async def review_game(
        self,
        game: GameRecord,
        index: int,
        user: int,
        progress: Callable[[int], None] | None = None,
    ) -> GameReview:
        """Review game `index` of a record. `progress` is told how many moments are done."""
        findings: list[review.Finding] = []
        with self._line.place(Lane.REVIEW, user):
            # A moment at a time, so that a live turn never waits for more than one.
            for number, moment in enumerate(game.moments):
                _checked(moment.situation)
                question = partial(review.judge, moment=moment, game=index, number=number)
                findings.append(await self._queue(Lane.REVIEW, user, question))
                if progress:
                    progress(len(findings))
        return review.summary(findings)

    async def find_puzzle(self, seed: int, user: int) -> Situation:
        """A roll whose natural play is clearly wrong. The same seed gives the same puzzle."""
        for game in range(_PUZZLE_GAMES):
            question = partial(puzzle.puzzle_in_game, seed=f"{seed}:{game}")
            if found := await self._ask(Lane.ADVICE, user, question):
                return found
        raise CoachFailed("no puzzle was found")

    async def close(self) -> None:
        """End the worker. Waiting and later questions raise CoachFailed."""
        self._closed = True
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
        while waiting := self._line.take():
            _settle(waiting[1], CoachFailed("the coach is closed"))
        await self._worker.stop()

    async def _ask(self, lane: Lane, user: int, question: Callable[[Evaluator], T]) -> T:
        with self._line.place(lane, user):
            answer: T = await self._queue(lane, user, question)
        return answer

    async def _queue(self, lane: Lane, user: int, question: Question | None) -> Any:  # noqa: ANN401
        if self._closed:
            raise CoachFailed("the coach is closed")
        answer = asyncio.get_running_loop().create_future()
        self._line.put(lane, user, (question, answer))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        try:
            return await answer
        finally:
            self._line.remove(lane, user, (question, answer))

    async def _serve(self) -> None:
        """Only this task uses the pipe, so an asker who gives up cannot leave a reply in it."""
        while waiting := self._line.take():
            question, answer = waiting
            try:
                _settle(answer, await self._worker.ask(question))
            except asyncio.CancelledError:
                _settle(answer, CoachFailed("the coach is closed"))
                raise
            except Exception as error:
                _settle(answer, error)


def _settle(answer: asyncio.Future[Any], outcome: object) -> None:
    if answer.done():
        return
    if isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)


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
