import sqlite3
from contextlib import closing

import pytest

from bot.features.removals import service as removals
from bot.features.removals.store import server_rows
from bot.features.settings import service as settings
from bot.model.durations import DAY
from bot.model.people import Place
from bot.store.errors import NotSaved
from tests.features.chouette.evening import Evening
from tests.features.study.test_drills import OPENING_31, give, stored
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, MANAGER, SERVER

pytestmark = pytest.mark.on_disk

# These hold nothing of a server's. Any other table needs a `server` column, or a foreign key.
NO_SERVERS = {"meta", "requests", "users", "drills", "tutored", "sqlite_sequence"}
OTHER = Place(700, 701)


async def out_of_reach(db):
    names = {row[0] for row in await db.all("SELECT name FROM sqlite_master WHERE type = 'table'")}
    return names - {rows.table for rows in await server_rows.find(db)} - NO_SERVERS


def contents(club):
    with closing(sqlite3.connect(club.path)) as db:
        names = {name for [name] in db.execute("SELECT name FROM sqlite_master WHERE type='table'")}
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names - NO_SERVERS}


async def start_counting(club, members=()):
    club.dispatcher.scheduler.add_first(removals.job(90 * DAY, members.__contains__))
    await removals.note(club.host, SERVER)


async def let_pass(club, seconds):
    await club.pass_time(seconds)
    await club.host.tasks.finish()


async def test_the_deletion_reaches_every_table(club):
    async with club.host.store.reading() as db:
        assert await out_of_reach(db) == set()


async def test_a_later_features_tables_are_reached_or_noticed(club):
    await club.quick_win()
    await club.quick_win(place=OTHER)
    async with club.host.store.writing() as db:
        for sql in (
            "CREATE TABLE stray (channel)",
            "CREATE TABLE notes (id PRIMARY KEY, m, s, FOREIGN KEY (m, s) REFERENCES results)",
            "CREATE TABLE replies (note REFERENCES notes (id))",
            "INSERT INTO notes VALUES (1, 1, 0), (2, 2, 0)",
            "INSERT INTO replies VALUES (1), (2)",
        ):
            await db.run(sql)
        assert await out_of_reach(db) == {"stray"}
    await start_counting(club)
    await let_pass(club, 90 * DAY)
    assert [contents(club)[name] for name in ("notes", "replies")] == [[(2, 2, 0)], [(2,)]]


async def test_after_90_days_it_is_as_if_the_server_had_never_been(club):
    await club.quick_win(place=OTHER, stake=5)
    await club.slash(CAROL, "computer", DM)
    await club.slash(CAROL, "resign", DM, offer="game")
    await let_pass(club, 2 * DAY)
    before = contents(club)

    await club.slash(MANAGER, "settings", prefix="?")
    await club.slash(MANAGER, "season start")
    await club.slash(MANAGER, "admin log", channel=ELSEWHERE.channel)
    for _ in range(21):
        await club.quick_win(stake=1)
    await club.slash(MANAGER, "admin annul", game=5, reason="a secret reason")
    await (await Night.started(club, 3, fee=10)).play_out()
    await club.slash(ALICE, "lobby block", player=CAROL)
    await club.slash(MANAGER, "admin suspend", player=CAROL, days=365)
    await settings.erase(club.host, club.caller(BOB))
    used = {name for name, rows in contents(club).items() if rows != before[name]}
    assert used >= {"suspensions", "seasons", "period_totals", "fixtures", "blocks", "erased"}

    await start_counting(club)
    await let_pass(club, 90 * DAY - 1)
    assert (await club.player(ALICE)).wins
    await let_pass(club, 1)
    after = contents(club)
    assert sorted(row[1] for row in after.pop("erased")) == [0, OTHER.server]  # bob's marks
    for name, rows in after.items():
        assert len(rows) == len(before[name]), name
    assert after["actions"][-1] == before["actions"][-1]
    assert b"a secret reason" not in club.path.read_bytes()
    assert await club.faults() == []
    assert (await club.host.settings.of_server(SERVER)).prefix == "!"


async def test_chouettes_votes_and_puzzles_go_too_but_a_players_drills_stay(club):
    before = contents(club)
    evening = Evening(club, ELSEWHERE)
    await evening.begin(stake=1)
    await club.slash(ALICE, "chouette computer")
    await club.slash(BOB, "move", play=await Evening(club).some_play())
    await give(club, ALICE, OPENING_31)
    for sql in (
        f"INSERT INTO puzzles (id, server, xgid, from_play) VALUES (1, {SERVER}, '', 1)",
        f"INSERT INTO seen_puzzles VALUES ({ALICE.id}, 1)",
        f"INSERT INTO daily_puzzles VALUES ({SERVER}, 1, NULL, 0, 1, 1, 0)",
        f"INSERT INTO daily_answers VALUES ({SERVER}, {ALICE.id}, 'alice', 1, 1, 0)",
    ):
        await club.sql(sql)
    assert all(contents(club)[name] for name in ("votes", "chouette_players", "chouette_scores"))
    club.dispatcher.scheduler.add_first(removals.job(1, ().__contains__))
    await removals.note(club.host, SERVER)
    await let_pass(club, 1)
    assert contents(club) == before
    assert len(await stored(club, ALICE)) == 1


@pytest.mark.parametrize("how", ["told", "found"])
async def test_nothing_is_deleted_if_the_bot_is_back(club, how):
    await club.quick_win()
    members = {SERVER} if how == "found" else set()
    await start_counting(club, members)
    if how == "told":
        await removals.cancel(club.host, [SERVER])
    await let_pass(club, 90 * DAY)
    members.clear()  # mere absence
    await let_pass(club, 900 * DAY)
    assert await club.player(ALICE)


async def test_a_deletion_that_was_interrupted_is_finished(club, monkeypatch):
    async def full_disk(*_):
        raise NotSaved

    await club.quick_win(stake=5)
    members = set()
    await start_counting(club, members)
    with monkeypatch.context() as patch:
        patch.setattr(server_rows, "delete", full_disk)
        await let_pass(club, 90 * DAY)
    assert await club.faults()
    members.add(SERVER)
    await removals.cancel(club.host, members)
    await let_pass(club, 1)
    assert await club.player(ALICE) is None
