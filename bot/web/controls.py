"""The buttons that a page is offered. It can press no others, so this is all that a link allows."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chat import buttons
from bot.chat.i18n import Words
from bot.chat.messages import outcomes, prompts
from bot.chat.reply import Button, Rows, Style
from bot.model.table import Stage, Table
from engine.rules import Side

_WHILE_WAITING = ("accept", "decline", "withdraw")
_AFTERWARDS = ("rematch", "levelup")
IN_ANSWERS = ("giveup",)


class Controls(NamedTuple):
    """A player's buttons at one game."""

    shown: list[Button]
    more: list[Button]
    """Those in the menu."""


def at_game(table: Table, side: Side, is_late: bool, words: Words) -> Controls:
    """The buttons of a game that is running or over, apart from those that make a play."""
    if table.stage is not Stage.PLAYING:
        rows = () if table.match.winner is None else outcomes.rows(table, words, ())
        return Controls(only(_AFTERWARDS, rows), [])

    def button(label: str, command: str, *options: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, buttons.press(command, *options, at=table), style)

    match, situation, shown = table.match, table.match.situation, []
    is_deciding = situation.decider is side
    if table.awaited.side is side:
        shown += [each for row in prompts.question(table, words)[1] for each in row]
    if is_deciding and not (situation.dice or situation.doubled):
        shown.append(button(words("button-double"), "double"))
        shown.append(button(words("button-roll"), "roll", style=Style.MAIN))
    if is_late and not is_deciding:
        shown.append(button(words("button-claim"), "claim", style=Style.DANGER))
    more = [button(words("button-resign"), "leave", style=Style.DANGER)]
    is_paused = bool(table.clock.break_until)
    if table.seat(side).agrees:
        style = Style.GO if is_paused else Style.PLAIN
        unpause = button(prompts.unpause_label(table, words), "pause", "paused:no", style=style)
        (shown if is_paused else more).insert(0, unpause)
    elif table.seat(side.other).agrees and not is_paused:
        shown.append(button(words("button-agree-pause"), "pause", "paused:yes", style=Style.GO))
    elif not is_paused:
        more.insert(0, button(words("button-pause"), "pause", "paused:yes"))
    if is_deciding and match.partial and not situation.position.has_contact:
        more.insert(0, button(words("button-autoplay"), "autoplay"))
    return Controls(shown, more)


def while_waiting(waiting: Table, last: Table | None, user: int, rows: Rows) -> list[Button]:
    """Those of a challenge's or a ready check's `rows` that a player may use on the page."""
    side = waiting.side_of(user)
    if side is None or not waiting.is_for_two:
        return []
    names = set(_WHILE_WAITING)
    if waiting.origin.ready_check:
        names -= {"accept"} if waiting.seat(side).agrees else set()
    elif side is Side.WHITE:
        names = {"withdraw"}
    else:
        names -= {"withdraw", "accept"} if is_new_stake(waiting, last) else {"withdraw"}
    return only(names, rows)


def is_new_stake(waiting: Table, last: Table | None) -> bool:
    """Whether a challenge is for chips, and is not a rematch of the `last` game."""
    if not waiting.stake or waiting.origin.ready_check:
        return False
    people = [{person.id for person in each.people} for each in (waiting, last) if each]
    return last is None or last.terms != waiting.terms or people[0] != people[1]


def only(commands: Iterable[str], rows: Rows) -> list[Button]:
    """The buttons that run one of some commands."""
    wanted = set(commands)
    return [each for row in rows for each in row if each.press.partition(":")[0] in wanted]
