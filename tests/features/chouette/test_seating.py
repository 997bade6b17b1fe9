"""The card, the order, chips and the score sheet."""

import asyncio
import json
import re

import pytest

from bot.cli import main
from bot.delivery.obstacles import Obstacle
from bot.model.durations import HOUR
from bot.store import tables
from engine import chouette
from tests.features.chouette.evening import PLAYERS, Evening
from tests.support.club import ALICE, BOB, DM, ELSEWHERE, MANAGER

ANN, BO, CY, DI, ED, FLO, GUS = PLAYERS


async def all_drop(evening):
    """The box doubles and the team drops."""
    await evening.until(box=True, dice=False)
    box, captain, *_ = await evening.order()
    await evening.say(box, "double")
    await evening.say(captain, "drop")


async def test_one_card_is_edited_until_the_deal(club, evening):
    card = await club.type(ANN, "!chouette start 2")
    assert card.labels == ["Join", "Leave"]
    assert "at most 48 chips" in card
    await club.click(BO, club.last(), "Join")
    assert "already" in await club.click(BO, club.last(), "Join")
    assert "3 players" in await evening.say(ANN, "chouette deal")
    await club.type(CY, "!chouette join")
    [card] = club.shown()
    assert "A **ann** · B **bo** · C **cy**" in card
    assert "not in" in await club.click(DI, card, "Deal")
    board = await club.click(BO, card, "Deal")
    table = await evening.table()
    async with club.host.store.reading() as db:
        first_roll = (await tables.dice_of(db, table)).rolls[0]
    assert table.people == chouette.drawn([ANN, BO, CY], table.seed, first_roll.nonce)
    assert f"Box **{table.white.name}**" in board
    assert f"<@{table.awaited.person.id}> to play 🎲" in board
    assert "Dice hash" in club.shown()[0]
    assert await club.chips(*table.people) == [(904, 96), (952, 48), (952, 48)]


async def test_three_to_six_play_and_never_in_a_dm(club, evening):
    await evening.gather(6)
    assert "full" in await evening.say(GUS, "chouette join")
    assert "already" in await evening.say(GUS, "chouette start")
    assert "in a server" in await club.slash(ANN, "chouette start", DM)
    assert "no chouette" in await club.slash(ANN, "chouette join", ELSEWHERE)
    assert "2, 4, 8" in await club.slash(ANN, "chouette start", ELSEWHERE, limit=3)


async def test_a_busy_channel_gets_a_thread(club, evening):
    await club.start()
    pointer = await evening.say(ANN, "chouette start")
    [thread] = re.findall(r"<#(\d+)>", pointer.text)
    assert "Join" in club.posts[int(thread)][-1].labels


async def test_games_follow_one_another_and_the_seats_turn(club, evening):
    box, captain, third = await evening.begin(stake=3)
    first = await evening.table()
    assert "next game" in await evening.say(DI, "chouette join")
    await all_drop(evening)
    assert await club.chips(box, captain, third) == [(1006, 0), (997, 0), (997, 0)]
    assert f"Box **{box.name}** +2 (+6 chips)" in evening.board
    assert f"**{box.name}** in the box, **{third.name}** captain" in club.last()
    assert "starts by itself" in await evening.say(box, "chouette deal")
    await club.pass_time(14)
    assert not (await evening.table()).logged
    await club.pass_time(1)
    assert await evening.order() == [box, third, captain, DI]
    assert (await evening.table()).seed != first.seed
    await evening.say(box, "resign", offer="game")
    assert await evening.order() == [third, captain, DI, box]
    summary = await evening.summary()
    assert summary["order"] == [third.name, captain.name, "di", box.name]
    assert summary["games"][0] == {
        "order": [box.name, captain.name, third.name],
        "points": {box.name: 2, captain.name: -1, third.name: -1},
    }
    sheet = await evening.say(ALICE, "chouette sheet")
    *_, one, two, totals = sheet.text.split("```")[1].strip().splitlines()
    assert (one.count("+2*"), two.count("−3*"), totals.split()[-1]) == (1, 1, "+1")
    assert "−1 point in 2 games, 2 in the box" in await evening.say(box, "profile")
    assert "Chouette, in the box: −3 points · −9" in await evening.say(box, "history")
    assert (await club.player(box)).net == -3
    assert (await club.player(box)).experience == 0


async def test_a_long_sheet_is_paged_and_fits_a_phone(club, evening):
    await evening.begin(6)
    for _ in range(12):
        await evening.say((await evening.order())[0], "resign")
        sheet = club.last()
        await club.pass_time(15)
    assert "```" not in sheet, "a sheet that has been replaced keeps only its totals"
    latest = await evening.say(ANN, "chouette sheet")
    rows = latest.text.split("```")[1].strip("\n").splitlines()
    assert [row.split()[0] for row in rows[1:]] == [*map(str, range(3, 13)), "="]
    assert max(map(len, rows)) <= 34
    earlier = await club.click(ANN, latest, "◀")
    assert len(earlier.text.split("```")[1].strip("\n").splitlines()) == 4


async def test_whoever_cannot_cover_the_box_passes_it_on(club, evening):
    box, captain, third = await evening.begin(stake=20)  # 480 from a member, 960 from the box
    await evening.say(third, "resign")
    await club.quick_win(ALICE, captain, ELSEWHERE, stake=100)
    await evening.say(box, "resign")
    assert f"<@{captain.id}> passes the box on: it takes 960" in club.last()
    assert club.last().ping == captain.id
    await club.pass_time(15)
    assert await evening.order() == [third, captain, box]
    assert "passes the box on" in evening.board


async def test_nobody_joins_whom_no_box_could_cover(club, evening):
    await evening.gather(stake=20)
    assert "1,440 free chips" in await evening.say(DI, "chouette join")
    assert len(await evening.order()) == 3


async def test_chips_staked_elsewhere_between_games_end_it_cleanly(club, evening):
    box, captain, _ = await evening.begin(stake=10)
    await evening.say(box, "resign")
    await club.start(captain, ALICE, ELSEWHERE, stake=300)
    await club.pass_time(15)
    assert f"<@{captain.id}> is out" in club.last()
    assert "is over" in club.last()
    assert await evening.table() is None


async def test_it_ends_with_the_totals_when_fewer_than_three_remain(club, evening):
    box, captain, _ = await evening.begin(stake=5)
    await evening.say(box, "resign")
    await club.click(captain, club.last(), "Leave")
    assert f"**{box.name}** −2 (−10 chips)" in club.last()
    assert "is over: it takes 3" in club.last()
    assert not club.last().labels
    assert "−2*" in await evening.say(ALICE, "chouette sheet")
    assert "two players" in await evening.say(box, "rematch")


async def test_a_card_lapses_after_an_idle_hour(club, evening):
    await evening.gather(2)
    await club.pass_time(HOUR - 60)
    await evening.say(CY, "chouette join")
    await club.pass_time(HOUR - 60)
    assert await evening.table()
    await club.pass_time(60)
    assert "idle hour" in club.last()


async def test_the_next_game_waits_until_its_sheet_has_been_posted(club, evening):
    box, *_ = await evening.begin()
    club.obstacle = (Obstacle.PASSING,)
    await evening.say(box, "resign")
    await club.pass_time(60)
    assert not (await evening.table()).logged
    club.obstacle = None
    club.dispatcher.delivery.try_again(lambda place: True)
    await club.settle()
    await club.pass_time(15)
    assert (await evening.table()).logged


@pytest.mark.parametrize("command", ["accept", "decline", "withdraw", "cancel"])
async def test_no_player_closes_or_starts_a_card_by_a_challenges_commands(club, evening, command):
    await evening.gather()
    before = await club.dump()
    assert (await evening.say(ANN, command)).private
    assert await club.dump() == before


async def test_a_moderator_cancels_and_nothing_is_paid(club, evening):
    order = await evening.begin(stake=5)
    await evening.say(order[2], "resign")
    assert "no one winner" in await evening.say(MANAGER, "admin award", winner=order[0])
    await evening.say(MANAGER, "cancel")
    assert await club.chips(*order) == [(1000, 0)] * 3
    assert "moderator has ended" in club.last()
    assert (await evening.summary())["games"] == []
    assert (await evening.say(order[0], "export")).reply.file


async def test_a_moderator_annuls_as_far_as_the_winners_have_the_chips(club, evening):
    box, captain, third, fourth = await evening.begin(4, stake=10)
    number = (await evening.table()).id
    await evening.say(fourth, "chouette leave")
    await evening.say(box, "chouette leave")
    assert await club.chips(box, captain, third, fourth) == [
        (990, 0),
        (1010, 0),
        (1010, 0),
        (990, 0),
    ]
    await club.start(third, BOB, ELSEWHERE, stake=1, length=1)
    await club.slash(third, "resign", ELSEWHERE, offer="match")
    await club.quick_win(ALICE, third, ELSEWHERE, stake=1000, length=1)
    ruling = await evening.say(MANAGER, "admin annul", game=number, reason="collusion")
    assert "29 chips go back. Shortfall: 1" in ruling
    assert await club.chips(box, captain, third, fourth) == [(999, 0), (1000, 0), (0, 0), (1000, 0)]
    assert "already" in await evening.say(MANAGER, "admin annul", game=number, reason="again")
    assert (await evening.summary())["games"] == []
    assert "nnulled" in await evening.say(box, "history")
    assert "Chouette" not in await evening.say(box, "profile")
    assert await club.faults() == []
    await club.sql("UPDATE rulings SET shortfall = 0")
    assert await club.faults() == [
        f"game {number}: the corrections to its team differ from the ruling"
    ]


async def test_a_suspended_player_is_left_out_of_the_next_game(club, evening):
    box, captain, *_ = await evening.begin(4)
    await evening.say(MANAGER, "admin suspend", player=captain, days=1, reason="rude")
    await evening.say(box, "resign")
    assert f"<@{captain.id}> cannot play" in club.last()
    assert "suspended" in await evening.say(captain, "chouette join")


async def test_an_erased_player_leaves_only_a_letter(club, evening):
    box, *_ = await evening.begin(4, stake=1)
    await evening.say(box, "resign")
    await evening.say(box, "erase", user=str(box.id))
    summary = await evening.summary()
    assert re.fullmatch("#[A-D]", summary["games"][0]["order"][0])
    assert box.name not in summary["order"]
    await club.pass_time(15)
    assert len(await evening.order()) == 3
    async with club.host.store.reading() as db:
        assert not await db.one("SELECT 1 FROM chouette_players WHERE user = ?", box.id)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE chouette_scores SET points = 2 WHERE seat = 1", "its sheet differs"),
        ("UPDATE chouette_players SET user = 999 WHERE number = 1", "other players"),
        ("UPDATE tables SET team = replace(team, '1,1,', '1,2,')", "differs from its log"),
        ("UPDATE results SET chips = 0 WHERE side = 2", "differs from"),
    ],
)
async def test_the_audit_sees_a_changed_record(club, evening, damage, fault):
    box, *_ = await evening.begin(stake=1)
    await evening.say(box, "resign")
    await club.sql(damage)
    assert any(fault in each for each in await club.faults())


@pytest.mark.on_disk
async def test_it_survives_restarts_and_an_unreadable_snapshot(stopped, capsys):
    evening = Evening(stopped)
    async with stopped.running():
        box, captain, third = await evening.begin(stake=1)
        await evening.until(box=True, dice=False)
        await evening.say(box, "double")
        await evening.say(third, "take")
        await stopped.sql("UPDATE tables SET team = 'x'")
        stopped.tampered = False
    async with stopped.running():
        await stopped.click(captain, evening.board, "Drop")
        assert (await evening.table()).team.playing == [2]
        await evening.play_out()
    stopped.time += HOUR
    async with stopped.running():
        assert not (await evening.table()).logged, "the time that the bot was down is given back"
        expected = await evening.summary()
    assert (
        await asyncio.to_thread(main, ["chouette", "1", "--db", str(stopped.path), "--json"]) == 0
    )
    assert json.loads(capsys.readouterr().out) == expected
    assert await asyncio.to_thread(main, ["chouette", "2", "--db", str(stopped.path)]) == 1


async def test_leaving_a_moment_after_the_next_deal_asks_before_it_costs_chips(club, evening):
    await evening.begin(4, stake=5)
    await all_drop(evening)
    await club.pass_time(15)
    box, *_ = await evening.order()
    assert "costs you 15 chips" in await club.type(box, "!chouette leave")
    await club.pass_time(10)
    assert "concedes" in await club.type(box, "!chouette leave")


async def test_chips_held_at_another_table_do_not_let_a_newcomer_end_it(club, evening):
    box, captain, third = await evening.begin(stake=14)  # 336 from a member
    await evening.say(box, "resign")
    await club.start(captain, third, ELSEWHERE, stake=10)
    assert "1,008 free chips" in await evening.say(DI, "chouette join")
    assert len(await evening.order()) == 3


async def test_other_commands_describe_a_shared_game_as_it_is(club, evening):
    box, captain, _ = await evening.begin()
    assert "/resign concedes" in await evening.say(captain, "cancel")
    assert f"**{box.name}** v **a chouette**" in await evening.say(ALICE, "watch")
    await evening.say(box, "resign")
    assert "on the team: +1 point ·" in await evening.say(captain, "history")
    await club.slash(BOB, "chouette computer", ELSEWHERE)
    assert "**Computer**" in await club.slash(BOB, "games")


async def test_a_sheet_still_fits_a_phone_when_people_come_and_go(club, evening):
    box, *_ = await evening.begin(6)
    await evening.say(box, "chouette leave")
    await evening.say(GUS, "chouette join")
    await club.pass_time(15)
    await evening.say((await evening.order())[0], "resign")
    earlier = await club.click(ANN, club.last(), "Earlier games")
    for number, post in (("1", earlier), ("2", club.last())):
        rows = post.text.split("```")[1].strip("\n").splitlines()
        assert [row.split()[0] for row in rows[1:]] == [number, "="]
        assert max(map(len, rows)) <= 34


@pytest.mark.on_disk
async def test_a_restored_game_gets_a_board_below_all_that_came_since(stopped, tmp_path):
    evening, files = Evening(stopped), [str(tmp_path / "backup.db"), "--db", str(stopped.path)]
    async with stopped.running():
        box, *_ = await evening.begin(stake=1)
    assert await asyncio.to_thread(main, ["backup", *files]) == 0
    async with stopped.running():
        await evening.say(box, "resign")
        sheet = stopped.last()
    assert await asyncio.to_thread(main, ["restore", *files]) == 0
    async with stopped.running():
        assert evening.board.id > sheet.id
        assert "to play" in evening.board
        assert await stopped.chips(box) == [(952, 48)]
