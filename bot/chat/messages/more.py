"""What stands behind a board's More button: the terms, the moves so far, the IDs, and options."""

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.i18n import Words
from bot.chat.messages import outcomes, prompts, status, terms
from bot.chat.reply import Button, Rows, Style
from bot.model.settings import Preferences
from bot.model.table import Seat, Table
from engine.formats.ids import match_id, xgid
from engine.notation import write_steps
from engine.record import GameRecord
from engine.rules import Side


def summary(table: Table, words: Words) -> str:
    """Which game this is, its terms, and its position's IDs."""
    players = " – ".join(words.name(table.player(side)) for side in Side)
    heading = markup.dotted(status.number(table, words), players)
    return markup.lines(heading, terms.of_table(table, words), *ids(table))


def ids(table: Table) -> list[str]:
    """A line for GNU Backgammon's IDs, and one for the XGID."""
    situation = table.match.situation
    gnubg = f"{situation.position.to_id()}:{match_id(situation)}"
    return [markup.small(markup.code(each)) for each in (gnubg, xgid(situation))]


def looking_row(table: Table, words: Words) -> list[Button]:
    """The buttons that spectators get too: the moves so far, and checking the dice."""
    return [
        Button(words("button-moves"), press("moves", at=table)),
        outcomes.check_dice(table, words),
    ]


def rows(table: Table, seat: Seat | None, own: Preferences, words: Words) -> Rows:
    """The buttons behind More. A player, whose `seat` is given, also gets options and Resign."""
    looking = looking_row(table, words)
    if seat is None:
        return [looking]
    confirm = words("button-auto-confirm", on=words("on" if own.auto_confirm else "off"))
    roll = words("button-auto-roll", on=words("on" if seat.auto_roll else "off"))
    options = [Button(confirm, press("auto", f"confirm:{not own.auto_confirm}", at=table))]
    if table.rules.cube:
        options.append(Button(roll, press("auto", f"roll:{not seat.auto_roll}", at=table)))
    pause = prompts.unpause_label(table, words) if seat.agrees else words("button-pause")
    leaving = [
        Button(pause, press("pause", f"paused:{not seat.agrees}", at=table)),
        Button(words("button-resign"), press("leave", at=table), Style.DANGER),
    ]
    return [looking, options, leaving]


def moves(table: Table, game: GameRecord | None, words: Words) -> str:
    """A game's decisions in standard notation, where each player counts from their own side."""
    if game is None:
        return words("moves-none")
    lines = [words("moves-heading")]
    for number, moment in enumerate(game.moments, 1):
        action, player = moment.action, table.player(moment.action.side)
        if action.dice:
            play = markup.code(write_steps(action.steps) or "–")
            told = f"{words.name(player)} {terms.roll(action.dice)}: {play}"
        else:
            told = words(f"told-{action.act}", player=player)
        lines.append(f"{number}. {told}")
    return markup.lines(*lines)
