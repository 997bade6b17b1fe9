"""A server's settings, a user's language and board, and their data."""

from dataclasses import fields
from typing import Any

from bot.chat import audience, markup
from bot.chat.ask import Ask
from bot.chat.buttons import press
from bot.chat.reply import Button, Reply, Show, Style
from bot.chat.wording import pictures, terms
from bot.chat.words import Words, language_of
from bot.host import privacy as erasing
from bot.host import settings as choices
from bot.host.caller import Refusal
from bot.host.terms import Wishes
from bot.store.choices import Settings
from bot.store.table import Pace
from engine.position import START
from engine.situation import Situation
from render.scene import Scene
from render.themes import DEFAULT_THEME, THEMES


async def settings(
    ask: Ask,
    channel: int | None = None,
    everywhere: bool = False,
    **changes: Any,  # noqa: ANN401
) -> Reply:
    """Change what is named, and show all."""
    wishes = Wishes(**{each.name: changes.pop(each.name, None) for each in fields(Wishes)})
    if everywhere:
        changes["channels"] = ()
    if "pace" in changes:
        changes["pace"] = Pace(changes["pace"])
    changed = await choices.change(ask.host, ask.caller, wishes, channel, **changes)
    return Reply(ask.own, _listed(changed, ask.own))


def _listed(settings: Settings, words: Words) -> str:
    channels = " ".join(f"<#{each}>" for each in settings.channels)
    return words(
        "settings",
        prefix=markup.code(settings.prefix),
        channels=channels or words("settings-everywhere"),
        threads=words("yes" if settings.threads else "no"),
        pace=words(f"pace-{settings.pace}"),
        rules=terms.of_rules(settings.rules, words),
        stake=settings.max_stake,
        tidy=words("yes" if settings.tidy else "no"),
        theme=words(f"choice-{settings.theme or DEFAULT_THEME}"),
        language=words(f"choice-{settings.language or 'auto'}"),
    )


async def language(ask: Ask, language: str, scope: str | None = None) -> Reply:
    """Set the server's language if the caller may, and else their own."""
    host, caller = ask.host, ask.caller
    chosen = None if language == "auto" else language
    if caller.place.is_dm or scope == "me" or (scope is None and not caller.manages):
        await choices.prefer(host, caller, language=chosen)
        seen = language_of(ask.request.locale)
        words = await audience.words_for_user(host, caller.place, caller.person.id, seen)
        return Reply(words, words("language-yours"))
    await choices.change(host, caller, language=chosen)
    words = await audience.words_for_all(host, caller.place, caller.person.id)
    return Reply(words, words("language-server"), Show.PUBLIC)


async def theme(ask: Ask, theme: str | None = None, home: str | None = None) -> Reply:
    """Choose one's own board, and see it."""
    changes: dict[str, object] = {"home_left": home == "left"} if home else {}
    if theme:
        changes["theme"] = None if theme == "default" else theme
    if changes:
        await choices.prefer(ask.host, ask.caller, **changes)
    words, look = ask.own, await ask.look()
    side, other_side = ("left", "right") if look.home_left else ("right", "left")
    themes = [
        Button(words(f"choice-{name}"), press("theme", name), enabled=name != look.theme)
        for name in THEMES
    ]
    return Reply(
        words,
        words("your-board", theme=words(f"choice-{look.theme}"), home=words(f"choice-{side}")),
        Show.PAGE,
        pictures.board_file(Scene(Situation(START)), look, words),
        [themes, [Button(words(f"choice-{other_side}"), press("theme", other_side))]],
    )


async def privacy(ask: Ask, erase: bool = False) -> Reply:
    """Say what is stored; erasing it takes a second step."""
    words = ask.own
    if not erase:
        return ask.say("privacy", [[Button(words("button-erase"), press("privacy", "erase"))]])
    sure = Button(words("button-erase-now"), press("erase", ask.caller.person.id), Style.DANGER)
    return Reply(words, words("erase-warning"), Show.PAGE, rows=[[sure]])


async def erase(ask: Ask, user: str) -> Reply:
    """Erase the caller, if it was they who read the warning."""
    if user != str(ask.caller.person.id):
        raise Refusal("not-your-button")
    await erasing.erase(ask.host, ask.caller)
    return Reply(ask.own, ask.own("erased"), Show.PAGE)
