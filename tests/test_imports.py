"""How our modules may refer to each other, beyond the layers that import-linter holds."""

import graphlib
import re

import grimp

from environment import ROOT


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("president", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 100


def test_none_of_our_modules_is_imported_by_a_string():
    sources = [*(ROOT / "president").rglob("*.py"), *(ROOT / "scripts").glob("*.py")]
    by_string = re.compile(r"import_module|__import__")
    found = [path.name for path in sources if by_string.search(path.read_text(encoding="utf-8"))]
    assert sorted(found) == ["entrants.py", "own.py"]  # which load a bot named module:factory
