"""The lesson, the aids, the review, the daily deal and the records."""

import json

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.coach_scenes import studied
from e2e.harness import wait_for_phase
from e2e.player import action, at_table, hand, moves, press, prompt, quickly, raised, saved
from president import bots
from president.host.files import read_match
from president.table.status import Phase
from tests.positions import position
from tests.sessions import save_of, until

pytestmark = pytest.mark.slow


def figures(page):
    return page.locator(".figures dd").all_text_contents()


def test_the_lesson_by_touch_leaves_the_match_untouched(open_page):
    page = open_page(before=at_table(until(Phase.TURN, turns=2)))
    player.rest(page)
    before = saved(page)
    press(page, "menu")
    press(page, "lesson")
    assert player.play_until(page, "exchange", use=press) == player.reload(page)
    player.play_until(page, "finished", use=press)
    expect(page.locator(".results h1")).to_have_text("Now you know the game")
    page.get_by_role("button", name="Back to the match").tap()
    player.rest(page)
    assert saved(page) == before
    kept = [key for key in player.stored(page) if key.startswith(("v3:match", "v3:records"))]
    assert kept == ["v3:match:slot:head"]


def test_the_lesson_can_be_left_at_any_point(open_page):
    page = open_page()
    press(page, "lesson")
    player.rest(page)
    player.move(page, press)
    page.get_by_role("button", name="Leave").tap()
    wait_for_phase(page, "setup")
    expect(page.locator(".unfinished")).to_have_count(0)


def test_a_hint_selects_the_experts_move_and_gives_a_reason(sit_down):
    page = sit_down("3c Ac Ad / 4c 5c 6c 7c")
    press(page, "hint")
    expect(page.locator("#prompt")).to_contain_text("from here, nobody can stop you going out.")
    match = read_match(saved(page)).match
    assert " ".join(raised(page)) == str(bots.create("expert").choose(match.view(0)))


def test_a_hint_points_at_pass(sit_down):
    page = sit_down("2c Ac / 4c 5c", "2c, 4c", rules={"clean_finish": True})
    press(page, "hint")
    expect(action(page, "pass")).to_have_attribute("data-suggested", "")
    assert prompt(page) == "Pass: you must not go out on a forbidden card."


def test_undo_survives_a_reload_and_the_same_move_gets_the_same_replies(open_page):
    page = open_page(before=at_table(until(Phase.TURN, bots="easy")))
    player.rest(page)
    before = moves(page)
    expect(action(page, "undo")).to_be_disabled()
    player.move(page)
    player.reload(page)
    after = moves(page)
    press(page, "undo")
    assert (player.reload(page), moves(page)) == ("turn", before)
    player.move(page)
    player.rest(page)
    assert moves(page) == after


def test_the_log_and_the_unseen_cards_and_switching_them_off(sit_down, open_page):
    page = sit_down("5c 9c 9d / 6c 9h Kc", "5c, 6c")
    press(page, "open", "log")
    expect(page.locator(".trick li")).to_have_text(["A5", "B6"])
    player.tick(page.get_by_label("Show on the table"))
    press(page, "close")
    expect(page.locator(".table").get_by_label("nines: 2")).to_be_visible()

    strict = open_page("seed=7&pace=instant")
    player.quickly(strict, "edit-seat", "0")
    strict.get_by_text("Hints and other aids").tap()
    for aid in "Hints", "Undo", "Cards played", "Unseen cards":
        player.tick(strict.get_by_role("switch", name=aid), on=False)
    press(strict, "seat-done")
    player.start(strict)
    expect(strict.locator(".aids button")).to_have_count(0)


def test_the_review_names_a_lost_win_and_the_deal_can_be_played_again(open_page):
    match = position("3c Ac / Kc / 2d 4d", "3c, Kc, pass, pass, 2d, Ac")
    page = open_page(before=at_table(save_of(match)))
    player.rest(page)
    before = saved(page)
    press(page, "review")
    studied(page)
    quickly(page, "review-details")
    expect(page.locator(".open-cards .card")).to_have_count(5)
    page.locator(".moments .mistake").first.tap()
    expect(page.locator(".remark")).to_contain_text("This threw away a certain win.")
    press(page, "review-step", "1")
    expect(page.locator(".open-cards .card")).to_have_count(4)

    press(page, "practise")
    assert (player.rest(page), hand(page)) == ("turn", ["3c", "Ac"])
    player.play_until(page, "finished")
    press(page, "new-match")
    assert (wait_for_phase(page, "results"), saved(page)) == ("results", before)


def test_todays_deal_follows_the_local_date_and_its_result_can_be_shared(open_page):
    def christmas_eve_in_london(page):
        page.clock.install(time="2026-12-24T23:30:00Z")

    in_oslo = {"before": christmas_eve_in_london, "timezone_id": "Europe/Oslo"}
    page = open_page("pace=instant", **in_oslo)
    press(page, "calendar")
    press(page, "daily")
    player.rest(page)
    friend = open_page("daily=2026-12-25&pace=instant", **in_oslo)
    player.start(friend)
    assert hand(friend) == hand(page)

    player.play_until(friend, "finished")
    press(friend, "share-result")
    expect(friend.locator(".results header p")).to_contain_text("the expert came")
    expect(friend.locator(".share")).to_contain_text("President 2026-12-25 ")
    assert friend.text_content(".link").endswith("?daily=2026-12-25")


def test_records_count_a_hand_once_and_travel_in_a_backup(open_page):
    page = open_page("target=1&pace=instant")
    player.name_seat(page, 0, "Åse")
    press(page, "start")
    player.play_until(page, "results")
    player.reload(page)
    player.play_until(page, "finished")
    quickly(page, "new-match")
    press(page, "records")
    counted = figures(page)
    assert counted[:2] == ["1", "1"]
    backup = player.download(page, "export-backup")

    press(page, "erase")
    press(page, "close", "cancel")
    assert figures(page) == counted
    press(page, "erase")
    press(page, "confirm")
    assert figures(page) == []

    player.upload(page, json.dumps(json.loads(backup) | {"records": [1]}).encode())
    expect(player.messages(page)).to_contain_text("each of 'records' must be an object")
    for _ in range(2):
        press(page, "dismiss")
        player.upload(page, backup)
        expect(player.messages(page)).to_contain_text("has been added")
        assert figures(page) == counted


def test_the_sheet_for_real_cards_says_what_to_do_next_and_takes_a_correction(open_page):
    page = open_page()
    press(page, "sheet")
    for seat, name in enumerate(["Åse", "Per", "Liv", "Jon"]):
        player.quickly(page, "sheet-seat", str(seat))
        player.quickly(page, "sheet-pick")
        page.get_by_label("Someone new").fill(name)
        player.quickly(page, "add-person")
        if action(page, "close").count():
            player.quickly(page, "close")
    press(page, "start-sheet")
    for seat in "2031":
        press(page, "sheet-tap", seat)
    expect(page.locator(".steps li")).to_have_text(
        [
            "Sit clockwise: Liv, Åse, Jon, Per.",
            "Per deals.",
            "Per gives Liv their best card, and gets one back.",
            "Liv leads.",
        ]
    )
    page.get_by_label("Correct hand 1").tap()
    for seat in "0231":
        press(page, "sheet-tap", seat)
    page.reload()
    expect(page.locator(".scores td")).to_have_text(
        ["2President", "0Scum", "1Vice President", "0Citizen"]
    )
