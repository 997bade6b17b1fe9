"""The way from the bot to the chat service, on which requests are delayed, refused and lost."""

import asyncio
from dataclasses import dataclass

from bot.chat.request import Via
from tests.simulation.adapter import Obstacle, Show, Undeliverable, history_entry
from tests.simulation.loop import later, require_killable

LATEST_ARRIVAL = 12
"""Seconds. No request takes effect later than this after it was made."""
_GIVES_UP_AFTER = 3
_LOOK_BACK = 50


@dataclass(frozen=True)
class Trouble:
    """How badly the network behaves. All but `longest_delay` are shares of the requests."""

    longest_delay: float = 0.1
    """Seconds, each way. Delays are what reorders requests."""
    limited: float = 0
    """Refused with a time to wait, so the bot knows that it had no effect."""
    dropped: float = 0
    """Failed with no effect, though the bot cannot know that."""
    unanswered: float = 0
    """Took effect, and then failed."""
    overdue: float = 0
    """Took effect after the bot had given up on it."""


CALM = Trouble()
OUTAGE = Trouble(longest_delay=1, dropped=1)


class Network:
    def __init__(self, world):
        self._world = world
        self.trouble = CALM
        self.under_way = 0

    def delay(self):
        """Mostly short, sometimes as long as the trouble allows."""
        return 0.01 + self.trouble.longest_delay * self._world.rng.random() ** 3

    async def request(self, effect, *arguments):
        """Have the service do something, and return its result or raise its refusal."""
        require_killable()
        world, fate = self._world, self._fate()
        world.counts[f"requests {fate}"] += 1
        world.note("request", effect.__name__, fate, *arguments[:2])
        answer = asyncio.get_running_loop().create_future()

        def reply(outcome):
            if not answer.done():
                answer.set_result(outcome)

        def arrive():
            self.under_way -= 1
            outcome = Undeliverable(Obstacle.PASSING, retry_after=2 if fate == "limited" else None)
            if fate not in ("limited", "dropped"):
                result = _outcome_of(effect, arguments)
                world.note("effect", effect.__name__, result, *arguments[:2])
                outcome = result if fate == "answered" else outcome
                world.reached("after a request took effect")
            later(self.delay(), reply, outcome)

        self.under_way += 1
        if fate == "overdue":
            later(_GIVES_UP_AFTER, reply, Undeliverable(Obstacle.PASSING))
            later(world.rng.uniform(_GIVES_UP_AFTER, LATEST_ARRIVAL), arrive)
        else:
            later(self.delay(), arrive)
        world.reached("with a request on its way")
        if isinstance(outcome := await answer, Undeliverable):
            raise outcome
        return outcome

    def _fate(self):
        draw = self._world.rng.random()
        for fate in ("limited", "dropped", "unanswered", "overdue"):
            if (draw := draw - getattr(self.trouble, fate)) < 0:
                return fate
        return "answered"


def _no_effect():
    """For a request that leaves nothing in a channel."""


def _outcome_of(effect, arguments):
    try:
        return effect(*arguments)
    except Undeliverable as refusal:
        return refusal


class Connection:
    """The bot's `Channels`, and its way of answering a request."""

    invite_link = "https://example.invalid/invite"

    def __init__(self, network, service):
        self._request = network.request
        self._service = service

    async def respond(self, request, clicked, reply):
        """Answer an interaction. `clicked` is the message whose button it came from."""
        caller, show = request.caller, reply.show
        if show is Show.NOTHING:
            return await self._request(_no_effect)
        if show is Show.IN_PLACE or (show is Show.PAGE and request.via is Via.PRIVATE_BUTTON):
            return await self._request(self._service.write, clicked, reply)
        reader = None if show is Show.PUBLIC else caller.person.id
        post, nonce = self._service.post, str(caller.request_id)
        return (await self._request(post, caller.place, reply, reader, nonce)).id

    async def send(self, place, reply, nonce, urgency=None):
        return await self._request(self._service.send, place, reply, nonce[:25])

    async def edit(self, place, message, reply, urgency=None):
        await self._request(self._service.edit, place, message, reply)

    async def retire(self, place, message, text):
        await self._request(self._service.retire, place, message, text)

    async def own_messages(self, place):
        def history(place):
            latest = list(self._service.channel(place).messages.values())[-_LOOK_BACK:]
            return dict(history_entry(each) for each in latest if not each.deleted_by)

        return await self._request(history, place)

    async def tell(self, user, reply):
        await self._request(_no_effect)

    async def open_thread(self, place, name):
        return await self._request(self._service.open_thread, place, name)

    async def archive_thread(self, place):
        def archive(place):
            self._service.channel(place).is_archived = True

        await self._request(archive, place)

    async def give_role(self, server, user, role, *, has):
        roles = self._service.roles
        await self._request(roles.add if has else roles.discard, (user, role))

    async def list_event(self, server, name, where, start, end):
        def schedule(name):
            self._service.scheduled_events[number := next(self._service.ids)] = name, where, start
            return number

        return await self._request(schedule, name)

    async def unlist_event(self, server, event):
        await self._request(self._service.scheduled_events.pop, event, None)

    # The rest are answered from what the gateway has told, with no request.

    async def why_cannot_post(self, place):
        is_any_thread = place.channel == place.parent
        return None if is_any_thread else self.why_cannot_open_threads(place, 0)

    def why_cannot_open_threads(self, place, count):
        found = _outcome_of(self._service.open_channel, [place])
        return found if isinstance(found, Undeliverable) else None

    def own_threads(self, place):
        return {
            number: each.name
            for number, each in self._service.channels.items()
            if each.place.parent == place.channel and not each.is_archived
        }

    async def can_be_played_in(self, server, channel):
        return channel in self._service.channels

    async def is_public(self, place, seen_from):
        return True

    def archives_after(self, place):
        return None

    async def find_members(self, server, name):
        return []

    def can_ping_role(self, server, role):
        return True

    def role_has_powers(self, server, role):
        return False
