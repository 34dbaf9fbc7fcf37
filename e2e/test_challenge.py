"""A challenge link, as the browser hands it over."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.cast_scenes import NAME, played
from e2e.player import at_table, quickly
from president.protocol.challenge import FRAGMENT, write_code
from president.table.status import Phase
from tests.sessions import until
from tests.visits import FIXTURES, settings_of

pytestmark = pytest.mark.slow


def test_a_link_opens_lasts_a_reload_and_is_answered(open_page):
    # A pace in the link would not last the reload.
    quick = player.with_storage(settings_of(pace="instant"))
    page = open_page(FRAGMENT + write_code(played(0)), before=quick)
    page.wait_for_selector("[data-action=take-challenge]")
    page.reload()
    assert NAME in page.text_content(".challenge h2")
    quickly(page, "take-challenge")
    player.play_until(page, "finished")
    quickly(page, "compare")
    quickly(page, "send-challenge")
    page.goto(page.input_value(".letter input")[:-9])
    page.wait_for_selector(".message")
    assert "damaged" in page.text_content(".message")


def test_a_challenge_is_sent_from_the_results_and_back_leaves_it(open_page):
    page = open_page(before=at_table(until(Phase.RESULTS)))
    player.press(page, "challenge-friend")
    page.fill("[name=signature]", "Åse")
    friend = open_page("#" + page.input_value(".letter input").partition("#")[2])
    expect(friend.locator(".challenge h2")).to_have_text("Åse challenges you")
    friend.go_back()
    expect(friend.locator(".start")).to_be_visible()


def test_a_second_link_is_played_at_once_though_the_first_is_being_sent_back(open_page):
    page = open_page("pace=instant" + FRAGMENT + write_code(played(0)))
    quickly(page, "take-challenge")
    player.play_until(page, "finished")
    quickly(page, "compare")
    quickly(page, "send-challenge")
    page.goto(page.url + "#c%3D" + (FIXTURES / "challenge-v1.txt").read_text().partition("=")[2])
    quickly(page, "take-challenge")
    page.wait_for_function("!history.state?.inside")
    page.wait_for_timeout(300)
    expect(page.locator(".table")).to_be_visible()
