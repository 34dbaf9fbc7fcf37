"""The built site as a whole: its size, its trimmed Python, and what it tells other programs."""

import gzip
import json
import lzma
import re
import struct
import zipfile

import pytest

from build_site import shipped_sources
from e2e.harness import PATH, build_site, wait_for_phase
from environment import ROOT

# Each line makes the standard library import a module that nothing imports at the start.
LATE_IMPORTS = """
import asyncio, datetime, gettext, json, re, traceback, warnings

for encoding in "ascii latin-1 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le".split():
    assert "cards".encode(encoding).decode(encoding) == "cards"
assert json.loads("[]".encode("utf-32-be")) == []
assert datetime.date.fromisoformat("2026-12-24").strftime("%y") == "26"
assert gettext.c2py("n != 1")(2) == 1
with warnings.catch_warnings(record=True) as caught:
    re.compile("[[a]")
    assert warnings.formatwarning(caught[0].message, FutureWarning, "file", 1)
for mistake in ("json.load_s", "jsno", "1 +", "impor json", "b'\\\\xff'.decode()"):
    try:
        exec(mistake)
    except Exception:
        assert "Error" in traceback.format_exc()
assert repr(asyncio.ensure_future(asyncio.sleep(0)))
"""


def run_python(page, source):
    """Run more Python in the page's own interpreter. An exception there fails the test."""
    page.evaluate(
        """(source) => new Promise((resolve) => {
            const script = Object.assign(document.createElement("script"), { type: "py" });
            script.textContent = source;
            script.addEventListener("py:done", resolve);
            document.body.append(script);
        })""",
        f"{source}\nimport js\njs.finished = True",
    )
    assert page.evaluate("globalThis.finished")


def test_at_most_4_3_mb_arrives_before_the_game_can_be_played(browser, host, site):
    with browser.new_page(locale="nb-NO", service_workers="block") as page:
        page.goto(host.url)
        wait_for_phase(page, "setup")
        paths = {site / (url.removeprefix(PATH) or "index.html") for url in host.requests}
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) <= 4_300_000


def test_only_bytecode_and_catalogues_are_shipped(site):
    [package] = site.glob("assets/president.zip-*")
    with lzma.open(package) as packed, zipfile.ZipFile(packed) as archive:
        names, modules = archive.namelist(), archive.read("modules")
    assert {name.rpartition(".")[2] for name in names} == {"modules", "mo"}
    assert b"president/engine/match.py" in modules
    assert not re.search(b"president/(cli|training)/|def __init__", modules)


def test_every_shipped_module_imports_on_the_trimmed_library(open_page):
    paths = [path.relative_to(ROOT).with_suffix("") for path in shipped_sources()]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    run_python(open_page(), "\n".join(f"import {module}" for module in modules))


def test_the_trimmed_library_has_what_it_imports_late(open_page):
    run_python(open_page(), LATE_IMPORTS)


def test_both_the_library_and_the_game_come_by_our_importer(open_page):
    source = (
        "import asyncio, sitecustomize, president.ui.page as page\n"
        "assert {type(asyncio.__loader__), type(page.__loader__)} == {sitecustomize.Importer}"
    )
    run_python(open_page(), source)


def test_pyscript_comes_as_bytecode(open_page):
    run_python(open_page(), "import pyscript.web\nassert '.zip/' in pyscript.web.__file__")


def test_the_library_really_is_trimmed(open_page):
    page = open_page(expected_errors=["No module named 'argparse'"])
    with pytest.raises(AssertionError):
        run_python(page, "import argparse")


def test_the_policy_refuses_inline_scripts(open_page):
    page = open_page(expected_errors=["Content Security Policy"])
    page.evaluate("""document.body.append(
        Object.assign(document.createElement("script"), { textContent: "globalThis.ran = true" })
    )""")
    assert page.evaluate("globalThis.ran") is None


def test_the_manifest_is_sound_and_its_icons_are_the_size_it_says(open_page, site):
    page = open_page()
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    icons = json.loads(parsed["data"])["icons"]
    assert any(icon.get("purpose") == "maskable" for icon in icons)
    apple = {"src": page.get_attribute("[rel=apple-touch-icon]", "href"), "sizes": "180x180"}
    for icon in [*icons, apple]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_the_preview_image_gets_the_address_that_the_workflow_supplies(tmp_path):
    site = build_site(tmp_path / "site", PRESIDENT_URL="https://example.org/president")
    page = (site / "index.html").read_text(encoding="utf-8")
    assert '"og:image" content="https://example.org/president/icons/preview.jpg"' in page
    assert (site / "icons/preview.jpg").is_file()


@pytest.mark.parametrize(
    "text",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL OPEN FONT LICENSE",
        "@pyscript/core",
        "snabbdom",
    ],
)
def test_the_site_carries_its_licences(site, text):
    assert text in (site / "licences.txt").read_text(encoding="utf-8")


def test_the_qr_code_is_a_square_with_a_finder_pattern(open_page):
    rows = json.loads(open_page().evaluate("shell.qr('https://example.org/?seed=7')"))
    assert {len(row) for row in rows} == {len(rows)}
    assert rows[0][:8] == [True] * 7 + [False]


def test_the_qr_reader_is_imported_on_demand(open_page):
    assert open_page().evaluate("async () => typeof (await shell.qrReader()).read") == "function"
