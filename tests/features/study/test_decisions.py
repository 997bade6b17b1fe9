"""Stepping through a review's decisions, and taking them away as a page or as JSON."""

import io
import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from zipfile import ZipFile

import pytest

from bot.chat import buttons
from bot.chat.i18n import Words
from bot.chat.reply import Style
from bot.chat.request import Request, Via
from bot.cli import transcripts
from bot.coach.evaluator import Trials
from bot.coach.values import Chances, Decision, Option
from bot.features.settings import service as settings
from bot.features.study.messages import explanation, html_page
from bot.features.study.service import decisions, findings
from bot.features.study.service.filters import FILTERS
from engine import Position, parse_play
from engine.actions import Act
from engine.counting import counts
from engine.formats.ids import read_position
from engine.phases import Phase, phase_of
from engine.position import START
from engine.rules import Side
from render.themes import DEFAULT_LOOK
from tests.features.study.test_study import blunder_and_resign, reviewed
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE, HERE, SERVER, Place, upload

pytestmark = pytest.mark.shallow

MATCH = b""" 5 point match
 Game 1
 <script>x</script> : 0             b&b : 0
  1)                                31: 8/5 6/5
  2) 61: 8/2 6/5                    42: 8/4 6/4
  3) 21: 6/4 6/5                    61: 13/7 8/7
  4)  Doubles => 2                   Drops
      Wins 1 point
"""
RESIGNED = b""" 1 point match
 Game 1
 a : 0                              b : 0
  1) 21: 13/11 24/23                31: 8/5 6/5
      Wins 1 point
"""


async def pressed(club, person, press, *picked, place=HERE):
    request = Request(club.caller(person, place), Via.PRIVATE_BUTTON)
    return await club.answer(buttons.pressed(request, press, picked))


@pytest.fixture
async def summary(coached):
    await coached.slash(CAROL, "review", file=upload(MATCH))
    await coached.host.tasks.finish()
    await coached.settle()
    return coached.last()


async def test_decisions_are_stepped_through_filtered_and_jumped_to(coached, summary):
    assert "played" in summary.text.splitlines()[1]
    assert [each.press for each in summary.reply.rows[1]] == ["mine:0:0:1 0", "mine:0:0:1 1"]
    first = await coached.click(CAROL, summary, "Every decision")
    assert first.private
    assert re.fullmatch(r".* · best\n.* played 3-1: `8/5 6/5`\n-# Game 1, move 1", first.text)
    first = await coached.click(CAROL, first, "Details")
    assert len(re.findall(r"Wins \d+\.\d% \(G \d+\.\d, BG \d+\.\d\) · loses", first.text)) == 5
    assert read_position(re.search("XGID=[^`]+", first.text)[0]).dice == (3, 1)

    blunders = next(label for label in first.labels if label.startswith("Blunders"))
    blunder = await coached.click(CAROL, first, blunders)
    assert "Game 1, move 2" in blunder
    assert "Better: `13/7 8/7`. It " in blunder
    assert re.search(r"`8/2 6/5` · \S+ \(−0\.\d{3}\) 👈", blunder.text)
    played = await coached.click(CAROL, blunder, "Show what was played")
    assert played.reply.file.data != blunder.reply.file.data

    menu = first.reply.menu
    last = await pressed(coached, CAROL, menu.press, list(menu.items)[-1])
    assert re.search(r"dropped, but it was better to take.\nA take still wins \d+%", last.text)
    assert re.search(r"Take \S+ · Drop −1\.000 · With no double \S+\n.*should not have", last.text)
    for options in ("1 9", "1 0 0", "1 0 99", "1 -1"):
        assert (await pressed(coached, CAROL, f"decision:0:0:{options}")).reply.file is None
    for press in ("decision:0:0:1", "download:0:0:1"):
        assert "no longer" in await pressed(coached, CAROL, press, place=Place(SERVER + 9, 7))


async def test_a_page_begins_with_its_positions_rollout_once_there_is_one(coached, summary):
    async def roll_out(so_far):
        return replace(so_far, rounds=((Trials(0.2, 0.5, Chances(0.6, 0, 0, 0, 0)),),) * 8)

    coached.host.coach.roll_out = roll_out
    first = await coached.click(CAROL, summary, "Every decision")
    last = first.reply.menu.press, list(first.reply.menu.items)[-1]
    page = await pressed(coached, CAROL, *last)
    await coached.click(CAROL, await coached.click(CAROL, page, "Study"), "Roll out")
    await coached.host.tasks.finish()
    lead = "**Rolled out:** **Take.**\n-# That overrules the quick search below."
    assert (await pressed(coached, CAROL, *last)).text == f"{lead}\n{page.text}"
    assert "Rolled out" not in await pressed(coached, BOB, *last)  # she studied it privately


async def test_filters_combine_and_each_can_be_lifted(coached, summary):
    made = (await decisions.whole(coached.host, coached.caller(CAROL), 1)).games[0].decisions
    blunders = {each for each in made if each.loss >= 0.08}
    white = {each for each in made if each.side is Side.WHITE}
    cube = {each for each in made if each.cube}
    page = await coached.click(CAROL, summary, "Every decision")
    for label, left in [
        ("Blunders", blunders),
        ("⚪ White", blunders & white),
        ("Cube", blunders & white & cube),
        ("Both", blunders & cube),
        ("Blunders", cube),
    ]:
        page = await coached.click(CAROL, page, next(e for e in page.labels if e.startswith(label)))
        assert f"Decision 1 of {len(left)}**" in page


async def test_a_player_starts_with_their_own_decisions(coached):
    await coached.start()
    await blunder_and_resign(coached)
    await coached.slash(ALICE, "review")
    summary = await reviewed(coached)
    for person, chosen in ((ALICE, "Mine"), (BOB, "Mine"), (CAROL, "Both")):
        page = await coached.click(person, summary, "Every decision")
        assert [b.label.split()[0] for b in page.buttons if b.style is Style.GO] == [chosen]


async def test_the_worst_mistakes_are_a_players_own(coached):
    await coached.start()
    await blunder_and_resign(coached)
    await coached.slash(ALICE, "review")
    summary, made = await reviewed(coached), {}
    for person in (ALICE, BOB, CAROL):
        pages = [await coached.click(person, summary, "See the worst mistakes")]
        while any(each.label == "▶" and each.enabled for each in pages[-1].buttons):
            pages.append(await coached.click(person, pages[-1], "▶"))
        made[person] = {re.search("[⚪⚫]", page.text)[0] for page in pages}
    assert made == {ALICE: {"⚪"}, BOB: {"⚫"}, CAROL: {"⚪", "⚫"}}


async def test_the_review_of_a_private_channels_game_is_posted_only_there(coached):
    await coached.start()
    await blunder_and_resign(coached)
    coached.private.add(HERE.channel)
    assert (await coached.slash(ALICE, "review", ELSEWHERE)).private
    assert "Every decision" in (await reviewed(coached)).labels
    again = await coached.slash(ALICE, "review", ELSEWHERE, game=1)
    assert (again.private, "Every decision" in again.labels) == (True, True)
    assert all(each.private for each in coached.shown(ELSEWHERE))
    typed = await coached.type(BOB, "!review", ELSEWHERE)
    assert typed.labels == ["Show me"]
    assert "Every decision" in (await coached.click(BOB, typed, "Show me")).labels


async def test_the_pages_index_has_the_worst_mistakes_of_each_side(coached, summary, monkeypatch):
    found = await decisions.whole(coached.host, coached.caller(CAROL), 1)
    monkeypatch.setattr(html_page, "MISTAKES_SHOWN", 1)
    page = html_page.review_html(found.record, found.games, Words())
    listed = page.partition("<h2>Worst mistakes")[2].partition("<h2>")[0]
    assert re.findall("[⚪⚫]", listed) == ["⚫", "⚪"]


async def test_a_resignation_is_not_put_down_to_luck(coached):
    await coached.slash(CAROL, "review", file=upload(RESIGNED))
    summary = await reviewed(coached)
    luck, resigned = re.search(r"skill, (.+) by luck, (.+) by resignation", summary.text).groups()
    assert int(luck.replace("−", "-")) < 10 < 40 < int(resigned)


async def test_a_match_is_judged_in_chances_of_winning_it(coached, summary):
    shares = re.search(
        r"⚪ went from 50% to 58% in the match: (.+) by skill, (.+) by", summary.text
    )
    assert sum(int(each.replace("−", "-")) for each in shares.groups()) == 8
    assert "ending at 58%" in summary.reply.file.alt
    drop = await pressed(coached, CAROL, "decision:0:0:1 25 3 details")
    assert re.search(r"⚫ wins the match \S+ at best, 42.3% as played", drop.text)
    assert "Take point of ⚫, gammons aside: 2" in drop
    assert "Gammon value on 2" in drop


@pytest.mark.parametrize("language", ["en", "th"])
async def test_a_mistake_is_four_lines_until_details_are_asked_for(coached, summary, language):
    words = Words(language)
    async with coached.host.store.writing() as db:
        await coached.host.settings.change_user(db, CAROL.id, language=language)
    pages = [await pressed(coached, CAROL, f"mistake:0:0:1 {page}") for page in (1, 2, 3)]
    for page in pages:
        assert len(page.text.splitlines()) == 4
        assert len(page.text) < 280
        assert len(page.reply.rows) == 2
        assert "XGID" not in page

    opened = await coached.click(CAROL, pages[0], words("button-details"))
    onward = await coached.click(CAROL, opened, "▶")
    assert ["XGID" in page for page in (opened, onward)] == [True, True]
    assert [words("advice-equity") in page for page in (opened, onward)] == [True, False]
    await coached.click(CAROL, onward, words("button-hide-details"))
    assert (await pressed(coached, CAROL, "mistake:0:0:1 1")).text == pages[0].text


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "best", "played", "why"),
    [
        ({13: 3, 8: 3}, {18: 1}, (6, 1), "13/7* 8/7", "13/6", "hits a checker, and "),
        ({8: 3, 6: 5}, {24: 2}, (3, 1), "8/5 6/5", "6/2", "leaves 11 fewer shots, and "),
        ({24: 2, 8: 3, 6: 5}, {13: 2}, (3, 1), "8/5 6/5", "6/2", "makes the 5-point, and "),
        ({24: 2, 8: 2, 6: 5}, {13: 2}, (2, 1), "6/3", "8/6 8/7", "keeps the 8-point, and "),
        ({2: 2, 1: 2}, {1: 3}, (2, 1), "2/off 1/off", "2/off 2/1", "bears off 1 more, and "),
        ({13: 2, 6: 2}, {1: 3}, (2, 1), "13/10", "6/3", "wins 5% more often."),
    ],
)
def test_the_reason_is_what_the_board_shows(mine, theirs, dice, best, played, why):
    position = Position.of(mine, theirs)
    options = tuple(
        Option(Act.PLAY, parse_play(position, dice, play).steps, 0, Chances(win, 0, 0, 0, 0))
        for play, win in ((best, 0.55), (played, 0.5))
    )
    decision = Decision(0, 0, Side.WHITE, Phase.CONTACT, 0.1, options, 1, "")
    assert f". It {why}" in explanation.better_play(decision, position, Words())


async def test_deeper_changes_nothing_stored_and_has_a_deadline(coached, summary, monkeypatch):
    await coached.click(CAROL, await coached.click(CAROL, summary, "Every decision"), "Details")
    page = await coached.click(CAROL, summary, "Every decision")
    deeper = await coached.click(CAROL, page, "Deeper")
    assert "deeper look" in deeper
    assert "Deeper" not in deeper.labels
    assert (await coached.click(CAROL, summary, "Every decision")).text == page.text
    monkeypatch.setattr(decisions, "DEEPER_DEADLINE", 0)
    assert "ran out of time" in await coached.click(CAROL, page, "Deeper")


async def test_a_decision_is_small_and_names_its_engine(coached, summary):
    async with coached.host.store.reading() as db:
        rows = await db.all("SELECT phase, engine, length(detail) FROM decisions")
    assert {"opening", "cube"} <= {row[0] for row in rows}
    for phase, engine, size in rows:
        assert re.match(r"bgsage \S+ \dply", engine)
        assert len(phase) + len(engine) + size + 6 * 9 <= 500  # six numbers at their longest


async def test_erasing_an_uploader_deletes_their_decisions(coached, summary):
    await settings.erase(coached.host, coached.caller(CAROL))
    async with coached.host.store.reading() as db:
        for table in ("analyses", "analysed_games", "decisions"):
            assert await db.value(f"SELECT count(*) FROM {table}") == 0
    assert "no longer" in await pressed(coached, BOB, "decision:0:0:1")


async def test_fair_play_covers_each_new_view(coached, summary):
    views = "decision:0:0:1 4 1", "decision:0:0:1 4 1 deeper", "download:0:0:1"
    await coached.start(place=ELSEWHERE)
    for view in views:
        assert (await pressed(coached, ALICE, view)).reply.file is None
    await coached.slash(BOB, "resign", ELSEWHERE, offer="match")
    await coached.start(place=ELSEWHERE, pace="daily")
    assert "still in its opening" in await pressed(coached, ALICE, views[2])
    found = await findings.load(coached.host, 1)
    await coached.rig(ELSEWHERE, position=found.record.games[0].moments[-1].situation.position)
    last = f"decision:0:0:1 0 {sum(tally.decisions for tally in found.games[0].tallies)}"
    for view in (last, f"{last} deeper", views[2]):
        assert "between people" in await pressed(coached, CAROL, view)
        assert "comes close" in await pressed(coached, ALICE, view)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.all, self.links, self.text = [], [], [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.all.append(dict(attributes))
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


async def test_the_page_stands_alone_and_names_stay_text(coached, summary, monkeypatch):
    file = (await coached.click(CAROL, summary, "Download")).reply.file
    page = Tags(file.data.decode())
    found = await decisions.whole(coached.host, coached.caller(CAROL), 1)
    assert file.name == "review.html"
    assert page.tags.count("section") == len(found.games[0].decisions) > 6
    assert "script" not in page.tags
    assert "<script>x</script>" in page.text
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert {link[1:] for link in page.links if link[0] == "#"} <= {e.get("id") for e in page.all}
    made = found.games[0].decisions
    for number, only in FILTERS.items():
        shown = [e for e in page.all if f"f{number}" in e.get("class", "").split()]
        onward = {e["href"] for e in shown if e.get("rel") != "prev"}
        ids = [e["id"] for tag, e in zip(page.tags, page.all, strict=True) if tag == "section"]
        assert onward == {f"#{ids[n]}" for n, each in enumerate(made) if only.admits(each)}

    monkeypatch.setattr(html_page, "LARGEST_UNZIPPED", 100)
    name, data = html_page.attachment("r", found.record, found.games, Words(), DEFAULT_LOOK)
    assert (name, ZipFile(io.BytesIO(data)).read("r.html")) == ("r.zip", file.data)


async def test_the_json_has_exactly_the_decisions_that_pr_counts(tmp_path, capsys):
    pytest.importorskip("bgsage")
    (path := tmp_path / "m.mat").write_bytes(MATCH)
    await transcripts.review(path, as_json=True, html=tmp_path / "m.html")
    report = json.loads(capsys.readouterr().out)
    made = report["decisions"]
    for player, pr in enumerate(report["pr"]):
        losses = [each["loss"] for each in made if each["player"] == player]
        assert 500 * sum(losses) / len(losses) == pytest.approx(pr, abs=0.05)
    plays = [(each["move"], each["player"]) for each in made if each["kind"] == "checker"]
    assert plays == [(1, 1), (2, 0), (2, 1), (3, 0), (3, 1)]
    for each in made:
        equities = {option["action"]: option["equity"] for option in each["options"]}
        assert list(equities.values()) == sorted(equities.values(), reverse=True)
        lost = max(equities.values()) - equities[each["played"]]
        assert lost == pytest.approx(each["loss"], abs=0.0002)
    assert (tmp_path / "m.html").read_text(encoding="utf-8").count("<section") == len(made)


@pytest.mark.parametrize(("distance", "shots"), [(1, 11), (4, 15), (6, 17), (7, 6), (12, 3)])
def test_shots_are_those_of_the_well_known_table(distance, shots):
    assert counts(Position.of({1 + distance: 1}, {24: 1})).shots == shots


def test_each_kind_of_position():
    home = {6: 5, 5: 5, 4: 5}
    kinds = {
        START.after(*parse_play(START, (3, 1), "8/5 6/5").steps): Phase.OPENING,
        Position.of(home, {24: 2, 6: 13}): Phase.CONTACT,
        Position.of({7: 1, 6: 14}, home): Phase.RACE,
        Position.of(home, {12: 15}): Phase.BEAR_OFF,
    }
    assert {position: phase_of(position) for position in kinds} == kinds
