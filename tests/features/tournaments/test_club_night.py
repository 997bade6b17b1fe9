import csv
import hashlib
import hmac
import io
import json
import re
import zipfile
from dataclasses import replace

import pytest

from bot.chat.feature import Feature, Section
from bot.chat.i18n import Words
from bot.cli import tournaments as command_line
from bot.cli.failure import Failure
from bot.delivery.obstacles import Obstacle, Undeliverable
from bot.features import FEATURES
from bot.features.settings.service import erase
from bot.features.tournaments.model import Phase
from bot.model.caller import Refusal
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.people import Person
from bot.model.table import Stage
from engine.formats.transcript import read_transcript
from tests.features.tournaments.night import Night, field
from tests.support.club import ALICE, BOB, DM, ELSEWHERE, HERE, MANAGER, SERVER


async def test_a_night_from_one_command_to_the_prizes(club):
    card = await club.slash(MANAGER, "tournament create", fee=100)
    assert "3 rounds, about 114 min" in card
    night = Night(club, field(4))
    for person in night.people:
        await club.click(person, night.card, "Join")
    await club.click(MANAGER, await club.click(MANAGER, night.card, "Manage"), "Start")
    tables = await night.tables()
    for table in tables:
        assert f"<#{table.place.channel}>" in night.card
        assert set(club.last(table.place).reply.pings) == {each.id for each in table.people}
        assert (table.rated, table.rules.length, str(table.terms.control)) == (True, 5, "2+20")
    assert night.card.reply.file.data.startswith(b"\x89PNG")
    await night.win(tables[0])
    assert len(await night.tables()) == 1
    await night.play_out()
    assert "Won by **p1**" in night.said
    assert sorted(await night.chips()) == [940, 940, 1020, 1100]
    assert [post.id for post in club.shown() if "### 🏆" in post] == [card.id]
    assert "Titles (1)" in await club.slash(night.people[0], "profile")
    assert "Titles" not in await club.slash(night.people[1], "profile")
    assert "🏆 **p1**" in await club.click(BOB, await club.slash(BOB, "play"), "Tournaments")
    await club.pass_time(MINUTE)
    assert club.archived == {each.channel for each in (await night.view()).fixtures}


async def test_anyone_can_check_the_draw_from_the_cards(club):
    night = await Night.open(club, 8)
    [commitment] = re.findall("[0-9a-f]{32}", night.card.text)
    await night.direct("start")
    assert "Seed of" not in night.card
    assert night.card.text.count("0–0") == 4  # the picture has the rest
    await night.play_out()
    *_, seed, nonce = re.findall(r"\|\|`(\w+)`", night.card.text)
    assert hashlib.sha256(seed.encode()).hexdigest()[:32] == commitment
    order = sorted(
        range(1, 9), key=lambda n: hmac.digest(seed.encode(), f"{nonce}:{n}".encode(), "sha256")
    )
    assert (await night.view()).event.matches["m1.1"].players == (order[0], order[7])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"length": 0}, "from 1 to"),
        ({"losses": 4}, "from 2 to 3"),
        ({"format": "swiss", "consolation": True}, "needs the format `knockout`"),
        ({"start": "20:00"}, "time zone"),
        ({"start": "2001-01-01 20:00 UTC"}, "future"),
        ({"repeat": "weekly"}, "needs a `start`"),
        ({"deadline": "5m"}, "from 15 min"),
        ({"clock": "soon"}, "clock"),
        ({"fee": -1}, "stake"),
        ({"name": "x" * 41}, "at most 40"),
    ],
)
async def test_a_bad_option_is_named_and_creates_nothing(club, options, said):
    assert said in await club.slash(MANAGER, "tournament create", **options)
    assert "no tournament" in await club.slash(ALICE, "tournament join")


async def test_who_may_direct_and_where(club):
    assert "director role" in await club.slash(ALICE, "tournament create")
    assert "director role" in await club.slash(ALICE, "tournament create", DM)
    await club.slash(MANAGER, "settings", director=77)
    club.roles[ALICE.id].add(77)
    card = await club.type(ALICE, '!tournament create name:"@everyone *x*" swiss length:3 fee:2000')
    assert "@\u200beveryone \\*x\\*" in card
    assert "already has" in await club.slash(ALICE, "tournament create")
    assert "The fee is 2,000" in await club.slash(BOB, "tournament join")
    assert "two players" in await club.slash(ALICE, "tournament start")
    for action in ("start", "cancel", "pause", "extend", "edit"):
        assert "director role" in await club.slash(BOB, f"tournament {action}")
    abroad = replace(ELSEWHERE, server=SERVER + 1)
    assert "no tournament of" in await club.type(MANAGER, "!tournament cancel event:1", abroad)


async def test_leaving_and_cancelling_refund_the_fee(club):
    night = await Night.open(club, 3, fee=50)
    await club.slash(night.people[0], "tournament leave")
    assert await night.chips() == [1000, 950, 950]
    await club.slash(night.people[0], "tournament join")
    await night.direct("start")
    [table] = await night.tables()
    await night.begin(table)
    await night.direct("cancel", reason="power *cut*")
    assert await night.chips() == [1000] * 3
    assert await club.table(table.place) is None
    assert f"<@{MANAGER.id}> · power \\*cut\\*" in night.said


async def test_a_timed_start_drops_those_who_do_not_check_in(club):
    night = await Night.open(club, 3, start="2h", fee=10)
    await club.pass_time(2 * HOUR - 15 * MINUTE)
    [call] = [post for post in club.shown() if post.reply.pings]
    assert set(call.reply.pings) == {person.id for person in night.people}
    for person in night.people[:2]:
        assert "checked in" in await club.click(person, call, "Check in")
    await club.pass_time(15 * MINUTE)
    assert (await night.view()).event.active in ([1, 2], [2, 1])
    assert await night.chips() == [990, 990, 1000]


async def test_a_check_in_that_passed_while_the_bot_was_down_is_held_again(stopped):
    async with stopped.running() as club:
        night = await Night.open(club, 2, start="20m")
        await club.pass_time(5 * MINUTE)
    stopped.time += HOUR
    async with stopped.running() as club:
        for person in night.people:
            assert "checked in" in await club.slash(person, "tournament join")
        await club.pass_time(5 * MINUTE)
        assert len(await night.tables()) == 1


async def test_a_no_show_is_withdrawn_and_two_leave_a_bye(club):
    night = await Night.started(club, 4)
    first, _ = await night.tables()
    await club.slash(first.black, "accept", first.place)
    await club.pass_time(10 * MINUTE)
    view = await night.view()
    assert (view.tournament.phase, len(view.event.withdrawn)) == (Phase.FINISHED, 3)
    assert f"Won by **{first.black.name}**" in night.said
    assert "both forfeit" in night.said
    assert (await club.player(first.black)).experience == 0


async def test_a_suspended_player_loses_though_they_pressed_ready_first(stopped):
    suspended = set()

    async def may_play(host, db, place, people, origin):
        if suspended & {*people}:
            raise Refusal("spectator")

    async with stopped.running(features=(*FEATURES, Feature(may_play=may_play))) as club:
        night = await Night.started(club, 2)
        [table] = await night.tables()
        suspended |= {table.white, ALICE}
        await night.begin(table)
        await club.pass_time(10 * MINUTE)
        assert f"Won by **{table.black.name}**" in night.said
        await club.slash(MANAGER, "tournament create")
        assert "You are in" not in await club.slash(ALICE, "tournament join")


async def test_a_match_cannot_be_called_off_and_time_forfeits_it_unclaimed(club):
    night = await Night.started(club, 2)
    [table] = await night.tables()
    for command in ("decline", "withdraw", "cancel"):
        assert "cannot be called off" in await club.slash(table.white, command, table.place)
    await night.begin(table)
    _, waiting = await club.seats(table.place)
    await club.pass_time(3 * MINUTE)
    assert f"Won by **{waiting.name}**" in night.said


async def test_a_match_that_a_moderator_voids_is_played_again(club):
    night = await Night.started(club, 2)
    [table] = await night.tables()
    await night.begin(table)
    await club.slash(MANAGER, "cancel", table.place)
    [again] = await night.tables()
    assert (again.place, again.stage) == (table.place, Stage.CHALLENGE)
    await night.win(again)
    assert "Won by" in night.said


async def test_leaving_during_play_is_a_rated_loss(club):
    night = await Night.started(club, 2)
    [table] = await night.tables()
    await night.begin(table)
    await club.slash(table.white, "tournament leave", table.place)
    assert (await club.player(table.white)).losses == 1
    assert f"Won by **{table.black.name}**" in night.said


async def test_a_late_entrant_takes_a_bye_and_pays(club):
    night = await Night.started(club, 3, fee=10)
    assert "You are in" in await club.slash(ALICE, "tournament join")
    assert "no free place" in await club.slash(BOB, "tournament join")
    assert len(await night.tables()) == 2
    assert await club.chips(ALICE) == [(990, 0)]


@pytest.mark.parametrize(("format_", "open_after"), [("roundrobin", 3), ("knockout", 1)])
async def test_a_deadline_starts_the_next_round_or_decides_the_match(club, format_, open_after):
    night = await Night.started(club, 4, format=format_, deadline="20m", clock="60+60")
    quick, slow = await night.tables()
    await night.win(quick)
    await night.begin(slow)
    _, waiting = await club.seats(slow.place)
    await club.pass_time(15 * MINUTE)
    assert "deadline" in club.last(slow.place)
    await club.pass_time(5 * MINUTE)
    view = await night.view()
    assert (view.event.round, len(view.event.open_matches)) == (2, open_after)
    if format_ == "knockout":
        assert f"Round 1: **{waiting.name}** beats" in night.said


@pytest.mark.parametrize("lacking", ["lacks-create-threads", "lacks-thread-room"])
async def test_a_thread_that_cannot_be_opened_is_named_once_and_waited_for(club, lacking):
    async def refuse(place, name):
        raise Undeliverable(Obstacle.FORBIDDEN, lacking)

    night = await Night.open(club, 4)
    club.open_thread = refuse
    await night.direct("start")
    for _ in range(3):
        await club.pass_time(HOUR)
    assert night.said.count(Words()(lacking)) == 1
    assert Words()(lacking) in night.card
    del club.open_thread
    club.dispatcher.delivery.try_again(lambda place: True)
    await club.settle()
    assert len(await night.tables()) == 2
    assert "⚠️" not in night.card


async def test_a_missing_permission_is_named_before_the_start(club):
    club.obstacle = Obstacle.FORBIDDEN, "lacks-send-in-threads"
    why = Words()("lacks-send-in-threads")
    assert why in await club.slash(MANAGER, "tournament create")
    assert why in await club.slash(MANAGER, "tournament start")


async def test_nobody_forfeits_a_ready_check_that_was_never_posted(club):
    night, send = await Night.open(club, 2), club.send

    async def not_in_threads(place, *rest):
        if place.parent:
            raise Undeliverable(Obstacle.FORBIDDEN, "lacks-send-in-threads")
        return await send(place, *rest)

    club.send = not_in_threads
    await night.direct("start")
    del club.send
    await club.pass_time(10 * MINUTE)
    [table] = await night.tables()
    assert "Ready" in club.last(table.place).labels


async def test_erasing_withdraws_a_player_and_leaves_no_trace(club):
    night = await Night.started(club, 4, fee=100)
    gone = (await night.tables())[0].white
    await erase(club.host, club.caller(gone))
    await club.settle()
    await night.play_out()
    assert (await night.view()).tournament.phase is Phase.FINISHED
    night.people.remove(gone)
    assert sum(await night.chips()) == 3100
    async with club.host.store.reading() as db:
        for table in ("entrants", "announcements", "tournament_log"):
            cells = [cell for row in await db.all(f"SELECT * FROM {table}") for cell in row]
            assert gone.id not in cells
            assert gone.name not in str(cells)


@pytest.mark.on_disk
async def test_the_export_keeps_names_as_text_and_its_transcripts_can_be_read(club, capsys):
    night = await Night.open(club, 2)
    await club.slash(Person(7, '=1+1,"x"'), "tournament join")
    await night.direct("start")
    await night.play_out()
    reply = (await club.click(BOB, night.card, "Export")).reply
    with zipfile.ZipFile(io.BytesIO(reply.file.data)) as packed:
        rows = list(csv.DictReader(io.StringIO(packed.read("standings.csv").decode("utf-8-sig"))))
        transcripts = [packed.read(name) for name in packed.namelist() if name.endswith(".mat")]
    assert (rows[0]["player"], rows[0]["place"]) == ('\'=1+1,"x"', "1")
    assert len([read_transcript(each) for each in transcripts]) == 2
    await command_line.show(club.path, 1, as_json=True)
    printed = json.loads(capsys.readouterr().out)
    [bye] = [match for match in printed["matches"] if len(match["players"]) == 1]
    assert (printed["finished"], bye["channel"], bye["winner"]) == (True, None, *bye["players"])
    assert printed["standings"][0].keys() == {"player", "place", "wins", "losses"}
    with pytest.raises(Failure, match="no tournament 2"):
        await command_line.show(club.path, 2, as_json=False)


async def test_a_weekly_night_opens_and_lists_the_next_until_it_is_cancelled(club):
    first = club.time + 10 * MINUTE
    night = await Night.open(club, 2, start="10m", repeat="weekly", name="Friday")
    await club.pass_time(10 * MINUTE)
    await night.play_out()
    assert [start for _, start, _ in club.events.values()] == [first, first + 7 * DAY]
    lines = await club.dispatcher.chat.lines(Section.COMING_UP, HERE, 0, Words())
    assert f"**Friday** · <#501> · <t:{int(first + 7 * DAY)}:f>" in lines[0]
    await night.direct("cancel")
    await club.pass_time(8 * DAY)
    assert len(club.events) == 1
    assert "open to join" not in await club.slash(BOB, "tournament list")


async def test_a_series_that_nobody_comes_to_ends(club):
    await club.slash(MANAGER, "tournament create", start="10m", repeat="weekly")
    for _ in range(12):
        await club.pass_time(8 * DAY)
    assert (await club.slash(BOB, "tournament list")).text.count("cancelled") == 4


async def test_a_league_promotes_two_and_relegates_two(club):
    night = await Night.started(club, 8, league=True, division=4, fee=10)
    assert "against **" in await club.slash(night.people[7], "games")
    assert "division 2" in await club.slash(night.people[7], "tournament standings")
    for number in (1, 2):
        await Night(club, night.people, number).play_out()
    assert "Going up: **p5**, **p6**" in night.said
    assert "Going down: **p3**, **p4**" in night.said
    assert "edition 2" in await club.slash(ALICE, "tournament join")
    for person in night.people[:7]:
        await club.slash(person, "tournament join")
    await club.pass_time(7 * DAY)
    for number, names in ((3, "p1 p2 p5 p6"), (4, "alice p3 p4 p7")):
        view = await Night(club, [], number).view()
        assert sorted(view.people[each].name for each in view.event.active) == names.split()


async def test_a_large_field_fits_its_messages_in_thai(club):
    await club.slash(MANAGER, "language", language="th", scope="server")
    await club.slash(MANAGER, "tournament create", format="swiss")
    for number in range(40):
        await club.slash(Person(10**18 + number, "*" * 32), "tournament join")
    await club.slash(MANAGER, "tournament start")
    await club.pass_time(10 * MINUTE)
    assert Night(club, []).said.count("ถูกปรับแพ้ทั้งคู่") == 20


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE tournaments SET seed = 'x'", "another seed"),
        ("UPDATE entrants SET has_title = 1", "titles"),
        ("UPDATE fixtures SET first = second, second = first", "differs from game"),
        ("UPDATE fixtures SET is_open = 1", "open fixtures"),
        ("UPDATE pool_entries SET player = 3 - player", "prizes differ"),
        ("DELETE FROM pool_entries WHERE entry = 2", "of no tournament"),
        ("UPDATE ledger SET chips = chips + 1 WHERE kind = 'prize'", "makes or loses"),
        ("UPDATE tournament_log SET record = replace(record, 'th\":1', 'th\":2')", "seed and"),
        ("UPDATE tournament_log SET record = 'x'", "cannot be read"),
    ],
)
async def test_the_audit_notices(club, damage, fault):
    await (await Night.started(club, 2, fee=10)).play_out()
    await club.sql(damage)
    assert fault in "\n".join(await club.faults())


async def test_a_knockout_with_byes_begins_in_its_first_round(club):
    night = await Night.started(club, 5)
    assert "Round 1 of 3" in night.card
    await night.win((await night.tables())[0])
    assert "Round 2 of 3" in night.card
    for table in await night.tables():
        await night.win(table)
    assert "Final" in night.card


async def test_the_fixtures_to_play_give_the_deadline_that_comes_first(club):
    night = await Night.started(club, 2, clock="daily")
    [table] = await night.tables()
    assert f"due <t:{int(club.time + 3 * DAY)}:R>" in await club.slash(table.white, "games")
    await night.begin(table)
    assert f"due <t:{int(club.time + 14 * DAY)}:R>" in await club.slash(table.white, "games")
    await night.direct("pause")
    assert "due <t" not in await club.slash(table.white, "games")


async def test_matches_are_called_by_their_rounds(club, monkeypatch):
    names, opening = [], club.open_thread
    monkeypatch.setattr(club, "open_thread", lambda *of: names.append(of[1]) or opening(*of))
    night = await Night.started(club, 4, consolation=True)
    for table in await night.tables():
        assert "Round 1 · " in club.last(table.place)
        await night.win(table)
    checks = [club.last(table.place) for table in await night.tables()]
    [consolation] = [check for check in checks if "Leave" in check.labels]
    assert "Consolation, round 1 · " in consolation
    assert sum("Final · " in check for check in checks) == 1
    await night.play_out()
    assert re.search(r"Final: \*\*p1\*\* beats", night.said)
    rounds = [re.fullmatch(r"p\d v p\d · (.+) · Tournament 1", name)[1] for name in names]
    assert sorted(rounds) == ["Consolation, round 1", "Final", "Round 1", "Round 1"]
