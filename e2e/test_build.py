"""The build works wherever the checkout is, and says whose work the site carries."""

import json
import re
import shutil
import subprocess

import pytest

from catalogues import compile_catalogues
from e2e.harness import build_site, copy_checkout
from environment import ROOT

pytestmark = pytest.mark.slow


def test_the_same_site_is_built_under_an_awkward_path(site, tmp_path):
    checkout = copy_checkout(tmp_path / "Åse's spill (2) [ny] #1")
    # Pyodide must really lie there, since Node follows a link to where it leads.
    packages = checkout / "node_modules"
    packages.unlink()
    shutil.copytree(ROOT / "node_modules/pyodide", packages / "pyodide")
    for package in (ROOT / "node_modules").iterdir():
        if package.name != "pyodide":
            (packages / package.name).symlink_to(package)
    built = build_site(checkout / "_site", checkout)
    assert [
        path.name
        for path in built.glob("assets/*.xz")
        if not (site / "assets" / path.name).exists()
    ] == []
    assert (built / "sw.js").is_file()


def test_code_that_imports_a_module_that_was_cut_is_not_built(tmp_path, capfd):
    checkout = copy_checkout(tmp_path)
    (checkout / "president/engine/new.py").write_text("import difflib\nfrom ssl import SSLError")
    with pytest.raises(subprocess.CalledProcessError):
        build_site(checkout / "_site", checkout)
    assert "keeps difflib, ssl" in capfd.readouterr().err


@pytest.fixture(scope="module")
def licences(site):
    return (site / "licences.txt").read_text(encoding="utf-8")


def test_no_licence_has_a_blank_or_a_stranger_for_its_holder(licences):
    blank = r"[<\[{](?:year|yyyy|owner|copyright|name|fullname)[^>\]}]*[>\]}]|\bYEAR\b|AUTHOR EMAIL"
    assert re.findall(blank, licences) == []
    assert "Internet Systems Consortium" not in licences


@pytest.mark.parametrize(
    ("sign", "part"),
    [
        (b"PyInit__sqlite3", "SQLite"),
        (b"PyInit__lzma", "liblzma"),
        (b"PyInit__zstd", "Zstandard"),
        (b"PyInit__bz2", "bzip2"),
        (b"PyInit__decimal", "mpdecimal"),
        (b"PyInit__ctypes", "libffi"),
        (b"PyInit__random", "Mersenne Twister"),
        (b"PyInit_pyexpat", "Expat"),
        (b"PyInit_unicodedata", "Unicode Character Database"),
        (b"_ZNSt3__2", "libc++"),
        (b"hiwire_new", "hiwire"),
        (b"MiniLZ4", "MiniLZ4"),
    ],
)
def test_what_is_compiled_into_the_runtime_is_credited(licences, sign, part):
    assert any(sign in path.read_bytes() for path in ROOT.glob("node_modules/pyodide/*.asm.*"))
    assert part in licences


def test_every_package_that_the_runtime_bundles_is_credited(licences):
    maps = [
        *ROOT.glob("node_modules/@pyscript/core/dist/core-*.js.map"),
        ROOT / "node_modules/pyodide/pyodide.mjs.map",
    ]
    sources = " ".join(name for path in maps for name in json.loads(path.read_bytes())["sources"])
    bundled = set(re.findall(r"(?:node_modules|vendor)/((?:@[^/]+/)?[^/]+)", sources))
    assert {"polyscript", "stackframe"} <= bundled
    assert [name for name in bundled if name not in licences] == []


def test_a_catalogue_does_not_carry_the_time_of_the_build():
    for path in compile_catalogues():
        assert b"POT-Creation-Date: 1970" in path.read_bytes()
