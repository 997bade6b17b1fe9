"""Threads, and permissions that are taken away."""

import re

import pytest
from discord import Permissions

from tests.resilience.club import together


async def waits_and_says(game, why):
    """Each player is told once, in private, and the clock stops."""
    inboxes = [game.discord.dm(user).messages for user in game.people]
    await game.discord.until(lambda: all(inboxes))
    for [message] in inboxes:
        assert why in message.content
        assert game.channel.mention in message.content
    assert game.stored["paused_at"]


def refused_posts(discord):
    return [each for each in discord.refusals if each.route == "send"]


async def in_own_thread(club):
    channel, people = club.channel(), club.seat().people
    pointer = await club.discord.slash(
        people[0], channel, "challenge", opponent=people[1], thread=True
    )
    [thread] = channel.threads
    game = club.seat(thread, people)
    await club.discord.until(lambda: game.board)
    assert thread.mention in pointer.content
    assert game.message.notified == {people[1]}
    await club.discord.click(people[1], game.message, "Accept")
    await game.at_rest()
    return game


async def test_a_thread_hosts_a_game_where_the_bot_may_not_write_in_its_channel(club, discord):
    game = await in_own_thread(club)
    discord.set_permissions(game.channel.parent, send_messages=False)
    assert (await game.move("")).files
    outage = discord.fail("callback", "drop", channel=game.channel)
    before = game.board
    game.send_move()
    discord.archive(game.channel)
    assert (await game.beyond(before)).files
    assert outage.hits
    assert not game.channel.archived


async def test_a_tap_in_an_archived_thread_gets_a_new_board(club, discord):
    game = await in_own_thread(club)
    before = game.board
    discord.archive(game.channel)
    game.send_tap()
    await game.beyond(before)
    assert "undo" in game.board.commands
    assert not game.channel.archived


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_with_no_right_to_threads_the_challenge_stays(club, discord, permission, name):
    game = club.seat()
    discord.set_permissions(game.channel, **{permission: False})
    challenge = await discord.slash(game.people[0], game.channel, "challenge", thread=True)
    assert name in challenge.content
    assert "accept" in game.board.commands
    assert not game.channel.threads


async def test_without_attach_files_the_board_is_text(club, discord):
    game = await club.game()
    discord.set_permissions(game.channel, attach_files=False, read_message_history=False)
    refusals = refused_posts(discord)
    for how in ("", "slash"):
        message = await game.move(how)
        assert not message.files
        assert "```" in message.content
        assert "Attach Files" in message.content
    assert "not your turn" in (await discord.say(game.opponent, game.channel, "!roll")).content
    assert refused_posts(discord) == refusals


async def test_where_the_bot_may_not_send_slash_commands_and_taps_work(club, discord):
    channel = club.channel()
    discord.set_permissions(channel, send_messages=False)
    game = await club.game(channel)
    await game.send_tap()
    undo = next(each for each in game.message.buttons if each.custom_id.startswith("undo:"))
    await discord.click(game.player, game.message, undo.custom_id)
    await discord.until(lambda: "undo" not in game.board.commands)
    await game.move()


async def test_a_permission_lost_unheard_still_gives_a_text_board(club, discord):
    game = await club.game()
    game.channel.overwrites[discord.me.id] = 0, Permissions(attach_files=True).value  # no event
    assert "```" in (await game.move("")).content


async def test_a_move_that_cannot_be_shown_waits_without_asking_discord(club, discord):
    game = await club.game()
    # The server's welcome, if it were still under way, would be refused too.
    dirty = "SELECT count(*) FROM outbox WHERE server = ?"
    await discord.until(lambda: not club.value(dirty, game.channel.guild.id))
    before, opponent, refusals = game.board, game.opponent, refused_posts(discord)
    await game.look_away()
    discord.set_permissions(game.channel.guild, send_messages=False)
    game.send_move("")
    await discord.until(lambda: game.stored["logged"] > before.state and game.stored["paused_at"])
    await waits_and_says(game, "Send Messages")
    discord.set_permissions(game.channel.guild, send_messages=True)
    assert (await game.beyond(before)).notified == {opponent}
    assert refused_posts(discord) == refusals


async def test_time_shut_out_or_down_counts_against_nobody(club, discord):
    async def claim(game):
        return (await discord.slash(game.opponent, game.channel, "claim")).content

    hidden, locked, open_all_along = await together(
        *(club.game(place, pace="fast") for place in (None, discord.thread(club.channel()), None))
    )
    await club.bot.kill()
    club.bot.clock.skip(3600)
    await club.bot.start()
    assert "time runs out" in await claim(open_all_along)

    discord.set_permissions(hidden.channel, view_channel=False)
    discord.archive(locked.channel, locked=True)
    await together(waits_and_says(hidden, "View Channel"), waits_and_says(locked, "locked"))
    for _ in range(2):
        await club.let_pass(100)
    discord.set_permissions(hidden.channel, view_channel=None)
    discord.unarchive(locked.channel)

    discord.slash(open_all_along.opponent, open_all_along.channel, "claim")
    await discord.until(lambda: open_all_along.stored["stage"] == "finished")
    for game in (hidden, locked):
        await game.at_rest()
        shown = int(re.search(r"<t:(\d+):R>", game.message.content)[1])
        assert shown == pytest.approx(game.stored["deadline"], abs=10)
        assert game.stored["deadline"] - club.bot.clock.now() > 120
        assert "time runs out" in await claim(game)
        await discord.slash(game.player, game.channel, "resign", offer="game")  # or it would remind


async def test_typing_gets_round_no_permission(club, discord):
    game = await club.game(discord.thread(club.channel()))
    member, channel = discord.user("mallory"), game.channel
    assert "manage the server" in (await discord.say(member, channel, "!settings tidy:no")).content
    assert "Only a moderator" in (await discord.say(member, channel, "!cancel")).content
    assert (await discord.slash(member, channel, "settings", tidy=False)).ephemeral
    old = game.message
    await game.move()
    await discord.until(lambda: old.deleted)
    moderator = discord.user("mod", moderator=True)
    assert "cancelled" in (await discord.say(moderator, channel, "!cancel")).content


async def test_a_player_who_takes_no_direct_messages_keeps_nobody_from_being_told(club, discord):
    game = await club.game()
    game.people[0].accepts_dms = False
    discord.set_permissions(game.channel, send_messages=False)
    await discord.until(lambda: discord.dm(game.people[1]).messages)
    discord.set_permissions(game.channel, send_messages=None)
    await discord.until(lambda: not game.stored["paused_at"])


@pytest.mark.parametrize("how", ["slash", ""])
async def test_a_board_that_the_servers_filter_blocks_comes_without_names(club, discord, how):
    game = await club.game()
    game.channel.guild.blocked_words.append("alice")
    await game.look_away()
    pings, opponent = game.channel.pings.copy(), game.opponent
    assert "alice" not in (await game.move(how)).content
    await discord.until(lambda: game.channel.pings[opponent] > pings[opponent])
