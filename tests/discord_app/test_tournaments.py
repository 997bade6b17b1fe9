"""Tournaments where they meet Discord's threads, forms and scheduled events."""

import math
from unittest.mock import patch

import pytest

from bot.discord_app import access, internals


class Event:
    """A channel, its director and some players, and what is stored of its one tournament."""

    def __init__(self, club, size, channel=None):
        self.club, self.channel = club, channel or club.channel()
        self.director = club.discord.user("director", manager=True)
        self.people = [club.discord.user(f"p{number}") for number in range(size)]

    @property
    def phase(self):
        return self.club.value("SELECT phase FROM tournaments WHERE channel = ?", self.channel.id)

    @property
    def number(self):
        return self.club.value("SELECT id FROM tournaments WHERE channel = ?", self.channel.id)

    @property
    def posts(self):
        return [each.content for each in self.club.seat(self.channel, self.people).posts]

    async def all_posted(self):
        dirty = "SELECT count(*) FROM outbox WHERE server = ?"
        await self.club.discord.until(lambda: not self.club.value(dirty, self.channel.guild.id))


def with_button(event, label):
    return next(m for m in event.channel.messages if label in [b.label for b in m.buttons])


def told(event, text):
    """How many announcements say it."""
    return sum(each.startswith("-#") and text in each for each in event.posts)


def ready_checks(event):
    return sum(bool(each.messages) for each in event.channel.threads)


async def signed_up(club, size, channel=None, **options):
    event = Event(club, size, channel)
    await club.discord.slash(event.director, event.channel, "tournament create", **options)
    for person in event.people:
        await club.discord.slash(person, event.channel, "tournament join")
    return event


async def test_a_thread_made_just_before_a_kill_is_used_after_it(club, discord):
    event = await signed_up(club, 2)
    discord.set_permissions(event.channel, create_public_threads=False)
    refused = await discord.slash(event.director, event.channel, "tournament start")
    assert "Create Public Threads" in refused.content
    discord.set_permissions(event.channel, create_public_threads=True)
    discord.delay("create_thread", 60, after=True)
    await discord.slash(event.director, event.channel, "tournament start")
    await discord.until(lambda: event.channel.threads)
    await club.bot.kill()
    await club.bot.start()
    await discord.until(lambda: any(each.messages for each in event.channel.threads))
    assert len(event.channel.threads) == 1


async def test_a_form_sets_the_start_which_is_listed_until_it_is_cancelled(club, discord):
    event = await signed_up(club, 0, name="Friday")
    guild, [card] = event.channel.guild, event.channel.messages
    discord.set_permissions(guild, create_events=True)
    panel = await discord.click(event.director, card, "Manage")
    asking = discord.click(event.director, panel, "Times…")
    await asking
    await discord.submit(asking, start="2h", repeat="weekly")
    await discord.until(lambda: guild.scheduled_events and "Weekly" in card.content)
    assert [each["name"] for each in guild.scheduled_events.values()] == ["Friday"]
    await discord.slash(event.director, event.channel, "tournament cancel")
    await discord.until(lambda: not guild.scheduled_events)


@pytest.mark.parametrize(("command", "options"), [("cancel", {}), ("start", {"confirm": True})])
async def test_a_listing_outdated_on_its_way_is_taken_down(club, discord, command, options):
    channel = club.channel()
    discord.set_permissions(channel.guild, create_events=True)
    slow = discord.delay("create_event", math.inf, after=True)
    event = await signed_up(club, 2, channel, start="20m")
    await discord.until(lambda: channel.guild.scheduled_events)
    await discord.slash(event.director, channel, f"tournament {command}", **options)
    slow.release()
    await club.bot.idle()
    assert not channel.guild.scheduled_events


async def test_the_cap_on_threads_is_named_and_loses_nothing(club, discord):
    event = await signed_up(club, 4)
    event.channel.guild.max_active_threads = 1
    await discord.slash(event.director, event.channel, "tournament start")
    await discord.until(lambda: told(event, "as many active threads"))
    event.channel.guild.max_active_threads = 2
    await discord.click(event.people[0], with_button(event, "Try again"), "Try again")
    await discord.until(lambda: ready_checks(event) == 2)
    await discord.slash(event.director, event.channel, "tournament cancel")
    await event.all_posted()
    await club.change("UPDATE fixtures SET due = 1 WHERE tournament = ?", event.number)
    await discord.until(lambda: all(each.archived for each in event.channel.threads))


async def test_a_match_outlives_its_thread_before_and_during_play(club, discord):
    event = await signed_up(club, 2, length=1, fee=10)
    threads = event.channel.threads
    await discord.slash(event.director, event.channel, "tournament start")
    for count in (1, 2):
        await discord.until(lambda n=count: len(threads) == n and threads[-1].messages)
        for person in event.people * (count == 2):
            await discord.slash(person, threads[-1], "accept")
        discord.delete_channel(threads[-1])
    await discord.until(lambda: len(threads) == 3 and threads[-1].messages)
    await discord.slash(event.people[0], threads[-1], "resign", offer="match")
    await discord.until(lambda: event.phase == "finished")
    assert (
        club.value("SELECT channel FROM fixtures WHERE tournament = ?", event.number)
        == threads[-1].id
    )


async def test_a_round_waits_five_minutes_for_threads_says_so_and_forfeits_nobody(club, discord):
    event = await signed_up(club, 8)
    discord.limit("create_thread", 2, 300)
    await discord.slash(event.director, event.channel, "tournament start")
    await discord.until(lambda: told(event, "how fast I open threads") and ready_checks(event) == 2)
    for _ in range(3):
        await club.let_pass(100)
    assert discord.requests["create_thread"] == 2

    # A restart ends the waits that the bot keeps in real time.
    await club.bot.stop()
    discord.limit("create_thread", 2, 300)
    await club.bot.start()
    await discord.until(lambda: ready_checks(event) == 4)
    await event.all_posted()
    sql = "SELECT deadline FROM tables WHERE stage = 'challenge' ORDER BY id"
    first, _, third, _ = (row[0] for row in club.rows(sql))
    assert third - first == 300
    assert ["how fast" in each for each in event.posts].count(True) == 1  # no longer on the card


async def test_a_tournament_is_played_in_an_announcement_channel(club, discord):
    event = await signed_up(club, 2, discord.channel(discord.guild(), announcements=True))
    await discord.slash(event.director, event.channel, "tournament start")
    await discord.until(lambda: ready_checks(event))


async def test_a_refusal_that_will_not_pass_is_logged_told_and_tried_only_when_asked(club, discord):
    event = await signed_up(club, 2)
    refusal = discord.fail("create_thread", 50024, times=99)
    await discord.slash(event.director, event.channel, "tournament start")
    await discord.until(lambda: told(event, "refuses to open a thread"))
    await event.all_posted()  # and so no task is left to be tried again
    assert (refusal.hits, "50024" in club.bot.output) == (1, True)
    refusal.left = 0
    await discord.click(event.people[0], with_button(event, "Try again"), "Try again")
    await discord.until(lambda: ready_checks(event))


async def test_a_scheduled_event_is_listed_once_after_a_known_wait(club, discord):
    channel = club.channel()
    discord.set_permissions(channel.guild, create_events=True)
    limited = discord.fail("create_event", 429, retry_after=0.06)
    with patch.object(internals, "LONGEST_WAIT", 0.05):
        await club.bot.stop()
        await club.bot.start()
    event = await signed_up(club, 0, channel, start="2h")
    await event.all_posted()
    assert (limited.hits, len(channel.guild.scheduled_events)) == (1, 1)


async def test_an_events_role_is_mentioned_when_its_sign_up_opens(club, discord):
    event = Event(club, 0)
    role = event.channel.guild.roles["player"]
    with patch.object(access, "has_powers", return_value=False):  # the stand-in's roles all have
        await discord.slash(event.director, event.channel, "tournament create", ping=role)
    await discord.until(lambda: told(event, "sign-up is open"))
    assert event.channel.messages[-1].role_mentions == [role]
