"""A cache of settings and preferences, since every message needs them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.model.caller import Caller, Refusal
from bot.model.settings import Preferences, Settings
from bot.store import settings as stored
from bot.store.errors import NotSaved
from bot.store.sql import Reading, Writing
from bot.store.store import Store

T = TypeVar("T")

_MOST_KEPT = 20_000


class SettingsCache:
    """Servers' settings and users' preferences, kept in memory.

    Reading through it inside a transaction raises RuntimeError: use `bot.store.settings` there.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._settings: LRUCache[int, Settings] = LRUCache(_MOST_KEPT)
        self._preferences: LRUCache[int, Preferences] = LRUCache(_MOST_KEPT)

    async def of_server(self, server: int) -> Settings:
        """A server's settings."""
        return await self._cached(self._settings, server, stored.of_server)

    async def of_user(self, user: int) -> Preferences:
        """A user's preferences."""
        return await self._cached(self._preferences, user, stored.of_user)

    async def is_director(self, caller: Caller) -> bool:
        """Whether the caller manages the server or has its director role."""
        role = (await self.of_server(caller.place.server)).director_role
        return not caller.place.is_dm and (caller.manages or role in caller.roles)

    async def require_director(self, caller: Caller) -> None:
        """Refuse anyone else."""
        if not await self.is_director(caller):
            raise Refusal("directors-only")

    async def change_server(self, db: Writing, server: int, **changes: Any) -> Settings:  # noqa: ANN401
        """Change some of a server's settings."""
        settings = replace(await stored.of_server(db, server), **changes)
        await stored.save_server(db, server, settings)
        db.on_commit.append(partial(self._settings.pop, server, None))
        return settings

    async def change_user(self, db: Writing, user: int, **changes: Any) -> Preferences:  # noqa: ANN401
        """Change some of a user's preferences."""
        preferences = replace(await stored.of_user(db, user), **changes)
        await stored.save_user(db, user, preferences)
        db.on_commit.append(partial(self._preferences.pop, user, None))
        return preferences

    async def note_languages(self, caller: Caller, own: str | None, server: str | None) -> None:
        """Store the languages that Discord reports for a user and their server.

        Only interactions carry them, but typed commands and timed messages need them too.
        """
        own_is_new = own not in (None, (await self.of_user(caller.person.id)).seen_language)
        settings = await self.of_server(caller.place.server)
        server_is_new = server not in (None, settings.seen_language)
        if own_is_new or server_is_new:
            with suppress(NotSaved):
                async with self._store.writing() as db:
                    if own_is_new:
                        await self.change_user(db, caller.person.id, seen_language=own)
                    if server_is_new:
                        await self.change_server(db, caller.place.server, seen_language=server)

    def forget(self) -> None:
        """Empty the cache."""
        self._settings.clear()
        self._preferences.clear()

    async def _cached(
        self, kept: LRUCache[int, T], key: int, load: Callable[[Reading, int], Awaitable[T]]
    ) -> T:
        self._store.require_not_in_use()  # also on a hit, so that a misuse always shows
        if (found := kept.get(key)) is None:
            async with self._store.reading(by_key=True) as db:
                found = kept[key] = await load(db, key)
        return found
