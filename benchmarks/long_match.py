"""Does anything grow over 100 hands, or with 20,000 in the records? `-m benchmarks.long_match`."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.stage import Stage, stage
from e2e import player
from tests.sessions import new_save
from tests.visits import disk_with
from tests.years import years_of_play

HANDS, STRETCH, ROUNDS = 100, 25, 3
PLAY_HANDS = Path(__file__).with_name("play_hands.js").read_text(encoding="utf-8")
PROBES = """
import gc, json, sys, time, js
from pyodide.ffi import create_proxy
from president.store.records import Records
from president.host.saved import SavedMatches
from president.browser.main import main
spent = {"put": [], "add": []}
def time_calls(owner, name):
    method = getattr(owner, name)
    def timed(*arguments):
        began = time.perf_counter()
        method(*arguments)
        spent[name].append((time.perf_counter() - began) * 1000)
    setattr(owner, name, timed)
time_calls(SavedMatches, "put")
time_calls(Records, "add")
def probe():
    means = {name: sum(times) / len(times) for name, times in spent.items()}
    for times in spent.values():
        times.clear()
    gc.collect()
    import pyodide_js
    heap = pyodide_js._module.HEAPU8.length / 1e6
    return json.dumps(means | {"objects": len(gc.get_objects()), "heap": heap})
js.probe = create_proxy(probe)
await main()
"""
Disk = dict[str, str]


def new_match() -> Disk:
    return disk_with(new_save(target="none"), pace="instant", sound=False)


def play_long_match(site: Stage) -> Disk:
    print("   hands  move, ms  save, ms  record, ms  DOM nodes  Python objects  heap, MB")
    with site.page(player.with_storage(new_match())) as page:
        site.start_with(page, PROBES)
        page.goto(site.host.url)
        player.rest(page)
        for first in range(1, HANDS, STRETCH):
            played = page.evaluate(PLAY_HANDS, STRETCH)
            probe = json.loads(page.evaluate("probe()"))
            print(
                f"{first:>4}-{first + STRETCH - 1:<3}{median(played['moves']):10.1f}"
                f"{probe['put']:10.2f}{probe['add']:12.2f}{played['nodes']:11}"
                f"{probe['objects']:16}{probe['heap']:10.1f}"
            )
        return player.stored(page)


def filled(site: Stage, disk: Disk) -> Callable[[Page], None]:
    """Fill the storage during an earlier visit, so that doing so is not timed."""

    def fill(page: Page) -> None:
        page.goto(site.host.url + "licences.txt")
        entries = {player.PREFIX + key: text for key, text in disk.items()}
        page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)

    return fill


def time_opening(site: Stage, disk: Disk) -> float:
    return site.time_start(site.host.url, filled(site, disk))


def time_moves(site: Stage, disk: Disk) -> float:
    with site.page(filled(site, disk)) as page:
        page.goto(site.host.url)
        player.rest(page)
        return median(page.evaluate(PLAY_HANDS, 2)["moves"])


def compare(what: str, measure: Callable[[Disk], float], plain: Disk, heavy: Disk) -> None:
    turns = [(measure(plain), measure(heavy)) for _ in range(ROUNDS)]
    without, loaded = map(median, zip(*turns, strict=True))
    ratio = median(after / before for before, after in turns)
    print(f"{what}: {loaded:.0f} ms against {without:.0f} ms, {ratio:.2f} times")


def main() -> None:
    with stage() as site:
        long, new, records = play_long_match(site), new_match(), years_of_play()[0]
        compare(f"Reopening after {HANDS} hands", lambda d: time_opening(site, d), new, long)
        compare("Start, 20,000 hands of records", lambda d: time_opening(site, d), {}, records)
        compare("A move, the same records", lambda d: time_moves(site, d), new, records | new)


if __name__ == "__main__":
    main()
