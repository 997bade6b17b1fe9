"""Running the bot until it is told to stop."""

import asyncio
import gc
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress

import aiohttp
import discord

from bot.chat import i18n
from bot.discord_app.application import BadToken, Unreachable
from bot.discord_app.client import Bot
from bot.host.host import Host
from render import tiles

_BAD_TOKEN = 4004
_BEAT = 1
_SPARE_MEMORY = 8_000_000


async def serve(
    host: Host, token: str, new_bot: Callable[[], Bot], on_ready: Callable[[int], None]
) -> None:
    """Returns after SIGTERM, Ctrl-C or the database's loss. Raises BadToken or Unreachable.

    `on_ready` is told in how many servers the bot is, once it has started.
    """
    i18n.load()
    gc.freeze()  # or each full collection walks the code and the catalogues, and stalls a move
    gc.set_threshold(10_000, 1, 2)  # more than a rush of moves has alive at once
    # Having freed a block this large, glibc keeps twice as much spare memory. Otherwise it gives
    # each picture's buffers back to the system, and the next picture pays 70 page faults for them.
    bytes(_SPARE_MEMORY // 2)
    tiles.paint_in_small_blocks()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    while not (stop.is_set() or host.store.lost.is_set()):
        async with new_bot() as bot:
            await _run(bot, token, [stop, host.store.lost, bot.logins.ran_low], on_ready)
        if not bot.logins.ran_low.is_set():
            return


async def _run(
    bot: Bot, token: str, stops: Sequence[asyncio.Event], on_ready: Callable[[int], None]
) -> None:
    async def connect() -> None:
        await bot.login(token)
        await bot.logins.wait_for_enough(bot)
        await bot.connect()

    async def announce() -> None:
        await bot.caught_up.wait()
        on_ready(len(bot.guilds))

    running = asyncio.create_task(connect())
    stopping = [asyncio.create_task(each.wait()) for each in stops]
    beside = [asyncio.create_task(each) for each in (announce(), _beat(bot))]
    await asyncio.wait([running, *stopping], return_when=asyncio.FIRST_COMPLETED)
    for each in (*stopping, *beside):
        each.cancel()
    if running.done():
        _raise_if_failed(running)
    else:
        await bot.close()
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


async def _beat(bot: Bot) -> None:
    while True:
        bot.report_health()
        await asyncio.sleep(_BEAT)


def _raise_if_failed(running: asyncio.Task[None]) -> None:
    try:
        running.result()
    except discord.LoginFailure:
        raise BadToken from None
    except discord.PrivilegedIntentsRequired:
        raise Unreachable("the Message Content intent was switched off: start again") from None
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN:
            raise BadToken from None
        raise Unreachable(f"the gateway closed with code {error.code}") from None
    except (discord.DiscordException, aiohttp.ClientError, OSError, TimeoutError) as error:
        raise Unreachable(error) from None
