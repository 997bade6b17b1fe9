"""A command's options, and checking their values."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat import markup
from bot.chat.words import LANGUAGES, Words
from bot.host.caller import Refusal

_WHOLE = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)")
_MOST_DIGITS = 18
_ALSO_CALLED = {"thai": "th", "อังกฤษ": "en"}
_YES = ("true", "yes", "on", "1", "ใช่", "เปิด")
_NO = ("false", "no", "off", "0", "ไม่", "ปิด")


class Kind(Enum):
    """What an option holds."""

    PERSON = auto()
    CHANNEL = auto()
    NUMBER = auto()
    FLAG = auto()
    CHOICE = auto()
    TEXT = auto()
    FILE = auto()


@dataclass(frozen=True, slots=True)
class Option:
    """The catalogues describe it as `option-<command>-<name>`, or else `option-<name>`."""

    name: str
    kind: Kind
    choices: tuple[str, ...] = ()
    required: bool = False
    suggests: bool = False

    def read(self, word: str) -> object:
        """The value of a typed word, for the kinds that need no lookup. Raises Refusal."""
        folded = unicodedata.normalize("NFKC", word).casefold().replace("−", "-")
        if self.kind is Kind.TEXT:
            return word
        if self.kind is Kind.NUMBER and _WHOLE.fullmatch(folded):
            if len(folded.replace(",", "")) > _MOST_DIGITS:
                raise Refusal("huge-number", option=self.name)
            return int(folded.replace(",", ""))
        if self.kind is Kind.FLAG and folded in _YES + _NO:
            return folded in _YES
        if choice := self.choice(folded):
            return choice
        raise self.refusal(word)

    def choice(self, word: str) -> str | None:
        """The choice that a word names: by its value, or by its label's first word."""
        word = _ALSO_CALLED.get(word.casefold(), word.casefold())
        if word in self.choices:
            return word
        named = {
            choice
            for choice in self.choices
            for language in LANGUAGES
            if word == Words(language)(f"choice-{choice}").split()[0].strip(":").casefold()
        }
        return named.pop() if len(named) == 1 else None

    @property
    def usage(self) -> str:
        """How it is typed."""
        value = {Kind.PERSON: "@…", Kind.CHANNEL: "#…", Kind.NUMBER: "1", Kind.FLAG: "yes"}
        return markup.code(f"{self.name}:{'|'.join(self.choices) or value.get(self.kind, '…')}")

    def refusal(self, word: str) -> Refusal:
        """Why a word will not do."""
        return Refusal(
            f"not-a-{self.kind.name.lower()}",
            option=self.name,
            word=markup.quoted(word),
            choices=", ".join(self.choices),
        )
