"""Who is answered next: an overdue lane, else the most urgent, and in it each user in turn."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Generic, TypeVar

from bot.coach.values import CoachBusy

T = TypeVar("T")


class Lane(Enum):
    """A kind of request, most urgent first, and how many may be under way at once.

    A lane is overdue once `lets_pass` other questions have gone ahead of it.
    """

    TURN = (8, 256, None)
    ADVICE = (3, 32, 2)
    REVIEW = (2, 8, 8)
    BACKGROUND = (8, 1024, None)  # work that nobody is waiting for

    def __init__(self, per_user: int, in_all: int, lets_pass: int | None) -> None:
        self.per_user = per_user
        self.in_all = in_all
        self.lets_pass = lets_pass


class WaitingLine(Generic[T]):
    """A request holds a place while it lasts, and puts its questions in line."""

    def __init__(self) -> None:
        self._places: dict[Lane, Counter[int]] = {lane: Counter() for lane in Lane}
        self._waiting: dict[Lane, dict[int, deque[T]]] = {lane: {} for lane in Lane}
        self._passed: dict[Lane, int] = {}
        self._served_last: dict[Lane, int] = {}

    @contextmanager
    def place(self, lane: Lane, user: int) -> Iterator[None]:
        """Hold a place, so that a review once begun is never turned away. Raises CoachBusy."""
        places = self._places[lane]
        if places[user] >= lane.per_user or places.total() >= lane.in_all:
            raise CoachBusy
        places[user] += 1
        try:
            yield
        finally:
            places -= Counter([user])

    @property
    def is_in_use(self) -> bool:
        """Whether any request holds a place."""
        return any(self._places.values())

    def put(self, lane: Lane, user: int, item: T) -> None:
        """Join the line."""
        self._waiting[lane].setdefault(user, deque()).append(item)

    def remove(self, lane: Lane, user: int, item: T) -> None:
        """Leave the line, if still in it."""
        items = self._waiting[lane].get(user)
        if items and item in items:
            items.remove(item)
            if not items:
                del self._waiting[lane][user]

    def has_any(self, lanes: Iterable[Lane]) -> bool:
        """Whether anyone waits in these lanes."""
        return any(self._waiting[lane] for lane in lanes)

    def take(self, lanes: Iterable[Lane] = Lane) -> T | None:
        """The next in these lanes, whose user goes to the back; None if nobody waits."""
        passed = {lane: self._passed.get(lane, 0) for lane in lanes if self._waiting[lane]}
        if not passed:
            return None
        overdue = [lane for lane in passed if lane.lets_pass and passed[lane] >= lane.lets_pass]
        chosen = (overdue or list(passed))[0]
        self._passed = {lane: count + 1 for lane, count in passed.items() if lane is not chosen}
        users = self._waiting[chosen]
        # Whoever joined during the latest question goes ahead of its asker.
        last = self._served_last.get(chosen)
        if last in users:
            users[last] = users.pop(last)
        user = self._served_last[chosen] = next(iter(users))
        items = users.pop(user)
        if len(items) > 1:
            users[user] = items
        return items.popleft()
