"""Hints, pasted positions and reviews."""

from dataclasses import replace
from functools import partial

from bot.chat import markup
from bot.chat.buttons import press
from bot.chat.context import Context
from bot.chat.i18n import Words
from bot.chat.messages import pictures, terms
from bot.chat.reply import Button, Reply, Show, Style
from bot.chat.request import Upload, Via
from bot.features.study.commands import figures, legend
from bot.features.study.messages import advice as advice_messages
from bot.features.study.messages import lead_on, stakes
from bot.features.study.messages import reviews as review_messages
from bot.features.study.messages import rollouts as rollout_messages
from bot.features.study.service import advice, auto_review, reviews, rollouts
from bot.features.study.service.advice import Advice
from bot.host import archive
from bot.model.caller import Refusal
from bot.model.table import Table
from engine.formats.ids import match_id, read_position, xgid
from engine.formats.transcript import MAX_FILE_BYTES, TranscriptError
from engine.situation import Situation
from render.scene import Scene
from render.themes import Look


async def hint(ctx: Context, details: bool | None = None) -> Reply:
    """The best play or the cube action, against the computer. The figures are behind Details."""
    if not ctx.has_privacy:
        await advice.require_hints(ctx.host, ctx.caller)
        reveal = press("hint", "" if details is None else f"details:{details}")
        return ctx.say("tap-for-private", [[Button(ctx.own("button-hint"), reveal)]])
    given, words = await advice.hint(ctx.host, ctx.caller), ctx.own
    if is_open := await figures.are_wanted(ctx, details):
        to_copy = markup.small(markup.code(xgid(given.situation)))
        text = markup.lines(await _explained(ctx, given, words), to_copy)
    else:
        text = advice_messages.briefly(given, words)
    file = pictures.board_file(advice_messages.scene_of(given), await ctx.look(), words)
    button = advice_messages.details_button(partial(press, "hint"), words, is_open=is_open)
    # The tutor's warning has a Hint button too, and must not be replaced.
    return Reply(words, text, Show.PRIVATE if details is None else Show.PAGE, file, [[button]])


async def position(ctx: Context, id: str, analyse: bool = False) -> Reply:  # noqa: A002
    """Draw a pasted position, and analyse it if asked."""
    situation, look = read_position(id), await ctx.look()
    words, show = (
        (ctx.public, Show.PUBLIC)
        if ctx.request.via in (Via.SLASH, Via.TYPED)
        else (ctx.own, Show.PRIVATE)
    )
    state, ids = _state(situation, look, words), _ids(situation)
    is_open = ctx.request.via in (Via.SLASH, Via.TYPED, Via.BUTTON)
    onward = lead_on.rows(situation, words, is_open=is_open)
    if analyse:
        given = await advice.analyse(ctx.host, ctx.caller, situation)
        reply = await _advised(ctx, given, words)
        facts = map(markup.small, stakes.of_advice(given, look, words))
        note = advice_messages.cube_note(situation, words)
        text = markup.lines(state, reply.text, note, *facts, ids)
        for_all = show is Show.PUBLIC
        rolled = await rollouts.finished(ctx.host, ctx.caller, situation, for_all=for_all)
        return rollout_messages.leading(replace(reply, text=text, show=show, rows=onward), rolled)
    button = Button(
        words("button-analyse"), press("position", "analyse", xgid(situation)), Style.MAIN
    )
    file = pictures.board_file(Scene(situation), look, words)
    rows = [] if situation.position.is_over else [[button], *onward]
    return Reply(words, markup.lines(state, ids), show, file, rows)


async def review(
    ctx: Context, game: int | None = None, file: Upload | None = None, auto: bool | None = None
) -> Reply:
    """Review a game played here, or an attached transcript; or switch automatic reviews."""
    if auto is not None:
        if game is not None or file or ctx.request.upload:
            raise Refusal("auto-alone")
        await auto_review.switch(ctx.host, ctx.caller, on=auto)
        return ctx.say("auto-review-on" if auto else "auto-review-off")
    if upload := file or ctx.request.upload:
        try:
            found = await reviews.of_transcript(ctx.host, ctx.caller, await _fetched(upload))
        except TranscriptError as error:
            if error.reason != "one-position":
                raise
            return await position(ctx, str(error.facts["xgid"]), analyse=True)
    else:
        async with ctx.host.store.reading() as db:
            table = await archive.last_table(db, ctx.caller, game)
        if not await ctx.chat.channels.is_public(table.place, ctx.caller.place):
            return await _private_review(ctx, table)
        found = await reviews.of_game(ctx.host, ctx.caller, game)
    if found.is_dirty and found.review.place.channel == ctx.caller.place.channel:
        return Reply(ctx.own, "", shows=found.review.post)
    return await review_messages.post(ctx.chat, found, ctx.public)


async def _private_review(ctx: Context, table: Table) -> Reply:
    """The review of a game that this channel may not see. Its message goes to the game's own."""
    found = await reviews.of_game(ctx.host, replace(ctx.caller, place=table.place), table.id)
    if found.games:
        reply = await review_messages.post(ctx.chat, found, ctx.own)
    else:
        reply = ctx.say("review-elsewhere", channel=f"<#{table.place.channel}>")
    return replace(reply, show=Show.PRIVATE, about=[table.place])


async def _advised(ctx: Context, given: Advice, words: Words) -> Reply:
    file = pictures.board_file(advice_messages.scene_of(given), await ctx.look(), words)
    return Reply(words, await _explained(ctx, given, words), file=file)


async def _explained(ctx: Context, given: Advice, words: Words) -> str:
    key = await legend.once(ctx, words) if given.verdict else ""
    return markup.lines(advice_messages.explained(given, words), key)


def _state(situation: Situation, look: Look, words: Words) -> str:
    side, length = situation.decider, situation.rules.length
    who = pictures.side_name(side, look, words)
    if situation.position.is_over:
        state = words("refusal-position-over")
    elif situation.dice:
        state = words("prompt-play", who=who, dice=f"🎲 {terms.roll(situation.dice)}")
    else:
        state = words("prompt-doubled" if situation.doubled else "on-roll", who=who)
    return markup.dotted(
        state,
        words("rules-match", length=length) if length else "",
        "–".join(str(situation.score[each]) for each in (side, side.other)) if length else "",
        words("crawford") if situation.crawford else "",
    )


def _ids(situation: Situation) -> str:
    return markup.lines(
        markup.small(f"Position ID: {situation.position.to_id()}"),
        markup.small(f"Match ID: {match_id(situation)}"),
        markup.small(markup.code(xgid(situation))),
    )


async def _fetched(upload: Upload) -> bytes:
    if upload.size > MAX_FILE_BYTES:
        raise TranscriptError("file-too-large")
    try:
        return await upload.read()
    except OSError as error:
        raise Refusal("no-download") from error
