"""The one table of commands. The catalogues describe each as `command-<name>`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.commands import (
    choosing,
    coaching,
    ending,
    guides,
    learning,
    playing,
    puzzling,
    records,
    standings,
    starting,
)
from bot.chat.options import Kind, Option
from bot.chat.reply import Reply
from bot.chat.wording.terms import win_name
from bot.chat.words import LANGUAGES
from bot.coach.values import Level
from bot.host.endings import Resignation
from bot.store.table import Pace
from engine.actions import Act
from engine.rules import Win
from render.themes import THEMES


@dataclass(frozen=True, slots=True)
class Command:
    """The handler takes an `Ask`, and the options that were given by their names."""

    name: str
    handler: Callable[..., Awaitable[Reply]]
    options: tuple[Option, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other names that it can be typed by."""
    anywhere: bool = False
    """Works outside the allowed channels, so that changing those strands nobody."""
    button_only: bool = False


def _number(name: str) -> Option:
    return Option(name, Kind.NUMBER)


def _flag(name: str) -> Option:
    return Option(name, Kind.FLAG)


def _choice(name: str, *choices: str, required: bool = False) -> Option:
    return Option(name, Kind.CHOICE, tuple(map(str, choices)), required)


def _text(name: str) -> Option:
    return Option(name, Kind.TEXT)


_PAGE, _GAME = _number("page"), _number("game")
_PACE, _OFFER = _choice("pace", *Pace), _choice("offer", *Resignation)
_RULES = (
    _number("length"),
    _flag("cube"),
    _number("limit"),
    *map(_flag, ("jacoby", "beavers", "nackgammon")),
)
_TERMS = (*_RULES, _PACE, _flag("thread"))
_SETTINGS = (
    _text("prefix"),
    Option("channel", Kind.CHANNEL),
    *map(_flag, ("everywhere", "threads", "tidy")),
    _number("max_stake"),
    _choice("theme", *THEMES),
    _PACE,
    *_RULES,
)

_in_game = partial(Command, anywhere=True)
_button = partial(Command, anywhere=True, button_only=True)

COMMANDS = (
    Command(
        "challenge",
        starting.challenge,
        (Option("opponent", Kind.PERSON), _number("stake"), *_TERMS),
        ("c", "ท้า"),
    ),
    Command("computer", starting.computer, (_choice("level", *Level), *_TERMS)),
    Command("rematch", starting.rematch),
    _in_game("accept", starting.accept, (_text("phrase"),), ("รับ",)),
    _in_game("decline", starting.decline, (), ("ปฏิเสธ",)),
    _in_game("withdraw", starting.withdraw),
    _in_game(
        "move",
        playing.move,
        (Option("play", Kind.TEXT, required=True, suggests=True),),
        ("m", "เดิน"),
    ),
    _in_game("undo", playing.undo, (), ("u", "ย้อน")),
    _in_game("confirm", playing.confirm),
    _in_game("board", playing.board, (), ("b", "กระดาน")),
    _in_game("roll", playing.roll, (), ("r", "ทอย")),
    _in_game("double", partial(playing.use_cube, act=Act.DOUBLE)),
    _in_game("take", partial(playing.use_cube, act=Act.TAKE)),
    _in_game("drop", partial(playing.use_cube, act=Act.DROP), (), ("pass",)),
    _in_game("beaver", partial(playing.use_cube, act=Act.BEAVER)),
    _in_game("autoplay", playing.autoplay),
    _in_game("resign", ending.resign, (_OFFER,), ("ยอมแพ้",)),
    _in_game("claim", ending.claim),
    _in_game("cancel", ending.cancel),
    _in_game("hint", coaching.hint),
    Command("games", standings.games, (_PAGE,)),
    Command(
        "leaderboard",
        standings.leaderboard,
        (_choice("by", *standings.MEASURES), _PAGE),
        ("top", "อันดับ"),
    ),
    Command("profile", standings.profile, (Option("player", Kind.PERSON),)),
    Command("daily", standings.daily),
    Command("history", standings.history, (_PAGE,)),
    Command("export", records.export, (_GAME,)),
    Command("replay", records.replay, (_GAME, _number("part"))),
    Command("verify", records.verify, (_GAME,)),
    Command("review", coaching.review, (_GAME, Option("file", Kind.FILE))),
    Command(
        "position", coaching.position, (_flag("analyse"), Option("id", Kind.TEXT, required=True))
    ),
    Command("puzzle", puzzling.puzzle, (_text("play"),)),
    Command("learn", learning.learn),
    Command("rules", guides.rules, (_PAGE,), ("กติกา",)),
    Command("help", guides.help_, (_PAGE,), anywhere=True),
    Command(
        "theme",
        choosing.theme,
        (_choice("theme", *THEMES, "default"), _choice("home", "left", "right")),
    ),
    Command(
        "language",
        choosing.language,
        (_choice("language", *LANGUAGES, "auto", required=True), _choice("scope", "server", "me")),
        ("ภาษา",),
        anywhere=True,
    ),
    Command("settings", choosing.settings, _SETTINGS, anywhere=True),
    Command("privacy", choosing.privacy, (_flag("erase"),), anywhere=True),
    _button("step", playing.step, (_number("start"), _number("die"))),
    _button("swap", playing.swap, (_number("die"),)),
    _button("giveup", ending.give_up, (_OFFER, _text("user"))),
    _button(
        "mistake", coaching.mistake, (_number("review"), _PAGE, _choice("drawn", "best", "played"))
    ),
    _button(
        "solve", puzzling.solve, (_number("number"), _number("die"), _flag("done"), _text("steps"))
    ),
    _button(
        "lesson", learning.lesson, (_PAGE, _choice("answer", *map(win_name, Win)), _text("steps"))
    ),
    _button("erase", choosing.erase, (_text("user"),)),
)

_BY_NAME = {name: command for command in COMMANDS for name in (command.name, *command.aliases)}


def find(name: str) -> Command | None:
    """A command by its name or an alias."""
    return _BY_NAME.get(name)
