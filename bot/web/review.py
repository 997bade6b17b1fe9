"""A finished game to step through: a frame for each decision, with the review's marks."""

from collections.abc import Sequence

from bot.chat import markup
from bot.chat.i18n import Words
from bot.chat.messages import narration, terms
from bot.coach.review import BLUNDER
from bot.coach.values import Mistake
from bot.features.study.service import marks
from bot.host import archive
from bot.host.host import Host
from bot.model.caller import Refusal
from bot.model.table import Table
from bot.web import position, text
from bot.web.position import Json
from bot.web.view import Viewer
from engine.actions import Act
from engine.record import Moment
from engine.rules import Side


async def of(host: Host, viewer: Viewer, table: Table) -> Json:
    """The page's `Review`. Raises Refusal if the record cannot be read."""
    words, near = viewer.words, viewer.near_side(table)
    async with host.store.reading() as db:
        record = await archive.own_record(db, table)
    try:
        mistakes = await marks.for_user(host, viewer.link.person.id, table.id, record)
        note = words("touch-not-analysed") if mistakes is None else ""
    except Refusal:
        mistakes, note = None, words("touch-marks-held-back")
    at: dict[tuple[int, int], list[Mistake]] = {}
    for mistake in mistakes or ():
        at.setdefault((mistake.game, mistake.moment), []).append(mistake)
    frames = [
        _frame(table, moment, at.get((number, index), []), near, words)
        for number, game in enumerate(record.games)
        for index, moment in enumerate(game.moments)
    ]
    return {"frames": frames, "note": note}


def _frame(
    table: Table, moment: Moment, mistakes: Sequence[Mistake], near: Side, words: Words
) -> Json:
    action, player = moment.action, table.player(moment.action.side)
    if action.steps:
        play = narration.as_drawn(action.steps, action.side, near, words)
        told = words("touch-played", player=player, dice=terms.roll(action.dice), play=play)
    elif action.dice:
        key = "touch-no-play" if action.act is Act.PLAY else "touch-ended-first"
        told = words(key, player=player, dice=terms.roll(action.dice))
    else:
        told = words(f"told-{action.act}", player=player)
    worst = max((each.loss for each in mistakes), default=0)
    best = next((each.best_steps for each in mistakes if each.best is Act.PLAY), None)
    score, length = moment.situation.score, table.rules.length
    return {
        "board": position.of(moment.situation, near),
        "steps": position.steps(action.steps),
        "score": [f"{score[side]}/{length}" if length else "" for side in (near, near.other)],
        "lines": text.lines([told, *(_mark(each, near, words) for each in mistakes)], [table]),
        "mark": "blunder" if worst >= BLUNDER else "mistake" if mistakes else "",
        "best": best and position.steps(best),
    }


def _mark(mistake: Mistake, near: Side, words: Words) -> str:
    if mistake.best is Act.PLAY:
        best = narration.as_drawn(mistake.best_steps, mistake.side, near, words)
    else:
        best = markup.code(words("cube-act", act=mistake.best))
    key = "touch-blunder" if mistake.loss >= BLUNDER else "touch-mistake"
    return words(key, loss=f"{mistake.loss:.3f}", best=best)
