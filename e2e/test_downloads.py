"""Whatever goes wrong with whichever file, the page says what is true, and then recovers."""

import json
import re

import pytest
from playwright.sync_api import Error, expect

from e2e import player
from e2e.faults import CAUSES, Network
from e2e.harness import context_options, phase, wait_for_phase
from tests.positions import position
from tests.sessions import save_of

pytestmark = pytest.mark.slow

WASM = "pyodide.asm.wasm"
COMMON = ("stall", "cut off", "login page")
# Of the page's own clock, from when a file first fails.
SECONDS = 15
CAUSE, TROUBLE = "#failure-cause:visible", "#trouble-text:visible"


@pytest.fixture
def network(host):
    network = Network(host)
    yield network
    network.close()


@pytest.fixture
def page(browser):
    """A blank page, with a clock that the test can wind on."""
    with browser.new_context(**context_options(service_workers="block")) as context:
        page = context.new_page()
        page.clock.install()
        yield page


@pytest.fixture(scope="module")
def words(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'id="words">(.*?)</script>', page)[1])


def wind_until(page, condition, seconds=SECONDS):
    """Wind the clock a second at a time, and give the server a turn after each."""
    for _ in range(seconds):
        try:
            if condition():
                return
            page.clock.run_for(1000)
            page.evaluate("fetch('manifest.webmanifest').then(answer => answer.text())")
        except Error as error:
            if "navigat" not in error.message:
                raise
    assert condition()


def says(page, selector, text):
    return lambda: any(text in one for one in page.locator(selector).all_text_contents())


def come_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_for_all_but(page, part):
    """A stall counts from the last byte of any file, so let the rest arrive first."""
    plan, files = (json.loads(page.text_content(one)) for one in ("#plan", "#files"))
    sizes = {name: files[name]["size"] for name in plan["downloads"].values()}
    # The game waits its turn behind the runtime.
    late = [part, "president.zip"] if part in WASM else [part]
    share = sum(size for name, size in sizes.items() if not any(one in name for one in late))
    share /= sum(sizes.values()) * 1.01  # with a language
    arrived = "share => document.querySelector('#loader progress').value >= share"
    page.wait_for_function(arrived, arg=share - 1e-9)


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        *((WASM, fault) for fault in CAUSES),
        *(("pyodide.asm.mjs", fault) for fault in CAUSES),
        ("stdlib.zip", "cut off"),
        ("core-", "cut off"),
        *((part, "login page") for part in ("president.zip", "lock", "pyodide.mjs", "core.js")),
        *(("error-", fault) for fault in ("stall", "login page")),
    ],
)
def test_a_file_that_the_start_needs(page, host, network, words, part, fault):
    network.spoil(part, fault)
    page.goto(host.url, wait_until="domcontentloaded")
    wait_for_all_but(page, part)
    wind_until(page, says(page, CAUSE, words["en"][CAUSES[fault]]))
    expect(page.locator("#failure-detail")).to_contain_text(part)

    network.mend()
    come_online(page)
    wait_for_phase(page, "setup")
    expect(page.locator("#failure")).to_be_hidden()


def test_the_start_goes_on_by_itself_with_what_was_chosen(page, host, network, words):
    network.spoil(WASM, "stall")
    page.goto(host.url + "?lang=nb")
    page.tap("[data-action=add-seat]")
    wait_for_all_but(page, WASM)
    wind_until(page, says(page, CAUSE, words["nb"]["failed_stall"]))
    network.mend()
    wind_until(page, lambda: phase(page) != "failed")
    wait_for_phase(page, "setup")
    expect(page.locator("[data-action=seat-done]")).to_be_visible()


@pytest.mark.parametrize("part", [WASM, "core.js"])
def test_a_login_page_that_the_browser_has_kept_is_not_used(page, host, network, part):
    network.spoil(part, "login page")
    page.goto(host.url)
    wait_for_phase(page, "failed")
    page.goto("about:blank")
    network.mend()
    page.goto(host.url, wait_until="commit")
    assert wait_for_phase(page, "setup", "failed") == "setup"


def test_a_module_that_is_whole_but_cannot_be_run_is_not_tried_for_ever(page, host, words):
    def mistype(handler):
        handler.extensions_map = handler.extensions_map | {".mjs": "text/plain"}
        return False

    host.interfere = mistype
    page.goto(host.url, wait_until="commit")
    expect(page.locator(CAUSE)).to_have_text(words["en"]["failed_start"])
    assert sum(path.endswith("/") for path in host.requests) == 2


@pytest.mark.parametrize(
    ("fault", "keep"), [("stall midway", 0.3), ("cut off", 0.6), ("cut off unnoticed", 0.95)]
)
def test_the_page_itself(page, host, network, words, fault, keep):
    network.spoil("index.html", fault, keep)
    # Of a page that is cut off before it has begun to read it, Chromium shows nothing at all.
    network.may_cut.clear()
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("#words + script", state="attached")
    network.may_cut.set()
    # Chromium tells a page nothing when it is cut off, so to the page it has just stopped.
    cause = "failed_stall" if fault == "cut off" else CAUSES[fault]
    wind_until(page, says(page, CAUSE, words["en"][cause]))
    network.mend()
    come_online(page)
    wait_for_phase(page, "setup")


@pytest.mark.parametrize("fault", COMMON)
def test_the_weights(page, host, network, words, fault):
    network.spoil("weights.bin", fault)
    page.goto(host.url + "?seed=7&pace=instant&bots=expert,expert,expert&players=4")
    wait_for_phase(page, "setup")
    player.press(page, "start")
    wind_until(page, says(page, TROUBLE, words["en"][CAUSES[fault]]))
    if phase(page) == "turn":
        player.move(page)
    assert phase(page) == "waiting"

    network.mend()
    come_online(page)
    wait_for_phase(page, "turn")
    expect(page.locator(TROUBLE)).to_have_count(0)


@pytest.mark.parametrize("fault", COMMON)
def test_a_picture(page, host, network, words, fault):
    network.spoil("K.svg", fault)
    player.at_table(save_of(position("3c Kh/4d/5s"), (0,)))(page)
    page.goto(host.url, wait_until="domcontentloaded")
    player.rest(page)
    # The browser's own attempt is given six seconds first.
    wind_until(page, says(page, TROUBLE, words["en"][CAUSES[fault]]), SECONDS + 3)
    network.mend()
    come_online(page)
    page.wait_for_function("() => document.querySelector('#hand img').naturalWidth > 0")
    expect(page.locator(TROUBLE)).to_have_count(0)


@pytest.mark.parametrize("fault", COMMON)
def test_a_font(page, host, network, words, fault):
    network.spoil("fraunces", fault)
    page.goto(host.url, wait_until="domcontentloaded")
    wait_for_phase(page, "setup")
    wind_until(page, says(page, TROUBLE, words["en"][CAUSES[fault]]))
    page.tap("#trouble-close")
    wind_until(page, lambda before=network.spoiled: network.spoiled > before, 4 * SECONDS)
    expect(page.locator(TROUBLE)).to_have_count(0)

    network.mend()
    loaded = "[...document.fonts].some(f => /Fraunces/.test(f.family) && f.status === 'loaded')"
    wind_until(page, lambda: page.evaluate(loaded), 5 * SECONDS)


def test_a_late_download_is_found_by_its_name_without_the_fingerprint(open_page, site):
    page = open_page()
    content = page.evaluate("async () => [...(await shell.download('assets/qr-reader.js'))]")
    assert bytes(content) == next(site.glob("assets/qr-reader-*.js")).read_bytes()
    with pytest.raises(Error, match="no file named"):
        page.evaluate("shell.download('no-such-file')")


def test_a_late_download_of_the_right_size_must_also_be_the_right_file(page, host, site, words):
    content = (site / "weights.bin").read_bytes()

    def swap(handler):
        if swapped := handler.path.endswith("weights.bin"):
            handler.send_response(200)
            handler.end_headers()
            handler.wfile.write(content[::-1])
        return swapped

    host.interfere = swap
    page.goto(host.url)
    page.evaluate("() => { globalThis.bytes = shell.download('weights.bin') }")
    expect(page.locator(TROUBLE)).to_contain_text(words["en"]["failed_changed"])
    host.interfere = lambda _: False
    come_online(page)
    assert bytes(page.evaluate("async () => [...await bytes]")) == content


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("sw.js", "login page"),
        ("sw.js", "cut off"),
        ("Q.svg", "login page"),
        ("Q.svg", "cut off unnoticed"),
        # A worker's clock cannot be wound, so this one takes its 15 s.
        ("Q.svg", "stall"),
    ],
)
def test_the_offline_copy(launch, host, network, site, part, fault):
    network.spoil(part, fault)
    page = launch().new_page()
    page.clock.install()
    page.goto(host.url, wait_until="domcontentloaded")
    wait_for_phase(page, "setup")
    player.press(page, "open", "install")
    expect(page.locator(".dialog")).to_contain_text("was interrupted")

    network.mend()
    page.clock.run_for(60_000)
    expect(page.locator(".dialog")).to_contain_text("The whole game is stored")
    host.stop()
    stored = page.evaluate("async () => [...await shell.download('art/courts/Q.svg')]")
    assert bytes(stored) == (site / "art/courts/Q.svg").read_bytes()
