"""Some calls need stack switching: they pass in Chromium, and fail or block on an iPad."""

import ast
import re

import pytest

from build_site import shipped_sources
from environment import ROOT

ANYWHERE = {"run_until_complete", "run_forever", "run_sync"}
QUALIFIED = {"asyncio.run", "asyncio.Runner", "time.sleep"}


def failing_uses(source):
    """Return the lines that mention one of the calls, under any name that an import gives it."""
    nodes = list(ast.walk(ast.parse(source)))
    modules = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    mentions = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            mentions += [(node.module, alias.name, node.lineno) for alias in node.names]
        elif isinstance(node, ast.Attribute):
            mentions.append((modules.get(ast.unparse(node.value)), node.attr, node.lineno))
    return [
        line for owner, name, line in mentions if name in ANYWHERE or f"{owner}.{name}" in QUALIFIED
    ]


def test_shipped_code_makes_none_of_the_calls():
    uses = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in shipped_sources()
        for line in failing_uses(path.read_bytes())
    ]
    assert uses == []


@pytest.mark.parametrize(
    "source",
    [
        "import asyncio; asyncio.run(main())",
        "import time as clock; pause = clock.sleep",
        "from time import sleep as nap",
        "from pyodide.ffi import run_sync",
        "get_event_loop().run_until_complete(task)",
    ],
)
def test_a_use_is_found_however_it_is_spelt(source):
    assert failing_uses(source) == [1]


def test_the_calls_that_work_are_let_through():
    assert failing_uses("import asyncio; asyncio.sleep(1); session.run()") == []


@pytest.mark.parametrize("file", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_still_keeps_ios_from_the_webassembly_that_crashes_it(file):
    source = (ROOT / "node_modules" / "pyodide" / file).read_text(encoding="utf-8")
    assert re.search(r'/iPad\|iPhone\|iPod/.test\(navigator.userAgent\).{0,30}"MacIntel"', source)
