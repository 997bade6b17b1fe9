"""A tournament's live message: its sign-up, then its bracket or standings."""

from collections.abc import Iterable

from bot.chat import markup
from bot.chat.buttons import in_rows, press
from bot.chat.i18n import Words
from bot.chat.reply import Button, File, Reply, Rows, Show, Style
from bot.features.tournaments.messages import labels
from bot.features.tournaments.model import WAITING, Phase, Tournament
from bot.features.tournaments.service import timetable
from bot.features.tournaments.service.views import MOST_FIXTURES, View
from engine import dice
from engine.tournament import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Event,
    Format,
    Standing,
    expected_rounds,
)
from engine.tournament.knockout import is_final

USUAL_FIELD = 8
_MOST_PLAYERS, _MOST_MATCHES = 32, 8
_LEADERS = 4


def card(view: View, picture: File | None, words: Words) -> Reply:
    """The public message. It lists only the first of a large field, or the leaders by a picture."""
    text = _text(view, words, _LEADERS if picture else _MOST_PLAYERS, _MOST_MATCHES)
    return Reply(words, text, Show.PUBLIC, picture, _rows(view, words))


def in_full(view: View, picture: File | None, user: int, words: Words) -> Reply:
    """The same for one reader, with every player and match."""
    text = _text(view, words, MAX_PLAYERS, MOST_FIXTURES)
    tournament = view.tournament
    actions = ["export"] if view.event.drawn else []
    if tournament.phase is Phase.SIGN_UP:
        actions = ["join", "leave"]
    elif tournament.phase is Phase.RUNNING:
        is_in = any(view.people[number].user == user for number in view.event.active)
        actions.insert(0, "withdraw" if is_in else "join")
    buttons = _buttons(tournament, words, *actions)
    if tournament.phase is not Phase.CANCELLED:
        buttons.append(labels.to_panel(tournament.id, words("button-tournament-manage")))
    return Reply(words, text, file=picture, rows=in_rows(buttons))


def commitment(tournament: Tournament, words: Words) -> str:
    """What stays of the first card once it is replaced: the hash that binds the bot to a draw."""
    return markup.lines(labels.name(tournament, words), _hash(tournament, words))


def _text(view: View, words: Words, most_players: int, most_matches: int) -> str:
    tournament, drawn = view.tournament, view.event.drawn
    body = (
        [*_matches(view, words, most_matches), *_standings(view, words, most_players)]
        if drawn
        else _entrants(view, words, most_players)
    )
    seed = ""
    if drawn and tournament.ended_at is not None:
        seed = words("draw-seed", seed=markup.folded(drawn.seed), nonce=markup.folded(drawn.nonce))
    return markup.lines(
        f"### 🏆 {labels.name(tournament, words)}",
        _terms(view, words),
        _state(view, words),
        _held_up(tournament.lacking, words),
        *body,
        _hash(tournament, words),
        markup.small(seed) if seed else "",
    )


def _held_up(lacking: str | None, words: Words) -> str:
    if lacking == WAITING:
        return words("tournament-waiting")
    return words("tournament-stuck", why=words(lacking)) if lacking else ""


def _hash(tournament: Tournament, words: Words) -> str:
    return markup.small(
        words("tournament-number", number=str(tournament.id)),
        words("draw-hash", hash=markup.folded(dice.commitment(tournament.seed))),
    )


def _terms(view: View, words: Words) -> str:
    plan, event = view.tournament.plan, view.event
    rules, control, is_knockout = plan.rules, plan.control, event.format is Format.KNOCKOUT
    format_ = words(f"format-{event.format}", losses=rules.losses)
    final = rules.final_length if is_knockout else None
    pace = words("tournament-clock", clock=str(control)) if control else words("pace-daily")
    pool = plan.fee * len(event.entrants) * (view.tournament.phase is not Phase.CANCELLED)
    return markup.dotted(
        words("league-divisions", size=plan.division) if rules.league else format_,
        words("tournament-consolation") if is_knockout and rules.consolation else "",
        words("tournament-seeded") if rules.seeded else "",
        words("tournament-pr-points") if plan.pr else "",
        words("rules-match", length=rules.length),
        words("tournament-final", length=final) if final else "",
        words("tournament-in-person") if plan.in_person else pace,
        words("tournament-fee", fee=plan.fee, pool=pool) if plan.fee else "",
        words(f"choice-{plan.repeat}") if plan.repeat != "once" else "",
    )


def _state(view: View, words: Words) -> str:
    tournament, event = view.tournament, view.event
    if tournament.phase is Phase.CANCELLED:
        return words("tournament-cancelled")
    if tournament.phase is Phase.FINISHED:
        champions = [words.name(each.person) for each in view.people.values() if each.has_title]
        return words("news-champion", people=", ".join(champions)) if champions else ""
    if tournament.paused_at:
        return words("tournament-paused")
    if tournament.phase is Phase.RUNNING:
        if tournament.plan.pr and not event.open_matches:
            return words("tournament-awaits-prs")
        if timetable.in_any_order(tournament, event):
            if not event.open_matches:  # the draw is made, and its fixtures are yet to be stored
                return ""
            return markup.dotted(
                words("tournament-any-order", left=len(event.open_matches)),
                words("fixture-due", when=labels.moment(view.due)) if view.due else "",
            )
        return _round(event, words)
    plan, when = tournament.plan, tournament.starts_at
    field = len(event.entrants) if len(event.entrants) >= MIN_PLAYERS else USUAL_FIELD
    rounds = expected_rounds(plan.rules, min(field, plan.division) if plan.rules.league else field)
    time = labels.span(rounds * plan.usual_time(), words)
    return markup.lines(
        words("tournament-starts", date=labels.moment(when), when=markup.relative_time(when))
        if when
        else words("tournament-starts-on-command"),
        words("tournament-check-in-later") if tournament.awaits_check_in else "",
        words("tournament-takes", players=field, rounds=rounds, time=time),
    )


def _round(event: Event, words: Words) -> str:
    round_, is_knockout = max(event.round, 1), event.format is Format.KNOCKOUT
    if is_knockout:  # some of whose matches start ahead of their round
        round_ = min((match.pairing.round for match in event.open_matches), default=round_)
    if [is_final(event, match.key) for match in event.open_matches] == [True]:
        return words("tournament-the-final")
    if event.format is Format.LOSSES or (is_knockout and event.rules.consolation):
        return words("tournament-round", round=round_)
    rounds = expected_rounds(event.rules, event.size)
    return words("tournament-round-of", round=round_, rounds=rounds)


def _entrants(view: View, words: Words, most: int) -> list[str]:
    people = [view.people[number] for number in view.event.entrants]
    names = (
        words.name(each.person) + " ⏳" * (view.tournament.checking_in and not each.checked_in)
        for each in people[:most]
    )
    listed = ", ".join([*names, *_more(len(people) - most, words)])
    return [words("tournament-entrants", players=len(people), people=listed)]


def _matches(view: View, words: Words, most: int) -> Iterable[str]:
    for fixture in view.fixtures[:most]:
        pair = " – ".join(words.name(view.people[each].person) for each in fixture.players)
        thread = f"<#{fixture.channel}>" if fixture.channel else ""
        board = words("tournament-board", board=fixture.board) if fixture.board else ""
        yield markup.dotted(f"▶ {pair}", board or thread)
    if view.fixtures:  # a cancelled event has none, though its log leaves matches open
        yield from _more(len(view.event.open_matches) - most, words)


def _standings(view: View, words: Words, most: int) -> list[str]:
    lines = [_standing(view, line, words) for line in view.standings[:most]]
    return [*lines, *_more(len(view.standings) - most, words)]


def _standing(view: View, line: Standing, words: Words) -> str:
    event, name = view.event, words.name(view.people[line.player].person)
    has_points = event.format is Format.SWISS or event.rules.league or view.tournament.plan.pr
    return markup.dotted(
        # As code, or Markdown would renumber a shared place as a list.
        f"`{line.place}.` {name} #{line.player}",
        f"{line.wins}–{line.losses}",
        words("tournament-points", points=f"{line.points:g}") if has_points else "",
        "" if line.average_pr is None else f"PR {line.average_pr:.3f}",
        words("tournament-withdrawn") if line.withdrawn else "",
    )


def _more(count: int, words: Words) -> list[str]:
    return [words("tournament-more", count=count)] if count > 0 else []


def _rows(view: View, words: Words) -> Rows:
    tournament = view.tournament
    actions = {
        Phase.SIGN_UP: ["join", "leave", "manage"],
        Phase.RUNNING: [*["report"] * tournament.plan.in_person, "standings", "manage"],
        Phase.FINISHED: ["standings", "export", "manage"],
        Phase.CANCELLED: ["standings", "export"] if view.event.drawn else [],
    }
    has_fixtures = tournament.phase is Phase.RUNNING and tournament.plan.is_slow
    own = [Button(words("button-fixture-list"), press("fixture list"), Style.MAIN)] * has_fixtures
    rows = in_rows([*own, *_buttons(tournament, words, *actions[tournament.phase])])
    has_role = tournament.plan.ping and tournament.phase is not Phase.CANCELLED
    return [*rows, _buttons(tournament, words, "notify")] if has_role else rows


def _buttons(tournament: Tournament, words: Words, *actions: str) -> list[Button]:
    return [
        labels.button(
            each, tournament, words, Style.GO if each in ("join", "report") else Style.PLAIN
        )
        for each in actions
    ]
