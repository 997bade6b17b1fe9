"""Changing a server's settings and a user's preferences, and who may."""

import re
from contextlib import suppress
from typing import Any

from bot.host import purse
from bot.host.caller import Caller, Refusal
from bot.host.host import Host
from bot.host.terms import Wishes, rules_for
from bot.store import choices
from bot.store.choices import MAX_STAKE, Preferences, Settings
from bot.store.errors import NotSaved

MOST_CHANNELS = 25
LONGEST_PREFIX = 5

# These would start a slash command, a mention or a code span.
_PREFIX = re.compile(rf"[^\s/@#<`\\]{{1,{LONGEST_PREFIX}}}")


async def require_allowed_channel(host: Host, caller: Caller) -> None:
    """Refuse outside the channels that the server has named, and their threads."""
    allowed = (await host.choices.settings(caller.place.server)).channels
    if allowed and caller.place.channel not in allowed and caller.place.parent not in allowed:
        raise Refusal("wrong-channel", channels=" ".join(f"<#{each}>" for each in allowed))


async def change(
    host: Host,
    caller: Caller,
    wishes: Wishes | None = None,
    toggled_channel: int | None = None,
    **changes: Any,  # noqa: ANN401
) -> Settings:
    """Change the named settings, all or none, and return them all."""
    if not caller.manages:
        raise Refusal("managers-only")
    prefix = changes.get("prefix", "!")
    if not (_PREFIX.fullmatch(prefix) and prefix.isprintable()):
        raise Refusal("bad-prefix", most=LONGEST_PREFIX)
    if not 0 <= changes.get("max_stake", 0) <= MAX_STAKE:
        raise Refusal("bad-stake", most=MAX_STAKE)
    async with host.acting(caller) as db:
        if caller.place.is_dm:  # so that erasing the user finds these settings
            await purse.enrol(db, caller.place.server, caller.person, host.now())
        settings = await choices.settings_of(db, caller.place.server)
        if toggled_channel:
            channels = set(changes.get("channels", settings.channels)) ^ {toggled_channel}
            if len(channels) > MOST_CHANNELS:
                raise Refusal("too-many-channels", most=MOST_CHANNELS)
            changes["channels"] = tuple(sorted(channels))
        changes["rules"] = rules_for(wishes or Wishes(), settings.rules)
        return await host.choices.change_settings(db, caller.place.server, **changes)


async def prefer(host: Host, caller: Caller, **changes: Any) -> Preferences:  # noqa: ANN401
    """Change the caller's own preferences."""
    async with host.acting(caller) as db:
        return await host.choices.change_preferences(db, caller.person.id, **changes)


async def note_languages(host: Host, caller: Caller, own: str | None, server: str | None) -> None:
    """Remember what Discord reports, since a typed message and a clock carry no language."""
    preferences = await host.choices.preferences(caller.person.id)
    settings = await host.choices.settings(caller.place.server)
    own_is_new = own not in (None, preferences.seen_language)
    server_is_new = server not in (None, settings.seen_language)
    if own_is_new or server_is_new:
        with suppress(NotSaved):
            async with host.store.writing() as db:
                if own_is_new:
                    await host.choices.change_preferences(db, caller.person.id, seen_language=own)
                if server_is_new:
                    await host.choices.change_settings(
                        db, caller.place.server, seen_language=server
                    )
