"""What Discord says about a token's application."""

from dataclasses import dataclass

import aiohttp
import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)


class BadToken(Exception):
    """Discord does not accept the token."""


class Unreachable(Exception):
    """Discord did not answer. The message is one line that names the fix."""

    def __init__(self, why: object) -> None:
        said = str(why)[:200] or type(why).__name__
        super().__init__(f"Discord cannot be reached ({said}): check the network.")


@dataclass(frozen=True, slots=True)
class Application:
    """The switches of the Developer Portal that matter here."""

    name: str
    invite: str
    reads_messages: bool
    endpoint_url: str | None


async def look_up(token: str) -> Application:
    """Ask Discord, without opening the gateway. Raises BadToken or Unreachable."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
            found = client.application or await client.application_info()
        except discord.LoginFailure:
            raise BadToken from None
        except (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError) as error:
            raise Unreachable(error) from None
    flags = found.flags
    return Application(
        name=found.name,
        invite=discord.utils.oauth_url(found.id, permissions=PERMISSIONS),
        reads_messages=flags.gateway_message_content or flags.gateway_message_content_limited,
        endpoint_url=found.interactions_endpoint_url,
    )
