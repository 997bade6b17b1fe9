"""Engine values to and from stored text. Changing one of these forms takes a migration."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from bot.model.origin import Origin
from bot.model.saved import from_saved
from engine.actions import Act, Action, Ending, GameResult
from engine.chouette import Member, Team
from engine.dice import checked
from engine.match import Match
from engine.position import Position, Step
from engine.rules import Rules, Side, Win
from engine.situation import Cube, Situation

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
"""What decoding damaged text can raise."""

_compact = json.JSONEncoder(separators=(",", ":")).encode


def write_rules(rules: Rules) -> str:
    """Rules as a JSON object, which names a position only if there is one."""
    return _compact({name: value for name, value in asdict(rules).items() if value != ""})


@lru_cache(maxsize=256)
def read_rules(text: str) -> Rules:
    """The reverse of `write_rules`."""
    return from_saved(Rules, json.loads(text))


def write_policy(origin: Origin) -> str:
    """An origin's policy as a JSON object. Its kind and id have columns of their own."""
    return _compact({k: v for k, v in asdict(origin).items() if k not in ("kind", "id")})


@lru_cache(maxsize=256)
def read_origin(kind: str, number: int, policy: str) -> Origin:
    """The reverse of `write_policy`."""
    return from_saved(Origin, json.loads(policy) | {"kind": kind, "id": number})


def write_action(action: Action) -> str:
    """`[act, side, dice, steps, value, automatic]`, a step being `[start, end, die, hit]`.

    In a chouette, `seat` and `cubes` follow.
    """
    return _compact(_listed(action))


def read_action(text: str) -> Action:
    """The reverse of `write_action`."""
    return _action(json.loads(text))


def write_snapshot(match: Match) -> str:
    """A match's state, without its rules."""
    now = match.situation
    return _compact(
        {
            "board": [now.position.mine.hex(), now.position.theirs.hex()],
            "turn": now.turn,
            "dice": now.dice,
            "cube": [now.cube.value, now.cube.owner],
            "doubled": now.doubled,
            "score": now.score,
            "crawford": now.crawford,
            "opening": match.opening,
            "rolls": match.rolls,
            "results": [_listed_result(each) for each in match.results],
            "void": match.void,
            "pending": match.pending,
            "actions": [each and _listed(each) for each in (match.last_play, match.offer)],
            "sides": [sorted(each) for each in (match.offered, match.moved, match.autoplay)],
        }
    )


@lru_cache(maxsize=2048)  # a move starts from the state that was read for the last board
def read_snapshot(text: str, rules: Rules) -> Match:
    """The reverse of `write_snapshot`."""
    saved = json.loads(text)
    position = Position(*map(bytes.fromhex, saved["board"]))
    position.check()
    last_play, offer = (_action(each) if each else None for each in saved["actions"])
    offered, moved, autoplay = (frozenset(map(Side, each)) for each in saved["sides"])
    situation = Situation(
        position,
        turn=Side(saved["turn"]),
        dice=saved["dice"] and checked(saved["dice"]),
        rules=rules,
        cube=_cube(*saved["cube"]),
        doubled=saved["doubled"],
        score=tuple(saved["score"]),
        crawford=saved["crawford"],
    )
    return Match(
        situation,
        opening=saved["opening"],
        rolls=saved["rolls"],
        results=tuple(map(_result, saved["results"])),
        void=saved["void"],
        pending=tuple(Step(*step) for step in saved["pending"]),
        last_play=last_play,
        offer=offer,
        offered=offered,
        moved=moved,
        autoplay=autoplay,
    )


def write_team(team: Team) -> str:
    """`[finisher, member, …]`, a member being `[value, owner, doubled, said, follows, result]`."""
    members = (
        [
            m.cube.value,
            m.cube.owner,
            m.doubled,
            m.said,
            m.follows,
            m.result and _listed_result(m.result),
        ]
        for m in team.members
    )
    return _compact([team.finisher, *members])


def read_team(text: str) -> Team:
    """The reverse of `write_team`."""
    finisher, *listed = json.loads(text)
    members = (
        Member(
            _cube(value, owner), doubled, said and Act(said), follows, result and _result(result)
        )
        for value, owner, doubled, said, follows, result in listed
    )
    return Team(tuple(members), finisher)


def _cube(value: int, owner: int | None) -> Cube:
    return Cube(value, None if owner is None else Side(owner))


def _listed_result(result: GameResult) -> list[object]:
    return [result.winner, result.win, result.cube, result.ending]


def _result(listed: list[Any]) -> GameResult:
    winner, win, cube, ending = listed
    return GameResult(Side(winner), Win(win), cube, Ending(ending))


def _listed(action: Action) -> list[object]:
    listed = action.act, action.side, action.dice, action.steps, action.value, action.automatic
    return [*listed] if action.seat is None else [*listed, action.seat, action.cubes]


def _action(listed: list[Any]) -> Action:
    act, side, dice, steps, value, automatic, *in_chouette = listed
    seat, cubes = in_chouette or (None, ())
    steps = tuple(Step(*step) for step in steps)
    return Action(
        Act(act), Side(side), dice and tuple(dice), steps, value, automatic, seat, tuple(cubes)
    )


def write_old_seeds(seeds: tuple[tuple[str, int], ...]) -> str:
    """The seeds that a table used before a restore replaced them, each with its last roll."""
    return json.dumps(seeds)


def read_old_seeds(text: str | None) -> tuple[tuple[str, int], ...]:
    """The reverse of `write_old_seeds`. Unreadable text gives none, which the audit reports."""
    try:
        return tuple((str(seed), int(last)) for seed, last in json.loads(text)) if text else ()
    except UNREADABLE:
        return ()
