"""The game installs from a wheel and from git, and then needs neither Node nor the checkout."""

import re
import shlex
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest

from e2e import harness, player
from environment import ROOT
from tests.test_docs import examples

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def build_wheel(source, out, **options):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", out, source]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it is now, with nothing built or installed, as a git repository."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init", "--quiet", cwd=folder)
    run(*git, "add", ".", cwd=folder)
    run(*git, "commit", "--no-gpg-sign", "--message=Snapshot", cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def home(request, tmp_path_factory):
    """A folder far from the checkout, with a virtual environment that has the game installed."""
    home = tmp_path_factory.mktemp("home")
    if request.param == "wheel":
        built = build_wheel(ROOT, home)
        assert built.returncode == 0, built.stdout + built.stderr
        [source] = home.glob("*.whl")
    else:
        source = f"git+{request.getfixturevalue('repository').as_uri()}"
    venv.create(home / "venv", with_pip=True)
    run(home / "venv/bin/pip", "install", "--quiet", source, cwd=home)
    return home


def without_node(home):
    return {"cwd": home, "env": {"PATH": str(home / "venv/bin")}}


@contextmanager
def served(home, browser, command, query=""):
    """Run a command that serves the game, and give a page of it and what that prints."""
    command = [*command, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **without_node(home)) as game:
        try:
            address = re.search(r"http://\S+", game.stdout.readline())[0]
            context = browser.new_context(**harness.context_options())
            problems, page, printed = harness.watch(context, address), context.new_page(), []
            page.on("console", lambda message: printed.append(message.text))
            page.goto(f"{address}?pace=instant{query}")
            harness.wait_for_phase(page, "setup")
            yield page, printed
            context.close()
            assert problems == []
        finally:
            game.terminate()


def test_the_installed_command_serves_a_game_that_deals(home, browser):
    with served(home, browser, ["president"], "&seed=7") as (page, _printed):
        assert (player.start(page), len(player.hand(page))) == ("turn", 13)


def test_the_manuals_club_and_bot_work_from_the_installed_command(home, browser, host):
    for language, file in ("toml", "club.toml"), ("python", "mine.py"):
        (home / file).write_text(examples("your-own.md", language)[0], encoding="utf-8")
    [commands] = examples("your-own.md", "sh")
    serve, build = (shlex.split(line, comments=True) for line in commands.splitlines())
    with served(home, browser, serve) as (page, printed):
        player.start(page)
        player.play_until(page, "results")
        assert any(line.startswith("Cards in a hand: ") for line in printed)

    run(*build, **without_node(home))
    host.sites[harness.PATH] = home / "public"
    with browser.new_page(**harness.context_options()) as page:
        page.goto(f"{host.url}?pace=instant")
        page.wait_for_selector("[data-offline=ready]")
        assert (page.title(), page.text_content("[data-action=start]")) == ("Hytteboms", "Spill")
        host.stop()
        page.reload()
        player.start(page)
        player.play_until(page, "results")
        assert "Oppvasker" in page.text_content(".standings")
        assert player.saved(page)["seats"][1]["bot"] == "mine:Bold"
        host.start()


def test_the_installed_command_writes_the_whole_site(home):
    run("president", "build", "out", **without_node(home))
    listed = re.findall(r'"url": "([^"]+)"', (home / "out/sw.js").read_text())
    assert {"index.html", "weights.bin", "licences.txt"} < set(listed)
    assert [url for url in listed if not (home / "out" / url).is_file()] == []


def test_the_installed_library_has_its_weights_and_catalogues(home):
    script = (
        "from president import Match, bots;"
        "match = Match(list('ABCD'), seed=7); match.deal();"
        "match.play(bots.create('expert', seed=1).choose(match.view(match.turn)))"
    )
    run("python", "-c", script, **without_node(home))
    assert list(home.glob("venv/lib/*/site-packages/president/locale/nb/*/president.mo"))


def test_building_without_node_says_so(repository, tmp_path):
    built = build_wheel(repository, tmp_path, env={"PATH": str(tmp_path)})
    assert built.returncode != 0
    assert "Node.js 20.19 or newer, with npm, is needed" in built.stdout + built.stderr
    assert "Traceback" not in built.stdout + built.stderr
