"""The catalogues, in Fluent's format: every sentence, and every word that can be typed.

A language is a folder in `locales`, named as Discord names it. What it lacks is said in English.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.chat import markup
from bot.model.people import CHANNEL, SEVERAL, Person

ENGLISH = "en"
_LOCALES = files("bot.chat") / "locales"
LANGUAGES = (
    ENGLISH,
    *sorted({each.name for each in _LOCALES.iterdir() if each.is_dir()} - {ENGLISH}),
)


@lru_cache(maxsize=64)
def language_of(locale: str | None) -> str | None:
    """Our language for one of Discord's locales: `es` serves `es-ES` too. English if we lack it."""
    if locale is None:
        return None
    return next((each for each in (locale, locale.split("-")[0]) if each in LANGUAGES), ENGLISH)


def sources(language: str) -> list[str]:
    """The text of each of a language's files: the core's, and each feature folder's."""
    paths = [each for each in (_LOCALES / language).iterdir() if each.name.endswith(".ftl")]
    for feature in (files("bot") / "features").iterdir():
        if (folder := feature / "locales").is_dir():
            paths += [p for p in folder.iterdir() if p.name.split(".")[-2:] == [language, "ftl"]]
    return [path.read_text(encoding="utf-8-sig") for path in paths]


def load() -> None:
    """Read every catalogue now, rather than when it is first used."""
    for language in LANGUAGES:
        _bundle(language)


def input_words(meaning: str) -> list[str]:
    """The words that can be typed for something: every language's `input-<meaning>` list."""
    lists = (_translation(language, f"input-{meaning}", ()) for language in LANGUAGES)
    words = (word.strip().casefold() for each in lists if each for word in each.split(","))
    return list(filter(None, words))


def means(text: str, meaning: str) -> bool:
    """Whether some typed text is one of the `input_words`, whatever its case or width."""
    return _folded(text) in _folded_words(meaning)


@cache
def _folded_words(meaning: str) -> frozenset[str]:
    return frozenset(map(_folded, input_words(meaning)))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for text in sources(language):
        bundle.add_resource(FluentResource(text))
    return bundle


@dataclass(frozen=True, slots=True)
class Words:
    """The messages of one language. Call it with a message's key and its variables."""

    language: str = ENGLISH
    nameless: bool = False
    """Show people as mentions that ping nobody, because the server's filter blocks a name."""

    def __call__(self, key: str, /, **facts: object) -> str:
        """A sentence. Raises LookupError if no language has the key, or a fact is missing."""
        if not facts:
            return _format(self.language, key, ())
        shown = [
            (n, self.name(fact) if isinstance(fact, Person) else fact) for n, fact in facts.items()
        ]
        return _format(self.language, key, tuple(shown))

    def knows(self, key: str) -> bool:
        """Whether this language has the message itself."""
        return _bundle(self.language).has_message(key)

    def name(self, person: Person) -> str:
        """A person's name, safe to show."""
        if person.id in (CHANNEL.id, SEVERAL.id):
            return f"**{self('the-channel' if person.id == CHANNEL.id else 'a-chouette')}**"
        if person.id <= 0 and not person.is_guest:
            return f"**{self('the-computer' if person.id == 0 else 'former-player')}**"
        name = "" if self.nameless else markup.plain(person.name)
        if person.is_guest:  # who cannot be mentioned
            name = name or self("a-guest")
        return f"**{name}**" if name else markup.mention(person.id)


@lru_cache(maxsize=512)  # most of a board's sentences are those of the last one
def _format(language: str, key: str, facts: tuple[tuple[str, object], ...]) -> str:
    # After English comes any other language, since only a language's own files give its name.
    for each in (language, *LANGUAGES):
        if each in LANGUAGES and (text := _translation(each, key, facts)) is not None:
            return text
    raise LookupError(f"no language can say {key} with the facts {[name for name, _ in facts]}")


def _translation(language: str, key: str, facts: tuple[tuple[str, object], ...]) -> str | None:
    """None if the language lacks the message, or something that the message refers to."""
    bundle = _bundle(language)
    if not bundle.has_message(key) or not (pattern := bundle.get_message(key).value):
        return None
    text, errors = bundle.format_pattern(pattern, dict(facts))
    return None if errors else str(text)
