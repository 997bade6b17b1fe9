"""Discord fails, is slow or hangs up, and the game goes on."""

import math

import pytest

from bot.discord_app import responder
from tests.resilience.club import together

THINKING, SILENT = 5, 6


async def is_posted_once(game, how, spoil=lambda sent: None):
    """A move gets one board, which pings an absent opponent and replaces the old one."""
    before, old, opponent = game.board, game.message, game.opponent
    await game.look_away()
    spoil(game.send_move(how))
    message = await game.beyond(before)
    await game.at_rest()
    await game.discord.until(lambda: old.deleted)
    assert [each for each in game.channel.messages if each.id > old.id and each.files] == [message]
    assert message.notified == {opponent}
    assert game.stored["message"] == message.id
    assert game.stored["paused_at"] is None
    return message


async def test_failures_and_delays(club, discord):
    async def failing(route, failure, after=False, times=1):
        async def fail_once_the_gateway_has_spoken():
            """A board that landed is otherwise posted again, and the first one deleted."""
            await discord.until(lambda: fault.hits)
            await club.bot.caught_up_with_gateway()
            fault.release()

        game = await club.game()
        fault = discord.fail(
            route, failure, after=after, times=times, channel=game.channel, held=math.inf
        )
        how = "slash" if route == "callback" else ""
        await together(is_posted_once(game, how), fail_once_the_gateway_has_spoken())
        fault.left = 0
        await game.move()

    async def expired():
        await is_posted_once(await club.game(), "slash", discord.expire)

    await together(
        *(failing(route, how) for route in ("callback", "send") for how in (429, 502, 503, "drop")),
        *(failing(route, how, True) for route in ("callback", "send") for how in (502, "drop")),
        failing("send", 503, times=2),
        expired(),
    )


@pytest.mark.parametrize("hangs", [True, False])
async def test_a_reply_that_never_gets_through_is_posted(club, discord, monkeypatch, hangs):
    game = await club.game()
    monkeypatch.setattr(responder, "_LONGEST_WAIT", 0.1)
    discord.fail("callback", 503, times=math.inf, held=60 * hangs)
    await is_posted_once(game, "slash")


async def test_a_resume_plays_what_was_sent_meanwhile(club, discord):
    game, gateway = await club.game(), discord.gateway
    resumes, identifies = gateway.resumes, gateway.identifies
    discord.drop_gateway()
    await is_posted_once(game, "")
    assert (gateway.resumes, gateway.identifies) == (resumes + 1, identifies)


async def test_commands_that_arrive_together_are_taken_in_the_order_sent(club, discord):
    club.dice.script("31 65 21")
    game = await club.game()
    player = game.player
    discord.drop_gateway()
    for line in ("8/2", "!undo", "13/8", "!u", "24/18"):
        discord.say(player, game.channel, line)
    discord.slash(player, game.channel, "move", play="18/13")
    await discord.until(lambda: "played 6-5" in game.message.content)
    assert "`1→12`" in game.message.content  # 24/13, as the opponent's picture numbers it


async def test_a_new_session_finds_what_went_unheard(club, discord):
    kept, *lost = await together(*(club.game(stake=10) for _ in range(3)))
    discord.drop_gateway(resumable=False)
    discord.delete_channel(lost[0].channel)
    discord.remove_bot(lost[1].channel.guild)
    await discord.until(lambda: lost[0].stored["stage"] == "void" and lost[1].stored["paused_at"])
    assert {club.purse(user) for user in lost[0].people} == {(1000, 0)}
    assert {club.purse(user) for user in lost[1].people} == {(970, 30)}
    await is_posted_once(kept, "")

    discord.add_bot(lost[1].channel.guild)
    await discord.until(lambda: not lost[1].stored["paused_at"])
    await is_posted_once(await club.game(club.channel(lost[1].channel.guild)), "")


async def test_a_new_session_that_is_cut_off_at_once_voids_nothing(club, discord):
    game, gateway = await club.game(), discord.gateway
    discord.drop_gateway(resumable=False)
    await discord.connected()
    gateway.slowness = 0.5  # longer than discord.py waits for servers before it says "ready"
    discord.drop_gateway()
    await discord.connected()
    gateway.slowness = 0
    await is_posted_once(game, "")


async def test_a_deleted_board_is_replaced(club, discord):
    game = await club.game()
    before, board = game.board, game.message
    game.send_tap()  # which would only redraw the board
    discord.delete_message(board)
    await game.beyond(before)
    await discord.until(lambda: game.stored["message"] == game.message.id)
    await discord.slash(game.player, game.channel, "undo")
    await discord.until(lambda: "undo" not in game.board.commands)
    player, play = game.player, game.a_play()
    discord.delete_message(game.message)
    assert (await discord.say(player, game.channel, play)).files


@pytest.mark.parametrize("what", ["channel", "parent", "server"])
async def test_losing_the_place_voids_its_game_and_frees_the_holds(club, discord, what):
    channel = club.channel()
    game = await club.game(channel if what == "channel" else discord.thread(channel), stake=10)
    neighbour = await club.game(None if what == "server" else club.channel(channel.guild))
    assert club.purse(game.player) == (970, 30)
    if what == "server":
        discord.remove_bot(channel.guild)
    else:
        discord.delete_channel(channel)
    await discord.until(lambda: game.stored["stage"] == "void")
    await game.at_rest()
    assert [club.purse(user) for user in game.people] == [(1000, 0)] * 2
    await neighbour.move()


@pytest.mark.parametrize("how", ["slash", "!move ", "tap"])
async def test_an_event_delivered_again(club, discord, how):
    game = await club.game()
    sent = discord.repeat(game.send_tap() if how == "tap" else game.send_move(how))
    await sent
    discord.repeat(sent)
    help_ = await discord.slash(game.opponent, game.channel, "help")
    await game.at_rest()
    assert game.decisions() == 2
    boards = [each for each in game.channel.messages if each.files and not each.ephemeral]
    assert len(boards) == 1 + (how != "tap")
    assert [each for each in game.channel.messages if each.ephemeral] == [help_]


async def test_a_slow_reply_is_deferred_and_its_late_board_pings_nobody(club, discord, monkeypatch):
    typist, tapper = (club.seat(people=[discord.user(name)]) for name in ("carol", "dave"))
    for game in (typist, tapper):
        await discord.slash(game.people[0], game.channel, "computer", level="beginner")
        await game.at_rest()
    await tapper.tap_until_whole()
    before = typist.board, tapper.board
    monkeypatch.setattr(responder, "_PATIENCE", 0)
    sent = typist.send_move(), tapper.send_tap()
    assert [await each.acknowledged for each in sent] == [THINKING, SILENT]
    for game, board, interaction in zip((typist, tapper), before, sent, strict=True):
        message = await game.beyond(board)
        assert message is (interaction.clicked or interaction.messages[-1])
        assert not game.channel.pings
    await discord.until(lambda: sent[0].original.deleted)
