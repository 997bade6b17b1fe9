"""bgsage's networks, asked in our terms. Only the worker process loads this module.

It calls the compiled library that bgsage's own analyzer calls, because that analyzer searches
every legal play at full depth, and reloads its weights for each cube decision.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import astuple, replace
from functools import cached_property, partial
from os.path import commonpath, relpath
from typing import Any

import bgbot_cpp  # type: ignore[import-not-found]
from bgsage.weights import bearoff_db_path, default_weights

from bot.coach.bearoff import Solver, is_short
from bot.coach.cube import ROLLS, average, cube_advice
from bot.coach.evaluator import ROUND, TRIAL_DEPTH, Trials, Verdict
from bot.coach.limit import holding_equity, limited_equity, nears_limit
from bot.coach.match_equity import faces_automatic_redouble
from bot.coach.values import Chances
from engine.plays import legal_plays
from engine.position import BAR, POINTS, Position, facing
from engine.rules import MAX_LENGTH, Side
from engine.situation import Cube, Situation

# bgsage knows no game without a cube. This one has none, and pays very nearly as money does.
_NO_CUBE = {"away1": MAX_LENGTH, "away2": MAX_LENGTH, "is_crawford": True}
_CUBE_THAT_ENDS_ANY_MATCH = 32
_NEVER = 9999


class Sage:
    """An `Evaluator`. An impossible board can crash it, so boards are checked beforehand."""

    def __init__(self) -> None:
        with _data_files() as (table, networks):
            self._networks = bgbot_cpp.create_strategy(*networks)
            self._bearoffs = bgbot_cpp.BearoffDB()
            if not self._bearoffs.load(table):
                raise OSError("bgsage's bear-off table is damaged")
        self._strategy = bgbot_cpp.BearoffStrategy(self._networks, self._bearoffs)
        self._solver = Solver(self)

    def before_roll(self, situation: Situation, depth: int) -> Verdict:
        """How the side on turn stands, with its cube decision still to make."""
        return self._searcher(situation, situation.turn, depth)(situation.position)

    def after_plays(
        self, situation: Situation, results: Sequence[Position], depth: int
    ) -> list[Verdict]:
        """How the side on turn stands after leaving each of these positions."""
        search = self._searcher(situation, situation.turn.other, depth)
        return [search(result.flipped()).flipped() for result in results]

    def play_out(self, situation: Situation, seed: int) -> Trials:
        """One round of trials from before the roll. What is known exactly is not played out."""
        position, roller = situation.position, situation.turn
        if position.is_over:
            equity, chances = self.before_roll(situation, 1)
            return Trials(equity, equity, chances)
        if is_short(position):
            exact = cube_advice(self, situation)
            return Trials(exact.no_double, exact.double_take, exact.chances)
        self._rollouts.set_seed(seed)
        found = self._rollouts.cube_decision(
            _board(position), owner=_owner(situation, roller), **_terms(situation, roller)
        )
        chances = _chances(*found["probs"])
        no_double = found["equity_nd"]
        take = found["equity_dt"] / (2 if found["is_beaver"] else 1)
        if nears_limit(situation):
            no_double = holding_equity(situation, roller, position, chances)
        elif _is_cubeless_match(situation):
            no_double = _match_equity(situation, roller, chances)
        taken = replace(situation, cube=Cube(2 * situation.cube.value, roller.other))
        if nears_limit(taken):
            take = 2 * holding_equity(taken, roller, position, chances)
        return Trials(no_double, take, chances)

    def match_chance(self, situation: Situation, equity: float) -> float:
        """The chance of winning the match that this equity stands for, for the side on turn."""
        return float(bgbot_cpp.eq2mwc(equity, **_score(situation, situation.turn)))

    def without_cube(self, situation: Situation, chances: Chances) -> float:
        """What these chances are worth to the side on turn, if the cube turns no more."""
        if not situation.rules.length:
            return chances.points
        return _match_equity(situation, situation.turn, chances)

    @cached_property
    def _rollouts(self) -> Any:  # noqa: ANN401
        # At 1-ply the cube is a formula, which misses both an automatic redouble and a last roll.
        # A leader at 2-away would double far too soon, at a cost of up to 0.1.
        cube = bgbot_cpp.TrialEvalConfig(ply=2)
        with _data_files() as (_, networks):
            rollouts = bgbot_cpp.create_rollout(
                *networks,
                n_trials=ROUND,
                truncation_depth=TRIAL_DEPTH,
                decision_ply=1,
                cube=cube,
                truncation_ply=2,
                ultra_late_threshold=_NEVER,  # from that turn on, plays would ignore the cube
                n_threads=1,
            )
        bgbot_cpp.rollout_set_bearoff_db(rollouts, self._bearoffs)
        return rollouts

    def _searcher(
        self, situation: Situation, roller: Side, depth: int
    ) -> Callable[[Position], Verdict]:
        if is_short(situation.position):
            return partial(self._solver.solve(situation).verdict, situation.cube, roller)
        return self._estimator(situation, roller, depth)

    def _estimator(
        self, situation: Situation, roller: Side, depth: int
    ) -> Callable[[Position], Verdict]:
        limited, cubeless_match = nears_limit(situation), _is_cubeless_match(situation)
        owner, terms = _owner(situation, roller), _terms(situation, roller)
        ends_on_leader = depth == 2 and faces_automatic_redouble(situation, roller.other)
        if roller != situation.turn:
            # Plays are comparable only if one network judges them all: that of the board before.
            terms["root_board"] = _board(situation.position)

        def search(position: Position) -> Verdict:
            found = bgbot_cpp.cubeful_probs_and_equity_nply(
                _board(position), owner, self._strategy, depth, bearoff_db=self._bearoffs, **terms
            )
            chances = _chances(*found["probs"])
            if limited:
                return Verdict(limited_equity(situation, roller, position, chances), chances)
            if cubeless_match:
                return Verdict(_match_equity(situation, roller, chances), chances)
            equity = found["equity"]
            if ends_on_leader and not position.is_over:
                rolling = replace(situation, position=position, turn=roller)
                equity = max(equity, self._trailers_roll(rolling))
            return Verdict(equity, chances)

        return search

    def _trailers_roll(self, situation: Situation) -> float:
        """A trailer's 2-ply equity if they roll, where they would redouble the leader at once.

        bgsage's search ends on a formula that misses that redouble, and so lets the leader cash
        games that are takes. It would rate waiting to double up to 0.07 too high.
        """
        position, equities = situation.position, {}
        # Solving a short bear-off here, for each of the leader's plays, would take seconds.
        glance = self._estimator(situation, situation.turn.other, 1)
        for dice in ROLLS:
            results = [play.result for play in legal_plays(position, dice)] or [position]
            judged = ((glance(each.flipped()).flipped(), each) for each in results)
            (equity, chances), best = max(
                judged, key=lambda each: (each[0].equity, each[0].chances.win)
            )
            if not best.is_over:
                equity = -_leaders_equity(situation, best.flipped(), chances.flipped())
            equities[dice] = equity
        return average(equities)


@contextmanager
def _data_files() -> Iterator[tuple[str, tuple[str, list[str], list[int]]]]:
    """The path of the bear-off table, and the arguments that load the networks."""
    weights = default_weights()
    paths = [bearoff_db_path(), *weights.weight_paths_list]
    # On Windows bgsage cannot open a path with a Thai or accented letter, as a user's folder
    # may have. Its own files' names are plain.
    with chdir(folder := commonpath(paths)):
        table, *networks = (relpath(path, folder) for path in paths)
        yield table, (weights.strategy_type, networks, weights.hidden_sizes_list)


def _terms(situation: Situation, roller: Side) -> dict[str, Any]:
    rules = situation.rules
    terms: dict[str, Any] = {"jacoby": False, "beaver": False}
    if nears_limit(situation) or _is_cubeless_match(situation):
        return terms | _NO_CUBE
    if rules.length:
        return terms | _score(situation, roller)
    return {"jacoby": rules.jacoby, "beaver": rules.beavers}


def _owner(situation: Situation, roller: Side) -> object:
    return {
        None: bgbot_cpp.CubeOwner.CENTERED,
        roller: bgbot_cpp.CubeOwner.PLAYER,
        roller.other: bgbot_cpp.CubeOwner.OPPONENT,
    }[situation.cube.owner]


def _is_cubeless_match(situation: Situation) -> bool:
    rules = situation.rules
    return bool(rules.length) and not rules.cube and not _is_crawford(situation)


def _board(position: Position) -> list[int]:
    mine, theirs = position.mine, position.theirs
    return [theirs[BAR], *[mine[point] - theirs[facing(point)] for point in POINTS], mine[BAR]]


def _match_equity(situation: Situation, side: Side, chances: Chances) -> float:
    score = _score(situation, side)
    return float(bgbot_cpp.mwc2eq(bgbot_cpp.cubeless_mwc(astuple(chances), **score), **score))


def _leaders_equity(situation: Situation, position: Position, chances: Chances) -> float:
    """At first sight, for the side that rolls next, whose double would come straight back."""
    leader, odds = situation.turn.other, astuple(chances)
    score, pips = _score(situation, leader), (position.pips, position.flipped().pips)
    efficiency = bgbot_cpp.cube_efficiency(odds, not position.has_contact, *pips)
    holding = bgbot_cpp.cl2cf(odds, owner=_owner(situation, leader), cube_x=efficiency, **score)
    redoubled = bgbot_cpp.cubeless_mwc(odds, **score | {"cube_value": 4 * score["cube_value"]})
    return float(max(holding, min(bgbot_cpp.mwc2eq(redoubled, **score), 1)))


def _is_crawford(situation: Situation) -> bool:
    """To bgsage this means no cube, but also that the next game is after the Crawford game.

    So it can stand for a match with no cube only once a side is one point from winning.
    """
    is_match_point = min(situation.away(side) for side in Side) == 1
    return situation.crawford or (is_match_point and not situation.rules.cube)


def _score(situation: Situation, side: Side) -> dict[str, int]:
    # Past the end of its match equity table, bgsage silently values everything at 0.
    mine, theirs = (min(max(situation.away(who), 1), MAX_LENGTH) for who in (side, side.other))
    return {
        "away1": mine,
        "away2": theirs,
        "cube_value": min(situation.cube.value, _CUBE_THAT_ENDS_ANY_MATCH),
        "is_crawford": _is_crawford(situation),
    }


def _chances(win: float, gammon: float, triple: float, lost: float, lost_triple: float) -> Chances:
    """The networks' five outputs are estimated apart, and can overlap by a hair.

    A rollout's correction for luck can take one a hair below zero.
    """
    gammon, triple, lost, lost_triple = (max(0.0, n) for n in (gammon, triple, lost, lost_triple))
    win = min(max(win, 0.0), 1.0)
    gammon, lost = min(gammon, win), min(lost, 1 - win)
    return Chances(win, gammon, min(triple, gammon), lost, min(lost_triple, lost))
