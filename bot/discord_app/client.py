"""The discord.py client: events in, and a clean way down."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import Choice

from bot.chat.channels import Undeliverable, Where
from bot.chat.desk import Desk
from bot.chat.reply import Reply, Show
from bot.chat.request import Request
from bot.chat.suggestions import suggest
from bot.chat.timekeeper import Timekeeper
from bot.discord_app import declaration, incoming
from bot.discord_app.channels import DiscordChannels
from bot.discord_app.outgoing import delivering
from bot.discord_app.responder import Responder
from bot.host import endings, receipts, reviews
from bot.host.chores import Chores, until_saved
from bot.host.host import Host
from bot.store.errors import NotSaved
from bot.store.table import Place

log = logging.getLogger(__name__)

_LONGEST_GOODBYE = 15


class Bot(discord.AutoShardedClient):
    """Hosts backgammon. `reads_messages` asks for the message-content intent."""

    def __init__(
        self, host: Host, *, reads_messages: bool, rate_limit: int, shard_count: int | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_messages),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        incoming.ignore_echoes(self)
        self._host = host
        self._channels = DiscordChannels(self)
        self._desk = Desk(host, self._channels, rate_limit)
        self._timekeeper = Timekeeper(host)
        self._in_hand = Chores()
        self._shards_down: set[int] = set()
        self._has_started = self._is_leaving = False

    async def setup_hook(self) -> None:
        """Declare the commands. If that fails, those of the last start still work."""
        try:
            with delivering():
                await declaration.sync(self, self._host.store)
        except (Undeliverable, NotSaved) as error:
            log.warning("The commands were not synced (%s): restart to try again", error.__cause__)

    async def close(self) -> None:
        """Take no more commands, finish those in hand, and disconnect."""
        if not self._is_leaving:
            self._is_leaving = True
            await self._timekeeper.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_GOODBYE):
                    await self._in_hand.finish()
                    await self._host.reviewing.cancel()
                    await self._desk.courier.chores.finish()
            await self._in_hand.cancel()
            await self._desk.courier.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A slash command, its autocomplete, or a click."""
        if self._desk.is_new(interaction.id):
            request = incoming.from_interaction(interaction, self._host.now())
            is_typing = interaction.type is discord.InteractionType.autocomplete
            self._take((self._suggest if is_typing else self._respond)(interaction, request))

    async def on_message(self, message: discord.Message) -> None:
        """A typed command, a play, or chat."""
        if message.is_system() or self.user is None:
            return
        if message.content or incoming.names_our_role(message):
            self._take(self._hear(*incoming.from_message(message, self.user.id, self._host.now())))

    async def on_ready(self) -> None:
        """Every shard has its servers: make up for whatever was missed."""
        self._shards_down.clear()
        self._take(self._catch_up())

    async def on_shard_connect(self, shard_id: int) -> None:
        """A shard has been told which servers the bot is in."""
        self._channels.note_new_session(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        """A shard has begun a new session, having missed some events."""
        self._shards_down.discard(shard_id)
        if self._has_started:
            self._take(self._catch_up())

    async def on_shard_resumed(self, shard_id: int) -> None:
        """A shard has been sent the events that it missed."""
        self._shards_down.discard(shard_id)
        self._go_on()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Some players cannot be heard, so no clock runs."""
        self._shards_down.add(shard_id)
        self._channels.note_gap(shard_id)
        self._timekeeper.stop()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """The bot was removed from a server."""
        self._void(lambda place: place.server == guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """A channel's threads go with it."""
        self._void(lambda place: channel.id in (place.channel, place.parent))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        """A thread was deleted."""
        self._void(lambda place: place.channel == event.thread_id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """A permission may be gone, or back."""
        if before.overwrites != after.overwrites:
            self._look_again(lambda place: after.id in (place.channel, place.parent))

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """A permission may be gone, or back."""
        if before.permissions != after.permissions:
            self._look_again(lambda place: place.server == after.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the members intent, this is only ever the bot's own roles changing."""
        self._look_again(lambda place: place.server == member.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """A thread may be locked, or unlocked."""
        if event.data["thread_metadata"].get("locked"):
            self._look_again(lambda place: place.channel == event.thread_id, locked=True)
        else:
            self._desk.courier.try_again(lambda place: place.channel == event.thread_id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """An outage is over."""
        self._channels.left.discard(guild.id)
        self._desk.courier.try_again(lambda place: place.server == guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """The bot is invited, perhaps not for the first time."""
        await self.on_guild_available(guild)

    def _take(self, work: Coroutine[Any, Any, None]) -> None:
        if self._is_leaving:
            work.close()
        else:
            self._in_hand.start(work)

    def _void(self, where: Where) -> None:
        self._take(until_saved(lambda: endings.void_where(self._host, where)))

    def _look_again(self, where: Where, *, locked: bool = False) -> None:
        def is_shut(place: Place) -> bool:
            return where(place) and self._channels.is_shut(place, locked=locked)

        self._desk.courier.try_again(where)
        self._take(until_saved(lambda: receipts.owe_boards(self._host, is_shut)))

    def _go_on(self) -> None:
        if self._has_started and not self._shards_down and not self._is_leaving:
            self._timekeeper.start()

    async def _catch_up(self) -> None:
        if not self._has_started:
            self._has_started = True
            await reviews.resume_all(self._host)
        self._go_on()
        with suppress(NotSaved):  # first, so that the boards show their new deadlines
            await self._host.uptime.catch_up()
        await self._desk.courier.catch_up()
        places = await endings.places_in_use(self._host)
        gone = {place for place in places if await self._channels.is_gone(place)}
        self._void(gone.__contains__)

    async def _respond(self, interaction: discord.Interaction, request: Request) -> None:
        responder = Responder(interaction, request.via)
        try:
            await self._desk.answer(request, responder.respond)
        finally:
            responder.close()

    async def _suggest(self, interaction: discord.Interaction, request: Request) -> None:
        plays = await suggest(self._host, request.caller, str(request.options.get("play", "")))
        with suppress(Undeliverable), delivering():
            await interaction.response.autocomplete([Choice(name=p, value=p) for p in plays])

    async def _hear(self, message: Request, addressed: bool) -> None:
        caller = message.caller
        request = await self._desk.hear(message, addressed=addressed)
        if request is None or not self._desk.is_new(caller.event):
            return

        async def respond(reply: Reply) -> int:
            answering = 0 if reply.show is Show.PUBLIC else caller.event
            once = reply.parcel.once if reply.parcel else str(caller.event)
            return await self._channels.send(caller.place, reply, once, answering)

        await self._desk.answer(request, respond)
