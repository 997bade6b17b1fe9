"""The undocumented parts of discord.py that we use are where we expect, and used in one file."""

import inspect
import re
from pathlib import Path

import discord

from bot.discord_app import internals

OURS = Path(internals.__file__)


def test_commands_are_declared_by_the_call_that_we_know():
    call = discord.http.HTTPClient.bulk_upsert_global_commands
    assert list(inspect.signature(call).parameters) == ["self", "application_id", "payload"]


def test_a_view_is_sent_as_the_components_that_it_gives():
    button = {"type": 2, "style": 1, "label": "Roll", "custom_id": "roll:1:1:"}
    sent = discord.http.handle_message_parameters(view=internals.Components([[button]]))
    assert sent.payload["components"] == [{"type": 1, "components": [button]}]


def test_an_attachment_can_be_made_from_its_payload():
    data = {"id": "1", "size": 5, "filename": "a.mat", "url": "", "proxy_url": ""}
    assert internals.attachment(discord.Client(intents=discord.Intents.none()), data).size == 5


def test_the_global_limit_is_an_event_that_we_know():
    assert "self._global_over.clear()" in inspect.getsource(discord.http.HTTPClient.request)


def test_a_request_uses_no_more_of_its_bucket_than_ours_has():
    source = inspect.getsource(discord.http.HTTPClient)
    assert "ratelimit = self.get_ratelimit(key)" in source
    used = set(re.findall(r"\b(?:ratelimit|bucket)\.(\w+)", source))
    assert used == {"update", "remaining", "is_inactive"}


def test_no_other_file_reaches_inside():
    private = re.compile(r"(?<!self)\._[a-z]|\.http\b|to_components")
    others = [path for path in OURS.parent.glob("*.py") if path != OURS]
    assert private.search(OURS.read_text(encoding="utf-8"))
    assert [path.name for path in others if private.search(path.read_text(encoding="utf-8"))] == []
