"""Find the built site."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the site inside the package; in a checkout, `make site` puts it beside it.
PLACES = (_PACKAGE / "_site", _PACKAGE.parent / "_site")
# Likewise, the page's whole standard library, for what someone's own bot may import.
LIBRARIES = (_PACKAGE / "_library.zip", _PACKAGE.parent / ".cache" / "library.zip")


class SiteError(Exception):
    """The site cannot be found, served or written. The message is one line, for the person."""


def is_site(folder: Path) -> bool:
    """Tell a built site from any other folder, before its contents are replaced."""
    return all((folder / name).exists() for name in ("index.html", "sw.js", "licences.txt"))


def find_site() -> Path:
    """Return the folder that holds the site."""
    for folder in PLACES:
        if is_site(folder):
            return folder
    raise SiteError("the site is not built yet: run `make site`")


def find_library() -> Path:
    for file in filter(Path.exists, LIBRARIES):
        return file
    raise SiteError("the site is not built yet: run `make site`")
