"""Put the built site and the compiled catalogues in the wheel, so that using it needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling leaves out what git ignores, and so all that is built, unless it is forced in."""

    _work: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        self._work = Path(tempfile.mkdtemp())
        site = self._work / "site"
        command = [sys.executable, str(root / "scripts" / "build_site.py"), str(site)]
        if subprocess.run(command, check=False).returncode:
            shutil.rmtree(self._work)
            # The script has named the cause, and a traceback would bury it.
            raise SystemExit(1)
        build_data["force_include"][str(site)] = "president/_site"
        build_data["force_include"][str(root / ".cache" / "library.zip")] = "president/_library.zip"
        for catalogue in root.glob("president/locale/*/LC_MESSAGES/*.mo"):
            build_data["force_include"][str(catalogue)] = catalogue.relative_to(root).as_posix()

    def finalize(self, *_: object) -> None:
        if self._work:
            shutil.rmtree(self._work)
