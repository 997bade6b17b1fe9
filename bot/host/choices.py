"""Settings and preferences, kept at hand because every message needs them."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from bot.store import choices
from bot.store.choices import Preferences, Settings
from bot.store.session import Reading, Writing
from bot.store.store import Store

T = TypeVar("T")

_MOST_KEPT = 20_000


class Choices:
    """A cache in front of the store. Not to be read inside a transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._settings: dict[int, Settings] = {}
        self._preferences: dict[int, Preferences] = {}

    async def settings(self, server: int) -> Settings:
        """A server's settings."""
        return await self._kept(self._settings, server, choices.settings_of)

    async def preferences(self, user: int) -> Preferences:
        """A user's preferences."""
        return await self._kept(self._preferences, user, choices.preferences_of)

    async def change_settings(self, db: Writing, server: int, **changes: Any) -> Settings:  # noqa: ANN401
        """Change some of a server's settings."""
        settings = replace(await choices.settings_of(db, server), **changes)
        await choices.save_settings(db, server, settings)
        db.on_commit.append(partial(self._settings.pop, server, None))
        return settings

    async def change_preferences(self, db: Writing, user: int, **changes: Any) -> Preferences:  # noqa: ANN401
        """Change some of a user's preferences."""
        preferences = replace(await choices.preferences_of(db, user), **changes)
        await choices.save_preferences(db, user, preferences)
        db.on_commit.append(partial(self._preferences.pop, user, None))
        return preferences

    def forget(self) -> None:
        """Empty the cache."""
        self._settings.clear()
        self._preferences.clear()

    async def _kept(
        self, kept: dict[int, T], key: int, load: Callable[[Reading, int], Awaitable[T]]
    ) -> T:
        if key not in kept:
            async with self._store.reading() as db:
                found = await load(db, key)
                if len(kept) >= _MOST_KEPT:
                    kept.clear()
                kept[key] = found
        return kept[key]
