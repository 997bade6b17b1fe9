"""Values for any command's options, chosen by each option's name or else by its kind."""

from functools import cache
from pathlib import Path

from bot.chat.options import Kind
from bot.model.people import COMPUTER
from tests.support.club import upload

ROLE = 77
_TEXTS = {
    "by": ["20m", "1h"],
    "clock": ["standard", "relaxed", "1+10"],
    "command": ["tournament", "challenge"],
    "cube": ["1", "2 white"],
    "deadline": ["20m", "1d"],
    "dice": ["6-3", "0"],
    "id": ["XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "4HPwATDgc/ABMA"],
    "move": ["13/8", "6/5"],
    "only": ["A", "B"],
    "play": ["24/23", "13/8", "8/5 6/5", "24/18 13/11"],
    "prefix": ["!"],
    "score": ["7-3", "5-4", "1-0", "3-1/7"],
    "second": ["1h"],
    "since": ["2027-01-01"],
    "start": ["10m", "1h", "8pm", "every fri at 8", "03/04 20:00 CST"],
    "time": ["2m", "1d or 2d", "8pm", "03/04 20:00 CST"],
    "timezone": ["Asia/Bangkok", "Europe/London"],
    "turn": ["white", "black"],
}
_NUMBERS = {
    "division": [4],
    "fee": [0, 10],
    "length": [1, 1, 3],
    "limit": [2, 4, 8],
    "max_stake": [1000],
    "page": [1, 1, 2],
    "part": [1],
    "stake": [0, 1, 5],
}


@cache
def transcript():
    path = Path(__file__).parents[1] / "data/ordinary/resumed-post-crawford.mat"
    return upload(path.read_bytes())


def rating_list(rng, people):
    rows = (f"{each.name};{rng.randint(1200, 1900)},5" for each in rng.sample(people, 3))
    return upload("\n".join(rows).encode())


def options_for(command, members, table=None):
    """All the required options, and a few of the others. People are mostly those at `table`."""
    rng = members.rng
    share = rng.choice([0, 1, 2]) / max(2, len(command.options))
    chosen = [each for each in command.options if each.required or rng.random() < share]
    values = {option.name: _value(option, members, table) for option in chosen}
    if command.name == "club import" and "file" in values:
        values["file"] = rating_list(rng, members.people)
    return values


def _value(option, members, table):
    rng = members.rng
    match option.kind:
        case Kind.PERSON:
            return rng.choice([*members.people, COMPUTER, *(table.people * 4 if table else ())])
        case Kind.CHANNEL:
            return rng.choice(members.rooms).channel
        case Kind.ROLE:
            return ROLE
        case Kind.FLAG:
            return rng.random() < 0.7
        case Kind.CHOICE:
            return rng.choice(option.choices)
        case Kind.FILE:
            return transcript()
        case Kind.NUMBER:
            return rng.choice(_NUMBERS.get(option.name, [1, 2, 3, 4]))
    return rng.choice(_TEXTS.get(option.name, ["for a reason"]))


def as_typed(name, options):
    """A command as it would be typed. A file is attached instead."""

    def written(value):
        if isinstance(value, bool):
            return "yes" if value else "no"
        return f"<@{value.id}>" if hasattr(value, "id") else f'"{value}"'

    words = [f"{key}:{written(value)}" for key, value in options.items() if key != "file"]
    return " ".join([f"!{name}", *words])
