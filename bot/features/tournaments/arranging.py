"""The subcommands of `fixture`, by which two players arrange a match, and their notices."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat import audience, forms, markup, times
from bot.chat.buttons import in_rows, pager, press
from bot.chat.command import Command
from bot.chat.commands import starting
from bot.chat.context import Context, Diverted
from bot.chat.feature import Chat, Draft, PostKind, retry_if_passing
from bot.chat.i18n import Words
from bot.chat.options import PAGE, Kind, Option, flag, text
from bot.chat.reply import Button, Menu, Reply, Show, Style
from bot.features.tournaments.messages import appointments as messages
from bot.features.tournaments.messages import labels
from bot.features.tournaments.offers import CALL, MEETING, PROPOSAL, agreed
from bot.features.tournaments.service import appointments
from bot.features.tournaments.service.appointments import Own
from bot.features.tournaments.store import fixtures, offers
from bot.host.host import Host
from bot.model.caller import ButtonState, Refusal
from bot.model.paging import Paging
from bot.model.people import Person
from bot.model.post import Post
from bot.model.table import Stage, Table
from bot.store import tables
from bot.store.sql import Writing

_A_PAGE = 15
_TIMES = "time", "second", "third"
_OR = re.compile(r"\s*(?:;|\bor\b|หรือ)\s*", re.IGNORECASE)


async def list_(ctx: Context, page: int = 1) -> Reply:
    """The caller's fixtures, with a menu that leads to each."""
    words, paging, lines = ctx.own, Paging(page, _A_PAGE), []
    async with ctx.host.store.reading() as db:
        found = paging.page((await appointments.of_caller(db, ctx.caller))[paging.offset :])
        last = None
        for own in found.rows:
            if own.tournament.id != last:
                lines.append(markup.dotted(labels.name(own.tournament, words), _due(own, words)))
            meeting, last = agreed(await offers.of(db, own.fixture.id)), own.tournament.id
            when = f"📅 {labels.moment(meeting.at)}" if meeting else ""
            lines.append(markup.dotted(words.name(own.opponent), _link(own), when))
    if not lines:
        return ctx.say("fixtures-none")
    items = {str(each.fixture.id): each.opponent.name or "?" for each in found.rows}
    menu = Menu(words("fixtures-pick"), press("fixture show"), items)
    rows = in_rows(pager("fixture list", page=page, has_next=found.has_next))
    about = [*{each.tournament.place for each in found.rows}]
    return Reply(words, markup.lines(*lines), Show.PAGE, rows=rows, menu=menu, about=about)


async def show(ctx: Context, number: int) -> Reply:
    """Lead to a fixture's thread, which is opened if need be."""
    own, words = await appointments.open_thread(ctx.host, ctx.caller, number), ctx.own
    name = labels.name(own.tournament, words)
    where = "" if own.tournament.plan.in_person else _link(own) or words("fixture-opening")
    said = markup.lines(words("fixture-to-play", name=name, player=own.opponent), where)
    return Reply(words, said, rows=[[messages.to_concede(own.fixture, words)]])


async def propose(ctx: Context, time: str = "") -> Reply:
    """Offer times that are typed on one line, with "or" between them."""
    texts = [each for each in _OR.split(time) if each.strip()]
    if len(texts) > len(_TIMES):
        raise Refusal("fixture-many-times", most=len(_TIMES))
    return await offer(ctx, None, **dict(zip(_TIMES, texts, strict=False)))


async def offer(
    ctx: Context, number: int | None = None, time: str = "", second: str = "", third: str = ""
) -> Reply:
    """Offer up to three times; with none, ask for them."""
    typed = {name: text for name, text in zip(_TIMES, (time, second, third), strict=True) if text}
    async with ctx.host.store.reading() as db:
        own = await appointments.meant(db, ctx.caller, number)
        await appointments.waiting_table(db, own)
    number, words = own.fixture.id, ctx.own
    if not typed:
        asks = forms.ask_for(ctx, "fixture offer", dict.fromkeys(_TIMES, ""), f"number:{number}")
        return replace(asks, text=words("form-or-type", usage=words("fixture-propose-usage")))
    zone, moments = (await ctx.host.settings.of_server(ctx.caller.place.server)).timezone, []
    for option in typed:
        async with times.asking(("fixture offer", {"number": number, **typed}), option):
            moments.append(_read(typed[option], ctx.host.now(), zone))
        zone = moments[-1].zone or zone  # a zone that was named holds for the times after it
    table = await appointments.propose(ctx.host, ctx.caller, number, [m.at for m in moments])
    return _shown(ctx, table)


async def agree(ctx: Context, number: int) -> Reply:
    """Accept a proposed time."""
    return _shown(ctx, await appointments.agree(ctx.host, ctx.caller, number))


async def ready(ctx: Context, number: int) -> Reply:
    """Say from a notice that one is ready, as the Accept button of that table's message does."""
    caller = replace(ctx.caller, button=ButtonState(number, 0))
    return await starting.accept(replace(ctx, request=replace(ctx.request, caller=caller)))


async def claim(ctx: Context, number: int) -> Reply:
    """Take the win from an opponent who missed the agreed time."""
    return _shown(ctx, await appointments.claim(ctx.host, ctx.caller, number))


async def concede(
    ctx: Context, opponent: Person | None = None, sure: bool = False, number: int | None = None
) -> Reply:
    """Give up one match, after a question."""
    async with ctx.host.store.reading() as db:
        own = await appointments.meant(db, ctx.caller, number, opponent)
    words, number, about = ctx.own, own.fixture.id, [own.tournament.place]
    if sure:
        await appointments.concede(ctx.host, ctx.caller, number)
        return Reply(words, words("fixture-conceded", player=own.opponent), Show.PAGE, about=about)
    # A typed command's question is public. Naming the opponent keeps them from conceding by it.
    against = [] if own.opponent.is_guest else [markup.mention(own.opponent.id)]
    again = press("fixture concede", *against, f"number:{number}", "sure:yes")
    yes = Button(words("button-fixture-concede"), again, Style.DANGER)
    question = words("fixture-sure-concede", player=own.opponent)
    return Reply(words, question, rows=[[yes]], about=about)


async def on_resign(host: Host, db: Writing, table: Table) -> None:
    """Resigning a match that has not begun is conceding it."""
    if fixture := await fixtures.at_table(db, table.id):
        raise Diverted(partial(concede, number=fixture.id))


def _read(typed: str, now: float, zone: str) -> times.Moment:
    try:
        return times.one(typed, now, zone)
    except times.Ambiguous as error:  # the question would take a missing zone for the server's
        raise times.Ambiguous([replace(m, zone=m.zone or zone) for m in error.readings]) from None


def _shown(ctx: Context, table: Table) -> Reply:
    if table.place.channel == ctx.caller.place.channel:
        return Reply(ctx.own, "", shows=table.post())
    return ctx.say("fixture-see-thread", channel=f"<#{table.place.channel}>")


def _link(own: Own) -> str:
    return f"<#{own.fixture.channel}>" if own.fixture.channel else ""


def _due(own: Own, words: Words) -> str:
    due = None if own.tournament.paused_at else own.fixture.deadline
    return words("fixture-due", when=markup.relative_time(due)) if due else ""


async def _draft(
    wording: Callable[[messages.Waiting, float, Words], Reply | None], chat: Chat, post: Post
) -> Draft | None:
    """A notice says what is so when it is sent, and is dropped if it has nothing left to say."""
    host = chat.host
    async with host.store.reading() as db:
        fixture, made = await fixtures.get(db, post.id), await offers.of(db, post.id)
        table = await tables.get(db, fixture.game or 0)
    if table is None or table.stage is not Stage.CHALLENGE:
        return None
    worded = partial(wording, messages.Waiting(fixture, table, made), host.now())
    words = await audience.words_for_all(host, post.place, 0)
    if (reply := worded(words)) is None:
        return None

    async def write(words: Words) -> Reply:
        return worded(words) or reply

    return Draft(words, write)


_OPPONENT, _NUMBER = Option("opponent", Kind.PERSON), Option("number", Kind.NUMBER)
_typed = partial(Command, anywhere=True, openly=True)
_button = partial(
    Command, options=(replace(_NUMBER, required=True),), anywhere=True, button_only=True
)

COMMANDS = (
    _typed("fixture list", list_, (PAGE,)),
    _typed("fixture propose", propose, (text("time"),)),
    _typed("fixture concede", concede, (_OPPONENT, flag("sure"), _NUMBER)),
    _button("fixture offer", offer, options=(_NUMBER, *map(text, _TIMES))),
    _button("fixture show", show),
    _button("fixture agree", agree),
    _button("fixture ready", ready),
    _button("fixture claim", claim),
)
POSTS = {
    kind: PostKind(partial(_draft, wording), on_failed=retry_if_passing)
    for kind, wording in (
        (PROPOSAL, messages.proposal),
        (CALL, messages.call),
        (MEETING, messages.meeting),
    )
}
