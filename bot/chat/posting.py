"""Joins the features' drafts and tasks to `bot.delivery`, and shows a post as a command's reply."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.chat import markup, pages, table_posts
from bot.chat.deleted_channels import DeletedChannels
from bot.chat.feature import Chat, Edit, OnFailed, PostKind, TaskKind
from bot.chat.labels import RecentButtons
from bot.chat.reply import Reply, Show
from bot.chat.request import Request, Via
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.delivery.posts import Kind, Message
from bot.delivery.service import Delivery
from bot.delivery.writer import Answer
from bot.host import game_ends, touch
from bot.model.people import Person
from bot.model.post import LiveMessage, Post, Task
from bot.model.table import BOARD, REMINDER
from bot.store import outbox, players
from bot.store.sql import Writing

BETWEEN_EDITS = 2.0
"""Seconds for which a table's message is left alone, if its game is being played on a page."""

Respond = Callable[[Reply], Awaitable[int | None]]
"""Shows a reply and returns the id of the new message, if there is one. Raises Undeliverable."""


class Posting:
    """Adds what delivery leaves to the chat: wording, when to edit, and deleted channels."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.deleted_channels = DeletedChannels(chat)
        posts = {name: self._kind(kind) for name, kind in chat.posts.items()}
        tasks = {name: partial(self._run, kind) for name, kind in chat.tasks.items()}
        self.delivery: Delivery[Reply] = Delivery(chat.host, chat.channels, posts, tasks)

    async def answer(self, request: Request, post: Post, reply: Reply, respond: Respond) -> bool:
        """Reply with a post as it now stands, and the reply's text beneath. Raises Undeliverable.

        Returns False if the command was only acknowledged, because another task is sending the post
        or has already sent it.
        """
        kind = self._chat.posts[post.kind]
        if reply.view:
            kind = replace(kind, draft=partial(table_posts.draft_board, tapped=reply.view))

        async def send(content: Reply) -> int:
            return await respond(replace(content, shows=post)) or 0

        async def edit(content: Reply) -> None:
            await respond(replace(content, show=Show.IN_PLACE, pings=()))

        clicked = request.clicked if request.via is Via.BUTTON else None
        draw = partial(self._draw, kind, note=reply.text)
        answer = Answer(request.caller.request_id, clicked, draw, send, edit)
        if await self.delivery.writer.answer(post, answer):
            return True
        if reply.text or request.via in (Via.SLASH, Via.FORM):
            await respond(Reply(reply.words, reply.text or reply.words("already-posted")))
        elif request.via.is_button:
            await respond(Reply(reply.words, "", Show.NOTHING))
        return False

    async def remove_if_old_board(self, request: Request) -> None:
        """Remove the message that was clicked, if it is a board that a newer one has replaced."""
        caller, clicked = request.caller, request.clicked
        post = Post(BOARD, caller.button.table, caller.place)
        is_board = table_posts.is_running_board(post, request.clicked_buttons)
        if clicked and request.via is Via.BUTTON and is_board:
            host = self._chat.host
            async with host.store.reading(by_key=True) as db:
                if (live := await outbox.live_message(db, post)) and live.id == clicked:
                    return
                # A game's last board may have become the message of its end, which stays.
                stays = await game_ends.any_since(db, post.id, caller.button.state)
            tidy = (await host.settings.of_server(caller.place.server)).tidy
            self.delivery.remove_unless_live(post, clicked, None if tidy and not stays else "")

    def _kind(self, kind: PostKind) -> Kind[Reply]:
        async def on_sent(db: Writing, post: Post, sent: Message[Reply], is_edit: bool) -> None:
            if kind.on_sent:
                await kind.on_sent(self._chat.host, db, post, sent, is_edit)

        draw, on_failed = partial(self._draw, kind), partial(self._will_retry, kind.on_failed)
        return Kind(draw, on_sent, on_failed, kind.version_shown, kind.urgency)

    async def _draw(
        self, kind: PostKind, post: Post, live: LiveMessage | None, nameless: bool, note: str = ""
    ) -> Message[Reply] | None:
        chat, host = self._chat, self._chat.host
        if (draft := await kind.draft(chat, post)) is None:
            return None
        reply = await draft.write(replace(draft.words, nameless=True) if nameless else draft.words)
        reply = replace(reply, text=markup.lines(reply.text, note), show=Show.PUBLIC)
        rest = 0.0
        if kind.is_on_page and (open_pages := touch.pages_of(host)):
            is_looking = partial(open_pages.is_looking, post.place.server, table=post.id)
            reply = replace(reply, pings=[user for user in reply.pings if not is_looking(user)])
            rest = BETWEEN_EDITS if open_pages.is_open_at(post.id) else 0
        reply = await self._name_those_not_pinged(post.place.server, reply)
        reply = await pages.first_page(host, post.place.server, reply)
        host.memory(RecentButtons).note(post.place.channel, reply.rows, host.now(), post=post)
        stays = draft.edit is Edit.ALWAYS
        is_in_sight = live is not None and chat.traffic.can_edit(
            post.place.channel, live, host.now()
        )
        edits = stays or (draft.edit is Edit.IF_IN_SIGHT and is_in_sight)
        version = None if draft.edit is None else draft.version
        return Message(reply, version, reply.old_text, edits, not stays, draft.up_to, rest)

    async def _name_those_not_pinged(self, server: int, reply: Reply) -> Reply:
        """Write a name in place of each mention that does not ping.

        In a message that pings anyone, Discord can show any other mention as a raw id.
        """
        text = reply.text
        for user in markup.mentioned(text) if reply.pings else ():
            if user not in reply.pings:
                async with self._chat.host.store.reading(by_key=True) as db:
                    found = await players.get(db, server, user)
                name = reply.words.name(Person(user, found.name if found else ""))
                text = text.replace(markup.mention(user), name)
        return replace(reply, text=text)

    async def _run(self, kind: TaskKind, task: Task) -> None:
        began = self._chat.host.now()
        try:
            await kind.run(self._chat, task)
        except Undeliverable as error:
            if await kind.on_failed(self._chat, task, error, began):
                raise

    async def _will_retry(
        self, on_failed: OnFailed, post: Post, error: Undeliverable, began: float
    ) -> bool:
        if error.obstacle is Obstacle.CHANNEL_GONE:
            game = await self.deleted_channels.clear(post.place)
            if game is None or post not in (game.post(), game.post(REMINDER)):
                return False
            async with self._chat.host.store.reading() as db:
                if not await outbox.last_row(db, post):  # it has moved with the game
                    return False
            error = Undeliverable(Obstacle.CHANNEL_GONE, "lacks-new-thread")
        return await on_failed(self._chat, post, error, began)
