"""The questions that the bot can ask of the analysis engine."""

from collections.abc import Callable

from bot.coach.values import Chances, CubeAdvice, GameReview, Level, RankedPlay
from engine.actions import Action
from engine.record import GameRecord
from engine.rules import Side, Win
from engine.situation import Situation


class Coach:
    """Constructing one starts nothing."""

    @property
    def pid(self) -> int | None:
        raise NotImplementedError

    async def why_unavailable(self) -> str | None:
        raise NotImplementedError

    async def decide(self, situation: Situation, level: Level, user: int) -> Action:
        raise NotImplementedError

    async def accepts_resignation(
        self, situation: Situation, resigner: Side, win: Win, user: int
    ) -> bool:
        raise NotImplementedError

    async def rank_plays(self, situation: Situation, user: int) -> list[RankedPlay]:
        raise NotImplementedError

    async def cube_advice(self, situation: Situation, user: int) -> CubeAdvice:
        raise NotImplementedError

    async def chances(self, situation: Situation, user: int) -> Chances:
        raise NotImplementedError

    async def review_game(
        self, game: GameRecord, index: int, user: int, progress: Callable[[int], None] | None = None
    ) -> GameReview:
        raise NotImplementedError

    async def find_puzzle(self, seed: int, user: int) -> Situation:
        raise NotImplementedError

    async def close(self) -> None:
        raise NotImplementedError
