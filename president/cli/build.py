"""`president build DIR`: write the static site to a folder."""

import argparse
import shutil
from pathlib import Path

from president.cli import custom
from president.cli.site import SiteError, is_site

# Their files are named for their content, so those of an earlier release would pile up.
_VERSIONED = ("assets", "runtime")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that holds an earlier build"
    )
    custom.configure(parser)


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    with custom.chosen_site(args) as site:
        try:
            if folder.resolve() != site:
                _copy(site, folder)
        except OSError as error:
            raise SiteError(f"cannot write to {folder}: {error.strerror}") from error
    print(f"The site is in {folder}")
    return 0


def _copy(site: Path, folder: Path) -> None:
    if is_site(folder):
        for name in _VERSIONED:
            shutil.rmtree(folder / name, ignore_errors=True)
    # Hidden files do not count, so that a fresh clone of a repository will do.
    elif any(not path.name.startswith(".") for path in folder.glob("*")):
        raise SiteError(f"{folder} holds something other than the site: name an empty folder")
    for source in site.rglob("*"):
        if source.is_file():
            target = folder / source.relative_to(site)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
