import asyncio

import pytest

from bot.chat.buttons import press
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.host import endings, places
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.table import BOARD, BREAK_REQUEST, REMINDER
from tests.support.club import ALICE, BOB, CAROL, HERE, MANAGER, NOON


@pytest.mark.parametrize(("pace", "wait"), [("fast", 900), ("normal", 900), ("daily", DAY)])
async def test_a_challenge_lapses(club, pace, wait):
    post = await club.slash(ALICE, "challenge", pace=pace)
    await club.pass_time(wait - 1)
    assert await club.table()
    await club.pass_time(1)
    assert "lapsed" in club.last()
    assert "is over" in await club.click(BOB, post, "Accept")


@pytest.mark.parametrize(("pace", "turn"), [("fast", 180), ("normal", 1800), ("daily", 10 * DAY)])
async def test_one_reminder_then_the_opponent_may_claim(club, pace, turn):
    assert f"<t:{int(NOON + turn)}:R>" in await club.start(stake=10, pace=pace)
    late, waiting = await club.seats()
    for _ in range(9):
        await club.pass_time(turn / 10)
    [reminder] = club.shown()[2:]
    assert (reminder.ping, "⏰" in reminder) == (late.id, True)
    assert "runs out" in await club.slash(waiting, "claim")
    await club.pass_time(turn / 10)
    notice = club.last()
    assert notice.ping == waiting.id
    assert "your own turn" in await club.click(late, notice, "Claim the win")
    assert "not playing" in await club.click(CAROL, notice, "Claim the win")
    assert "loses on time" in await club.click(waiting, notice, "Claim the win")
    assert await club.chips(late) == [(990, 0)]  # one who never moved pays a single


async def test_a_notice_that_was_dropped_on_its_way_does_not_stay(club):
    async def killed_before_the_answer(*arguments):
        del club.send
        await club.send(*arguments)
        raise asyncio.CancelledError

    await club.start(pace="fast")
    club.send = killed_before_the_answer
    await club.pass_time(3 * MINUTE)
    notice = club.last()
    assert [each.label for each in notice.buttons] == ["Claim the win"]
    await places.pause_until_shown(club.host, HERE, club.time - MINUTE)
    await club.settle()
    await club.pass_time(MINUTE)
    assert notice.deleted
    assert [each.label for each in club.last().buttons] == ["Claim the win"]


async def test_a_ping_about_a_break_stands_alone_though_its_answer_was_lost(club):
    async def unanswered(place, reply, *rest):
        sent = await type(club).send(club, place, reply, *rest)
        if [len(row) for row in reply.rows] == [1]:
            del club.send
            raise Undeliverable(Obstacle.PASSING)
        return sent

    await club.start(pace="daily")
    await club.pass_time(HOUR)
    club.send = unanswered
    await club.slash(ALICE, "pause")
    club.dispatcher.delivery.try_again(lambda place: True)
    await club.settle()
    pings = [each for each in club.posts[HERE.channel] if len(each.buttons) == 1][-2:]
    assert [(each.ping, each.deleted) for each in pings] == [(BOB.id, True), (BOB.id, False)]


async def test_a_tables_messages_are_told_apart_whatever_other_buttons_they_gain(club):
    def known_as(message):
        ids = ["new:0:0:", *(each.press for each in message.buttons), press("new", at=table)]
        kinds = club.dispatcher.chat.posts
        return [
            kind
            for kind in (BOARD, REMINDER, BREAK_REQUEST)
            if kinds[kind].version_shown(table.post(kind), ids) is not None
        ]

    await club.start(pace="daily")
    table = await club.table()
    await club.pass_time(HOUR)
    board = await club.slash(ALICE, "pause")
    assert "Agree to pause" in board.labels
    assert (known_as(board), known_as(club.last())) == ([BOARD], [BREAK_REQUEST])
    await club.pass_time(10 * DAY)
    assert known_as(club.last()) == [REMINDER]
    await club.slash(MANAGER, "cancel")
    assert [known_as(each) for each in club.shown() if "Check dice" in each.labels] == [[BOARD]]


async def test_a_friend_may_wait_and_the_late_player_still_moves(club):
    await club.start()
    _, waiting = await club.seats()
    await club.pass_time(2 * HOUR)
    notice = club.last()
    await club.decide()
    await club.decide()
    assert "runs out" in await club.click(waiting, notice, "Claim the win")


async def test_a_day_later_the_late_player_loses_the_worst_case(club):
    await club.start(stake=10)
    await club.decide()
    await club.decide()
    late, _ = await club.seats()
    await club.pass_time(30 * MINUTE + DAY - 1)
    assert await club.table()
    await club.pass_time(1)
    assert "loses on time" in club.last()
    assert await club.chips(late) == [(970, 0)]


async def test_nobodys_challenge_ends_a_late_match(club):
    await club.start(length=7)
    await club.pass_time(30 * MINUTE)
    late = await club.table()
    assert "<#" in await club.slash(CAROL, "challenge")
    assert "already has a game" in await club.slash(CAROL, "challenge", thread=False)
    assert await club.table() == late


async def test_only_a_completed_decision_restarts_the_clock(club):
    board = await club.start()
    mover, other = await club.seats()
    await club.pass_time(10 * MINUTE)
    await club.click(mover, board, board.labels[0])
    await club.slash(mover, "undo")
    await club.slash(mover, "resign", offer="call-off")
    await club.slash(other, "decline")
    await club.slash(mover, "board")
    assert (await club.table()).clock.deadline == NOON + 30 * MINUTE
    await club.decide()
    assert (await club.table()).clock.deadline == NOON + 40 * MINUTE


async def test_time_that_the_bot_was_down_is_given_back(stopped):
    async with stopped.running() as club:
        await club.start()
        await club.pass_time(10 * MINUTE)
    stopped.time += 5 * DAY
    async with stopped.running() as club:
        assert (await club.table()).clock.deadline == club.time + 20 * MINUTE


async def test_so_is_time_that_the_machine_slept(club):
    await club.start()
    club.time += 2 * DAY
    assert "runs out" in await club.slash((await club.seats())[1], "claim")
    await club.dispatcher.scheduler.run_due()
    assert (await club.table()).clock.deadline == club.time + 30 * MINUTE


async def test_the_clock_stops_while_the_bot_cannot_post(club):
    await club.start()
    club.obstacle = Obstacle.FORBIDDEN, "lacks-send"
    await club.pass_time(20 * MINUTE)
    assert sorted(user for user, text in club.told if "Send Messages" in text) == [ALICE.id, BOB.id]
    await club.pass_time(5 * DAY)
    club.obstacle = None
    club.dispatcher.delivery.try_again(lambda place: True)
    await club.settle()
    deadline = club.time + 10 * MINUTE
    assert (await club.table()).clock.deadline == deadline
    assert f"<t:{int(deadline)}:R>" in club.last()


async def test_a_game_that_cannot_be_reached_for_a_month_frees_its_holds(club):
    await club.start(stake=10)
    club.obstacle = (Obstacle.FORBIDDEN,)
    await club.pass_time(20 * MINUTE)
    await club.pass_time(30 * DAY)
    assert await club.chips(ALICE, BOB) == [(1000, 0)] * 2


async def test_a_game_left_against_the_computer_keeps_nobody_from_playing(club):
    await club.slash(ALICE, "computer")
    await club.pass_time(30 * MINUTE)
    assert club.last().labels == []
    assert not (await club.slash(BOB, "challenge")).private


async def test_shutting_the_bot_out_saves_nobody_whose_time_is_up(club):
    await club.start(stake=10)
    late, waiting = await club.seats()
    club.obstacle = (Obstacle.FORBIDDEN,)
    await club.pass_time(20 * MINUTE)
    assert "/board" in await club.slash(waiting, "claim")
    await club.slash(waiting, "board")
    await club.pass_time(10 * MINUTE)
    await club.pass_time(30 * DAY)
    assert await club.chips(late) == [(990, 0)]


async def test_news_that_could_not_be_posted_is_told_with_the_next(club):
    await club.start(length=5)
    club.obstacle = (Obstacle.PASSING,)
    await endings.resign(club.host, club.caller(BOB), endings.Resignation.GAME)
    await club.settle()
    club.obstacle = None
    assert "**alice** wins game 1" in await club.decide()
    assert "Position ID" in club.last()
