import asyncio
from dataclasses import replace

import pytest

from bot.chat.buttons import press, pressed
from bot.chat.request import Request, Via
from bot.coach import rollout
from bot.coach.evaluator import Trials, Verdict
from bot.coach.values import Chances, CoachFailed, CubeAdvice
from bot.features.study.messages.lead_on import named
from bot.features.study.service import rollouts
from bot.features.study.service.erasure import erase
from bot.model.durations import DAY
from engine.formats.ids import xgid
from engine.position import START, Position
from engine.reading import parse_play
from engine.rules import Rules
from engine.situation import Situation
from tests.support.club import ALICE, BOB, CAROL, NoCoach

OPENING = Situation(START, dice=(3, 1), rules=Rules(cube=True))
EVEN = Chances(0.5, 0, 0, 0, 0)


class Stub(NoCoach):
    """Plays only as many rounds as it is allowed. Making the 5 point is worth `lead`."""

    def __init__(self, allowed=1000, lead=0.2):
        self.allowed, self.lead, self.rounds, self.fails = allowed, lead, 0, False
        self.is_waiting, self.goes_on = asyncio.Event(), asyncio.Event()

    async def why_unavailable(self):
        return None

    async def roll_out(self, so_far):
        if self.fails:
            raise CoachFailed
        if self.rounds >= self.allowed:
            self.is_waiting.set()
            await self.goes_on.wait()
        self.rounds += 1
        return rollout.advance(self, so_far)

    def after_plays(self, situation, results, depth):
        return [Verdict(float(each.mine[5] == 2), EVEN) for each in results]

    def play_out(self, situation, seed):
        noise = (-1) ** seed * 0.03
        equity = noise - self.lead if situation.position.theirs[5] == 2 else -noise
        return Trials(equity, -1.0, EVEN)


@pytest.fixture(autouse=True)
def _settings(monkeypatch):
    monkeypatch.setattr(rollouts, "settings", lambda: "stub")


async def begin(club, person=ALICE, situation=OPENING):
    shown = await club.slash(person, "position", id=xgid(situation))
    return await club.click(person, shown, "Roll out")


async def finish(club):
    await club.host.tasks.finish()
    await club.settle()
    return club.last()


async def test_one_message_goes_from_progress_to_figures_and_the_second_asker_waits_for_nothing(
    stopped,
):
    async with stopped.running(coach := Stub()) as club:
        first = await begin(club)
        done = await finish(club)
        assert "Rolling out" in first
        assert done.id == first.id
        assert "`8/5 6/5` is best" in done
        assert "+0.200 ± 0.011" in done.text.replace("\xa0", " ")
        assert "0.200 ± 0.023 behind" in done.text.replace("\xa0", " ")
        again = await begin(club, BOB)
        assert (again.text, coach.rounds) == (done.text, 8)
        await club.click(BOB, again, "Go on to 1,296 trials")
        assert "1,296 trials" in await finish(club)
        assert coach.rounds == 36


async def test_a_gap_within_its_error_is_called_too_close(stopped):
    async with stopped.running(Stub(lead=0.04)) as club:
        await begin(club)
        done = await finish(club)
        assert "`8/5 6/5` leads, but it is **too close to call**" in done
        assert done.text.count("Too close: 0.040") == 2


async def test_it_stops_for_its_asker_only_and_goes_on_from_where_it_was(stopped):
    async with stopped.running(coach := Stub(allowed=4)) as club:
        await begin(club)
        await coach.is_waiting.wait()
        await club.settle()
        running = club.last()
        assert "50%" in running
        assert "Only whoever asked" in await club.click(BOB, running, "Stop")
        assert "already have a rollout" in await begin(club, ALICE, replace(OPENING, dice=(6, 5)))
        halted = await club.click(ALICE, running, "Stop")
        coach.goes_on.set()
        await finish(club)
        assert "was stopped" in halted
        assert coach.rounds == 5  # the round that was under way, which is not kept
        await club.click(ALICE, halted, "Go on")
        assert "is best" in await finish(club)
        assert coach.rounds == 9


async def test_it_survives_a_restart_and_two_askers_share_the_work(stopped):
    async with stopped.running(coach := Stub(allowed=4)) as club:
        await begin(club)
        await coach.is_waiting.wait()
        await begin(club, BOB)
    async with stopped.running(coach := Stub()) as club:
        await finish(club)
        assert sum("is best" in each for each in club.shown()) == 2
        assert coach.rounds == 4


async def test_a_public_rollout_stays_public_when_its_asker_begins_a_game(stopped):
    async with stopped.running(coach := Stub(allowed=4)) as club:
        first = await begin(club)
        await club.start(ALICE, BOB)
        coach.goes_on.set()
        await finish(club)
        assert [each.id for each in club.shown() if "is best" in each] == [first.id]
        assert "playing" in await begin(club, BOB)


async def test_figures_wait_while_a_game_has_reached_their_very_board(stopped):
    middle = replace(OPENING, position=Position.of({9: 5, 8: 5, 6: 5}, {9: 5, 7: 5, 6: 5}))
    async with stopped.running(coach := Stub(allowed=4)) as club:
        await begin(club, CAROL, middle)
        await club.start(ALICE, BOB)
        await club.rig(position=middle.position)
        coach.goes_on.set()
        await finish(club)
        [ready] = [each for each in club.shown() if "A live game has reached" in each]
        assert "8/5" not in ready
        assert "on the board" in await club.click(CAROL, ready, "See the result")
        await club.slash(ALICE, "resign", offer="match")
        assert "is best" in await club.click(BOB, ready, "See the result")


@pytest.mark.parametrize(("doubled", "verdict"), [(False, "Don't double"), (True, "Take")])
async def test_a_cubes_headline_says_that_it_was_rolled_out(stopped, doubled, verdict):
    async with stopped.running(Stub()) as club:
        await begin(club, ALICE, replace(OPENING, dice=None, doubled=doubled))
        assert (await finish(club)).text.startswith(f"**Rolled out:** **{verdict}.**")


class Doubler(Stub):
    async def cube_advice(self, situation, user):
        return CubeAdvice(0.5, 0.6, 1.0, EVEN)


async def test_a_stored_rollout_stands_above_the_search_that_it_overrules(stopped):
    cube = replace(OPENING, dice=None)
    async with stopped.running(Doubler()) as club:
        assert "Rolled out" not in await club.slash(BOB, "position", id=xgid(cube), analyse=True)
        await begin(club, ALICE, cube)
        await finish(club)
        both = await club.slash(BOB, "position", id=xgid(cube), analyse=True)
        assert both.text.startswith("**Rolled out:** **Don't double.** Roll.\n-# That overrules")
        assert "**Double.**" in both


async def test_a_private_rollout_heads_no_public_analysis_even_of_its_asker(stopped):
    cube = replace(OPENING, dice=None)
    async with stopped.running(Doubler()) as club:

        async def privately(*parts):
            request = Request(club.caller(ALICE), Via.PRIVATE_BUTTON)
            return await club.answer(pressed(request, press(*parts)))

        await privately("rollout", *named(cube))
        await finish(club)
        own = await privately("position", "analyse", xgid(cube))
        assert (own.private, "Rolled out" in own) == (True, True)
        public = await club.slash(ALICE, "position", id=xgid(cube), analyse=True)
        assert (public.private, "Rolled out" in public) == (False, False)


async def test_a_failure_is_told_and_the_daily_limit_holds(stopped, monkeypatch):
    monkeypatch.setattr(rollouts, "MOST_A_DAY", 1)
    async with stopped.running(coach := Stub()) as club:
        coach.fails = True
        await begin(club)
        failed = await finish(club)
        assert "failed" in failed
        assert "which is the limit" in await club.click(ALICE, failed, "Go on")
        coach.fails = False
        await club.pass_time(DAY + 1)
        await club.click(ALICE, failed, "Go on")
        assert "is best" in await finish(club)


async def test_the_audit_counts_trials_and_erasure_deletes_them(stopped):
    async with stopped.running(Stub()) as club:
        await begin(club)
        await finish(club)
        await club.sql("UPDATE rollouts SET trials = trials + 36")
        assert await club.faults() == ["rollout 1: its trials are miscounted"]
        async with club.host.store.writing() as db:
            await erase(club.host, db, ALICE.id, ())
        assert not await club.sql("SELECT * FROM rollouts")


async def test_a_play_outside_the_top_ones_is_rolled_out_too_and_stays_private(stopped):
    far = replace(OPENING, dice=(6, 5))
    played = parse_play(START, far.dice, "8/2 8/3").steps
    async with stopped.running(Stub()) as club:
        page = await club.answer(
            pressed(Request(club.caller(ALICE), Via.BUTTON), press("study", *named(far, played)))
        )
        await club.click(ALICE, page, "Roll out")
        ready = await finish(club)
        assert "Only whoever asked" in await club.click(BOB, ready, "See the result")
        figures = await club.click(ALICE, ready, "See the result")
        assert figures.private
        assert any("8/3" in line and "👈" in line for line in figures.text.splitlines())
