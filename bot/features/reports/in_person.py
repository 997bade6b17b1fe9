"""The Report button of an event over the board: which table, who won, and the loser's points."""

from bot.chat import markup
from bot.chat.buttons import in_rows, pager, press
from bot.chat.context import Context
from bot.chat.reply import Button, Reply, Show
from bot.features.reports import commands
from bot.features.reports.service import reporting
from bot.features.reports.service.reporting import DueMatch
from bot.model.caller import Refusal

_TABLES_A_PAGE = 20


async def choose_table(ctx: Context, event: int, page: int = 1) -> Reply:
    """A player goes straight to their own table, and a director picks any."""
    found, words = await reporting.tables_for(ctx.host, ctx.caller, event), ctx.own
    if len(found) == 1:
        return _ask_winner(ctx, found[0])
    start = (page - 1) * _TABLES_A_PAGE
    shown = found[start : start + _TABLES_A_PAGE] or found[:_TABLES_A_PAGE]
    buttons = [Button(str(e.fixture.board), press("result score", e.fixture.id)) for e in shown]
    pages = pager("tournament report", event, page=page, has_next=found[-1] not in shown)
    text = markup.lines(words("report-which-table"), *(_pair(ctx, each) for each in shown))
    return Reply(words, text, Show.PAGE, rows=in_rows(buttons) + in_rows(pages))


async def score(
    ctx: Context, fixture: int, winner: int | None = None, points: int | None = None
) -> Reply:
    """Ask for what is still missing, and then report it. `winner` is 0 or 1, as in the fixture."""
    due, words = await reporting.table_for(ctx.host, ctx.caller, fixture), ctx.own
    if winner not in (0, 1):
        return _ask_winner(ctx, due)
    if points is None and due.length > 1:
        buttons = [
            Button(f"{due.length}–{n}", press("result score", fixture, winner, n))
            for n in range(due.length)
        ]
        question = words("report-what-score", player=due.people[winner])
        return Reply(words, question, Show.PAGE, rows=in_rows(buttons))
    if not 0 <= (lost := points or 0) < due.length:
        raise Refusal("report-closed")
    result = (lost, due.length) if winner else (due.length, lost)
    if made := await reporting.at_table(ctx.host, ctx.caller, fixture, result):
        return commands.shown(ctx, made)
    more = Button(words("button-report-another"), press("tournament report", due.tournament.id))
    return Reply(words, words("report-recorded"), Show.PAGE, rows=[[more]])


def _ask_winner(ctx: Context, due: DueMatch) -> Reply:
    buttons = [
        Button(
            markup.label(person.name) or str(side + 1), press("result score", due.fixture.id, side)
        )
        for side, person in enumerate(due.people)
    ]
    text = markup.lines(_pair(ctx, due), ctx.own("report-who-won"))
    return Reply(ctx.own, text, Show.PAGE, rows=[buttons])


def _pair(ctx: Context, due: DueMatch) -> str:
    return f"`{due.fixture.board}` " + " – ".join(map(ctx.own.name, due.people))
