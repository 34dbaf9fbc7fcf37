"""The recipes of docs/architecture.md, applied to a copy of the game."""

import re
import shutil
import subprocess
import sys

import pytest

from environment import ROOT

MANUAL = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


@pytest.fixture
def follow(tmp_path):
    """Apply the diff under a heading, and give a function that runs Python in the copy."""

    def run(*arguments):
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=tmp_path, text=True
        ).split()

    def follow(heading):
        for folder in "president", "scripts":
            shutil.copytree(ROOT / folder, tmp_path / folder)
        (tmp_path / "tests").mkdir()
        for helper in "visits.py", "network.py":
            shutil.copy(ROOT / "tests" / helper, tmp_path / "tests")
        diff = re.search(rf"### {heading}\n.*?```diff\n(.*?)```", MANUAL, re.DOTALL)[1]
        for hunk in diff.split("--- ")[1:]:
            name, *lines = hunk.splitlines(keepends=True)
            file, text = tmp_path / name.strip(), "".join(line[1:] for line in lines)
            if file.exists():
                source, anchor = file.read_text(encoding="utf-8"), lines[0][1:]
                assert source.count(anchor) == 1
                text = source.replace(anchor, text)
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return run

    return follow


def test_a_house_rule_reaches_the_engine_the_link_and_the_page(follow):
    script = """if True:
        from president import Match
        from tests.visits import Visit
        visit = Visit("ten_clears=true").house_rules()
        print("Tens clear the pile." in visit.press("fold", saying="Clearing").text)
        visit.press("close").press("close")
        print("Tens clear the pile." in visit.press("open", "rules").text)
        match = Match(["A", "B"], visit.state.setup.rules, dealer=1)
        match.deal(["Tc 2c", "Ac"])
        print(match.play("Tc")[-1].rule, match.to_record()["version"])
    """
    assert follow("Adding a house rule")("-c", script) == ["True", "True", "ten_clears", "3"]


def test_a_screen_can_be_reached_reloaded_and_left(follow):
    script = """if True:
        from tests.visits import Visit
        visit = Visit().press("open", "more").press("about").press("cheer").reloaded()
        print(*visit.texts("plain"), visit.press("new-match").screen)
    """
    assert follow("Adding a screen")("-c", script) == ["1", "start"]


def test_a_stored_field_outlasts_a_reload_and_travels_in_a_backup(follow):
    script = """if True:
        from tests.visits import Visit
        visit = Visit().press("open", "settings").fill("settings.left_handed", "true")
        other = Visit().open_file(visit.press("export-backup").device.files[0])
        print(*(one.state.settings.left_handed for one in (Visit(), visit.reloaded(), other)))
    """
    assert follow("Adding a stored field")("-c", script) == ["False", "True", "True"]


def test_a_language_is_spoken_once_it_is_translated(follow, tmp_path):
    run = follow("Adding a language")
    run("scripts/messages.py", "sv")
    file = tmp_path / "president/locale/sv/LC_MESSAGES/president.po"
    text = file.read_text(encoding="utf-8").replace('"Play"\nmsgstr ""', '"Play"\nmsgstr "Spela"')
    file.write_text(text, encoding="utf-8")
    run("scripts/catalogues.py")
    script = """if True:
        from president.prerender import trees
        from president.protocol.club import Club
        from tests.visits import Visit
        visit = Visit("lang=sv-SE")
        print(*visit.texts("primary"), visit.texts("status")[-1], *trees(Club()))
    """
    assert run("-c", script) == ["Spela", "More", "nb", "en", "sv"]
