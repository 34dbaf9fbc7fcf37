"""A club's site in a real page: its name, its bots and what they import, and its languages."""

import json
import shutil
import sys

import pytest
from playwright.sync_api import expect

from e2e import harness, player
from president.cli.custom import customise
from president.cli.site import SiteError

pytestmark = pytest.mark.slow

NAME = '</title></script><b>"Å" & \\1'
BOT = """import heapq, random, fractions
from datetime import datetime
from helpers.counting import longest
try:
    import numpy
except ImportError:
    numpy = None

class Bold:
    def __init__(self, seed):
        self.turns = 0

    def choose(self, view):
        import difflib
        self.turns += 1
        year = datetime.strptime("2027", "%Y").year
        print("Bold", year, fractions.Fraction(1, 2), *difflib.get_close_matches("ab", ["abc"]))
        if self.turns == 2:
            return "X"
        return longest(view.legal_moves)
"""


@pytest.fixture
def make_site(site, tmp_path, monkeypatch):
    """Make a club's site from a club file and the files beside it."""
    monkeypatch.setattr(sys, "path", sys.path[:])

    def make_site(club, **files):
        for name, text in {"club.toml": club, **files}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        customise(shutil.copytree(site, tmp_path / "site"), tmp_path / "club.toml")
        return tmp_path / "site"

    yield make_site
    for module in "mine", "helpers", "helpers.counting":
        sys.modules.pop(module, None)


def test_the_name_stays_text_and_a_bot_plays_with_what_it_imports(make_site, host, browser):
    helpers = "def longest(moves): return max(moves, key=lambda move: len(move.cards))"
    files = {"mine.py": BOT, "helpers/counting.py": helpers}
    site = make_site(f"name = '{NAME}'\nbots = ['mine:Bold']", **files)
    host.sites[harness.PATH] = site
    page, printed = browser.new_page(**harness.context_options()), []
    page.on("console", lambda message: printed.append(message.text))
    page.goto(f"{host.url}?bots=MINE:bold&seed=7&pace=instant")
    harness.wait_for_phase(page, "setup")
    named = [
        page.title(),
        page.text_content("h1"),
        page.get_attribute("[property='og:title']", "content"),
        page.get_attribute("[name=apple-mobile-web-app-title]", "content"),
        json.loads((site / "manifest.webmanifest").read_text())["short_name"],
    ]
    assert named == [NAME] * 5
    player.start(page)
    while not player.messages(page).count():
        player.move(page)
        assert player.rest(page) == "turn"
    expect(player.messages(page)).to_contain_text("mine.py:19: IllegalMoveError: not your cards")
    player.play_until(page, "results")
    assert "Bold 2027 1/2 abc" in printed
    page.close()


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("\nimport tkinter", "mine.py, line 2: the page cannot have the module tkinter"),
        (
            "def Bold(seed):\n  from numpy import sum",
            "line 2: the page cannot have the module numpy",
        ),
        ("import president.cli.arena", "cannot have the module president.cli.arena"),
        ("class Bold(:", "mine.py, line 1: "),
        ("class Timid: pass", "mine has no function or class called Bold"),
    ],
)
def test_what_the_page_cannot_have_is_named_at_the_build(make_site, source, said):
    with pytest.raises(SiteError, match=said):
        make_site("bots = ['mine:Bold']", **{"mine.py": source})


def test_a_language_is_fetched_only_by_those_who_use_it_and_then_works_offline(
    tmp_path, host, launch
):
    checkout = harness.copy_checkout(tmp_path / "fork")
    names = checkout / "president/locale/__init__.py"
    names.write_text(names.read_text().replace('"English",', '"English", "sv": "Svenska",'))
    (folder := checkout / "president/locale/sv/LC_MESSAGES").mkdir(parents=True)
    (folder / "president.po").write_text('msgid "Play"\nmsgstr "Spela"\n')
    host.sites[harness.PATH] = harness.build_site(tmp_path / "site", checkout)
    page = launch().new_page()
    page.goto(host.url)
    page.wait_for_selector("[data-offline=ready]")
    assert not [url for url in host.requests if "language-sv" in url]

    player.tick(page.get_by_label("Svenska"))
    expect(player.action(page, "start")).to_have_text("Spela")
    host.stop()
    page.reload()
    harness.wait_for_phase(page, "setup")
    expect(player.action(page, "start")).to_have_text("Spela")
    expect(player.action(page, "open", "more")).to_have_text("More")
    host.start()
