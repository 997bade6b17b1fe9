"""Turning a change at a table into the reply to the command that made it."""

from dataclasses import replace

from bot.chat import markup
from bot.chat.context import Context
from bot.chat.feature import Chat
from bot.chat.i18n import Words
from bot.chat.messages import challenge, prompts, session, terms
from bot.chat.messages import table as messages
from bot.chat.reply import Reply, Show, View
from bot.chat.request import Via
from bot.host import updates
from bot.host.updates import Update
from bot.model.table import Table
from engine.rules import Side


async def show_update(ctx: Context, update: Update, die: int | None = None) -> Reply:
    """The reply that shows a table after a command: the live board, edited or posted afresh.

    A half-made play that was not tapped on the live board gets a private copy, or a line of text.
    """
    table, via = update.table, ctx.request.via
    if table.place.channel != ctx.caller.place.channel:
        # The board is posted in the new thread, and this points the way.
        pointer = ctx.chat.thread_pointer
        if pointer and table.is_for_two and table.place.parent == ctx.caller.place.channel:
            return await pointer(ctx.chat, table)
        key = "in-thread" if table.opponent_of(Side.WHITE) else "open-in-thread"
        text = ctx.public(key, player=ctx.caller.person, thread=f"<#{table.place.channel}>")
        return Reply(ctx.public, text, Show.PUBLIC)
    view = View(die) if update.only_steps else None
    if view is None or via is Via.BUTTON:
        return Reply(ctx.own, "", shows=table.post(), view=view)
    turn = table.match.partial
    so_far = prompts.so_far(turn, ctx.own) if turn and turn.steps else ""
    if via is Via.TYPED:  # the live board is redrawn, and a second would only push it up the screen
        return Reply(ctx.own, so_far or ctx.own("taken-back"), view=view)
    reply = replace(await private_board(ctx, table, view), view=view)
    return reply if via.is_button else replace(reply, text=markup.lines(so_far, reply.text))


async def private_board(ctx: Context, table: Table, view: View | None = None) -> Reply:
    """A copy of a table's message for the caller alone."""
    async with ctx.host.store.reading(by_key=True) as db:
        facts = await updates.board_facts(db, table)
    reply = await messages.board(ctx.chat, facts, ctx.own, view)
    return replace(reply, show=Show.PAGE, pings=())


def show_pairing(table: Table, words: Words) -> Reply:
    """A ready check that also shows the terms, which its players have not yet seen.

    If the table has closed, it says why instead.
    """
    if table.ended_at is not None:
        return challenge.closed(table, words)
    heading = markup.lines(
        markup.dotted(terms.of_table(table, words), "" if table.rated else words("unrated")),
        words("will-hold", chips=table.terms.hold) if table.stake else "",
    )
    return challenge.ready_check(table, heading, words)


async def show_session_check(chat: Chat, table: Table, words: Words) -> Reply:
    """A session's ready check: the terms before its first game, and the score before any other."""
    if table.origin.id:
        return await session.between_games(chat, table, words)
    return show_pairing(table, words)
