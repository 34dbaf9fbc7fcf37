"""The earlier releases, built from the repository's own history."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from environment import ROOT

COMMITS = {"1.0.0": "60e713e", "2.0.0": "e8604d0"}
LATEST = "2.0.0"


def in_history() -> bool:
    """Tell whether this checkout has those commits, which a shallow clone does not."""
    command = ["git", "log", "--max-count=1", *COMMITS.values()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode == 0


def released_checkout(version: str = LATEST) -> Path:
    """Give a folder with a release's source. It is kept, since its build fetches packages."""
    folder = ROOT / ".cache" / f"release-{version}"
    if not (folder / "pyproject.toml").exists():
        archive = subprocess.check_output(["git", "archive", COMMITS[version]], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder


def released_site(version: str = LATEST) -> Path:
    checkout = released_checkout(version)
    if not (site := checkout / "_site").exists():
        command = [sys.executable, "scripts/build_site.py", site]
        subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return site
