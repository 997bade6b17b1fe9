"""An event loop in virtual time, on which a process can be killed."""

import asyncio
import contextvars
from functools import partial
from itertools import count

_process = contextvars.ContextVar("process", default=None)


class Process:
    """The tasks and timers that descend from `start`, so that they can all be ended at once."""

    def __init__(self):
        self.is_dead = False
        self.pending = {}  # used as an ordered set

    def start(self, work):
        """Run a coroutine as a task of this process."""
        context = contextvars.Context()
        context.run(_process.set, self)
        return asyncio.get_running_loop().create_task(work, context=context)

    def kill(self):
        """Cancel everything.

        Unlike after `kill -9`, `finally` blocks still run. They can change nothing, because the
        disk and the network call `require_killable`.
        """
        self.is_dead = True
        for each in list(self.pending):
            each.cancel()


def is_dead():
    """Whether the code that is running belongs to a killed process."""
    process = _process.get()
    return process is not None and process.is_dead


def require_alive():
    if is_dead():
        raise asyncio.CancelledError


def require_killable():
    """The bot's work must belong to its process, or that work would go on after a kill."""
    assert _process.get(), "Run the bot's code with `world.bot.start`."
    require_alive()


def later(seconds, callback, *arguments):
    """Call something outside every process, so that it happens even if the caller is killed."""
    loop = asyncio.get_running_loop()
    loop.call_later(seconds, callback, *arguments, context=contextvars.Context())


class _Task(asyncio.Task):
    """Hashed by the order of creation, so that a set of tasks has the same order in every run."""

    def __init__(self, work, number, **options):
        self._number = number
        super().__init__(work, **options)

    def __hash__(self):
        return self._number


class VirtualLoop(asyncio.BaseEventLoop):
    """Jumps to the next timer whenever nothing is ready to run. It has no sockets or threads."""

    def __init__(self):
        super().__init__()
        self._time = 0.0
        self._selector = self
        self._clock_resolution = 1e-6
        self._numbers = count()
        self.set_task_factory(self._new_task)

    def time(self):
        return self._time

    def select(self, timeout):
        if timeout is None:
            raise RuntimeError("Every task is waiting, and no timer is set.")
        self._time += timeout
        return []

    def call_at(self, when, callback, *arguments, context=None):
        process = context.get(_process) if context is not None else _process.get()

        def unless_killed():
            if not (process and process.is_dead):
                callback(*arguments)

        return super().call_at(when, unless_killed, context=context)

    def run_in_executor(self, executor, function, *arguments):
        """Work for a thread is done on the loop, a moment later."""

        async def work():
            await asyncio.sleep(0.005)
            return function(*arguments)

        return self.create_task(work())

    def _new_task(self, loop, work, **options):
        task = _Task(work, next(self._numbers), loop=loop, **options)
        context = options.get("context")
        process = context.get(_process) if context is not None else _process.get()
        if process:
            process.pending[task] = None
            task.add_done_callback(partial(_forget, process))
            if process.is_dead:
                task.cancel()
        return task

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


def _forget(process, task):
    del process.pending[task]
