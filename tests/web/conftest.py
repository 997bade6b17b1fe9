import pytest

from bot.chat import posting
from tests.web.site import serving


@pytest.fixture
async def site(club, monkeypatch):
    monkeypatch.setattr(posting, "BETWEEN_EDITS", 0)
    club.dice.script("31 31 65 42 53")
    async with serving(club) as served:
        yield served
