"""Who asked for which rollout, and its rounds so far."""

import json
from dataclasses import dataclass
from enum import StrEnum

from bot.coach.rollout import Rollout, Steps
from bot.model.people import Place
from bot.model.post import Post
from bot.store.sql import Reading, Writing
from engine.formats.ids import read_position, xgid
from engine.position import Step
from engine.situation import Situation

POST_KIND = "rollout"


class Stage(StrEnum):
    """How a request stands."""

    RUNNING = "running"
    DONE = "done"
    HELD = "held"
    """Done, but its figures were kept from the channel, since a game had reached its board."""
    STOPPED = "stopped"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Subject:
    """A decision to roll out. `played` is a play to try beside the top ones."""

    situation: Situation
    played: Steps = ()


@dataclass(frozen=True, slots=True)
class Asked:
    """One request for a rollout, which has a message of its own."""

    id: int
    place: Place
    user: int
    subject: Subject
    is_open: bool
    """Its figures may stand in the channel. Otherwise only its asker can open them."""
    stage: Stage
    wanted: int
    trials: int

    @property
    def post(self) -> Post:
        """The outbox's name for its message."""
        return Post(POST_KIND, self.id, self.place)


async def add(
    db: Writing,
    place: Place,
    user: int,
    subject: Subject,
    wanted: int,
    now: float,
    *,
    is_open: bool,
) -> int:
    """Begin a request for so many trials, and return its number."""
    position, played = _key(subject)
    who = {"server": place.server, "channel": place.channel, "user": user, "at": now}
    what = {"xgid": position, "played": played, "wanted": wanted, "is_open": is_open}
    return await db.insert("rollouts", who | what | {"stage": Stage.RUNNING})


async def get(db: Reading, number: int) -> Asked | None:
    """A request by its number."""
    return next(iter(await _select(db, "id = ?", number)), None)


async def running(db: Reading) -> list[Asked]:
    """The requests under way, least advanced first."""
    return await _select(db, "stage = 'running' ORDER BY trials, id")


async def next_due(db: Reading) -> float | None:
    """A time in the past if any request is under way; else None."""
    return 0 if await db.one("SELECT 1 FROM rollouts WHERE stage = 'running'") else None


async def count_since(db: Reading, user: int, since: float) -> int:
    """How many requests a user has made since then, in all servers."""
    sql = "SELECT count(*) FROM rollouts WHERE user = ? AND at > ?"
    return int(await db.value(sql, user, since))


async def rounds_of(db: Reading, asked: Asked) -> Rollout:
    """The rounds of a request that has some."""
    text = await db.value("SELECT rounds FROM rollouts WHERE id = ?", asked.id)
    return Rollout.from_json(asked.subject.situation, text)


async def furthest(db: Reading, server: int, subject: Subject, engine: str) -> Rollout:
    """The most rounds that this engine has played of a decision in a server, which may be none."""
    text = await db.value(
        """SELECT rounds FROM rollouts WHERE server = ? AND xgid = ? AND played = ? AND engine = ?
        ORDER BY trials DESC LIMIT 1""",
        *(server, *_key(subject), engine),
    )
    if text:
        return Rollout.from_json(subject.situation, text)
    return Rollout(subject.situation, (subject.played,) if subject.played else ())


async def longest(
    db: Reading, server: int, user: int | None, situation: Situation, engine: str
) -> Rollout:
    """As `furthest`, of the open ones and a user's own, whichever play was tried as well."""
    text = await db.value(
        """SELECT rounds FROM rollouts WHERE server = ? AND xgid = ? AND engine = ?
        AND (is_open OR user = ?) ORDER BY trials DESC LIMIT 1""",
        *(server, xgid(situation), engine, user),
    )
    return Rollout.from_json(situation, text) if text else Rollout(situation)


async def save(db: Writing, number: int, rollout: Rollout, engine: str) -> bool:
    """Store a request's rounds. False if it has been stopped or deleted meanwhile."""
    sql = """UPDATE rollouts SET trials = ?, rounds = ?, engine = ?
        WHERE id = ? AND stage = 'running'"""
    return bool(await db.run(sql, rollout.trials, rollout.to_json(), engine, number))


async def end(db: Writing, number: int, stage: Stage) -> bool:
    """End a request. False if it was not under way."""
    sql = "UPDATE rollouts SET stage = ? WHERE id = ? AND stage = 'running'"
    return bool(await db.run(sql, stage, number))


async def forget(db: Writing, before: float) -> None:
    """Delete old requests with their rounds."""
    await db.run("DELETE FROM rollouts WHERE at < ?", before)


async def erase(db: Writing, user: int) -> None:
    """Delete a user's requests with their rounds."""
    await db.run("DELETE FROM rollouts WHERE user = ?", user)


async def miscounted(db: Reading, per_round: int) -> list[int]:
    """The requests whose count of trials is not that of their rounds, or is short though done."""
    rows = await db.all(
        """SELECT id FROM rollouts WHERE (stage IN ('done', 'held') AND trials < wanted)
        OR trials != ? * coalesce(json_array_length(rounds, '$.rounds'), 0)""",
        per_round,
    )
    return [row[0] for row in rows]


def _key(subject: Subject) -> tuple[str, str]:
    return xgid(subject.situation), json.dumps(subject.played)


async def _select(db: Reading, where: str, *values: object) -> list[Asked]:
    columns = "id, server, channel, user, xgid, played, is_open, stage, wanted, trials"
    found = []
    for row in await db.all(f"SELECT {columns} FROM rollouts WHERE {where}", *values):
        number, server, channel, user, position, played, is_open, stage, wanted, trials = row
        steps = tuple(Step(*step) for step in json.loads(played))
        subject, place = Subject(read_position(position), steps), Place(server, channel)
        found.append(
            Asked(number, place, user, subject, bool(is_open), Stage(stage), wanted, trials)
        )
    return found
