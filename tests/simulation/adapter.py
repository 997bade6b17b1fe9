"""All that the simulation knows of delivery. It follows what `bot/discord_app/client.py` does."""

from dataclasses import replace
from typing import NamedTuple
from unittest.mock import patch

from bot.chat.posting import Posting
from bot.chat.reply import Reply, Show
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.model.post import Post

__all__ = ["Obstacle", "Reply", "Show", "Undeliverable"]


class Notice(NamedTuple):
    """The label of a message that is sent once, and is not kept up to date."""

    post: Post


def labelling_messages():
    """While this lasts, `Reply.shows` is set on all that delivery draws: a Post or a Notice.

    A post must know its message by its buttons, or a copy whose answer was lost would stay.
    """
    draw = Posting._draw

    async def labelled(posting, drafter, post, *rest, **options):
        message = await draw(posting, drafter, post, *rest, **options)
        label = post if message is None or message.version is not None else Notice(post)
        if label is post and message and message.content.rows:
            ids = [button.press for row in message.content.rows for button in row]
            assert is_known_as(posting._chat, post, ids), f"{post} does not know {ids}"
        return message and replace(message, content=replace(message.content, shows=label))

    return patch.object(Posting, "_draw", labelled)


def is_known_as(chat, post, button_ids):
    return chat.posts[post.kind].version_shown(post, button_ids) is not None


def history_entry(message):
    return message.id, message.button_ids


async def before_connecting(dispatcher):
    await dispatcher.delivery.recover()


async def on_new_session(dispatcher):
    await dispatcher.delivery.catch_up()


def on_own_message(dispatcher, message):
    dispatcher.delivery.duplicates.note(message.nonce, message.id)


def on_members_message(dispatcher, place, number):
    dispatcher.chat.traffic.note(place.channel, number)


def on_permissions_changed(dispatcher):
    dispatcher.delivery.try_again(lambda place: True)


async def on_channel_deleted(dispatcher, place):
    await dispatcher.deleted_channels.on_deleted(place)


async def tidy_records(dispatcher):
    """Delivery's own timed job, for when the scheduler is held back."""
    await dispatcher.delivery.job.run(dispatcher.host)


def count_marks(disk):
    """Keep, in the table `marked`, a row for each time that a post is marked dirty."""
    disk.rows("CREATE TEMP TABLE marked (kind, about, channel)")
    disk.rows(
        """CREATE TEMP TRIGGER on_mark AFTER INSERT ON outbox
        BEGIN INSERT INTO marked VALUES (new.kind, new.about, new.channel); END"""
    )


def unfinished(disk):
    """What delivery has yet to do."""
    dirty = disk.rows("SELECT DISTINCT kind, about, channel FROM outbox")
    return [tuple(row) for row in dirty + disk.rows("SELECT 'old', message FROM old_messages")]


def live_messages(disk, service):
    """Each post that has a live message in a channel that still exists, and that message's id."""
    rows = disk.rows("SELECT kind, about, channel, message FROM live_messages ORDER BY message")
    return {
        Post(kind, about, service.channels[channel].place): message
        for kind, about, channel, message in rows
        if channel in service.channels
    }


async def mark_dirty(host, posts):
    async with host.store.writing() as db:
        for post in posts:
            await host.outbox.mark_dirty(db, post)
