"""Reading a command that was typed: `!challenge @bob 10 pace:fast`."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

from bot.chat import markup, spelling
from bot.chat.command import CommandTable
from bot.chat.i18n import means
from bot.chat.options import Kind, Option, is_yes_or_no
from bot.model.caller import Refusal
from bot.model.people import Person
from engine.hops import is_notation

# Thai is written without spaces, so a name also ends at a digit or a mention.
_NAME = re.compile(r"\s*([^\s\d<]+)\s*(.*)", re.DOTALL)
_WORD = re.compile(r'<[@#][!&]?\d+>|\w+[:=]["“][^"“”]*["”]|[^\s<]+|<')
_LABELLED = re.compile(r'([a-z_]+)[:=](?:["“](.*)["”]|(.*))', re.IGNORECASE | re.DOTALL)
_CHANNEL = re.compile(r"<#([0-9]{1,19})>")
_ROLE = re.compile(r"<@&([0-9]{1,18}|[1-8][0-9]{18})>")
_SPACED_PLUS = re.compile(r"(?<=\d) \+ (?=\d)")
_QUOTES = ('"', "“", "”")
_SMALL_NUMBER = re.compile(r"\d{1,3}")
_NUMBER_LIKE = re.compile(r"[-+−]?[.,]?\d")


def split_command(commands: CommandTable, text: str) -> tuple[str, str]:
    """Split typed text into a command's name and the rest. The name is empty if it is no command.

    A group's first word alone counts as a name, so that its subcommands can be listed.
    """
    name, rest = _first_word(text)
    if commands.subcommands(name):
        second, options = _first_word(rest)
        if commands.find(f"{name} {second}") not in commands.subcommands(name):
            return name, rest
        name, rest = f"{name} {second}", options
    command = commands.find(name)
    return (command.name, rest) if command and not command.button_only else ("", text)


def near_command(commands: CommandTable, text: str, *, surely_ours: bool) -> str | None:
    """The text with its command spelt right, if that was misspelt.

    Unless the text is `surely_ours`, only a plain slip counts, since other bots share the prefix.
    """
    name, rest = _first_word(text)
    if group := commands.subcommands(name):
        second, rest = _first_word(rest)
        near = spelling.likeliest(second, [each.name.split()[1] for each in group])
        return near and f"{name} {near} {rest}".strip()
    known = commands.first_words()
    if name in known:
        return None
    near = spelling.slip_of(name, known)
    if not near and (surely_ours or is_notation(rest)):
        near = spelling.likeliest(name, known if surely_ours else ["move"])
    return near and f"{near} {rest}".strip()


def bare_command(text: str) -> str | None:
    """The command for a roll or a cube action, if the text is nothing but a word for it."""
    word = text.rstrip(".! ")
    commands = "roll", "double", "take", "drop"
    return next((each for each in commands if means(word, f"bare-{each}")), None)


def wants_suggestions(options: Sequence[Option], text: str) -> Option | None:
    """The option that `?` or `name:?` asks about, if it has suggestions."""
    asking = (each for each in options if text.lower() in ("?", f"{each.name}:?"))
    return next((each for each in asking if each.suggest), None)


def _first_word(text: str) -> tuple[str, str]:
    found = _NAME.match(text)
    return (found[1].casefold(), found[2].strip()) if found else ("", text.strip())


def read_options(
    options: Sequence[Option], text: str, mentions: Mapping[str, Person], *, spaced: bool = True
) -> dict[str, object]:
    """Each option that the text gives. Raises Refusal.

    A word is `name:value` or `name:"several words"`, or fills the first free option that it fits.
    Whatever fits none belongs to the command's text option, if it has one. Where values are
    `spaced`, as people type them and buttons do not, text needs no quotes.
    """
    by_name = {option.name: option for option in options}
    texts = (option for option in options if option.kind is Kind.TEXT)
    prose = min(texts, key=lambda option: bool(option.looks_like), default=None)
    if prose and len(options) == 1:
        text = re.sub(rf"^{prose.name}[:=]\s*", "", text, flags=re.IGNORECASE)
        return {prose.name: text} if text else {}
    values: dict[str, object] = {}
    rest: list[str] = []
    option: Option | None
    words = _WORD.findall(_SPACED_PLUS.sub("+", text) if "clock" in by_name else text)[::-1]
    while words:
        word = words.pop()
        free = sorted((o for o in options if o.name not in values), key=lambda o: not o.looks_like)
        is_quoted = word.endswith(_QUOTES)
        if named := _named(by_name, prose, word, words):
            option, word = named
            if spaced and option.kind is Kind.TEXT and not (option.looks_like or is_quoted):
                word = " ".join([word, *_rest_of_text(options, words, takes_numbers=True)])
        else:
            option = next((o for o in free if _fits(o, word)), None)
            if spaced and options and options[0].name == "name" and "name" not in values:
                more = [] if _is_label(options, word) else _rest_of_text(options, words[:])
                if not (option and values) and _begins_name(options, option, word, more):
                    del words[len(words) - len(more) :]
                    option, word = options[0], " ".join([word, *more]).strip("".join(_QUOTES))
            elif spaced and not (option or values) and _begins_id(options, word):
                more = _rest_of_text(options, words, takes_numbers=True)
                option, word = options[0], " ".join([word, *more])
        if option and option.name in values:
            raise Refusal("option-twice", option=option.name)
        if option:
            values[option.name] = _value(option, word, mentions)
        elif prose and prose is [o for o in options if o.kind is not Kind.FILE][-1]:
            rest.append(word)
        else:
            raise _not_understood(options, values, word)
    if prose and rest:  # after `reason:two words`, the first word is already there
        values[prose.name] = " ".join([str(values.get(prose.name, "")), *rest]).strip()
    return values


def _rest_of_text(
    options: Sequence[Option], later: list[str], *, takes_numbers: bool = False
) -> list[str]:
    """Pop the further words of a text: those before the next `name:` or mention.

    Words at its end that can be options are left, unless they have a capital. So `Friday Night
    swiss 5` gives a format and a length, and `Premier League` is all a name.
    """
    run = list(takewhile(lambda w: w[0] != "<" and not _is_label(options, w), reversed(later)))
    end = at = len(run)
    while at:
        at -= 1
        if _is_keyword(options, run[at]):
            end = at
        elif _SMALL_NUMBER.fullmatch(run[at]):
            end = end if takes_numbers else at
        elif not (at and _is_value_of(options, run[at - 1], run[at])):
            break
    del later[len(later) - end :]
    return run[:end]


def _begins_name(
    options: Sequence[Option], fits: Option | None, word: str, more: Sequence[str]
) -> bool:
    """Whether a word begins a name, and is not an option or a misspelt one."""
    if _is_label(options, word) or _is_keyword(options, word):
        return False
    return bool(more) or not (fits or (word.islower() and _guess(options, word)))


def _begins_id(options: Sequence[Option], word: str) -> bool:
    """Whether a first word is a position that other text options follow: `!whatif ID dice:6-3`."""
    return bool(options) and options[0].name == "id" and not _is_label(options, word)


def _is_label(options: Sequence[Option], word: str) -> bool:
    labelled = _LABELLED.fullmatch(word)
    return bool(labelled and spelling.likeliest(labelled[1], [each.name for each in options]))


def _is_keyword(options: Sequence[Option], word: str) -> bool:
    return word == word.lower() and any(word == o.name or o.choice(word) for o in options)


def _is_value_of(options: Sequence[Option], name: str, word: str) -> bool:
    """Whether two words give an option without a colon, as in `seeded no` or `start 30m`."""
    return any(
        name == o.name and (is_yes_or_no(word) if o.kind is Kind.FLAG else o.kind is Kind.TEXT)
        for o in options
    )


def _guess(options: Sequence[Option], word: str) -> str | None:
    """The option that a word was most likely meant as, written as it should be typed."""
    labelled = _LABELLED.fullmatch(word)
    value = labelled[2] or labelled[3] if labelled else ""
    meant = {
        o.name: f"{o.name}:{value or ('yes' if o.kind is Kind.FLAG else '…')}" for o in options
    }
    if not labelled:
        meant |= {choice: f"{o.name}:{choice}" for o in options for choice in o.choices}
    near = spelling.likeliest(labelled[1] if labelled else word, meant)
    return near and meant[near]


def _not_understood(options: Sequence[Option], given: Collection[str], word: str) -> Refusal:
    """Name a word and its likeliest meaning: a near option, or else the next one to be given."""
    free = [each for each in options if each.name not in given]
    if guess := _guess(free, word):
        return Refusal("did-you-mean", word=markup.quoted(word), meant=markup.quoted(guess))
    if not free:
        return Refusal("word-too-many" if options else "no-options", word=markup.quoted(word))
    return Refusal("unexpected-word", word=markup.quoted(word), usage=free[0].usage)


def _named(
    by_name: Mapping[str, Option], prose: Option | None, word: str, later: list[str]
) -> tuple[Option, str] | None:
    """The option that a word names, and its value; None if it names none.

    If the value is the next word, that is popped from `later`, which is in reverse order.
    """
    needs_prose = bool(prose and prose.required)
    if (labelled := _LABELLED.fullmatch(word)) and (option := by_name.get(labelled[1].lower())):
        if option is prose and needs_prose:
            return None
        return option, labelled[2] or labelled[3] or (later.pop() if later else "")
    option = by_name.get(word.lower())
    if option and option.kind is Kind.FLAG:
        return option, later.pop() if later and is_yes_or_no(later[-1]) else "yes"
    if option and later and not needs_prose:
        return option, later.pop()
    if means(word, "unrated") and "rated" in by_name:
        return by_name["rated"], "no"
    if [each.kind for each in by_name.values()] == [Kind.FLAG] and is_yes_or_no(word):
        return next(iter(by_name.values())), word
    return None


def _fits(option: Option, word: str) -> bool:
    if option.looks_like:
        return bool(re.fullmatch(option.looks_like, word, re.IGNORECASE))
    match option.kind:
        case Kind.PERSON:
            return word.startswith(("<@", "@"))
        case Kind.CHANNEL:
            return word.startswith(("<#", "#"))
        case Kind.ROLE:
            return word.startswith("<@&")
        case Kind.NUMBER:
            return bool(_NUMBER_LIKE.match(word))
        case _:
            return option.choice(word) is not None


def _value(option: Option, word: str, mentions: Mapping[str, Person]) -> object:
    if option.kind is Kind.PERSON and (person := mentions.get(word.replace("!", ""))):
        return person
    if option.kind is Kind.CHANNEL and (found := _CHANNEL.fullmatch(word)):
        return int(found[1])
    if option.kind is Kind.ROLE and (found := _ROLE.fullmatch(word)):
        return int(found[1])
    return option.read(word)
