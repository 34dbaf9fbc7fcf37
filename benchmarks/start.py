"""Time the start of the game beside two empty PyScript pages, and weigh the site.

Each visit is a first one, in a fresh browser context, from navigation to `data-phase="setup"`.
The pages take turns, so that a busy moment falls on all of them alike.

    .venv/bin/python -m benchmarks.start [--rounds N] [--imports]
"""

import argparse
import gzip
import shutil
import statistics
from pathlib import Path

from benchmarks.stage import STOPWATCH, Stage, stage
from e2e import player
from e2e.harness import wait_for_phase
from environment import ROOT

STOCK, EMPTY, GAME = "stock PyScript page", "empty page, our runtime", "the game"
EMPTY_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.phase = "setup"
</script>
"""
# The frame after the one in which the cards were first in the page.
WATCH_FOR_CARDS = """requestAnimationFrame(function look() {
    if (!document.querySelector("#hand [data-card]")) requestAnimationFrame(look);
    else requestAnimationFrame(() => (globalThis.cardsAt = performance.now()));
});"""
# `-X importtime` cannot be passed through PyScript.
TIMED_START = """
import importlib._bootstrap as machinery, json, time, js
load, costs, nested = machinery._find_and_load, {}, [0]
def timed(name, *arguments):
    nested.append(0)
    began = time.perf_counter()
    try:
        return load(name, *arguments)
    finally:
        spent = time.perf_counter() - began
        costs[name] = costs.get(name, 0) + (spent - nested.pop()) * 1000
        nested[-1] += spent
machinery._find_and_load = timed
from president.browser.main import main
began, before = time.perf_counter(), nested[0]
main()
costs["main() itself"] = (time.perf_counter() - began - nested[0] + before) * 1000
js.costs = json.dumps(costs)
"""


def write_empty_page(folder: Path, stdlib: Path | None = None) -> Path:
    """Write a page that only sets the attribute, on the stock runtime or with our library."""
    shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide")
    if stdlib:
        (folder / "pyodide/python_stdlib.zip").write_bytes(gzip.decompress(stdlib.read_bytes()))
    (folder / "index.html").write_text(EMPTY_PAGE)
    return folder


def time_imports(site: Stage) -> dict[str, float]:
    """Return the milliseconds that each module takes before the start screen, less its imports."""
    with site.page() as page:
        site.start_with(page, TIMED_START)
        page.goto(site.host.url)
        return page.wait_for_function("() => JSON.parse(globalThis.costs ?? null)").json_value()


def report_times(site: Stage, rounds: int) -> None:
    host = site.host
    [stdlib] = site.work.glob("game/assets/stdlib-*")
    host.sites["/stock/"] = write_empty_page(site.work / "stock")
    host.sites["/empty/"] = write_empty_page(site.work / "empty", stdlib)
    urls = {STOCK: f"{host.origin}/stock/", EMPTY: f"{host.origin}/empty/", GAME: host.url}
    turns = [{name: site.time_start(url) for name, url in urls.items()} for _ in range(rounds)]
    print(f"Median (least to most) of {rounds} first visits")
    for name in urls:
        times = [turn[name] for turn in turns]
        spread = f"{min(times):.0f} to {max(times):.0f}"
        print(f"  {name:<26}{statistics.median(times):6.0f} ms ({spread})")
    for other, goal in ((EMPTY, "at most 1.25"), (STOCK, "under 0.5")):
        ratio = statistics.median(turn[GAME] / turn[other] for turn in turns)
        print(f"  the game takes {ratio:.2f} times the {other} (goal: {goal})")


def report_return(site: Stage, rounds: int) -> None:
    """Time return visits to a match in play, until its cards show and until Python is ready."""
    visits = []
    with site.page() as page:
        page.goto(f"{site.host.url}?seed=7&pace=instant")
        wait_for_phase(page, "setup")
        player.start(page)
        page.add_init_script(STOPWATCH + WATCH_FOR_CARDS)
        for _ in range(rounds):
            page.goto("about:blank")
            page.goto(site.host.url, wait_until="commit")
            both = "() => globalThis.readyAt && globalThis.cardsAt && [cardsAt, readyAt]"
            visits.append(page.wait_for_function(both, polling=100).json_value())
    cards, ready = map(statistics.median, zip(*visits, strict=True))
    print(f"Back to a match: cards after {cards:.0f} ms, Python after {ready:.0f} ms")
    print(f"  that is {cards / ready:.2f} of the time (goal: at most 0.33)")


def report_imports(site: Stage, rounds: int) -> None:
    turns = [time_imports(site) for _ in range(rounds)]
    costs = {name: statistics.median(turn[name] for turn in turns) for name in turns[0]}
    print(f"The game's own Python before the start screen: {sum(costs.values()):.0f} ms")
    for name in sorted(costs, key=costs.__getitem__, reverse=True)[:20]:
        print(f"  {name:<40}{costs[name]:6.1f} ms")


def report_size(site: Path) -> None:
    files = [path for path in site.rglob("*") if path.is_file()]
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    print(f"The whole site, {len(files)} files: {size / 1e6:.2f} MB gzipped (goal: at most 6.4)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=9, metavar="N")
    parser.add_argument("--imports", action="store_true", help="list the costliest imports instead")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be 1 or more")

    with stage() as site:
        if args.imports:
            report_imports(site, args.rounds)
        else:
            report_times(site, args.rounds)
            report_return(site, args.rounds)
            report_size(site.work / "game")


if __name__ == "__main__":
    main()
