import errno
import signal
import sys
import time

import pytest

from tests.standin.launcher import NotLoopback, refuse_outside
from tests.standin.process import BotProcess

PROBE = """
import pathlib, sys, time

def main():
    print(time.time())
    try:
        sys.audit("socket.getaddrinfo", "example.invalid", 443, 0, 0, 0)
    except RuntimeError as error:
        print(type(error).__name__)
    try:
        pathlib.Path("big").write_bytes(bytes(101))
    except OSError as error:
        print(error.errno)
    return int(sys.argv[1])
"""


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.getaddrinfo", lambda host: (host, 443, 0, 0, 0)),
        ("socket.gethostbyname", lambda host: (host.encode(),)),
        ("socket.getnameinfo", lambda host: ((host, 443),)),
        ("socket.connect", lambda host: (None, (host, 443))),
        ("socket.sendto", lambda host: (None, (host, 53))),
    ],
)
def test_the_guard_lets_only_loopback_through(event, arguments):
    for host in ("127.0.0.1", "::1", "localhost"):
        refuse_outside(event, arguments(host))
    for host in ("example.invalid", "127.0.0.1.invalid", "192.0.2.1", "2001:db8::1"):
        with pytest.raises(NotLoopback):
            refuse_outside(event, arguments(host))


async def test_the_launcher_guards_shifts_the_clock_and_fills_the_disk(standin):
    options = {"start": False, "clock_offset": 1000, "file_limit": 100}
    async with BotProcess(standin, "probe:main", 7, **options) as probe:
        (probe.folder / "probe.py").write_text(PROBE)
        probe.clock.skip(5000)
        before = time.time()
        assert await probe.run() == 7
        now, guard, error = probe.output.split()[-3:]
    assert before <= float(now) - 6000 <= time.time()
    assert (guard, int(error)) == ("NotLoopback", errno.EFBIG)


async def test_the_bare_bot_answers_with_its_picture_before_and_after_a_kill(standin, tmp_path):
    picture = tmp_path / "board.png"
    picture.write_bytes(bytes(range(256)) * 100)
    channel, alice = standin.channel(standin.guild()), standin.user("alice")
    async with BotProcess(standin, "tests.standin.bare_bot:main", picture) as bot:
        first = await standin.slash(alice, channel, "move", play="8/5 6/5")
        assert await bot.kill() == -signal.SIGKILL
        await bot.start()
        second = await standin.slash(alice, channel, "move")
        if sys.platform == "linux":
            assert 10e6 < bot.rss < 500e6
        assert await bot.terminate() == -signal.SIGTERM
    assert first.content == "8/5 6/5"
    assert first.files[0].data == second.files[0].data == picture.read_bytes()
    assert (standin.syncs, standin.gateway.identifies, standin.violations) == (2, 2, [])
    assert "has connected to Gateway" in bot.output
