"""Set up what a target needs, then run it. Each `make` target is one call of this script."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

import environment
from environment import PYTHON, ROOT, SetupError, run
from lanes import side_by_side

SITE = ROOT / "_site"
CLUB = "club.toml"
# The tests of what must come out the same in the page as on CPython.
PORTABLE = ("tests/engine", "tests/bots/test_portable.py")
PYTEST = (PYTHON, "-m", "pytest")
NICE = ("nice", "-n", "3")


def site(out: Path) -> None:
    """Write the static site, which is a club's if there is a club.toml."""
    environment.prepare("site")
    run(PYTHON, "scripts/build_site.py", out, *["--club", CLUB] * (ROOT / CLUB).exists())


def play() -> None:
    """Build the site and serve it on localhost."""
    site(SITE)
    run(PYTHON, "-m", "president")


def test(*, quick: bool) -> None:
    """Run the unit tests, on CPython and on Pyodide, and the game's tests in Chromium."""
    environment.prepare("site", "dev")
    run(PYTHON, "scripts/catalogues.py")
    run(*PYTEST, "-n", "2", "tests", "-m", "not slow")
    packages = environment.prepare_pyodide_packages()
    in_pyodide = ("node", "scripts/pytest_in_pyodide.js", packages, *PORTABLE)
    if quick:
        run(*in_pyodide)
        return
    _prepare_the_page()
    side_by_side([(*PYTEST, "-n", "3", "e2e", "-m", "not slow")], [in_pyodide])


def test_more() -> None:
    """Run the tests that are slow, or need system packages or large libraries."""
    environment.prepare("site", "dev", "more", "training")
    environment.prepare_other_programs()
    _prepare_the_page()
    # In a network namespace of their own, so that no peer connection leaves the machine.
    peers = [("unshare", "-rn", *PYTEST, "e2e", "-m", "peers")] if sys.platform == "linux" else []
    side_by_side(
        # The peer tests have deadlines, so the others give way to them.
        [(*NICE, *PYTEST, "-n", "2", "--dist", "loadfile", "e2e", "-m", "slow and not peers")],
        [(*NICE, *PYTEST, "tests", "-m", "slow")],
        peers,
    )


def lint() -> None:
    """Check style, types and layers."""
    environment.prepare("site", "dev", "training")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"))
    run("npm", "run", "--silent", "lint")


def _prepare_the_page() -> None:
    """Find a browser, and build one site for all the tests."""
    environment.prepare_chromium()
    run(PYTHON, "scripts/build_site.py", SITE)
    os.environ["PRESIDENT_SITE"] = str(SITE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    targets = parser.add_subparsers(required=True, metavar="TARGET")
    parsers = {}
    for target in (play, site, test, test_more, lint):
        name = target.__name__.replace("_", "-")
        parsers[name] = targets.add_parser(name, help=target.__doc__)
        parsers[name].set_defaults(target=target)
    parsers["site"].add_argument(
        "--out", type=lambda text: Path(text).absolute(), default=SITE, metavar="DIR"
    )
    parsers["test"].add_argument("--quick", action="store_true", help="leave out the browser")

    options = vars(parser.parse_args())
    try:
        options.pop("target")(**options)
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
