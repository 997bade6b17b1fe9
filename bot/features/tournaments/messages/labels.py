"""Short phrases that several messages share."""

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.i18n import Words
from bot.chat.reply import Button, Style
from bot.features.tournaments.model import Tournament
from bot.model.durations import DAY, HOUR, MINUTE
from engine.tournament import Bracket, Slot


def name(tournament: Tournament, words: Words) -> str:
    """Its name in bold, with its season and division if it is a league's."""
    own = "" if words.nameless else markup.plain(tournament.plan.name)
    return markup.dotted(f"**{own or unnamed(tournament, words)}**", edition(tournament, words))


def edition(tournament: Tournament, words: Words) -> str:
    """A league's season and division; empty for any other event."""
    is_league = tournament.plan.rules.league
    return markup.dotted(
        words("league-season", season=tournament.season) if is_league else "",
        words("league-division", division=tournament.division) if tournament.division else "",
    )


def unnamed(tournament: Tournament, words: Words) -> str:
    """What it is called if its organiser gave no name."""
    if tournament.plan.rules.league:
        return words("league-unnamed")
    return words("tournament-number", number=str(tournament.id))


def round_of(key: str, words: Words, *, is_final: bool) -> str:
    """The round of a match, given its key."""
    if is_final:
        return words("tournament-the-final")
    slot = Slot.of(key)
    is_main = slot.bracket is Bracket.MAIN
    return words("tournament-round" if is_main else "consolation-round", round=slot.round)


def span(seconds: float, words: Words) -> str:
    """A length of time, rounded to one unit."""
    if seconds >= 2 * DAY:
        return words("tournament-days", count=round(seconds / DAY))
    if seconds >= 2 * HOUR:
        return words("tournament-hours", count=round(2 * seconds / HOUR) / 2)
    return words("tournament-minutes", count=round(seconds / MINUTE))


def moment(when: float) -> str:
    """Shows as a date and time in the reader's zone."""
    return f"<t:{int(when)}:f>"


def button(action: str, tournament: Tournament, words: Words, style: Style = Style.PLAIN) -> Button:
    """The button that runs a subcommand on a tournament."""
    label = words(f"button-tournament-{action}")
    return Button(label, press(f"tournament {action}", f"event:{tournament.id}"), style)


def to_panel(number: int, label: str) -> Button:
    """The button that opens the Manage panel."""
    return Button(label, press("tournament manage", number))
