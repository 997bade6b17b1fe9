"""All that a page shows, as the `View` of its `types.js`. No seed or analysis is read here."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.chat import buttons, markup
from bot.chat.feature import Chat, Section
from bot.chat.i18n import Words
from bot.chat.messages import narration, outcomes, prompts, terms
from bot.chat.messages import table as messages
from bot.chat.reply import Button, View
from bot.host.updates import BoardFacts
from bot.model.link import Link
from bot.model.table import Stage, Table
from bot.web import controls, position, text
from bot.web.following import Showing
from bot.web.position import Json
from engine.actions import Act, Action
from engine.partial import PartialPlay
from engine.rules import Side
from render.themes import THEMES, Look

_MOST_PLAYS = 4
_MOST_TOLD = 3


@dataclass(frozen=True, slots=True)
class Viewer:
    """Whom a view is for."""

    link: Link
    words: Words
    look: Look

    def near_side(self, table: Table) -> Side:
        """The side at the bottom."""
        side = table.side_of(self.link.person.id)
        if side is None:
            return table.computer.side.other if table.computer else Side.WHITE
        return side

    def plays_at(self, table: Table) -> bool:
        """Whether they may act there from the page."""
        is_seated = table.side_of(self.link.person.id) is not None
        return is_seated and table.is_for_two and not self.link.watches


async def of(
    chat: Chat, viewer: Viewer, showing: Showing, facts: BoardFacts | None, since: Sequence[Action]
) -> Json:
    """The view, given its game's `facts`. The plays `since` the last view are animated."""
    look, game, waiting = viewer.look, showing.game, showing.waiting
    view: Json = {
        "theme": {"name": look.theme, "homeLeft": look.home_left, **asdict(THEMES[look.theme])},
        "game": game and _game(viewer, game, since),
        "others": showing.others,
        "isInvited": False,
        "lines": [],
        "buttons": [],
        "more": [],
    }
    lines = [] if game or waiting else [viewer.words("touch-no-game")]
    shown: list[Button] = []
    if game and facts:
        view["game"]["told"], lines = await _words_of(chat, viewer, facts)
        if viewer.plays_at(game):
            is_late = game.is_late(chat.host.now())
            shown, more = controls.at_game(game, viewer.near_side(game), is_late, viewer.words)
            view["more"] = as_json(more)
    if waiting:
        reply = await messages.board(chat, BoardFacts(waiting), viewer.words)
        lines = [*lines[:2], reply.text]  # leaves room for it on a phone
        if game:
            view["game"] |= {"told": [], "terms": ""}
        shown = []
        if viewer.plays_at(waiting):
            shown = controls.while_waiting(waiting, game, viewer.link.person.id, reply.rows)
            view["isInvited"] = bool(controls.only(["accept"], [shown]))
            is_asked = waiting.white.id != viewer.link.person.id
            if is_asked and controls.is_new_stake(waiting, game):
                lines.append(viewer.words("touch-stake-in-discord"))
    return view | {"lines": text.lines(lines, [game, waiting]), "buttons": as_json(shown)}


def as_json(shown: Sequence[Button]) -> list[Json]:
    """Buttons, as the page gets them."""
    return [{"label": b.label, "press": b.press, "style": b.style.name.lower()} for b in shown]


def presses(view: Json) -> set[str]:
    """The ids of all that a view offers."""
    turn = view["game"] and view["game"]["turn"]
    offered = {each["press"] for each in (*view["buttons"], *view["more"])}
    return offered | {turn["confirm"], turn["keep"]} if turn else offered


def _game(viewer: Viewer, table: Table, since: Sequence[Action]) -> Json:
    near, match, words = viewer.near_side(table), table.match, viewer.words
    is_running, turn = table.stage is Stage.PLAYING, None
    is_player = is_running and viewer.plays_at(table)
    if is_player and match.partial and match.situation.turn is near:
        turn = {
            "choices": position.choices(PartialPlay.begin(match.partial.start, match.partial.dice)),
            "confirm": buttons.press("turn", "whole:yes", at=table),
            "keep": buttons.press("turn", "whole:no", at=table),
        }
    board = position.of(match.situation, near)
    if table.team:  # each member has a cube, and those are listed in words
        board["cube"] = None
    return {
        "number": table.id,
        "state": table.logged,
        "terms": markup.dotted(
            terms.of_rules(table.rules, words, is_session=bool(table.session)),
            terms.of_stake(table, words),
            words("crawford") if is_running and match.situation.crawford else "",
        ),
        "isRunning": is_running,
        "isAsked": is_player and table.awaited.side is near,
        "isWhite": near is Side.WHITE,
        "board": board if is_running else board | {"dice": ()},
        "pending": position.steps(match.pending if is_running else ()),
        "last": match.last_play and _play(match.last_play, near),
        "plays": _plays(since, near),
        "players": [_player(table, side, words) for side in (near, near.other)],
        "clock": _clock(table, near) if is_running else None,
        "turn": turn,
    }


def _play(action: Action, near: Side) -> Json:
    side = position.index(action.side, near)
    return {"side": side, "dice": action.dice, "steps": position.steps(action.steps)}


def _plays(since: Sequence[Action], near: Side) -> list[Json]:
    """The plays that follow from the last view's position, unless there are too many to watch."""
    acts = [action.act for action in since]
    this_game = since[: acts.index(Act.OPEN)] if Act.OPEN in acts else since
    plays = [_play(action, near) for action in this_game if action.act is Act.PLAY]
    return plays if len(plays) <= _MOST_PLAYS else []


def _player(table: Table, side: Side, words: Words) -> Json:
    seat, length, match = table.seat(side), table.rules.length, table.match
    score = f"{min(length, match.situation.score[side])}/{length}" if length else ""
    if table.session:
        score = str(seat.score + (match.stakes_won if match.winner is side else 0))
    [name] = text.lines([words.name(table.player(side))], [table]) or [[("", "…")]]
    level = words(f"choice-{table.computer.level}") if table.computer and seat.level else ""
    return {
        "name": markup.dotted("".join(piece for _, piece in name), level),
        "score": score,
        "reserve": seat.reserve if table.terms.control and not seat.level else None,
    }


def _clock(table: Table, near: Side) -> Json | None:
    decider, clock = table.match.situation.decider, table.clock
    if table.seat(decider).level:
        return None
    side = position.index(decider, near)
    return {"side": side, "deadline": clock.deadline, "pausedAt": clock.paused_at}


async def _words_of(
    chat: Chat, viewer: Viewer, facts: BoardFacts
) -> tuple[list[text.Line], list[str]]:
    """What has just happened, and what is asked now or how the game ended."""
    table = facts.table
    words, near = viewer.words, viewer.near_side(table)
    if not table.is_for_two:  # only its own kind of table can put it into words
        reply = await messages.board(chat, facts, words, View(side=near))
        members = zip(table.seats[1:], table.team.members, strict=True) if table.team else ()
        cubes = markup.dotted(*(f"{seat.letter} ×{each.cube.value}" for seat, each in members))
        return text.lines([reply.text, cubes], [table]), [words("touch-played-in-channel")]
    told = text.lines(narration.narrate(table, facts.actions, near, words)[-_MOST_TOLD:], [table])
    if table.stage is Stage.PLAYING:
        return told, _asked(viewer, table)
    if (winner := table.match.winner) is None:
        return told, [outcomes.closed(table, words)]
    extras = await chat.lines(Section.RESULT, table.place, table.id, words)
    headline, *details = outcomes.result(facts, winner, (), words)
    return told, [headline, *extras, *details]


def _asked(viewer: Viewer, table: Table) -> list[str]:
    words, situation, awaited = viewer.words, table.match.situation, table.awaited
    if not (viewer.plays_at(table) and awaited.side is viewer.near_side(table)):
        asked = [words("touch-waiting-for", player=awaited.person)]
    elif table.match.offer:
        asked = prompts.question(table, words)[0][1:]
    elif situation.doubled:
        asked = [words("touch-doubled"), *prompts.question(table, words)[0]]
    elif situation.dice:
        is_first = situation.turn not in table.match.moved and not table.match.results
        hint = words("touch-first-turn") if is_first else ""
        asked = [words("touch-to-play", dice=terms.roll(situation.dice)), hint]
    else:
        asked = [words("touch-to-roll")]
    return [*asked, *prompts.break_lines(table, words)]
