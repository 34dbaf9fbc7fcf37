"""How often a hint is general, and how long a review takes: `python -m benchmarks.coach`."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from benchmarks.feel import busy_seconds
from benchmarks.stage import Stage, stage
from e2e import player
from president import Match, Rules, bots
from president.bots.bot import finish
from president.bots.hints import Why, hint
from president.engine.rules import PRESETS
from president.table.status import Phase
from tests.sessions import until

SEED = 2615  # used for nothing but these tables
HANDS_A_MATCH = 2  # the second has an exchange
TABLES = {
    "`classic`, 4 seats": {},
    "`daifugo`, 4 seats": {"preset": "daifugo"},
    "`tournament`, 4 seats": {"preset": "tournament"},
    "two decks, 4 seats": {"decks": 2},
    "two decks, 14 seats": {"decks": 2, "players": 14},
}
SETTLING = 2500  # milliseconds for the page to load what it would have during the hand
TIME_THE_REVIEW = """() => new Promise((done) => {
    const began = performance.now();
    document.querySelector("[data-action=review]").click();
    requestAnimationFrame(function frame() {
        if (document.querySelector("[data-studied]")) done(performance.now() - began);
        else requestAnimationFrame(frame);
    });
})"""


def hint_reasons(preset: str, matches: int) -> list[Why]:
    """Ask for a hint at every turn with a choice, in hands that `normal` bots play."""
    normal, reasons = bots.create("normal"), []
    for number in range(matches):
        names = [f"P{n}" for n in range(4 + number % 2)]
        match = Match(names, Rules.preset(preset).changed(target=None), SEED * 10_000 + number)
        for _ in range(HANDS_A_MATCH):
            match.deal()
            while match.turn is not None:
                if len((view := match.view(match.turn)).legal_moves) > 1:
                    reasons.append(finish(hint(view)).reason)
                match.play(normal.choose(view))
    return reasons


def report_hints(matches: int) -> None:
    print("| Preset | Hints | General |\n|---|---|---|")
    for preset in PRESETS:
        reasons = hint_reasons(preset, matches)
        general = reasons.count(Why.JUDGEMENT) / len(reasons)
        print(f"| `{preset}` | {len(reasons)} | {general:.1%} |", flush=True)


@contextmanager
def tasks_of(site: Stage, page: Page) -> Iterator[list[float]]:
    """Give a list that afterwards has each task's milliseconds on the CPU, in the page's thread."""
    tasks: list[float] = []
    site.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    yield tasks
    events = json.loads(site.browser.stop_tracing())["traceEvents"]
    own = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    ran = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in own)
    tasks += (event.get("tdur", 0) / 1000 for event in ran)


def time_review(
    site: Stage, table: dict[str, object], seed: int, slowdown: int
) -> tuple[float, ...]:
    """Give the milliseconds until the review is whole, its CPU's, and the longest task's."""
    save = until(Phase.RESULTS, seed=seed, **table)
    save.first_try = False  # A second try gets no mark, so no move is judged ahead.
    with site.page(player.at_table(save)) as page:
        page.goto(site.host.url)
        player.rest(page)
        page.wait_for_timeout(SETTLING)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        before = busy_seconds(devtools).total
        with tasks_of(site, page) as tasks:
            whole = page.evaluate(TIME_THE_REVIEW)
        return whole, 1000 * (busy_seconds(devtools).total - before), max(tasks)


def report_reviews(hands: int, slowdown: int) -> None:
    with stage() as site:
        print("| Table | Median | Longest | Most CPU | Longest task |")
        print("|---|---|---|---|---|")
        for name, table in TABLES.items():
            timed = (time_review(site, table, SEED + number, slowdown) for number in range(hands))
            whole, cpu, held = zip(*timed, strict=True)
            cells = f"{median(whole):,.0f} | {max(whole):,.0f} | {max(cpu):,.0f} | {max(held):.0f}"
            print(f"| {name} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("hints", "reviews"))
    parser.add_argument("--rounds", type=int, default=2, help="at each table; default: 2")
    parser.add_argument("--slowdown", type=int, default=1, help="of the CPU, in a review")
    options = parser.parse_args()
    if options.part == "hints":
        report_hints(options.rounds)
    else:
        report_reviews(options.rounds, options.slowdown)


if __name__ == "__main__":
    main()
