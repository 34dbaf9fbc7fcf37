"""Choosing house rules, and seeing each one bite."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import wait_for_phase
from e2e.player import action, hand, moves, press, prompt, raised, tap_card

pytestmark = pytest.mark.slow


def play(page, card):
    tap_card(page, card)
    press(page, "play")


def test_a_family_saves_its_own_rules_and_titles_and_plays_by_them(open_page):
    page = open_page()
    press(page, "open", "terms")
    press(page, "open", "house_rules")
    first = page.locator(".dialog .setting b").all_text_contents()[:4]
    assert first == ["Strict pass", "Revolution", "Double deck", "Exchange"]
    page.get_by_role("button", name="The cards").tap()
    player.tick(page.get_by_role("switch", name="Jokers"))
    press(page, "fold", "titles")
    page.get_by_label("Scum", exact=True).fill("Dishwasher")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Ours")
    page.keyboard.press("Enter")
    press(page, "dismiss")
    press(page, "close")
    page.locator("[name=ruleset]").select_option("preset:boms")

    page.reload()
    wait_for_phase(page, "setup")
    page.locator("[name=ruleset]").select_option("saved:Ours")
    press(page, "close")
    press(page, "start")
    expect(page.locator(".bar .rules")).to_have_text("Ours")
    assert player.saved(page)["record"]["rules"] == {"jokers": True}
    press(page, "open", "rules")
    expect(page.get_by_role("dialog")).to_contain_text("Dishwasher")
    expect(page.locator("[data-house-rule]")).to_contain_text(["A joker joins any group"])
    expect(page.get_by_role("dialog")).not_to_contain_text("reverse")
    expect(page.locator(".dialog :is(input, select)")).to_have_count(0)


def test_the_start_screen_explains_small_big_and_impossible_tables(open_page):
    page = open_page("players=3")
    note = page.locator(".start .form-note")
    expect(note).to_contain_text("best with four")
    for _ in range(7):  # the first two replace the bots
        player.quickly(page, "add-seat")
        player.quickly(page, "seat-done")
    expect(note).to_contain_text("two decks are used")
    with player.terms(page):
        press(page, "open", "house_rules")
        player.tick(page.get_by_label("One deck"))
        press(page, "close")
    expect(note).to_contain_text("One deck is too few")
    expect(action(page, "start")).to_be_disabled()


def test_a_revolution_is_an_event_that_turns_the_arrow_and_the_hand(sit_down):
    rules = {"revolution": "full", "strict_pass": True}
    page = sit_down("2c 6c 6d 6h 6s 9c Kd / 3c 4c / 5c 7c", rules=rules, pace="slow")
    play(page, "6c")
    expect(page.locator(".banner")).to_have_text("Revolution! Low is high")
    expect(page.locator(".direction")).to_have_accessible_name("Play goes anticlockwise")
    assert hand(page) == ["Kd", "9c", "2c"]
    expect(page.locator('[data-seat="2"] .tag')).to_have_accessible_name("Locked out")


def test_a_moment_gives_way_to_the_pile_when_your_turn_follows_it(sit_down):
    page = sit_down("2c 9c Kd / 2d 2h / 3c", "2c, pass", pace="fast")
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".pile-label")).to_be_visible()
    expect(page.locator(".moment .banner")).to_be_attached()
    expect(page.locator(".moment .banner")).to_be_hidden()


def test_a_skipped_player_is_marked(sit_down):
    page = sit_down(
        "2c 7h 9c / 7d Kh / 8h 4d", "2c, pass, 4d", rules={"equal": "skips"}, pace="slow"
    )
    play(page, "7h")
    expect(page.locator('[data-seat="2"] .tag')).to_have_text("Skipped")


def test_a_clearing_play_says_why(sit_down):
    page = sit_down("8c 9c / Ac Ad", rules={"eight_clears": True}, pace="slow")
    play(page, "8c")
    expect(page.locator(".banner")).to_have_text("Eights clear the pile")


def test_a_play_that_would_cost_the_hand_warns_first(sit_down):
    page = sit_down("2c Ac / 3c 4c", "2c, 3c", rules={"clean_finish": True})
    tap_card(page, "Ac")
    assert prompt(page).startswith("Careful!")
    expect(action(page, "play")).to_have_text("Play anyway")


def test_one_of_two_identical_cards_is_selected_and_played(sit_down):
    page = sit_down("5h 5h 9c / 2c 3c / 2d 3d / 2h 3h", rules={"decks": 2})
    twins = page.locator('#hand [data-card="5h"]')
    tap_card(page, twins.first)
    tap_card(page, twins.first)
    expect(twins.last).to_have_attribute("aria-pressed", "true")
    assert raised(page) == ["5h"]
    press(page, "play")
    player.rest(page)
    assert (moves(page)[0], hand(page)) == ("5h", ["5h", "9c"])


def test_a_run_with_a_joker_is_led_by_its_ends(sit_down):
    page = sit_down("2c 5h 7h 9s X / 3c 4d", rules={"runs": "overlap", "jokers": True}, pace="slow")
    press(page, "sort")
    page.evaluate("document.getAnimations().forEach((slide) => slide.finish())")
    for card in "5h", "7h":
        tap_card(page, card)
    expect(page.locator('[data-card="X"]')).to_have_accessible_name("a joker as the six of hearts")
    press(page, "play")
    expect(page.locator("#prompt")).to_have_text("You play a run of hearts from five to seven")
    expect(page.locator(".pile .stands-for")).to_have_text("6")
