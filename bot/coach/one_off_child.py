"""The process behind `one_off.run`: a pickled call comes in, and its pickled result goes out."""

import faulthandler
import pickle
import sys


def main() -> None:
    """Answer on the standard streams, and exit after the seconds given as the argument."""
    # A bot that was killed cannot end a call that hangs.
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
    call = pickle.load(sys.stdin.buffer)
    try:
        reply = call()
    except ValueError as error:
        reply = error
    pickle.dump(reply, sys.stdout.buffer)


if __name__ == "__main__":
    main()
