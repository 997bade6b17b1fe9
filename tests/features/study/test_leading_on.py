"""Play from here, What if and Keep it."""

import subprocess
from dataclasses import replace

import pytest

from bot.chat import buttons
from bot.chat.i18n import Words
from bot.chat.request import Request, Via
from bot.features.settings import service as settings
from bot.features.study.messages import what_if
from bot.features.study.service import scores
from bot.model.caller import Refusal
from engine import Position, parse_play
from engine.formats.ids import read_position, xgid
from engine.formats.transcript import read_transcript
from engine.position import START
from engine.rules import Rules, Side
from engine.situation import Cube, Situation
from render.themes import DEFAULT_LOOK
from tests.features.study.test_decisions import pressed
from tests.features.study.test_drills import MIDGAME, stored
from tests.features.study.test_study import reviewed
from tests.support.club import ALICE, BOB, CAROL, ELSEWHERE, HERE
from tests.support.outside import GNUBG, needs_gnubg

pytestmark = pytest.mark.shallow

LAST_ROLLS = Situation(
    Position.of({6: 1, 4: 1, 2: 1}, {6: 1, 4: 1, 3: 2, 1: 1}),
    turn=Side.BLACK,
    dice=(2, 1),
    rules=Rules(5, cube=True),
    cube=Cube(2, Side.WHITE),
    score=(3, 4),
)
LAST_ROLL = Situation(Position.of({5: 1, 2: 1}, {1: 1}), rules=Rules(cube=True))


async def offered(club, situation, label, person=ALICE):
    return await club.click(person, await club.slash(person, "position", id=xgid(situation)), label)


@pytest.mark.parametrize("side", Side)
async def test_a_game_from_a_position_counts_for_nothing_but_is_reviewed(coached, side):
    colour = ("⚪ White", "⚫ Black")[side]
    await coached.click(ALICE, await offered(coached, LAST_ROLLS, "Play from here"), colour)
    await coached.host.tasks.finish()
    assert (await coached.table()).player(side) == ALICE
    while (table := await coached.table()) and table.ended_at is None:
        await coached.decide()
        await coached.host.tasks.finish()
    await coached.settle()
    result = coached.last()
    assert "wins the match" in result

    file = (await coached.click(ALICE, result, "Export")).reply.files
    [game] = read_transcript(file[0].data).record.games
    assert (len(file), game.moments[0].situation) == (1, LAST_ROLLS)
    await coached.click(ALICE, result, "Review")
    page = await coached.click(BOB, await reviewed(coached), "Every decision")
    assert "played 2-1" in page
    assert "(exact)" in await coached.click(BOB, page, "Details")
    async with coached.host.store.reading() as db:
        for kept in ("results", "drills", "puzzles"):
            assert await db.value(f"SELECT count(*) FROM {kept}") == 0

    await coached.click(ALICE, result, "Rematch")
    async with coached.host.store.reading() as db:
        assert await db.value("SELECT count(*) FROM tables WHERE rules LIKE '%set_up%'") == 2


@needs_gnubg
@pytest.mark.parametrize("turn", Side)
async def test_gnu_backgammon_reads_the_set_up_position(coached, tmp_path, turn):
    start = replace(MIDGAME, turn=turn, rules=Rules(7, cube=True), cube=Cube(2, turn), score=(1, 2))
    start = replace(start, dice=None, doubled=True)
    await pressed(coached, ALICE, f"playfrom:0:0:{turn.other:d} id:{xgid(start)}")
    assert "counts for nothing" in coached.last()
    await coached.slash(ALICE, "drop")
    await coached.slash(ALICE, "resign", offer="match")
    (tmp_path / "g.sgf").write_bytes((await coached.slash(ALICE, "export")).reply.file.data)
    (tmp_path / "script").write_text("load match g.sgf\nprevious game\nnext 4\nshow board\n")
    command = [GNUBG, "-t", "-q", "-r", "-c", "script"]
    shown = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True)  # noqa: ASYNC221
    last = read_position(shown.stdout.decode().rpartition("GNU Backgammon")[2][:200])
    assert (last.seen_by(turn), last.cube, last.score) == (start.position, start.cube, (1, 2))


async def test_the_coach_plays_no_set_up_board_that_is_live_elsewhere(coached, monkeypatch):
    await pressed(coached, CAROL, f"playfrom:0:0:0 id:{xgid(MIDGAME)}")
    after = MIDGAME.position.after(*parse_play(MIDGAME.position, (2, 1), "13/10").steps).flipped()
    await coached.start(place=ELSEWHERE, pace="daily")
    await coached.rig(ELSEWHERE, position=MIDGAME.position)
    assert "between people" in await coached.slash(CAROL, "hint")
    await coached.rig(ELSEWHERE, position=after)
    monkeypatch.setattr(coached.host.coach, "decide", None)
    await coached.slash(CAROL, "move", play="13/10")
    await coached.host.tasks.finish()
    assert (await coached.table()).match.situation.turn is Side.WHITE
    await coached.slash(CAROL, "resign", offer="match")
    assert "between people" in await coached.slash(CAROL, "review")
    await settings.erase(coached.host, coached.caller(CAROL))


@pytest.mark.parametrize(
    "press", ["playfrom:0:0:0", "whatif:0:0:dice:63", "scores:0:0:", "keep:0:0:drill", "pose:0:0:"]
)
async def test_fair_play_holds_for_each_way_on(club, press):
    situation = replace(MIDGAME, dice=None, rules=Rules(cube=True))
    await club.start(place=ELSEWHERE, pace="daily")
    await club.rig(ELSEWHERE, position=situation.position)
    press = f"{press} id:{xgid(situation)}"
    assert "between people" in await pressed(club, CAROL, press)
    assert "comes close" in await pressed(club, ALICE, press)


async def test_what_if_is_a_form_whose_answer_is_private(coached):
    form = (await offered(coached, Situation(START, dice=(6, 5)), "What if…")).reply.form
    boxes = {field.name: field.value for field in form.fields if field.value}
    assert boxes == {"dice": "6-5", "score": "0", "cube": "0", "turn": "White"}
    sent = Request(coached.caller(ALICE, HERE), Via.FORM, options=boxes | {"dice": "3 1"})
    answer = await coached.answer(buttons.pressed(sent, form.press))
    assert (answer.private, "**1.** `8/5 6/5`" in answer) == (True, True)
    typed = await coached.type(ALICE, f"!whatif id:{xgid(LAST_ROLL)} move:5/4 2/1 score:0-0/3")
    assert "Pips: ⚪ 5 · ⚫ 1. ⚪ wins the race 80.6% (exact)" in typed


@pytest.mark.parametrize(
    "pasted", [xgid(Situation(START)), "4HPwATDgc/ABMA", "4HPwATDgc/ABMA cIkFAAAAAAAE"]
)
async def test_a_typed_what_if_takes_its_position_first_without_its_name(coached, pasted):
    assert "** for 6-3" in await coached.type(ALICE, f"!whatif {pasted} dice:6-3")


@pytest.mark.parametrize("language", ["en", "th"])
@pytest.mark.parametrize("was", [LAST_ROLLS, replace(LAST_ROLL, doubled=True), MIDGAME])
def test_a_form_sent_as_it_opened_changes_nothing(was, language):
    boxes = {k: v for k, v in what_if.boxes(was, DEFAULT_LOOK, Words(language)).items() if v}
    assert what_if.changed(was, boxes, DEFAULT_LOOK) == was


def test_checkers_of_either_side_move_by_the_numbers_in_the_picture():
    was = Situation(Position.of({13: 2}, {17: 1, 6: 2}))
    now = what_if.changed(was, {"move": "13/8 19/22", "turn": "ดำ", "dice": "๖๓"}, DEFAULT_LOOK)
    assert now == Situation(Position.of({25: 1, 6: 1, 3: 1}, {13: 1, 8: 1}), Side.BLACK, (6, 3))
    for box, text, why in [
        ("move", "12/8", "empty"),
        ("move", "13/19", "blocked"),
        ("dice", "7-1", "dice"),
        ("cube", "2", "cube"),
        ("score", "5-0/5", "score"),
        ("turn", "green", "side"),
    ]:
        with pytest.raises(Refusal) as refused:
            what_if.changed(was, {box: text}, DEFAULT_LOOK)
        assert refused.value.code == f"what-if-{why}"


async def test_the_cube_at_every_score(coached, monkeypatch):
    """The last roll wins 19 times in 36, which is a double for the leader but not the trailer."""
    asked = replace(LAST_ROLL, turn=Side.BLACK)
    verdicts = await scores.at_every_score(coached.host, coached.caller(ALICE), asked)
    assert [list(row) for row in verdicts.values()] == [[1, 2, 3, 4, 5]] * 4
    assert [verdicts[5][2].should_double, verdicts[2][5].should_double] == [False, True]
    monkeypatch.setattr(coached.host.coach, "cube_advice_for_each", None)  # it is not asked again
    assert "2: 1 Double/Drop" in (await offered(coached, asked, "Every score")).reply.file.alt


async def test_a_double_that_gains_and_loses_nothing_is_optional_at_that_score(coached):
    """After the Crawford game the trailer loses the match with this game, whatever the cube."""
    lost = replace(LAST_ROLL, position=Position.of({6: 3}, {1: 1}))
    assert "3: 1 Optional/Take" in (await offered(coached, lost, "Every score")).reply.file.alt


async def test_an_exact_rollout_shows_no_standard_error(coached):
    await offered(coached, LAST_ROLLS, "Roll out")
    done = await reviewed(coached)
    assert ("-# 0.007 behind" in done, "±" in done) == (True, False)


async def test_a_position_with_nothing_to_decide_has_its_chance_in_the_match(coached):
    crawford = replace(LAST_ROLL, rules=Rules(3, cube=True), score=(1, 2), crawford=True)
    answer = await coached.slash(ALICE, "position", id=xgid(crawford), analyse=True)
    assert "⚪ wins the match 26.4%" in answer  # 19 in 36, and then an even game


async def test_a_game_that_ends_before_any_roll_has_no_dice_to_check(coached):
    await pressed(coached, ALICE, f"playfrom:0:0:0 id:{xgid(MIDGAME)}")
    await coached.slash(ALICE, "resign", offer="match")
    assert "ended before any roll" in await coached.slash(ALICE, "verify")


async def test_a_cube_decision_is_kept_and_posed(coached):
    kept = await coached.click(ALICE, await offered(coached, LAST_ROLL, "Keep it"), "As my drill")
    assert [drill.situation for drill in await stored(coached, ALICE)] == [LAST_ROLL]
    marked = await coached.click(ALICE, await coached.click(ALICE, kept, "My drills"), "Double")
    assert ("is right" in marked, "In the game" in marked) == (True, False)
    assert "Study" in marked.labels

    posed = await coached.click(
        ALICE, await offered(coached, LAST_ROLL, "Keep it"), "Pose to the channel"
    )
    assert (posed.private, "should ⚪ White double?" in posed) == (False, True)
    asked = await coached.click(BOB, posed, "Answer")
    assert "is right" in await coached.click(BOB, asked, "Double")
    await coached.start(place=ELSEWHERE)
    assert "is right" not in await coached.click(
        BOB, await coached.click(BOB, posed, "Answer"), "Double"
    )
