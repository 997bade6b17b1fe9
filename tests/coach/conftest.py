import pytest

from bot.coach.coach import Coach
from tests.support import analysis


@pytest.fixture(scope="session")
def sage():
    """The networks in this process, for tests of what is decided rather than of the worker."""
    pytest.importorskip("bgsage", reason="bgsage has no wheel for this platform")
    return analysis.sage()


@pytest.fixture
async def coach():
    coach = Coach()
    yield coach
    await coach.close()
