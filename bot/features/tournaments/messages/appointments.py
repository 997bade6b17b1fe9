"""Agreeing a time in a match's thread. Discord shows each time in its reader's own zone."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import markup
from bot.chat.buttons import in_rows, press
from bot.chat.i18n import Words
from bot.chat.messages import outcomes
from bot.chat.reply import Button, Reply, Show, Style
from bot.features.tournaments.model import Fixture
from bot.features.tournaments.offers import WAIT, Offer, State, agreed, blame, still_open
from bot.model.table import Seat, Table

_PROPOSALS_A_ROW = 3


@dataclass(frozen=True, slots=True)
class Waiting:
    """A fixture whose players have yet to meet."""

    fixture: Fixture
    table: Table
    offers: Sequence[Offer]


def summary(waiting: Waiting, heading: str, words: Words) -> Reply:
    """The fixture's live message: where the arrangements stand, and all that a player can do."""
    table, meeting = waiting.table, agreed(waiting.offers)
    text = markup.lines(
        heading,
        markup.dotted(*(_mention(seat) + " ✅" * seat.agrees for seat in table.seats)),
        words("appointment-agreed", when=_when(meeting.at)) if meeting else "",
        *_proposals(waiting, words),
        markup.small(
            words("appointment-by", when=markup.relative_time(table.clock.deadline)),
            "" if meeting else _outlook(waiting, words),
        ),
        outcomes.hash_line(table, words),
    )
    meet = _ways_to_meet(press("accept", at=table), words)
    actions = [*meet, to_concede(waiting.fixture, words)]
    rows = [*_accepts(waiting, words), actions, *in_rows(_claim(waiting, words))]
    return Reply(words, text, rows=rows)


def proposal(waiting: Waiting, now: float, words: Words) -> Reply | None:
    """Tells the opponent of the latest proposal."""
    if not (times := still_open(waiting.offers)):
        return None
    side = max(times, key=lambda each: each.id).side
    other = waiting.table.seat(side.other)
    text = markup.lines(_mention(other), *_proposals(waiting, words))
    rows = [*_accepts(waiting, words), [_to_propose(words("button-other-times"))]]
    return Reply(words, text, Show.PUBLIC, rows=rows, pings=[other.person.id])


def call(waiting: Waiting, now: float, words: Words) -> Reply | None:
    """Tells the opponent that a player can play now."""
    table = waiting.table
    if not (ready := [seat for seat in table.seats if seat.agrees]):
        return None
    other, until = table.seat(ready[0].side.other), (ready[0].acted_at or now) + WAIT
    text = words(
        "appointment-call", who=_mention(other), player=ready[0].person, when=f"<t:{int(until)}:t>"
    )
    rows = [_ways_to_meet(ready_press(table), words)]
    return Reply(words, text, Show.PUBLIC, rows=rows, pings=[other.person.id])


def meeting(waiting: Waiting, now: float, words: Words) -> Reply | None:
    """Tells both that a time is agreed, is near, has come or has been missed."""
    seats, found = waiting.table.seats, agreed(waiting.offers)
    if found and now < found.at:
        text, buttons = words("appointment-agreed", when=_when(found.at)), []
    elif found:
        seats = tuple(seat for seat in seats if not seat.agrees)
        text = words("appointment-now", when=f"<t:{int(found.at + WAIT)}:t>")
        buttons = _ways_to_meet(ready_press(waiting.table), words)[:1]
    elif any(each.state is State.MISSED for each in waiting.offers):
        text = _outlook(waiting, words) if blame(waiting.offers) else words("appointment-passed")
        buttons = [_to_propose(words("button-other-times")), *_claim(waiting, words)]
    else:
        return None
    text, pings = " ".join([*map(_mention, seats), text]), [seat.person.id for seat in seats]
    return Reply(words, text, Show.PUBLIC, rows=in_rows(buttons), pings=pings)


def reminder(waiting: Waiting, words: Words) -> Reply:
    """Says by when the match must start, and who would forfeit it."""
    table, found = waiting.table, agreed(waiting.offers)
    when, who = markup.relative_time(table.clock.deadline), " ".join(map(_mention, table.seats))
    if found:
        return Reply(words, words("appointment-agreed", when=_when(found.at)), Show.PUBLIC)
    text = markup.lines(words("fixture-start-by", who=who, when=when), _outlook(waiting, words))
    pings = [person.id for person in table.people]
    return Reply(
        words, text, Show.PUBLIC, rows=[_ways_to_meet(ready_press(table), words)], pings=pings
    )


def ready_press(table: Table) -> str:
    """For a notice. With the table's own Accept, it would be deleted as a copy of its message."""
    return press("fixture ready", table.id)


def to_concede(fixture: Fixture, words: Words) -> Button:
    """Asks before it concedes."""
    return Button(words("button-fixture-concede"), press("fixture concede", f"number:{fixture.id}"))


def _proposals(waiting: Waiting, words: Words) -> list[str]:
    lines, last = [], None
    for number, offer in _numbered(waiting):
        if offer.side is not last:
            lines.append(words("appointment-proposes", player=waiting.table.player(offer.side)))
        lines.append(f"`{number}` <t:{int(offer.at)}:F>")
        last = offer.side
    return lines


def _accepts(waiting: Waiting, words: Words) -> list[Sequence[Button]]:
    buttons = [
        Button(words("button-accept-time", number=n), press("fixture agree", o.id), Style.GO)
        for n, o in _numbered(waiting)
    ]
    return in_rows(buttons, _PROPOSALS_A_ROW)


def _numbered(waiting: Waiting) -> list[tuple[int, Offer]]:
    return [*enumerate(sorted(still_open(waiting.offers), key=lambda each: each.id), 1)]


def _ways_to_meet(ready: str, words: Words) -> list[Button]:
    now = Button(words("button-play-now"), ready, Style.GO)
    return [now, _to_propose(words("button-fixture-propose"))]


def _to_propose(label: str) -> Button:
    return Button(label, press("fixture propose"), Style.MAIN)


def _claim(waiting: Waiting, words: Words) -> list[Button]:
    found = None if agreed(waiting.offers) else blame(waiting.offers)
    button = Button(words("button-fixture-claim"), press("fixture claim", waiting.fixture.id))
    return [button] if found and found.missed else []


def _outlook(waiting: Waiting, words: Words) -> str:
    if (found := blame(waiting.offers)) is None:
        return words("appointment-both-forfeit")
    key = "appointment-missed" if found.missed else "appointment-unanswered"
    return words(key, player=waiting.table.player(found.side))


def _mention(seat: Seat) -> str:
    return markup.mention(seat.person.id)


def _when(at: float) -> str:
    return f"<t:{int(at)}:F> ({markup.relative_time(at)})"
