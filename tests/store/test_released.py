"""Each released format's database opens whole, and the buttons posted with it still work."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat.buttons import pressed
from bot.chat.request import Request, Via
from bot.host import endings
from bot.store import schema
from bot.store.table import Place
from tests.support.club import SERVER, Club

RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
async def test_a_released_database_plays_on(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((RELEASED / f"format-{version}.sql").read_text(encoding="utf-8"))
        [[games]] = old.execute("SELECT count(*) FROM matches")
    posted = (RELEASED / f"format-{version}.buttons.jsonl").read_text(encoding="utf-8")
    async with Club(tmp_path / "old.db", first_id=1_000_000).running() as club:
        assert await club.faults() == []
        assert len((await club.dump())[0]) == games
        for click in map(json.loads, posted.splitlines()):
            [person] = [each for each in club.people if each.id == click["user"]]
            place = Place(SERVER, click["channel"])
            request = pressed(Request(club.caller(person, place), Via.BUTTON), click["button"])
            assert click["answer"] in await club.answer(request)
        for place in await endings.places_in_use(club.host):
            if (await club.table(place)).logged:
                assert "played" in await club.decide(place)
