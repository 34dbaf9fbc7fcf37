"""Time the start, taps and the engine beside the last release: `-m benchmarks.beside_release`.

The two take turns, so that a busy moment falls on both alike. A ratio is the median over the turns.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page

from benchmarks.feel import THROTTLE, play_by_finger, slow_down_and_watch
from benchmarks.stage import Stage, stage
from e2e import player
from e2e.harness import wait_for_phase
from e2e.released import released_checkout, released_site
from environment import ROOT

RELEASED_PATH = "/released/"
ENGINE = "from benchmarks.engine import *; print(max(moves_a_second(Rules()) for _ in range(2)))"


def compare(what: str, measure: Callable[[bool], float], rounds: int) -> None:
    turns = [(measure(True), measure(False)) for _ in range(rounds)]
    before, now = map(median, zip(*turns, strict=True))
    ratio = median(new / old for old, new in turns)
    print(f"{what:38}{before:10,.0f}{now:10,.0f}{ratio:8.2f}", flush=True)


def engine_speed(released: bool) -> float:
    folder = released_checkout() if released else ROOT
    return float(subprocess.check_output([sys.executable, "-c", ENGINE], cwd=folder))


def address(site: Stage, released: bool) -> str:
    return site.host.origin + RELEASED_PATH if released else site.host.url


def time_return(site: Stage, released: bool) -> float:
    """Time the start of a visit that goes back to a match in play."""

    def begin_a_match(page: Page) -> None:
        page.goto(address(site, released) + "?seed=7&pace=instant")
        wait_for_phase(page, "setup")
        player.start(page)

    return site.time_start(address(site, released), begin_a_match)


def taps_in_a_hand(site: Stage, released: bool) -> dict[str, float]:
    """Give the median milliseconds of each kind of tap, with the CPU slowed."""
    with site.page() as page:
        page.set_default_timeout(120_000)
        page.goto(address(site, released) + "?bots=greedy&seed=7&pace=fast")
        wait_for_phase(page, "setup")
        player.start(page)
        play_by_finger(page, slow_down_and_watch(page), until="results")
        taps = json.loads(page.evaluate("JSON.stringify(taps)"))
    return {kind: median(ms for k, ms in taps if k == kind) for kind in ("card", "button")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=9, metavar="N")
    rounds = parser.parse_args().rounds
    with stage() as site:
        site.host.sites[RELEASED_PATH] = released_site()
        print(f"{'':38}{'released':>10}{'now':>10}{'ratio':>8}")
        compare("Engine, classic, moves a second", engine_speed, rounds)
        compare("A first visit, ms", lambda old: site.time_start(address(site, old)), rounds)
        compare("Back to a match in play, ms", lambda old: time_return(site, old), rounds)
        hands = [{old: taps_in_a_hand(site, old) for old in (True, False)} for _ in range(2)]
        for kind in "card", "button":
            each = {old: iter([hand[old][kind] for hand in hands]) for old in (True, False)}
            what = f"Tap on a {kind}, CPU slowed {THROTTLE} times, ms"
            compare(what, lambda old, each=each: next(each[old]), len(hands))


if __name__ == "__main__":
    main()
