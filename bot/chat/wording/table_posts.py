"""The message for a table, at whatever stage it is."""

from dataclasses import replace

from bot.chat import audience, markup
from bot.chat.buttons import press
from bot.chat.reply import Button, Reply, Show, Style
from bot.chat.wording import narration, outcomes, pictures, prompts, taps, terms
from bot.chat.words import Words
from bot.host.host import Host
from bot.host.news import News
from bot.host.receipts import Parcel
from bot.host.settlement import RATED_A_DAY
from bot.store.outbox import Notice, Subject
from bot.store.table import GRACE, Stage, Table
from engine.dice import seed_hash
from engine.rules import Side
from render.scene import Scene
from render.themes import Look


async def post(host: Host, told: News, words: Words, die: int | None = None) -> Reply:
    """A public message. `die` picks whose steps are shown when both dice's do not fit."""
    if told.table.clock.paused_at:  # it starts again once this is posted
        told = replace(told, table=replace(told.table, clock=told.table.clock.resumed(host.now())))
    table, file = told.table, None
    if table.stage is Stage.CHALLENGE:
        reply = _challenge(table, words)
    elif table.stage is Stage.UNPLAYED or table.damaged:
        text = outcomes.closed(table, words) if table.why_closed else words("refusal-damaged")
        reply = Reply(words, text)
    elif told.notice is not Notice.NEWS:
        reply = _notice(table, told.notice, words)
    else:
        viewer = _viewer(table)
        look = await audience.look_for(host, table.place, table.player(viewer).id)
        if table.stage is Stage.PLAYING:
            reply = _turn(told, look, words, die)
        else:
            reply = _ending(told, look, words)
        file = await pictures.board_file_batched(_scene(table, viewer), look, words)
    return replace(
        reply, show=Show.PUBLIC, file=file, parcel=parcel_of(told) if told.owed else None
    )


def parcel_of(told: News) -> Parcel:
    """What the post pays off."""
    table = told.table
    shows = table.logged if told.notice is Notice.NEWS else None
    return Parcel(Subject(match=table.id), told.owed, table.place, shows)


def _viewer(table: Table) -> Side:
    if table.level:
        return Side.WHITE
    winner = table.match.winner
    return table.match.situation.decider if winner is None else winner


def _scene(table: Table, viewer: Side) -> Scene:
    match = table.match
    if turn := match.partial:
        return Scene(match.situation, viewer, match.last_play, match.held, taps.movable(turn))
    return Scene(replace(match.situation, dice=None), viewer, match.last_play)


def _challenge(table: Table, words: Words) -> Reply:
    opponent = table.black
    text = markup.lines(
        words("challenges", player=table.white, opponent=markup.mention(opponent.id))
        if opponent
        else words("challenges-anyone", player=table.white),
        markup.dotted(
            terms.of_rules(table.rules, words),
            terms.of_stake(table, words),
            words(f"pace-{table.pace}"),
        ),
        words("will-hold", chips=table.stake * table.rules.worst_case) if table.stake else "",
        "" if table.rated else words("unrated-challenge", most=RATED_A_DAY),
        markup.small(words("lapses", when=markup.relative_time(table.clock.deadline))),
        _hash(table, words),
    )
    buttons = [Button(words("button-accept"), press("accept", at=table), Style.GO)]
    if opponent:
        buttons.append(Button(words("button-decline"), press("decline", at=table), Style.DANGER))
    buttons.append(Button(words("button-withdraw"), press("withdraw", at=table)))
    return Reply(words, text, rows=[buttons], ping=opponent.id if opponent else None)


def _turn(told: News, look: Look, words: Words, die: int | None) -> Reply:
    table = told.table
    match = table.match
    is_first = bool(table.level) and len(told.actions) == table.logged
    text = markup.lines(
        *narration.narrate(table, told.actions, words),
        *prompts.prompt(table, pictures.checker(match.situation.decider, look), words),
        *_small_print(table, look, words),
        _hash(table, words) if is_first else "",
    )
    return Reply(
        words,
        text,
        rows=prompts.rows(table, words, die),
        ping=prompts.addressee(table).id or None,
    )


def _ending(told: News, look: Look, words: Words) -> Reply:
    table = told.table
    winner = table.match.winner
    text = markup.lines(
        *narration.narrate(table, told.actions, words),
        *(
            [outcomes.closed(table, words)]
            if winner is None
            else outcomes.result(told, winner, words)
        ),
        *_small_print(table, look, words),
        *outcomes.seed(told, words),
    )
    return Reply(words, text, rows=() if winner is None else outcomes.rows(table, words))


def _notice(table: Table, notice: Notice, words: Words) -> Reply:
    late = table.match.situation.decider
    player, opponent = table.player(late), table.player(late.other)
    if notice is Notice.REMINDER:
        when = markup.relative_time(table.clock.deadline)
        text = words("reminder", who=markup.mention(player.id), when=when)
        return Reply(words, text, ping=player.id)
    when = markup.relative_time(table.clock.deadline + GRACE)
    if opponent.is_bot:
        return Reply(words, words("time-up-alone", player=player, when=when))
    text = words("time-up", who=markup.mention(opponent.id), player=player, when=when)
    claim = Button(words("button-claim"), press("claim", at=table), Style.DANGER)
    return Reply(words, text, rows=[[claim]], ping=opponent.id)


def _small_print(table: Table, look: Look, words: Words) -> list[str]:
    situation, length = table.match.situation, table.rules.length
    seats = [f"{pictures.checker(side, look)} {words.name(table.player(side))}" for side in Side]
    if length:
        seats = [f"{seat} {min(length, n)}" for seat, n in zip(seats, situation.score, strict=True)]
    running = table.stage is Stage.PLAYING
    game = len(table.match.results) + running
    number = words(
        "match-number" if length else "game-number", number=str(table.id), game=game or 1
    )
    due = words("due", when=markup.relative_time(table.clock.deadline))
    return [
        markup.small(
            " ".join(seats),
            words(f"choice-{table.level}") if table.level else "",
            words("rules-match", length=length) if length else "",
            words("crawford") if situation.crawford else "",
            terms.of_stake(table, words),
            words("unrated") if running and not (table.rated or table.level) else "",
            due if running else "",
        ),
        markup.small(number, f"Position ID: {situation.position.to_id()}"),
    ]


def _hash(table: Table, words: Words) -> str:
    return markup.small(words("seed-hash", hash=markup.code(seed_hash(table.seed))))
