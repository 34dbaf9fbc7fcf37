"""Open every screen and do every job: in the page, through Python and by the command.

The page is timed with the CPU slowed four times, on a new device and on one with three years of
play. For each job it gives how long it took, and the longest that it held the page.

    .venv/bin/python -m benchmarks.jobs [page] [python] [command] [seldom]

`seldom` is run only when asked for. It has the tidying of a full device, a very long match, and a
backup of format 2.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.stage import Stage, stage
from e2e import player
from e2e.harness import wait_for_phase
from president import Match, Rules, bots
from president.host.files import read_match
from president.host.save import Save
from president.store.files import write_file
from president.table.status import Phase
from tests.sessions import after_hands, until
from tests.visits import Visit, as_file, disk_with, size_of
from tests.years import backup_in_format_2, with_unfinished_matches, years_of_play

Disk = dict[str, str]

GOAL = 100  # ms
HEAVIEST = {"preset": "tournament", "decks": 2, "wild_sixes": "true", "bigger_beats": "true"}
TABLES = {
    "classic, 4": {"players": 4},
    "classic, 14": {"players": 14},
    "heaviest, 4": {"players": 4, **HEAVIEST},
    "heaviest, 14": {"players": 14, **HEAVIEST},
}
LONG_MATCH = 100  # hands
# Each is a name, and the buttons that lead to it from the start screen.
JOBS = {
    "more": "open:more",
    "a seat": "edit-seat:0",
    "rules and length": "open:terms",
    "house rules": "open:terms open:house_rules",
    "the rules": "open:more open:rules",
    "settings": "open:more open:settings",
    "share": "open:more share",
    "unfinished matches": "open:matches",
    "calendar": "calendar",
    "a daily deal": "calendar daily",
    "the journey": "journey",
    "a stop": "journey stop:cabin travel",
    "the lesson": "open:more lesson",
    "the score sheet": "open:more sheet start-sheet",
    "invite": "invite",
    "join": "open:more join-table",
    "records and people": "open:more records open:people",
    "delete a match": "open:matches discard confirm",
    "a backup": "open:more open:settings export-backup",
    "a new match": "start",
}
SELDOM = {
    "one person's records": "open:more records whose-records",
    "make room": "open:storage make-room confirm",
    "delete all matches": "open:storage delete-matches confirm",
    "remove a person": "open:more records open:people edit-person remove-person confirm",
    "erase the records": "open:more records erase confirm",
}
AT_A_TABLE = {
    "review": "review review-details",
    "scores": "menu open:scores",
    "players and rules": "menu open:company",
    "save as a file": "menu export",
    "leave and go on": "menu new-match resume",
    "next hand": "continue",
}
_NEARLY_FULL = 4_950_000  # characters
_WATCH = """() => {
    globalThis.held = [];
    new PerformanceObserver((list) => held.push(...list.getEntries().map((one) => one.duration)))
        .observe({ type: "longtask" });
}"""
# It resolves when the page has had nothing to do for a while, with the time that it took.
_SETTLE = """async (began) => {
    let end = performance.now();
    while (performance.now() < end + 150) {
        const asked = performance.now();
        const idle = await new Promise((done) => requestIdleCallback(done));
        const goesOn = document.querySelector("#app progress, [data-leaving], [data-unfolding]");
        const isBusy = goesOn || idle.timeRemaining() < 8 || performance.now() - asked > 80;
        if (isBusy) end = performance.now();
    }
    return end - began;
}"""


class Timed:
    """A page on a slow device."""

    def __init__(self, site: Stage, disk: Disk) -> None:
        self.work = site.work
        self.page: Page = site.page(player.with_storage(disk))
        self.page.add_init_script("delete globalThis.RTCPeerConnection")
        self.page.goto(site.host.url)
        wait_for_phase(self.page, "setup", *player.AT_REST)
        self.page.wait_for_timeout(2000)  # for what it loads ahead
        self.page.evaluate(_WATCH)
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def time(self, *steps: Callable[[], object]) -> str:
        self.page.evaluate("held.length = 0")
        took = 0.0
        for step in steps:
            began = self.page.evaluate("performance.now()")
            step()
            took += self.page.evaluate(_SETTLE, began)
        held = max(self.page.evaluate("held"), default=0)
        return f"{took:7.0f}{f'{held:.0f}' if held else '<50':>6}{'!' * (held > GOAL):1}"

    def job(self, buttons: str) -> str:
        def step(*way: str) -> None:
            if not player.action(self.page, *way).count():
                raise LookupError
            player.action(self.page, *way).dispatch_event("click")

        try:
            return self.time(*(partial(step, *button.split(":")) for button in buttons.split()))
        except LookupError:  # as on a new device, which has no match to delete
            return f"{'–':>13} "

    def jobs(self, jobs: dict[str, str], home: str) -> dict[str, str]:
        times = {}
        for name, buttons in jobs.items():
            self.go_back_to(home)
            times[name] = self.job(buttons)
        return times

    def files(self, contents: dict[str, bytes]) -> dict[str, str]:
        times = {}
        for name, content in contents.items():
            self.go_back_to(".start")
            self.job("open:more open:settings")
            (file := self.work / f"{name}.json").write_bytes(content)
            times[name] = self.time(partial(_open, self.page, file))
        return times

    def go_back_to(self, selector: str) -> None:
        while not self.page.locator(f".stage:not([inert]) {selector}").count():
            for way in "close", "new-match", "back", "menu":
                if player.action(self.page, way).count():
                    is_a_menu = way == "close" and player.action(self.page, "new-match").count()
                    player.quickly(
                        self.page, "new-match" if is_a_menu and selector == ".start" else way
                    )
                    break


def in_the_page(site: Stage, years: Disk) -> None:
    files = {
        "open a backup": Visit(disk=dict(years)).backup(),
        "refuse a huge file": b"[]," * 8_000_000,
    }
    columns = {}
    for name, disk in {"new device": {}, "three years": years}.items():
        timed = Timed(site, disk)
        columns[name] = timed.jobs(JOBS, ".start") | timed.files(files)
        timed.page.close()
    _print("In the page, ms: took, held", columns)
    saves = {name: until(Phase.RESULTS, **fields) for name, fields in TABLES.items()}
    _at_tables(site, saves)


def seldom(site: Stage, years: Disk) -> None:
    long_match = after_hands(LONG_MATCH, bots="greedy")
    timed = Timed(site, years | {"v3:padding": "x" * (_NEARLY_FULL - size_of(years))})
    times = timed.jobs(SELDOM, ".start") | timed.files(
        {
            f"open a match of {LONG_MATCH} hands": write_file(long_match).encode(),
            "open a backup of format 2": backup_in_format_2(years),
        }
    )
    timed.page.close()
    _print("Seldom, ms: took, held", {"three years": times})
    _at_tables(site, {f"{LONG_MATCH} hands, 4": long_match})


def _at_tables(site: Stage, saves: dict[str, Save]) -> None:
    columns = {}
    for name, save in saves.items():
        timed = Timed(site, disk_with(save, pace="fast"))
        columns[name] = timed.jobs(AT_A_TABLE, ".outcome")
        timed.page.close()
    _print("At a table", columns)


def _open(page: Page, file: Path) -> None:
    page.locator("[type=file]:not([inert] *)").set_input_files(file)
    answer = ".message, .same-person, .outcome"
    while page.wait_for_selector(answer, timeout=0).get_attribute("class") == "same-person":
        page.locator("[data-action=same-person]").evaluate_all("all => all.at(-1)?.click()")


def through_python() -> None:
    columns = {}
    for table, fields in TABLES.items():
        save = until(Phase.RESULTS, **fields)
        jobs = _python_jobs(save.match.rules, len(save.seats), as_file(save))
        columns[table] = {name: f"{_ms(job):13.1f} " for name, job in jobs}
    _print("Through Python, ms", columns)


def _python_jobs(rules: Rules, seats: int, file: dict) -> Iterator[tuple[str, Callable]]:
    match = Match([str(seat) for seat in range(seats)], rules.changed(target=None), seed=3)

    def play_a_hand(level: str) -> None:
        bot = bots.create(level)
        match.deal()
        while match.turn is not None:
            match.play(bot.choose(match.view(match.turn)))

    for level in "normal", "expert":
        play_a_hand(level)  # the first also imports it
        yield f"a hand by {level}", partial(play_a_hand, level)
    yield "a record, there and back", lambda: Match.from_record(match.to_record())
    yield "a match file", partial(read_match, file)
    match.deal()
    yield "chances", lambda: bots.chances(match.view(0))


def by_the_command() -> None:
    with tempfile.TemporaryDirectory() as work:
        files = {
            "small.json": write_file(until(Phase.RESULTS)),
            "large.json": write_file(until(Phase.FINISHED, target="none", hands=30, **HEAVIEST)),
            "huge.json": json.dumps([[]] * 6_000_000),
            "club.toml": 'name = "Ours"',
        }
        for name, text in files.items():
            Path(work, name).write_text(text)
        lines = (
            *("--version", "replay small.json", "replay large.json", "replay huge.json"),
            *("build plain", "build ours --club club.toml", "arena expert normal --hands 40"),
            "arena expert normal --hands 14 --seats 14 --preset tournament --rule decks=2",
        )
        run = partial(subprocess.run, cwd=work, capture_output=True, check=False)
        command = Path(sys.executable).with_name("president")
        for line in lines:
            print(f"{_ms(partial(run, [command, *line.split()])):7.0f} ms  president {line}")


def _ms(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


def _print(title: str, columns: dict[str, dict[str, str]]) -> None:
    print(f"{title:30}", *(f"{name:>13} " for name in columns))
    for name in next(iter(columns.values())):
        print(f"  {name:28}", *(column[name] for column in columns.values()))


def main() -> None:
    wanted = sys.argv[1:] or ["page", "python", "command"]
    for name, run in {"page": in_the_page, "seldom": seldom}.items():
        if name in wanted:
            with stage() as site:
                run(site, with_unfinished_matches(years_of_play()[0]))
    if "python" in wanted:
        through_python()
    if "command" in wanted:
        by_the_command()


if __name__ == "__main__":
    main()
