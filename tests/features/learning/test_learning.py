import re

import pytest

from bot.chat.command import Listed
from bot.chat.i18n import LANGUAGES, Words
from bot.chat.messages import pictures
from bot.chat.reply import Style
from bot.features.learning.guides import HELP
from bot.features.learning.lessons import LESSONS
from engine import legal_plays
from engine.position import START
from engine.rules import Rules
from engine.situation import Situation
from render.scene import Scene
from render.themes import Look
from tests.support.club import ALICE, COMMANDS, HERE, MANAGER

COURSE = [
    [],
    ["8→5", "6→5"],
    ["24→20", "24→20", "13→9", "13→9"],
    ["24→19", "19→13"],
    ["13→9 💥", "13→11"],
    ["{bar}→22", "13→7"],
    ["5→{off}", "3→{off}"],
    ["{gammon}"],
    ["{backgammon}"],
]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_newcomer_taps_through_the_lesson_to_a_first_game(club, language):
    words = Words(language)
    names = {name: words(f"label-{name}") for name in ("bar", "off")}
    names |= {name: words(f"choice-{name}") for name in ("gammon", "backgammon")}
    await club.slash(ALICE, "language", language=language)
    await club.slash(MANAGER, "settings", length=7, nackgammon=True)
    page = await club.slash(ALICE, "learn")
    for taps in COURSE:
        for label in taps:
            assert words("button-next") not in page.labels
            page = await club.click(ALICE, page, label.format(**names))
        assert page.private
        assert page.reply.file
        page = await club.click(ALICE, page, words("button-next"))
    assert club.posts[HERE.channel] == []
    await club.click(ALICE, page, words("button-beginner"))
    table = await club.table()
    assert (table.computer.level, table.rules) == ("beginner", Rules())


async def test_a_wrong_try_gets_a_pointer_and_another_go(club):
    page = await club.click(ALICE, await club.type(ALICE, "!learn"), "Learn to play")
    for label in ("Next", "24→21", "Undo", "13→10", "24→23"):
        page = await club.click(ALICE, page, label)
    assert "look for 8→5" in page
    assert "8→5" in (await club.click(ALICE, page, "Try again")).labels


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each.dice], ids=lambda each: each.name
)
def test_an_exercise_that_can_be_failed_says_what_to_try(lesson):
    passes = [bool(lesson.goal(play.result)) for play in legal_plays(lesson.position, lesson.dice)]
    assert any(passes)
    assert all(passes) != Words().knows(f"lesson-{lesson.name}-again")


@pytest.mark.parametrize("command", ["learn", "rules"])
async def test_the_first_picture_draws_the_route(club, command):
    route = pictures.board_file(Scene(Situation(START), shows_route=True), Look(), Words())
    assert (await club.slash(ALICE, command)).reply.file.data == route.data


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_lesson_describes_the_buttons_that_it_shows(club, language):
    words = Words(language)
    await club.slash(ALICE, "language", language=language)
    pages = [await club.slash(ALICE, "learn")]
    for taps in COURSE[:4]:
        page = pages[-1]
        for label in (*taps, words("button-next")):
            page = await club.click(ALICE, page, label)
        pages.append(page)
    moving, hitting = pages[1], pages[4]
    assert "⚂ 8→5" in moving.text
    assert "⚂ 8→5" in [each.label for each in moving.buttons]
    colours = {(each.label[0], each.style) for each in moving.buttons if "→" in each.label}
    assert colours == {("⚂", Style.MAIN), ("⚀", Style.GO)}
    assert "💥" in hitting.text
    assert {each.style for each in hitting.buttons if "💥" in each.label} == {Style.DANGER}


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_names_every_listed_command_and_only_real_ones(language):
    text = " ".join(Words(language)(f"help-page-{name}", prefix="!") for name in HELP)
    listed = {each.name.split()[0] for each in COMMANDS if each.listed is not Listed.NO}
    assert {"help", *re.findall(r"(?<!\w)/([a-z]+)", text)} == listed


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_explains_every_command_that_can_be_typed(club, language):
    await club.slash(ALICE, "language", language=language)
    words = Words(language)
    for command in (each for each in COMMANDS if not each.button_only):
        shown = await club.type(ALICE, f"!help {command.name}")
        assert f"{command.name}` {words(f'command-{command.key}')}" in shown
        assert all(f"`{option.name}:" in shown for option in command.options)


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("tournament", "- `/tournament create` Open a tournament"),
        ("tournamnet", "**Tournaments and leagues**"),
        ("tournament craete", "`format:"),
        ("/Challenge", "`stake:"),
        ("!undo", "`!undo`"),
        ("m", "`/move`"),
        ("กติกา", "`!rules`"),
        ("clubs", "**Clubs**"),
        ("2", "**Moving**"),
        ("xyzzy", "I don't know that command"),
    ],
)
async def test_help_takes_a_command_as_people_type_it(club, asked, shown):
    assert shown in await club.type(ALICE, f"!help {asked}")
