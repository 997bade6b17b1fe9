"""Posting, editing and opening threads in Discord's channels."""

import asyncio
from collections import deque
from collections.abc import Container
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import aiohttp
import discord

from bot.chat.reply import Reply
from bot.delivery.obstacles import Obstacle, Undeliverable, Urgency
from bot.discord_app import access, internals
from bot.discord_app.application import invite_link
from bot.discord_app.incoming import buttons_of
from bot.discord_app.outgoing import as_edit, as_new, as_text_if_limited, code_of, thread_type
from bot.discord_app.pacing import Pacer
from bot.discord_app.rights import Rights
from bot.model.durations import MINUTE
from bot.model.people import Person, Place

_LONGEST_THREAD_NAME = 100
_MOST_THREADS = 1000
_LONGEST_QUERY = 100
_LONGEST_NONCE = 25
_LONGEST_PING = 10
_GATEWAY_LAG = 2
_LOOK_BACK = 50
_ARCHIVED = 50083
_NOT_PERMITTED = (50013, 160002)


class DiscordChannels:
    """Permissions are looked up first: Discord bans an address that is refused too often."""

    def __init__(self, client: discord.Client, trace: aiohttp.TraceConfig) -> None:
        self._client = client
        self._pacer = Pacer(client, trace)
        self.rights = Rights(client)
        self._asked_if_public: dict[int, bool] = {}
        """Discord's answer for each thread that was not in the cache. Its kind never changes."""
        self._opened: deque[int] = deque(maxlen=_MOST_THREADS)
        """The latest threads that `open_thread` returned. The gateway may tell of them later."""

    @property
    def invite_link(self) -> str:
        """The address at which the bot is added to a server."""
        return invite_link(self._client.application_id or 0)

    async def close(self) -> None:
        """Make no more requests."""
        await self._pacer.close()

    async def ping(self) -> None:
        """Ask Discord for something that it always has. Raises Undeliverable."""
        me = self._client.user.id if self._client.user else 0
        await self._pacer.run(Urgency.BOARD, partial(self._client.fetch_user, me), _LONGEST_PING)

    async def send(
        self,
        place: Place,
        reply: Reply,
        nonce: str,
        urgency: Urgency = Urgency.POST,
        answering: int = 0,
    ) -> int:
        """Post, as a reply to the message `answering` if there is one and the bot may."""
        permissions = self.rights.require_sending(place)
        post = partial(self._send, place, nonce, urgency)
        try:
            return await as_text_if_limited(
                partial(post, answering if permissions.read_message_history else 0),
                reply if permissions.attach_files else reply.without_file(),
            )
        except Undeliverable as error:
            if code_of(error) not in _NOT_PERMITTED or not (reply.file or answering):
                raise self.rights.explained(place, error) from error.__cause__
        # The permissions were not as we knew them, and plain text needs the fewest.
        return await post(0, reply.without_file())

    async def _send(
        self, place: Place, nonce: str, urgency: Urgency, answering: int, reply: Reply
    ) -> int:
        arguments = as_new(reply)
        arguments["nonce"] = nonce[:_LONGEST_NONCE]
        if answering:
            arguments["reference"] = discord.MessageReference(
                message_id=answering, channel_id=place.channel, fail_if_not_exists=False
            )
        message = await self._pacer.run(urgency, lambda: self._channel(place).send(**arguments))
        return int(message.id)

    async def edit(
        self, place: Place, message: int, reply: Reply, urgency: Urgency = Urgency.POST
    ) -> None:
        """Replace a message's text, file and buttons."""
        old = self._channel(place).get_partial_message(message)
        try:
            await as_text_if_limited(
                lambda shown: self._pacer.run(urgency, lambda: old.edit(**as_edit(shown))),
                reply if self.rights.require_viewing(place).attach_files else reply.without_file(),
            )
        except Undeliverable as error:
            if code_of(error) != _ARCHIVED:
                raise
            # Nothing in an archived thread can be edited, but a new post reopens it.
            raise Undeliverable(Obstacle.MESSAGE_GONE) from error

    async def retire(self, place: Place, message: int, text: str | None) -> None:
        """Take a message's buttons off, and change its text unless that is empty. None deletes."""
        self.rights.require_viewing(place)
        old = self._channel(place).get_partial_message(message)
        content = text or discord.utils.MISSING
        edit = partial(old.edit, content=content, view=None)
        await self._pacer.run(Urgency.LATER, old.delete if text is None else edit)

    async def own_messages(self, place: Place) -> dict[int, list[str]]:
        """The ids of the bot's latest messages in a channel, each with those of its buttons."""

        async def latest() -> list[discord.Message]:
            return [each async for each in self._channel(place).history(limit=_LOOK_BACK)]

        if not self.rights.require_viewing(place).read_message_history:
            return {}
        return {
            message.id: buttons_of(message)
            for message in await self._pacer.run(Urgency.BOARD, latest)
            if message.author == self._client.user
        }

    def archives_after(self, place: Place) -> float | None:
        """How many seconds a thread may go without a post; None if it is not in the cache."""
        guild = self.rights.guild(place)
        thread = guild.get_thread(place.channel) if guild else None
        return thread.auto_archive_duration * MINUTE if thread else None

    def place_to_greet(self, guild: discord.Guild) -> Place | None:
        """A server's channel for announcements, or else the first that the bot may post in."""
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        places = (Place(guild.id, channel.id) for channel in channels)
        return next((place for place in places if not self.rights.is_shut(place)), None)

    async def open_thread(self, place: Place, name: str) -> Place:
        """Start a public thread that stays listed for a week."""
        channel, name = self.rights.require_threads(place), name[:_LONGEST_THREAD_NAME].strip()
        create = partial(
            channel.create_thread, name=name, type=thread_type(channel), auto_archive_duration=10080
        )
        before = self.own_threads(place)
        try:
            number = (await self._pacer.run(Urgency.BOARD, create)).id
        except Undeliverable as error:
            is_unknown = error.obstacle is Obstacle.PASSING and error.retry_after is None
            if not (is_unknown and (number := await self._find_thread(place, name, before))):
                raise
        self._opened.append(number)
        return Place(place.server, number, place.channel)

    async def _find_thread(self, place: Place, name: str, before: Container[int]) -> int:
        """The gateway tells of a thread that was made though its answer was lost. 0 if none was."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GATEWAY_LAG):
                while True:
                    for number, called in self.own_threads(place).items():
                        if called == name and number not in before and number not in self._opened:
                            return number
                    await self._client.wait_for("thread_create")
        return 0

    def why_cannot_open_threads(self, place: Place, count: int) -> Undeliverable | None:
        """What is known to stop so many new threads in a channel."""
        try:
            guild = self.rights.require_threads(place).guild
        except Undeliverable as error:
            return error
        if sum(not thread.archived for thread in guild.threads) + count > _MOST_THREADS:
            return Undeliverable(Obstacle.FORBIDDEN, "lacks-thread-room")
        return None

    def own_threads(self, place: Place) -> dict[int, str]:
        """The ids and names of the bot's active threads in a channel."""
        guild = self.rights.guild(place)
        return {
            thread.id: thread.name
            for thread in (guild.threads if guild else ())
            if thread.parent_id == place.channel and not thread.archived
            if self._client.user and thread.owner_id == self._client.user.id
        }

    async def archive_thread(self, place: Place) -> None:
        """Take a thread that the bot opened off its channel's list."""
        thread = await self._look_up(place.server, place.channel)
        if isinstance(thread, discord.Thread) and not thread.archived:
            await self._pacer.run(Urgency.LATER, partial(thread.edit, archived=True))

    async def find_members(self, server: int, name: str) -> list[Person]:
        """The members whose name begins like this. The search needs no privileged intent."""
        search = partial(internals.search_members, self._client, server, name[:_LONGEST_QUERY])
        return [
            Person(
                int(user["id"]),
                member.get("nick") or user.get("global_name") or user["username"],
                user.get("bot", False),
                user["username"],
            )
            for member in (await self._pacer.run(Urgency.LATER, search) if name else ())
            for user in [member["user"]]
        ]

    def role_has_powers(self, server: int, role: int) -> bool:
        """Whether a role permits, anywhere in its server, what everyone may not."""
        guild = self.rights.guild(Place(server, 0))
        found = guild.get_role(role) if guild else None
        return found is not None and access.has_powers(found)

    def can_ping_role(self, server: int, role: int) -> bool:
        """Whether anyone may mention a role, or the bot may mention any."""
        guild = self.rights.guild(Place(server, 0))
        if guild is None or (found := guild.get_role(role)) is None:
            return False
        return found.mentionable or guild.me.guild_permissions.mention_everyone

    async def give_role(self, server: int, user: int, role: int, *, has: bool) -> None:
        """Give a member a role that has no powers, or take any role away."""
        guild = self.rights.require_right(server, "manage_roles", "lacks-manage-roles")
        if has and self.role_has_powers(server, role):
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-plain-role")
        member = await self._pacer.run(Urgency.LATER, partial(guild.fetch_member, user))
        change = member.add_roles if has else member.remove_roles
        await self._pacer.run(Urgency.LATER, partial(change, discord.Object(role)))

    async def list_event(self, server: int, name: str, where: str, start: float, end: float) -> int:
        """Add to a server's scheduled events, and return the event's id."""
        create = partial(
            self.rights.require_right(
                server, "create_events", "lacks-create-events"
            ).create_scheduled_event,
            name=name[:_LONGEST_THREAD_NAME],
            location=where[:_LONGEST_THREAD_NAME],
            start_time=datetime.fromtimestamp(start, UTC),
            end_time=datetime.fromtimestamp(end, UTC),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
        )
        return (await self._pacer.run(Urgency.LATER, create)).id

    async def unlist_event(self, server: int, event: int) -> None:
        """Delete a scheduled event that the bot listed."""
        guild = self.rights.require_right(server, "create_events", "lacks-create-events")
        listed = await self._pacer.run(Urgency.LATER, partial(guild.fetch_scheduled_event, event))
        await self._pacer.run(Urgency.LATER, listed.delete)

    async def tell(self, user: int, reply: Reply) -> None:
        """Send a direct message."""
        open_dm = partial(self._client.create_dm, discord.Object(user))
        channel = await self._pacer.run(Urgency.POST, open_dm)
        await self._pacer.run(Urgency.POST, lambda: channel.send(**as_new(reply)))

    async def why_cannot_post(self, place: Place) -> Undeliverable | None:
        """What a post there would run into. CHANNEL_GONE is only ever Discord's own word."""
        if place.is_dm:
            return None
        try:
            channel = await self._look_up(place.server, place.channel)
            self.rights.require_sending(place)
        except Undeliverable as error:
            return self.rights.explained(place, error)
        # A forum has threads, but no messages of its own.
        takes_posts = isinstance(channel, discord.abc.Messageable)
        return None if takes_posts else Undeliverable(Obstacle.FORBIDDEN)

    async def can_be_played_in(self, server: int, channel: int) -> bool:
        """Whether an id is of a server's channel or thread, and not of a category."""
        try:
            found = await self._look_up(server, channel)
        except Undeliverable:
            return False
        return (
            isinstance(found, discord.abc.GuildChannel | discord.Thread)
            and not isinstance(found, discord.CategoryChannel)
            and found.guild.id == server
        )

    async def is_public(self, place: Place, seen_from: Place) -> bool:
        """Whether all who can read `seen_from` can read `place`; False if that is not known."""
        if place.channel == seen_from.channel:
            return True
        ids = [each.parent or each.channel for each in (place, seen_from)]
        if ids[0] != ids[1]:
            guild = self.rights.guild(place)
            channel, other = (guild.get_channel(each) if guild else None for each in ids)
            if not (channel and access.is_as_visible(channel, other)):
                return False
        return not place.parent or await self._is_public_thread(place)

    async def has_access(self, user: int, server: int, channel: Place | None) -> bool | None:
        """Whether a user is in a server, and can see a `channel`; None if that is not known."""
        if (guild := self._client.get_guild(server)) is None or guild.unavailable:
            return None
        try:
            member = await self._pacer.run(Urgency.LATER, partial(guild.fetch_member, user))
            if channel is None:
                return True
            parent = guild.get_channel(channel.parent or channel.channel)
            if parent is None or not (allowed := parent.permissions_for(member)).view_channel:
                return False
            thread = await self._look_up(server, channel.channel)
            if isinstance(thread, discord.Thread) and thread.is_private():
                joined = partial(thread.fetch_member, user)
                return allowed.manage_threads or bool(await self._pacer.run(Urgency.LATER, joined))
        except Undeliverable as error:
            return False if isinstance(error.__cause__, discord.NotFound) else None
        return True

    async def _is_public_thread(self, place: Place) -> bool:
        guild = self.rights.guild(place)
        if guild and (cached := guild.get_thread(place.channel)):
            return not cached.is_private()
        if place.channel not in self._asked_if_public:
            try:
                thread = await self._look_up(place.server, place.channel)
            except Undeliverable as error:
                if error.obstacle is Obstacle.PASSING:
                    return False
                thread = None
            is_public = isinstance(thread, discord.Thread) and not thread.is_private()
            self._asked_if_public[place.channel] = is_public
        return self._asked_if_public[place.channel]

    async def _look_up(self, server: int, channel: int) -> object:
        """An archived thread is missing from the cache too, so then only Discord can say."""
        guild = self.rights.guild(Place(server, channel))
        if guild and (cached := guild.get_channel_or_thread(channel)):
            return cached
        return await self._pacer.run(Urgency.POST, partial(self._client.fetch_channel, channel))

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(place.channel)
