"""What a running game asks of its players, in words and in buttons."""

from collections.abc import Sequence

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.i18n import Words
from bot.chat.messages import narration, plays, terms
from bot.chat.reply import Button, Rows, Style
from bot.model import timing
from bot.model.people import Person
from bot.model.table import Table
from engine.actions import CALL_OFF, Action
from engine.partial import PartialPlay
from engine.rules import Side, Win


def prompt(table: Table, checker: str, numbering: Side, words: Words) -> list[str]:
    """The lines that ask for the next decision. `checker` is the emoji of the deciding side."""
    match, situation = table.match, table.match.situation
    decider, asked = table.player(situation.decider), table.awaited.person
    who = f"{checker} {called(decider, words) if decider == asked else words.name(decider)}"
    if turn := match.partial:
        dice = f"🎲 {terms.roll(situation.dice)}"
        told = [words("prompt-play", who=who, dice=dice)]
        is_first = situation.turn not in match.moved and not (match.results or table.origin.id)
        if is_first and numbering is situation.turn:
            example = markup.code(f"/move {_example(PartialPlay.begin(turn.start, turn.dice))}")
            told.append(markup.small(words("first-turn", example=example)))
    elif situation.doubled:
        told = [words("prompt-doubled", who=who), *_double_costs(table, words)]
    else:
        told = [words("prompt-roll", who=who)]
    if not table.clock.break_until:
        told[0] = markup.dotted(told[0], markup.relative_time(table.clock.deadline))
    if match.offer:
        told.insert(0, _offer_prompt(table, match.offer, words))
    return [*break_lines(table, words), *told]


def so_far(turn: PartialPlay, words: Words) -> str:
    """The steps made so far, and the dice that are left."""
    if not turn.steps:  # the line is always there, or the first tap would shift the buttons
        return markup.small(words("so-far-none"))
    key = "so-far-whole" if turn.is_whole else "so-far"
    return words(key, steps=markup.code(turn), dice=terms.roll(turn.dice_left))


def rows(table: Table, words: Words, commands: Sequence[str], die: int | None = None) -> Rows:
    """The buttons under a board, with one for each of the features' `commands`."""
    match, situation = table.match, table.match.situation

    def button(command: str, style: Style = Style.PLAIN, *, enabled: bool = True) -> Button:
        return Button(words(f"button-{command}"), press(command, at=table), style, enabled)

    answers = (_offer_answers(table, words) if match.offer else []) + _break_answers(table, words)
    offer_row = [answers] if answers else []
    extras = [*(button(command) for command in commands), button("more")]
    if (turn := match.partial) is None:
        if situation.doubled:
            cube = _double_answers(table, words)
        else:
            cube = [button("roll", Style.MAIN), button("double")]
        return [cube + extras, *offer_row]
    if not situation.position.has_contact:
        extras.insert(-1, button("autoplay"))
    controls = [
        button("undo", enabled=bool(turn.steps)),
        button("confirm", Style.GO, enabled=turn.is_whole),
    ]
    return plays.board_rows(table, turn, words, [controls + extras, *offer_row], die)


def question(table: Table, words: Words) -> tuple[list[str], Rows]:
    """The offer or the double that waits for an answer, or both, without the board."""
    match, asked = table.match, table.awaited
    text, answers = [], []
    if offer := match.offer:
        text = [narration.offer_line(table, offer, words), _offer_prompt(table, offer, words)]
        answers.append(_offer_answers(table, words))
    if match.situation.doubled and match.situation.decider is asked.side:
        text += _double_costs(table, words)
        answers.append(_double_answers(table, words))
    return text, answers


def break_lines(table: Table, words: Words) -> list[str]:
    """Who asks for a break, or is on one."""
    if not (asking := [seat.person for seat in table.seats if seat.agrees]):
        return []
    if table.clock.break_until:
        return [
            words(
                "on-break",
                players=", ".join(map(words.name, asking)),
                when=markup.relative_time(table.clock.break_until),
            )
        ]
    return [words("asks-for-break", player=asking[0])]


def unpause_label(table: Table, words: Words) -> str:
    """For the button that ends a player's part in a break, or their request for one."""
    return words("button-resume" if table.clock.break_until else "button-no-pause")


def _break_answers(table: Table, words: Words) -> list[Button]:
    if table.clock.break_until and not timing.is_paused_by_director(table):
        return [Button(words("button-resume"), press("pause", "paused:no", at=table), Style.GO)]
    if any(seat.agrees for seat in table.seats):
        return [
            Button(words("button-agree-pause"), press("pause", "paused:yes", at=table), Style.GO)
        ]
    return []


def _offer_prompt(table: Table, offer: Action, words: Words) -> str:
    who = called(table.awaited.person, words)
    if offer.value == CALL_OFF:
        return words("prompt-call-off", who=who)
    gain = terms.loss(table, offer.side, offer.value * table.match.situation.cube.value, words)
    return words("prompt-offer", who=who, gain=gain)


def _offer_answers(table: Table, words: Words) -> list[Button]:
    return [
        Button(words("button-accept-offer"), press("accept", at=table), Style.GO),
        Button(words("button-play-on"), press("decline", at=table)),
    ]


def _double_answers(table: Table, words: Words) -> list[Button]:
    beaver = Button(words("button-beaver"), press("beaver", at=table))
    return [
        Button(words("button-take"), press("take", at=table), Style.GO),
        Button(words("button-drop"), press("drop", at=table), Style.DANGER),
        *([beaver] if table.match.situation.may_beaver else []),
    ]


def called(person: Person, words: Words) -> str:
    """A mention, or the name of a player who cannot be mentioned."""
    return words.name(person) if person.is_bot else markup.mention(person.id)


def _example(turn: PartialPlay) -> PartialPlay:
    """Some legal play, with a different checker for each die where there are several."""
    while steps := turn.next_steps():
        turn = turn.then(steps[len(turn.steps) * len(steps) // 2 % len(steps)])
    return turn


def _double_costs(table: Table, words: Words) -> list[str]:
    cube, side = table.match.situation.cube.value, table.match.situation.decider
    at_risk = {win.name.lower(): terms.loss(table, side, 2 * cube * win, words) for win in Win}
    if at_risk["single"] == at_risk["gammon"]:
        taking = words("cost-take-match")
    elif at_risk["gammon"] == at_risk["backgammon"]:
        taking = words("cost-take-gammon", single=at_risk["single"])
    else:
        taking = words("cost-take", **at_risk)
    return [words("cost-drop", loss=terms.loss(table, side, cube, words)), taking]
