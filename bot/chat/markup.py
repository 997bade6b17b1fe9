"""Discord's Markdown, and keeping users' text out of it."""

import re

from engine.names import isolated, printable

_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#/]")
_LONGEST = 40
_MENTION = re.compile(r"<@([0-9]{1,18}|[1-8][0-9]{18})>")  # an id that SQLite can hold


def plain(text: str, longest: int = _LONGEST) -> str:
    """A user's text, made to show as typed, on one line, and to ping nobody."""
    return isolated(_MARKUP.sub(r"\\\g<0>", _shortened(text, longest)).replace("@", "@\u200b"))


def prose(text: str) -> str:
    """As `plain`, but not shortened: for a reason, whose length was limited when it was given."""
    return plain(text, len(text))


def quoted(text: str) -> str:
    """A user's short text as a code span."""
    return isolated(
        code(_shortened(text, _LONGEST).replace("`", "'").replace("@", "@\u200b") or " ")
    )


def label(text: str, longest: int = _LONGEST) -> str:
    """A user's text where there is no Markdown: in a thread's name, a button or a menu."""
    return isolated(_shortened(text, longest))


def code(text: object) -> str:
    """Our own text as a code span, where the stars of a play are not italics."""
    return f"`{text}`"


def folded(text: object) -> str:
    """Our own text as a code span, hidden until it is tapped."""
    return f"||{code(text)}||"


def mention(user: int) -> str:
    """A mention, which Discord shows as the user's name."""
    return f"<@{user}>"


def mentioned(text: str) -> list[int]:
    """The users whom a text mentions, each once."""
    return list(dict.fromkeys(map(int, _MENTION.findall(text))))


def relative_time(when: float | str) -> str:
    """A timestamp that Discord shows like "in 5 minutes", in the reader's language."""
    return f"<t:{int(when)}:R>"


def each_time_once(text: str) -> str:
    """Drop the countdown in brackets after a date, for a front end that shows both alike."""
    return re.sub(r"(<t:(\d+):\w>) \(<t:\2:R>\)", r"\1", text)


def date(when: float) -> str:
    """A timestamp that Discord shows as a date in the reader's time zone."""
    return f"<t:{int(when)}:d>"


def small(*parts: str) -> str:
    """A line of small print."""
    return "-# " + dotted(*parts)


def dotted(*parts: str) -> str:
    """The parts that are not empty, on one line."""
    return " · ".join(filter(None, parts))


def glued(*parts: str) -> str:
    """The parts joined by no-break spaces, so that they stay on one line."""
    return "\u00a0".join(parts)


def lines(*parts: str) -> str:
    """The parts that are not empty, each on its own line."""
    return "\n".join(filter(None, parts))


def _shortened(text: str, longest: int) -> str:
    shown = printable(text[: 10 * longest])
    return shown if len(shown) <= longest else printable(shown[: longest - 1]) + "…"
