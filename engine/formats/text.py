"""From a file's bytes to text, and from anyone's text to one safe line."""

import codecs
import re

from engine.formats.problems import TranscriptError

MAX_TRANSCRIPT_BYTES = 2_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_XG_MAGIC = b"RGMH"
_OTHER_MAGIC = (b"%PDF", b"{\\rtf", b"PK\3\4")
_SAMPLE = 2000
_SGF = re.compile(r"\s*\(\s*;\s*[A-Z]{2}\[")
# Zero-width marks, and the colour codes of text that was captured from a terminal.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f]|\x1b\[[0-9;]{0,30}[mK]")
_ODD_SPACE = re.compile(r"[^\S\t\r\n]")


def decode(data: bytes) -> str:
    """The text of a file, however it was saved. Raises TranscriptError."""
    if len(data) > MAX_TRANSCRIPT_BYTES:
        raise TranscriptError("too-large")
    if data.startswith(_XG_MAGIC):
        raise TranscriptError("xg-binary")
    # DOS editors close a file with Ctrl-Z, and some programs pad it with zeros.
    text = _characters(data).rstrip("\0\x1a")
    if "\0" in text or data.startswith(_OTHER_MAGIC):
        raise TranscriptError("not-text")
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if " " not in text:
        # Where even words are parted by tabs, each tab stands for one space, not for a column.
        text = text.replace("\t", " ")
    if not text.strip():
        raise TranscriptError("empty")
    if _SGF.match(text):
        raise TranscriptError("sgf")
    return text


def one_line(text: str, limit: int) -> str:
    """At most `limit` printable characters, with single spaces between words."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split())[:limit].rstrip()


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows by a zero in every other byte of its Latin letters.
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) > len(data[:_SAMPLE]) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
