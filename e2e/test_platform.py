"""What browsers really do, against stand-ins that follow their documents."""

import json

from playwright.sync_api import expect

from e2e import player
from e2e.harness import phase, wait_for_phase
from e2e.player import at_table, press, quickly
from tests.positions import position
from tests.sessions import save_of
from tests.visits import as_file

HANDS = "2c 5c 9c Qc Kc Ac / 3c 6c Tc 2d 3d 4d"
# As Safari: these work only while a tap is still being handled, which `window.event` shows.
ONLY_IN_A_TAP = """
globalThis.asked = [];
const inATap = (name, result) => async (what) => {
    const allowed = ["click", "touchend"].includes(window.event?.type) && !globalThis.refusing;
    asked.push([name, allowed, what?.files?.[0].name ?? what?.text ?? what]);
    if (!allowed) throw new DOMException("No tap", "NotAllowedError");
    return result;
};
const define = (name, value) => Object.defineProperty(navigator, name, { value });
define("clipboard", { writeText: inATap("copy") });
define("share", inATap("share"));
define("canShare", (what) => what.files[0] instanceof File);
define("wakeLock", { request: inATap("wake", { released: false, release: async () => {} }) });
navigator.storage.persist = async () => asked.push(["persist"]);
"""
# Keeps every context, and lets `resume` work only inside a tap once `strict` is set.
WATCH_AUDIO = """
globalThis.contexts = [];
globalThis.AudioContext = class extends AudioContext {
    constructor() { super(); this.heard = 0; contexts.push(this); }
    resume() {
        const refused = globalThis.strict && !["click", "touchend"].includes(window.event?.type);
        return refused ? new Promise(() => {}) : super.resume();
    }
    createBufferSource() {
        const noise = super.createBufferSource();
        noise.addEventListener("ended", () => { this.heard += 1; });
        return noise;
    }
};
"""


def with_script(script, then=None):
    return lambda page: (page.add_init_script(script), then and then(page))


def asked(page, name):
    return [call[1:] for call in page.evaluate("asked") if call[0] == name]


def test_copying_and_sharing_happen_inside_the_tap(open_page):
    page = open_page(before=with_script(ONLY_IN_A_TAP))
    for action in "share", "copy-link", "send-link":
        press(page, action)
    link = page.text_content(".link")
    assert asked(page, "copy") == asked(page, "share") == [[True, link]]
    expect(player.action(page, "copy-link")).to_have_text("Copied")


def test_a_home_screen_app_hands_a_file_to_the_share_sheet(open_page):
    page = open_page(before=with_script(ONLY_IN_A_TAP + "navigator.standalone = true;"))
    quickly(page, "records")
    press(page, "export-backup")
    [[allowed, name]] = asked(page, "share")
    assert (allowed, name.startswith("president-backup-")) == (True, True)


def test_a_refused_wake_lock_is_asked_for_at_the_next_tap_and_storage_after_a_hand(open_page):
    page = open_page(before=with_script(ONLY_IN_A_TAP, at_table(save_of(position(HANDS)))))
    player.rest(page)
    assert (asked(page, "wake"), asked(page, "persist")) == ([[False, "screen"]], [])
    for card in "2c", "5c":
        player.tap_card(page, card)
    assert asked(page, "wake") == [[False, "screen"], [True, "screen"]]
    player.play_until(page, "results")
    page.wait_for_function("() => asked.some(([name]) => name === 'persist')")


def test_sound_returns_after_its_context_is_closed_or_will_resume_only_in_a_tap(open_page):
    page = open_page(
        before=with_script(WATCH_AUDIO, at_table(save_of(position(HANDS)), pace="fast"))
    )
    player.rest(page)
    page.wait_for_function("() => contexts[0]?.state === 'suspended' && !contexts[0].heard")
    player.tap_card(page, "2c")
    page.wait_for_function("() => contexts[0].state === 'suspended' && contexts[0].heard")
    page.evaluate("contexts[0].close()")
    player.tap_card(page, "2c")
    page.wait_for_function("() => contexts[1]?.state === 'suspended' && contexts[1].heard")

    page.evaluate("globalThis.strict = true")
    for _ in range(2):
        player.move(page, press)
        player.rest(page)
    page.wait_for_function("() => contexts.at(-1).state === 'running' && contexts.at(-1).heard > 3")


def test_back_closes_a_dialog_and_a_side_screen_and_only_then_leaves(open_page, server):
    page = open_page()
    quickly(page, "records")
    quickly(page, "open", "people")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page.locator(".start")).to_be_visible()
    quickly(page, "open", "settings")
    quickly(page, "close")
    page.wait_for_function("() => !history.state?.inside")
    page.go_back()
    assert page.url == "about:blank" != server


def test_a_match_opened_from_a_dialog_does_not_bring_a_links_keys_back(open_page, server):
    page = open_page("players=5")
    quickly(page, "open", "settings")
    player.upload(page, json.dumps(as_file(save_of(position(HANDS)))).encode())
    wait_for_phase(page, "turn")
    page.wait_for_function("() => !history.state?.inside && !location.search")
    assert (page.url, player.reload(page), phase(page)) == (server, "turn", "turn")


def test_the_pencil_brings_its_form_into_sight_on_a_long_sheet(open_page):
    page = open_page("target=none", (390, 600))
    for step in ("sheet", None), ("start-sheet", None), *(("sheet-tap", n) for n in "0123" * 8):
        quickly(page, *step)
    page.get_by_label("Correct hand 1").tap()
    expect(player.action(page, "sheet-strike")).to_be_in_viewport()
