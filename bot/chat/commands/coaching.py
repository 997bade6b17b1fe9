"""Hints, pasted positions and reviews."""

from dataclasses import replace

from bot.chat import markup
from bot.chat.ask import Ask
from bot.chat.buttons import press
from bot.chat.reply import Button, Reply, Show, Style
from bot.chat.request import Upload
from bot.chat.wording import advice as wording
from bot.chat.wording import pictures, review_posts, terms
from bot.chat.words import Words
from bot.host import advice, reviews
from bot.host.advice import Advice
from bot.host.caller import Refusal
from engine.formats.ids import match_id, read_position, xgid
from engine.formats.transcript import MAX_TRANSCRIPT_BYTES, TranscriptError
from engine.situation import Situation
from render.scene import Scene
from render.themes import Look


async def hint(ask: Ask) -> Reply:
    """The best plays or the cube action, against the computer."""
    if not ask.can_whisper:
        await advice.require_hints(ask.host, ask.caller)
        return ask.say("tap-for-private", [[Button(ask.own("button-hint"), press("hint"))]])
    return await _advised(ask, await advice.hint(ask.host, ask.caller), ask.own)


async def position(ask: Ask, id: str, analyse: bool = False) -> Reply:  # noqa: A002
    """Draw a pasted position, and analyse it if asked."""
    situation, look = read_position(id), await ask.look()
    words, show = (
        (ask.own, Show.PRIVATE) if ask.request.via.is_button else (ask.public, Show.PUBLIC)
    )
    text = _described(situation, look, words)
    if analyse:
        reply = await _advised(ask, await advice.analyse(ask.host, ask.caller, situation), words)
        return replace(reply, text=markup.lines(reply.text, text), show=show)
    button = Button(
        words("button-analyse"), press("position", "analyse", xgid(situation)), Style.MAIN
    )
    file = pictures.board_file(Scene(situation), look, words)
    return Reply(words, text, show, file, [] if situation.position.is_over else [[button]])


async def review(ask: Ask, game: int | None = None, file: Upload | None = None) -> Reply:
    """Review a game played here, or an attached transcript."""
    if upload := file or ask.request.upload:
        found = await reviews.of_transcript(ask.host, ask.caller, await _fetched(upload))
    else:
        found = await reviews.of_game(ask.host, ask.caller, game)
    return await review_posts.post(ask.host, found, ask.public)


async def mistake(ask: Ask, review: int, page: int, drawn: str = "best") -> Reply:
    """One of a review's worst mistakes."""
    found = await reviews.read(ask.host, ask.caller, review, page)
    return review_posts.mistake_page(found, page, await ask.look(), ask.own, best=drawn == "best")


async def _advised(ask: Ask, given: Advice, words: Words) -> Reply:
    file = pictures.board_file(wording.scene_of(given), await ask.look(), words)
    return Reply(words, wording.explained(given, words), file=file)


def _described(situation: Situation, look: Look, words: Words) -> str:
    side, length = situation.decider, situation.rules.length
    who = pictures.side_name(side, look, words)
    if situation.position.is_over:
        state = words("refusal-position-over")
    elif situation.dice:
        state = words("prompt-play", who=who, dice=f"🎲 {terms.roll(situation.dice)}")
    else:
        state = words("prompt-doubled" if situation.doubled else "on-roll", who=who)
    board = situation.position.to_id()
    return markup.lines(
        markup.dotted(
            state,
            words("rules-match", length=length) if length else "",
            "–".join(str(situation.score[each]) for each in (side, side.other)) if length else "",
            words("crawford") if situation.crawford else "",
        ),
        markup.small(f"Position ID: {board}", f"Match ID: {match_id(situation)}"),
        markup.small(markup.code(xgid(situation))),
    )


async def _fetched(upload: Upload) -> bytes:
    if upload.size > MAX_TRANSCRIPT_BYTES:
        raise TranscriptError("too-large")
    try:
        return await upload.read()
    except OSError as error:
        raise Refusal("no-download") from error
