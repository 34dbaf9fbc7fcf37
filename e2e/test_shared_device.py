"""Several people round one tablet."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import phase, wait_for_phase
from e2e.player import at_table, hand, moves, press, quickly, tap_card
from president.host.files import read_match
from tests.positions import after_a_hand
from tests.sessions import save_of

HANDS = "5c 9c Kc / 6d Td Ad / 2h 3h 4h"
# Looks after every change to the DOM, and so before any frame is painted.
WATCH_COVERS = """
globalThis.covers = 0;
globalThis.leaks = [];
new MutationObserver(() => {
    if (!document.querySelector(".cover")) return;
    covers += 1;
    const cards = document.querySelectorAll("[data-card], .card:not(.pile *)");
    leaks.push(...[...cards].map((card) => card.outerHTML));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def test_people_are_picked_by_touch_and_remembered(open_page):
    page = open_page("players=5&humans=3&pace=instant")
    press(page, "edit-seat", "0")
    page.get_by_label("What is your name?").fill("Åse")
    page.keyboard.press("Enter")
    press(page, "edit-seat", "1")
    page.get_by_label("What is your name?").fill("Per")
    press(page, "seat-done")
    press(page, "edit-seat", "0")
    press(page, "pick-seat", "0")
    page.get_by_role("dialog").get_by_role("button", name="Per").tap()
    press(page, "close")
    with player.terms(page):
        expect(page.get_by_label("Automatic pass")).to_be_checked()
        player.tick(page.get_by_label("Keep your seats"))
    assert player.start(page) == "pass-device"
    record = player.saved(page)["record"]
    assert (record["players"][:3], record["rules"]) == (
        ["Per", "Åse", "Player 3"],
        {"reseat": False},
    )

    press(page, "menu")
    press(page, "new-match")
    page.reload()
    wait_for_phase(page, "setup")
    press(page, "add-seat")
    press(page, "seat-owner")
    expect(page.locator("[data-person] b")).to_have_text(["Åse", "Per"])


def test_no_hand_is_behind_the_cover_for_a_single_frame_or_after_a_reload(open_page):
    save = save_of(after_a_hand([0, 1, 2]), people=(0, 1, 2))
    save.deal(HANDS.split("/"))
    seat = at_table(save, pace="fast")
    page = open_page(before=lambda page: (seat(page), page.add_init_script(WATCH_COVERS)))
    for _ in range(3):
        player.play_until(page, "turn", "exchange")
        match = read_match(player.saved(page)).match
        assert tuple(hand(page)) == match.view(match.turn).cards
        player.move(page)
    player.play_until(page, "turn")
    assert page.evaluate("covers") > 3
    assert page.evaluate("leaks") == []

    secret = page.locator("#hand [data-card]").last.get_attribute("aria-label")
    assert secret in page.locator("body").aria_snapshot()
    assert player.reload(page) == "pass-device"
    assert page.evaluate("leaks") == []
    assert secret not in page.locator("body").aria_snapshot()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_double_tap_or_key_press_cannot_lift_the_cover(sit_down, by_key):
    page = sit_down(HANDS, people=(0, 1), clock=True)
    player.play_until(page, "turn")
    tap_card(page, "5c")
    player.double_tap(page, "play", by_key=by_key)
    assert (player.rest(page), hand(page), moves(page)) == ("pass-device", [], ["5c"])


def test_the_cover_tells_what_happened_and_has_its_own_pass(sit_down):
    page = sit_down(HANDS, "5c", people=(0, 1))
    expect(page.locator(".cover h2")).to_have_text("B is next")
    expect(page.locator(".since")).to_contain_text("A plays a five")
    expect(page.locator(".pile-label")).to_contain_text("a five")
    press(page, "pass")
    player.rest(page)
    expect(page.locator(".cover h2")).to_have_text("A is next")


def test_each_person_sees_only_their_own_side_of_the_exchange(open_page):
    match = after_a_hand([0, 1, 2, 3], exchange="extended")
    match.deal(["2c 3c 9c", "4d 9d", "5h Kh", "6s As Ks"])
    page = open_page(before=at_table(save_of(match, people=(0, 1, 2, 3))))
    seen = {}
    while len(seen) < 4:
        player.play_until(page, "notice")
        sides = page.locator(".exchange [role=img]").all()
        name = page.locator(".own-seat .seat-name").text_content()
        seen[name] = [side.get_attribute("aria-label") for side in sides]
        quickly(page, "continue")
    assert seen["B"] == seen["C"] == ["king of hearts", "four of diamonds"]
    assert (
        seen["A"]
        == seen["D"]
        == [
            "king of spades and ace of spades",
            "two of clubs and three of clubs",
        ]
    )


def test_someone_joins_between_hands_and_another_leaves_the_seat_to_a_bot(sit_down):
    page = sit_down("Ac / 2c", "Ac")
    press(page, "open", "company")
    press(page, "join")
    page.get_by_label("Someone new").fill("Eva")
    press(page, "add-person")
    press(page, "add-bot")
    press(page, "edit-player", "0")
    press(page, "bot-plays")
    press(page, "close", "done")
    press(page, "close", "done")
    press(page, "continue")
    player.play_until(page, "pass-device")
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator('[data-seat="0"] .bot')).to_be_visible()
    assert (phase(page), page.text_content(".cover h2")) == ("pass-device", "Eva is next")
