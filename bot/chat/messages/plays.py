"""The buttons that make a play in a game: whole plays, and steps for any that are left out."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.chat.buttons import MOST_ROWS, ROW, press
from bot.chat.i18n import Words
from bot.chat.messages import taps
from bot.chat.reply import Button, Rows, Style
from bot.model.table import Table
from engine.notation import write_steps
from engine.partial import PartialPlay
from engine.plays import Play, legal_plays
from engine.position import Step
from engine.usual import most_usual_first

Tap = Callable[[Sequence[Step]], str]
"""Gives the id of the button that makes some more steps."""

# Estimates in pixels, for a phone that is 390 wide. A button's margin includes the gap after it.
_PHONE_WIDTH, _MARGIN, _LETTER = 322, 40, 7


def board_rows(
    table: Table, turn: PartialPlay, words: Words, controls: Rows, die: int | None = None
) -> Rows:
    """`rows` for a table's own board."""

    def tap(steps: Sequence[Step]) -> str:
        rest = [taps.write_taps(steps[1:])] if steps[1:] else []
        return press("step", steps[0].start, steps[0].die, *rest, at=table)

    return rows(turn, words, controls, tap, lambda other: press("swap", other, at=table), die)


def rows(
    turn: PartialPlay,
    words: Words,
    controls: Rows,
    tap: Tap,
    swap: Callable[[int], str],
    die: int | None = None,
) -> Rows:
    """Every way to finish the turn if they fit above the `controls`, and else the most usual.

    Steps then lead to the others. Where steps alone fill the rows, or one die is left, there are
    only steps.
    """
    if len(turn.dice_left) > 1 and not turn.is_whole:
        free, plays = MOST_ROWS - len(controls), _ways_to_finish(turn)
        if len(plays) <= ROW * free and len(every := _wrapped(_buttons(plays, words, tap))) <= free:
            return [*every, *controls]
        first = taps.rows_by_die(_first_steps(turn, plays), turn, words, lambda step: tap([step]))
        steps = _wrapped([button for row in first for button in row])
        if usual := _fitting(most_usual_first(plays), free - len(steps), words):
            return [*_wrapped(_buttons(usual, words, tap)), *steps, *controls]
    return taps.step_rows(turn, words, controls, lambda step: tap([step]), swap, die)


def _ways_to_finish(turn: PartialPlay) -> list[Play]:
    if not turn.steps:
        return legal_plays(turn.start, turn.dice)
    return [Play(turn.position, each.steps[len(turn.steps) :]) for each in turn.completions()]


def _first_steps(turn: PartialPlay, plays: Sequence[Play]) -> list[Step]:
    """The larger die's steps, and those of the smaller that some play must begin with."""
    needed, high = {play.steps[0] for play in plays}, max(turn.dice)
    return [step for step in turn.next_steps() if step.die == high or step in needed]


def _fitting(plays: Sequence[Play], most_rows: int, words: Words) -> list[Play]:
    """As many of the first plays as fit the rows."""
    chosen: list[tuple[list[Step], int]] = []
    fitting, room = [], most_rows * _PHONE_WIDTH
    for play in plays[: ROW * max(most_rows, 0)]:
        if (width := _width(_label(play, words))) <= room:
            with_it = sorted([*chosen, (_order(play), width)], reverse=True)
            if max(_row_numbers(each for _, each in with_it)) < most_rows:
                chosen, room = with_it, room - width
                fitting.append(play)
    return fitting


def _buttons(plays: Sequence[Play], words: Words, tap: Tap) -> list[Button]:
    """A button for each play, in order of the rearmost checker, so that none looks recommended."""
    return [
        Button(
            _label(play, words),
            tap(play.steps),
            Style.DANGER if any(step.hit for step in play.steps) else Style.GO,
        )
        for play in sorted(plays, key=_order, reverse=True)
    ]


def _order(play: Play) -> list[Step]:
    return sorted(play.steps, reverse=True)


def _label(play: Play, words: Words) -> str:
    label = write_steps(play.steps)
    return label.replace("bar", words("label-bar")).replace("off", words("label-off"))


def _wrapped(buttons: Sequence[Button]) -> Rows:
    """The buttons in rows that a phone shows on one line each."""
    wrapped: dict[int, list[Button]] = {}
    numbers = _row_numbers(_width(button.label) for button in buttons)
    for button, number in zip(buttons, numbers, strict=True):
        wrapped.setdefault(number, []).append(button)
    return list(wrapped.values())


def _row_numbers(widths: Iterable[int]) -> Iterator[int]:
    """The row for each button: the first with room, so that a short one may fill a gap."""
    used: list[int] = []
    for width in widths:
        for number, taken in enumerate(used):
            if taken + width <= _PHONE_WIDTH:
                used[number] += width
                yield number
                break
        else:
            yield len(used)
            used.append(width)


def _width(label: str) -> int:
    return _MARGIN + _LETTER * len(label)
