"""The pictures of a profile, a leaderboard and a season's podium."""

import asyncio
from collections.abc import Sequence

from bot.chat import markup
from bot.chat.i18n import Words
from bot.chat.messages import drawn_names
from bot.chat.messages.pictures import chart_titles
from bot.chat.reply import File
from bot.features.standings import messages
from bot.features.standings.seasons.store import Season
from bot.features.standings.service import Leaderboard, Profile
from bot.features.standings.store import Measure, Ranked
from bot.host.host import Host
from bot.model.people import Person
from render.charts import pr_png, rating_png, stacked
from render.names import drawable
from render.rankings import Placed, leaderboard_png, podium_png
from render.themes import Look


def of_profile(found: Profile, look: Look, words: Words) -> File | None:
    """The rating above the PR by week, as far as the player has them: a message takes one file."""
    charts, alts = [], []
    if found.ratings:
        charts.append(rating_png(found.ratings, look, chart_titles(words)))
        alts.append(words("alt-rating", **_figures(found.ratings, decimals=0)))
    if weeks := found.trend.weeks.items():
        checker = [(at, week.checker_pr) for at, week in weeks if week.checker_pr is not None]
        cube = [(at, week.cube_pr) for at, week in weeks if week.cube_pr is not None]
        charts.append(pr_png(checker, cube, look, chart_titles(words)))
        alts += [
            words("alt-pr"),
            words("alt-pr-checker", **_figures(checker, decimals=1)) if checker else "",
            words("alt-pr-cube", **_figures(cube, decimals=1)) if cube else "",
        ]
    return File("rating.png", stacked(charts), " ".join(filter(None, alts))) if charts else None


async def of_leaderboard(
    host: Host, server: int, found: Leaderboard, by: Measure, look: Look, words: Words
) -> File | None:
    """The rows of a page, if it has any."""
    if not (rows := found.page.rows):
        return None
    placed = [
        each._replace(figures=messages.figures(ranked, found, by))
        for each, ranked in zip(await _placed(host, server, rows, words), rows, strict=True)
    ]
    period = _title(found.season, words) if found.season else words(f"choice-{found.period}")
    title = markup.dotted(words(f"choice-{by}"), period)
    png = await asyncio.to_thread(leaderboard_png, title, tuple(placed), look)
    return File("leaderboard.png", png, words("alt-leaderboard"))


async def of_season(
    host: Host, season: Season, rows: Sequence[Ranked], look: Look, words: Words
) -> File:
    """The podium of a season that has ended."""
    placed = await _placed(host, season.server, rows, words)
    png = await asyncio.to_thread(podium_png, _title(season, words), placed, look)
    return File("podium.png", png, words("alt-podium"))


async def _placed(host: Host, server: int, rows: Sequence[Ranked], words: Words) -> list[Placed]:
    people = {each.user: Person(each.user, each.name) for _, each in rows}
    names = await drawn_names.of(host, server, people, words)
    return [Placed(place, names[each.user] or "–") for place, each in rows]


def _title(season: Season, words: Words) -> str:
    own = "" if words.nameless else drawable(season.name)
    return own or words("season-number", number=str(season.number))


def _figures(points: Sequence[tuple[float, float]], decimals: int) -> dict[str, str]:
    values = [value for _, value in points]
    figures = {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}
    return {name: f"{value:.{decimals}f}" for name, value in figures.items()}
