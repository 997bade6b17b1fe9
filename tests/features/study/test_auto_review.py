"""Games between people are analysed as they are played."""

import asyncio
import re

import pytest

from bot.chat.request import Request, Via
from bot.coach.coach import Coach
from bot.coach.values import CoachFailed, CoachUnavailable
from bot.coach.waiting import Lane
from bot.delivery.obstacles import Obstacle
from bot.features.settings import service as settings
from bot.features.study.service import auto_review, findings, puzzles
from bot.features.study.service.auto_review import RUSH
from bot.features.study.store import analyses
from bot.host import lifecycle
from bot.store import tables
from engine.actions import Act, Action
from tests.support.club import ALICE, BOB, CAROL, DM, ELSEWHERE, HERE, MANAGER

pytestmark = pytest.mark.shallow

pytest.importorskip("bgsage")


class Counting(Coach):
    """Notes the moments that it is asked to judge, in the batches that they come in."""

    def __init__(self):
        super().__init__()
        self.batches = []

    @property
    def asked(self):
        return [(each.game, each.number) for batch in self.batches for each in batch]

    async def judge(self, moments, *how):
        self.batches.append(moments)
        return await super().judge(moments, *how)


async def caught_up(club):
    await club.pass_time(1)
    await club.host.tasks.finish()
    await club.settle()


async def play(club, turns, place=HERE):
    for _ in range(turns):
        await club.decide(place)


async def value(club, sql):
    async with club.host.store.reading() as db:
        return await db.value(sql)


def result(club):
    return [post for post in club.shown() if "🏆" in post][-1]


async def test_nothing_shows_before_the_end_and_then_the_result_gains_each_pr(coached):
    await coached.start()
    await play(coached, 4)
    before = [post.text for post in coached.shown()]
    await caught_up(coached)
    assert await value(coached, "SELECT count(*) FROM decisions") == 4
    assert [post.text for post in coached.shown()] == before
    assert "PR" not in await coached.slash(ALICE, "review", game=1)
    assert "PR" not in await coached.slash(ALICE, "profile")

    end = await coached.slash(ALICE, "resign", offer="game")
    await coached.host.tasks.finish()
    await coached.settle()
    assert result(coached).id == end.id
    assert result(coached).labels == end.labels
    prs = re.search(r"PR .*alice\*\* (\S+) · \*\*bob\*\* (\S+)", result(coached).text).groups()
    summary = await coached.click(CAROL, end, "Review")
    assert tuple(re.findall(r"PR (\d+\.\d)", summary.text)) == prs


async def test_a_match_is_judged_once_across_a_restart_and_as_a_fresh_review_would(stopped):
    async with stopped.running(first := Counting()) as club:
        await club.start(length=5)
        await play(club, 3)
        await club.slash(ALICE, "resign", offer="game")
        await play(club, 3)
        await caught_up(club)
    async with stopped.running(second := Counting()) as club:
        await play(club, 2)
        await club.slash(ALICE, "resign", offer="match")
        await caught_up(club)
        await club.slash(BOB, "review")
        found = await findings.load(club.host, 1)
        games = found.record.games
        every = [(g, n) for g, game in enumerate(games) for n in range(len(game.moments))]
        assert first.asked
        assert sorted(first.asked + second.asked) == every
        for index, stored in enumerate(found.games):
            fresh = await second.review_game(games[index], index, 1)
            assert stored.chances == fresh.chances
            assert [(t.pr, t.luck) for t in stored.tallies] == [
                (t.pr, t.luck) for t in fresh.tallies
            ]
            assert [m.best_steps for m in stored.mistakes] == [m.best_steps for m in fresh.mistakes]
        assert await value(club, "SELECT count(*) FROM judged_moments") == 0


async def test_a_review_asks_for_all_that_is_left_at_once_so_that_workers_share_it(stopped):
    async with stopped.running(coach := Counting()) as club:
        await club.start()
        await play(club, 2)
        await caught_up(club)
        await club.slash(MANAGER, "review", auto=False)
        await play(club, 6)
        await club.slash(ALICE, "resign", offer="game")
        await club.slash(ALICE, "review")
        await caught_up(club)
        followed, left = coach.batches
        game = (await findings.load(club.host, 1)).record.games[0]
        assert [each.moment for each in followed + left] == list(game.moments)


async def test_a_finished_match_that_was_not_followed_takes_turns_with_a_running_game(stopped):
    async with stopped.running(coach := Counting()) as club:
        await club.start(length=5)
        await play(club, 3 * auto_review.MOMENTS_AT_ONCE)
        await club.slash(ALICE, "resign", offer="match")
        await club.start(CAROL, MANAGER, ELSEWHERE)
        await play(club, 2, ELSEWHERE)
        await caught_up(club)
        finished, running, *later = filter(None, coach.batches)
        assert len(finished) == auto_review.MOMENTS_AT_ONCE
        assert not running[0].moment.situation.rules.length
        assert later
        assert "PR" in result(club)


async def test_a_followed_game_is_summed_up_without_waiting_for_another_turn(stopped):
    class Watching(Counting):
        async def judge(self, moments, *how):
            if moments and moments[0].moment.situation.rules.length:
                done.append(await value(club, "SELECT done FROM analyses WHERE table_id = 1"))
            return await super().judge(moments, *how)

    done = []
    async with stopped.running(Watching()) as club:
        await club.start()
        await play(club, 2)
        await club.slash(ALICE, "resign", offer="game")
        await club.start(CAROL, MANAGER, ELSEWHERE, length=3)
        await play(club, 2, ELSEWHERE)
        await caught_up(club)
        assert done == [1]


async def test_a_table_in_line_is_left_to_a_review_that_was_asked_for(stopped):
    go_on = asyncio.Event()

    class Held(Counting):
        async def judge(self, moments, *how):
            await go_on.wait()
            return await super().judge(moments, *how)

    async with stopped.running(coach := Held()) as club:
        await club.start()
        await play(club, 3)
        await club.slash(ALICE, "resign", offer="game")
        await club.slash(ALICE, "review")
        async with club.host.store.reading() as db:
            due = await analyses.next_due(db)
        go_on.set()
        await caught_up(club)
        assert due is None
        assert len(coach.asked) == len(set(coach.asked)) >= 3


async def test_each_game_of_a_session_feeds_the_puzzles_once(coached, monkeypatch):
    collected = []

    async def collect(db, table, game, verdict):
        collected.append(table.id)

    monkeypatch.setattr(puzzles, "collect", collect)
    await coached.start(session=True)
    for _ in range(2):
        await play(coached, 2)
        await coached.slash(BOB, "resign", offer="game")
        await caught_up(coached)
        await coached.pass_time(15)
    summary = await coached.slash(ALICE, "review", game=1)
    assert collected == [1, 2]
    page = await coached.click(CAROL, summary, "Every decision")
    assert [label[2:8] for label in page.reply.menu.items.values()] == (
        ["Game 1"] * 2 + ["Game 2"] * 2
    )


async def test_the_pr_waits_for_a_result_that_could_not_be_posted(coached):
    await coached.start()
    await play(coached, 2)
    async with coached.host.store.writing() as db:
        table = await tables.get(db, 1)
        await lifecycle.record(coached.host, db, table, Action(Act.FORFEIT), None)
        coached.obstacle = (Obstacle.PASSING,)
    await caught_up(coached)
    assert not any("PR" in post for post in coached.shown())
    coached.obstacle = None
    for _ in range(2):
        coached.dispatcher.delivery.try_again(lambda place: True)
        await coached.settle()
    assert [post for post in coached.shown() if "PR" in post] == [result(coached)]
    assert await value(coached, "SELECT count(*) FROM outbox WHERE kind = 'board'") == 0


async def test_only_a_manager_turns_it_off_and_a_review_can_still_be_asked_for(coached):
    assert "manage" in await coached.type(ALICE, "!review auto:off")
    assert "manage" in await coached.slash(ALICE, "review", DM, auto=False)
    assert "without a game" in await coached.slash(MANAGER, "review", auto=False, game=1)
    assert "only when someone asks" in await coached.type(MANAGER, "!review auto:off")
    await coached.start()
    await play(coached, 2)
    await caught_up(coached)
    await coached.slash(ALICE, "resign", offer="game")
    await caught_up(coached)
    assert await value(coached, "SELECT count(*) FROM analyses") == 0
    await coached.slash(ALICE, "review")
    await caught_up(coached)
    assert "PR" in result(coached)


async def test_games_against_the_computer_and_void_ones_leave_nothing(coached):
    await coached.slash(CAROL, "computer", ELSEWHERE)
    await play(coached, 1, ELSEWHERE)
    await coached.start()
    await play(coached, 2)
    await caught_up(coached)
    assert await value(coached, "SELECT count(*) FROM decisions") == 2
    await coached.slash(ALICE, "resign", offer="call-off")
    await coached.slash(BOB, "accept")
    await caught_up(coached)
    assert await value(coached, "SELECT count(*) FROM analyses") == 0


async def test_a_table_that_fails_is_given_up_and_holds_up_no_other(stopped):
    class Failing(Counting):
        failures = 0

        async def judge(self, moments, *how):
            if moments[0].moment.situation.rules.length:
                self.failures += 1
                raise CoachFailed
            return await super().judge(moments, *how)

    async with stopped.running(coach := Failing()) as club:
        await club.start(length=3)
        await club.start(CAROL, MANAGER, ELSEWHERE)
        await play(club, 2)
        await play(club, auto_review.MOMENTS_AT_ONCE + 1, ELSEWHERE)
        await caught_up(club)
        assert coach.failures == analyses.MOST_FAILURES
        assert (0, auto_review.MOMENTS_AT_ONCE) in coach.asked
        async with club.host.store.reading() as db:
            assert await analyses.next_due(db) is None


@pytest.mark.parametrize("noticed_at_once", [True, False])
async def test_analysis_goes_on_after_the_engine_could_not_start(stopped, noticed_at_once):
    class Down(Counting):
        is_down = True

        async def why_unavailable(self):
            return "self-test-failed" if self.is_down and noticed_at_once else None

        async def judge(self, moments, *how):
            if self.is_down:
                raise CoachUnavailable("self-test-failed")
            return await super().judge(moments, *how)

    async with stopped.running(coach := Down()) as club:
        await club.start()
        await play(club, 2)
        await club.slash(ALICE, "resign", offer="game")
        await caught_up(club)
        assert "PR" not in result(club)
        coach.is_down = False
        await caught_up(club)
        assert "PR" in result(club)


async def test_a_player_erased_while_their_game_is_in_line_is_not_named_again(coached):
    await coached.start()
    await play(coached, 2)
    await coached.slash(ALICE, "resign", offer="game")
    await settings.erase(coached.host, coached.caller(ALICE))
    await caught_up(coached)
    assert not any("alice" in post and "PR" in post for post in coached.shown())
    assert await coached.faults() == []


async def test_the_audit_finds_a_pr_that_is_not_its_decisions(coached):
    await coached.start()
    await play(coached, 2)
    await coached.slash(ALICE, "resign", offer="game")
    await caught_up(coached)
    assert await coached.faults() == []
    await coached.sql("UPDATE decisions SET loss = loss + 0.1")
    assert await coached.faults() == ["game 1: its PR is not that of its decisions"]


async def test_it_gives_way_to_an_upload_and_to_a_rush_of_commands(coached):
    async def judged():
        await coached.pass_time(1)
        await coached.host.tasks.finish()
        async with coached.host.store.reading() as db:
            return await db.value("SELECT count(*) FROM decisions")

    await coached.start()
    await coached.decide()
    with coached.host.heavy_work.place(Lane.REVIEW, CAROL.id):
        assert await judged() == 0
    waiting, answered = asyncio.Barrier(RUSH + 1), asyncio.Event()

    async def respond_slowly(reply):
        await waiting.wait()
        await answered.wait()

    requests = [Request(coached.caller(CAROL), Via.SLASH, "help") for _ in range(RUSH)]
    rush = asyncio.gather(*(coached.dispatcher.answer(each, respond_slowly) for each in requests))
    await waiting.wait()
    assert await judged() == 0
    answered.set()
    await rush
    assert await judged() == 1
