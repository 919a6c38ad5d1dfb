"""The manual says what the product does."""

import doctest
import re

import click
import pytest

from scorekeeper.cli import main
from scorekeeper.scoring import load_game, score_game
from scorekeeper.web.http.rate_limits import ALLOWANCES
from tests.support.server import ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
CONTEXT = click.Context(main)


@pytest.mark.parametrize("name", main.list_commands(CONTEXT))
def test_every_command_and_flag_is_documented(name):
    assert re.search(rf"`{name}\b", PAGES[ROOT / "README.md"])
    manual = "".join(text for text in PAGES.values() if f"scorekeeper {name}" in text)
    flags = [each.opts[0] for each in main.get_command(CONTEXT, name).params]
    assert [flag for flag in flags if flag.startswith("--") and flag not in manual] == []


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for page, text in PAGES.items():
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', text):
            assert (page.parent / target).exists(), (page.name, target)
        assert page.name == "README.md" or f"docs/{page.name}" in PAGES[ROOT / "README.md"]


def test_the_game_files_examples_work():
    page = ROOT / "docs/game-file.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8")[:2] == (0, 3)
    [example] = re.findall(r"(?s)```json\n(.*?)```", PAGES[page])
    assert score_game(load_game(example)).scores == (120 + 61 + 151, 95 + 51 + 61)


def test_the_security_page_gives_the_rate_limits():
    for browser, address, _ in ALLOWANCES.values():
        assert f"| {browser:,} | {address:,} |" in PAGES[ROOT / "docs/security.md"]
