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


def build_site(out: Path) -> None:
    """Write the site to `out`, in place of an earlier one, which a failed build leaves whole."""
    if out.exists() and any(out.iterdir()) and not (out / "licences.txt").exists():
        raise SetupError(f"{out} holds something other than the site, so it is left alone.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".building-") as work:
        fresh = Path(work) / "site"
        _run_steps(fresh)
        shutil.rmtree(out, ignore_errors=True)
        fresh.rename(out)


def _run_steps(out: Path) -> None:
    files = [*shipped_sources(), *compile_catalogues()]
    order = {
        "out": str(out),
        "files": [path.relative_to(ROOT).as_posix() for path in files],
        **_from_the_game(),
        "config": tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8")),
        "address": os.environ.get("PRESIDENT_URL", ""),
    }
    command = ["node", "scripts/steps/build.js"]
    if subprocess.run(command, input=json.dumps(order).encode(), cwd=ROOT, check=False).returncode:
        raise SetupError("The site was not built; the cause is above.")


def _from_the_game() -> dict[str, object]:
    # From this checkout, whether or not it is the one installed.
    sys.path.insert(0, str(ROOT))
    from president.prerender import trees  # noqa: PLC0415
    from president.protocol.seats import FACES  # noqa: PLC0415
    from president.store.links import KEYS, TABLE_KEYS  # noqa: PLC0415

    return {"screens": trees(), "faces": FACES, "linkKeys": {"all": KEYS, "table": TABLE_KEYS}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="DIR")
    out = parser.parse_args().out.resolve()
    try:
        prepare_node()
        build_site(out)
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot write the site to {out}: {error.strerror}.")
    print(f"The site is in {out}")


if __name__ == "__main__":
    main()
