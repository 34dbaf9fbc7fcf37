"""A whole hand, a reload and the exchange, in WebKit and in Firefox."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e import harness
from e2e.faults import Network
from e2e.player import AT_REST, PLAYABLE

pytestmark = pytest.mark.slow

# This seed makes the person President, playing as `move` does, so they choose in the exchange.
LINK = "?seed=53&pace=instant&lang=nb"
NOTE_ERRORS = """
const errors = (window.errors = []);
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...words) => errors.push(words.join(" "));
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    host = harness.Host(harness.site_to_test(tmp_path_factory.mktemp("site")))
    yield host
    host.stop()


@pytest.fixture(scope="module")
def display():
    """A virtual screen, since WebKit's browser cannot do without one."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    # While it resets after one browser, it would refuse the next, whose driver then waits for ever.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def webkit(display):
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
    )
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def firefox(_display):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@pytest.fixture(params=[webkit, firefox])
def browser(request, display):
    with request.param(display) as browser:
        browser.set_window_size(1180, 900)
        yield browser


def find(browser, selector):
    return browser.find_elements(By.CSS_SELECTOR, selector)


def hand(browser):
    return [card.get_attribute("data-card") for card in find(browser, "#hand [data-card]")]


def wait_for(browser, *phases):
    def arrived(_):
        now = browser.execute_script("return document.body?.dataset.phase")
        assert now != "failed", find(browser, "#failure-detail")[0].text
        return now in phases and now

    return WebDriverWait(browser, 90, poll_frequency=0.05).until(arrived)


def wait_for_a_raised_card(browser):
    WebDriverWait(browser, 30, 0.05).until(lambda _: find(browser, "#hand [aria-pressed=true]"))


def press(browser, action):
    """Use a button, once it is no longer held against a double click."""
    selector = f"[data-action={action}]:not([data-guarded])"
    WebDriverWait(browser, 30, 0.05).until(lambda _: find(browser, selector))[0].click()


def move(browser):
    """Play the lowest cards that will do, or else pass."""
    if cards := find(browser, PLAYABLE):
        # In a fan, the middle of a card may lie under the next one.
        offset = 12 - cards[0].size["width"] // 2
        pointer = webdriver.ActionChains(browser, duration=0)
        pointer.move_to_element_with_offset(cards[0], offset, 0).click().perform()
        wait_for_a_raised_card(browser)
    press(browser, "play" if cards else "pass")


def test_a_hand_a_reload_and_the_exchange(browser, host):
    browser.get(host.url + LINK)
    wait_for(browser, "setup")
    browser.execute_script(NOTE_ERRORS)
    press(browser, "start")
    wait_for(browser, "turn")
    assert len(hand(browser)) == 13
    move(browser)
    wait_for(browser, "turn")
    held = hand(browser)
    assert browser.execute_script("return window.errors") == []

    browser.refresh()
    assert (wait_for(browser, *AT_REST), hand(browser)) == ("turn", held)
    browser.execute_script(NOTE_ERRORS)
    while wait_for(browser, *AT_REST) == "turn":
        move(browser)
    [headline] = find(browser, ".results h1")  # it fades in, and has no `text` until then
    assert headline.get_property("textContent") == "Du er president!"

    press(browser, "continue")
    wait_for(browser, "exchange")
    assert len(hand(browser)) == 14
    move(browser)
    wait_for(browser, "notice")
    assert (len(hand(browser)), len(find(browser, ".exchange .card"))) == (13, 2)
    press(browser, "continue")
    wait_for(browser, "turn")
    press(browser, "hint")
    wait_for_a_raised_card(browser)
    assert browser.execute_script("return window.errors") == []


@pytest.mark.parametrize(
    ("part", "fault", "cause"),
    [("asm.wasm", "cut off", "failed_download"), ("asm.mjs", "login page", "failed_login")],
)
def test_a_spoiled_download_is_reported_and_then_stored(browser, host, part, fault, cause):
    def wait_until(selector):
        WebDriverWait(browser, 90, 0.1).until(lambda _: find(browser, selector))

    network = Network(host)
    network.spoil(part, fault)
    try:
        browser.get(host.url + LINK)
        wait_until(f"[data-phase=failed] [data-cause={cause}]")
    finally:
        network.mend()
    wait_until("[data-phase=setup] [data-offline=ready]")
