"""Turning a table's news into the reply to the command that made it."""

from dataclasses import replace

from bot.chat.ask import Ask
from bot.chat.reply import Reply, Show
from bot.chat.wording import prompts, table_posts
from bot.host import computer
from bot.host.news import News


async def tell(ask: Ask, told: News, die: int | None = None) -> Reply:
    """A new message if one is owed; else the same board, redrawn."""
    table = told.table
    if table.place.channel != ask.caller.place.channel:
        # The courier posts in the new thread; this points the way.
        key = "in-thread" if table.black else "open-in-thread"
        text = ask.public(key, player=ask.caller.person, thread=f"<#{table.place.channel}>")
        return Reply(ask.public, text, Show.PUBLIC)
    if told.owed:
        answered = await computer.answered(ask.host, told)
        if answered is None:
            return ask.say("already-posted")
        return await table_posts.post(ask.host, answered, ask.public)
    if ask.request.via.is_button:
        reply = await table_posts.post(ask.host, told, ask.public, die)
        return replace(reply, show=Show.IN_PLACE, redraws=table.id)
    if not ask.can_whisper and (turn := table.match.partial):
        # The live board is redrawn, so a second picture would only push it up the screen.
        text = prompts.so_far(turn, ask.own) if turn.steps else ask.own("nothing-held")
        return Reply(ask.own, text, redraws=table.id)
    reply = await table_posts.post(ask.host, told, ask.own)
    return replace(reply, show=Show.PRIVATE, ping=None, redraws=table.id)
