"""Every use of discord.py that its documentation does not cover.

`pyproject.toml` bounds the version, and `tests/discord_app/test_internals.py` fails if one moves.
"""

from typing import Any

import discord

from bot.discord_app.buckets import LONGEST_WAIT, Bucket


class Components(discord.ui.View):
    """Rows of buttons or menus, as Discord's JSON. An object for each button would slow a move."""

    def __init__(self, rows: list[list[dict[str, Any]]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # an id says all, so nothing listens here, and discord.py need not keep it

    def to_components(self) -> list[dict[str, Any]]:
        """What discord.py sends."""
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": row} for row in self._rows]


async def declare_commands(client: discord.Client, commands: list[dict[str, Any]]) -> None:
    """Replace the slash commands. The public call takes only commands made by decorators."""
    payload: Any = commands
    await client.http.bulk_upsert_global_commands(client.application_id or 0, payload)


async def declared_commands(client: discord.Client) -> list[dict[str, Any]]:
    """The application's commands. The public call leaves out what an Entry Point needs."""
    route = discord.http.Route(
        "GET", "/applications/{application_id}/commands", application_id=client.application_id
    )
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def search_members(client: discord.Client, server: int, query: str) -> list[dict[str, Any]]:
    """The public search goes through the gateway, where it can only time out, and gives 100."""
    route = discord.http.Route("GET", "/guilds/{guild_id}/members/search", guild_id=server)
    return list(await client.http.request(route, params={"query": query, "limit": 1000}))


def use_own_buckets(client: discord.Client) -> None:
    """Limit each route with a `Bucket`, and have a long 429 raise RateLimited at once."""
    http: Any = client.http

    def get_ratelimit(key: str) -> Any:  # noqa: ANN401
        if key not in http._buckets:
            http._try_clear_expired_ratelimits()
            http._buckets[key] = Bucket()
        return http._buckets[key]

    http.get_ratelimit = get_ratelimit
    http.max_ratelimit_timeout = LONGEST_WAIT


def attachment(client: discord.Client, data: Any) -> discord.Attachment:  # noqa: ANN401
    """A slash command's file. The public way to it needs commands made by decorators."""
    return discord.Attachment(data=data, state=client._connection)


async def global_limit_over(client: discord.Client) -> None:
    """Return once discord.py is holding no request back for a global 429."""
    while not client.http._global_over.is_set():
        await client.http._global_over.wait()
