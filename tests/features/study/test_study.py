import asyncio
import re

import pytest

from bot.chat.i18n import Words
from bot.chat.request import Upload
from bot.coach.builtin import builtin_decision
from bot.coach.coach import Coach
from bot.features.study.messages.reviews import grade
from bot.features.study.service import expiry
from bot.model.people import COMPUTER
from engine import Position, legal_plays
from engine.dice import seed_hash
from engine.formats.ids import xgid
from engine.formats.mat import write_mat
from engine.record import record_of
from engine.rules import Rules, Side
from engine.situation import Cube, Situation
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, HERE, NoCoach, upload
from tests.support.games import played_match

pytestmark = pytest.mark.shallow

OPENING_31 = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
CUBE_ACTION = "XGID=-BBBBBB------------bbbbbc-:0:0:1:00:0:0:0:0:10"


def short_transcript():
    _, log = played_match(2, Rules())
    return write_mat(record_of(Rules(), log[:16])).encode()


async def blunder_and_resign(club):
    """Each side plays a few turns with its most forward checkers."""
    while (table := await club.table()).logged < 14:
        situation = table.match.situation
        worst = max(legal_plays(situation.position, situation.dice), key=lambda p: p.result.mine)
        await club.slash(table.player(situation.decider), "move", play=str(worst))
    return await club.slash(ALICE, "resign", offer="game")


async def reviewed(club):
    await club.host.tasks.finish()
    await club.settle()
    return club.last()


async def test_without_bgsage_the_beginner_still_plays_and_the_bot_says_what_is_missing(club):
    for command, options in [
        ("computer", {"level": "expert"}),
        ("puzzle", {}),
        ("position", {"id": OPENING_31, "analyse": True}),
        ("review", {"file": upload(short_transcript())}),
    ]:
        assert "bgsage, is not installed" in await club.slash(ALICE, command, **options)
    assert "not installed" in await club.slash(ALICE, "challenge", opponent=COMPUTER, length=2)
    assert "wins the match" in await club.play_out()
    assert (await club.player(ALICE)).experience == 0
    assert "Against the computer" in await club.slash(ALICE, "profile")


async def test_the_computers_seed_is_promised_before_the_game(club):
    promise = await club.slash(ALICE, "verify", DM)
    await club.slash(ALICE, "computer", DM, event=99)
    first = await club.table(DM)
    assert seed_hash(first.seed) in promise
    end = await club.slash(ALICE, "resign", DM, offer="game")
    checked = await club.click(ALICE, end, "Check dice")
    assert f"`{first.seed}`" in checked
    assert seed_hash(first.seed) in checked
    board = await club.click(ALICE, end, "Rematch")
    promised = seed_hash((await club.table(DM)).seed)
    assert promised in checked
    assert f"||`{promised[:32]}`||" in board
    assert (await club.table(DM)).seed != first.seed


async def test_both_turns_make_one_message(coached):
    await coached.slash(ALICE, "computer", level="club")
    before = len(coached.posts[HERE.channel])
    post = await coached.decide()
    assert re.match(r"\*\*Computer\*\* played .*\n.* to play", post.text)
    assert len(coached.posts[HERE.channel]) == before + 1


async def test_the_computer_answers_doubles_and_resignations_by_equity(coached):
    await coached.slash(ALICE, "computer", level="champion", cube=True)
    won, lost = Position.of({2: 2, 1: 2}, {6: 10}), Position.of({12: 15}, {2: 2, 1: 2})
    await coached.rig(moved=Side, turn=Side.WHITE, dice=(2, 1), position=lost)
    assert "**Computer** plays on" in await coached.slash(ALICE, "resign", offer="single")
    await coached.rig(dice=None, position=won)
    assert "**Computer** drops" in await coached.slash(ALICE, "double")


async def test_a_hint_is_private_and_only_against_the_computer(coached):
    await coached.start(BOB, CAROL, ELSEWHERE)
    assert "against the computer" in await coached.slash(BOB, "hint", ELSEWHERE)
    await coached.slash(ALICE, "computer")
    await coached.rig(turn=Side.WHITE, dice=(3, 1), position=Rules().start)
    typed = await coached.type(ALICE, "!hint")
    assert "8/5" not in typed
    hint = await coached.click(ALICE, typed, "Hint")
    assert re.fullmatch(r"Best: `8/5 6/5`\. It wins 5\d% of games\.", hint.text)
    hint = await coached.click(ALICE, hint, "Details")
    assert hint.private
    assert re.search(r"1\.\*\* `8/5 6/5` · \+0\.1\d\d\n-# Wins 5\d\.\d% \(G 1\d\.\d", hint.text)
    assert "`XGID=" in hint
    assert (await coached.table()).hinted


async def test_a_pasted_position_is_drawn_and_can_be_analysed(coached):
    drawn = await coached.type(ALICE, f"!position {OPENING_31}")
    assert "🎲 3-1" in drawn
    assert "`8/5 6/5`" in await coached.click(BOB, drawn, "Analyse")
    assert "No double" in await coached.slash(ALICE, "position", id=CUBE_ACTION, analyse=True)
    assert "Wins 5" in await coached.slash(ALICE, "position", id="4HPwATDgc/ABMA", analyse=True)
    assert "more than 15" in await coached.slash(ALICE, "position", id="//////////////")


@pytest.mark.parametrize("pace", ["normal", "daily"])
async def test_nothing_is_analysed_that_could_help_in_a_game_between_people(coached, pace):
    await coached.start(pace=pace)
    for _ in range(8):
        await coached.decide()
    live = (await coached.table()).match.situation
    flipped = Situation(live.position.flipped())
    for situation in (live, flipped):
        assert "between people" in await coached.slash(
            CAROL, "position", DM, id=xgid(situation), analyse=True
        )
    other = await coached.slash(ALICE, "position", DM, id=CUBE_ACTION, analyse=True)
    file = await coached.slash(ALICE, "review", DM, file=upload(short_transcript()))
    assert ["playing a person" in each for each in (other, file)] == [pace != "daily"] * 2
    assert (await coached.slash(ALICE, "position", id=xgid(live))).reply.file


async def test_a_file_that_holds_a_live_position_is_not_reviewed(coached):
    await coached.start(pace="daily")
    _, log = played_match(2, Rules())
    await coached.rig(position=record_of(Rules(), log).games[0].moments[4].situation.position)
    assert "between people" in await coached.slash(CAROL, "review", file=upload(short_transcript()))


async def test_a_review_runs_once_and_feeds_the_profile_and_the_puzzles(coached):
    await coached.start()
    end = await blunder_and_resign(coached)
    assert "0%" in await coached.click(CAROL, end, "Review")
    summary = await reviewed(coached)
    [alice, _] = re.findall(r"PR (\d+\.\d)", summary.text)
    assert summary.reply.file.name == "chances.png"
    assert (await coached.slash(BOB, "review")).text == summary.text
    assert not coached.host.tasks.busy
    assert f"PR **{alice}** over 1 reviewed game" in await coached.slash(ALICE, "profile")

    worst = await coached.click(CAROL, summary, "See the worst mistakes")
    assert re.search(
        r"Better: `.+`. It .*(wins|loses)( a gammon)? \d+% (more|less) often", worst.text
    )
    played = await coached.click(CAROL, worst, "Show what was played")
    assert played.reply.file.data != worst.reply.file.data
    assert "Mistake 2 of" in await coached.click(CAROL, played, "▶")

    puzzle = await coached.slash(CAROL, "puzzle")
    assert "Someone on this server" in puzzle
    assert "alice" not in puzzle
    assert "bob" not in puzzle


async def test_a_game_with_hints_stays_out_of_the_profile(coached):
    await coached.slash(ALICE, "computer", level="beginner")
    await coached.slash(ALICE, "hint")
    await coached.click(ALICE, await blunder_and_resign(coached), "Review")
    assert "PR" in await reviewed(coached)
    assert "PR" not in await coached.slash(ALICE, "profile")


async def test_a_review_of_a_file_survives_a_restart(stopped):
    pytest.importorskip("bgsage")
    async with stopped.running(Coach()) as club:
        await club.type(ALICE, "!review", file=upload(short_transcript()))
        await club.host.tasks.cancel()
        assert "already under way" in await club.slash(
            ALICE, "review", file=upload(short_transcript())
        )
    async with stopped.running(Coach()) as club:
        await club.host.start()
        assert "PR" in await reviewed(club)
        assert len(club.posts[HERE.channel]) == 1


async def test_a_file_that_cannot_be_reviewed_is_refused_with_the_cause(club):
    assert "over 8 MB" in await club.slash(ALICE, "review", file=Upload(9_000_000, read=None))
    assert "no match transcript" in await club.slash(ALICE, "review", file=upload(b"hello"))


async def test_a_puzzle_is_answered_in_private_by_taps_or_by_typing(coached):
    assert "no puzzle" in await coached.slash(ALICE, "puzzle", play="24/18")
    puzzle = await coached.slash(ALICE, "puzzle")
    assert "natural play" in puzzle
    answer = await coached.click(BOB, puzzle, "Answer")
    while "Confirm" not in answer.labels:
        answer = await coached.click(BOB, answer, answer.labels[0])
    ranked = await coached.click(BOB, answer, "Confirm")
    assert ranked.private
    assert "👈" in await coached.click(BOB, ranked, "Details")
    [best] = re.findall(r"[Bb]etter: `(.+?)`", ranked.text)
    assert "is the best play" in await coached.slash(CAROL, "puzzle", play=best)
    spoiler = await coached.type(CAROL, f"!puzzle ||{best}||")
    assert best not in spoiler
    assert "is the best play" in await coached.click(CAROL, spoiler, "See how it ranks")


async def test_analysing_a_pasted_position_counts_as_a_hint(coached):
    await coached.slash(ALICE, "computer")
    await coached.slash(ALICE, "position", DM, id=OPENING_31, analyse=True)
    assert (await coached.table()).hinted


async def test_resigning_while_the_computer_thinks_posts_one_result(stopped):
    class Slow(NoCoach):
        thinking, done = asyncio.Event(), asyncio.Event()

        async def decide(self, situation, level, user):
            if (await club.table()).match.moved >= {Side.WHITE}:
                self.thinking.set()
                await self.done.wait()
            return builtin_decision(situation)

    async with stopped.running(Slow()) as club:
        await club.slash(ALICE, "computer")
        move = asyncio.create_task(club.decide())
        await Slow.thinking.wait()
        resignation = asyncio.create_task(club.slash(ALICE, "resign", offer="game"))
        while await club.table():  # noqa: ASYNC110
            await asyncio.sleep(0)
        Slow.done.set()
        assert ("🏆" in await move, (await resignation).private) == (True, True)
        assert sum("🏆" in post for post in club.posts[HERE.channel]) == 1


async def test_only_a_users_last_five_files_are_kept_and_only_for_a_month(coached):
    async def kept():
        async with coached.host.store.reading() as db:
            return await db.value("SELECT count(transcript) FROM reviews")

    for number in range(7):
        file = upload(
            f"; {number}\n 1 point match\n Game 1\n a : 0  b : 0\n  1) 31: 8/5 6/5\n".encode()
        )
        await coached.slash(ALICE, "review", file=file)
        await reviewed(coached)
    assert await kept() == 5
    coached.time += expiry.UPLOADS_KEPT + 1
    await coached.dispatcher.scheduler.run_due()
    assert await kept() == 0


async def test_the_dice_of_a_game_that_was_called_off_can_be_checked(club):
    await club.slash(ALICE, "computer")
    await club.slash(ALICE, "resign", offer="call-off")
    assert "✅" in await club.slash(ALICE, "verify")


async def test_a_position_that_is_too_good_to_double_is_called_that(coached):
    closed = Position.of({6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {25: 4, 13: 5, 8: 3, 6: 3})
    id_ = xgid(Situation(closed, rules=Rules(cube=True)))
    answer = await coached.slash(ALICE, "position", id=id_, analyse=True)
    assert "**Too good to double.**" in answer
    assert "should drop" in answer
    assert "Too good" not in await coached.slash(ALICE, "position", id=CUBE_ACTION, analyse=True)


async def test_an_analysis_says_when_there_is_no_cube_to_turn(coached):
    start, match = Rules().start, Rules(3, cube=True)
    for situation, note in [
        (Situation(start), "This position has no cube"),
        (Situation(start, dice=(3, 1)), "This position has no cube"),
        (Situation(start, rules=match, score=(0, 2), crawford=True), "no cube in the Crawford"),
        (Situation(start, rules=match, cube=Cube(2, Side.BLACK)), "opponent owns the cube"),
        (Situation(start, rules=match, score=(2, 1)), "already takes the match"),
    ]:
        assert note in await coached.slash(ALICE, "position", id=xgid(situation), analyse=True)
    for id_ in (OPENING_31, CUBE_ACTION):
        assert "no cube" not in await coached.slash(ALICE, "position", id=id_, analyse=True)


async def test_a_match_is_headed_as_one_and_equity_is_not_called_points(coached):
    await coached.start(length=2)
    await coached.slash(ALICE, "resign", offer="game")
    await blunder_and_resign(coached)
    await coached.slash(ALICE, "review")
    summary = await reviewed(coached)
    assert summary.text.startswith("**Review** of match 1: 2 games")
    page = await coached.click(ALICE, summary, "See the worst mistakes")
    assert "Match 1, game 2, move" in page
    assert "points" not in summary.text + page.text


async def test_a_game_has_one_number_and_the_legend_comes_once(coached):
    await coached.start()
    await coached.slash(ALICE, "resign", offer="game")
    for number in (2, 3):
        await coached.start()
        await coached.click(ALICE, await blunder_and_resign(coached), "Review")
        summary = await reviewed(coached)
        assert f"**Review** of game {number}" in summary
        assert ("PR measures" in summary) == (number == 2)
    assert "Game 3, move" in await coached.click(ALICE, summary, "See the worst mistakes")
    assert (await coached.click(ALICE, summary, "Download")).reply.file.name == "review-3.html"


def test_grades_agree_with_the_computers_levels():
    spans = {
        "world-class": (0, 3.9),
        "expert": (4, 7.04),
        "good": (7.1, 10, 16),
        "casual": (16.1, 24.9),
        "beginner": (25, 40),
    }
    for name, prs in spans.items():
        assert {grade(pr) for pr in prs} == {name}


@pytest.mark.parametrize("language", ["en", "th"])
def test_wherever_ids_are_named_ogids_are_too(language):
    for key in ("command-position", "option-id", "refusal-needs-position", "position-not-an-id"):
        assert "OGID" in Words(language)(key)
