import pytest


@pytest.fixture
def _time_limits():
    """Overrides the one that lifts them: in virtual time, the bot keeps its own."""
