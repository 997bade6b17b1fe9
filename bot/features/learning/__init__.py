"""The lesson, the rules and the help pages."""

from bot.chat import options
from bot.chat.command import Command, Listed
from bot.chat.feature import Feature, Spot
from bot.chat.messages.terms import win_name
from bot.chat.options import PAGE
from bot.features.learning import commands, guides
from engine.rules import Win

FEATURE = Feature(
    commands=(
        Command("learn", commands.learn, listed=Listed.EVERYONE, openly=True),
        Command("rules", guides.rules, (PAGE,), openly=True),
        Command(
            "help",
            guides.help_,
            (PAGE, options.text("command")),
            anywhere=True,
            listed=Listed.EVERYONE,
            openly=True,
        ),
        Command(
            "lesson",
            commands.lesson,
            (PAGE, options.choice("answer", *map(win_name, Win)), options.text("steps")),
            anywhere=True,
            button_only=True,
        ),
    ),
    buttons={Spot.NEWCOMER: ["learn"]},
)
