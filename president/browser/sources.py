"""Importing from text: the source of a site's own bots, and of the standard modules they need."""

import json
import linecache
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class Sources:
    """A finder and loader of modules, given the source of each file as `cli/own_code.py` has it."""

    def __init__(self, files: dict[str, str]) -> None:
        self._files = files

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        path = name.replace(".", "/")
        file = next(filter(self._files.__contains__, (f"{path}/__init__.py", f"{path}.py")), None)
        if file is None:
            return None
        is_package = file.endswith("/__init__.py")
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        file = vars(module)["__file__"] = vars(module)["__spec__"].origin
        source = self._files[file]
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))


def install(packed: bytes) -> None:
    """Let these files be imported, in place of any that the page has only a stand-in for."""
    files: dict[str, str] = json.loads(packed)
    for file in files:
        sys.modules.pop(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."), None)
    sys.meta_path.insert(0, Sources(files))
