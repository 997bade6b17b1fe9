"""A chouette's live board: who is in, who is awaited, and every cube."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import audience, markup
from bot.chat.buttons import press
from bot.chat.feature import Chat, Spot
from bot.chat.i18n import Words
from bot.chat.messages import drawn_names, narration, outcomes, pictures, prompts, status, terms
from bot.chat.messages import table as tables
from bot.chat.reply import Button, Menu, Reply, View
from bot.features.chouette.messages import proposals, sheet
from bot.features.chouette.model import Note, Proposal
from bot.features.chouette.service import proposing
from bot.features.chouette.store import sheets
from bot.host.host import Host
from bot.host.updates import BoardFacts
from bot.model.table import Seat, Stage, Table
from engine.actions import Act, Action
from engine.chouette import BOX, Game, Team
from engine.rules import Side
from render.scene import MemberCube
from render.themes import Look

_ON_CUBES = (Act.DOUBLE, Act.TAKE, Act.DROP, Act.CONCEDE, Act.TIME_OUT)


async def board(
    chat: Chat, facts: BoardFacts, words: Words, view: View
) -> tuple[Reply, str | None]:
    """The message of a game, and what it says once replaced; None if it is then deleted."""
    table, host = facts.table, chat.host
    game, is_running = Game(table.match, table.team or Team(())), table.stage is Stage.PLAYING
    # Each is read only when there can be any, to spare each turn a query.
    is_beginning = is_running and len(table.match.moved) < len(Side)
    notes = await _notes(host, table, words) if is_beginning else []
    is_teams_play = is_running and game.mover != BOX and table.match.situation.dice
    proposed = await proposing.proposals_at(host, table) if is_teams_play else []
    side, settings = tables.reader(table), await host.settings.of_server(table.place.server)
    look = await audience.look_for(host, table.place, view.viewer or table.player(side).id)
    scene = tables.scene_of(table, side if view.side is None else view.side, settings, view)
    members = {number: seat.person for number, seat in enumerate(table.seats) if number != BOX}
    names = await drawn_names.of(host, table.place.server, members, words)
    scene = replace(scene, cubes=_cubes(table, game.team, names))
    file = await pictures.board_file_batched(scene, look, words)
    told = _told(facts, scene.numbering_side, words)
    if not is_running:
        return replace(_ending(chat, table, game.team, told, words), file=file), ""
    standing = _standing(table, game.team, look, words)
    text = markup.lines(
        *notes,
        *tables.with_steps(told, table, scene.numbering_side, words),
        *_prompt(table, game, pictures.checker(side, look), scene.numbering_side, words),
        *proposals.lines(table, proposed, scene.numbering_side, words),
        standing,
        status.footer(table, words),
    )
    pings = [seat.person.id for seat in table.all_awaited] if table.to_ping is not None else []
    reply = _with_buttons(Reply(words, text, file=file, pings=pings), table, game, proposed, view)
    return reply, None if settings.tidy else markup.lines(*told, standing)


def _cubes(table: Table, team: Team, names: dict[int, str]) -> tuple[MemberCube, ...]:
    return tuple(
        MemberCube(
            table.seats[seat].letter,
            member.cube,
            member.doubled,
            member.points if member.result else None,
            table.stage is Stage.PLAYING and seat == team.captain,
            names[seat],
        )
        for seat, member in enumerate(team.members, 1)
    )


def _told(facts: BoardFacts, numbering: Side, words: Words) -> list[str]:
    """The plays as at any table, and one line for what was done with the cubes since the last."""
    table, actions = facts.table, facts.actions
    untold = Action(Act.ROLL)
    on_board = [a if a.act in (Act.OPEN, Act.PLAY) else untold for a in actions]
    last_play = max((n for n, action in enumerate(actions) if action.act is Act.PLAY), default=-1)
    is_before_roll = not table.match.situation.dice
    done: dict[tuple[Act, Side], list[Action]] = {}
    for action in actions[last_play + 1 :]:
        # One who has not doubled no longer follows this turn, and must see that.
        if action.act in _ON_CUBES or (action.act is Act.NO_DOUBLE and is_before_roll):
            done.setdefault((action.act, action.side), []).append(action)
    cubes = [
        words(
            f"chouette-told-{act}",
            box=table.white if side is Side.WHITE else "",
            by="box" if side is Side.WHITE else "one" if len(alike) == 1 else "several",
            members=_names(table, [seat for action in alike for seat in action.cubes], words),
        )
        for (act, side), alike in done.items()
    ]
    told = narration.narrate(table, on_board, numbering, words)
    return [*told, markup.dotted(*cubes)] if cubes else told


def _names(table: Table, seats: Sequence[int], words: Words) -> str:
    return ", ".join(words.name(table.seats[seat].person) for seat in sorted(seats))


async def _notes(host: Host, table: Table, words: Words) -> list[str]:
    """Who was moved down or left out of this game."""
    async with host.store.reading(by_key=True) as db:
        players = await sheets.players(db, table.origin.id)
    return [
        sheet.note(table, each, words) for each in players if each.note not in (None, Note.LATE)
    ]


def _prompt(table: Table, game: Game, checker: str, numbering: Side, words: Words) -> list[str]:
    situation = table.match.situation
    if situation.dice:
        return prompts.prompt(table, checker, numbering, words)
    who = " ".join([checker, *(markup.mention(seat.person.id) for seat in table.all_awaited)])
    if situation.doubled:
        asked = words("prompt-doubled", who=who)
    else:
        asked = words(
            "prompt-roll" if game.mover in game.awaited else "chouette-double-too", who=who
        )
    when = "" if table.clock.break_until else markup.relative_time(table.clock.deadline)
    return [markup.dotted(asked, when)]


def _standing(table: Table, team: Team, look: Look, words: Words) -> str:
    members = []
    for seat, member in enumerate(team.members, 1):
        name = markup.glued(table.seats[seat].letter, words.name(table.seats[seat].person))
        if member.result:
            name = f"~~{name}~~"
        elif seat == team.captain:
            name = words(
                "chouette-captain", checker=pictures.checker(Side.BLACK, look), player=name
            )
        elif not member.follows:
            name += " ✋"
        members.append(name)
    box = words("chouette-box", checker=pictures.checker(Side.WHITE, look), player=table.white)
    return markup.small(box, *members)


def _with_buttons(
    reply: Reply,
    table: Table,
    game: Game,
    proposed: Sequence[Proposal],
    view: View,
) -> Reply:
    words, situation = reply.words, table.match.situation
    if situation.dice:
        return replace(reply, rows=proposals.rows(table, proposed, words, view.die))
    rolls = words("button-roll" if game.mover in game.awaited else "button-chouette-no-double")
    row = proposals.cube_row(table, rolls, words)
    pickable = game.team.offered if situation.doubled else game.turnable
    if game.awaited != [BOX] or len(pickable) < 2:
        return replace(reply, rows=[row])
    items = {table.seats[seat].letter: _menu_label(table.seats[seat], words) for seat in pickable}
    placeholder = words("chouette-drop-only" if situation.doubled else "chouette-double-only")
    picks = press("drop" if situation.doubled else "double", "only:", at=table)
    return replace(reply, rows=[row], menu=Menu(placeholder, picks, items, len(items)))


def _menu_label(seat: Seat, words: Words) -> str:
    return seat.letter if words.nameless else f"{seat.letter} {markup.label(seat.person.name)}"


def _ending(chat: Chat, table: Table, team: Team, told: list[str], words: Words) -> Reply:
    if table.match.winner is None:
        lines, buttons = [outcomes.closed(table, words)], []
    else:
        box, *won = (_winnings(table, points, words) for points in team.points)
        members = zip(table.seats[1:], won, strict=True)
        lines = [
            f"### {words('chouette-result', player=table.white, points=box)}",
            markup.dotted(
                *(
                    markup.glued(seat.letter, words.name(seat.person), points)
                    for seat, points in members
                )
            ),
        ]
        commands = (*chat.buttons[Spot.RESULT], "replay", "export")
        buttons = [
            Button(words(f"button-{command}"), press(command, at=table)) for command in commands
        ]
    text = markup.lines(*lines, *told[-1:], status.footer(table, words))
    return Reply(words, text, rows=[[*buttons, outcomes.check_dice(table, words)]])


def _winnings(table: Table, points: int, words: Words) -> str:
    chips = words("chips-ahead", chips=terms.signed(points * table.stake))
    return terms.signed(points) + (f" ({chips})" if table.stake else "")
