import gc

from tests.standin.launcher import redirect
from tests.support import quick_start

# Whatever a test starts, discord.py reaches nothing but loopback. Port 9 discards.
redirect(9)
quick_start.apply()

pytest_plugins = ["tests.support.fixtures"]


def pytest_collection_finish():
    gc.freeze()  # or each full collection of garbage walks all the code and every test
