"""The bot stops in the middle of things, and Discord or the database changes while it is off."""

import asyncio
import math
import shutil

from bot.features import FEATURES
from bot.host.audit import audit
from bot.model.durations import DAY
from bot.store import tables
from bot.store.backup import back_up
from bot.store.database import open_snapshot
from tests.resilience.club import open_club_in_process, together
from tests.resilience.players import read_board


async def test_what_went_while_the_bot_was_down_is_void_and_nothing_else(club, discord):
    threads = [discord.thread(club.channel()) for _ in range(2)]
    deleted, removed, orphan, archived, in_outage = await together(
        *(club.game(place, stake=10) for place in (None, None, *threads, None))
    )
    await club.bot.kill()
    discord.delete_channel(deleted.channel)
    discord.remove_bot(removed.channel.guild)
    discord.delete_channel(orphan.channel.parent)
    discord.archive(archived.channel)
    discord.start_outage(in_outage.channel.guild)
    await club.bot.start()

    await discord.until(lambda: deleted.stored["stage"] == orphan.stored["stage"] == "void")
    assert {club.purse(user) for user in (*deleted.people, *orphan.people)} == {(1000, 0)}
    await discord.until(lambda: removed.stored["paused_at"])
    logged = f"Game {removed.stored['id']} waits: I am not a member"
    await discord.until(lambda: logged in club.bot.output)
    discord.add_bot(removed.channel.guild)
    await discord.until(lambda: not removed.stored["paused_at"])
    discord.end_outage(in_outage.channel.guild)
    await together(archived.move("!move "), in_outage.move(), removed.move())


async def test_a_damaged_game_stops_no_other(club, discord):
    damaged, rebuilt, sound = await together(*(club.game(stake=10) for _ in range(3)))
    number, player, play = damaged.board.game, damaged.player, damaged.a_play()
    await club.bot.kill()
    await club.change(
        "UPDATE tables SET snapshot = '{' WHERE id IN (?, ?)", number, rebuilt.board.game
    )
    await club.change("UPDATE actions SET action = x'ff00' WHERE table_id = ?", number)
    await club.change(
        """INSERT INTO outbox (kind, about, server, channel)
        SELECT 'board', id, server, channel FROM tables WHERE id = ?""",
        number,
    )
    await club.bot.start()

    await together(rebuilt.move(), sound.move())
    assert "damaged" in (await discord.slash(player, damaged.channel, "move", play=play)).content
    assert "void" in (await discord.slash(player, damaged.channel, "cancel")).content
    assert [club.purse(user) for user in damaged.people] == [(1000, 0)] * 2


async def test_only_a_server_that_removed_the_bot_for_good_is_deleted(tmp_path):
    async with open_club_in_process(tmp_path, delete_after=2 * DAY) as club:
        discord, bot = club.discord, club.bot
        guilds = gone, back, back_unseen, absent, down = [discord.guild() for _ in range(5)]
        await club.game(club.channel(gone), stake=5)

        def known(table, column):
            return {row[0] for row in club.rows(f"SELECT {column} FROM {table}")}

        await discord.until(lambda: known("servers", "id") == {each.id for each in guilds})
        for guild in (gone, back, back_unseen):
            discord.remove_bot(guild)
        await discord.until(lambda: len(known("removals", "server")) == 3)
        discord.add_bot(back)
        await discord.until(lambda: back.id not in known("removals", "server"))
        discord.start_outage(down)
        discord.drop_gateway(resumable=False)
        discord.add_bot(back_unseen)
        discord.remove_bot(absent)
        await discord.until(lambda: known("removals", "server") == {gone.id})

        bot.clock.skip(2 * DAY)
        await discord.until(lambda: not known("removals", "server"))
        assert known("servers", "id") == {each.id for each in guilds[1:]}
        assert known("players", "server") == known("tables", "server") == set()


async def test_a_move_on_an_unrecorded_board_as_the_bot_starts_leaves_one(club, discord):
    game = await club.game()
    before = game.board
    discord.delay("callback", math.inf, after=True, channel=game.channel)
    game.send_move()
    await game.beyond(before)
    await club.bot.kill()
    await club.bot.start(ready=False)
    await game.move()
    await club.bot.ready()
    await game.has_one_live_board()


async def test_a_kill_between_a_sessions_games_leaves_one_ready_check(club, discord):
    game = await club.game(session=True)
    hold = discord.delay("send", math.inf, after=True, channel=game.channel)
    await discord.slash(game.player, game.channel, "resign", offer="game")
    await discord.until(lambda: hold.hits)
    await club.bot.kill()
    discord.nonce_life = 0  # so that Discord drops no repeat
    await club.bot.start()
    await game.at_rest()
    await discord.until(lambda: [each.id for each in game.live] == [game.stored["message"]])
    assert game.board.is_ready_check
    await discord.slash(game.people[0], game.channel, "decline")


async def test_a_match_clock_charges_only_for_thinking(club, discord):
    async def slowly(send, seconds):
        slow = discord.delay("callback", math.inf, channel=game.channel)
        sent = send()
        await discord.until(lambda: slow.hits)
        club.bot.clock.skip(seconds)
        slow.release()
        await sent

    game = await club.game(clock="2+30")
    whole = dict.fromkeys((each.id for each in game.people), 120)
    await slowly(game.send_move, 60)
    await discord.until(lambda: game.time_left > 120)
    await slowly(game.send_tap, 60)
    await discord.until(lambda: game.time_left > 120)
    await game.tap_turn()
    assert game.reserves == whole

    await club.bot.kill()
    club.bot.clock.skip(3600)
    await club.bot.start(ready=False)
    await game.move()  # before discord.py says that it is ready
    await club.bot.ready()
    await game.move()
    assert game.reserves == whole

    thinker = game.player
    await club.let_pass(90)
    await game.move()
    assert 30 < game.reserves[thinker.id] <= 60


async def test_what_was_saved_before_a_kill_is_posted_after_it(club, discord):
    game, halfway, bystander = await together(club.game(), club.game(), club.game(stake=5))
    before, opponent, syncs = game.board, game.opponent, discord.syncs
    await game.look_away()
    outage = discord.fail("*", "drop", times=math.inf, channel=game.channel)
    unanswered = game.send_move()
    await halfway.send_tap()
    await discord.until(lambda: game.stored["logged"] > before.state)
    saved, posts = game.stored, len(bystander.posts)
    await club.bot.kill()
    outage.left = 0
    await club.bot.start()

    message = await game.beyond(before)
    assert (game.board.state, game.board.position) == (saved["logged"], saved["position"])
    assert message.notified == {opponent}
    discord.repeat(unanswered)
    while "confirm" not in halfway.board.commands:  # the tap is still held, and buttons work
        await halfway.send_tap()
    assert game.decisions() == 2
    assert len(bystander.posts) == posts
    assert discord.syncs == syncs


async def test_a_backup_taken_during_play_can_be_restored(club, discord, tmp_path):
    busy, game, copy = await club.game(), await club.game(), tmp_path / "copy.db"
    await together(busy.move(), asyncio.to_thread(back_up, club.bot.database, copy))
    async with open_snapshot(copy) as db:
        assert (await audit(db, FEATURES)).faults == []
        assert (await tables.get(db, game.board.game)).logged == game.board.state

    # In the quiet, so that the first post after restoring is the very one that is undone.
    await busy.at_rest()
    back_up(club.bot.database, copy := tmp_path / "quiet.db")
    player, play = game.player, game.a_play()
    forgotten = await discord.say(player, game.channel, play)

    await club.bot.kill()
    club.close()
    for each in tmp_path.glob("club.db-*"):
        each.unlink()
    shutil.copy(copy, club.bot.database)
    await club.bot.start()
    assert game.decisions() == 1
    again = await discord.say(player, game.channel, play)
    assert again is not forgotten
    assert read_board(again) == read_board(forgotten)  # the same roll
