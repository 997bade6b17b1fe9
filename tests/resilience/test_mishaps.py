"""The token is another application's, or the database is deleted."""

from pathlib import Path

import pytest

from tests.resilience.club import open_club

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_another_applications_token_is_refused_and_moving_voids_nothing():
    async with open_club() as club:
        discord, game = club.discord, await club.game(stake=10)
        await club.bot.kill()
        code, output = await club.command("serve", DISCORD_TOKEN=discord.other.token)
        assert (code, "serve --new-application" in output) == (77, True)
        code, output = await club.command("doctor", DISCORD_TOKEN=discord.other.token)
        assert (code, "serve --new-application" in output) == (1, True)
        env = {"GAMMONHOST_DB": club.bot.database, "DISCORD_TOKEN": discord.other.token}
        async with type(club.bot)(discord, "bot.cli:main", "serve", "--new-application", env=env):
            await discord.until(lambda: game.stored["paused_at"])
        assert game.stored["stage"] == "playing"


async def test_a_deleted_database_stops_the_bot_and_is_rescued():
    async with open_club() as club:
        game = await club.game(stake=10)
        await game.tidied()
        await club.discord.until(lambda: list(club.bot.folder.glob("backups/gammonhost-*.db")))
        before, database = game.board, Path(club.bot.database)
        for each in list(club.bot.folder.glob("gammonhost.db*")):
            each.unlink(missing_ok=True)  # the bot may already be stopping
        club.bot.clock.skip(10)  # so that it writes
        assert await club.bot.wait() == 78
        [copy] = club.bot.folder.glob("*.rescued-*")
        assert copy.name in club.bot.output
        copy.rename(database)
        assert game.stored["logged"] == before.state
        assert await club.faults() == []
