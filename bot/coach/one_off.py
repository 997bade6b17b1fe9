"""Running one call in a process of its own, for work whose cost a user's file decides."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar, cast

from bot.coach.process import environment
from bot.coach.values import CoachFailed

T = TypeVar("T")

AT_ONCE = 4
"""How many processes run together. Further calls wait, and their deadlines with them."""


class TooSlow(CoachFailed):
    """The call missed its deadline, and its process was killed."""


async def run(call: Callable[[], T], deadline: float) -> T:
    """What `call` returns in a new process, at a low priority and without the bot's token.

    The call and its result must pickle. The process imports only what the call needs.
    Raises the call's own ValueError, TooSlow after `deadline` seconds, or else CoachFailed.
    """
    async with _places(asyncio.get_running_loop()):
        return await _run(call, deadline)


@lru_cache(maxsize=1)
def _places(_: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    """A semaphore serves only one event loop."""
    return asyncio.Semaphore(AT_ONCE)


async def _run(call: Callable[[], T], deadline: float) -> T:
    try:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "bot.coach.one_off_child", str(2 * deadline)),
            stdin=PIPE,
            stdout=PIPE,
            env=environment(),
            # Ctrl-C is for the bot. `setsid` would do, but Linux would then give this an equal
            # share of the processor, whatever its priority.
            process_group=0,
        )
    except OSError as error:
        raise CoachFailed(f"no process could be started: {error}") from error
    # Moves between people go first, even while Python starts.
    with suppress(AttributeError, OSError):  # Windows has no such call
        os.setpriority(os.PRIO_PROCESS, process.pid, min(19, os.nice(0) + 15))
    try:
        async with asyncio.timeout(deadline):
            output, _ = await process.communicate(pickle.dumps(call))
    except TimeoutError:
        raise TooSlow(f"a process gave no answer in {deadline:g} s") from None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
    if process.returncode:
        raise CoachFailed(f"a process ended with code {process.returncode}")
    reply = await asyncio.to_thread(pickle.loads, output)
    if isinstance(reply, ValueError):
        raise reply
    return cast("T", reply)
