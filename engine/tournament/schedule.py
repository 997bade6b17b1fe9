"""Which matches come next, and when there are no more."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf

from engine.tournament import knockout, round_robin, swiss
from engine.tournament.event import Event
from engine.tournament.records import Bracket, Paired, Record, Result
from engine.tournament.rules import MAX_PLAYERS, MIN_PLAYERS, Format, Rules, round_robin_rounds


def due(
    event: Event, *, overdue: int | None = None, at_once: bool = False, most: float = inf
) -> list[Paired | Result]:
    """The records to append now: new matches and byes, and the forfeits of those who withdrew.

    The same event always gives the same list, and once that is appended nothing more is due. A
    match may be created and forfeited in one list, so open tables from `Event.open_matches`.

    A knockout match is due once its players are known, and any other round once every result is
    in. `overdue` names a round whose deadline has passed: a round robin or a Swiss of set rounds
    then starts the next with those matches still open. The other formats need their results.
    With `at_once`, a round robin pairs all of its remaining rounds now. No further round is
    begun once there are `most` records, and the rest are then still due.

    A Swiss round after the first imports rustworkx, which holds the GIL while it matches.
    """
    records: list[Paired | Result] = []
    if event.drawn is None:
        return records
    event = event.after(())
    at_once = at_once and event.format is Format.ROUND_ROBIN
    while True:
        step: Sequence[Paired | Result] = _forfeits(event)
        if not step and len(records) < most:
            step = _pairings(event, event.round if at_once else overdue)
        if not step:
            return records
        for record in step:
            event.add(record)
            records.append(record)


def _forfeits(event: Event) -> list[Result]:
    results = []
    for match in event.open_matches if event.withdrawn else ():
        present = [player for player in match.players if player not in event.withdrawn]
        if len(present) < 2:
            results.append(Result(match.key, present[0] if present else None, played=False))
    return results


def _pairings(event: Event, overdue: int | None) -> list[Paired]:
    if event.format is Format.KNOCKOUT:
        return knockout.pairings(event)
    if event.vacant:
        return [replace(old, attempt=old.attempt + 1) for old in event.vacant.values()]
    waits = overdue != event.round or event.format is Format.LOSSES
    if (waits and event.open_matches) or not _has_another_round(event):
        return []
    is_fixed = event.format is Format.ROUND_ROBIN
    pairs = round_robin.players_of(event, event.round + 1) if is_fixed else swiss.next_round(event)
    return [
        Paired(Bracket.MAIN, event.round + 1, number, players, event.rules.length)
        for number, players in enumerate(pairs, 1)
    ]


def _has_another_round(event: Event) -> bool:
    if event.format is Format.ROUND_ROBIN:
        return event.round < round_robin_rounds(event.size)
    if event.format is Format.SWISS and event.round >= event.rules.swiss_rounds(event.size):
        return False
    return len(swiss.remaining(event)) > 1


def is_over(event: Event) -> bool:
    """Whether nothing is left to play. A correction, voiding or reinstatement may reopen it."""
    if event.drawn is None or event.open_matches:
        return False
    if event.format is Format.KNOCKOUT:
        return all(state.decided for state in knockout.states(event).values())
    return not event.vacant and not _has_another_round(event)


def expected_rounds(rules: Rules, players: int) -> int:
    """How many matches will be played one after another, a consolation included.

    It is exact if everybody comes, but for `losses`, where it is usually within a round or two.
    Raises ValueError unless there are 2 to 256 players.
    """
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"an event has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    match rules.format_for(players):
        case Format.KNOCKOUT:
            return knockout.longest_run(rules, players)
        case Format.ROUND_ROBIN:
            return round_robin_rounds(players)
        case Format.SWISS:
            return rules.swiss_rounds(players)
        case Format.LOSSES:
            return swiss.rounds_until(rules.losses, players)


def unexpected_pairings(rules: Rules, log: Iterable[Record]) -> list[Paired]:
    """For an audit: the logged pairings that the seed and the records before them do not give.

    It pairs every round again, so it costs as much as all of the event's calls of `due`.
    """
    event = Event(rules)
    expected: list[Paired] = []
    unexpected = []
    for record in log:
        if isinstance(record, Paired):
            if record not in expected and event.drawn:
                expected += _pairings(event, overdue=event.round)
            if record in expected:
                expected.remove(record)
            else:
                unexpected.append(record)
        else:
            expected = []
        event.add(record)
    return unexpected
