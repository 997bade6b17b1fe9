"""Writing steps in standard notation: `24/18 13/11`, `bar/22*`, `8/5(2)`, `13/10*/8`."""

from collections.abc import Sequence
from functools import lru_cache

from engine.position import BAR, OFF, Step


def point_name(point: int) -> str:
    """A point as notation spells it."""
    return {BAR: "bar", OFF: "off"}.get(point) or str(point)


def write_steps(steps: Sequence[Step]) -> str:
    """The steps as a play, rearmost checker first."""
    return _written(tuple(steps))


@lru_cache(maxsize=4096)  # a board's buttons name a dozen plays, most of them common
def _written(steps: tuple[Step, ...]) -> str:
    hit_points = {step.end for step in steps if step.hit}
    routes = [_stops(journey, hit_points) for journey in _journeys(steps)]
    words = []
    for route in sorted(set(routes), reverse=True):
        word = point_name(route[0])
        for point in route[1:]:
            word += f"/{point_name(point)}{'*' if point in hit_points else ''}"
            hit_points.discard(point)
        times = routes.count(route)
        words.append(word if times == 1 else f"{word}({times})")
    return " ".join(words)


def _journeys(steps: Sequence[Step]) -> list[list[Step]]:
    """Join the steps that one checker could have made in a row."""
    journeys: list[list[Step]] = []
    for step in sorted(steps, reverse=True):
        for journey in journeys:
            if journey[-1].end == step.start:
                journey.append(step)
                break
        else:
            journeys.append([step])
    return journeys


def _stops(journey: list[Step], hit_points: set[int]) -> tuple[int, ...]:
    """The points of a journey that a reader needs."""
    start, end = journey[0].start, journey[-1].end
    # Alone, `5/off` would be read as the one die that can make it.
    one_die_could = end == OFF and any(step.die >= start for step in journey)
    on_the_way = [step.end for step in journey[:-1] if one_die_could or step.end in hit_points]
    return (start, *on_the_way, end)
