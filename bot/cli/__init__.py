"""The `gammonhost` command. It speaks English, to whoever runs the bot."""

from bot.cli.command_line import main

__all__ = ["main"]
