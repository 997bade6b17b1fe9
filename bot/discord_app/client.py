"""The discord.py client: passes requests to the dispatcher, and shuts down cleanly."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.app_commands import Choice

from bot.chat.commands import front_door
from bot.chat.dispatcher import Dispatcher
from bot.chat.feature import Chat, Feature
from bot.chat.posting import Respond
from bot.chat.reply import Reply, Show
from bot.chat.request import Request
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.discord_app import declaration, incoming, internals
from bot.discord_app.channels import DiscordChannels
from bot.discord_app.command_order import CommandOrder
from bot.discord_app.logins import Logins
from bot.discord_app.outages import Outages
from bot.discord_app.outgoing import delivering
from bot.discord_app.responder import Responder
from bot.features import FEATURES
from bot.features.removals import service as removals
from bot.host import places
from bot.host.host import Host
from bot.host.places import Where
from bot.host.tasks import Tasks, until_saved
from bot.model.people import Place
from bot.store.errors import NotSaved

log = logging.getLogger(__name__)

_LONGEST_SHUTDOWN = 15


class Bot(discord.AutoShardedClient):
    """Hosts backgammon. `reads_messages` asks for the message-content intent.

    A server's data is deleted `delete_after` seconds after it removes the bot; with None, never.
    `on_health` is told whether the bot is connected and can write.
    """

    def __init__(
        self,
        host: Host,
        *,
        reads_messages: bool,
        rate_limit: int,
        shard_count: int | None = None,
        features: Sequence[Feature] = FEATURES,
        delete_after: float | None = None,
        on_health: Callable[[bool], None] = lambda is_well: None,
    ) -> None:
        trace = aiohttp.TraceConfig()
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_messages),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            http_trace=trace,
        )
        self._host = host
        self._channels = DiscordChannels(self, trace)
        self._dispatcher = Dispatcher(host, self._channels, features, rate_limit)
        self._scheduler = self._dispatcher.scheduler
        self._event_tasks = Tasks()
        self._command_order = CommandOrder()
        self._outages = Outages(
            host,
            self._channels,
            trace,
            lambda: self._dispatcher.delivery.try_again(lambda place: True),
        )
        if delete_after is not None:
            self._scheduler.add_first(removals.job(delete_after, self._is_member))
        self._scheduler.add_first(self._outages.job)
        self._on_health = on_health
        self.logins = Logins()
        self.caught_up = asyncio.Event()
        """Set once the start-up is over."""
        self._shards_down: set[int] = set()
        self._has_started = self._is_leaving = self._is_timing = False

    async def setup_hook(self) -> None:
        """Declare the commands. Until now a rate limit was slept on, as nothing else waited."""
        internals.use_own_buckets(self)
        await self._dispatcher.delivery.recover()  # commands arrive before `on_ready`
        await declaration.sync(self, self._host, self._dispatcher.chat.commands)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """A shard is about to log in."""
        await self.logins.use_one()
        await super().before_identify_hook(shard_id, initial=initial)

    @property
    def chat(self) -> Chat:
        """Its dispatcher's."""
        return self._dispatcher.chat

    @property
    def takes_pages(self) -> bool:
        """Whether it knows its servers, and is not stopping."""
        return self._has_started and not self._is_leaving

    async def has_access(self, user: int, server: int, channel: Place | None) -> bool | None:
        """Whether a user is in a server, and can see a `channel`; None if that is not known."""
        if server < 0:
            return True
        if not self._is_member(server):
            return None if self._shards_down else False
        return await self._channels.has_access(user, server, channel)

    def report_health(self) -> None:
        """Call `on_health`."""
        is_connected = self._is_timing and not (self._is_leaving or self._outages.is_down)
        can_write = not (self._scheduler.is_failing or self._host.store.is_failing)
        self._on_health(is_connected and can_write)

    async def close(self) -> None:
        """Take no more commands, finish those in hand, and disconnect."""
        if not self._is_leaving:
            self._is_leaving = True
            self.report_health()
            await self._scheduler.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_SHUTDOWN):
                    await self._event_tasks.finish()
                    await self._host.tasks.cancel()
                    await self._dispatcher.delivery.workers.finish()
            await self._event_tasks.cancel()
            await self._dispatcher.delivery.close()
            await self._channels.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A slash command, its autocomplete, or a click."""
        if self._dispatcher.is_new(interaction.id):
            request = incoming.from_interaction(interaction, self._host.now())
            is_typing = interaction.type is discord.InteractionType.autocomplete
            self._handle((self._suggest if is_typing else self._respond)(interaction, request))

    async def on_message(self, message: discord.Message) -> None:
        """A typed command, a play, or chat."""
        if self.user is None:
            return
        if message.author == self.user:
            if not message.flags.ephemeral:
                self._dispatcher.delivery.duplicates.note(incoming.nonce_of(message), message.id)
            return
        self._dispatcher.chat.traffic.note(message.channel.id, message.id)
        if message.author.bot or message.is_system():
            return
        if message.content or incoming.names_our_role(message):
            self._handle(
                self._hear(*incoming.from_message(message, self.user.id, self._host.now()))
            )

    async def on_ready(self) -> None:
        """Every shard has its servers: make up for whatever was missed."""
        self._shards_down.clear()
        self._handle(self._catch_up())

    async def on_shard_connect(self, shard_id: int) -> None:
        """A shard has been told which servers the bot is in."""
        self._channels.rights.note_new_session(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        """A shard has begun a new gateway session, having missed some gateway events."""
        self._shards_down.discard(shard_id)
        if self._has_started:
            self._handle(self._catch_up())

    async def on_shard_resumed(self, shard_id: int) -> None:
        """A shard has been sent the gateway events that it missed."""
        self._shards_down.discard(shard_id)
        self._start_scheduler()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Some players cannot be heard, so no clock runs."""
        self._shards_down.add(shard_id)
        self._channels.rights.note_gap(shard_id)
        self._scheduler.stop()
        self._is_timing = False
        self.report_health()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """The bot was removed from a server."""
        self._channels.rights.removed.add(guild.id)
        self._void(lambda place: place.server == guild.id, "the bot was removed from its server")
        self._handle(until_saved(lambda: removals.note(self._host, guild.id)))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """A channel's threads go with it."""
        self._void(
            lambda place: channel.id in (place.channel, place.parent), "its channel was deleted"
        )

    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        """A thread was deleted."""
        self._clear(Place(payload.guild_id, payload.thread_id, payload.parent_id))

    async def on_thread_join(self, thread: discord.Thread) -> None:
        """The bot has been added to a private thread."""
        self._dispatcher.delivery.try_again(lambda place: place.channel == thread.id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """A permission may be gone, or back."""
        if before.overwrites != after.overwrites:
            self._recheck_permissions(lambda place: after.id in (place.channel, place.parent))

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """A permission may be gone, or back."""
        if before.permissions != after.permissions:
            self._recheck_permissions(lambda place: place.server == after.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        """Without the members intent, this is only ever the bot's own roles changing."""
        self._recheck_permissions(lambda place: place.server == member.guild.id)

    async def on_raw_thread_update(self, payload: discord.RawThreadUpdateEvent) -> None:
        """A thread may be locked, or unlocked."""
        if payload.data["thread_metadata"].get("locked"):
            self._recheck_permissions(lambda place: place.channel == payload.thread_id, locked=True)
        else:
            self._dispatcher.delivery.try_again(lambda place: place.channel == payload.thread_id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """An outage is over."""
        self._channels.rights.left.discard(guild.id)
        self._channels.rights.removed.discard(guild.id)
        self._dispatcher.delivery.try_again(lambda place: place.server == guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """The bot is invited, perhaps not for the first time."""
        await self.on_guild_available(guild)
        self._cancel_removals([guild])
        if place := self._channels.place_to_greet(guild):
            self._handle(until_saved(lambda: front_door.welcome(self._host, place)))

    def _handle(self, work: Coroutine[Any, Any, None]) -> None:
        if self._is_leaving:
            work.close()
        else:
            self._event_tasks.start(work)

    def _is_member(self, server: int) -> bool:
        """A server that is having an outage counts."""
        return self.get_guild(server) is not None and server not in self._channels.rights.left

    def _cancel_removals(self, guilds: Sequence[discord.Guild]) -> None:
        servers = [guild.id for guild in guilds if self._is_member(guild.id)]
        self._handle(until_saved(lambda: removals.cancel(self._host, servers)))

    def _void(self, where: Where, why: str) -> None:
        self._handle(until_saved(lambda: places.void_where(self._host, where, why)))

    def _clear(self, deleted: Place) -> None:
        async def clear() -> None:
            await self._dispatcher.deleted_channels.on_deleted(deleted)

        self._handle(until_saved(clear))

    def _recheck_permissions(self, where: Where, *, locked: bool = False) -> None:
        def is_shut(place: Place) -> bool:
            return where(place) and self._channels.rights.is_shut(place, locked=locked)

        self._dispatcher.delivery.try_again(where)
        self._handle(until_saved(lambda: places.repost_boards(self._host, is_shut)))

    def _start_scheduler(self) -> None:
        if self._has_started and not self._shards_down and not self._is_leaving:
            self._scheduler.start()
            self._is_timing = True
            self.report_health()

    async def _catch_up(self) -> None:
        if not self._has_started:
            self._has_started = True
            await self._host.start()
        self._start_scheduler()
        self._cancel_removals(self.guilds)  # it may have been added again while it was away
        with suppress(NotSaved):  # first, so that the boards show their new deadlines
            await self._host.uptime.catch_up()
        await self._dispatcher.delivery.catch_up()
        shut = set()
        for place in await places.in_use(self._host):
            error = await self._channels.why_cannot_post(place)
            if error and error.obstacle is Obstacle.CHANNEL_GONE:
                self._clear(place)
            elif error and error.obstacle is Obstacle.FORBIDDEN:
                shut.add(place)
        await until_saved(lambda: places.repost_boards(self._host, shut.__contains__))
        await self._welcome_new_servers()
        self.caught_up.set()

    async def _welcome_new_servers(self) -> None:
        """An invitation that came while the bot was away is told by no gateway event."""
        for guild in self.guilds:
            is_new = await front_door.is_stranger(self._host, guild.id)
            if is_new and (place := self._channels.place_to_greet(guild)):
                await until_saved(partial(front_door.welcome, self._host, place))

    async def answer(self, request: Request, respond: Respond) -> None:
        """Run a command from Discord or from the touch board."""
        if not self._is_timing:
            # Commands come before READY or RESUMED, and must not be charged for the time away.
            with suppress(NotSaved):
                await self._host.uptime.catch_up()
            self._host.uptime.interrupt()
        if request.command == "claim":
            await self._outages.wait_if_unsure()
        await self._dispatcher.answer(request, respond)

    async def _respond(self, interaction: discord.Interaction, request: Request) -> None:
        responder = Responder(interaction, request.via)

        async def respond(reply: Reply) -> int | None:
            let_next_go()
            return await responder.respond(reply)

        try:
            async with self._command_order.waiting_for_earlier(request.caller) as let_next_go:
                await self.answer(request, respond)
        finally:
            responder.close()

    async def _suggest(self, interaction: discord.Interaction, request: Request) -> None:
        found = await self._dispatcher.suggest(request, incoming.focused_option(interaction))
        with suppress(Undeliverable), delivering():
            await interaction.response.autocomplete([Choice(name=v, value=v) for v in found])

    async def _hear(self, message: Request, addressed: bool) -> None:
        caller = message.caller

        async def respond(reply: Reply) -> int:
            let_next_go()
            answering = 0 if reply.show is Show.PUBLIC else caller.request_id
            nonce = str(caller.request_id)
            urgency = Urgency.BOARD if reply.shows else Urgency.POST
            return await self._channels.send(caller.place, reply, nonce, urgency, answering)

        async with self._command_order.waiting_for_earlier(caller) as let_next_go:
            request = await self._dispatcher.parse_message(message, addressed=addressed)
            if request and self._dispatcher.is_new(caller.request_id):
                await self.answer(request, respond)
