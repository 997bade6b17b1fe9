import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.checking import verify_game
from bot.cli.failure import Failure
from bot.cli.restoring import restore
from bot.features.removals import service as removals
from bot.features.settings import service as settings
from bot.host import lifecycle
from bot.model.people import Person
from bot.model.table import Closed
from bot.store import tables
from bot.store.backup import back_up
from bot.store.errors import CannotOpen, InUse
from engine.actions import Act
from engine.dice import commitment
from tests.features.chouette.evening import Evening
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, HERE, MANAGER

pytestmark = pytest.mark.on_disk

FORMAT_1 = Path(__file__).parents[1] / "store/released/format-1.sql"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def announced(club, place=HERE):
    """The hash in the latest notice of a restore."""
    notice = [post for post in club.shown(place) if "restored from a backup" in post][-1]
    return re.search(r"[0-9a-f]{32}", notice.text)[0]


async def erase(club, person):
    await settings.erase(club.host, club.caller(person))


async def test_a_game_restored_three_times_has_fresh_dice_that_anyone_can_check(stopped, capsys):
    async with stopped.running() as club:
        await club.start(stake=10)
        hashes = [commitment((await club.table()).seed)]
    for number, turns in enumerate([3, 0, 2]):
        async with stopped.running():
            for _ in range(turns):
                await club.decide()
            before = await club.table()
            back_up(club.path, backup := club.path.with_name(f"{number}.db"))
            await club.slash(BOB, "resign", offer="match")
            assert (before.seed in await club.slash(BOB, "verify")) == bool(turns)
        await restore(backup, club.path, force=False)
        async with stopped.running():
            after = await club.table()
        assert after.match == before.match
        assert announced(club) == commitment(after.seed) not in hashes
        assert all(after.seed not in post for post in club.shown())
        assert any("🎲" in post for post in club.shown()[-2:])
        hashes[len(hashes) - (not turns) :] = [announced(club)]  # one that gave no roll drops out

    async with stopped.running():
        for _ in range(3):
            await club.decide()
        await club.slash(BOB, "resign", offer="match")
        verdict = await club.slash(ALICE, "verify")
        async with club.host.store.reading() as db:
            log = await tables.actions_of(db, after.id)
    played = [each.dice for each in log if each.act in (Act.OPEN, Act.ROLL)]
    assert f"✅ All {len(played)} rolls" in verdict
    file = club.path.with_name(verdict.reply.file.name)
    file.write_bytes(verdict.reply.file.data)
    assert all(each["seed"] in verdict for each in json.loads(file.read_bytes())["seeds"])
    published = [f"--hash={each}" for each in hashes]
    assert main(["verify", str(file), *published[:-1]]) == 1
    capsys.readouterr()
    assert main(["verify", str(file), *published]) == 0
    listed = [f"{n}. {a}-{b}" for n, (a, b) in enumerate(played, 1)]
    assert re.findall(r"\d+\. \d-\d", capsys.readouterr().out) == listed
    assert await verify_game(club.path, after.id)
    assert re.findall(r"\d+\. \d-\d", capsys.readouterr().out) == listed


async def test_challenges_and_computer_games_get_new_seeds_too(stopped, backup):
    async with stopped.running() as club:
        await club.slash(ALICE, "challenge", opponent=BOB)
        await club.slash(CAROL, "computer", DM)
        await club.slash(MANAGER, "verify")
        back_up(club.path, backup)
        await club.quick_win(place=ELSEWHERE)
    waiting = sql(club.path, "SELECT next_seed FROM users WHERE next_seed NOT NULL")
    old = {*sql(club.path, "SELECT seed FROM tables"), *waiting}
    shutil.copy(club.path, club.path.with_name("by-hand.db"))
    for source in (club.path.with_name("by-hand.db"), backup):
        await restore(source, club.path, force=False)
        seeds = "SELECT seed FROM tables WHERE ended_at IS NULL UNION SELECT next_seed FROM users"
        assert len(waiting) == 2
        assert not old & set(sql(club.path, seeds))
    async with stopped.running():
        challenge = next(post for post in club.shown() if "Accept" in post.labels)
        assert announced(club) in challenge
        await club.click(BOB, challenge, "Accept")
        table = await club.table()
        assert (commitment(table.seed), table.cup.old_seeds) == (announced(club), ())
        assert announced(club, DM) == commitment((await club.table(DM)).seed)
        await club.slash(CAROL, "resign", DM, offer="game")
        assert "Next computer game" in await club.slash(CAROL, "verify", DM)
        await club.start(CAROL, MANAGER, ELSEWHERE)
        assert (await club.table(ELSEWHERE)).id == 4  # buttons still name the lost game 3


async def test_a_draw_that_is_undone_gets_a_new_seed_and_one_that_stands_does_not(stopped, backup):
    async with stopped.running() as club:
        night = await Night.open(club, 4, fee=5)
        back_up(club.path, backup)
        await night.direct("start")
        await night.play_out()
        shown = (await night.view()).tournament.seed
        assert shown in night.card
    await restore(backup, club.path, force=False)
    async with stopped.running():
        seed = (await night.view()).tournament.seed
        assert seed != shown
        assert commitment(seed) in night.card
        await night.direct("start")
        first, second = await night.tables()
        await night.win(first)
        await night.begin(second)
        back_up(club.path, running := backup.with_name("running.db"))
        await night.play_out()
    await restore(running, club.path, force=False)
    async with stopped.running():
        assert (await night.view()).tournament.seed == seed
        await night.play_out()
        assert (await night.view()).tournament.ended_at
        assert sum(await night.chips()) == 4000


async def test_a_chouette_goes_on_unless_a_player_has_been_erased(stopped, backup):
    evening = Evening(stopped)
    async with stopped.running() as club:
        box, *_, last = await evening.begin(4, stake=5)
        back_up(club.path, backup)
    await restore(backup, club.path, force=False)
    async with stopped.running():
        assert announced(club) == commitment((await evening.table()).seed)
        for _ in range(3):
            await evening.decide()
        table = await evening.table()
        async with club.host.store.writing() as db:
            await lifecycle.close(club.host, db, table, Closed.CALLED_OFF, None)
        await erase(club, last)
    await restore(backup, club.path, force=False)
    async with stopped.running():
        assert (await evening.table(), await club.chips(box)) == (None, [(1000, 0)])
    assert (last.id,) not in sql(club.path, "SELECT user FROM chouette_players")


async def test_the_boards_of_moves_that_are_undone_lose_their_buttons(stopped, backup):
    async with stopped.running() as club:
        await club.start()
        back_up(club.path, backup)
        await club.decide()
        await club.start(CAROL, MANAGER, ELSEWHERE)
    await restore(backup, club.path, force=False)
    async with stopped.running():
        shown = [post for place in (HERE, ELSEWHERE) for post in club.shown(place)]
        [live] = [post for post in shown if post.buttons and not post.retired]
        assert (await club.table()).match.situation.position.to_id() in live


async def test_those_erased_since_are_erased_again_and_nobody_else(stopped, backup, capsys):
    reader, returned, twice = (Person(n, f"name{n}") for n in (201, 202, 203))
    async with stopped.running() as club:
        for person in (returned, twice):
            await club.quick_win(person, ALICE)
            await erase(club, person)
            await club.quick_win(person, ALICE)
        await club.slash(reader, "theme", DM, theme="red")
        await club.slash(CAROL, "computer", DM)
        await club.start(place=ELSEWHERE, stake=10, session=True)
        night = await Night.started(club, 2, fee=5)
        [table] = await night.tables()
        await night.begin(table)
        back_up(club.path, backup)
        for person, place in ((CAROL, DM), (BOB, ELSEWHERE), (night.people[0], table.place)):
            await club.slash(person, "resign", place, offer="match")
        gone = [reader, twice, CAROL, BOB, night.people[0]]
        for person in gone:
            await erase(club, person)
        await removals.note(club.host, 700)
    await restore(backup, club.path, force=False)
    assert "People erased again: 5." in capsys.readouterr().out
    left = "SELECT id FROM users UNION SELECT user FROM players UNION SELECT user FROM seats"
    assert not {(each.id,) for each in gone} & set(sql(club.path, left))
    assert b"name203" not in club.path.read_bytes()
    assert sql(club.path, "SELECT server FROM removals") == [(700,)]
    async with stopped.running():
        assert (await club.player(returned)).name == "name202"
        assert await club.chips(ALICE) == [(1000, 0)]
        assert "called off" in club.last(ELSEWHERE)
        assert (await night.view()).tournament.ended_at


async def test_trying_an_older_backup_first_changes_nobodys_erasure(stopped, backup, tmp_path):
    async with stopped.running() as club:
        await club.quick_win()
        back_up(club.path, older := tmp_path / "older.db")
        await erase(club, BOB)
        await club.quick_win(BOB, CAROL)  # bob is back, and carol is new
        back_up(club.path, backup)
        await erase(club, CAROL)
    for source in (older, backup):
        await restore(source, club.path, force=False)
    assert sql(club.path, "SELECT name FROM players WHERE user > 0 ORDER BY 1") == [
        ("alice",),
        ("bob",),
    ]


async def test_what_is_replaced_is_kept_with_its_log(stopped, backup, tmp_path):
    crashed = tmp_path / "crashed" / "club.db"
    crashed.parent.mkdir()
    async with stopped.running() as club:
        back_up(club.path, backup)
        await club.quick_win()
        for ending in ("", "-wal"):
            shutil.copy(f"{club.path}{ending}", f"{crashed}{ending}")
    untouched = backup.read_bytes()
    for _ in range(2):
        await restore(backup, crashed, force=False)
    kept = sorted(crashed.parent.glob("*.replaced-*-[12]"))
    games = [sql(path, "SELECT count(*) FROM tables") for path in (*kept, crashed)]
    assert games == [[(1,)], [(0,)], [(0,)]]
    assert (backup.read_bytes(), crashed.stat().st_mode & 0o077) == (untouched, 0)


async def test_a_restore_killed_at_any_step_leaves_the_database_whole(
    stopped, backup, tmp_path, monkeypatch
):
    (folder := tmp_path / "crashed").mkdir()
    async with stopped.running() as club:
        back_up(club.path, backup)
        await club.quick_win()  # which is only in the log
        for ending in ("", "-wal"):
            shutil.copy(f"{club.path}{ending}", folder / f"club.db{ending}")
    killed = []

    def after_noting(move):
        def noted(*paths):
            killed.append(shutil.copytree(folder, tmp_path / f"killed-{len(killed)}") / "club.db")
            return move(*paths)

        return noted

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(Path, name, after_noting(getattr(Path, name)))
        await restore(backup, folder / "club.db", force=False)
    assert [sql(each, "SELECT count(*) FROM tables") for each in killed] == [[(1,)]] * len(killed)
    assert list(killed[-1].parent.glob("*restoring*"))
    await restore(backup, killed[-1], force=False)
    assert not list(killed[-1].parent.glob("*restoring*"))


async def test_a_disk_without_hard_links_can_be_restored_to(stopped, backup, monkeypatch):
    def refuse(*_):
        raise PermissionError

    async with stopped.running() as club:
        back_up(club.path, backup)
        await club.quick_win()
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    await restore(backup, club.path, force=False)
    [kept] = backup.parent.glob("*.replaced-*")
    games = [sql(path, "SELECT count(*) FROM tables") for path in (kept, club.path)]
    assert games == [[(1,)], [(0,)]]


@pytest.mark.parametrize("state", ["missing", "garbage", "started afresh"])
async def test_a_lost_database_erases_nobody(stopped, backup, state):
    async with stopped.running() as club:
        await club.quick_win()
        back_up(club.path, backup)
    club.path.unlink()
    if state == "garbage":
        club.path.write_bytes(b"garbage" * 999)
    elif state == "started afresh":
        async with stopped.running():
            await erase(club, CAROL)
    await restore(backup, club.path, force=False)
    assert bool(list(club.path.parent.glob("*.replaced-*"))) == (state != "missing")
    async with stopped.running():
        assert await club.chips(ALICE, BOB) == [(1000, 0)] * 2


async def test_a_backup_in_the_first_format_is_upgraded(stopped, backup):
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript(FORMAT_1.read_text(encoding="utf-8"))
    await restore(backup, stopped.path, force=False)
    assert {path.name for path in backup.parent.iterdir()} <= {
        "backup.db",
        "club.db",
        "club.db.lock",
    }
    async with stopped.running() as club:
        assert any("Dice hash" in post for posts in club.posts.values() for post in posts)


async def test_a_refusal_changes_nothing(stopped, backup, tmp_path):
    async with stopped.running() as club:
        await club.quick_win(stake=5)
        await club.sql("INSERT INTO meta VALUES ('application', '1')")
        back_up(club.path, backup)
        with pytest.raises(InUse, match="stop that one first"):
            await restore(backup, club.path, force=True)
    whole, before, bad = backup.read_bytes(), club.path.read_bytes(), tmp_path / "bad.db"
    [[page]] = sql(backup, "SELECT rootpage FROM sqlite_master WHERE name = 'ledger_by_user'")
    for content, change, why in [
        (b"", None, "is empty"),
        (b"notes " * 99, None, "cannot be read"),
        (whole[: len(whole) // 2], None, "cannot be read|is damaged"),
        (whole[: 4096 * (page - 1)] + bytes(4096) + whole[4096 * page :], None, "is damaged"),
        (b"", "CREATE TABLE other (x)", "another program's"),
        (whole, "PRAGMA user_version = 999", "newer gammonhost"),
        (whole, "UPDATE players SET chips = chips + 1", "is damaged.*--force"),
        (whole, "UPDATE meta SET value = '2' WHERE key = 'application'", "another bot"),
    ]:
        bad.write_bytes(content)
        if change:
            sql(bad, change)
        with pytest.raises((Failure, CannotOpen), match=why):
            await restore(bad, club.path, force=False)
    for source in (club.path, tmp_path, tmp_path / "none.db"):
        with pytest.raises(Failure):
            await restore(source, club.path, force=False)
    assert club.path.read_bytes() == before
    assert not [*tmp_path.glob("*restoring*"), *tmp_path.glob("*replaced*")]
    await restore(bad, club.path, force=True)
    assert sql(club.path, "SELECT value FROM meta WHERE key = 'application'") == [("2",)]
