"""Setting the scene: servers, channels and people, and what goes wrong with them and Discord."""

import asyncio

from aiohttp import web
from discord import PermissionOverwrite, Permissions

from tests.standin import limits, openapi, payloads
from tests.standin.errors import ERRORS
from tests.standin.model import (
    ANNOUNCEMENTS,
    CATEGORY,
    ENTRY_POINT,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    ROLES,
    TEXT_CHANNEL,
    Guild,
    Role,
    User,
)
from tests.standin.rate import Limit, RequestRate, RouteLimits
from tests.standin.rest import CHANNEL_ROUTES, INTERACTION_ROUTES, NAMES, UNLIMITED, Fault, Rest
from tests.standin.world import World


class Scene(World):
    """The half of `driver.StandIn` that is not people talking. It works with the bot on or off."""

    def __init__(
        self,
        *,
        content_intent=True,
        validate=True,
        history=True,
        deadline=3,
        patience=10,
        global_limit=None,
    ):
        super().__init__(
            content_intent=content_intent, history=history, deadline=deadline, patience=patience
        )
        self.validates = validate and openapi.DESCRIPTION.exists()
        self.rate = RequestRate(global_limit)
        self.route_limits = RouteLimits()
        self._rest = Rest(self, validate=self.validates)

    async def __aenter__(self):
        self._runner = web.AppRunner(self._rest.app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.gateway.drop(resumable=False)
        await self._runner.cleanup()

    @property
    def channel_requests(self):
        return sum(self.requests[name] for name in CHANNEL_ROUTES)

    @property
    def interaction_requests(self):
        return sum(self.requests[name] for name in INTERACTION_ROUTES)

    def user(self, name, *, locale="en-US", bot=False, manager=False, moderator=False):
        """A member of every guild. Managers have Manage Server; moderators, Manage Messages."""
        roles = ["player"] + ["manager"] * manager + ["moderator"] * moderator
        user = User(self.new_id(), name, roles, bot, locale)
        self.users[user.id] = user
        return user

    def guild(self, name="Club", *, locale="en-US", commands_only=False):
        """A server that has invited the bot with `model.INVITED`. It has no channels yet.

        With `commands_only`, the app was installed without the bot scope. Interactions arrive and
        can be answered, but the bot is no member: it is sent no GUILD_CREATE and no messages, and
        channel requests fail with 50001, until `add_bot`. An interaction's `app_permissions` does
        not give this away, since nothing says that Discord's would.

        Set these on the guild to make Discord refuse things:
            blocked_words       in a message 200000, and in a thread's name 200001
            max_active_threads  160006 when the bot would open or reopen one more (1000)
            uploads_limited     400001 for any file from the bot, by interaction or in a channel
        """
        names = {"everyone": "@everyone", "bot": self.me.name}
        roles = {key: Role(self.new_id(), names.get(key, key), ROLES[key]) for key in ROLES}
        guild = Guild(roles["everyone"].id, name, locale, roles, has_bot=False)
        self.guilds[guild.id] = guild
        if not commands_only:
            self.add_bot(guild)
        return guild

    def channel(self, guild, name="backgammon", *, announcements=False):
        """A text channel. One for `announcements` takes only threads of its own type."""
        return self.add_channel(guild, name, ANNOUNCEMENTS if announcements else TEXT_CHANNEL)

    def enable_activities(self):
        """Tick the portal's box. It makes a command that a bulk overwrite must keep, or 50240."""
        self.commands["launch"] = {
            "id": str(self.new_id()),
            "application_id": str(self.me.id),
            "version": str(self.new_id()),
            "type": ENTRY_POINT,
            "handler": 2,
            "name": "launch",
            "description": "Launch an activity",
            "description_localizations": {"th": "เริ่มกิจกรรม"},
            "default_member_permissions": None,
        }

    def category(self, guild, name="Games"):
        """A category: it can be given to a channel option, but nobody can talk in it."""
        return self.add_channel(guild, name, CATEGORY)

    def thread(self, channel, name="game", *, private=False, auto_archive_duration=1440):
        """A thread that a person made. The duration is in minutes; see `idle`.

        In a `private` one, interactions arrive and can be answered, with the parent's
        `app_permissions`. But the bot is sent no other event, and its channel requests fail with
        50001, until it has Manage Threads, or `add_to_thread(thread)` or a mention there adds it.
        """
        if auto_archive_duration not in limits.ARCHIVE_DURATIONS:
            raise ValueError(f"{auto_archive_duration} is not one of {limits.ARCHIVE_DURATIONS}")
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        return self.add_channel(
            channel.guild, name, kind, parent=channel, auto_archive_duration=auto_archive_duration
        )

    def set_permissions(self, place, user=None, **flags):
        """Change what the bot may do, by discord.py's names: `attach_files=False`.

        In a channel (and so in its threads) this is an overwrite, which None clears and which
        may be for another `user`. In a guild it changes the bot's role.
        """
        if isinstance(place, Guild):
            role = place.roles["bot"]
            changed = Permissions(role.permissions)
            changed.handle_overwrite(*(half.value for half in PermissionOverwrite(**flags).pair()))
            role.permissions = changed.value
            data = {"guild_id": str(place.id), "role": payloads.role(self, role)}
            self.tell(place, "GUILD_ROLE_UPDATE", data)
            return
        if place.parent or not place.guild:
            raise ValueError("Threads and DMs have no permissions of their own")
        key = (user or self.me).id
        touched = Permissions(**dict.fromkeys(flags, True)).value
        old = place.overwrites.get(key, (0, 0))
        allow, deny = PermissionOverwrite(**flags).pair()
        place.overwrites[key] = old[0] & ~touched | allow.value, old[1] & ~touched | deny.value
        self.tell(place.guild, "CHANNEL_UPDATE", payloads.channel(self, place))

    def archive(self, thread, *, locked=False):
        self.update_thread(thread, archived=True, locked=locked)

    def idle(self, thread, seconds):
        """Let time pass in a thread, and archive it once that reaches its auto_archive_duration.

        Calls add up. A public post, unarchiving or a new duration starts the count again; edits and
        clicks do not. No clock moves, and real time never archives a thread.
        """
        if not thread.parent:
            raise ValueError(f"{thread.name} is not a thread")
        thread.idle_seconds += seconds
        if not thread.archived and thread.idle_seconds >= 60 * thread.auto_archive_duration:
            self.archive(thread, locked=thread.locked)

    def unarchive(self, thread):
        self.update_thread(thread, archived=False, locked=False)

    def delete_channel(self, channel):
        """Delete a channel or thread. A channel's threads go too, with no event of their own."""
        for each in (channel, *channel.threads):
            each.deleted = True
        name = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.tell_about(channel, name)

    def remove_bot(self, guild):
        """Kick the bot. If it is offline, it only finds the guild missing from the next READY."""
        self.tell(guild, "GUILD_DELETE", {"id": str(guild.id)})
        guild.has_bot = guild.has_commands = False

    def add_bot(self, guild):
        guild.has_bot = guild.has_commands = True
        self.tell(guild, "GUILD_CREATE", payloads.guild(self, guild))

    def start_outage(self, guild):
        """Make a guild unavailable: it sends no events, and its routes answer 503."""
        self.tell(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        guild.available = False

    def end_outage(self, guild):
        guild.available = True
        self.tell(guild, "GUILD_CREATE", payloads.guild(self, guild) | {"unavailable": False})

    def drop_gateway(self, *, resumable=True):
        """Close the gateway. The events the bot misses are replayed if `resumable`, else lost."""
        self.gateway.drop(resumable=resumable)

    async def connected(self):
        """Wait until the bot has identified or resumed."""
        await asyncio.wait_for(self.gateway.connected(), self.patience)

    def limit(self, route, size, seconds, *, channel=None):
        """Allow a route `size` requests in `seconds`, in each channel or in one, counted afresh.

        Every answer states its route's limit in headers. One request more gets a 429, which is in
        `refusals`. `rate.REPORTED` has the limits to begin with.
        """
        if route not in NAMES - UNLIMITED:
            raise ValueError(f"{route!r} has no limit of its own")
        self.route_limits.set(route, Limit(size, seconds), channel and str(channel.id))

    def fail(self, route, how, *, times=1, after=False, channel=None, retry_after=0.05, held=0):
        """Answer the next requests to a route with 429, a 5xx status, or "drop" the connection.

        `route` is one of `rest.NAMES`, or "*". With `after`, the request takes effect first.
        The failure is `held` back for that many seconds.
        `times` may be math.inf; see `rest.Fault`, which is returned. discord.py sleeps for a second
        or more before it retries a 5xx, and aiohttp repeats a dropped GET, PUT or DELETE once.

        `how` may also be a code in `errors.ERRORS`. 30046 (too many edits of old messages) comes as
        a 429, so discord.py sleeps for `retry_after`, and raises only after five of them.

        "global" is a 429 with `global: true` and its headers, which makes discord.py hold back all
        channel requests for `retry_after`. It never hits an interaction's routes.

        `fail("*", 503, times=math.inf)` takes all of REST down, while the gateway goes on
        delivering events. Set the fault's `left` to 0 to bring it back.
        """
        if not how or how not in ("drop", "global", 429, *range(500, 600), *ERRORS):
            raise ValueError(f"{how!r} is not 429, a 5xx status, an error code, 'global' or 'drop'")
        if how == "global" and route in NAMES - CHANNEL_ROUTES:
            raise ValueError(f"{route} is outside the global limit")
        return self._inject(Fault(route, how, times, after, retry_after, channel, held))

    def delay(self, route, seconds, *, times=1, after=False, channel=None):
        """Hold the next requests to a route, before they take effect or `after`. See `fail`."""
        return self._inject(Fault(route, None, times, after, channel=channel, held=seconds))

    def _inject(self, fault):
        if fault.route not in NAMES | {"*"}:
            raise ValueError(f"No route {fault.route!r}; there are {sorted(NAMES)}")
        self._rest.faults.append(fault)
        return fault
