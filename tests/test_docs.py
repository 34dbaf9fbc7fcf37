"""The manual's examples run, and its tables agree with the code."""

import doctest
import json
import re
import shlex
import shutil
import sys
from urllib.parse import parse_qsl

import pytest

from environment import ROOT
from president import Match, Rules
from president.cli.main import main
from president.engine.rules import CHOICES, PRESETS
from president.protocol.house import as_text
from president.store.data import LocalData
from president.store.links import KEYS, read_link
from president.store.storage import Storage
from tests.sessions import new_save
from tests.visits import as_file

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)
    assert found
    return found


def row(page, name):
    """Give the words in backticks of the table row that starts with `name`, cell by cell."""
    [line] = re.findall(rf"^\| `{name}` \|(.*)", text_of(page), re.MULTILINE)
    return [re.findall("`(.+?)`", cell) for cell in line.split("|")]


def test_the_python_session():
    [session] = examples("python.md", "pycon")
    test = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, session.count(">>>"))


def test_the_arena_commands_and_the_bot_of_ones_own(tmp_path, monkeypatch, capsys):
    [bot] = examples("python.md", "python")
    (tmp_path / "mine.py").write_text(bot)
    (tmp_path / "out").mkdir()
    shutil.copy(ROOT / "president/bots/weights.bin", tmp_path / "out")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    for line in re.findall("^president (arena .*)", text_of("python.md"), re.MULTILINE):
        short = "--matches 1 --rule target=1" if "--matches" in line else "--hands 1"
        assert main(shlex.split(f"{line} {short} --jobs 1")) == 0, line
    assert "mine:Bold" in capsys.readouterr().out


def test_the_record():
    [record] = examples("formats.md", "json")
    match = Match.from_record(json.loads(record), check_all=True)
    assert (match.scores, match.view(0).cards, match.seating) == ([2, 0, 0], ("X",), [0, 2, 1])


def test_every_key_of_a_match_file_is_described():
    assert [key for key in as_file(new_save()) if f"`{key}`" not in text_of("formats.md")] == []


def test_the_link_and_its_keys():
    [link] = examples("playing.md", "text")
    setup, refused = read_link(parse_qsl(link.strip("?\n")), LocalData(Storage({})))
    assert (setup.levels, refused) == (["expert"] * 3, [])
    assert all(row("playing.md", key) for key in KEYS)


def test_the_tables_of_rules_and_presets():
    for rule, choices in CHOICES.items():
        assert row("playing.md", rule)[0] == list(map(as_text, choices))
    for preset in PRESETS:
        pairs = [(*word.split("="), "true")[:2] for word in row("playing.md", preset)[0]]
        setup, _ = read_link([("players", "4"), *pairs], LocalData(Storage({})))
        assert setup.rules == Rules.preset(preset)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text_of(page)):
        target = page.parent / path
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
