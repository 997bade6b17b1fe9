"""The bot's timers as tests want them, so that none waits long or depends on the machine's load."""

import asyncio
from types import SimpleNamespace

import aiohttp
import discord

from bot.delivery import history, work_queue, writer
from bot.discord_app import channels, client, command_order, outages, pacing, responder
from bot.host import scheduler
from bot.web import access, check, hub, server, visit

PATIENCE = 120
"""Seconds that anything may take, on however busy a machine."""


async def _sleep(seconds):
    """After a 5xx, discord.py sleeps for 1, 3, 5, 7 and 9 seconds before it tries again."""
    await asyncio.sleep(0.01 if seconds in (1, 3, 5, 7, 9) else seconds)


_RETRYING_AT_ONCE = SimpleNamespace(**vars(asyncio) | {"sleep": _sleep})

TIME_LIMITS = [
    (writer, "LONGEST_WAIT", PATIENCE),
    (responder, "_PATIENCE", PATIENCE),
    (responder, "_LONGEST_WAIT", PATIENCE),
    (channels, "_LONGEST_PING", PATIENCE),
    (client, "_LONGEST_SHUTDOWN", PATIENCE),
    (command_order, "LONGEST_WAIT", PATIENCE),
    (outages, "_LONGEST_CHECK", PATIENCE),
    (access, "WAIT_ON_OPENING", PATIENCE),
    (check, "_TIMEOUT", aiohttp.ClientTimeout(PATIENCE)),
    (hub, "IN_SIGHT_FOR", PATIENCE),
    (server, "_LONGEST_WAIT", PATIENCE),
    (visit, "FIRST_MESSAGE_WITHIN", PATIENCE),
]
"""What a busy machine could miss. Every test in real time has these; one may set its own."""

TIMERS = [
    *TIME_LIMITS,
    (discord.http, "asyncio", _RETRYING_AT_ONCE),
    (discord.webhook.async_, "asyncio", _RETRYING_AT_ONCE),
    (scheduler, "_TICK", 0.05),
    (work_queue, "_FIRST_WAIT", 0.02),
    (history, "LATEST_ARRIVAL", 0.2),
    (pacing, "A_SECOND", 2000),
]
