"""How a table ended: the result, the payment, the ratings and what can be done next."""

from collections.abc import Sequence

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.i18n import Words
from bot.chat.messages import status, terms
from bot.chat.reply import Button, Rows, Style
from bot.host.chips import PLAYS_TO_GAIN
from bot.host.computer import next_level
from bot.host.updates import BoardFacts
from bot.model.table import Table
from bot.store.results import Result
from engine.dice import commitment
from engine.rules import Side

_MOST_LINES = 6


def result(
    facts: BoardFacts, winner: Side, told: Sequence[str], words: Words, more: Sequence[str] = ()
) -> list[str]:
    """Who won, how, the payment, where that leaves both, the features' lines, and the position.

    The last action, which the picture also shows, gives way if there would be over six lines.
    """
    table = facts.table
    standings = [_standing(table, each, words) for each in facts.results if not table.computer]
    ping = "" if table.to_ping is None else markup.mention(table.player(table.to_ping).id)
    is_rated = any(each.rating_after is not None for each in facts.results)
    # On a phone, chips and a rating fill a line for each player.
    first = standings.pop(0) if standings and is_rated and table.stake else ""
    small = first, markup.dotted(*standings, _note(facts, words))
    footer = markup.dotted(status.footer(table, words), "" if ping in "".join(small) else ping)
    rest = [_payment(table, words), *(each and markup.small(each) for each in small), *more, footer]
    has_room = 1 + len(told) + sum(map(bool, rest)) <= _MOST_LINES
    return [f"### {headline(table, winner, words)}", *(told if has_room else ()), *rest]


def _note(facts: BoardFacts, words: Words) -> str:
    table, results = facts.table, facts.results
    if table.computer:
        return markup.dotted(words("the-computer"), words(f"choice-{table.computer.level}"))
    if all(each.rating_after is None for each in results):
        return words("unrated-result")
    if table.rated and any(
        each.won and each.rating_after == each.rating_before for each in results
    ):
        return words("too-little-play", plays=PLAYS_TO_GAIN)
    return ""


def headline(table: Table, winner: Side, words: Words) -> str:
    """Such as "alice wins a gammon"."""
    match, player = table.match, table.player(winner)
    if match.results[-1].is_forfeit:
        what = "match" if table.rules.length else "game"
        return words("wins-by-forfeit", player=player, what=what)
    if not table.rules.length:
        return words("wins-game", player=player, win=terms.win_name(match.results[-1].win))
    won, lost = (min(table.rules.length, match.situation.score[s]) for s in (winner, winner.other))
    return words("wins-match", player=player, won=won, lost=lost)


def closed(table: Table, words: Words) -> str:
    """Why a table ended with no result."""
    return words(f"closed-{table.why_closed}", white=table.white, black=table.black or table.white)


def hash_line(table: Table, words: Words) -> str:
    """The start of a seed's hash, in a spoiler. Showing it first proves that it was fixed."""
    return markup.small(words("seed-hash", hash=markup.folded(commitment(table.seed))))


def check_dice(table: Table, words: Words) -> Button:
    """The button behind which are a table's hash and, once it is over, its seed."""
    return Button(words("button-check-dice"), press("verify", table.id, at=table))


def rows(table: Table, words: Words, commands: Sequence[str]) -> Rows:
    """What can be done with a finished game or session, the features' `commands` included."""
    if table.session and table.logged:  # the message after it has the session's buttons
        return [
            [Button(words("button-replay"), press("replay", at=table)), check_dice(table, words)]
        ]
    again = [Button(words("button-rematch"), press("rematch", at=table), Style.MAIN)]
    if level := next_level(table):
        again.append(
            Button(words("button-next-level"), press("levelup", level, at=table), Style.GO)
        )
    others = [
        Button(words(f"button-{command}"), press(command, at=table))
        for command in (*commands, "replay", "export")
    ]
    others += [check_dice(table, words)] if table.logged else []
    return [again, others] if level else [again + others]


def _payment(table: Table, words: Words) -> str:
    if not table.stake:
        return ""
    total = words("chips", chips=table.stake * table.match.stakes_won)
    if table.rules.length:
        return words("match-payment", chips=total)
    last = table.match.results[-1]
    factors = [
        terms.of_stake(table, words),
        words("factor-win", win=terms.win_name(last.win), times=int(last.win)),
        *([words("factor-cube", cube=last.cube)] if last.cube > 1 else []),
    ]
    return words("payment", factors=" × ".join(factors), chips=total)


def standing(table: Table, result: Result, words: Words) -> str:
    """In small print, a player's chips and rating after a result."""
    return markup.small(line) if (line := _standing(table, result, words)) else ""


def _standing(table: Table, result: Result, words: Words) -> str:
    parts = [words("chips", chips=result.balance)] if table.stake else []
    if result.rating_before is not None and result.rating_after is not None:
        change = terms.signed(result.rating_after - result.rating_before, 1)
        parts.append(words("new-rating", rating=f"{result.rating_after:.0f}", change=change))
    player = table.player(Side(result.side))
    name = markup.mention(player.id) if result.side == table.to_ping else words.name(player)
    return f"{name}: {', '.join(parts)}" if parts else ""
