"""A fresh build of the site in Chromium, for the benchmarks that need a page."""

import tempfile
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Route, sync_playwright

from e2e import harness

STOPWATCH = """
new MutationObserver(() => {
    if (document.body.dataset.phase !== "loading") globalThis.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""
_FIRST_LINE, _LAST_LINE = "from president.browser.main import main", "await main()"


class Stage(NamedTuple):
    """A browser, and a host that serves the game at `host.url`."""

    browser: Browser
    host: harness.Host
    work: Path

    def page(self, before: Callable[[Page], object] | None = None) -> Page:
        """Open a blank page in a context of its own."""
        page = self.browser.new_page(**harness.context_options(service_workers="block"))
        if before:
            before(page)
        return page

    def time_start(self, url: str, before: Callable[[Page], object] | None = None) -> float:
        """Return the milliseconds from navigation until Python has drawn its first screen."""
        with self.page(before) as page:
            page.add_init_script(STOPWATCH)
            page.goto(url, wait_until="commit")
            return page.wait_for_function("() => globalThis.readyAt", polling=100).json_value()

    def start_with(self, page: Page, python: str) -> None:
        """Put `python` in place of the two lines with which the page starts the game."""

        def instrument(route: Route) -> None:
            before, _, rest = route.fetch().text().partition(_FIRST_LINE)
            body = before + textwrap.indent(python, " " * 8) + rest.partition(_LAST_LINE)[2]
            route.fulfill(body=body, content_type="text/html")

        page.route(self.host.url, instrument)


@contextmanager
def stage() -> Iterator[Stage]:
    with tempfile.TemporaryDirectory() as work, sync_playwright() as playwright:
        host = harness.Host(harness.build_site(Path(work, "game")))
        browser = playwright.chromium.launch(**harness.launch_options())
        print(f"Chromium {browser.version}")
        ready = Stage(browser, host, Path(work))
        ready.time_start(host.url)  # The browser's own first steps are no page's doing.
        yield ready
