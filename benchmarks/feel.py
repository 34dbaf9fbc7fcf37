"""How the table feels on a slow device: `-m benchmarks.feel`."""

import argparse
import time
from collections.abc import Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from benchmarks.stage import Stage, stage
from e2e import player
from e2e.harness import wait_for_phase
from president.table.status import Phase
from tests.sessions import until

THROTTLE = 4
LONG_FRAME = 100  # ms
IDLE_SECONDS = 2
LATE = {4: 6, 14: 1}  # by seats: the turns that have been played
BARE_PAGE = """<button data-action style="width: 200px; height: 60px"
    onclick="this.style.opacity = this.style.opacity < 1 ? 1 : 0.5">Tap</button>"""
# The browser's Event Timing runs from the finger's lifting until the result is on the screen. It
# rounds to 8 ms, and leaves out what takes less than 16. Of a tap's events, the slowest counts.
WATCH = """() => {
    Object.assign(globalThis, { taps: [], gaps: [], watching: true });
    const lifted = new Map();
    addEventListener("pointerup", ({ target, timeStamp }) => {
        taps.push([target.closest("[data-action]") ? "button" : "card", 16]);
        lifted.set(timeStamp, taps.at(-1));
    }, true);
    new PerformanceObserver((list) => {
        for (const { startTime, duration } of list.getEntries()) {
            const tap = lifted.get(startTime);
            if (tap) tap[1] = Math.max(tap[1], duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        last = document.getAnimations().length ? now : undefined;
        if (watching) requestAnimationFrame(frame);
    });
}"""


def spread(times: Sequence[float]) -> str:
    ordered = sorted(times)
    nearly_all = ordered[len(ordered) * 95 // 100]
    return f"{len(times):5}{median(times):8.0f}{nearly_all:8.0f}{ordered[-1]:9.0f}"


class Busy(NamedTuple):
    """Seconds of work in the page's thread."""

    own: float  # scripts, style and layout
    total: float  # with the browser's own tidying


def busy_seconds(devtools: CDPSession) -> Busy:
    found = devtools.send("Performance.getMetrics")["metrics"]
    spent = {metric["name"].removesuffix("Duration"): metric["value"] for metric in found}
    return Busy(spent["Script"] + spent["RecalcStyle"] + spent["Layout"], spent["Task"])


def tap_by_finger(page: Page, devtools: CDPSession, selector: str) -> None:
    """Tap with a finger that takes its time, and rests on the glass."""
    box = page.locator(selector).first.bounding_box()
    spot = {"x": box["x"] + 16, "y": box["y"] + 24}
    for kind, points, pause in ("touchStart", [spot], 0.08), ("touchEnd", [], 0.3):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        time.sleep(pause)


def slow_down_and_watch(page: Page) -> CDPSession:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate(WATCH)
    return devtools


def play_by_finger(page: Page, devtools: CDPSession, seconds: int) -> None:
    """Play the lowest cards."""
    tap, end = partial(tap_by_finger, page, devtools), time.monotonic() + seconds
    while time.monotonic() < end:
        phase = wait_for_phase(page, "waiting", *player.AT_REST)
        time.sleep(0.4)
        if phase == "waiting":
            if player.action(page, "skip").count():
                tap("[data-action=skip]")
        elif phase not in {"turn", "exchange"}:
            tap("[data-action=continue]")
        elif player.hand(page, player.PLAYABLE):
            tap(player.PLAYABLE)
            tap("[data-action=play]")
        else:
            tap("[data-action=pass]")


def report_a_bare_page(site: Stage) -> None:
    """Time taps on a page of one button, which is the least that this machine can show."""
    with site.page() as page:
        page.set_content(BARE_PAGE)
        devtools = slow_down_and_watch(page)
        for _ in range(8):
            tap_by_finger(page, devtools, "button")
        print(f"{'A bare page, tap, ms':34}{spread([ms for _, ms in page.evaluate('taps')])}")


def report_hands(site: Stage, seats: int, seconds: int) -> None:
    """Play by touch against experts, from late in a hand into the next, and then leave it be."""
    save = until(Phase.TURN, turns=LATE[seats], players=seats)
    save.seats[1:] = (seat._replace(bot="expert") for seat in save.seats[1:])
    with site.page(player.at_table(save, pace="fast", auto_pass=False)) as page:
        page.goto(site.host.url)
        player.rest(page)
        page.wait_for_timeout(1000)
        devtools = slow_down_and_watch(page)
        play_by_finger(page, devtools, seconds)
        taps, gaps = page.evaluate("watching = false, [taps, gaps]")
        print(f"{f'{seats} seats, CPU slowed {THROTTLE} times':34}count  median     95%  longest")
        for kind in "card", "button":
            print(f"  {f'tap on a {kind}, ms':32}{spread([ms for k, ms in taps if k == kind])}")
        print(f"  {'any tap, ms':32}{spread([ms for _, ms in taps])}")
        print(f"  {'between moving frames, ms':32}{spread(gaps)}")
        print(f"  frames over {LONG_FRAME} ms: {sum(round(gap) > LONG_FRAME for gap in gaps)}")

        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        player.rest(page)
        time.sleep(2)
        before = busy_seconds(devtools)
        time.sleep(IDLE_SECONDS)
        own, total = (
            (now - then) * 1000 for then, now in zip(before, busy_seconds(devtools), strict=True)
        )
        print(f"  idle for {IDLE_SECONDS} s: the page works {own:.1f} ms, the browser {total:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20, help="of play at each table")
    seconds = parser.parse_args().seconds
    with stage() as site:
        report_a_bare_page(site)
        for seats in LATE:
            report_hands(site, seats, seconds)


if __name__ == "__main__":
    main()
