"""How the table feels on a slow device, and how long it keeps people: `-m benchmarks.feel`."""

import time
from collections.abc import Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from benchmarks.stage import Stage, stage
from e2e import player
from e2e.harness import wait_for_phase

THROTTLE = 4
LONG_FRAME = 100  # ms
IDLE_SECONDS = 10
HANDS = {4: 3, 14: 2}  # by seats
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
    for kind, points, pause in ("touchStart", [spot], 0.08), ("touchEnd", [], 0.5):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        time.sleep(pause)


def slow_down_and_watch(page: Page) -> CDPSession:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate(WATCH)
    return devtools


def play_by_finger(page: Page, devtools: CDPSession, until: str) -> None:
    """Play the lowest cards."""
    tap = partial(tap_by_finger, page, devtools)
    while (phase := player.rest(page)) != until:
        time.sleep(0.8)
        if phase not in {"turn", "exchange"}:
            tap("[data-action=continue]")
        elif player.hand(page, player.PLAYABLE):
            tap(player.PLAYABLE)
            tap("[data-action=play]")
        else:
            tap("[data-action=pass]")


def begin(site: Stage, query: str, action: str = "start") -> Page:
    page = site.page()
    page.set_default_timeout(120_000)
    page.goto(f"{site.host.url}?{query}")
    wait_for_phase(page, "setup")
    player.press(page, action)
    return page


def report_a_bare_page(site: Stage) -> None:
    """Time taps on a page of one button, which is the least that this machine can show."""
    with site.page() as page:
        page.set_content(BARE_PAGE)
        devtools = slow_down_and_watch(page)
        for _ in range(40):
            tap_by_finger(page, devtools, "button")
        print(f"{'A bare page, tap, ms':34}{spread([ms for _, ms in page.evaluate('taps')])}")


def report_hands(site: Stage, seats: int) -> None:
    """Play some hands by touch against experts, and then leave the table alone."""
    with begin(site, f"players={seats}&bots=expert&seed=7") as page:
        player.rest(page)
        devtools = slow_down_and_watch(page)
        for _ in range(HANDS[seats]):
            play_by_finger(page, devtools, until="results")
            play_by_finger(page, devtools, until="turn")
        taps, gaps = page.evaluate("watching = false, [taps, gaps]")
        print(f"{f'{seats} seats, CPU slowed {THROTTLE} times':34}count  median     95%  longest")
        for kind in "card", "button":
            print(f"  {f'tap on a {kind}, ms':32}{spread([ms for k, ms in taps if k == kind])}")
        print(f"  {'any tap, ms':32}{spread([ms for _, ms in taps])}")
        print(f"  {'between moving frames, ms':32}{spread(gaps)}")
        print(f"  frames over {LONG_FRAME} ms: {sum(round(gap) > LONG_FRAME for gap in gaps)}")

        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        time.sleep(2)
        before = busy_seconds(devtools)
        time.sleep(IDLE_SECONDS)
        own, total = (
            (now - then) * 1000 for then, now in zip(before, busy_seconds(devtools), strict=True)
        )
        print(f"  idle for {IDLE_SECONDS} s: the page works {own:.1f} ms, the browser {total:.0f}")


def report_a_round(site: Stage) -> None:
    with begin(site, "players=14&bots=expert&seed=7") as page:
        player.rest(page)
        player.move(page)
        began = time.monotonic()
        player.rest(page)
        print(f"A round of 13 experts at normal pace: {time.monotonic() - began:.1f} s")


def report_the_lesson(site: Stage) -> None:
    with begin(site, "pace=normal", "lesson") as page:
        began, stops = time.monotonic(), 0
        while player.rest(page) != "finished":
            player.move(page, player.press)
            stops += 1
        print(f"The lesson: {time.monotonic() - began:.0f} s, and the reading at {stops} stops")


def main() -> None:
    with stage() as site:
        report_a_bare_page(site)
        for seats in HANDS:
            report_hands(site, seats)
        report_a_round(site)
        report_the_lesson(site)


if __name__ == "__main__":
    main()
