"""The last step of a build: a club's name and bots, the first screens, and the lists of files.

It needs no Node, and can be done again to a finished site, which then becomes another club's.
"""

import hashlib
import html
import json
import lzma
import re
from collections.abc import Mapping
from pathlib import Path

from president import prerender
from president.engine.shapes import to_json
from president.protocol.club import Club

_FINGERPRINT = re.compile(r"-[0-9a-f]{10}(?=\.\w+$)")
_NAMED = (
    r"(<title>)[^<]*",
    r'(<meta name="apple-mobile-web-app-title" content=")[^"]*',
    r'(<meta property="og:title" content=")[^"]*',
)
_OWN_BOTS = "own-bots.json"
_NOT_FOR_THE_PAGE = "icons/", "licences", "manifest", "index.html"
_NOT_STORED = "icons/preview.jpg", "sw.js"  # only chat apps fetch the preview
# Other languages are stored for those who use them. A family at a cabin may want either of ours.
_STORED_WHEN_USED = re.compile(r"assets/language-(?!nb\.)[\w-]+\.mo-")


def finish(site: Path, club: Club, own_code: Mapping[str, str]) -> None:
    """Make a site a club's, with the source of its bots."""
    for earlier in site.glob(f"assets/{_OWN_BOTS}-*"):
        earlier.unlink()
    if own_code:
        write_packed(site, _OWN_BOTS, pack(json.dumps(own_code, sort_keys=True).encode()))
    manifest = json.loads(_read(site / "manifest.webmanifest"))
    manifest |= {"name": club.name, "short_name": club.name}
    _write(site / "manifest.webmanifest", json.dumps(manifest, indent=2))
    _write(site / "index.html", _page(site, club))
    _write(site / "sw.js", _worker(site))


def pack(content: bytes) -> bytes:
    """Compress a file as `static/js/transfer.js` unpacks it. A host's gzip is a third larger."""
    window = max(len(content), 4096)  # the decoder takes this much memory
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[options | {"dict_size": window}])


def write_packed(site: Path, name: str, packed: bytes) -> None:
    """Write the file that the page knows as `assets/NAME.xz`."""
    (site / "assets" / f"{name}-{fingerprint(packed)}.xz").write_bytes(packed)


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _page(site: Path, club: Club) -> str:
    screens = prerender.trees(club)
    files = (one for one in _files(site) if not str(one["url"]).startswith(_NOT_FOR_THE_PAGE))
    data = {
        "club": to_json(club),
        "words": {code: trees.pop("text") for code, trees in screens.items()},
        "screens": screens,
        "files": {_FINGERPRINT.sub("", str(one["url"])): one for one in files},
    }
    page = _read(site / "index.html")
    for name, value in data.items():
        # No text in it can end the element.
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        page = _fill(page, f'(<script type="application/json" id="{name}">)[^<]*', text)
    for place in _NAMED:
        page = _fill(page, place, html.escape(club.name))
    return _fill(page, r'( data-first-language=")[^"]*', club.language or "")


def _worker(site: Path) -> str:
    """List every file with its checksum, so that a download across two deployments fails."""
    files = [one for one in _files(site) if one["url"] not in _NOT_STORED]
    for file in files:
        if stem := _STORED_WHEN_USED.match(str(file["url"])):
            file["onlyInPlaceOf"] = stem[0]
    return _fill(_read(site / "sw.js"), r"(self\.RELEASE_FILES = )[^;]*", json.dumps(files))


def _files(site: Path) -> list[dict[str, str | int]]:
    """Describe each file of the site, as `static/js/transfer.js` wants it."""
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path.name != "sw.js")
    contents = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    return [
        {"url": url, "size": len(content), "fingerprint": fingerprint(content)}
        for url, content in contents.items()
    ]


def _fill(text: str, place: str, value: str) -> str:
    """Put a value after the first group of a pattern, in place of the rest."""
    filled, count = re.subn(place, lambda found: found[1] + value, text, count=1)
    if not count:
        raise LookupError(f"the site has no {place}")
    return filled


def _read(path: Path) -> str:
    return path.read_bytes().decode()


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())  # the page's own checksums count on its line ends
