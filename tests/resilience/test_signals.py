"""The process gets SIGTERM, or kill -9."""

import math

import pytest

from tests.resilience.club import together

pytestmark = pytest.mark.asyncio(loop_scope="session")


# Where a request is held, and whether Discord has acted on it by then.
MOMENTS = {
    "before the reply": (None, False),
    "before the reply is recorded": (None, True),
    "before the old board is deleted": ("delete", False),
    "before its deletion is recorded": ("delete", True),
}


async def test_sigterm_finishes_the_work_in_hand_and_changed_commands_are_synced(club, discord):
    game = await club.game()
    before, old = game.board, game.message
    slow = discord.delay("callback", 0.4, channel=game.channel)
    game.send_move()
    await discord.until(lambda: slow.hits)
    assert await club.bot.terminate() == 0
    assert game.board.state > before.state
    assert game.stored["message"] == game.message.id
    assert old.deleted

    syncs = discord.syncs
    await club.change("UPDATE meta SET value = 'an older version' WHERE key = 'declared-commands'")
    await club.bot.start()
    assert discord.syncs == syncs + 1


async def test_a_kill_at_any_moment_leaves_one_live_board(club, discord):
    async def held(how, route, after):
        game = await club.game()
        await game.tidied()
        if how == "tap":
            await game.tap_until_whole()

        async def move():
            reply = "callback" if how in ("slash", "tap") else "send"
            hold = discord.delay(
                route or reply, math.inf, times=math.inf, after=after, channel=game.channel
            )
            game.send_tap() if how == "tap" else game.send_move(how)
            await discord.until(lambda: hold.hits)
            return hold

        return game, move

    cases = [(how, *moment) for how in ("slash", "") for moment in MOMENTS.values()]
    cases += [("tap", None, after) for after in (False, True)]  # which deletes nothing
    games, moves = zip(*await together(*(held(*case) for case in cases)), strict=True)
    holds = await together(*(move() for move in moves))
    await club.bot.kill()
    for hold in holds:
        hold.left = 0
    await club.bot.start()

    await together(*(game.has_one_live_board() for game in games))
    await together(*(game.tap_turn() for game in games))
    await together(*(game.has_one_live_board() for game in games))
