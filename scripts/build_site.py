"""Build the static site: the steps that need CPython here, the rest in `steps/` under Node."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from catalogues import compile_catalogues
from environment import ROOT, SetupError, prepare_node

# The game of this checkout, whether or not it is the one installed.
sys.path.insert(0, str(ROOT))
from president.cli.custom import customise
from president.cli.finishing import fingerprint, pack, write_packed
from president.cli.site import SiteError
from president.protocol.seats import FACES
from president.store.links import KEYS, TABLE_KEYS

_TO_PACK = "to-pack"  # the folder in which the steps leave the large files
SHIPPED_PACKAGES = (
    "engine",
    "bots",
    "locale",
    "protocol",
    "store",
    "table",
    "host",
    "ui",
    "browser",
)


def shipped_sources() -> list[Path]:
    """Return the Python files that run in the page."""
    package = ROOT / "president"
    inner = (path for name in SHIPPED_PACKAGES for path in (package / name).rglob("*.py"))
    return [package / "__init__.py", package / "assembly.py", *sorted(inner)]


def build_site(out: Path, club_file: Path | None = None) -> None:
    """Write the site to `out`, in place of an earlier one, which a failed build leaves whole."""
    if out.exists() and any(out.iterdir()) and not (out / "licences.txt").exists():
        raise SetupError(f"{out} holds something other than the site, so it is left alone.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".building-") as work:
        fresh = Path(work) / "site"
        catalogues = {path.parents[1].name: path for path in compile_catalogues()}
        _run_steps(fresh, [*shipped_sources(), catalogues.pop("en")])
        for code, path in catalogues.items():
            shutil.copy(path, fresh / _TO_PACK / f"language-{code}.mo")
        _pack(fresh)
        customise(fresh, club_file)
        shutil.rmtree(out, ignore_errors=True)
        fresh.rename(out)


def _run_steps(out: Path, files: list[Path]) -> None:
    order = {
        "out": str(out),
        "files": [path.relative_to(ROOT).as_posix() for path in files],
        "faces": FACES,
        "linkKeys": {"all": KEYS, "table": TABLE_KEYS},
        "config": tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8")),
        "address": os.environ.get("PRESIDENT_URL", ""),
    }
    command = ["node", "scripts/steps/build.js"]
    if subprocess.run(command, input=json.dumps(order).encode(), cwd=ROOT, check=False).returncode:
        raise SetupError("The site was not built; the cause is above.")


def _pack(site: Path) -> None:
    """Compress the large files. That is slow, so the latest result for each is kept."""
    for path in sorted((site / _TO_PACK).iterdir()):
        content = path.read_bytes()
        kept = ROOT / ".cache" / f"{path.name}-{fingerprint(content)}.xz"
        try:
            packed = kept.read_bytes()
        except FileNotFoundError:
            for outdated in kept.parent.glob(f"{path.name}-*.xz"):
                outdated.unlink(missing_ok=True)
            packed = pack(content)
            # Renamed into place, since another build may be reading it.
            (partial := kept.with_suffix(f".{os.getpid()}")).write_bytes(packed)
            partial.replace(kept)
        write_packed(site, path.name, packed)
    shutil.rmtree(site / _TO_PACK)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="DIR")
    parser.add_argument("--club", type=Path, metavar="FILE")
    args = parser.parse_args()
    out = args.out.resolve()
    try:
        prepare_node()
        build_site(out, args.club)
    except (SetupError, SiteError) as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write the site to {out}: {error.strerror}.")
    print(f"The site is in {out}")


if __name__ == "__main__":
    main()
