"""How long the expert thinks: `python -m benchmarks.bots_speed [--chromium]`."""

import argparse
import gc
import io
import sys
import time
import zipfile
from pathlib import Path

from president import Match, Rules, bots
from president.bots import weights
from president.bots.bot import Bot, Thinking

CHOICES = 2000  # timed at each table
BIG_HANDS = Rules.preset("daifugo").changed(decks=2, clean_finish=True)
MOST_MOVES = Rules.preset("tournament").changed(decks=2, wild_sixes=True, bigger_beats=True)
TABLES = {
    "classic, 4 seats": (4, Rules()),
    "two decks, 14 seats": (14, Rules(decks=2)),
    "daifugo, two decks, 4 seats": (4, BIG_HANDS),
    "cabin, 4 seats": (4, Rules.preset("cabin")),
    "tournament, 4 seats": (4, Rules.preset("tournament")),
    "most moves, 4 seats": (4, MOST_MOVES),
}

IN_THE_PAGE = """async () => {
    const { loadPyodide } = await import("/pyodide.mjs");
    const lines = [];
    const pyodide = await loadPyodide({ stdout: (line) => lines.push(line) });
    pyodide.unpackArchive(await (await fetch("/code.zip")).arrayBuffer(), "zip");
    pyodide.runPython("import bots_speed; bots_speed.report()");
    return lines.join("\\n");
}"""

# A browser has no clock for processor time.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def timed(thinking: Thinking[object]) -> tuple[object, list[float]]:
    """Run sliced work, and give its result and the milliseconds of each slice."""
    slices = []
    while True:
        start = clock()
        try:
            next(thinking)
        except StopIteration as stop:
            return stop.value, [*slices, (clock() - start) * 1000]
        slices.append((clock() - start) * 1000)


def take_a_turn(match: Match, bot: Bot) -> Thinking[bool]:
    """Do as the host does, whose first slice lists the legal moves and whose last plays one."""
    view = match.view(match.turn)
    match.play((yield from bot.think(view)))
    return len(view.legal_moves) > 1


def time_choices(seats: int, rules: Rules) -> list[list[float]]:
    """Time the slices of each move that is not forced, with experts in every seat."""
    match = Match([f"P{n}" for n in range(seats)], rules.changed(target=None), seed=1)
    expert, choices = bots.create("expert"), []
    while len(choices) < CHOICES:
        match.deal()
        while match.turn is not None:
            had_a_choice, slices = timed(take_a_turn(match, expert))
            if had_a_choice:
                choices.append(slices)
    return choices


def report() -> None:
    """Print the times on the Python that runs this."""
    gc.freeze()  # as the page does, once it has started
    _, slices = timed(weights.install(weights.FILE.read_bytes()))
    print(f"Loading the weights: {sum(slices):.0f} ms, longest slice {max(slices):.1f} ms")
    print(f"{'milliseconds':30}{'mean':>8}{'99%':>8}{'longest':>9}{'longest slice':>15}")
    for name, table in TABLES.items():
        choices = time_choices(*table)
        moves = sorted(map(sum, choices))
        mean, nearly_all = sum(moves) / len(moves), moves[len(moves) * 99 // 100]
        longest_slice = max(map(max, choices))
        print(f"{name:30}{mean:8.1f}{nearly_all:8.1f}{moves[-1]:9.1f}{longest_slice:15.1f}")


def report_from_chromium() -> None:
    """Run `report` on the page's own Pyodide, which `make site` installs."""
    from playwright.sync_api import Route, sync_playwright  # noqa: PLC0415 - absent in Pyodide

    from e2e.harness import launch_options  # noqa: PLC0415 - likewise

    root, code = Path(__file__).resolve().parent.parent, io.BytesIO()
    with zipfile.ZipFile(code, "w") as archive:
        archive.write(__file__, "bots_speed.py")
        for path in (*root.glob("president/**/*.py"), root / "president/bots/weights.bin"):
            archive.write(path, path.relative_to(root))

    def serve(route: Route) -> None:
        name = route.request.url.rpartition("/")[2]
        if name == "code.zip":
            route.fulfill(body=code.getvalue())
        elif name:
            route.fulfill(path=root / "node_modules/pyodide" / name)
        else:
            route.fulfill(body="", content_type="text/html")

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        page.route("**/*", serve)
        page.goto("http://localhost/")
        print(page.evaluate(IN_THE_PAGE))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chromium", action="store_true", help="time Pyodide instead of CPython")
    (report_from_chromium if parser.parse_args().chromium else report)()
