"""The buttons under a review: its decisions one at a time, or all of them as a file."""

from functools import partial

from bot.chat.context import Context
from bot.chat.reply import File, Reply
from bot.coach import one_off
from bot.coach.waiting import Lane
from bot.features.study.commands import figures, legend
from bot.features.study.messages import decisions as messages
from bot.features.study.messages.html_page import attachment
from bot.features.study.messages.reviews import game_name
from bot.features.study.messages.rollouts import leading
from bot.features.study.service import decisions, rollouts

_PAGE_DEADLINE = 60.0


async def mistake(
    ctx: Context, review: int, page: int, drawn: str = "best", details: bool | None = None
) -> Reply:
    """One of a review's worst mistakes: for a player of the game, their own."""
    shown = await decisions.mistake(ctx.host, ctx.caller, review, page)
    display = await _display(ctx, drawn, details)
    reply = messages.mistake_page(page, shown, ctx.caller.person.id, display, ctx.own)
    return await _under_rollout(ctx, shown, reply)


async def decision(
    ctx: Context,
    review: int,
    only: int | None = None,
    page: int = 1,
    drawn: str = "best",
    deeper: bool = False,
    details: bool | None = None,
) -> Reply:
    """One of a review's decisions, as it was judged or after a deeper look."""
    shown = await decisions.page(ctx.host, ctx.caller, review, only, page)
    if deeper:
        shown = await decisions.deeper(ctx.host, ctx.caller, shown)
    display = await _display(ctx, drawn, True if deeper else details)
    reply = messages.decision_page(shown, ctx.caller.person.id, display, ctx.own)
    return await _under_rollout(ctx, shown, reply)


async def download(ctx: Context, review: int) -> Reply:
    """The whole review as one page of HTML."""
    words, look = ctx.own, await ctx.look()
    with ctx.host.heavy_work.place(Lane.REVIEW, ctx.caller.person.id):
        found = await decisions.whole(ctx.host, ctx.caller, review)
        stem = f"review-{found.table.id}" if found.table else "review"
        titles = [game_name(found, index, words) for index in range(len(found.games))]
        own = found.side_of(ctx.caller.person.id)
        writing = partial(attachment, stem, found.record, found.games, words, look, titles, own)
        name, data = await one_off.run(writing, _PAGE_DEADLINE)
    return Reply(words, words("review-download"), file=File(name, data, words("html-title")))


async def _under_rollout(ctx: Context, page: decisions.Page, reply: Reply) -> Reply:
    faced = page.decision.faced(page.found.moment(page.decision.as_mistake()))
    return leading(reply, await rollouts.finished(ctx.host, ctx.caller, faced))


async def _display(ctx: Context, drawn: str, details: bool | None) -> messages.Display:
    """How the caller sees a page. With `details` None, that is as they last chose."""
    chosen = await figures.are_wanted(ctx, details)
    key = await legend.once(ctx, ctx.own) if chosen else ""
    return messages.Display(await ctx.look(), drawn, chosen, key)
