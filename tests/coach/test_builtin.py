"""The opponent that needs no bgsage."""

import random

import pytest

from bot.coach.builtin import builtin_accepts_resignation, builtin_decision
from engine import Position, legal_plays
from engine.actions import Act, Action
from engine.notation import write_steps
from engine.position import START
from engine.race import race_play
from engine.rules import Side, Win
from engine.situation import Situation
from tests.bench.selfplay import self_play
from tests.coach.scenes import (
    CLASSIC,
    EVERY_RULE,
    JACOBY,
    LAST_ROLL,
    LONG_RACE,
    MATCH,
    MONEY,
    SURE_BACKGAMMON,
    SURE_GAMMON,
    SURE_SINGLE,
    TOO_GOOD,
)
from tests.support.games import random_positions

FAR_AHEAD = Position.of({6: 5, 5: 5, 4: 5}, {13: 5, 8: 5, 6: 5})


async def builtin(situation):
    return builtin_decision(situation)


@pytest.mark.parametrize("rules", EVERY_RULE.values(), ids=EVERY_RULE)
async def test_the_referee_accepts_whole_matches(rules):
    for seed in "ab":
        assert (await self_play(builtin, rules, seed)).games[-1].result


def test_any_possible_position_gets_a_legal_play():
    for position, dice in random_positions(2, 200):
        legal = {play.result for play in legal_plays(position, dice)} or {position}
        assert position.after(*builtin_decision(Situation(position, dice=dice)).steps) in legal


async def test_it_beats_a_player_who_moves_at_random():
    rng = random.Random(1)

    async def against_chance(situation):
        if situation.turn is Side.WHITE:
            return builtin_decision(situation)
        play = rng.choice(legal_plays(situation.position, situation.dice))
        return Action(Act.PLAY, Side.BLACK, situation.dice, play.steps)

    games = [(await self_play(against_chance, CLASSIC, str(n))).games[0] for n in range(10)]
    assert sum(game.result.winner is Side.WHITE for game in games) >= 9


@pytest.mark.parametrize(
    ("situation", "act"),
    [
        (Situation(START, rules=MONEY), Act.ROLL),
        (Situation(FAR_AHEAD, rules=MONEY), Act.DOUBLE),
        (Situation(FAR_AHEAD, rules=CLASSIC), Act.ROLL),
        (Situation(FAR_AHEAD, rules=MATCH, score=(3, 6), crawford=True), Act.ROLL),
        (Situation(START, rules=MATCH, score=(3, 6)), Act.DOUBLE),
        (Situation(START, rules=MONEY, doubled=True), Act.TAKE),
        (Situation(FAR_AHEAD, rules=MONEY, doubled=True), Act.DROP),
        (Situation(TOO_GOOD, rules=MONEY, doubled=True), Act.DROP),
        (Situation(LAST_ROLL[19], rules=MONEY, doubled=True), Act.TAKE),
        (Situation(SURE_SINGLE, rules=MONEY, doubled=True), Act.DROP),
    ],
)
def test_its_cube(situation, act):
    assert builtin_decision(situation) == Action(act, situation.decider)


@pytest.mark.parametrize(
    ("situation", "least"),
    [
        (Situation(START), Win.SINGLE),
        (Situation(SURE_SINGLE), Win.SINGLE),
        (Situation(LONG_RACE), Win.SINGLE),
        (Situation(SURE_GAMMON), Win.GAMMON),
        (Situation(TOO_GOOD), Win.GAMMON),
        (Situation(SURE_BACKGAMMON), Win.BACKGAMMON),
        (Situation(SURE_GAMMON, rules=JACOBY), Win.SINGLE),
        (Situation(SURE_GAMMON, rules=MATCH, score=(6, 0)), Win.SINGLE),
    ],
)
def test_the_least_resignation_that_it_accepts(situation, least):
    accepted = [win for win in Win if builtin_accepts_resignation(situation, Side.BLACK, win)]
    assert accepted == [win for win in Win if win >= least]


@pytest.mark.parametrize(
    ("mine", "dice", "play"),
    [
        ({6: 3, 5: 3, 2: 3}, (5, 2), "5/off 2/off"),
        ({12: 1, 8: 1, 6: 5}, (6, 2), "12/6 8/6"),
        ({7: 1, 6: 2, 4: 1}, (4, 1), "7/6 4/off"),
    ],
)
def test_a_race_is_played_without_waste(mine, dice, play):
    assert write_steps(race_play(legal_plays(Position.of(mine, {6: 15}), dice)).steps) == play
