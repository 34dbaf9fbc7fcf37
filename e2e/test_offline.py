"""The game works without its server, and new releases arrive without disturbing anyone.

Playwright's `set_offline` does not reach service workers, so these tests stop the server.
"""

import lzma
import re

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import (
    PATH,
    build_site,
    context_options,
    copy_checkout,
    launch_options,
    phase,
    wait_for_phase,
    wait_until_loaded,
    watch,
)

pytestmark = pytest.mark.slow

UPDATE = "[data-action=update]:visible"
OLD, NEW = {"python": False, "files": False}, {"python": True, "files": True}
# Keeps the latest worker to be installed in `download`.
FOLLOW_DOWNLOADS = """
    const register = navigator.serviceWorker?.register.bind(navigator.serviceWorker);
    if (register) navigator.serviceWorker.register = async (url) => {
        const registration = await register(url);
        const follow = () => (globalThis.download = registration.installing ?? globalThis.download);
        registration.addEventListener("updatefound", follow);
        follow();
        return registration;
    };
"""


@pytest.fixture(scope="session")
def new_site(tmp_path_factory):
    """A release with a mark in its Python, and one in a file that keeps its name."""
    checkout = copy_checkout(tmp_path_factory.mktemp("checkout"))
    with (checkout / "president/ui/__init__.py").open("a") as file:
        file.write(
            "\nimport sys\nif sys.platform == 'emscripten':\n  import js\n  js.isNew = True\n"
        )
    with (checkout / "LICENSE").open("a") as file:
        file.write("The new release")
    return build_site(checkout / "_site", checkout)


@pytest.fixture
def start_browser(launch, host):
    """Start the browser, or start it again. Errors that a dead server does not explain fail."""
    watched = []

    def start_browser():
        context = launch()
        watched.append(watch(context, host.url))
        return context

    yield start_browser
    problems = [text for problems in watched for text in problems]
    assert [text for text in problems if "when fetching the script" not in text] == []


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    wait_until_loaded(page)
    assert phase(page) != "failed", page.text_content("#failure-detail")
    return page


def install(context, url):
    page = visit(context, url)
    page.wait_for_selector("[data-offline=ready]")
    return page


def release(page):
    """Tell whether the page's code, and the files that it is given now, are the new release's."""
    return page.evaluate("""async () => ({
        python: globalThis.isNew === true,
        files: (await (await fetch("licences.txt")).text()).includes("The new release"),
    })""")


def deploy(host, site, page, path=PATH):
    """Publish a release, and have the open page look for it as it does when it wakes up."""
    host.sites[path] = site
    wake(page)


def wake(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_for_update(page):
    page.wait_for_function("() => shell.releases.updateWaiting")


def take_update(page):
    with page.expect_event("load"):
        page.tap(UPDATE)
    wait_until_loaded(page)


def deal(page):
    assert player.start(page) == "turn"
    return player.hand(page)


def wait_for_failed_download(page):
    page.wait_for_function("() => globalThis.download?.state === 'redundant'")


def test_after_one_visit_everything_works_with_no_server(start_browser, host, site):
    context = start_browser()
    install(context, host.url)
    context.close()
    host.stop()

    link = "?players=5&bots=easy,normal,hard,expert&seed=7&lang=nb&pace=instant&utm=x"
    page = visit(start_browser(), host.url + link)
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator("[data-offline=ready]")).to_be_visible()
    for screen, return_slot in ("records", "new-match"), ("sheet", "new-match"), ("share", "close"):
        player.press(page, screen)
        player.press(page, return_slot)
    player.tick(page.get_by_label("English"))
    player.start(page)
    player.play_until(page, "results")
    player.press(page, "review")
    expect(page.locator("[data-studied]")).to_contain_text("Accuracy")

    files = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    # The worker has no need of itself, and only chat apps fetch the preview.
    needed = sorted(set(files) - {"sw.js", "icons/preview.jpg"})
    sizes = page.evaluate(
        "urls => Promise.all(urls.map(async url => (await (await fetch(url)).blob()).size))", needed
    )
    # What is packed is stored unpacked, so that a return visit need not do that again.
    contents = {name: (site / name).read_bytes() for name in needed}
    assert sizes == [
        len(lzma.decompress(content) if name.endswith(".xz") else content)
        for name, content in contents.items()
    ]


def test_the_first_page_can_lose_its_server_too(start_browser, host):
    page = install(start_browser(), host.url)
    host.stop()
    assert page.evaluate("async () => (await fetch('art/courts/K.svg')).ok")


def test_a_first_download_that_fails_is_not_called_ready_and_is_tried_again(launch, host):
    def refuse(handler):
        if refused := handler.path.endswith("licences.txt"):
            handler.send_error(503)
        return refused

    host.interfere = refuse
    context = launch()
    context.add_init_script(FOLLOW_DOWNLOADS)
    page = visit(context, host.url)
    wait_for_failed_download(page)
    expect(page.locator("[data-offline=ready]")).to_have_count(0)

    host.interfere = lambda _: False
    wake(page)
    page.wait_for_selector("[data-offline=ready]")


def test_a_release_downloads_in_the_background_and_waits_for_the_word(
    start_browser, host, new_site
):
    page = install(start_browser(), host.url)
    expect(page.locator(UPDATE)).to_have_count(0)
    deploy(host, new_site, page)
    page.wait_for_selector(UPDATE)
    assert release(page) == OLD

    host.stop()
    take_update(page)
    assert release(page) == NEW
    expect(page.locator(UPDATE)).to_have_count(0)


@pytest.mark.parametrize("start", ["reload", "restart"])
def test_a_waiting_release_takes_over_at_the_next_start(start_browser, host, new_site, start):
    context = start_browser()
    page = install(context, host.url)
    deploy(host, new_site, page)
    wait_for_update(page)
    host.stop()

    if start == "restart":
        context.close()
        page = start_browser().new_page()
    page.goto(host.url, wait_until="commit")
    wait_for_phase(page, "setup")
    assert release(page) == NEW


def test_another_open_page_keeps_its_release_until_it_is_asked(start_browser, host, new_site):
    context = start_browser()
    page = install(context, host.url)
    other = visit(context, host.url)
    deploy(host, new_site, page)
    wait_for_update(page)
    host.stop()

    take_update(page)
    assert release(page) == NEW
    assert release(other) == OLD

    other.bring_to_front()
    take_update(other)
    assert release(other) == NEW


def test_a_hand_in_play_goes_on_in_the_new_release(start_browser, host, new_site):
    page = install(start_browser(), f"{host.url}?seed=7&pace=instant")
    held = deal(page)
    deploy(host, new_site, page)
    wait_for_update(page)
    assert (phase(page), release(page)) == ("turn", OLD)

    page.tap("[data-action=menu]")
    take_update(page)
    wait_for_phase(page, "turn")
    assert (player.hand(page), release(page)) == (held, NEW)


def test_a_change_to_our_code_does_not_fetch_the_runtime_again(start_browser, host, new_site):
    page = install(start_browser(), host.url)
    host.requests.clear()
    deploy(host, new_site, page)
    take_update(page)
    fetched = {re.sub(r"-\w+\.", ".", path.removeprefix(PATH)) for path in host.requests}
    assert fetched == {"sw.js", "index.html", "licences.txt", "assets/president.zip.xz"}


@pytest.mark.parametrize("fault", ["cut off", "from another deployment"])
def test_a_bad_download_leaves_the_old_release_whole(launch, host, site, new_site, fault):
    def spoil(handler):
        if not handler.path.endswith("licences.txt"):
            return False
        content = ((new_site if fault == "cut off" else site) / "licences.txt").read_bytes()
        handler.send_response(200)
        handler.send_header("Content-Length", str(len(content)))
        handler.end_headers()
        handler.wfile.write(content[: len(content) // 2] if fault == "cut off" else content)
        return True

    context = launch()
    context.add_init_script(FOLLOW_DOWNLOADS)
    page = install(context, host.url)
    host.interfere = spoil
    deploy(host, new_site, page)
    wait_for_failed_download(page)
    expect(page.locator(UPDATE)).to_have_count(0)
    context.close()
    host.stop()

    page = visit(launch(), host.url)
    assert release(page) == OLD

    host.interfere = lambda _: False
    host.start()
    deploy(host, new_site, page)
    take_update(page)
    assert release(page) == NEW


def test_the_files_of_an_old_release_are_cleared_away(start_browser, host, new_site):
    context = start_browser()
    page = install(context, host.url)
    deploy(host, new_site, page)
    wait_for_update(page)
    context.close()

    page = visit(start_browser(), host.url)
    stored = page.evaluate("""async () => {
        const name = (await caches.keys()).find((key) => key.endsWith(":files"));
        return (await (await caches.open(name)).keys()).map((request) => request.url);
    }""")
    assert [url.rpartition("/")[2] for url in stored if "/assets/president.zip-" in url] == [
        path.name for path in new_site.glob("assets/president.zip-*")
    ]


@pytest.mark.parametrize("other_path", ["/games/other/", f"{PATH}beta/"])
def test_two_copies_on_one_origin_keep_apart(start_browser, host, site, new_site, other_path):
    host.sites[other_path] = site
    context = start_browser()
    page = install(context, f"{host.url}?seed=7&pace=instant")
    page.evaluate("async () => { await caches.open('a neighbour') }")
    deal(page)

    other = install(context, host.origin + other_path)
    assert phase(other) == "setup"
    expect(other.locator(UPDATE)).to_have_count(0)
    deploy(host, new_site, other, other_path)
    take_update(other)
    assert other.evaluate("caches.has('a neighbour')")
    context.close()
    host.stop()

    context = start_browser()
    assert release(visit(context, host.url)) == OLD
    assert release(visit(context, host.origin + other_path)) == NEW


def test_plain_http_has_no_service_worker_and_still_plays(chromium, host):
    # Only localhost counts as secure, so another name for it is like a home network.
    rule = "--host-resolver-rules=MAP cabin.test 127.0.0.1"
    url = host.url.replace("127.0.0.1", "cabin.test")
    with chromium.launch(**launch_options(), args=[rule, "--no-proxy-server"]) as browser:
        context = browser.new_context(**context_options())
        problems = watch(context, url)
        page = visit(context, f"{url}?seed=7&pace=instant")
        assert not page.evaluate("isSecureContext")
        expect(page.locator("[data-offline=ready]")).to_have_count(0)
        assert len(deal(page)) == 13
        assert problems == []


def test_the_screen_stays_awake_during_a_hand(open_page):
    spies = """
        globalThis.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push({ released: false, async release() { this.released = true; } });
            return locks.at(-1);
        };
    """
    page = open_page("seed=7&pace=instant", before=lambda page: page.add_init_script(spies))
    assert page.evaluate("locks.length") == 0
    deal(page)
    page.wait_for_function("() => locks.length === 1")

    # As the browser does when the tab has been hidden and is shown again.
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
