"""One bot for most of these tests, since starting it is what takes the time."""

import sys

import pytest
import pytest_asyncio

from tests.resilience.club import open_club


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def shared_club():
    if sys.platform != "linux":
        pytest.skip("the full disk and the worker's id need Linux")
    async with open_club(patience=20) as club:
        yield club


@pytest_asyncio.fixture(loop_scope="session")
async def club(shared_club, request):
    """Every test ends with no violation, nothing alarming in the log, and a clean audit."""
    shared_club.rng.seed(request.node.name)
    if shared_club.bot.exit_code is not None:
        await shared_club.bot.start()
    yield shared_club
    assert await shared_club.faults() == []


@pytest.fixture
def discord(club):
    return club.discord
