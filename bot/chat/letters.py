"""What the courier carries."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.chat import audience
from bot.chat.reply import Reply
from bot.chat.wording import review_posts, table_posts
from bot.chat.words import Words
from bot.host import computer, findings, news
from bot.host.caller import Refusal
from bot.host.host import Host
from bot.host.news import News
from bot.host.receipts import Parcel
from bot.store.outbox import Subject
from bot.store.table import Table


@dataclass(frozen=True, slots=True)
class Letter:
    """A post that is yet to be worded, since it may have to be worded twice."""

    parcel: Parcel
    words: Words
    write: Callable[[Words], Awaitable[Reply]]
    table: Table | None = None
    replaces: int | None = None
    """The message to edit instead of posting."""


async def owed_about(host: Host, subject: Subject) -> Letter | None:
    """All that is owed about a subject, after the computer has taken any turn of its own."""
    if subject.review:
        with suppress(Refusal):
            found = await findings.load(host, subject.review)
            review = found.review
            if found.owed:
                words = await audience.words_for_all(host, review.place, review.user)
                write = partial(review_posts.post, host, found)
                return Letter(review_posts.parcel_of(found), words, write, None, review.message)
    elif subject.match and (told := await news.owed_now(host, subject.match)):
        told = await computer.answered(host, told)
        return await _about_table(host, told) if told else None
    return None


async def live_board(host: Host, number: int) -> Letter | None:
    """A table's board as it stands, to replace the one that is posted."""
    told = await news.on_show(host, number)
    return await _about_table(host, told, told.table.message) if told else None


async def _about_table(host: Host, told: News, replaces: int | None = None) -> Letter:
    table = told.table
    words = await audience.words_for_all(host, table.place, table.white.id)
    write = partial(table_posts.post, host, told)
    return Letter(table_posts.parcel_of(told), words, write, table, replaces)
