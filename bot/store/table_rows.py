"""A table as the columns of its row, and back."""

import json
from functools import lru_cache
from sqlite3 import Row
from typing import Any

from bot.model.chouette import BoxAgainstTeam, ChannelVote
from bot.model.clock import Clock, Pace
from bot.model.origin import Origin
from bot.model.people import COMPUTER, Person, Place
from bot.model.seating import TWO_PLAYERS
from bot.model.table import Closed, Seat, Stage, Table, Terms
from bot.store import codec
from engine.chouette import Team
from engine.clock import TimeControl
from engine.dice import DiceCup
from engine.match import Match
from engine.rules import Rules, Side

_SEATINGS = {each.name: each for each in (TWO_PLAYERS, BoxAgainstTeam(), ChannelVote())}

COLUMNS = """id, server, channel, parent, stage, rules, stake, pace, per_point, delay,
    origin, origin_id, policy, hold, rated, hinted, seed, phrase_hash, ended_at, why_closed,
    clock_began, deadline, alarms, paused_at, break_until, ping_at, to_ping,
    offer_unanswered, replaced_at, logged, snapshot, seating, team, old_seeds,
    (SELECT json_group_array(json_array(
        number, side, user, name, level, letter, reserve, acted_at, agrees, auto_roll, score,
        time_used
    )) FROM seats WHERE table_id = id) AS seats"""


def fixed(table: Table) -> dict[str, object]:
    """The columns that are written once, when a table is added."""
    place, origin, control = table.place, table.origin, table.terms.control
    return {
        "server": place.server,
        "channel": place.channel,
        "parent": place.parent,
        "rules": codec.write_rules(table.rules),
        "stake": table.stake,
        "pace": table.terms.pace,
        "per_point": control and control.per_point,
        "delay": control and control.delay,
        "origin": origin.kind,
        "origin_id": origin.id,
        "policy": codec.write_policy(origin),
        "seating": table.seating.name,
        "seed": table.seed,
    }


def seat_holder(seat: Seat) -> tuple[object, ...]:
    """The columns that say who has a seat, in their order."""
    return seat.side, seat.person.id, seat.person.name, seat.level, seat.letter


def seat_play(seat: Seat) -> tuple[object, ...]:
    """The columns of a seat that play changes, in their order."""
    return seat.reserve, seat.acted_at, seat.agrees, seat.auto_roll, seat.score, seat.time_used


def standing(table: Table) -> dict[str, object]:
    """The columns that change when a table starts or ends."""
    return {
        "stage": table.stage,
        "hold": table.hold,
        "rated": table.rated,
        "hinted": table.hinted,
        "phrase_hash": table.cup.phrase,
        "ended_at": table.ended_at,
        "why_closed": table.why_closed,
    }


def timing(table: Table) -> dict[str, object]:
    """The columns of a table's clock, its pending ping and its unanswered offer."""
    clock = table.clock
    return {
        "clock_began": clock.began,
        "deadline": clock.deadline,
        "alarms": clock.alarms,
        "paused_at": clock.paused_at,
        "break_until": clock.break_until,
        "ping_at": clock.ping_at,
        "to_ping": table.to_ping,
        "due": table.due,
        "offer_unanswered": table.offer_unanswered,
        "replaced_at": table.replaced_at,
    }


def state(table: Table) -> dict[str, object]:
    """The columns that each action changes."""
    return {
        "logged": table.logged,
        "snapshot": codec.write_snapshot(table.match),
        "team": table.team and codec.write_team(table.team),
        "position": table.match.situation.position.to_id(),
    }


@lru_cache(maxsize=2048)  # as `codec.read_snapshot`
def _seats(listed: str) -> tuple[Seat, ...]:
    return tuple(_seat(*each[1:]) for each in sorted(json.loads(listed)))


def _seat(side: int, user: int, name: str, level: str | None, *rest: Any) -> Seat:  # noqa: ANN401
    letter, reserve, acted_at, agrees, auto_roll, score, time_used = rest
    person = COMPUTER if level else Person(user, name)
    return Seat(
        Side(side),
        person,
        level,
        reserve,
        acted_at,
        bool(agrees),
        bool(auto_roll),
        score,
        letter,
        time_used,
    )


def read(row: Row, match: Match | None, team: Team | None = None) -> Table:
    """Build a table from a row of `COLUMNS`. With no `match`, the table is marked as damaged."""
    try:
        stage, pace = Stage(row["stage"]), Pace(row["pace"])
        why_closed = row["why_closed"] and Closed(row["why_closed"])
        origin = codec.read_origin(row["origin"], row["origin_id"], row["policy"])
    except codec.UNREADABLE:
        origin = Origin(row["origin"], row["origin_id"])
        stage = Stage.VOID if row["ended_at"] else Stage.PLAYING
        pace, why_closed, match = Pace.NORMAL, row["ended_at"] and Closed.DAMAGED, None
    if (seating := _SEATINGS.get(row["seating"])) is None:
        seating, match = TWO_PLAYERS, None
    shown = match or Match.new(Rules())
    control = TimeControl(row["per_point"], row["delay"]) if row["delay"] else None
    return Table(
        id=row["id"],
        place=Place(row["server"], row["channel"], row["parent"]),
        stage=stage,
        seats=_seats(row["seats"]),
        terms=Terms(shown.rules, row["stake"], pace, control),
        origin=origin,
        match=shown,
        clock=Clock(
            *(row["clock_began"], row["deadline"], row["alarms"]),
            *(row["paused_at"], row["break_until"], row["ping_at"]),
        ),
        to_ping=None if row["to_ping"] is None else Side(row["to_ping"]),
        cup=DiceCup(row["seed"], row["phrase_hash"], codec.read_old_seeds(row["old_seeds"])),
        hold=row["hold"],
        rated=bool(row["rated"]),
        hinted=bool(row["hinted"]),
        logged=row["logged"],
        ended_at=row["ended_at"],
        why_closed=why_closed,
        offer_unanswered=bool(row["offer_unanswered"]),
        replaced_at=row["replaced_at"],
        damaged=match is None,
        seating=seating,
        team=team,
    )
