"""Gathering what a site's own bots need in the page: their source, and the standard modules."""

import ast
import json
import sys
import tokenize
import zipfile
from collections.abc import Iterable, Iterator
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from president.cli.site import SiteError, find_library


class Import(NamedTuple):
    """A module that a file may import."""

    module: str
    place: str  # the file and the line
    is_needed: bool  # it is not just a name from a module, nor one that the code can do without


def gather(bots: Iterable[tuple[str, Path]]) -> dict[str, str]:
    """Give the source of each file, for bots with the folders that they are found in."""
    files: dict[str, str] = {}
    imports: list[Import] = []
    for bot, folder in bots:
        module = bot.partition(":")[0]
        if module.partition(".")[0] in {*sys.stdlib_module_names, "president"}:
            raise SiteError(f"{bot}: Python or the game has a module of that name, so rename yours")
        spec = PathFinder.find_spec(module.partition(".")[0], [str(folder), *sys.path])
        home = spec and next(iter(spec.submodule_search_locations or [spec.origin or ""]))
        imports += _add_with_its_own(module, Path(home).parent if home else folder, folder, files)
    with zipfile.ZipFile(find_library()) as library:
        index = json.loads(library.read("index.json"))
        for module in _missing_from_the_page(imports, index["needs"], set(index["in_the_page"])):
            if file := index["files"].get(module):
                files[file] = library.read(file).decode()
    return files


def _add_with_its_own(module: str, home: Path, folder: Path, files: dict[str, str]) -> list[Import]:
    """Add a module and those that it imports from beside it, and list its other imports."""
    waiting, others = [Import(module, module, is_needed=True)], []
    while waiting:
        wanted = waiting.pop()
        parts = wanted.module.split(".")
        is_its_package = parts[0] == module.partition(".")[0]
        root = home if is_its_package else folder
        if parts[0] in {*sys.stdlib_module_names, "president"} or not _file_of(parts, root):
            others.append(wanted)
            continue
        for count in range(1, len(parts) + 1):
            file = _file_of(parts[:count], root) or "/".join([*parts[:count], "__init__.py"])
            if file not in files:
                files[file] = _source(root / file) if (root / file).exists() else ""
                waiting += _imports(file, files[file])
    return others


def _file_of(parts: list[str], root: Path) -> str | None:
    files = "/".join([*parts, "__init__.py"]), "/".join(parts) + ".py"
    return next((file for file in files if (root / file).is_file()), None)


def _source(path: Path) -> str:
    with tokenize.open(path) as file:
        return file.read()


def _imports(file: str, source: str) -> Iterator[Import]:
    package = file.rpartition("/")[0].replace("/", ".")
    for node, is_needed in _statements(ast.parse(source, file), is_needed=True):
        place = f"{file}, line {node.lineno}"
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, place, is_needed) for alias in node.names)
        else:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield Import(module, place, is_needed and not node.level)
            yield from (Import(f"{module}.{one.name}", place, False) for one in node.names)


def _statements(
    node: ast.AST, *, is_needed: bool
) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    """Yield the import statements that can run in the page, and whether each must succeed."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import() | ast.ImportFrom():
            yield node, is_needed
        case ast.If() if ast.unparse(node.test).endswith(("TYPE_CHECKING", "== '__main__'")):
            children = list(node.orelse)
        case ast.Try():
            caught = " ".join(ast.unparse(one.type) for one in node.handlers if one.type)
            is_needed &= "ImportError" not in caught and "ModuleNotFoundError" not in caught
    for child in children:
        yield from _statements(child, is_needed=is_needed)


def _missing_from_the_page(
    imports: Iterable[Import], needs: dict[str, list[str]], in_the_page: set[str]
) -> list[str]:
    """List the standard modules to add, given what each that the page can have `needs`."""
    wanted = []
    for module, place, is_needed in imports:
        if module in needs or module in in_the_page:
            wanted.append(module)
        elif is_needed:
            raise SiteError(
                f"{place}: the page cannot have the module {module}. A bot can import the files "
                "beside it, the game, and the standard modules that work in a browser."
            )
    found = set(wanted)
    for module in wanted:  # it grows on the way
        wanted += (more := [one for one in needs.get(module, ()) if one not in found])
        found.update(more)
    return sorted(found - in_the_page)
