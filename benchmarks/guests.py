"""Time a move from a tap on one of six phones until each other device has it.

All seven pages share this machine's cores, where real devices would each have their own.

    unshare -rn .venv/bin/python -m benchmarks.guests [--moves N] [--site DIR]
"""

import argparse
import os
import statistics
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e import harness
from e2e.peers.devices import Chromium, pair, until
from e2e.peers.wifi import Wifi

GUESTS = 6
# A move is announced to screen readers in the same draw that puts it on the table.
_STOPWATCH = """
window.drawn = [];
new MutationObserver(() => drawn.push(Date.now()))
    .observe(document.querySelector("#announcer"), { childList: true });
document.addEventListener("click", () => (window.tapped = Date.now()), true);
"""
_TABLES = """
const tables = arrived.map((text, at) => [JSON.parse(text).body?.snapshot?.serial, arrivedAt[at]]);
"""
_SERIAL = _TABLES + "return tables.findLast(([serial]) => serial >= 0)[0]"
_ARRIVED = _TABLES + "return tables.find(([serial]) => serial > args[0])?.[1]"
_DRAWN = "return drawn.find(at => at >= args[0])"


def seat(host: Chromium, phones: list[Chromium]) -> None:
    host.open(f"?seed=1&players={GUESTS + 1}&pace=instant&target=none")
    host.wait_for("setup")
    host.press("invite")
    for number, phone in enumerate(phones, 1):
        pair(host, phone)
        print(f"guest {number} of {GUESTS} is in", flush=True)
    host.press("close")
    host.press("start")
    for one in host, *phones:
        until(lambda one=one: one.cards)
        # An automatic pass waits for seconds on purpose, and has no tap to time from.
        one.press("open", "preferences")
        one.run("document.querySelector('[name$=auto_pass]').click()")
        for _dialog in "preferences", "menu":
            one.press("close")
        one.run(_STOPWATCH)


def next_due(everyone: list[Chromium]) -> tuple[Chromium, str] | None:
    """Find who is to act. Results and notices go first: a phone draws no move behind them."""
    due = [(one, phase) for one in everyone if (phase := one.phase) != "waiting"]
    return min(due, key=lambda found: found[1] == "turn", default=None)


def time_a_move(phone: Chromium, others: list[Chromium]) -> tuple[list[int], list[int]]:
    """Give the milliseconds until a move has reached each other phone, and until it is drawn."""
    serial = phone.run(_SERIAL)
    phone.move()
    phone.page.wait_for_timeout(500)  # asking the pages meanwhile would slow them down
    tapped = phone.run("return tapped")
    arrived = [until(partial(other.run, _ARRIVED, serial)) for other in others]
    drawn = [until(partial(one.run, _DRAWN, at)) for one, at in zip(others, arrived, strict=True)]
    return [at - tapped for at in arrived], [at - tapped for at in drawn]


def time_moves(host: Chromium, phones: list[Chromium], moves: int) -> dict[str, list[int]]:
    times: dict[str, list[int]] = {"arrived": [], "drawn": []}
    timed = 0
    while timed < moves:
        due, phase = until(partial(next_due, [host, *phones]))
        if due is host or phase != "turn":
            due.move()
            continue
        arrived, drawn = time_a_move(due, [phone for phone in phones if phone is not due])
        times["arrived"] += arrived
        times["drawn"] += drawn
        timed += 1
        print(f"move {timed} of {moves}: arrived {arrived}, drawn {drawn}", flush=True)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=60)
    parser.add_argument("--site", type=Path, help="one that is already built")
    options, wifi = parser.parse_args(), Wifi()
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        site = options.site or harness.build_site(Path(work, "site"))
        port = int(harness.Host(site.resolve(), address="").origin.rpartition(":")[2])
        device = partial(Chromium, playwright.chromium, wifi, port, Path(work), thrifty=False)
        host = device(harness.TABLET, camera=True)
        phones = [device() for _ in range(GUESTS)]
        seat(host, phones)
        for what, times in time_moves(host, phones, options.moves).items():
            median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{what}: median {median:.0f} ms, 95% within {high:.0f} ms, of {len(times)}")
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    wifi.close()


if __name__ == "__main__":
    main()
