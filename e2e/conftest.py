"""Fixtures for the tests in Chromium. Set PRESIDENT_SITE to test a site that is already built."""

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e import harness, player
from tests.positions import position
from tests.sessions import save_of

expect.set_options(timeout=harness.TIMEOUT_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built site."""
    return harness.site_to_test(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def server(site):
    """The site's address, which ends in a slash."""
    host = harness.Host(site)
    yield host.url
    host.stop()


@pytest.fixture
def host(site):
    """A server of this test's own, to change or break."""
    host = harness.Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    browser = chromium.launch(**harness.thrifty_launch_options())
    yield browser
    browser.close()


@pytest.fixture
def launch(chromium, tmp_path):
    """Start a browser on this test's own profile, which lasts from one launch to the next."""
    contexts = []

    def launch():
        options = harness.thrifty_launch_options() | harness.context_options()
        contexts.append(chromium.launch_persistent_context(tmp_path / "profile", **options))
        return contexts[-1]

    yield launch
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(browser, server):
    """Open the game in a fresh context with touch, and wait until it has started.

    `before(page)` runs ahead of the visit, and `clock` gives the page a clock that can be stopped.
    Other options go to Playwright's `new_context`.
    A console error, a page error or a request to another host fails the test, unless its text
    holds one of the strings in `expected_errors`.
    """
    opened = []

    def open_page(
        query="", size=harness.TABLET, *, before=None, clock=False, expected_errors=(), **options
    ):
        options = {"service_workers": "block"} | options
        context = browser.new_context(**harness.context_options(size, **options))
        problems = harness.watch(context, server)
        opened.append((context, problems, expected_errors))
        page = context.new_page()
        if clock:
            page.clock.install()
        if before:
            before(page)
        page.goto(f"{server}?{query.removeprefix('?')}" if query else server)
        harness.wait_until_loaded(page)
        assert harness.phase(page) != "failed", page.text_content("#failure-detail")
        return page

    yield open_page
    unexpected = []
    for context, problems, expected in opened:
        context.close()
        unexpected += [text for text in problems if not any(part in text for part in expected)]
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def sit_down(open_page):
    """Open the game in a set position, and wait until it needs a person."""

    def sit_down(hands, played="", *, rules=None, people=(0,), clock=False, **settings):
        save = save_of(position(hands, played, **rules or {}), people)
        page = open_page(before=player.at_table(save, **settings), clock=clock)
        player.rest(page)
        return page

    return sit_down
