"""Checker play at each level, hints and puzzles."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import pytest

from bot.coach.instinct import CASUAL, natural_play
from bot.coach.levels import SKILLS, decide
from bot.coach.puzzle import CLEARLY_WRONG
from bot.coach.review import NOTABLE_LOSS
from bot.coach.search import GLANCE, rank_plays
from bot.coach.values import Level
from engine import Position, legal_plays, parse_play
from engine.formats.transcript import read_transcript
from engine.notation import write_steps
from engine.position import START
from engine.situation import Situation
from tests.bench.selfplay import self_play
from tests.coach.scenes import EVERY_RULE, MATCH
from tests.support.analysis import Shallow
from tests.support.games import played_positions, random_positions
from tests.support.outside import MATCHES, needs_matches

WEAKER = [Level.BEGINNER, Level.CLUB, Level.EXPERT]


def plays_by_people(*names):
    for name in names:
        for game in read_transcript((MATCHES / name).read_bytes()).record.games:
            for moment in game.moments:
                if moment.action.steps and moment.situation.position.has_contact:
                    yield moment.situation, moment.situation.position.after(*moment.action.steps)


@pytest.mark.parametrize(
    ("dice", "best"),
    [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7"), ((6, 5), "24/13")],
)
def test_the_champion_knows_its_openings(sage, dice, best):
    assert write_steps(decide(sage, Situation(START, dice=dice), Level.CHAMPION).steps) == best


@pytest.mark.parametrize("rules", EVERY_RULE.values(), ids=EVERY_RULE)
async def test_the_referee_accepts_a_whole_match(sage, rules):
    async def either_level(situation):
        return decide(Shallow(), situation, [Level.BEGINNER, Level.EXPERT][situation.decider])

    assert (await self_play(either_level, rules, "whole")).games[-1].result


def test_any_possible_position_gets_a_legal_play(sage):
    for position, dice in random_positions(1, 60):
        legal = {play.result for play in legal_plays(position, dice)} or {position}
        action = decide(sage, Situation(position, dice=dice), Level.CLUB)
        assert position.after(*action.steps) in legal


def test_the_score_changes_the_play(sage):
    """At 2-away against 1-away a gammon wins the match, and losing one costs nothing more."""
    situations = [
        Situation(position, dice=dice, rules=MATCH) for position, dice in played_positions(2, 40)
    ]
    pairs = [
        [
            rank_plays(sage, replace(situation, score=score, crawford=True), GLANCE)[:1]
            for score in ((5, 6), (6, 5))
        ]
        for situation in situations
    ]
    changed = [(go[0], save[0]) for go, save in pairs if go and go[0].steps != save[0].steps]
    assert fmean(go.chances.gammon - save.chances.gammon for go, save in changed) > 0
    assert fmean(go.chances.lose_gammon - save.chances.lose_gammon for go, save in changed) > 0


def test_each_level_gives_up_less_than_the_one_below(sage):
    lost = dict.fromkeys(WEAKER, 0)
    for position, dice in played_positions(3, 100):
        situation = Situation(position, dice=dice)
        equities = {play.steps: play.equity for play in rank_plays(sage, situation, GLANCE)}
        for level in WEAKER if equities else ():
            loss = max(equities.values()) - equities[decide(sage, situation, level).steps]
            assert loss <= SKILLS[level].blind_spot + 1e-9
            lost[level] += loss
    assert lost[Level.BEGINNER] > lost[Level.CLUB] > lost[Level.EXPERT] > 0


@needs_matches
def test_the_weaker_levels_err_as_people_do(sage):
    """Where a person and a level both go wrong, it is the same play more often than by chance."""
    same, by_chance = Counter(), Counter()
    for situation, result in plays_by_people("galaxy-01.txt", "gammonview-01.mat", "xg-01.txt"):
        ranked, after = rank_plays(sage, situation, GLANCE), situation.position.after
        losses = {after(*play.steps): ranked[0].equity - play.equity for play in ranked}
        for level in WEAKER if losses[result] >= NOTABLE_LOSS else ():
            worst = SKILLS[level].blind_spot
            errors = [play for play, loss in losses.items() if NOTABLE_LOSS <= loss <= worst]
            chosen = after(*decide(sage, situation, level).steps)
            if chosen in errors:
                same[level] += chosen == result
                by_chance[level] += (result in errors) / len(errors)
    assert all(same[level] > by_chance[level] for level in WEAKER)
    assert same.total() > 1.5 * by_chance.total()


async def test_a_hint_ranks_every_legal_play(sage, coach):
    ranked = await coach.rank_plays(Situation(START, dice=(6, 1)), user=1)
    results = [START.after(*play.steps) for play in ranked]
    assert sorted(map(repr, results)) == sorted(repr(p.result) for p in legal_plays(START, (6, 1)))
    assert results[0] == parse_play(START, (6, 1), "13/7 8/7").result
    assert all(better.equity >= worse.equity for better, worse in pairwise(ranked))
    assert 0.5 < ranked[0].chances.win < 0.6

    shut_out = Position.of({25: 1, 6: 14}, dict.fromkeys(range(1, 7), 2))
    assert await coach.rank_plays(Situation(shut_out, dice=(6, 1)), user=1) == []
    with pytest.raises(ValueError, match="no dice"):
        await coach.rank_plays(Situation(START), user=1)


async def test_a_puzzle_is_a_roll_whose_natural_play_is_clearly_wrong(sage, coach):
    puzzle = await coach.find_puzzle(1, user=1)
    assert puzzle == await coach.find_puzzle(1, user=2) != await coach.find_puzzle(2, user=1)
    equities = {play.steps: play.equity for play in await coach.rank_plays(puzzle, user=1)}
    natural = natural_play(puzzle.position, equities, CASUAL)
    assert max(equities.values()) - equities[natural] >= CLEARLY_WRONG
