"""Who is answered next: the most urgent lane first, and within a lane each user in turn."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Generic, TypeVar

from bot.coach.values import CoachBusy

T = TypeVar("T")


class Lane(Enum):
    """A kind of request, most urgent first, and how many may be under way at once."""

    TURN = (8, 256)
    ADVICE = (3, 32)
    REVIEW = (2, 8)

    def __init__(self, per_user: int, in_all: int) -> None:
        self.per_user = per_user
        self.in_all = in_all


class WaitingLine(Generic[T]):
    """A request holds a place while it lasts, and puts its questions in line one at a time."""

    def __init__(self) -> None:
        self._places: dict[Lane, Counter[int]] = {lane: Counter() for lane in Lane}
        self._waiting: dict[Lane, dict[int, deque[T]]] = {lane: {} for lane in Lane}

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

    def take(self) -> T | None:
        """The next in line, whose user goes to the back; None if nobody waits."""
        for users in self._waiting.values():
            for user in users:
                items = users.pop(user)
                if len(items) > 1:
                    users[user] = items
                return items.popleft()
        return None
