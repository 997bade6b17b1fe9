"""A server in memory: the real dispatcher, host and store, behind channels that only take notes."""

import random
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from bot.chat import buttons
from bot.chat.command import CommandTable
from bot.chat.dispatcher import Dispatcher
from bot.chat.reply import Reply, Show
from bot.chat.request import Request, Upload, Via
from bot.coach.values import CoachUnavailable
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.features import FEATURES
from bot.host.audit import audit
from bot.host.host import Host
from bot.model.caller import Caller
from bot.model.nonce import Nonce, Source
from bot.model.people import COMPUTER, Person, Place
from bot.store import meta, players, tables
from engine import legal_plays
from tests.support.database import store_in
from tests.support.dice import Dice
from tests.support.games import sensible

SERVER = 500
HERE, ELSEWHERE = Place(SERVER, 501), Place(SERVER, 502)
DM = Place(-900, 900)
ALICE, BOB, CAROL, MANAGER = (
    Person(number, name) for number, name in enumerate(["alice", "bob", "carol", "manager"], 101)
)
OTHER_BOT = Person(199, "music", is_bot=True)
COMMANDS = CommandTable(each for feature in FEATURES for each in feature.commands)
NOON = 1_800_000_000.0


class NoCoach:
    """As on a machine without bgsage, where the built-in opponent plays."""

    async def why_unavailable(self):
        return "not-installed"

    async def close(self):
        pass

    def __getattr__(self, question):
        raise CoachUnavailable("not-installed")


@dataclass
class Post:
    id: int
    place: Place
    reply: Reply
    retired: bool = False
    deleted: bool = False

    @property
    def text(self):
        return self.reply.text.replace("\u00a0", " ")

    @property
    def private(self):
        return self.reply.show in (Show.PRIVATE, Show.PAGE)

    @property
    def buttons(self):
        return [button for row in self.reply.rows for button in row]

    @property
    def labels(self):
        """Of the buttons that can be pressed, without the die that a step shows."""
        return [button.label.lstrip("⚀⚁⚂⚃⚄⚅ ") for button in self.buttons if button.enabled]

    @property
    def ping(self):
        """The one user whom it notified, if any."""
        [user] = self.reply.pings or [None]
        return user

    def __repr__(self):
        return f"<post {self.id} {self.text!r}>"

    def __contains__(self, text):
        return text in self.text


def check_limits(reply):
    """What Discord would refuse."""
    shown = [button for row in reply.rows for button in row]
    assert 0 < len(reply.text) <= 2000
    assert len(reply.rows) + bool(reply.menu) <= 5
    assert all(1 <= len(row) <= 5 for row in reply.rows)
    presses = [each.press for each in (*shown, reply.menu) if each]
    assert len(set(presses)) == len(presses)
    assert all(len(button.press) <= 100 and 0 < len(button.label) <= 80 for button in shown)
    if reply.file and not reply.file.name.endswith(".mat"):
        assert 0 < len(reply.file.alt) <= 1024


class Club:
    """`posts` has each channel's public messages. Time stands still until it is passed."""

    def __init__(self, database, first_id=10_000):
        self._database = database
        self.time = NOON
        self.posts = defaultdict(list)
        self.told = []
        self.obstacle = None
        self.tampered = False
        self.archived, self.roles, self.events = set(), defaultdict(set), {}
        self.private, self.powerful_roles = set(), set()  # ids of channels or threads; of roles
        self.thread_lifetime = None
        self.people = [ALICE, BOB, CAROL, MANAGER, OTHER_BOT, COMPUTER]
        self.rng = random.Random(1)
        self.ids = count(first_id)
        self._seeds = count()
        self.dice = Dice()  # None leaves the host its own nonces

    @property
    def path(self):
        assert isinstance(self._database, Path), "Mark the test `on_disk`."
        return self._database

    @asynccontextmanager
    async def running(self, coach=None, rate_limit=0, features=FEATURES):
        async with store_in(self._database) as store:
            seeds = self._seeds
            self.host = Host(
                store, coach or NoCoach(), features, lambda: self.time, lambda: f"s{next(seeds)}"
            )
            if self.dice:
                self.host.nonce_for = self.dice.nonce_for
            self.dispatcher = Dispatcher(self.host, self, features, rate_limit)
            try:
                await self.dispatcher.delivery.recover()
                await self.dispatcher.scheduler.run_due()
                await self.dispatcher.delivery.catch_up()
                await self.settle()
                yield self
                await self.settle()
                assert self.tampered or await self.faults() == []
            finally:
                await self.dispatcher.delivery.close()
                await self.host.close()

    # What people do.

    def caller(self, person, place=HERE, event=None, source=Source.INTERACTION):
        in_charge = person == MANAGER
        event = event or next(self.ids)
        roles = frozenset(self.roles[person.id])
        manages, nonce = in_charge or place.is_dm, Nonce(str(event), source)
        return Caller(place, person, event, self.time, manages, in_charge, roles, nonce)

    async def slash(self, person, command, place=HERE, *, event=None, locale=None, **options):
        caller = self.caller(person, place, event)
        return await self.answer(Request(caller, Via.SLASH, command, options, locale=locale))

    async def type(self, person, text, place=HERE, *, addressed=False, file=None):
        mentions = {f"<@{each.id}>": each for each in self.people}
        message = Request(
            self.caller(person, place, source=Source.MESSAGE),
            Via.TYPED,
            text=text,
            mentions=mentions,
            upload=file,
        )
        self.dispatcher.chat.traffic.note(place.channel, message.caller.request_id)
        request = await self.dispatcher.parse_message(message, addressed=addressed)
        return request and await self.answer(request)

    async def click(self, person, post, label):
        [button] = [
            each for each in post.buttons if each.label.lstrip("⚀⚁⚂⚃⚄⚅ ") == label and each.enabled
        ]
        via = Via.PRIVATE_BUTTON if post.private else Via.BUTTON
        shown = [each.press for each in post.buttons]
        clicked = Request(
            self.caller(person, post.place), via, clicked=post.id, clicked_buttons=shown
        )
        request = buttons.pressed(clicked, button.press)
        return await self.answer(request, post)

    async def pick(self, person, post, choice):
        """Pick a person from a picker of people, or else the item with that label."""
        menu, mentions = post.reply.menu, {}
        if menu.of_people:
            value = f"<@{choice.id}>"
            mentions[value] = choice
        else:
            [value] = [value for value, label in menu.items.items() if label == choice]
        via = Via.PRIVATE_BUTTON if post.private else Via.BUTTON
        picked = Request(self.caller(person, post.place), via, mentions=mentions, clicked=post.id)
        return await self.answer(buttons.pressed(picked, menu.press, [value]), post)

    async def answer(self, request, clicked=None):
        answers = []

        async def respond(reply):
            if reply.show is Show.NOTHING:
                return None
            check_limits(reply)
            post = Post(next(self.ids), request.caller.place, reply)
            if clicked and reply.show is Show.IN_PLACE:
                post = replace(clicked, reply=replace(reply, show=clicked.reply.show))
                if not post.private:
                    self._find(post.place, post.id).reply = post.reply
            elif reply.show is Show.PUBLIC:
                self.posts[post.place.channel].append(post)
            answers.append(replace(post))
            return post.id

        await self.dispatcher.answer(request, respond)
        await self.settle()
        return answers[0] if answers else None

    async def start(self, white=ALICE, black=BOB, place=HERE, **terms):
        challenge = await self.slash(white, "challenge", place, opponent=black, **terms)
        return await self.click(black, challenge, "Accept")

    async def decide(self, place=HERE):
        """Whoever must act does something sensible, and never doubles."""
        table = await self.table(place)
        situation = table.match.situation
        person = table.player(situation.decider)
        if situation.dice is None:
            return await self.slash(person, "take" if situation.doubled else "roll", place)
        play = sensible(legal_plays(situation.position, situation.dice), self.rng)
        return await self.slash(person, "move", place, play=str(play))

    async def play_out(self, place=HERE):
        while await self.table(place):
            last = await self.decide(place)
        return last

    async def quick_win(self, winner=ALICE, loser=BOB, place=HERE, **terms):
        await self.start(winner, loser, place, **terms)
        return await self.slash(loser, "resign", place, offer="match")

    async def pass_time(self, seconds):
        """With the bot running all the while."""
        self.time += seconds
        async with self.host.store.writing() as db:
            await meta.put(db, "last-alive", self.time)
        await self.dispatcher.scheduler.run_due()
        await self.settle()

    async def settle(self):
        await self.dispatcher.delivery.workers.finish()

    # What stands.

    def last(self, place=HERE):
        return self.shown(place)[-1]

    def shown(self, place=HERE):
        """The public messages that have not been deleted."""
        return [post for post in self.posts[place.channel] if not post.deleted]

    async def table(self, place=HERE):
        async with self.host.store.reading() as db:
            return await tables.open_in(db, place.channel)

    async def seats(self, place=HERE):
        """The player who must act, and the other."""
        table = await self.table(place)
        decider = table.match.situation.decider
        return table.player(decider), table.player(decider.other)

    async def player(self, person):
        async with self.host.store.reading() as db:
            return await players.get(db, SERVER, person.id)

    async def chips(self, *people):
        """Each one's free chips and held chips."""
        return [((found := await self.player(each)).chips, found.held) for each in people]

    async def faults(self):
        async with self.host.store.reading() as db:
            return (await audit(db, self.host.hooks)).faults

    async def dump(self):
        """Everything that a refused command must leave alone."""
        async with self.host.store.reading() as db:
            names = ("tables", "seats", "actions", "ledger", "players", "results", "servers")
            return [[tuple(row) for row in await db.all(f"SELECT * FROM {n}")] for n in names]

    async def sql(self, statement, *values):
        self.tampered = True
        async with self.host.store.writing() as db:
            await db.run(statement, *values)

    async def rig(self, place=HERE, *, moved=None, **changes):
        """Set the board, dice, cube or score of a running game, behind its log's back."""
        self.tampered = True
        table = await self.table(place)
        match = replace(
            table.match, situation=replace(table.match.situation, **changes), pending=()
        )
        match = match if moved is None else replace(match, moved=frozenset(moved))
        async with self.host.store.writing() as db:
            await tables.save_turn(db, replace(table, match=match))

    # The channels, as delivery uses them.

    invite_link = "https://example.invalid/invite"

    async def why_cannot_post(self, place):
        return Undeliverable(*self.obstacle) if self.obstacle else None

    async def can_be_played_in(self, server, channel):
        return True

    async def is_public(self, place, seen_from):
        hidden = self.private & {place.channel, place.parent}
        return hidden <= {seen_from.channel, seen_from.parent}

    async def send(self, place, reply, nonce, urgency=None):
        if self.obstacle:
            raise Undeliverable(*self.obstacle)
        check_limits(reply)
        self.posts[place.channel].append(post := Post(next(self.ids), place, reply))
        return post.id

    async def edit(self, place, message, reply, urgency=None):
        if self.obstacle and self.obstacle[0] is Obstacle.PASSING:
            raise Undeliverable(*self.obstacle)
        check_limits(reply)
        self._find(place, message).reply = replace(reply, pings=())

    async def retire(self, place, message, text):
        post = self._find(place, message)
        post.retired, post.deleted = True, text is None
        post.reply = replace(post.reply, text=text or post.text)

    async def own_messages(self, place):
        shown = [post for post in self.posts[place.channel] if not post.retired]
        return {post.id: [button.press for button in post.buttons] for post in shown}

    def archives_after(self, place):
        return self.thread_lifetime

    async def open_thread(self, place, name):
        return Place(place.server, next(self.ids), place.channel)

    def why_cannot_open_threads(self, place, count):
        return None

    def own_threads(self, place):
        return {}

    async def archive_thread(self, place):
        self.archived.add(place.channel)

    async def find_members(self, server, name):
        return self.people

    def can_ping_role(self, server, role):
        return True

    def role_has_powers(self, server, role):
        return role in self.powerful_roles

    async def give_role(self, server, user, role, *, has):
        (self.roles[user].add if has else self.roles[user].discard)(role)

    async def list_event(self, server, name, where, start, end):
        self.events[event := next(self.ids)] = name, start, end
        return event

    async def unlist_event(self, server, event):
        del self.events[event]

    async def tell(self, user, reply):
        self.told.append((user, reply.text))

    def _find(self, place, message):
        for post in self.posts[place.channel]:
            if post.id == message:
                return post
        raise Undeliverable(Obstacle.MESSAGE_GONE)


def upload(data):
    async def read():
        return data

    return Upload(len(data), read)
