"""Install what the targets need, and only when it is missing or out of date.

This runs before anything is installed, and on a Python too old for the project it must get far
enough to say so: standard library only, and no recent syntax.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONDA = ROOT / ".cache" / "conda"

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 19)
PYODIDE_WHEELS = (
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
    "--no-compile",
)
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Program: the package that holds it.
FROM_DEBIAN = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "firefox-esr": "firefox-esr",
    "ip": "iproute2",
    "nft": "nftables",
    "unshare": "util-linux",
}
FROM_CONDA = ("geckodriver", "actionlint")


class SetupError(Exception):
    """Something is missing or has failed. The message is one line, for the person."""


def run(program: str | Path, *arguments: str | Path, log: IO[bytes] | None = None) -> None:
    """Run a program in the checkout, with its output shown or else written to `log`."""
    # Windows finds npm.cmd only through `which`.
    command = [shutil.which(str(program)) or program, *arguments]
    status = subprocess.run(command, cwd=ROOT, stdout=log, stderr=log, check=False).returncode
    if status != 0:
        words = " ".join(map(str, [Path(program).name, *arguments]))
        raise SetupError(f"`{words}` failed with status {status}.")


def prepare(*extras: str) -> None:
    """Install the Node packages, and the project with these extras into `.venv`."""
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}.")
    prepare_node()
    if not PYTHON.exists():
        _create_venv()
    wanted = _digest("pyproject.toml")
    stamps = [VENV / f"installed-{extra}" for extra in extras]
    if not all(_holds(stamp, wanted) for stamp in stamps):
        print("Installing Python packages", flush=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{','.join(extras)}]")
        for stamp in stamps:
            stamp.write_text(wanted)


def prepare_node() -> None:
    """Install the packages of `package-lock.json`."""
    needed = "Node.js 20.19 or newer, with npm, is needed to build the site"
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise SetupError(f"{needed}: {program} was not found.")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if tuple(int(part) for part in version.lstrip("v").split(".")[:2]) < OLDEST_NODE:
        raise SetupError(f"{needed}, and this is {version}.")

    wanted = _digest("package-lock.json")
    stamp = ROOT / "node_modules" / ".installed"
    if not _holds(stamp, wanted):
        print("Installing Node packages", flush=True)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
        stamp.write_text(wanted)


def prepare_pyodide_packages() -> Path:
    """Install pytest for Pyodide, at the pinned version, and return the folder."""
    folder = ROOT / ".cache" / "pyodide-packages"
    wanted = _digest("pyproject.toml")
    if not _holds(folder / ".installed", wanted):
        project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
        pins = re.findall(r'"(pytest==[^"]+)"', project)
        shutil.rmtree(folder, ignore_errors=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--target", folder, *PYODIDE_WHEELS, *pins)
        (folder / ".installed").write_text(wanted)
    return folder


def find_chromium() -> str | None:
    """Return a Chromium from PATH, or None, which makes Playwright use its own."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def prepare_chromium() -> None:
    """Use a browser from PATH, else Playwright's own, else Debian's, which needs root."""
    if find_chromium():
        return
    try:
        run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
        # The download succeeds even where the libraries that it needs are missing.
        launch = "sync_playwright().start().chromium.launch(channel='chromium').close()"
        run(PYTHON, "-c", f"from playwright.sync_api import sync_playwright; {launch}")
    except SetupError:
        print("Playwright's own browser is not to be had; trying Debian's", flush=True)
        _install_from_debian(["chromium"])


def prepare_other_programs() -> None:
    """Put WebKit, Firefox, their drivers, actionlint and the tools for namespaces on PATH."""
    packages = [package for program, package in FROM_DEBIAN.items() if not shutil.which(program)]
    if packages:
        _install_from_debian([*packages, "xauth"])

    os.environ["PATH"] += f"{os.pathsep}{CONDA / 'bin'}"
    missing = [program for program in FROM_CONDA if not shutil.which(program)]
    if not missing:
        return
    if not shutil.which("micromamba"):
        raise SetupError(f"Put {' and '.join(missing)} on PATH, or micromamba to fetch them with.")
    action = "install" if CONDA.exists() else "create"
    run("micromamba", action, "--yes", "--quiet", "-p", CONDA, "-c", "conda-forge", *missing)


def _create_venv() -> None:
    try:
        run(sys.executable, "-m", "venv", VENV)
    except SetupError:
        # What is left has a Python but no pip, and would pass for a finished environment.
        shutil.rmtree(VENV, ignore_errors=True)
        raise SetupError("Python's venv module is needed (on Debian: python3-venv).") from None


def _install_from_debian(packages: list[str]) -> None:
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        raise SetupError(f"Install these with your system's package manager: {names}.")
    if os.geteuid() != 0:
        raise SetupError(f"This needs root: sudo apt-get install {names}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", *packages)


def _digest(name: str) -> str:
    return hashlib.sha256((ROOT / name).read_bytes()).hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest
