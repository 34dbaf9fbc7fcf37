"""What the page does before Python is ready, and when Python cannot start."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import SIZES, context_options, phase, wait_for_phase, watch
from e2e.player import PREFIX, at_table, hand, seats_at_the_start
from e2e.test_screens import FLAWS
from president.cli.finishing import pack
from president.prerender import trees
from president.protocol.club import Club
from president.table.status import Phase
from tests.sessions import until

pytestmark = pytest.mark.slow

WASM = "pyodide.asm.wasm"


@pytest.fixture
def visit(browser, host):
    """Open the page without waiting for Python, and with a clock that the test can wind on."""
    contexts = []

    def visit(query="", *, script="", stored=None, **options):
        contexts.append(browser.new_context(**context_options(service_workers="block", **options)))
        page = contexts[-1].new_page()
        page.clock.install()
        page.add_init_script(script)
        for key, value in (stored or {}).items():
            page.add_init_script(f"localStorage['{PREFIX}{key}'] = {json.dumps(value)}")
        page.goto(host.url + query)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def send_wasm(host, site):
    """Hold the runtime back. Calling this lets so many quarters of it through."""
    allowed = threading.Semaphore(0)
    content = next(site.rglob(f"{WASM}*")).read_bytes()
    quarter = len(content) // 4 + 1

    def dribble(handler):
        if WASM not in handler.path:
            return False
        handler.send_response(200)
        handler.send_header("Content-Type", "application/wasm")
        handler.end_headers()
        for start in range(0, len(content), quarter):
            allowed.acquire()
            handler.wfile.write(content[start : start + quarter])
        return True

    host.interfere = dribble
    yield allowed.release
    allowed.release(4)


def replace(host, part, content=b"", status=200):
    """Answer every request whose path holds `part` with something else."""

    def answer(handler):
        if part not in handler.path:
            return False
        handler.send_response(status)
        handler.send_header("Content-Type", handler.guess_type(handler.path))
        handler.end_headers()
        handler.wfile.write(content)
        return True

    host.interfere = answer


def rewrite_page(host, text):
    def answer(handler):
        if is_page := handler.path.endswith("/"):
            handler.send_response(200)
            handler.send_header("Content-Type", "text/html")
            handler.end_headers()
            handler.wfile.write(text.encode())
        return is_page

    host.interfere = answer


def expect_failure(page, cause, detail, language="en"):
    wait_for_phase(page, "failed")
    expect(page.locator("#failure-cause")).to_have_text(trees(Club())[language]["text"][cause])
    expect(page.locator("#failure-detail")).to_contain_text(detail)
    expect(page.locator("#failure-retry")).to_be_focused()


def wait_for_progress(page, share):
    page.wait_for_function(
        "share => document.querySelector('#loader progress').value > share", arg=share
    )


def choose_language(page, language):
    page.locator(f"[name=lang][value={language}]").check(force=True)


def test_what_is_entered_before_python_starts_is_kept(visit, send_wasm):
    page = visit()
    for action in "lesson", "add-seat":
        page.tap(f"[data-action={action}]")
    english = page.inner_text("[data-action=start]")
    choose_language(page, "nb")

    expect(page.locator("[data-action=start]")).not_to_have_text(english)
    expect(page.locator("#loader label")).to_have_text(trees(Club())["nb"]["text"]["loading"])
    assert phase(page) == "loading"

    send_wasm(4)
    wait_for_phase(page, "setup")
    expect(page.locator("[data-action=seat-done]")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator("#loader")).to_be_hidden()


@pytest.mark.parametrize("how", ["tap", "enter"])
def test_play_before_python_starts_is_remembered(visit, send_wasm, how):
    page = visit("?seed=7&pace=instant")
    if how == "tap":
        page.tap("[data-action=start]")
    else:
        page.locator("[data-action=start]").press("Enter")
    # If the wait looks long, the rules take the marked button's place.
    expect(page.locator("[data-action=start][data-queued], .in-short")).to_be_visible()
    send_wasm(4)
    wait_for_phase(page, "turn")
    expect(page.locator("#hand [data-card]")).to_have_count(13)


@pytest.mark.parametrize(
    ("query", "settings", "locale", "language"),
    [
        ("", "", "nn-NO", "nb"),
        ("", "", "de-DE", "en"),
        ("", '{"version": 3, "lang": "nb"}', "en-GB", "nb"),
        ("", "{damaged", "no", "nb"),
        ("?x=1&LANG=EN", '{"version": 3, "lang": "nb"}', "nb-NO", "en"),
        ("?lang=xx", '{"version": 3, "lang": null}', "nb-NO", "nb"),
    ],
)
def test_the_loader_and_python_agree_on_the_language(
    visit, send_wasm, query, settings, locale, language
):
    page = visit(query, stored={"v3:settings": settings}, locale=locale)
    expect(page.locator("html")).to_have_attribute("lang", language)
    send_wasm(4)
    wait_for_phase(page, "setup")
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.usefixtures("send_wasm")
@pytest.mark.parametrize(("query", "start_buttons"), [("", 0), ("?players=5", 1)])
def test_a_match_in_play_shows_the_table_unless_a_link_was_opened(visit, query, start_buttons):
    page = visit(query, stored={"v3:current": "some-match", "v3:settings": '{"theme": "dark"}'})
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#app > *").first).to_be_attached()
    expect(page.locator("[data-action=start]")).to_have_count(start_buttons)


def test_a_slow_download_shows_its_progress_and_is_never_given_up(visit, send_wasm):
    page = visit()
    for share in (0.25, 0.45, 0.62):
        assert page.evaluate("document.querySelector('#loader progress').value") < share
        send_wasm(1)
        wait_for_progress(page, share)
        page.clock.fast_forward(5000)
        assert phase(page) == "loading"
    send_wasm(1)
    wait_for_phase(page, "setup")


def test_a_long_wait_says_how_long_is_left_and_after_play_shows_the_rules(visit, send_wasm):
    page = visit("?pace=instant")
    page.clock.fast_forward(7000)
    send_wasm(1)
    expect(page.locator("#loader-time")).to_have_text(re.compile(r"about \d+ seconds left"))
    page.tap("[data-action=start]")
    expect(page.locator(".in-short li")).to_have_count(3)
    for size in SIZES:
        player.resize(page, size)
        assert page.evaluate(FLAWS, {"mustFit": True}) == [], size
    send_wasm(3)
    assert (player.rest(page), len(hand(page))) == ("turn", 13)


def test_a_download_that_stalls_is_reported_and_may_still_finish(visit, host, send_wasm):
    page = visit()
    send_wasm(1)
    wait_for_progress(page, 0.25)
    # Whatever else arrives sets the count back.
    for _ in range(100):
        page.clock.run_for(1000)
        if phase(page) == "failed":
            break
    expect_failure(page, "failed_stall", "nothing arrived")
    send_wasm(3)
    wait_for_phase(page, "setup")
    expect(page.locator("#failure")).to_be_hidden()
    assert sum(WASM in path for path in host.requests) == 1


def test_the_button_tries_again(visit, host):
    replace(host, WASM, status=404)
    page = visit()
    expect_failure(page, "failed_changed", WASM)
    with page.expect_event("load"):
        page.tap("#failure-retry")


def test_a_runtime_that_cannot_start_trips_the_watchdog(visit, host, site):
    # It is whole and unpacks, but is no WebAssembly.
    size, packed = next(site.rglob(f"{WASM}*")).stat().st_size, pack(b"nothing")
    replace(host, WASM, packed.ljust(size, b"\0"))
    page = visit()
    expect(page.locator("#loader label")).to_have_text(trees(Club())["en"]["text"]["starting"])
    page.clock.fast_forward(46_000)
    expect_failure(page, "failed_start", "did not start")


def test_an_exception_in_python_is_shown_as_text(visit, host, site):
    page = (site / "index.html").read_text(encoding="utf-8")
    rewrite_page(
        host, page.replace("        await main()", "        raise LookupError('<i>no deck')")
    )
    expect_failure(visit(), "failed_start", "LookupError: <i>no deck")


def test_a_browser_that_lacks_a_feature_is_told_so_and_spared_the_download(visit, host):
    page = visit(script="delete WebAssembly.Tag", locale="nb-NO")
    expect_failure(page, "failed_old_browser", "WebAssembly exceptions", "nb")
    assert not any("/runtime/" in path for path in host.requests)


def test_a_browser_that_cannot_parse_the_loader_is_told_that_it_is_too_old(visit, host, site):
    page = (site / "index.html").read_text(encoding="utf-8")
    before, _, after = page.rpartition("<script>")
    unguarded = before.replace("Content-Security-Policy", "")
    rewrite_page(host, f"{unguarded}<script>syntax from the future{after}")
    expect_failure(visit(), "failed_old_browser", "SyntaxError")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete window.WebAssembly", "failed_webassembly"),
        ("delete window.WebAssembly; delete window.structuredClone", "failed_old_browser"),
    ],
)
def test_webassembly_that_is_switched_off_is_not_blamed_on_age(visit, script, cause):
    expect_failure(visit(script=script), cause, "WebAssembly")


def test_without_javascript_the_page_says_that_it_needs_it(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server)
        expect(page.locator("noscript p").first).to_be_visible()


def test_the_game_plays_with_site_data_blocked(launch, server, tmp_path):
    block = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(block))
    context = launch()
    problems = watch(context, server)
    page = context.new_page()
    page.goto(f"{server}?seed=7&pace=instant")
    assert page.evaluate("try { localStorage } catch (error) { error.name }") == "SecurityError"
    wait_for_phase(page, "setup")
    page.tap("[data-action=start]")
    wait_for_phase(page, "turn")
    assert problems == []


def wait_for_a_picture(page):
    page.wait_for_function(
        "() => localStorage[`${shell.prefix}v3:first-screen`]?.startsWith(shell.stamp())"
    )


def return_without_python(page, query=""):
    page.route("**/*.wasm*", lambda _: None)
    page.goto(page.url.partition("?")[0] + query, wait_until="commit")
    expect(page.locator("#app main")).to_be_visible()
    assert phase(page) == "loading"


def test_before_python_starts_the_table_in_sight_is_the_one_that_play_starts(open_page):
    def early_players(query=""):
        return_without_python(page, query)
        return seats_at_the_start(page).filter(visible=True).count()

    page = open_page()
    player.seats_for(page, 6)
    wait_for_a_picture(page)
    assert (early_players(), early_players("?players=3")) == (6, 0)
    page.evaluate("() => { localStorage[`${shell.prefix}v3:settings`] += ' ' }")
    assert early_players() == 0


def test_a_match_in_play_is_in_sight_before_python_and_refuses_a_tap_in_words(open_page):
    page = open_page(before=at_table(until(Phase.TURN, turns=2)))
    player.rest(page)
    held = hand(page)
    wait_for_a_picture(page)
    for query in "?fbclid=added-by-others", "":
        return_without_python(page, query)
        assert hand(page) == held
    player.tap_card(page, held[-1])
    expect(page.locator("#loader label")).to_have_text(trees(Club())["en"]["text"]["not_yet"])


def test_while_the_match_is_being_opened_the_picture_still_fits_and_refuses_a_tap(open_page):
    disk = at_table(until(Phase.TURN, turns=2))  # which a blank page refuses to store
    page = open_page(before=disk, clock=True, expected_errors=["localStorage"])
    player.rest(page)
    wait_for_a_picture(page)
    url = page.url
    page.goto("about:blank")  # away, so that no new picture is taken
    page.set_viewport_size({"width": 820, "height": 1180})
    # The game asks whether the tab that had the match is still open. This holds the answer back.
    page.add_init_script("""sessionStorage.clear();
        navigator.locks.query = () => new Promise((done) => (globalThis.answer = done))""")
    page.goto(url)
    page.wait_for_function("() => globalThis.answer")
    for size in (390, 844), (820, 1180):  # and turned again while it waits
        page.set_viewport_size({"width": size[0], "height": size[1]})
        expect(page.locator(".table")).to_be_in_viewport(ratio=0.99)
    with player.stopped_clock(page):
        player.tap_card(page, hand(page)[-1])
        page.evaluate("answer({ held: [] })")
        page.clock.run_for(500)
        assert (phase(page), player.raised(page)) == ("turn", [])
        expect(page.get_by_text(trees(Club())["en"]["text"]["tap_again"])).to_be_visible()
        answer, cards = (page.locator(part).bounding_box() for part in ("#loader", ".near"))
        assert answer["y"] + answer["height"] < cards["y"]
        page.clock.run_for(1500)
        expect(page.locator("#loader")).to_be_hidden()


def test_the_first_picture_of_a_shared_device_holds_no_hand(open_page):
    page = open_page(before=at_table(until(Phase.TURN, turns=1, humans=2)))
    player.play_until(page, "turn")
    wait_for_a_picture(page)
    assert "data-card" not in page.evaluate("localStorage[`${shell.prefix}v3:first-screen`]")
    return_without_python(page)
    assert (page.locator(".seat").count(), hand(page)) == (4, [])
    name, strip = (page.locator(part).bounding_box() for part in (".own-seat .plate", "#loader"))
    assert name["y"] + name["height"] <= strip["y"]


def test_python_runs_without_switching_stacks_as_it_must_on_an_ipad(open_page):
    count = """{
        const { promising } = WebAssembly;
        globalThis.switches = 0;
        WebAssembly.promising = (entry) => { switches += 1; return promising(entry); };
        globalThis.couldSwitch = "Suspending" in WebAssembly;
    }"""
    page = open_page(before=lambda page: page.add_init_script(count))
    assert page.evaluate("[couldSwitch, switches]") == [True, 0]
