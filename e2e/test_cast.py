"""Remarks at the table, and the calendar, as the browser shows them."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.cast_scenes import after_a_revolution
from e2e.player import at_table, press

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_remark_goes_away_by_itself_and_leaves_nothing_running(open_page, motion):
    page = open_page(before=at_table(after_a_revolution(4)), reduced_motion=motion)
    player.rest(page)
    bubble = page.locator(".bubble").first
    # However slow the start was, look at it from its beginning.
    shown = bubble.evaluate("""(one) => {
        one.parentNode.append(one);
        return one.checkVisibility({ visibilityProperty: true });
    }""")
    assert shown
    expect(bubble).to_be_hidden()
    assert bubble.evaluate("one => one.getAnimations().every((a) => a.playState === 'finished')")


def test_the_calendar_keeps_its_month_over_a_reload_and_deals_an_earlier_day(open_page):
    page = open_page("pace=instant")
    press(page, "calendar")
    this_month = page.text_content(".month h2")
    page.locator("[data-action=month]").first.tap()
    expect(page.locator(".month h2")).not_to_have_text(this_month)
    earlier = page.text_content(".month h2")
    page.reload()
    expect(page.locator(".month h2")).to_have_text(earlier)
    page.locator(".day").first.dblclick()
    player.play_until(page, "finished")
    expect(page.locator(".results header p")).to_contain_text("played late")
