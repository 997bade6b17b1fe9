"""The bot as a subprocess that a test can start, kill and start again."""

import asyncio
import contextlib
import os
import resource
import signal
import sys
import tempfile
from pathlib import Path

from tests.standin.launcher import READY, Clock

REPOSITORY = Path(__file__).resolve().parents[2]
SETTINGS = ("DISCORD_", "GAMMONHOST_", "STANDIN_")


class BotProcess:
    """`target` ("module:function") run through the launcher, in a temporary folder.

    `async with` starts it and waits until it is ready (unless `start=False`), and at the end kills
    it and removes the folder. Restarts keep `folder`, `database`, `clock` and `output`.

    env           added to DISCORD_TOKEN (the stand-in's), GAMMONHOST_DB (`database`),
                  GAMMONHOST_RATE_LIMIT=0 and GAMMONHOST_COACH_WORKERS=1; None unsets.
                  The caller's own settings are left out.
    quick         shorten discord.py's waits at connect; see `launcher.hurried`
    clock_offset, clock_speed
                  the offset is for time.time() in the bot. The speed is for that and for
                  time.monotonic() in modules under `bot.`. Neither is for datetime.now(), sleeps,
                  asyncio's and discord.py's monotonic time, or the stand-in's ids.
                  Running or not, `clock.skip(seconds)` moves both clocks on, as time passing does,
                  and `clock.set_wall(seconds)` moves time.time() alone by that much, either way.
                  `clock.now()` and `clock.monotonic()` read them.
    file_limit    see `limit_files`
    typed         the lines of its standard input
    """

    def __init__(
        self,
        standin,
        target,
        *arguments,
        env=None,
        start=True,
        quick=True,
        clock_offset=0.0,
        clock_speed=1.0,
        file_limit=None,
        typed=(),
    ):
        self._standin = standin
        self._arguments = [target, *map(str, arguments)]
        self._start_on_entry = start
        self._file_limit = file_limit
        self._typed = "".join(f"{line}\n" for line in typed).encode()
        self._temporary = tempfile.TemporaryDirectory(prefix="standin-")
        self._process = None
        self._output = bytearray()
        self.folder = Path(self._temporary.name)
        (self.folder / ".env").touch()  # ends a search upwards for someone's real one
        self.clock = Clock.create(self.folder / "clock", clock_offset, clock_speed)
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)},
            "PYTHONPATH": str(REPOSITORY),
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": standin.token,
            "GAMMONHOST_DB": self.folder / "gammonhost.db",
            "GAMMONHOST_RATE_LIMIT": 0,
            "GAMMONHOST_COACH_WORKERS": 1,
            "STANDIN_QUICK": 1 if quick else None,
            "STANDIN_CLOCK": self.folder / "clock",
            **(env or {}),
        }

    async def __aenter__(self):
        try:
            if self._start_on_entry:
                await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        if self._process:
            await self.kill()
        self._temporary.cleanup()

    async def start(self, *, ready=True):
        """Start, or start again. With `ready=False`, return without waiting."""
        if self._process and self.exit_code is None:
            raise RuntimeError("The bot is already running")
        env = {**self.env, "STANDIN_FILE_LIMIT": self._file_limit}
        self._started_at_byte = len(self._output)
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.standin.launcher", str(self._standin.port)),
            *self._arguments,
            cwd=self.folder,
            env={name: str(value) for name, value in env.items() if value is not None},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,  # so that `kill` takes the bot's workers too
        )
        self._process.stdin.write(self._typed)
        self._process.stdin.close()
        self._reader = asyncio.create_task(self._read(self._process.stdout))
        if ready:
            await self.ready()

    async def _read(self, stream):
        while chunk := await stream.read(65536):
            self._output += chunk

    async def ready(self, seconds=120):
        """Wait until discord.py says it is ready and the stand-in has the bot's commands."""
        bot = self._standin.bot_with(self.env["DISCORD_TOKEN"])
        async with self._within(seconds, "was not ready with commands synced"):
            while not (self._has_announced() and self._standin.commands_of(bot)):
                if self._reader.done():
                    code = await self._process.wait()
                    raise AssertionError(f"The bot exited with {code}:\n{self.output}")
                await asyncio.sleep(0.005)

    def _has_announced(self):
        return self._output.find(READY.encode(), self._started_at_byte) >= 0

    async def wait(self, seconds=120):
        """Wait for the bot to exit, and return its exit code (minus the signal, if one did it)."""
        async with self._within(seconds, "did not exit"):
            await asyncio.shield(self._reader)
            return await self._process.wait()

    async def run(self):
        """Start a command that ends by itself, such as `doctor`, and return its exit code."""
        await self.start(ready=False)
        return await self.wait()

    async def kill(self):
        """kill -9 the bot and its workers, and return the exit code."""
        if self.exit_code is None or not self._reader.done():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
        return await self.wait()

    async def terminate(self):
        """Send SIGTERM to the bot alone, and return the exit code."""
        self._process.terminate()
        return await self.wait()

    def limit_files(self, size):
        """Fill the disk: no file can be written beyond `size` bytes, now and after restarts.

        0 fails every write, and None lifts the limit. The error is EFBIG rather than ENOSPC, which
        SQLite calls "disk I/O error". Linux only.
        """
        self._file_limit = size
        if self._process and self.exit_code is None:
            soft = resource.RLIM_INFINITY if size is None else size
            resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (soft, resource.RLIM_INFINITY))

    @property
    def database(self):
        return Path(self.env["GAMMONHOST_DB"])

    @property
    def pid(self):
        return self._process.pid

    @property
    def exit_code(self):
        """None while it runs."""
        return self._process.returncode

    @property
    def output(self):
        """All that it has written to stdout and stderr. discord.py may colour its log."""
        return self._output.decode(errors="replace").replace(f"{READY}\n", "")

    @property
    def rss(self):
        """Resident memory in bytes, without its workers'. Linux only."""
        pages = Path(f"/proc/{self.pid}/statm").read_text().split()[1]
        return int(pages) * resource.getpagesize()

    @contextlib.asynccontextmanager
    async def _within(self, seconds, failure):
        try:
            async with asyncio.timeout(seconds):
                yield
        except TimeoutError:
            violations = "\n".join(self._standin.violations)
            raise AssertionError(
                f"The bot {failure} within {seconds} s:\n{self.output}\n{violations}"
            ) from None
