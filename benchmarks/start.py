"""Time the start: first visits on a cabin's networks, and return visits on a slow device.

The host compresses and caches as GitHub Pages does. A first visit is in a fresh browser context,
from navigation until Python has drawn. With `--beside`, another built site takes turns with ours.

    .venv/bin/python -m benchmarks.start [--rounds N] [--beside DIR] [--localhost]
"""

import argparse
import gzip
import lzma
import shutil
from functools import cache, partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.stage import STOPWATCH, Stage, stage
from e2e import harness, player
from environment import ROOT
from president.cli.serve import SiteHandler

NETWORKS = 10, 2  # Mbit/s
DELAY_MS = 40
_COMPRESSED_BY_THE_HOST = {".html", ".js", ".mjs", ".json", ".svg", ".wasm", ".txt"}
_EMPTY_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.phase = "setup"
</script>
"""
# The frame after the one in which a button or a card was first in the page.
_WATCH = """requestAnimationFrame(function look() {
    if (!document.querySelector("#app button")) requestAnimationFrame(look);
    else requestAnimationFrame(() => (globalThis.shownAt = performance.now()));
});"""
_TIMES = """() => globalThis.readyAt && globalThis.shownAt && [shownAt / 1000, readyAt / 1000,
    performance.getEntries().filter((one) => one.responseEnd < readyAt)
        .reduce((sum, one) => sum + (one.transferSize ?? 0), 0) / 1e6]"""


@cache
def _as_sent(path: Path) -> bytes:
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in _COMPRESSED_BY_THE_HOST else content


def _answer_as_pages(handler: SiteHandler) -> bool:
    path = Path(handler.translate_path(handler.path))
    path = path / "index.html" if path.is_dir() else path
    if path.is_file():
        head = f"HTTP/1.0 200 OK\r\nContent-Type: {handler.guess_type(path)}\r\n"
        head += "Content-Encoding: gzip\r\n" * (path.suffix in _COMPRESSED_BY_THE_HOST)
        head += f"Content-Length: {len(_as_sent(path))}\r\nCache-Control: max-age=600\r\n\r\n"
        handler.wfile.write(head.encode() + _as_sent(path))
    return path.is_file()


def _visit(page: Page, url: str) -> list[float]:
    page.goto(url, wait_until="commit")
    return page.wait_for_function(_TIMES, polling=100, timeout=120_000).json_value()


def first_visit(site: Stage, megabits: int, url: str) -> list[float]:
    with site.page() as page:
        page.add_init_script(STOPWATCH + _WATCH)
        speed = dict.fromkeys(("downloadThroughput", "uploadThroughput"), megabits * 125_000)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        conditions = {"offline": False, "latency": DELAY_MS} | speed
        devtools.send("Network.emulateNetworkConditions", conditions)
        return _visit(page, url)


def return_visit(site: Stage, url: str) -> list[float]:
    """Come back to a match in play, from the offline copy, with the CPU slowed four times."""
    with site.browser.new_page(**harness.context_options()) as page:
        page.goto(f"{url}?seed=7&pace=instant")
        page.wait_for_selector("[data-offline=ready]")
        player.start(page)
        page.add_init_script(STOPWATCH + _WATCH)
        page.goto("about:blank")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return _visit(page, url)


def report_visits(site: Stage, urls: list[str], rounds: int) -> None:
    site.host.interfere = _answer_as_pages
    for url in urls:
        first_visit(site, 1000, url)  # so that the host has compressed its files
    visits = {f"A first visit, {n} Mbit/s": partial(first_visit, site, n) for n in NETWORKS}
    visits["A return, CPU slowed"] = partial(return_visit, site)
    print(f"{f'Median of {rounds}':26}  in sight, s  ready, s   arrived, MB")
    for name, visit in visits.items():
        turns = [list(map(visit, urls)) for _ in range(rounds)]
        for at, label in enumerate([name, "  the other site"][: len(urls)]):
            figures = map(median, zip(*(turn[at] for turn in turns), strict=True))
            print(f"{label:26}", *(f"{figure:11.2f}" for figure in figures))
        if urls[1:]:
            print(f"  ours is ready in {median(a[1] / b[1] for a, b in turns):.2f} of its time")


def report_localhost(site: Stage, rounds: int) -> None:
    """Compare with pages that only set the phase, where the network costs nothing."""
    [stdlib] = site.work.glob("game/assets/stdlib.zip-*")
    urls = {"the game": site.host.url}
    for name in "stock", "precompiled":
        folder = site.host.sites[f"/{name}/"] = site.work / name
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", folder / "pyscript")
        shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide")
        (folder / "index.html").write_text(_EMPTY_PAGE)
        urls[f"an empty page, {name} runtime"] = f"{site.host.origin}/{name}/"
    (folder / "pyodide/python_stdlib.zip").write_bytes(lzma.decompress(stdlib.read_bytes()))
    turns = [{name: site.time_start(url) for name, url in urls.items()} for _ in range(rounds)]
    for name in urls:
        ratio = median(turn["the game"] / turn[name] for turn in turns)
        print(
            f"{name:36}{median(turn[name] for turn in turns):6.0f} ms, the game {ratio:.2f} times"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, choices=range(1, 100), default=1, metavar="N")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another built site")
    parser.add_argument("--localhost", action="store_true", help="compare with empty pages instead")
    args = parser.parse_args()
    with stage() as site:
        if args.localhost:
            report_localhost(site, args.rounds)
            return
        urls = [site.host.url]
        if args.beside:
            site.host.sites["/other/"] = args.beside.resolve()
            urls.append(f"{site.host.origin}/other/")
        report_visits(site, urls, args.rounds)


if __name__ == "__main__":
    main()
