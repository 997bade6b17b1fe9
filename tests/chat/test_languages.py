import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import bot
from bot.chat.i18n import LANGUAGES, Words, sources
from bot.discord_app.declaration import declaration
from tests.support.club import ALICE, BOB, COMMANDS, DM, MANAGER

ROOT = Path(bot.__file__).parents[1]
THAI = re.compile("[ก-๛]")
SPANISH = """
choice-es = Español
command-roll = Tirar
input-command-undo = deshacer
input-yes = sí
refusal-no-game = No hay partida
refusal-rich-enough = Tienes { $misspelt } fichas
"""
DECLARE_AND_PLAY = """
from bot.chat.command import CommandTable
from bot.chat.core import CORE
from bot.cli import main
from bot.discord_app.declaration import declaration
[roll] = [each for each in declaration(CommandTable(CORE.commands)) if each["name"] == "roll"]
print(*sorted(":".join(each) for each in roll["description_localizations"].items()))
main(["local"])
"""


def messages(language):
    return {
        key: each for key, each in every_entry(language).items() if not key.startswith("input-")
    }


@cache
def every_entry(language):
    entries = [entry for text in sources(language) for entry in parse(text).body]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


class Facts(Visitor):
    def __init__(self, catalogue, key):
        self.catalogue, self.names = catalogue, set()
        self.visit(catalogue[key])

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(self.catalogue[node.id.name])


def test_every_message_is_translated_with_the_same_facts():
    english, thai = messages("en"), messages("th")
    for key in english:
        facts = Facts(english, key).names
        assert Facts(thai, key).names == facts, key
        given = dict.fromkeys(facts, 1)
        assert Words("en")(key, **given)
        assert THAI.search(Words("th")(key, **given)) or key in ("choice-en", "payment"), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_no_key_or_fact_that_the_bot_would_ignore(language):
    english, own = messages("en"), messages(language)
    referred_to = re.findall(r"{ *([a-z-]+) *}", "".join(sources(language)))
    assert own.keys() - english.keys() <= {f"choice-{language}", *referred_to}
    for key in own.keys() & english.keys():
        assert Facts(own, key).names <= Facts(english, key).names, key
    choices = {
        each for command in COMMANDS for option in command.options for each in option.choices
    }
    meanings = {f"input-command-{command.key}" for command in COMMANDS}
    meanings |= {f"input-choice-{choice}" for choice in choices}
    meanings |= {key for key in every_entry("en") if not re.match("input-(command|choice)-", key)}
    assert every_entry(language).keys() - own.keys() <= meanings


def test_no_other_name_of_a_command_is_taken_by_another():
    aliases = {alias: each for each in COMMANDS for alias in each.aliases}
    assert len(aliases) == sum(len(set(each.aliases)) for each in COMMANDS)
    assert {alias: COMMANDS.find(alias) for alias in aliases} == aliases


def test_a_language_is_added_in_part_by_one_file(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    (folder := tmp_path / "bot/chat/locales/es").mkdir()
    (folder / "todo.ftl").write_text(SPANISH, encoding="utf-8-sig")
    lines = "!language español", "!deshacer", "!daily", "!settings threads:sí", "1"
    run = subprocess.run(
        [sys.executable, "-c", DECLARE_AND_PLAY],
        input="".join(f"ana: {line}\n" for line in lines),
        env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}", "PYTHONUTF8": "1"},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "es-419:Tirar es-ES:Tirar th:" in run.stdout
    assert "No hay partida" in run.stdout
    assert "You have 1,000 chips" in run.stdout
    assert "Every game in a thread: yes" in run.stdout


@pytest.mark.parametrize(
    ("chosen", "avoided"),
    [
        ("กด", "แตะ|คลิก|จิ้ม"),  # press
        ("เส้นบาร์", "(?<!เส้น)บาร์"),  # the bar
        ("แต้มเบิ้ล", "แต้มคู่|แต้มเหมือนกัน"),  # a double; the first also means an even number
        ("เดินทีละลูก", "ก้าว"),  # a step, word for word
        ("แท็ก", "กล่าวถึง"),  # mention
        ("คำท้านี้ส่งถึง", "คำท้านี้เป็นของ"),
        ("ปุ่มนี้เป็นของกระดานเก่า", "ไกลกว่าปุ่ม"),
        ("ชนะ", "ชนะแบบ(?:ธรรมดา|{ win-kind })"),
        ("ปานกลาง", "ระดับชมรม"),  # the computer's second level
        ("แบ็กแกมมอน", "สกา(?![ก-๛])"),  # a different game
    ],
)
def test_thai_keeps_to_its_chosen_terms(chosen, avoided):
    text = re.sub(r"(?m)^input-.*", "", "\n".join(sources("th")))
    assert chosen in text
    assert [line for line in text.splitlines() if re.search(avoided, line)] == []


@pytest.mark.parametrize(
    ("win", "said"), [("single", "ชนะ!"), ("gammon", "ชนะแกมมอน!"), ("backgammon", "ชนะแบ็กแกมมอน!")]
)
def test_thai_names_the_kind_of_a_win_only_when_it_counts_extra(win, said):
    assert Words("th")("wins-game", player="A", win=win) == f"🏆 A {said}"


def test_every_command_and_option_is_described_in_thai():
    for command in declaration(COMMANDS):
        for part in (command, *command["options"]):
            assert len(part["description"]) <= 100
            assert THAI.search(part["description_localizations"]["th"])


async def test_a_user_is_answered_in_their_language_even_when_typing(club):
    assert THAI.search((await club.slash(ALICE, "undo", locale="th")).text)
    assert THAI.search((await club.type(ALICE, "!undo")).text)
    assert "no game" in await club.type(BOB, "!undo")
    assert "challenges anyone" in await club.slash(BOB, "challenge", locale="en-US")


async def test_public_messages_follow_the_server(club):
    await club.slash(MANAGER, "language", language="th")
    assert "ท้า" in await club.slash(ALICE, "challenge", locale="en-GB")
    assert "your own" in await club.slash(ALICE, "accept", locale="fr")
    await club.slash(BOB, "accept")
    assert "ชนะ" in await club.play_out()


async def test_only_a_manager_sets_the_servers_language(club):
    assert "manage" in await club.type(ALICE, "!language th server")
    await club.type(ALICE, "!language th")
    assert THAI.search((await club.slash(ALICE, "undo", locale="en-US")).text)
    assert "challenges" in await club.slash(BOB, "challenge")


async def test_a_dm_is_in_its_users_language(club):
    assert "ตาของ" in await club.slash(ALICE, "computer", DM, locale="th")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("command", "pages"), [("help", 7), ("rules", 9)])
async def test_guides_are_short_pages(club, language, command, pages):
    await club.slash(ALICE, "language", language=language)
    seen = [await club.slash(ALICE, command)]
    while "▶" in seen[-1].labels:
        seen.append(await club.click(ALICE, seen[-1], "▶"))
    assert len({page.text for page in seen}) == pages
    assert max(len(page.text) for page in seen) < 650
    assert any(page.reply.file for page in seen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_follows_a_bullet_so_closely_that_markdown_joins_them(language):
    assert re.findall(r"^ +- .*\n +[^-\s].*", "".join(sources(language)), re.MULTILINE) == []


def test_the_thai_keeps_to_its_glossary():
    manual = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8")
    terms = re.findall(r"(?m)^\| [A-Z][a-z ]+ \| ([ก-๛]+) \| (`.*`) \|$", manual)
    thai = "\n".join(
        line
        for text in sources("th")
        for line in text.splitlines()
        if not line.startswith("input-")
    )
    assert len(terms) >= 3
    for word, never in terms:
        assert word in thai
        for pattern in re.findall("`(.*?)`", never):
            assert not re.findall(f"(?m)^(.*{pattern})", thai), f"say {word}"


async def test_a_public_message_is_in_its_readers_language_unless_a_manager_chose(club):
    for command in ("profile", "leaderboard"):
        assert THAI.search((await club.slash(ALICE, command, locale="th")).text)
    assert THAI.search((await club.slash(ALICE, "challenge", opponent=BOB, locale="th")).text)
    await club.slash(ALICE, "withdraw", locale="th")
    await club.slash(BOB, "profile", locale="en-US")
    assert "challenges" in await club.slash(ALICE, "challenge", opponent=BOB, locale="th")
    await club.type(MANAGER, "!language en server")
    assert not THAI.search((await club.slash(ALICE, "profile", locale="th")).text)
