"""The play that a scene points out, as the way that each checker went."""

from collections import Counter

from engine.position import BAR, POINTS, Position, Step, facing
from engine.rules import Side
from render.scene import Scene

Journey = tuple[Step, ...]
"""One checker's steps, each starting where the last ended."""


def marked_play(scene: Scene) -> tuple[Side, list[Journey]]:
    """Whose play is pointed out, and the journeys that it is made of."""
    play = scene.last_play
    if play and not scene.steps and _could_lead_to(scene.seen_by(play.side), play.steps):
        return play.side, _journeys(play.steps)
    return scene.situation.turn, _journeys(scene.steps)


def _journeys(steps: tuple[Step, ...]) -> list[Journey]:
    # Rearmost first, so that no point is both left and arrived at: 8/5 11/8 is 11/8/5.
    journeys: list[Journey] = []
    for step in sorted(steps, key=lambda step: (-step.start, step.end, not step.hit)):
        for index in reversed(range(len(journeys))):
            if journeys[index][-1].end == step.start:
                journeys[index] += (step,)
                break
        else:
            journeys.append((step,))
    return journeys


def _could_lead_to(position: Position, steps: tuple[Step, ...]) -> bool:
    """False once the board has moved on, when marks would point at the wrong checkers."""
    gained = Counter(step.end for step in steps)
    gained.subtract(step.start for step in steps)
    return (
        all(position.mine[point] >= count for point, count in gained.items())
        and not any(position.theirs[facing(point)] for point in gained if point in POINTS)
        and position.theirs[BAR] >= sum(step.hit for step in steps)
    )
