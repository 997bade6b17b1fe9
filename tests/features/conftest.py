import pytest

from bot.chat.messages import pictures

# The others show only ordinary boards, which `tests/host` and `tests/chat` draw.
_WITH_BOARDS_OF_THEIR_OWN = ("chouette", "learning", "settings", "study")


@pytest.fixture(autouse=True)
def _boards_undrawn(request, monkeypatch):
    if request.path.parent.name not in _WITH_BOARDS_OF_THEIR_OWN:
        monkeypatch.setattr(pictures, "board_png", lambda *arguments: b"a board")
