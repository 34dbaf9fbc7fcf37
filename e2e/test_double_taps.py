"""A control that has just come under the finger, or under the focus, takes no second tap."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import phase
from e2e.player import action, at_table, double_tap, moves, press, quickly, stopped_clock, tap_card
from president.protocol.house import HouseRules
from president.store.document import write_document
from president.store.settings import RuleSets
from tests.positions import after_a_hand, position
from tests.sessions import save_of

SLOW = 600  # milliseconds between the two taps of someone who takes their time


def at(open_page, size, hands, played="", **settings):
    seat = at_table(save_of(position(hands, played)), **settings)
    page = open_page(size=size, before=seat, clock=True)
    player.rest(page)
    return page


def run_until(page, selector):
    for _ in range(600):
        if page.locator(selector).count():
            return
        page.clock.run_for(50)
    pytest.fail(f"{selector} never came")


@pytest.mark.parametrize("by_key", [False, True])
def test_two_taps_on_pass_are_one_pass_and_a_later_tap_is_another(sit_down, by_key):
    page = sit_down("2c 3c 4c 5c / 6c 7c 8c 9c Tc", "2c, 6c", clock=True, auto_pass=False)
    double_tap(page, "pass", by_key=by_key, gap=SLOW)
    assert (player.rest(page), moves(page)) == ("turn", ["2c", "6c", "pass", "7c"])
    press(page, "pass")
    assert moves(page)[4] == "pass"


def test_a_slow_second_tap_behind_the_cover_does_not_pass_for_the_next_person(sit_down):
    page = sit_down("5c 9c / 6c 7c / 8c 2c", "5c", people=(0, 1, 2), clock=True)
    double_tap(page, "pass", gap=1000)
    assert (player.rest(page), moves(page)) == ("pass-device", ["5c", "pass"])


def test_leaving_the_menu_does_not_pass(open_page):
    page = at(open_page, (390, 844), "2c 9c Kc / 3c 4c", "2c, 3c")
    quickly(page, "menu")
    page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    button, under = (action(page, "close", "resume"), page.locator("[data-action=pass]"))
    box, other = button.bounding_box(), under.bounding_box()
    spot = other["x"] + other["width"] / 2, max(box["y"], other["y"]) + 4
    with stopped_clock(page):
        for _ in range(2):
            page.touchscreen.tap(*spot)
            page.clock.run_for(SLOW // 2)
        expect(under).to_have_attribute("data-guarded", "")
    assert (player.rest(page), moves(page)) == ("turn", ["2c", "3c"])


def test_showing_the_cards_raises_none_and_dims_none(open_page):
    page = open_page("players=5&humans=3&seed=7&pace=instant", clock=True)
    quickly(page, "start")
    assert player.rest(page) == "pass-device"
    box = action(page, "continue").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with stopped_clock(page):
        for _ in range(2):
            page.touchscreen.tap(*spot)
            page.clock.run_for(SLOW // 2)
        expect(page.locator("#hand [data-guarded]").first).to_be_attached()
        playable = player.hand(page, player.PLAYABLE)
        assert (phase(page), player.raised(page)) == ("waiting", [])
    assert (player.rest(page), player.hand(page, player.PLAYABLE)) == ("turn", playable)


def test_a_late_tap_on_stay_in_does_not_pass_in_the_next_trick(open_page):
    page = open_page("seed=11&players=7", clock=True)
    quickly(page, "start")
    assert player.rest(page) == "turn"
    tap_card(page, page.locator(player.PLAYABLE).last)
    with stopped_clock(page):
        quickly(page, "play")
        run_until(page, "[data-action=pass-ahead]")
        quickly(page, "pass-ahead")
        run_until(page, "[data-action=pass]:enabled")
        expect(action(page, "pass")).to_have_attribute("data-guarded", "")
    assert player.rest(page) == "turn"


def test_a_card_that_is_being_dealt_takes_no_tap(open_page):
    page = open_page("seed=11")
    quickly(page, "start")
    player.rest(page)
    hit = page.evaluate("""() => {
        const card = document.querySelector("#hand .card");
        card.style.transform = "translateY(-300px)";
        const { x, y, width, height } = card.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).closest("[data-card]");
    }""")
    assert hit is None


def test_the_question_is_not_answered_by_the_tap_that_asked_it(open_page):
    page = at(open_page, (667, 331), "2c 9c / 3c 4c")
    quickly(page, "menu")
    double_tap(page, "end", gap=SLOW)
    expect(action(page, "confirm")).to_be_visible()
    assert not player.saved(page)["ended"]


def test_a_bin_deletes_one_set_at_most_and_a_dialog_is_not_closed_by_its_own_tap(open_page):
    sets = write_document(RuleSets(dict.fromkeys("AB", HouseRules())))
    page = open_page(before=player.with_storage({"v3:rule-sets": sets}), clock=True)
    player.quickly(page, "open", "terms")
    double_tap(page, "open", "house_rules", gap=SLOW)
    double_tap(page, "forget-rules", "A", gap=SLOW)
    double_tap(page, "confirm", gap=SLOW)
    expect(page.locator(".saved-set b")).to_have_text(["B"])


def test_the_last_name_of_a_hand_does_not_start_the_next(open_page):
    page = open_page(clock=True)
    for step in ("sheet", None), ("start-sheet", None), *(("sheet-tap", name) for name in "012"):
        quickly(page, *step)
    double_tap(page, "sheet-tap", "3", gap=SLOW)
    expect(page.locator(".scores tbody tr")).to_have_count(1)
    expect(page.locator(".name-grid [aria-pressed=true]")).to_have_count(0)


def test_enter_twice_on_skip_leaves_the_results_up(sit_down):
    page = sit_down("5c / 2c 3c 4c 6c 7c 8c / 2d 3d 4d 6d 7d 8d", pace="slow", clock=True)
    player.move(page)
    double_tap(page, "skip", by_key=True, gap=SLOW)
    assert (player.rest(page), len(player.saved(page)["record"]["hands"])) == ("results", 1)


@pytest.mark.parametrize("gap", [0, SLOW])
def test_enter_twice_on_next_hand_deals_once_and_leaves_the_exchange_to_be_read(open_page, gap):
    seat = at_table(save_of(after_a_hand([1, 2, 3, 0])), pace="fast")
    page = open_page(before=seat, clock=True)
    player.rest(page)
    double_tap(page, "continue", by_key=True, gap=gap)
    assert (player.rest(page), len(player.saved(page)["record"]["hands"])) == ("notice", 2)


def test_a_stepper_can_be_tapped_as_fast_as_one_likes(sit_down):
    page = sit_down("3c Ac / Kc 2d", "3c, Kc, Ac", clock=True)
    quickly(page, "review")
    quickly(page, "review-details")
    quickly(page, "review-step", "1")  # from the summary to the first move
    double_tap(page, "review-step", "1")
    expect(page.locator("[name=review]")).to_have_value("2")


def swipe(page, card):
    box = page.locator(f'[data-card="{card}"]').bounding_box()
    page.mouse.move(box["x"] + 10, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + 10, box["y"] - 150, steps=4)
    page.mouse.up()


def test_neither_a_dimmed_card_nor_a_swipe_that_scrolls_plays_the_raised_ones(open_page):
    page = at(open_page, (390, 844), "2c 4c Kd / 9c Tc", "2c, 9c")
    tap_card(page, "Kd")
    swipe(page, "4c")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.resize(page, (390, 200))
    page.locator("#hand").scroll_into_view_if_needed()
    expect(page.locator('[data-card="Kd"]')).to_have_css("touch-action", "pan-y")
    swipe(page, "Kd")
    assert (phase(page), moves(page), player.raised(page)) == ("turn", ["2c", "9c"], ["Kd"])


def test_the_focus_goes_to_continue_when_the_exchange_is_to_be_read(open_page):
    page = open_page(before=at_table(save_of(after_a_hand([1, 2, 3, 0])), pace="fast"))
    player.rest(page)
    page.keyboard.press("Enter")
    expect(page.locator("#hand [data-card]").first).to_be_attached()
    page.locator("#hand [data-card]").first.focus()
    assert player.rest(page) == "notice"
    expect(action(page, "continue")).to_be_focused()


def test_a_finger_that_drums_on_the_table_does_not_leave_the_results(sit_down):
    page = sit_down("5c / 2c 3c / 2d 3d / 2h 3h", pace="fast", clock=True)
    player.move(page)
    player.rest(page)
    box = player.action(page, "continue").bounding_box()
    spot = box["x"] + 20, box["y"] + 10
    page = sit_down("5c / 2c 3c / 2d 3d / 2h 3h", pace="normal", clock=True)
    with player.stopped_clock(page):
        player.move(page)
        drummed_on_results = 0
        for _tap in range(60):
            if drummed_on_results == 3:
                break
            drummed_on_results += page.locator(".results").count()
            page.touchscreen.tap(*spot)
            page.clock.run_for(400)
    assert (player.rest(page), len(player.saved(page)["record"]["hands"])) == ("results", 1)


# The guard's timer rings after every other timer too, and so between the steps of each draw.
EAGER_GUARD = """
const wait = setTimeout;
let letGo;
globalThis.setTimeout = (ring, ms, ...rest) => {
    if (ms === 700) letGo = ring;
    return wait(() => { ring(...rest); letGo?.(); }, ms);
};
globalThis.turns = [];
new MutationObserver(() => {
    if (document.body.dataset.phase !== "turn") return;
    turns.push(Boolean(document.querySelector("[data-your-turn]")));
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""


def test_the_phase_never_runs_ahead_of_the_table_when_the_guard_lets_go(open_page):
    page = at(open_page, (390, 844), "2c 3c 4c / 6c 7c 8c", "2c, 6c", pace="fast", auto_pass=False)
    page.evaluate(f"() => {{ {EAGER_GUARD} }}")
    press(page, "pass")
    expect(page.locator(".pile [aria-label*=seven]")).to_be_attached()
    assert (player.rest(page), set(page.evaluate("turns"))) == ("turn", {True})


def test_a_dialog_that_comes_in_takes_no_second_tap_on_its_way(open_page):
    page = open_page("humans=2", size=(390, 844), clock=True)
    double_tap(page, "edit-seat", "0", gap=200)
    expect(action(page, "seat-done")).to_be_visible()
    assert player.seats_at_the_start(page).count() == 4
