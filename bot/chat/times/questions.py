"""Asking which time or zone was meant, and then running the interrupted command again."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from babel.dates import format_date

from bot.chat import audience, markup
from bot.chat.buttons import in_rows, press
from bot.chat.context import Context, Diverted
from bot.chat.i18n import Words
from bot.chat.reply import Button, Field, Form, Menu, Reply, Show
from bot.chat.times import thai, zones
from bot.chat.times.reading import Ambiguous, Moment, load, readings
from bot.host.host import Host
from bot.model import calendar
from bot.model.caller import Caller, Refusal
from bot.store import private_replies
from bot.store.private_replies import Kept

Again = tuple[str, Mapping[str, object]]
"""A command's name, and the keywords for its handler: text, numbers and flags."""

_MOST_BUTTONS = 10


@asynccontextmanager
async def asking(again: Again, option: str) -> AsyncIterator[None]:
    """Turn a missing zone or an ambiguous time into a question, whose answer runs `again`."""
    if again[1].get(option):
        await asyncio.to_thread(load)
    try:
        yield
    except Ambiguous as ambiguous:
        found = ambiguous.readings[:_MOST_BUTTONS]
        raise Diverted(partial(_ask_which, again, option, found)) from None
    except Refusal as refusal:
        if refusal.code != "zone-needed":
            raise
        raise Diverted(lambda ctx: offer_zone(ctx, Reply(ctx.own, ""), again, option)) from None


async def offer_zone(ctx: Context, reply: Reply, again: Again, option: str = "") -> Reply:
    """A reply with the question of the zone added, if the server has none."""
    if await _home(ctx.host, ctx.caller):
        return reply
    words, now, number = ctx.own, ctx.host.now(), await _keep(ctx, again, option)
    items = {
        zone: markup.dotted(zones.city(zone, words.language), f"{calendar.local(now, zone):%H:%M}")
        for zone in zones.COMMON
    }
    question = words("zone-of-server" if await _may_set_zone(ctx) else "refusal-zone-needed")
    other = Button(words("button-other-zone"), press("clarify", f"question:{number}", "form:yes"))
    return replace(
        reply,
        text=markup.lines(reply.text, question),
        rows=[*reply.rows, [other]],
        menu=Menu(words("pick-a-zone"), press("clarify", f"question:{number}"), items),
    )


async def answer(
    ctx: Context, question: int, pick: int | None = None, form: bool = False, timezone: str = ""
) -> Reply:
    """Run a command again, with the reading that was picked or in the zone that was named."""
    async with ctx.host.store.reading() as db:
        kept = await private_replies.get(db, ctx.caller.place.server, question)
    if kept is None or not kept.text.startswith('{"again"'):
        raise Refusal("reply-gone")
    if kept.user != ctx.caller.person.id:
        raise Refusal("not-your-button")
    asked, words = json.loads(kept.text), ctx.own
    (name, values), option = asked["again"], asked["option"]
    if pick in range(len(asked["readings"])):
        values[option] = asked["readings"][pick]
    elif form or not timezone:
        box = Field("timezone", words("zone-field"), required=True)
        asks = Form(words("pick-a-zone"), press("clarify", f"question:{question}"), [box])
        return Reply(words, words("zone-by-typing"), form=asks)
    elif not await _adopt(ctx, zone := zones.one_zone(timezone)) and option in values:
        values[option] += f" {zone}"
    if (command := ctx.chat.commands.find(name)) is None:
        raise Refusal("unknown-command")
    return await command.handler(ctx, **values)


async def suggest(host: Host, caller: Caller, typed: str) -> list[str]:
    """What has been typed so far, written out in full: each reading, if it has several."""
    words = await audience.words_for_user(host, caller.place, caller.person.id)
    home, found = await _home(host, caller), []
    await asyncio.to_thread(load)
    for text in [typed] if typed.strip() else ["19:00", "20:00", "fri 20:00", "sat 20:00"]:
        with suppress(Refusal):
            found += readings(text, host.now(), home)
    written = (
        f"{_written(each, home, words)} {calendar.zone(each.zone or home)}"
        f" {each.repeat.written(words)}".rstrip()
        for each in found
        if each.zone or home  # or picking it would tie the repeats to UTC
    )
    return [*dict.fromkeys(written)]


async def suggest_zones(host: Host, caller: Caller, typed: str) -> list[str]:
    """The zones of the cities and countries whose names hold what has been typed."""
    return zones.matching(typed)


async def _ask_which(again: Again, option: str, found: Sequence[Moment], ctx: Context) -> Reply:
    words, home = ctx.own, await _home(ctx.host, ctx.caller)
    exact = [
        f"{calendar.local(m.at, m.zone or home):%Y-%m-%d %H:%M} {m.zone}"
        f" {m.repeat.written(Words())}"
        for m in found
    ]
    number = await _keep(ctx, again, option, exact)
    buttons = [
        Button(
            markup.dotted(
                _written(each, home, words), zones.city(each.zone or home, words.language)
            ),
            press("clarify", f"question:{number}", f"pick:{pick}"),
        )
        for pick, each in enumerate(found)
    ]
    return Reply(words, words("which-time"), Show.PAGE, rows=in_rows(buttons, 1 + len(found) // 6))


async def _keep(ctx: Context, again: Again, option: str, exact: Sequence[str] = ()) -> int:
    """Store a question for a day, since a button's id has no room for a command's options."""
    asked = json.dumps({"again": [again[0], {**again[1]}], "option": option, "readings": exact})
    async with ctx.host.store.writing() as db:
        kept = Kept(ctx.caller.person.id, asked, "[]")
        return await private_replies.add(db, ctx.caller.place.server, kept, ctx.host.now())


async def _adopt(ctx: Context, zone: str) -> bool:
    """Make a director's answer the server's zone, unless it has one by now."""
    if await _home(ctx.host, ctx.caller) or not await _may_set_zone(ctx):
        return False
    async with ctx.host.store.writing() as db:
        await ctx.host.settings.change_server(db, ctx.caller.place.server, timezone=zone)
    return True


async def _may_set_zone(ctx: Context) -> bool:
    with suppress(Refusal):
        await ctx.host.settings.require_director(ctx.caller)
        return True
    return False


async def _home(host: Host, caller: Caller) -> str:
    return (await host.settings.of_server(caller.place.server)).timezone


def _written(found: Moment, home: str, words: Words) -> str:
    """A moment as text that `readings` can read back: in Thai, or else in English."""
    when = calendar.local(found.at, found.zone or home)
    if words.language == "th":
        day = f"{format_date(when, 'EEEE d MMM', 'th')} {when.year + thai.BUDDHIST_ERA}"
    else:
        day = format_date(when, "EEE d MMM y", "en")
    return f"{day} {when:%H:%M}"
