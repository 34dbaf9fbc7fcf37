"""A match by keyboard alone, and what a screen reader is told."""

from playwright.sync_api import expect

from e2e import player
from e2e.harness import wait_for_phase
from president.engine.events import Passed, Played
from president.host.files import read_match

# Keeps every announcement, since the page itself keeps only the latest.
LISTEN = """() => {
    globalThis.heard = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach((n) => heard.push(n.textContent));
    }).observe(document.getElementById("announcer"), { childList: true });
}"""
HAS_RING = """() => {
    const focused = document.activeElement;
    const ring = getComputedStyle(focused.querySelector(":scope > .card") ?? focused);
    return focused !== document.body && ring.outlineStyle !== "none" && ring.outlineWidth !== "0px";
}"""


def reach(page, selector):
    """Press Tab until the focus is on something that matches."""
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_whole_match_by_keyboard_with_each_move_announced_once(open_page):
    page = open_page("seed=7&target=3&pace=instant", has_touch=False)
    page.evaluate(LISTEN)
    reach(page, "[data-action=start]")
    page.keyboard.press("Enter")
    while (now := player.rest(page)) != "finished":
        assert page.evaluate(HAS_RING), now
        if now in {"turn", "exchange"} and player.hand(page, player.PLAYABLE):
            reach(page, player.PLAYABLE)
            page.keyboard.press("Space")
            page.keyboard.press("ArrowUp")
        else:
            reach(page, "[data-action=pass], [data-action=continue]")
            page.keyboard.press("Enter")

    match = read_match(player.saved(page)).match
    events = [
        event
        for number in range(1, match.hand_number + 1)
        for event in match.rewound(number, len(match.hand_record(number).moves)).view(0).history
    ]
    heard = page.evaluate("heard")
    plays = [line for line in heard if line.startswith("You play ") or " plays " in line]
    passes = [line for line in heard if line == "You pass" or line.endswith(" passes")]
    assert len(plays) == sum(isinstance(event, Played) for event in events)
    assert len(passes) == sum(isinstance(event, Passed) for event in events)
    results = [line for line in heard if line.endswith(("is President", "are President!"))]
    assert len(results) == match.hand_number
    assert [line for line in heard if line.startswith("You came")] == heard[-1:]


def test_the_arrows_move_along_the_hand_and_a_dialog_gives_the_focus_back(sit_down):
    page = sit_down("5c 9c Kc / 6c 7c")
    page.keyboard.press("ArrowRight")
    expect(page.locator('[data-card="9c"]')).to_be_focused()
    page.keyboard.press("Escape")
    for _ in range(25):
        page.keyboard.press("Tab")
        assert not page.evaluate("document.activeElement.closest('.stage') !== null")
    page.keyboard.press("Escape")
    expect(page.locator('[data-card="9c"]')).to_be_focused()


def test_focus_is_kept_while_the_bots_play(sit_down):
    page = sit_down("5c 9c Kc / 6c 7c / 8c 2c", pace="normal")
    page.keyboard.press("Space")
    page.keyboard.press("ArrowUp")
    wait_for_phase(page, "waiting")
    assert page.evaluate(HAS_RING)
    player.rest(page)
    expect(page.locator('[data-card="9c"]')).to_be_focused()


def test_a_pass_behind_the_cover_leaves_the_next_person_on_show_my_cards(sit_down):
    page = sit_down("5c 9c / 6c 7c / 8c 2c", "5c", people=(0, 1, 2))
    reach(page, "[data-action=pass]")
    page.keyboard.press("Enter")
    expect(page.locator(".cover h2")).to_have_text("C is next")
    expect(page.locator("[data-action=continue]")).to_be_focused()


def test_the_up_arrow_raises_a_card_and_then_plays_it(sit_down):
    page = sit_down("5c 9c Kc / 6c 7c")
    page.keyboard.press("ArrowUp")
    assert (player.raised(page), player.moves(page)) == (["5c"], [])
    page.keyboard.press("ArrowUp")
    assert player.moves(page)[0] == "5c"


def test_after_adding_a_player_the_focus_is_ready_for_the_next(open_page):
    page = open_page()
    for action in "add-seat", "seat-done":
        expect(page.locator("[data-guarded]")).to_have_count(0)
        reach(page, f"[data-action={action}]")
        page.keyboard.press("Enter")
    expect(page.locator("[data-action=add-seat]")).to_be_focused()
    expect(player.action(page, "edit-seat", "2")).to_have_accessible_name("Siv bot Casual")
