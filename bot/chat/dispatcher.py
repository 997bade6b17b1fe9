"""Runs every command and sends its reply, whichever front end it came through."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cachetools import FIFOCache

from bot.chat import audience, buttons, markup, pages, privacy, table_posts, typed
from bot.chat.channels import Channels
from bot.chat.command import Command, CommandTable, Handler
from bot.chat.context import Context, Diverted
from bot.chat.feature import Chat, Feature
from bot.chat.i18n import Words, language_of
from bot.chat.labels import RecentButtons
from bot.chat.messages import refusals
from bot.chat.options import Option
from bot.chat.posting import Posting, Respond
from bot.chat.rate_limit import RateLimit
from bot.chat.reply import Reply, Show
from bot.chat.request import Request, Via
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.host import clocks, computer, places, turns
from bot.host.host import Host, Job
from bot.host.outbox import Held
from bot.host.scheduler import Scheduler
from bot.model.caller import Caller, Duplicate, Refusal
from bot.model.durations import MINUTE
from bot.model.people import Person
from bot.model.post import Post
from bot.model.table import BOARD
from bot.store import players, tables
from bot.store.errors import NotSaved
from engine.hops import is_notation

log = logging.getLogger(__name__)

MOST_SUGGESTIONS = 25
_REQUESTS_KEPT = 5000
_MISSPELT = "?"
"""Stands for the command in a typed message that is only near one."""
_SLOW_REPLY = 1.0


class Dispatcher:
    """Runs each request's command, and replies before delivery sends whatever else it caused."""

    def __init__(
        self, host: Host, channels: Channels, features: Sequence[Feature], rate_limit: int = 0
    ) -> None:
        self.host = host
        self.chat = Chat(host, channels, features)
        self._posting = Posting(self.chat)
        self.delivery = self._posting.delivery
        self.deleted_channels = self._posting.deleted_channels
        keep_threads_open = Job(partial(table_posts.keep_threads_open, self.chat), every=5 * MINUTE)
        self.scheduler = Scheduler(host, self.delivery.job, keep_threads_open)
        self._rate_limit = RateLimit(rate_limit, host.monotonic)
        self._seen: FIFOCache[int, None] = FIFOCache(_REQUESTS_KEPT)

    def is_new(self, request_id: int) -> bool:
        """Whether a request is seen for the first time, since Discord may deliver one twice.

        This remembers only recent requests. The store catches repeats from before a restart.
        """
        if request_id in self._seen:
            return False
        self._seen[request_id] = None
        return True

    async def parse_message(self, message: Request, *, addressed: bool) -> Request | None:
        """The command in a typed message; None if it is only chat.

        A message is `addressed` if it began by mentioning the bot.
        """
        prefix = (await self.host.settings.of_server(message.caller.place.server)).prefix
        text = message.text.strip()
        # On a phone, a slash command that was not picked from the list is sent as text.
        used = next((each for each in (prefix, "/") if text.lower().startswith(each.lower())), "")
        body = text[len(used) :].strip()
        if (used or addressed) and (request := self._named_in(message, body)):
            return request
        if is_notation(text) and (
            addressed or await turns.table_waiting_on(self.host, message.caller)
        ):
            return replace(message, command="move", text=text)
        if (bare := typed.bare_command(text)) and await self._fits_turn(message.caller, bare):
            return replace(message, command=bare, text="")
        # A sentence that names the bot is chat, and a lone word is a try at a command.
        is_ours = addressed and (bool(used) or len(body.split()) == 1)
        if (used or addressed) and (
            near := typed.near_command(self.chat.commands, body, surely_ours=is_ours)
        ):
            word, meant = body.split()[0], used + near
            return replace(message, command=_MISSPELT, options={"word": word, "meant": meant})
        # Another bot may share the prefix, so an unknown command gets `/play` only if it names us.
        return replace(message, command="play", text="") if addressed else None

    def _named_in(self, message: Request, text: str) -> Request | None:
        """The command that some text gives by its name, or by the label of a button."""
        commands = self.chat.commands
        name, rest = typed.split_command(commands, text)
        if rest or not name:  # a command's own name or alias comes before a label
            recent = self.host.memory(RecentButtons)
            if button := recent.find(message.caller, text, self.host.now()):
                return buttons.pressed(message, button)
            if command := commands.labelled(text):
                name, rest = command.name, ""
        # `!play some song` is meant for a music bot.
        is_ours = name and not (name == "play" and rest)
        return replace(message, command=name, text=rest) if is_ours else None

    async def _fits_turn(self, caller: Caller, command: str) -> bool:
        """Whether a word typed with no prefix, such as "take", answers what the caller is asked."""
        table = await turns.table_waiting_on(self.host, caller)
        if table is None or table.match.situation.dice:
            return False
        if not table.seating.is_asked(table, caller.person.id):
            return False  # it is advice for whoever is asked
        return table.match.situation.doubled == (command in ("take", "drop"))

    async def answer(self, request: Request, respond: Respond) -> None:
        """Run a command, and reply."""
        self.host.commands_under_way += 1
        try:
            await self._answer(request, respond)
        finally:
            self.host.commands_under_way -= 1

    async def _answer(self, request: Request, respond: Respond) -> None:
        with self.host.outbox.holding_back() as held:
            if (reply := await self._reply(request, held)) is None:
                return
            if request.caller.by_link:
                await respond(reply)
                await self._let_computer_play(held)
                return
            boards = [post.id for post in held.posts if post.kind == BOARD and reply.view]
            try:
                if reply.shows:
                    await self._show_post(request, reply.shows, reply, respond, held)
                else:
                    await self._show(request, reply, respond)
                await self._give_back_time(request.caller, boards)
            except Undeliverable as error:
                log.info("A reply to %s was not delivered: %s", request.command, error)
                # Delivery stops the clock itself if it cannot show a board that is dirty.
                if not held.posts and error.obstacle is Obstacle.PASSING:
                    await self._pause_if_on_turn(request.caller)
        await self._posting.remove_if_old_board(request)

    async def _let_computer_play(self, held: Held) -> None:
        """Take the computer's turns now, so that a page need not wait for Discord.

        Otherwise the computer plays only when the channel's board is drawn.
        """
        for post in [each for each in held.posts if each.kind == BOARD]:
            async with self.host.store.reading(by_key=True) as db:
                table = await tables.get(db, post.id)
            with suppress(NotSaved):
                await computer.play_turns(self.host, table)

    async def _show(self, request: Request, reply: Reply, respond: Respond) -> None:
        try:
            message = await respond(reply)
        except Undeliverable as error:
            if error.obstacle is not Obstacle.FILTERED:
                raise
            message = await respond(Reply(reply.words, reply.words("filtered")))
        channel, user = request.caller.place.channel, request.caller.person.id
        is_public = reply.show is Show.PUBLIC or request.via is Via.TYPED
        only_to = None if is_public else user
        self.host.memory(RecentButtons).note(channel, reply.rows, self.host.now(), only_to=only_to)
        if message and is_public:
            self.chat.traffic.note(channel, message)

    async def _show_post(
        self, request: Request, post: Post, reply: Reply, respond: Respond, held: Held
    ) -> None:
        marks = held.posts[post]
        try:
            is_shown = await self._posting.answer(request, post, reply, respond)
            # Work that the command started may have marked the post again meanwhile.
            if is_shown and held.posts[post] == marks:
                del held.posts[post]
        except Undeliverable:
            raise
        except Exception as error:
            if sorry := refusals.explain(error, request, reply.words, saved=True):
                await respond(sorry)

    async def _give_back_time(self, caller: Caller, boards: Sequence[int]) -> None:
        """If the reply to a step was slow, add the time that it took to the player's clock."""
        if self.host.now() - caller.arrived > _SLOW_REPLY:
            for number in boards:
                with suppress(NotSaved):
                    await clocks.give_back(self.host, number, caller.arrived)

    async def suggest(self, request: Request, option_name: str) -> Sequence[str]:
        """Values for the option that is being typed in a slash command."""
        command = self.chat.commands.find(request.command)
        for option in command.options if command else ():
            if option.name == option_name:
                so_far = str(request.options.get(option.name, ""))
                return await self._suggestions(option, request.caller, so_far)
        return []

    async def _pause_if_on_turn(self, caller: Caller) -> None:
        """Stop the caller's clock, as a lost reply leaves them unable to see the board."""
        with suppress(NotSaved):
            await places.pause_until_shown(
                self.host, caller.place, caller.arrived, caller.person.id
            )

    async def _suggestions(self, option: Option, caller: Caller, so_far: str) -> Sequence[str]:
        found = await option.suggest(self.host, caller, so_far) if option.suggest else []
        return found[:MOST_SUGGESTIONS]

    async def _reply(self, request: Request, held: Held) -> Reply | None:
        host, caller = self.host, request.caller
        seen = language_of(request.locale)
        own, is_counted = Words(seen) if seen else Words(), False
        try:
            own = await audience.words_for_user(host, caller.place, caller.person.id, seen)
            self._rate_limit.count(caller.person.id)
            is_counted = True  # so that a flood writes nothing
            await host.settings.note_languages(caller, seen, language_of(request.server_locale))
            public = await audience.words_for_player(host, caller.place, caller.person.id)
            reply = await self._run(Context(self.chat, request, own, public))
            return await pages.first_page(host, caller.place.server, reply)
        except Duplicate:
            return None
        except Exception as error:
            if is_counted and not isinstance(error, NotSaved):
                await self._note_stopped(caller)
            return refusals.explain(error, request, own, saved=bool(held.posts))

    async def _note_stopped(self, caller: Caller) -> None:
        """Store a refused or diverted request's id, or a repeat after a restart could still act."""
        with suppress(Duplicate, NotSaved):
            async with self.host.acting(caller):
                pass

    async def _run(self, ctx: Context) -> Reply:
        request, commands = ctx.request, self.chat.commands
        command = commands.find(request.command)
        if command is None:
            raise _unknown(commands, request)
        if not command.anywhere:
            await places.require_allowed(self.host, ctx.caller.place)
        if option := typed.wants_suggestions(command.options, request.text):
            found = markup.dotted(
                *map(markup.quoted, await self._suggestions(option, ctx.caller, ""))
            )
            return ctx.say("suggestions", values=found) if found else ctx.say("no-suggestions")
        values = _options(command, await _with_members(self.host, request))
        await privacy.require_visible(ctx, command, values)
        handler = await self._route(command, ctx.caller)
        try:
            reply = await handler(ctx, **values)
        except Diverted as diverted:
            reply = await diverted.handler(ctx)
            await self._note_stopped(ctx.caller)
        except Refusal as refusal:
            reply = await privacy.refuse_discreetly(ctx, command, refusal)
            await self._note_stopped(ctx.caller)
            return reply
        return await privacy.kept_private(ctx, command, reply)

    async def _route(self, command: Command, caller: Caller) -> Handler:
        """A command's handler, unless the kind of table in the caller's channel has its own."""
        table = await self.host.kinds.not_for_two_in(caller.place.channel)
        own = self.chat.kind_of(table).handlers(table, caller.person.id) if table else {}
        return own.get(command.name, command.handler)


def _unknown(commands: CommandTable, request: Request) -> Refusal:
    if request.command == _MISSPELT:
        facts = {name: markup.quoted(str(text)) for name, text in request.options.items()}
        return Refusal("did-you-mean", **facts)
    if not (group := commands.subcommands(request.command)):
        return Refusal("unknown-command")
    if near := typed.near_command(commands, f"{request.command} {request.text}", surely_ours=True):
        word = markup.quoted(request.text.split()[0])
        return Refusal("did-you-mean", word=word, meant=markup.quoted(near))
    listed = (markup.code(each.name) for each in group)
    return Refusal("which-subcommand", commands=markup.dotted(*listed))


async def _with_members(host: Host, request: Request) -> Request:
    """Look up the people whom a button's id mentions. Discord names only those in a message."""
    if request.via is Via.TYPED or request.mentions or "<@" not in request.text:
        return request
    async with host.store.reading() as db:
        server, users = request.caller.place.server, markup.mentioned(request.text)
        found = [await players.get(db, server, user) for user in users]
    people = (Person(each.user, each.name) for each in found if each)
    return replace(request, mentions={markup.mention(each.id): each for each in people})


def _options(command: Command, request: Request) -> dict[str, object]:
    spaced = request.via is Via.TYPED and not command.button_only
    values = typed.read_options(command.options, request.text, request.mentions, spaced=spaced)
    # Discord may still be offering the options of an older version, so only today's are read.
    for option in command.options:
        if (value := request.options.get(option.name)) is not None:
            is_text = option.choices or request.via is Via.FORM
            values[option.name] = option.read(str(value)) if is_text else value
    if any(option.required and option.name not in values for option in command.options):
        raise Refusal(f"needs-{command.key}")
    return values
