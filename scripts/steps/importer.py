"""The page's importer. `pack.py` ships it as `sitecustomize`, which Python runs as it starts.

Python's own opens a zip twice for every module, which makes the start a seventh longer. So
each of our zips has its modules together in one file, which is read once.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

_read: dict[str, dict[str, tuple[str, bytes]]] = {}  # by zip and module: its file, and its code


class Importer:
    """Finds and loads the modules under one entry of `sys.path`, or of a package's `__path__`."""

    def __init__(self, path: str) -> None:
        self._zip = path.partition(".zip")[0] + ".zip"
        if self._zip not in _read:
            try:
                _read[self._zip] = marshal.loads(self.get_data("modules"))
            except OSError:
                raise ImportError(f"{path} is not ours") from None
        self._modules = _read[self._zip]

    def find_spec(self, name: str, _target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        file = f"{self._zip}/{self._modules[name][0]}"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [self._zip]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: object) -> None:
        names = vars(module)
        code = self._modules[names["__spec__"].name][1]
        exec(marshal.loads(code), names)

    def get_data(self, file: str) -> bytes:
        return zipimporter(self._zip).get_data(file)


sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
