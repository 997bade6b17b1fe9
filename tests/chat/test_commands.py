"""The table of commands, and what it offers a feature: subcommands, menus, forms and pages."""

import inspect
import random
import re
from typing import get_args, get_type_hints

import pytest

from bot.chat import options, pages
from bot.chat.command import Command, CommandTable
from bot.chat.options import Kind
from bot.chat.request import Upload
from bot.features import FEATURES
from bot.host.host import Host
from bot.local.terminal import Terminal
from bot.model.durations import DAY
from bot.model.people import Person
from bot.store.database import open_store
from tests.support import quiz
from tests.support.club import ALICE, BOB, COMMANDS, NoCoach

TYPES = {Kind.PERSON: Person, Kind.NUMBER: int, Kind.CHANNEL: int, Kind.ROLE: int, Kind.FLAG: bool}
TYPES |= {Kind.CHOICE: str, Kind.TEXT: str, Kind.FILE: Upload}


def mismatches(command):
    """How a handler's keywords differ from its command's options."""
    _, *parameters = inspect.signature(command.handler).parameters.values()
    taken = {}
    for each in parameters:
        if each.kind is each.VAR_KEYWORD:
            [unpacked] = get_args(each.annotation)
            taken |= {name: (hint, False) for name, hint in get_type_hints(unpacked).items()}
        else:
            taken[each.name] = each.annotation, each.default is each.empty
    declared = {option.name: option for option in command.options}
    found = sorted(taken.keys() ^ declared.keys())
    for name in taken.keys() & declared.keys():
        (hint, is_needed), option = taken[name], declared[name]
        kinds = get_args(hint) or (hint,)
        fits = TYPES[option.kind] in kinds or (option.choices or None) in (
            kinds,
            get_args(kinds[0]),
        )
        # A button's id always holds what its handler needs.
        if not fits or (is_needed != option.required and not command.button_only):
            found.append(name)
    return sorted(found)


@pytest.mark.parametrize("command", list(COMMANDS), ids=lambda command: command.name)
def test_each_handler_takes_exactly_its_options(command):
    assert mismatches(command) == []


def test_a_handler_that_differs_is_noticed():
    async def handler(ctx, needed: int, wrong: str = "", extra: int = 0, right: int = 0): ...

    declared = tuple(map(options.number, ("needed", "wrong", "lost", "right")))
    assert mismatches(Command("x", handler, declared)) == ["extra", "lost", "needed", "wrong"]


@pytest.mark.parametrize("name", ["move", "roll again"])
def test_two_commands_cannot_share_a_name(name):
    with pytest.raises(ValueError, match="two commands"):
        CommandTable([*COMMANDS, Command(name, quiz.pick)])


@pytest.fixture
def _quiz_words():
    remove = quiz.add_words()
    yield
    remove()


@pytest.fixture
async def club(stopped, _quiz_words):
    async with stopped.running(features=(*FEATURES, quiz.QUIZ)):
        yield stopped


@pytest.mark.parametrize(
    "text", ['!quiz create name:"Friday 2 night" 5', "!QUIZ Create rounds:5 name:“Friday 2 night”"]
)
async def test_a_subcommand_can_be_typed(club, text):
    assert (await club.type(ALICE, text)).text == "Friday 2 night has 5 rounds"


@pytest.mark.parametrize("text", ["!quiz", "!quiz nonsense"])
async def test_a_group_alone_lists_its_subcommands(club, text):
    assert "`quiz create` · `quiz list` · `quiz pick`" in await club.type(ALICE, text)


async def test_suggestions_can_be_asked_for_by_typing(club):
    assert "`bear-offs` · `blitzes`" in await club.type(ALICE, "!quiz pick topic:?")
    assert "nothing to suggest" in await club.type(ALICE, "!move ?")


async def test_a_long_reply_begins_at_its_top_and_is_paged_for_a_day(club):
    first = await club.slash(ALICE, "quiz list", count=100)
    seen = [first]
    while "▶" in seen[-1].labels:
        seen.append(await club.click(BOB, seen[-1], "▶"))
    numbers = re.findall(r"^\d+", "\n".join(page.text for page in seen), re.MULTILINE)
    assert numbers == [str(number) for number in range(1, 101)]
    assert [page.private for page in seen] == [False, True, True]
    await club.pass_time(DAY + 1)
    assert "no longer kept" in await club.click(BOB, first, "▶")


def test_pages_lose_nothing():
    rng = random.Random(1)
    for _ in range(200):
        lengths = rng.choices([0, 1, 50, 900, 1799, 1800, 1801, 5000], k=rng.randint(1, 8))
        text = "\n".join("x" * length for length in lengths)
        split = pages.split(text)
        assert max(map(len, split)) <= 2000
        assert "".join(split).count("x") == sum(lengths)


@pytest.mark.usefixtures("_quiz_words")
async def test_menus_and_forms_work_in_the_terminal(tmp_path):
    printed = []
    async with open_store(tmp_path / "local.db") as store:
        terminal = Terminal(
            Host(store, NoCoach()), tmp_path, printed.append, [*FEATURES, quiz.QUIZ]
        )
        for line in ("!quiz pick", "2", "!quiz create", "!quiz create name:Cup rounds:4"):
            await terminal.hear(f"alice: {line}")
        await terminal.close()
    assert "[2] Blitzes" in printed[0]
    assert "You chose blitzes" in printed[1]
    assert "quiz create rounds:… name:…" in printed[2]
    assert "Cup has 4 rounds" in printed[3]


async def test_the_terminal_prints_a_start_time_once(tmp_path):
    printed = []
    async with open_store(tmp_path / "local.db") as store:
        terminal = Terminal(Host(store, NoCoach()), tmp_path, printed.append)
        await terminal.hear("alice: !tournament create start:2h")
        await terminal.close()
    assert re.search(r"^Starts [\d-]+ [\d:]+\.$", printed[0], re.MULTILINE)
