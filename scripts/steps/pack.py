"""Make the page's zips of bytecode. This runs inside Pyodide, at build time: see `python.js`."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
HEADER_SIZE = 16  # bytes before the code in a .pyc file
# Python needs these to get as far as running `importer.py`.
BEFORE_THE_IMPORTER = (
    "_py_warnings",
    "encodings",
    "encodings.aliases",
    "encodings.utf_8",
    "importlib",
    "sitecustomize",
    "warnings",
)

# The standard library imports these only when they are called for, so no scan finds them.
# `e2e/test_site.py` calls for each of them in the page.
IMPORTED_LATE = (
    "copy",
    "difflib",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "locale",
    "struct",
    "traceback",
    "warnings",
)

# asyncio and Pyodide import these whatever happens, for work that a page never does. Each is
# replaced by the few names that are needed to get past the import.
STAND_INS = {
    "asyncio.sslproto": "",
    "asyncio.streams": "__all__ = ()",
    "asyncio.subprocess": "__all__ = ()",
    "asyncio.unix_events": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n__all__ = ()"
    ),
    "difflib": "def get_close_matches(*_, **__): return []",
    "html.entities": "html5 = None",
    "socket": "from _socket import *",
    "subprocess": "PIPE, STDOUT, DEVNULL = -1, -2, -3",
    "tempfile": "NamedTemporaryFile = None",
}
# These are imported only by the above, or by code that does without them.
LEFT_OUT = (
    "_ssl",
    "asyncio.base_subprocess",
    "asyncio.selector_events",
    "bz2",
    "compression",
    "lzma",
    "selectors",
    "ssl",
)


def compile_stdlib(target: str) -> None:
    """Write the whole standard library as bytecode."""
    with zipfile.ZipFile(STDLIB) as stock:
        names = [name for name in stock.namelist() if not name.endswith("/")]
        _write_zip(target, [_entry(name, stock.read(name)) for name in names])


def pack_stdlib(source: str, target: str) -> list[str]:
    """Write PyScript's package, and the standard modules that the code under `source` needs.

    Give the modules that the page has whole, the game's own too.
    """
    paths = list(Path(source).rglob("*.py"))
    wanted = {name for path in paths for name in _imports(path)}
    if cut := sorted(name for name in wanted if name in STAND_INS or _is_left_out(name)):
        raise ImportError(f"scripts/steps/pack.py keeps {', '.join(cut)} out of the page")
    if any(b"strptime" in path.read_bytes() for path in paths):
        wanted.add("_strptime")
    for name in sorted({*wanted, *IMPORTED_LATE}):
        _import_if_standard(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    loaded = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(STDLIB) as whole:
        used = {
            name: whole.read(name)
            for name in whole.namelist()
            if f"{STDLIB}/{name}" in loaded and not _is_left_out(name.replace("/", "."))
        }
    files = [*used, *(str(path.relative_to(source)) for path in paths)]
    for module, text in STAND_INS.items():
        used.update([_entry(f"{module.replace('.', '/')}.py", text.encode())])
    used.update([_entry("sitecustomize.py", Path("importer.py").read_bytes())])
    _write_zip(target, _for_the_importer([*used.items(), *_package(source, "pyscript")]))
    return sorted({*map(_module_of, files)} - STAND_INS.keys())


def pack_library(stock: str, description: str, in_the_page: Iterable[str], target: str) -> None:
    """Write the whole library as source, with what `library.py` has found out about it."""
    index = json.loads(description) | {"in_the_page": list(in_the_page)}
    Path(target).write_bytes(Path(stock).read_bytes())
    with zipfile.ZipFile(target, "a") as library:
        library.writestr(zipfile.ZipInfo("index.json"), json.dumps(index))


def _module_of(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def pack_game(source: str, target: str) -> None:
    """Write the `president` package, with its catalogues."""
    _write_zip(target, _for_the_importer(_package(source, "president")))


def _for_the_importer(entries: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """Put the modules together in one entry, as `importer.py` reads them."""
    apart, together = [], {}
    for file, content in sorted(entries):
        module = _module_of(file)
        if module in BEFORE_THE_IMPORTER or not file.endswith(".pyc"):
            apart.append((file, content))
        else:
            together[module] = file.removesuffix("c"), content[HEADER_SIZE:]
    return [*apart, ("modules", marshal.dumps(together))]


def _is_left_out(name: str) -> bool:
    return any(f"{name}.".startswith(f"{module}.") for module in LEFT_OUT)


def _package(source: str, name: str) -> list[tuple[str, bytes]]:
    paths = [path for path in Path(source, name).rglob("*") if path.is_file()]
    return [_entry(str(path.relative_to(source)), path.read_bytes()) for path in paths]


def _imports(path: Path) -> Iterator[str]:
    """Yield what may be a module in each import statement, those inside functions included."""
    for node in ast.walk(ast.parse(path.read_bytes(), path.name)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _import_if_standard(name: str) -> None:
    if name.partition(".")[0] not in {*sys.stdlib_module_names, "pyodide"}:
        return
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        # `from a import b`, where b is no module. Asking for it sets off any lazy import.
        parent, _, attribute = name.rpartition(".")
        if not parent:
            raise
        getattr(sys.modules[parent], attribute)


def _entry(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    # Leave out assertions and docstrings, as `-OO` does. But Pyodide's own modules read their
    # docstrings, and a dataclass that has none is slow to make one up.
    optimize = 0 if "pyodide/" in name else 1 if b"\n@dataclass" in content else 2
    code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
    # The header of PEP 552: bytecode that is never checked against its source.
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + importlib.util.source_hash(content)
    return f"{name}c", header + marshal.dumps(code)


def _write_zip(target: str, entries: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in sorted(entries):
            # A bare ZipInfo has a fixed date, so the same input gives the same file.
            archive.writestr(zipfile.ZipInfo(name), content)
