"""What servers and users have chosen."""

import json
from dataclasses import asdict, dataclass, field

from bot.store.session import Reading, Writing
from bot.store.table import Pace
from engine.rules import Rules

MAX_STAKE = 1_000_000


@dataclass(frozen=True, slots=True)
class Settings:
    """A server's."""

    prefix: str = "!"
    channels: tuple[int, ...] = ()
    """Where the bot may be used; empty for everywhere."""
    threads: bool = False
    pace: Pace = Pace.NORMAL
    rules: Rules = field(default_factory=Rules)
    max_stake: int = MAX_STAKE
    tidy: bool = False
    """Delete each board when the next is posted."""
    theme: str | None = None
    language: str | None = None
    seen_language: str | None = None
    """What Discord last reported, for when `language` is not set."""


@dataclass(frozen=True, slots=True)
class Preferences:
    """A user's, the same in every server."""

    theme: str | None = None
    home_left: bool = False
    language: str | None = None
    seen_language: str | None = None


async def settings_of(db: Reading, server: int) -> Settings:
    """A server's settings, or the defaults."""
    text = await db.value("SELECT settings FROM servers WHERE id = ?", server)
    if text is None:
        return Settings()
    saved = json.loads(text)
    saved.update(
        channels=tuple(saved["channels"]), pace=Pace(saved["pace"]), rules=Rules(**saved["rules"])
    )
    return Settings(**saved)


async def save_settings(db: Writing, server: int, settings: Settings) -> None:
    """Replace a server's settings."""
    await db.run("REPLACE INTO servers VALUES (?, ?)", server, json.dumps(asdict(settings)))


async def preferences_of(db: Reading, user: int) -> Preferences:
    """A user's preferences, or the defaults."""
    text = await db.value("SELECT preferences FROM users WHERE id = ?", user)
    return Preferences(**json.loads(text or "{}"))


async def save_preferences(db: Writing, user: int, preferences: Preferences) -> None:
    """Replace a user's preferences."""
    await db.run(
        """INSERT INTO users (id, preferences) VALUES (?1, ?2)
        ON CONFLICT (id) DO UPDATE SET preferences = ?2""",
        *(user, json.dumps(asdict(preferences))),
    )
