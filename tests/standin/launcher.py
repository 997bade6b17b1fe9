"""Run a discord.py program, unmodified, against the stand-in and nothing else.

    python -m tests.standin.launcher PORT module:function [ARGUMENT ...]

Options come from the environment, and `BotProcess` sets them:

    STANDIN_QUICK=1         shorten two of discord.py's waits (see `hurry`)
    STANDIN_CLOCK=FILE      time.time() follows the `Clock` in this file
    STANDIN_FILE_LIMIT=N    no file can be written beyond N bytes, as on a full disk
"""

import functools
import ipaddress
import mmap
import os
import pkgutil
import resource
import struct
import sys
import time
from pathlib import Path

import discord
import yarl
from discord.state import ConnectionState

READY = "stand-in: ready"
LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}
real_time = time.time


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


def hurry():
    """Cut discord.py's 2 s wait for more guilds to 0.2 s, and its 5 s before a second IDENTIFY."""
    construct = ConnectionState.__init__

    def construct_hurried(self, **options):
        construct(self, **{**options, "guild_ready_timeout": 0.2})

    async def identify_at_once(self, shard_id, *, initial=False):
        return

    ConnectionState.__init__ = construct_hurried
    discord.Client.before_identify_hook = identify_at_once


def _announce_ready():
    handle_ready = discord.Client._handle_ready

    def announce(self):
        handle_ready(self)
        os.write(2, f"{READY}\n".encode())

    discord.Client._handle_ready = announce


class Clock:
    """A wall clock in a mapped file, so that a test can move it while the bot runs."""

    LAYOUT = struct.Struct("ddd")  # offset, speed, the real time at which it started

    def __init__(self, path):
        with Path(path).open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), self.LAYOUT.size)

    @classmethod
    def create(cls, path, offset=0.0, speed=1.0):
        path.write_bytes(cls.LAYOUT.pack(offset, speed, real_time()))
        return cls(path)

    def now(self):
        offset, speed, origin = self.LAYOUT.unpack(self._memory)
        return origin + (real_time() - origin) * speed + offset

    def skip(self, seconds):
        offset = self.LAYOUT.unpack(self._memory)[0]
        self._memory[:8] = struct.pack("d", offset + seconds)


def main():
    if len(sys.argv) < 3 or not sys.argv[1].isdigit():
        return __doc__
    _, port, target, *arguments = sys.argv
    redirect(int(port))
    _announce_ready()
    if os.environ.get("STANDIN_QUICK"):
        hurry()
    if clock := os.environ.get("STANDIN_CLOCK"):
        time.time = Clock(clock).now
    sys.argv = [target, *arguments]
    function = pkgutil.resolve_name(target)
    # Under a file limit, which may also be set later, Python would leave truncated .pyc files.
    sys.dont_write_bytecode = True
    if limit := os.environ.get("STANDIN_FILE_LIMIT"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(limit), resource.RLIM_INFINITY))
    return function()


if __name__ == "__main__":
    sys.exit(main())
