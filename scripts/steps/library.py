"""Describe the page's standard library, for `president/cli/own_code.py`. It runs inside Pyodide."""

import ast
import importlib
import importlib.util
import json
import sys
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
# These can be imported, but have no use in a page, or do something when they are.
USELESS = {
    *("antigravity", "concurrent.interpreters", "ensurepip", "idlelib", "multiprocessing", "pdb"),
    *("doctest", "pydoc", "pydoc_data", "socket", "socketserver", "ssl", "subprocess", "this"),
    *("turtle", "turtledemo", "venv", "webbrowser", "_pyrepl"),
}
# What C code imports, or Python by a name that it works out.
UNSEEN = {"datetime": ["_strptime"], "time": ["_strptime"], "pickle": ["_compat_pickle"]}


def describe(target: str) -> None:
    """Write the file of each module, and what each that works here may come to import."""
    warnings.simplefilter("ignore")
    with zipfile.ZipFile(STDLIB) as stock:
        paths = [name for name in stock.namelist() if name.endswith(".py")]
        files = {name.removesuffix(".py").removesuffix("/__init__"): name for name in paths}
        files = {path.replace("/", "."): file for path, file in files.items()}
        trees = {module: ast.parse(stock.read(file)) for module, file in files.items()}
    working = {*filter(_works, [*files, *sys.builtin_module_names]), "os.path", "collections.abc"}
    needs = {}
    for module in sorted(working):
        package = files.get(module, "").rpartition("/")[0].replace("/", ".")
        imported = _imports(trees[module], package) if module in trees else ()
        wanted = {*imported, *UNSEEN.get(module, ()), module.rpartition(".")[0]}
        needs[module] = sorted(wanted & working)
    Path(target).write_text(json.dumps({"files": files, "needs": needs}), encoding="utf-8")


def _works(module: str) -> bool:
    if module.endswith("__main__") or any(f"{module}.".startswith(f"{one}.") for one in USELESS):
        return False
    try:
        importlib.import_module(module)
    except Exception:  # noqa: BLE001 - whatever it is, the page cannot have the module
        return False
    return True


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Yield what may be a module in each import, but for those of a self-test or a command."""
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
        case ast.FunctionDef() if node.name.strip("_").startswith(("test", "main", "parse_args")):
            return
        case ast.If() if ast.unparse(node.test) == "__name__ == '__main__'":
            return
    for child in ast.iter_child_nodes(node):
        yield from _imports(child, package)
