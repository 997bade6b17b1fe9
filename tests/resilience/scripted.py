"""The launcher's target for a `gammonhost` with the dice and the timers of a test."""

from pathlib import Path

import bot.cli
from bot.host.host import Host
from tests.standin.timers import TIMERS
from tests.support.analysis import DEADLINES
from tests.support.dice import DiceFile

SCRIPT = "dice.json"
"""In the bot's working folder."""


def main():
    Host.nonce_for = DiceFile(Path(SCRIPT)).nonce_for
    for patch in (*TIMERS, *DEADLINES):
        setattr(*patch)
    return bot.cli.main()
