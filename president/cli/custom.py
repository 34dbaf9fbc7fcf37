"""`--club` and `--bot`: making the site one's own, to serve or to publish."""

# Neither option is given to most commands, so what they need is imported on first use.
# ruff: noqa: PLC0415

import argparse
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from president import bots
from president.cli.site import SiteError, find_site


def configure(parser: argparse.ArgumentParser) -> None:
    # With no default, a command's parser leaves what was given before the command's name.
    parser.add_argument(
        "--club", type=Path, default=argparse.SUPPRESS, metavar="FILE", help="a club.toml"
    )
    parser.add_argument(
        "--bot",
        action="append",
        default=argparse.SUPPRESS,
        metavar="MODULE:FACTORY",
        help="a bot of your own, as for the arena; can be repeated",
    )


@contextmanager
def chosen_site(args: argparse.Namespace) -> Iterator[Path]:
    """Give the site as it is, or for as long as this lasts a copy that the options have changed."""
    club_file, own_bots = getattr(args, "club", None), getattr(args, "bot", [])
    if not (club_file or own_bots):
        yield find_site()
        return
    with tempfile.TemporaryDirectory() as work:
        site = shutil.copytree(find_site(), Path(work, "site"), copy_function=shutil.copyfile)
        customise(site, club_file, own_bots)
        yield site


def customise(site: Path, club_file: Path | None, own_bots: Sequence[str] = ()) -> None:
    """Finish a site with a club file, whose bots lie beside it, and with bots from here."""
    from president.cli import finishing, own_code
    from president.cli.entrants import imported
    from president.protocol.club import Club

    club, folders = Club(), {}
    if club_file:
        from president.cli.club_file import read_club

        club = read_club(club_file)
        folders = dict.fromkeys(club.bots, club_file.resolve().parent)
    folders |= dict.fromkeys(own_bots, Path.cwd())
    for name in folders:
        if not bots.is_own(name):
            raise SiteError(f"a bot must be a module and a factory, as mine:Bold, not {name!r:.40}")
    try:
        files = own_code.gather(folders.items()) if folders else {}
        for name, folder in folders.items():
            imported(name, folder)
    except SyntaxError as error:
        raise SiteError(f"{error.filename}, line {error.lineno}: {error.msg}") from error
    except (ImportError, ValueError) as error:
        raise SiteError(str(error)) from error
    finishing.finish(site, club._replace(bots=tuple(folders)), files)
