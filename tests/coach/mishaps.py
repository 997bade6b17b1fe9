"""Questions for the worker that go wrong in each way that bgsage can, or that look around."""

import os
import signal
import sys
import time

from engine.position import PositionError


def pid(sage):
    return os.getpid()


def crash(sage):
    os.kill(os.getpid(), signal.SIGKILL)


def hang(sage):
    print("hanging", file=sys.stderr, flush=True)
    time.sleep(60)


def chatter(sage):
    os.write(1, b"a line from the compiled library\n")
    return "answer"


def refuse(sage):
    raise PositionError("shared-point", "an error that cannot be unpickled")


def fail(sage):
    raise RuntimeError("a fault in the library")


def surroundings(sage):
    return repr((dict(os.environ), sys.argv)), sorted(sys.modules)
