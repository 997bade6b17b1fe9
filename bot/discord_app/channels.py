"""Posting, editing and opening threads in Discord's channels."""

import discord

from bot.chat.channels import Obstacle, Undeliverable
from bot.chat.reply import Reply
from bot.discord_app.outgoing import as_edit, as_new, delivering
from bot.store.table import Place

_LONGEST_THREAD_NAME = 100
_LONGEST_NONCE = 25


class DiscordChannels:
    """Permissions are looked up first: Discord bans an address that is refused too often."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(self, place: Place, reply: Reply, once: str, answering: int = 0) -> int:
        """Post, as a reply to the message `answering` if there is one and the bot may."""
        permissions = self._require_sending(place)
        arguments = as_new(reply if permissions.attach_files else reply.without_file())
        if answering and permissions.read_message_history:
            arguments["reference"] = discord.MessageReference(
                message_id=answering, channel_id=place.channel, fail_if_not_exists=False
            )
        with delivering():
            message = await self._channel(place).send(**arguments, nonce=once[:_LONGEST_NONCE])
        return int(message.id)

    async def edit(self, place: Place, message: int, reply: Reply) -> None:
        """Replace a message's text, file and buttons."""
        shown = reply if self._require_sending(place).attach_files else reply.without_file()
        with delivering():
            await self._channel(place).get_partial_message(message).edit(**as_edit(shown))

    async def retire(self, place: Place, message: int, *, delete: bool) -> None:
        """Take a message's buttons off, or delete it."""
        if self._permissions(place).view_channel:
            old = self._channel(place).get_partial_message(message)
            with delivering():
                await (old.delete() if delete else old.edit(view=None))

    async def open_thread(self, place: Place, name: str) -> Place:
        """Start a public thread that stays listed for a week."""
        channel, permissions = self._client.get_channel(place.channel), self._permissions(place)
        if not isinstance(channel, discord.TextChannel):
            raise Undeliverable(Obstacle.FORBIDDEN)
        if not permissions.create_public_threads:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-create-threads")
        if not permissions.send_messages_in_threads:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-send-in-threads")
        with delivering():
            thread = await channel.create_thread(
                name=name[:_LONGEST_THREAD_NAME],
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080,
            )
        return Place(place.server, thread.id, place.channel)

    async def tell(self, user: int, reply: Reply) -> None:
        """Send a direct message."""
        with delivering():
            channel = await self._client.create_dm(discord.Object(user))
            await channel.send(**as_new(reply))

    async def is_gone(self, place: Place) -> bool:
        """Whether a channel has been deleted, or its server has removed the bot."""
        if place.is_dm:
            return False
        guild = self._client.get_guild(place.server)
        if guild is None:
            return True
        if guild.unavailable or guild.get_channel_or_thread(place.channel):
            return False
        # An archived thread is missing from the cache too, so only Discord can say.
        try:
            with delivering():
                await self._client.fetch_channel(place.channel)
        except Undeliverable as error:
            return error.obstacle is Obstacle.CHANNEL_GONE
        return False

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(place.channel)

    def _require_sending(self, place: Place) -> discord.Permissions:
        if self._client.is_ready() and not (place.is_dm or self._client.get_guild(place.server)):
            raise Undeliverable(Obstacle.CHANNEL_GONE)
        permissions = self._permissions(place)
        if not permissions.view_channel:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-view")
        if place.parent and not permissions.send_messages_in_threads:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-send-in-threads")
        if not place.parent and not permissions.send_messages:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-send")
        return permissions

    def _permissions(self, place: Place) -> discord.Permissions:
        """The bot's own; where they are not known, Discord's answer will tell."""
        guild = self._client.get_guild(place.server)
        channel = guild.get_channel(place.parent or place.channel) if guild else None
        if guild is None or channel is None or guild.me is None:
            return discord.Permissions.all()
        if place.parent and (thread := guild.get_thread(place.channel)):
            return thread.permissions_for(guild.me)
        return channel.permissions_for(guild.me)
