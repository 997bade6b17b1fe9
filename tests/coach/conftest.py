import pytest

from bot.coach.coach import Coach


@pytest.fixture(scope="session")
def sage():
    """The networks in this process, for tests of what is decided rather than of the worker."""
    pytest.importorskip("bgsage", reason="bgsage has no wheel for this platform")
    from bot.coach.sage import Sage

    return Sage()


@pytest.fixture
async def coach():
    coach = Coach()
    yield coach
    await coach.close()
