"""Fixtures for people who are rarely online together."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import bot.store
from bot.features.tournaments import export
from bot.features.tournaments.service import log, progress, timetable
from bot.features.tournaments.store import events
from bot.model.durations import DAY, HOUR, MINUTE
from bot.model.table import Stage
from tests.features.tournaments.night import Night
from tests.support.club import ALICE, BOB, ELSEWHERE, HERE, MANAGER, NOON, Club


async def one_fixture(club, **options):
    night = await Night.started(club, 2, **{"league": True} | options)
    [table] = await night.tables()
    return night, table


async def propose(club, person, table, *delays):
    await club.type(person, f"!fixture propose {' or '.join(delays)}", table.place)
    return club.last(table.place)


async def agreed(club):
    """White's time, a day from now, which Black has accepted."""
    night, table = await one_fixture(club)
    await club.click(table.black, await propose(club, table.white, table, "1d"), "Accept 1")
    return night, table


async def winner(night):
    view = await night.view()
    [match] = view.event.matches.values()
    assert match.result
    return match.winner and view.people[match.winner].person


@pytest.mark.parametrize("options", [{"league": True}, {"format": "roundrobin", "clock": "daily"}])
async def test_every_fixture_opens_at_once_and_is_played_in_any_order(club, options):
    night = await Night.started(club, 6, **options)
    tables = await night.tables()
    assert len(tables) == 15
    assert "15 to play, in any order" in night.card
    pinged = [user for table in tables for user in club.shown(table.place)[0].reply.pings]
    assert sorted(pinged) == [person.id for person in night.people]
    await club.pass_time(4 * 7 * DAY)
    for table in reversed(tables):
        await night.win(table)
    assert "Won by **p1**" in night.said


async def test_a_stalled_pair_holds_up_nobody_and_stays_in(club):
    night = await Night.started(club, 4, format="roundrobin", deadline="2d")
    stalled, *others = await night.tables()
    for table in others:
        await night.win(table)
    await club.pass_time(6 * DAY - 1)
    assert await club.table(stalled.place)
    await club.pass_time(1)
    assert "both forfeit" in night.said
    assert "Won by" in night.said
    assert (await night.view()).event.withdrawn == {}


async def test_a_round_robin_at_one_sitting_lists_the_matches_that_it_will_play(club):
    night = await Night.started(club, 5, format="roundrobin")
    before = export.summary(await night.view())["matches"]
    await night.play_out()
    after = export.summary(await night.view())["matches"]
    assert sum(bool(each["channel"]) for each in before) == 2
    assert [(m["round"], m["players"]) for m in before] == [
        (m["round"], m["players"]) for m in after
    ]


async def test_a_large_fields_threads_open_a_round_at_a_time_or_when_asked_for(club):
    night = await Night.started(club, 10, league=True, division=10)
    assert (len((await night.view()).fixtures), len(await night.tables())) == (45, 5)
    mine = await club.click(night.people[0], night.card, "My fixtures")
    last = [*mine.reply.menu.items.values()][-1]
    assert "opening its thread" in await club.pick(night.people[0], mine, last)
    asked_for = (await night.tables())[-1]
    assert {person.name for person in asked_for.people} == {"p1", last}
    assert len(club.last(asked_for.place).reply.pings) == 2
    await club.pass_time(7 * DAY)
    assert [table.clock.deadline for table in await night.tables()] == [NOON + 63 * DAY] * 11


async def test_a_draw_that_is_stored_in_parts_gives_the_same_timetable(club, monkeypatch):
    monkeypatch.setattr(progress, "MOST_AT_ONCE", 8)
    parts, append = [], events.append

    async def counted(db, number, records):
        parts.append(len(records))
        await append(db, number, records)
        club.time += 1

    night = await Night.open(club, 10, format="roundrobin", deadline="1d")
    monkeypatch.setattr(events, "append", counted)
    await night.direct("start", confirm=True)
    assert parts == [1, 10, 10, 10, 10, 5]
    drawn, start = (await night.view()).fixtures, NOON + 2
    assert {each.deadline for each in drawn} == {start + 9 * DAY}
    assert [each.opens_at for each in drawn[::5]] == [None, *(start + n * DAY for n in range(1, 9))]
    assert "45 to play" in night.card


async def test_the_card_counts_no_fixtures_before_they_are_stored(club, monkeypatch):
    monkeypatch.setattr(progress, "advance", lambda *_: asyncio.sleep(0))
    night = await Night.started(club, 3, league=True)
    assert "My fixtures" in night.card.labels
    assert "to play" not in night.card


async def test_a_long_outage_in_the_middle_of_a_draw_does_not_double_its_time(stopped, monkeypatch):
    monkeypatch.setattr(progress, "MOST_AT_ONCE", 8)
    advance = progress.advance

    async def first_part_only(host, number):
        monkeypatch.setattr(progress, "advance", lambda *_: asyncio.sleep(0))
        await advance(host, number)

    monkeypatch.setattr(progress, "advance", first_part_only)
    async with stopped.running() as club:
        night = await Night.started(club, 10, format="roundrobin", deadline="1d")
    stopped.time += 2 * DAY
    async with stopped.running() as club:
        await advance(club.host, 1)
        monkeypatch.setattr(progress, "advance", advance)
        await club.settle()
        assert [each.deadline for each in (await night.view()).fixtures] == [NOON + 10 * DAY] * 45


async def test_a_long_log_is_replayed_at_start_up_and_not_in_a_transaction(stopped, monkeypatch):
    monkeypatch.setattr(log, "LONG_LOG", 10)
    async with stopped.running() as club:
        await Night.started(club, 4, league=True)
    async with stopped.running() as club, club.host.store.writing() as db:
        monkeypatch.setattr(log, "decode", None)
        event = await log.event_of(club.host, db, await events.get(db, 1))
        assert len(event.open_matches) == 6


async def test_fixtures_without_a_thread_are_extended_and_cancelled_with_the_rest(club):
    night = await Night.started(club, 10, format="roundrobin", deadline="1d")
    await night.direct("extend", by="2d")
    await night.direct("pause")
    await club.pass_time(HOUR)
    await night.direct("pause")
    assert {each.deadline for each in (await night.view()).fixtures} == {NOON + 11 * DAY + HOUR}
    await club.pass_time(DAY)
    assert len(await night.tables()) == 10
    await night.direct("cancel", confirm=True)
    assert not any(each.is_open for each in (await night.view()).fixtures)
    assert "37 more" not in night.card


async def test_a_match_that_is_played_again_moves_nobody_elses_deadline(club):
    night = await Night.started(club, 4, league=True)
    table = (await night.tables())[0]
    await night.win(table)
    asked = await club.slash(MANAGER, "admin annul", game=table.id)
    await club.click(MANAGER, asked, "Play it again")
    assert [each.clock.deadline for each in await night.tables()] == [NOON + 21 * DAY] * 6


async def test_a_proposed_time_is_accepted_by_button_and_both_are_reminded(club):
    _, table = await one_fixture(club)
    white, black, both = table.white, table.black, [person.id for person in table.people]
    form = (await club.click(white, club.last(table.place), "Propose times")).reply.form
    assert len(form.fields) == 3
    await club.slash(MANAGER, "settings", timezone="Europe/London")
    notice = await propose(club, white, table, "16 Jan 20:00 bangkok", "17 Jan 20:00")
    at = int(NOON + 2 * DAY + 5 * HOUR)
    assert (notice.ping, f"`2` <t:{at}:F>" in notice) == (black.id, True)
    assert "your own time" in await club.click(white, notice, "Accept 2")
    assert "no such match" in await club.click(ALICE, notice, "Accept 2")
    await club.click(black, notice, "Accept 2")
    assert "no longer on offer" in await club.click(black, notice, "Accept 1")
    for wait, said in ((0, "Agreed"), (at - HOUR - NOON, "Agreed"), (HOUR, "It is time")):
        before = club.last(table.place)
        await club.pass_time(wait)
        last = club.last(table.place)
        assert (said in last, last.reply.pings, last is not before) == (True, both, bool(wait))
    await club.click(white, last, "I can play now")
    await club.pass_time(29 * MINUTE)
    await club.click(black, last, "I can play now")
    assert (await club.table(table.place)).stage is Stage.PLAYING


async def test_a_time_past_the_deadline_is_refused_and_loses_nothing(club):
    _, table = await one_fixture(club)
    await club.type(table.white, "!fixture propose 16 Jan 8pm UTC", table.place)
    proposed = f"<t:{int(NOON + DAY + 12 * HOUR)}:F>"
    assert proposed in club.last(table.place)
    assert "too late" in await club.type(table.white, "!fixture propose 8d", table.place)
    assert proposed in club.last(table.place)


async def test_a_look_for_copies_of_a_fixtures_message_leaves_its_notices(club):
    _, table = await one_fixture(club)
    await club.click(table.white, club.last(table.place), "I can play now")
    call = club.last(table.place)
    async with club.host.store.writing() as db:
        await club.host.outbox.give_up(db, table.post())
    await club.settle()
    assert ("can play now" in call, call.retired) == (True, False)


async def test_i_can_play_now_tells_the_opponent_and_stands_for_half_an_hour(club):
    _, table = await one_fixture(club)
    await club.click(table.white, club.last(table.place), "I can play now")
    call = club.last(table.place)
    assert (call.ping, "can play now" in call) == (table.black.id, True)
    await club.pass_time(30 * MINUTE)
    await club.click(table.black, call, "I can play now")
    assert club.last(table.place).ping == table.white.id
    await club.pass_time(15 * MINUTE)
    await club.slash(table.white, "accept", table.place)
    assert (await club.table(table.place)).stage is Stage.PLAYING


@pytest.mark.parametrize(
    ("story", "wins"),
    [
        ("white now", None),
        ("white 1h", None),
        ("white now, white now", "white"),
        ("white 1d", "white"),
        ("white 1d, black now", "white"),
        ("white 1d, black 1h", "white"),
        ("white 1d 2d 3d, black 1d", "black"),
        ("white 1d, black 2d, white now", None),
    ],
)
async def test_the_forfeit_falls_on_whoever_ignored_fair_offers(club, story, wins):
    night, table = await one_fixture(club)
    for step in story.split(", "):
        side, *times = step.split()
        if times == ["now"]:
            await club.slash(getattr(table, side), "accept", table.place)
        else:
            await propose(club, getattr(table, side), table, *times)
        await club.pass_time(13 * HOUR)
    await club.pass_time(5 * DAY)
    await club.pass_time(2 * DAY)
    assert await winner(night) == (wins and getattr(table, wins))
    assert ("took up none of the times" in night.said) == bool(wins)


@pytest.mark.parametrize("claims", [True, False])
async def test_whoever_misses_the_agreed_time_forfeits(club, claims):
    night, table = await agreed(club)
    await club.pass_time(DAY - 20 * MINUTE)
    await club.slash(table.black, "accept", table.place)
    await club.pass_time(40 * MINUTE)
    assert (await club.table(table.place)).seats[1].agrees
    await club.pass_time(10 * MINUTE)
    missed = club.last(table.place)
    assert "You can claim only" in await club.click(table.white, missed, "Claim the win")
    await propose(club, table.white, table, "2d")
    await (club.click(table.black, missed, "Claim the win") if claims else club.pass_time(6 * DAY))
    assert await winner(night) == table.black
    assert f"**{table.white.name}** missed the time" in night.said


async def test_an_agreed_time_survives_a_restart_and_is_not_missed_in_an_outage(tmp_path):
    club = Club(tmp_path / "club.db")
    async with club.running():
        _, table = await agreed(club)
    async with club.running():
        await club.pass_time(DAY)
        await club.click(table.white, club.last(table.place), "I can play now")
    club.time += HOUR
    async with club.running():
        await club.pass_time(MINUTE)
        assert not any("missed" in post for post in club.shown(table.place))


@pytest.mark.parametrize("way", ["button", "resign", "award"])
async def test_a_sole_director_can_concede_and_stays_in(club, way):
    await club.slash(MANAGER, "tournament create", league=True)
    for person in (MANAGER, ALICE, BOB):
        await club.slash(person, "tournament join")
    await club.slash(MANAGER, "tournament start")
    night = Night(club, [])
    [table] = [each for each in await night.tables() if {*each.people} == {MANAGER, BOB}]
    assert "another director" in await night.direct("award", table.place, winner=MANAGER)
    assert "several matches" in await club.slash(MANAGER, "fixture concede", HERE)
    assert "several open matches" in await night.direct("award", winner=BOB)
    if way == "award":
        await night.direct("award", table.place, winner=BOB)
    elif way == "resign":
        await club.click(MANAGER, await club.slash(MANAGER, "resign", table.place), "Concede")
    else:
        question = await club.click(MANAGER, club.last(table.place), "Concede")
        await club.click(MANAGER, question, "Concede")
    assert "**manager** concedes to **bob**" in night.said
    assert len(await night.tables()) == 2


async def test_a_league_that_was_paired_a_round_at_a_time_gets_the_rest(tmp_path, monkeypatch):
    club = Club(tmp_path / "club.db")
    with monkeypatch.context() as patch:
        patch.setattr(timetable, "in_any_order", lambda *_: False)
        async with club.running():
            night = await Night.started(club, 4, league=True)
            played, waiting = await night.tables()
            await night.win(played)
            await club.slash(waiting.white, "accept", waiting.place)
            await club.pass_time(3 * DAY)
    migrate_again(club.path)
    async with club.running():
        tables = await night.tables()
        assert [table.clock.deadline for table in tables] == [NOON + 21 * DAY] * 5
        assert tables[0].id == waiting.id
        for table in tables[1:]:
            await night.win(table)
        await club.pass_time(18 * DAY)
        assert f"**{waiting.white.name}** wins" in night.said
        assert "Won by" in night.said


def migrate_again(path):
    """Take away what the migration adds, and run it again."""
    [script] = (Path(bot.store.__file__).parent / "migrations").glob("*_offers.sql")
    with closing(sqlite3.connect(path)) as db:
        db.executescript("DROP TABLE offers; ALTER TABLE fixtures DROP COLUMN opens_at;")
        db.executescript(script.read_text(encoding="utf-8"))


async def test_a_win_cannot_be_claimed_while_a_report_is_open(club):
    _, table = await agreed(club)
    await club.pass_time(DAY)
    await club.slash(table.white, "accept", table.place)
    await club.pass_time(30 * MINUTE)
    missed = club.last(table.place)
    await club.slash(table.black, "report", opponent=table.white, score="1-0")
    assert "settled first" in await club.click(table.white, missed, "Claim the win")


async def test_typed_commands_answer_at_once_unless_the_event_is_private(club):
    night, table = await one_fixture(club)
    assert table.black.name in await club.type(table.white, "!fixture list", ELSEWHERE)
    asked = await club.type(table.white, "!fixture concede", table.place)
    assert "no such match" in await club.click(table.black, asked, "Concede")
    club.private.add(HERE.channel)
    for command in ("!fixture list", "!fixture concede"):
        assert table.black.name not in await club.type(table.white, command, ELSEWHERE)
    await club.click(table.white, asked, "Concede")
    assert await winner(night) == table.black
