"""The leaderboard, profiles, chips and lists of games."""

import asyncio

from bot.chat.ask import Ask
from bot.chat.buttons import in_rows, pager, press
from bot.chat.reply import Button, File, Reply, Show
from bot.chat.wording import standings as wording
from bot.host import purse, standings
from bot.store.players import Measure
from bot.store.table import Person
from render.charts import rating_png

MEASURES: tuple[Measure, ...] = ("rating", "net", "wins")


async def leaderboard(ask: Ask, by: Measure = "rating", page: int = 1) -> Reply:
    """The server's best, and the caller's own place."""
    found, own = await standings.leaderboard(ask.host, ask.caller, by, page)
    words, show = ask.listing
    others = [
        Button(words(f"choice-{each}"), press("leaderboard", each))
        for each in MEASURES
        if each != by and found.rows
    ]
    rows = in_rows(pager("leaderboard", by, page=page, has_next=found.has_next) + others)
    return Reply(words, wording.leaderboard(found, own, by, words), show, rows=rows)


async def profile(ask: Ask, player: Person | None = None) -> Reply:
    """Someone's chips, record and rating over time."""
    found = await standings.profile(ask.host, ask.caller, player or ask.caller.person)
    words, chart = ask.public, None
    if ratings := [rating for _, rating in found.ratings]:
        figures = {
            "first": ratings[0],
            "last": ratings[-1],
            "low": min(ratings),
            "high": max(ratings),
        }
        alt = words("alt-rating", **{name: f"{value:.0f}" for name, value in figures.items()})
        png = await asyncio.to_thread(rating_png, found.ratings, await ask.look())
        chart = File("rating.png", png, alt)
    return Reply(words, wording.profile(found, words), Show.PUBLIC, chart)


async def daily(ask: Ask) -> Reply:
    """Top up a poor player's chips."""
    added, balance = await purse.top_up(ask.host, ask.caller)
    return ask.say("topped-up", added=added, chips=balance)


async def history(ask: Ask, page: int = 1) -> Reply:
    """The caller's finished games."""
    person = ask.caller.person
    found = await standings.history(ask.host, ask.caller, person, page)
    rows = in_rows(pager("history", page=page, has_next=found.has_next))
    return Reply(ask.own, wording.history(found, person, ask.own), Show.PAGE, rows=rows)


async def games(ask: Ask, page: int = 1) -> Reply:
    """The caller's games in progress. Other servers' are not shown to a whole channel."""
    found = await standings.open_games(ask.host, ask.caller, page, everywhere=ask.can_whisper)
    text = wording.open_games(found, ask.caller.person.id, ask.own)
    rows = in_rows(pager("games", page=page, has_next=found.has_next))
    return Reply(ask.own, text, Show.PAGE, rows=rows)
