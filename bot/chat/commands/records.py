"""Finished games: checking the dice, exporting and replaying."""

import asyncio
import datetime

from bot.chat import markup
from bot.chat.ask import Ask
from bot.chat.buttons import in_rows, press
from bot.chat.reply import Button, File, Reply, Show
from bot.chat.wording import outcomes, terms
from bot.chat.words import Words
from bot.coach.waiting import Lane
from bot.host import archive
from bot.host.archive import DiceCheck
from bot.host.caller import Refusal
from engine.dice import seed_hash
from engine.formats.mat import write_mat
from engine.rules import Side
from render.replay import replay_gif

_ROLLS_SHOWN = 12


async def verify(ask: Ask, game: int | None = None) -> Reply:
    """Recompute a game's rolls, and give the hash for the next one against the computer."""
    check = await archive.verify(ask.host, ask.caller, game)
    next_hash = markup.code(await archive.next_hash(ask.host, ask.caller))
    text = markup.lines(
        _checked(check, ask.own) if check else ask.own("verify-nothing"),
        markup.small(ask.own("next-hash", hash=next_hash)),
    )
    return Reply(ask.own, text)


def _checked(check: DiceCheck, words: Words) -> str:
    table = check.table
    number, commitment = str(table.id), markup.code(seed_hash(table.seed))
    if not check.rolls:
        return words("verify-secret", number=number, hash=commitment)
    phrase = f" --phrase-hash {table.phrase_hash}" if table.phrase_hash else ""
    return markup.lines(
        words("verify-wrong", number=number, roll=check.wrong[0])
        if check.wrong
        else words("verify-right", number=number, rolls=len(check.rolls)),
        words("seed", seed=markup.code(table.seed)),
        words("seed-hash", hash=commitment),
        words("verify-nonce", nonce=markup.code(table.nonce)),
        words("verify-rolls", rolls=" ".join(map(terms.roll, check.rolls[:_ROLLS_SHOWN]))),
        words("verify-yourself"),
        markup.code(
            f"gammonhost verify {table.seed} {table.nonce}{phrase} --rolls {len(check.rolls)}"
        ),
    )


async def export(ask: Ask, game: int | None = None) -> Reply:
    """A finished game as a Jellyfish .mat."""
    table, record = await archive.finished(ask.host, ask.caller, game)
    day = datetime.datetime.fromtimestamp(table.ended_at or 0, datetime.UTC).date()
    file = File(f"gammonhost-{table.id}.mat", write_mat(record, day).encode())
    text = ask.own("exported", number=str(table.id))
    if not table.rules.length and not table.rules.jacoby:
        text += "\n" + markup.small(ask.own("exported-jacoby"))
    return Reply(ask.own, text, file=file)


async def replay(ask: Ask, game: int | None = None, part: int | None = None) -> Reply:
    """A finished game as an animation; of a match, one game at a time."""
    table, record = await archive.finished(ask.host, ask.caller, game)
    part = len(record.games) if part is None else part
    if not 1 <= part <= len(record.games):
        raise Refusal("no-such-part", games=len(record.games))
    words, winner = ask.public, table.match.winner or Side.WHITE
    viewer = table.side_of(ask.caller.person.id)
    played, look = record.games[part - 1], await ask.look()
    with ask.host.heavy_work.place(Lane.REVIEW, ask.caller.person.id):
        gif = await asyncio.to_thread(
            replay_gif, played, winner if viewer is None else viewer, look
        )
    heading = words("replay", number=str(table.id), part=part, parts=len(record.games))
    text = markup.lines(heading, outcomes.headline(table, winner, words))
    file = File("replay.gif", gif, words("alt-replay", moves=len(played.moments)))
    others = [
        Button(words("button-part", part=each), press("replay", table.id, each))
        for each in (part - 1, part + 1)
        if 1 <= each <= len(record.games)
    ]
    return Reply(words, text, Show.PUBLIC, file, in_rows(others))
