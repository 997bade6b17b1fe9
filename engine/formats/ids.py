"""Positions as players paste them: XGIDs, and GNU Backgammon's Position and Match IDs."""

import re
import unicodedata
from dataclasses import replace
from urllib.parse import unquote

from engine.formats.gnubg_id import match_id, read_match_id
from engine.formats.xg_id import read_xgid, xgid
from engine.position import Position, PositionError
from engine.situation import Situation

__all__ = ["MAX_ID_TEXT", "POSITION_ERRORS", "match_id", "read_position", "xgid"]

MAX_ID_TEXT = 4000

POSITION_ERRORS = {
    "not-an-id": (
        "That is no position. Paste an XGID, or a GNU Backgammon Position ID of 14 characters."
    ),
    "too-long": "That text is too long. Paste only the ID.",
    "no-position-id": "A Match ID holds no checkers. Paste its Position ID with it.",
    "bad-match-id": "The Match ID is damaged: it should be 12 letters, digits, + or /.",
    "bad-xgid": "The XGID is damaged: it should be 26 characters and nine fields after colons.",
    "too-many-checkers": "A side has more than 15 checkers.",
    "shared-point": "Both sides have checkers on the same point.",
    "empty-board": "Both sides have borne off every checker.",
    "both-closed-out": "Both sides are shut out on the bar.",
    "wrong-bar": "A checker is on the other side's bar.",
    "bad-dice": "The dice must both show 1 to 6, and cannot lie while a double is offered.",
    "bad-cube": "The cube cannot stand like that.",
    "bad-score": "The score does not fit the match length or the Crawford game.",
}

_BASE64 = "[A-Za-z0-9+/]"
_WORD = re.compile(f"{_BASE64}+")
_XGID_FIELDS = re.compile(r"(?<![\w-])[A-Za-z-]+(?: ?: ?(?:-?\d+|[DBRdbr])){4,}(?![\w-])", re.ASCII)
_LABEL = re.compile(r"(?:position|match|gnubg) ?id\b", re.IGNORECASE)
_LABELLED_MATCH_ID = re.compile(rf"(?i:match ?id)[\s:=`*]*({_BASE64}+)")
# Phones turn `--` into a long dash, and `-` into a short one.
_DASHES = str.maketrans({"—": "--", "\\": None} | dict.fromkeys("‐‑‒–−", "-"))
_POSITION_ID_LENGTH = 14
_MATCH_ID_LENGTH = 12


def read_position(text: str) -> Situation:
    """The situation that pasted text names. Raises PositionError.

    A Position ID alone has White on turn in a classic game, before the roll.
    """
    if len(text) > MAX_ID_TEXT:
        raise _refusal("too-long")
    text = unicodedata.normalize("NFKC", unquote(text)).translate(_DASHES)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    try:
        if fields := _XGID_FIELDS.search(text):
            return _checked(read_xgid(fields[0].replace(" ", "")))
        return _checked(_read_gnubg_ids(text))
    except PositionError as error:
        is_meant_as_xgid = error.reason == "not-an-id" and "xgid" in text.lower()
        raise _refusal("bad-xgid" if is_meant_as_xgid else error.reason) from None


def _refusal(reason: str) -> PositionError:
    return PositionError(reason, POSITION_ERRORS[reason])


def _read_gnubg_ids(text: str) -> Situation:
    words = _WORD.findall(_LABEL.sub(" ", text))
    if len(text.split()) > 1:
        words = [word for word in words if not _is_prose(word)]
    boards = [word for word in words if len(word) == _POSITION_ID_LENGTH]
    matches = [word for word in words if len(word) == _MATCH_ID_LENGTH]
    if not boards:
        is_alone = matches and len(words) == 1
        raise _refusal("no-position-id" if is_alone else "not-an-id")
    position = Position.from_id(boards[0])
    if matches:
        return read_match_id(matches[0], position)
    # To draw the board without a mistyped Match ID would show the wrong cube and score.
    if _LABELLED_MATCH_ID.search(text) or re.search(f"{re.escape(boards[0])}:{_BASE64}", text):
        raise _refusal("bad-match-id")
    return Situation(position)


def _is_prose(word: str) -> bool:
    """Words such as "Surprisingly" have an ID's length, but IDs are full of capitals."""
    return word.isalpha() and word[1:].islower()


def _checked(situation: Situation) -> Situation:
    rules, cube = situation.rules, situation.cube
    if situation.dice and situation.doubled:
        raise _refusal("bad-dice")
    if situation.doubled and cube.owner == situation.turn.other:
        raise _refusal("bad-cube")
    if not rules.length:
        return replace(situation, crawford=False)
    if min(situation.score) >= rules.length:
        raise _refusal("bad-score")
    if situation.crawford and max(situation.score) < rules.length - 1:
        raise _refusal("bad-score")
    if situation.crawford and (situation.doubled or cube.value > 1):
        raise _refusal("bad-cube")
    return situation
