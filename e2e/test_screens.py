"""Every screen and dialog: at each size, with large text, and as axe-core sees it."""

from functools import partial
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import SIZES, SMALL_SIZES, WHOLE_SCREENS
from e2e.scenes import (
    SCENES,
    four_seats,
    fourteen_seats,
    revolution,
    shared_device,
    threes_of_a_kind,
)
from environment import ROOT

pytestmark = pytest.mark.slow

FLAWS = Path(__file__).with_name("flaws.js").read_text(encoding="utf-8")
WINDOWS = ("200%", WHOLE_SCREENS), ("100%", (*SIZES, *WHOLE_SCREENS[2:], *SMALL_SIZES))
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Every rule that is on by default, and WCAG 2.2's one that is not.
RUN_AXE = """async () => {
    const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def flaws(page, size, text_size):
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    player.resize(page, size)
    return page.evaluate(FLAWS, {"mustFit": text_size == "100%", "small": size in SMALL_SIZES})


def all_flaws(page):
    """Yield each flaw that the page has in any window, with which window it is."""
    for text_size, sizes in WINDOWS:
        for size in reversed(sizes):  # only a change of size makes the page look at the text
            yield from (f"{size}, {text_size}: {flaw}" for flaw in flaws(page, size, text_size))


def violations(page, scheme):
    page.emulate_media(color_scheme=scheme)
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(RUN_AXE)


@pytest.mark.parametrize("scene", SCENES)
def test_it_fits_at_every_size_bears_double_text_and_satisfies_axe(open_page, scene):
    found = []
    # Norwegian has the longer words.
    for page, name in scene(partial(open_page, locale="nb-NO", reduced_motion="reduce")):
        found += [f"{name}, {flaw}" for flaw in all_flaws(page)]
        for scheme in "light", "dark":
            found += [f"{name}, {scheme}: {v}" for v in violations(page, scheme)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("scene", [four_seats, shared_device])
def test_the_table_fits_smaller_tablets_and_somewhat_larger_text(open_page, scene):
    page, _name = next(scene(partial(open_page, locale="nb-NO", reduced_motion="reduce")))
    windows = [((744, 1133), 100), ((1024, 768), 100), *product(SIZES[:2], (112, 125, 150, 200))]
    for size, percent in windows:
        player.resize(page, SIZES[2])
        page.evaluate("size => { document.documentElement.style.fontSize = size }", f"{percent}%")
        player.resize(page, size)
        assert page.locator(".felt:not([data-seating=list])").count() == 1, (size, percent)
        assert page.evaluate(FLAWS, {"mustFit": True}) == [], (size, percent)


def test_with_double_text_a_phone_shows_the_pile_the_hand_and_the_buttons_at_once(open_page):
    page, _name = next(revolution(partial(open_page, locale="nb-NO", reduced_motion="reduce")))
    for size in WHOLE_SCREENS[2:]:
        flaws(page, size, "200%")
        for part in ".pile", "#hand", ".moves":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_a_list_of_players_that_scrolls_shows_whose_turn_it_is(open_page):
    page, _name = next(fourteen_seats(partial(open_page, reduced_motion="reduce")))
    flaws(page, SIZES[2], "200%")
    expect(page.locator(".seats > [aria-current]")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".seats > *").first).not_to_be_in_viewport()


def test_a_page_or_a_dialog_with_more_below_points_to_it_until_its_end(open_page):
    def points_down(selector, part):
        drawn = f"one => getComputedStyle(one, '::{part}').content !== 'none'"
        return page.locator(selector).evaluate(drawn)

    page = open_page(reduced_motion="reduce")
    assert not points_down(".stage", "before")
    flaws(page, SIZES[2], "200%")
    assert points_down(".stage", "before")
    page.touchscreen.tap(SIZES[2][0] / 2, SIZES[2][1] - 8)
    expect(page.locator("[data-action=lesson]")).to_be_in_viewport()
    player.quickly(page, "edit-seat", "0")
    assert points_down(".dialog > footer", "before")
    page.locator(".dialog-body").evaluate("body => body.scrollTo(0, body.scrollHeight)")
    expect(page.locator(".dialog-body")).to_have_attribute("data-scrolls", "")
    assert not points_down(".dialog > footer", "before")


def spoilt_names(page):
    """List the names at the start screen's table that are cut short or lie on Play."""
    return page.evaluate("""() => {
        const play = document.querySelector(".start .primary").getBoundingClientRect();
        const meets = ({ left, right, top, bottom }) =>
            left < play.right && right > play.left && top < play.bottom && bottom > play.top;
        return [...document.querySelectorAll(".chair :is(.plate, b)")]
            .filter((one) => one.scrollWidth > one.clientWidth + 1
                || meets(one.getBoundingClientRect()))
            .map((one) => one.textContent);
    }""")


def test_with_double_text_no_name_on_the_start_screen_is_cut_or_lies_on_play(open_page):
    page = open_page(reduced_motion="reduce")
    player.name_seat(page, 0, "Anne-Marie")
    flaws(page, SIZES[-1], "200%")  # the game sees the new text size at its next draw
    for players, size in product(range(2, 8), WHOLE_SCREENS):
        player.seats_for(page, players)
        flaws(page, size, "200%")
        assert not spoilt_names(page), (players, size)


def test_a_crowd_on_a_phone_has_room_for_ordinary_names(open_page):
    page = open_page(reduced_motion="reduce")
    player.name_seat(page, 0, "Anne-Marie")
    for players, size in product((8, 11, 14), SIZES[2:]):
        player.seats_for(page, players)
        player.resize(page, size)
        assert not spoilt_names(page), (players, size)


def test_with_double_text_the_way_back_to_a_match_is_in_sight(open_page):
    page = open_page("pace=instant", reduced_motion="reduce")
    page.touchscreen.tap(1, 1)  # a keyboard would be taken to the main button
    for action in "start", "menu", "new-match":
        player.quickly(page, action)
    for size in reversed(WHOLE_SCREENS):
        flaws(page, size, "200%")
        expect(page.locator(".start .primary")).to_be_in_viewport(ratio=0.9)


def test_a_new_screen_opens_at_its_top(open_page):
    page = open_page("players=5&hands=1&pace=instant")
    flaws(page, SIZES[2], "200%")
    stage = page.locator(".stage")

    def from_the_bottom(action):
        assert stage.evaluate("stage => { stage.scrollTop = 1e4; return stage.scrollTop }")
        player.quickly(page, action)
        assert stage.evaluate("stage => stage.scrollTop") == 0, action

    page.touchscreen.tap(1, 1)  # a keyboard would be taken to the main button
    for action in "calendar", "new-match", "sheet", "start-sheet":
        from_the_bottom(action)


def test_no_seat_hides_the_rank_of_the_beaten_play(open_page):
    page, _name = next(threes_of_a_kind(partial(open_page, reduced_motion="reduce")))
    for size in SIZES:
        player.resize(page, size)
        assert page.locator(".play:nth-last-child(2) .card").first.evaluate("""(card) => {
            const { left, top, height } = card.getBoundingClientRect();
            const onTheRank = document.elementFromPoint(left + height / 10, top + height / 7);
            return !onTheRank.closest(".seat");
        }"""), size


def test_both_checks_notice_a_bad_button(open_page):
    page = open_page()
    page.evaluate("""() => {
        const button = document.querySelector("[data-action=start]");
        button.textContent = "";
        button.style.minHeight = "20px";
    }""")
    assert any(" is " in flaw for flaw in page.evaluate(FLAWS, {"mustFit": True}))
    assert any(violation.startswith("button-name") for violation in violations(page, "light"))
