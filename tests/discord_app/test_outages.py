"""When Discord's API counts as down, which stops every clock."""

import math

import pytest


async def ask_again(club, requests):
    """Let silences pass until the bot has asked Discord so many more times."""
    made = club.discord.requests
    enough = made["get_user"] + requests
    for _ in range(requests):
        if made["get_user"] < enough:
            await club.let_pass(11)
    assert made["get_user"] >= enough


async def test_no_command_makes_the_bot_ask_whether_discord_is_up(club, discord):
    game, channel, mallory = await club.game(), club.channel(), discord.user("mallory")
    asked, opponent = discord.requests["get_user"], game.opponent
    for _ in range(30):
        await discord.say(mallory, channel, "!claim")
        await discord.say(opponent, game.channel, "!claim")
        club.bot.clock.skip(0.4)
    assert discord.requests["get_user"] == asked
    assert not game.stored["paused_at"]


@pytest.mark.parametrize(("how", "is_up"), [(10013, True), (429, True), (503, False)])
async def test_any_answer_of_the_apis_own_shows_that_it_is_up(club, discord, how, is_up):
    discord.fail("get_user", how, times=math.inf, retry_after=0.001)
    await ask_again(club, requests=11)  # discord.py makes a refused request up to five times
    assert ("does not answer" not in club.bot.output) == is_up


async def test_an_empty_bucket_is_no_outage(club, discord):
    discord.limit("get_user", 2, 300)
    await ask_again(club, requests=2)
    for _ in range(3):
        await club.let_pass(11)
    assert "does not answer" not in club.bot.output
    assert not discord.refusals


async def test_a_claim_waits_to_learn_of_an_outage_that_began_just_before_the_deadline(
    club, discord
):
    game = await club.game(pace="fast")
    other = await club.game(pace="daily")
    await club.let_pass(100)
    await club.let_pass(game.time_left - 5)
    await other.send_tap()
    await club.bot.idle()
    probe = discord.fail("get_user", 503, times=math.inf, held=math.inf)
    club.bot.clock.skip(6)
    claim = discord.slash(game.opponent, game.channel, "claim")
    await club.bot.caught_up_with_gateway()
    await discord.until(lambda: probe.hits)
    probe.release()
    answer = await claim
    assert game.stored["stage"] == "playing", answer.content
    assert game.stored["paused_at"] < game.stored["deadline"]


async def test_an_outage_after_the_reminder_costs_no_time(club):
    discord, game = club.discord, await club.game(pace="fast")
    await club.let_pass(100)
    await club.let_pass(25)
    await discord.until(lambda: game.stored["alarms"] == 1)
    await game.at_rest()
    outage = discord.fail("*", 503, times=math.inf)
    await club.let_pass(100)
    await discord.until(lambda: (game.stored["paused_at"] or math.inf) < game.stored["deadline"])
    outage.left = 0
    await club.let_pass(10)
    await discord.until(lambda: not game.stored["paused_at"])
    answer = await discord.slash(game.opponent, game.channel, "claim")
    assert "time runs out" in answer.content


async def test_a_tap_that_cannot_be_shown_stops_the_clock(club, discord):
    game = await club.game()
    outage = discord.fail("*", 503, times=math.inf, channel=game.channel)
    game.send_tap()
    await discord.until(lambda: game.stored["paused_at"])
    outage.left = 0
    await discord.until(lambda: not game.stored["paused_at"])
    assert "undo" in game.board.commands
