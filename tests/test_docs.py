import doctest
import re
from pathlib import Path

import engine
import render
from bot.chat.command_table import COMMANDS
from bot.cli.config import NAMES

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
MANUAL = "\n".join(PAGES.values())


def test_the_python_example_runs():
    result = doctest.testfile(
        str(ROOT / "docs/reference.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted
    assert not result.failed


def test_everything_public_is_in_the_manual():
    names = [*engine.__all__, *render.__all__, *NAMES]
    for command in COMMANDS:
        if not command.button_only:
            names += [f"`/{command.name}", *(f"`{alias}`" for alias in command.aliases)]
            names += [option.name for option in command.options]
    assert [name for name in names if name not in MANUAL] == []


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"(?:\]\(|src=\")(?!https?:)([^)#\"]*)#?([^)\"]*)", text):
            path = (page.parent / target).resolve() if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[path], re.MULTILINE)
                assert anchor in [each.lower().replace(" ", "-") for each in headings]
