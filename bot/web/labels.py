"""The words that the page puts together itself."""

from bot.chat.i18n import Words

# The page fills these in.
_BLANKS = {name: f"{{{name}}}" for name in ("point", "count", "name", "dice", "value", "start")}


def of(words: Words) -> dict[str, str]:
    """The page's `Labels`."""
    return {
        "language": words.language,
        "title": words("touch-title"),
        "undo": words("button-undo"),
        "confirm": words("button-confirm"),
        "more": words("button-more"),
        "close": words("touch-close"),
        "offline": words("touch-offline"),
        "soundOn": words("touch-sound", on=words("on")),
        "soundOff": words("touch-sound", on=words("off")),
        "otherGame": words("touch-other-game"),
        "help": words("touch-help"),
        "keys": words("touch-keys"),
        "pips": words("touch-pips"),
        "review": words("touch-review"),
        "previous": words("touch-previous"),
        "next": words("touch-next"),
        "nextMistake": words("touch-next-mistake"),
        "showBest": words("touch-show-best"),
        "decision": words("touch-decision"),
        "bar": words("label-bar"),
        "off": words("label-off"),
        "point": words("touch-point", **_BLANKS),
        "checkers": words("touch-checkers", **_BLANKS),
        "empty": words("touch-empty"),
        "canMove": words("touch-can-move"),
        "canLand": words("touch-can-land"),
        "dice": words("touch-dice", **_BLANKS),
        "swap": words("touch-swap"),
        "cube": words("touch-cube", **_BLANKS),
        "moved": words("touch-moved", **_BLANKS),
        "undone": words("touch-undone"),
        "noMove": words("touch-no-move"),
        "whole": words("touch-whole"),
        "score": words("touch-score"),
        "clock": words("touch-clock"),
        "hit": words("touch-hit"),
    }
