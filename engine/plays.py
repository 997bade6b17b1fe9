"""Every legal play of a roll."""

from __future__ import annotations

from engine.dice import FACES, Dice, to_play
from engine.notation import write_steps
from engine.position import BAR, CHECKERS, HOME, OFF, POINTS, Position, Step, facing


class Play:
    """A whole turn's steps. Two plays are equal when they leave the same position."""

    __slots__ = ("_position", "_steps")

    def __init__(self, position: Position, steps: tuple[Step, ...]) -> None:
        self._position = position
        self._steps = steps

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps, in an order in which they can be made."""
        return self._steps

    @property
    def result(self) -> Position:
        """The position that the play leaves, still from the mover's side."""
        return self._position.after(*self._steps)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return self._position == other._position and self.result == other.result

    def __hash__(self) -> int:
        return hash(self.result)

    def __str__(self) -> str:
        return write_steps(self._steps)

    def __repr__(self) -> str:
        return f"<Play {self}>"


def legal_plays(position: Position, dice: Dice) -> list[Play]:
    """One Play for each position that the roll can legally leave; empty when nothing moves.

    A play's steps begin with the larger die wherever they can.
    """
    order = to_play(dice)
    if position.is_over:
        return []
    start, blocked = _packed(position)
    reached = _spread(start, blocked, order)
    if len(order) == 2:
        low_first = _spread(start, blocked, order[::-1])
        # On a tie at one die the larger must be played, and that is the order tried first.
        if _dice_used(low_first) == _dice_used(reached) == 2:
            reached = low_first | reached
        elif _dice_used(low_first) > _dice_used(reached):
            # The last checker needs only one die, and `5/off` reads better than `5/3/off`.
            is_last_checker = position.mine[OFF] == CHECKERS - 1
            if not (is_last_checker and low_first.keys() == reached.keys()):
                reached = low_first
    return [Play(position, state[3]) for state in reached.values() if state[3]]


def possible_steps(position: Position, *dice: int) -> list[Step]:
    """The steps that each die can make, rearmost first, whatever that leaves for the other."""
    start, blocked = _packed(position)
    return [state[3][0] for die in dice for state in _stepped(start, blocked, die)]


def steps_keeping_both(position: Position, high: int, low: int) -> list[Step]:
    """Those of the `possible_steps` after which the other die can be played, or the game is won."""
    start, blocked = _packed(position)
    return [
        steps[0]
        for die, other in ((high, low), (low, high))
        for _, occupied, _, steps in _stepped(start, blocked, die)
        if not occupied or _starts(occupied, blocked, other)
    ]


def can_move(position: Position, *dice: int) -> bool:
    """Whether there are any `possible_steps`."""
    (_, occupied, _, _), blocked = _packed(position)
    return any(_starts(occupied, blocked, die) for die in dice)


# The search is the engine's hot path, so a board is two integers. In `board`, byte n counts the
# mover's checkers on point n, and bit _BLOTS + n is an opposing blot there. In a set of points,
# bit n is point n. A state is (board, occupied points, points that may move next, steps so far).
_State = tuple[int, int, int, tuple[Step, ...]]

_BLOTS = 8 * (BAR + 1)
_ANYWHERE = (1 << BAR + 1) - 2
_ON_BAR = 1 << BAR
_OUTSIDE_HOME = 1 << HOME + 1


def _digit_table(counts: range) -> bytes:
    return b"".join(b"1" if count in counts else b"0" for count in range(256))


_ANY, _ONE, _SEVERAL = (_digit_table(range(*span)) for span in ((1, 256), (1, 2), (2, 256)))


def _recipe(start: int, die: int) -> tuple[int, int, int, int, tuple[Step], tuple[Step]]:
    end = max(start - die, OFF)
    return (
        (1 << 8 * end) - (1 << 8 * start),
        0xFF << 8 * start,
        1 << end if end in POINTS else 0,
        1 << _BLOTS + end,
        (Step(start, end, die),),
        (Step(start, end, die, hit=True),),
    )


_RECIPES = {die: {1 << start: _recipe(start, die) for start in range(1, BAR + 1)} for die in FACES}


def _packed(position: Position) -> tuple[_State, int]:
    # Their bytes run the other way, which is just the order that a binary numeral wants.
    theirs = position.theirs[facing(24) : BAR]
    blocked = int(theirs.translate(_SEVERAL), 2) << 1
    blots = int(theirs.translate(_ONE), 2) << 1
    occupied = int(position.mine[:0:-1].translate(_ANY), 2) << 1
    board = int.from_bytes(position.mine, "little") | blots << _BLOTS
    return (board, occupied, _ANYWHERE, ()), blocked


def _starts(occupied: int, blocked: int, die: int) -> int:
    """The points from which a die can be played."""
    lands_on_open_point = ~blocked << die & -1 << die + 1
    if occupied >= _ON_BAR:
        return _ON_BAR & lands_on_open_point
    if occupied >= _OUTSIDE_HOME:
        return occupied & lands_on_open_point
    # A die bears off from its own point, or from the highest if that is lower.
    highest = 1 << occupied.bit_length() >> 1
    return occupied & (lands_on_open_point | min(1 << die, highest))


def _stepped(start: _State, blocked: int, die: int) -> list[_State]:
    """The states one step on, rearmost checker first; none if the die cannot be played."""
    return [state for state in reversed(_spread(start, blocked, (die,)).values()) if state[3]]


def _spread(start: _State, blocked: int, dice: tuple[int, ...]) -> dict[int, _State]:
    """Play the dice in this order for as long as any can be played."""
    reached = {start[0]: start}
    is_double = len(dice) == 4
    for die in dice:
        recipes = _RECIPES[die]
        further: dict[int, _State] = {}
        for board, occupied, allowed, steps in reached.values():
            starts = _starts(occupied, blocked, die) & allowed
            while starts:
                point = starts & -starts
                starts ^= point
                change, stack, landing, blot, step, hit = recipes[point]
                after = board + change
                if after & blot:
                    after ^= blot
                    step = hit
                further[after] = (
                    after,
                    occupied | landing if after & stack else occupied ^ point | landing,
                    # A double's steps are tried rearmost first only, so no play is met twice.
                    2 * point - 1 if is_double else _ANYWHERE,
                    steps + step,
                )
        if not further:
            break
        reached = further
    return reached


def _dice_used(reached: dict[int, _State]) -> int:
    return len(next(iter(reached.values()))[3])
