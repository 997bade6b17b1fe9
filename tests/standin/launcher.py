"""Run a discord.py program, unmodified, against the stand-in and nothing else.

    python -m tests.standin.launcher PORT module:function [ARGUMENT ...]

Options come from the environment, and `BotProcess` sets them:

    STANDIN_QUICK=1         shorten some of discord.py's waits (see `hurried`)
    STANDIN_CLOCK=FILE      time follows the `Clock` in this file (see `follow`)
    STANDIN_FILE_LIMIT=N    no file can be written beyond N bytes, as on a full disk

Under pytest, it also inherits TESTS_QUICK_START=1: see `tests/support/quick_start.py`.
"""

import builtins
import functools
import ipaddress
import mmap
import os
import pkgutil
import resource
import struct
import sys
import time
import types
from pathlib import Path

import discord
import yarl
from discord.backoff import ExponentialBackoff
from discord.state import ConnectionState

READY = "stand-in: ready"
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
real_time, real_monotonic = time.time, time.monotonic


class NotLoopback(RuntimeError):
    """Not an OSError, which discord.py would retry for ever."""


def refuse_outside(event, args):
    """An audit hook that raises before any lookup of, or connection to, another machine."""
    if event in LOOKUPS:
        host = args[0]
    elif event == "socket.getnameinfo":
        host = args[0][0]
    elif event in SENDS and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if not _is_loopback(host.decode() if isinstance(host, bytes) else host):
        raise NotLoopback(f"{event} to {host!r} refused: only loopback may be reached")


def _is_loopback(host):
    try:
        return host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@functools.cache
def _guard():
    sys.addaudithook(refuse_outside)


def redirect(port):
    """Point discord.py at the stand-in, and keep this process on loopback for the rest of its life.

    Call it again to change the port.
    """
    _guard()
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def hurried(guild_wait=0.2):
    """Patches, as (owner, name, value), that cut discord.py's waits as it connects.

    They are 2 s for more guilds, 5 s between logins, and a random one before it reconnects.
    """
    construct = ConnectionState.__init__

    def construct_hurried(self, **options):
        construct(self, **{**options, "guild_ready_timeout": guild_wait})

    async def identify_at_once(self, shard_id, *, initial=False):
        return

    return [
        (ConnectionState, "__init__", construct_hurried),
        (discord.Client, "before_identify_hook", identify_at_once),
        (ExponentialBackoff, "delay", lambda self: 0.02),
    ]


def _announce_ready():
    handle_ready = discord.Client._handle_ready

    def announce(self):
        handle_ready(self)
        os.write(2, f"{READY}\n".encode())

    discord.Client._handle_ready = announce


class Clock:
    """A wall clock and a monotonic one in a mapped file, for a test to move while the bot runs."""

    # The wall clock's offset, the monotonic one's, their speed, and the real times at their start.
    LAYOUT = struct.Struct("5d")

    def __init__(self, path):
        with Path(path).open("r+b") as file:
            memory = mmap.mmap(file.fileno(), self.LAYOUT.size)
        self._offsets = memoryview(memory).cast("d")
        self._speed, self._wall_start, self._monotonic_start = self.LAYOUT.unpack(memory)[2:]

    @classmethod
    def create(cls, path, offset=0.0, speed=1.0):
        path.write_bytes(cls.LAYOUT.pack(offset, 0, speed, real_time(), real_monotonic()))
        return cls(path)

    def now(self):
        """What time.time() gives in the bot."""
        start = self._wall_start
        return start + (real_time() - start) * self._speed + self._offsets[0]

    def monotonic(self):
        """What time.monotonic() gives in the bot's own modules."""
        start = self._monotonic_start
        return start + (real_monotonic() - start) * self._speed + self._offsets[1]

    def skip(self, seconds):
        """Let time pass: move both clocks on. Raise ValueError if `seconds` is negative."""
        if seconds < 0:
            raise ValueError("Time cannot pass backwards; use set_wall")
        self._offsets[0] += seconds
        self._offsets[1] += seconds

    def set_wall(self, seconds):
        """Set the system clock forward by `seconds`, or back if negative. No time passes."""
        self._offsets[0] += seconds


def follow(clock):
    """Make time.time() follow a Clock everywhere, and time.monotonic() only in the `bot` package.

    Modules of that package are handed their own copy of `time` when they import it, so asyncio's
    timers and discord.py's heartbeat keep real time, at no cost for each call.
    """
    time.time = clock.now
    for_bot = types.ModuleType("time")
    vars(for_bot).update(vars(time), monotonic=clock.monotonic)
    real_import = builtins.__import__

    def import_for_bot(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
        is_time = name == "time" and level == 0
        if is_time and globals and globals.get("__name__", "").partition(".")[0] == "bot":
            return for_bot
        return real_import(name, globals, locals, fromlist, level)

    builtins.__import__ = import_for_bot


def main():
    if len(sys.argv) < 3 or not sys.argv[1].isdigit():
        return __doc__
    _, port, target, *arguments = sys.argv
    redirect(int(port))
    _announce_ready()
    if os.environ.get("TESTS_QUICK_START"):
        from tests.support import quick_start

        quick_start.apply()
    if os.environ.get("STANDIN_QUICK"):
        for patch in hurried():
            setattr(*patch)
    if clock := os.environ.get("STANDIN_CLOCK"):
        follow(Clock(clock))
    sys.argv = [target, *arguments]
    function = pkgutil.resolve_name(target)
    # Under a file limit, which may also be set later, Python would leave truncated .pyc files.
    sys.dont_write_bytecode = True
    if limit := os.environ.get("STANDIN_FILE_LIMIT"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(limit), resource.RLIM_INFINITY))
    return function()


if __name__ == "__main__":
    sys.exit(main())
