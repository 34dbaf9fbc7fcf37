"""The real update: play on a build of the first release, and publish this one over it."""

import pytest
from playwright.sync_api import expect

from e2e import harness, player
from e2e.harness import PATH, wait_for_phase
from e2e.released import in_history, released_site

pytestmark = pytest.mark.slow

UPDATE = "[data-action=update]:visible"


@pytest.fixture
def context(launch):
    return launch()


@pytest.mark.skipif(not in_history(), reason="the first release is not in this clone")
def test_the_same_hand_goes_on_after_the_update_and_an_old_tab_can_do_no_harm(context, tmp_path):
    host = harness.Host(released_site())
    problems = harness.watch(context, host.url)
    page = context.new_page()
    page.goto(f"{host.url}?seed=7&pace=instant&preset=boms&bots=greedy")
    page.wait_for_selector("[data-offline=ready]", timeout=120_000)
    page.get_by_label("Your name").fill("Åse")
    player.start(page)
    player.play_until(page, "results")
    player.move(page)
    player.play_until(page, "turn")
    player.move(page)
    player.play_until(page, "turn")
    held, scores = player.hand(page), page.locator(".seat .score").all_text_contents()

    old_tab = context.new_page()
    old_tab.goto(f"{host.url}?players=3")
    wait_for_phase(old_tab, "setup")
    host.sites[PATH] = harness.site_to_test(tmp_path / "site")
    page.bring_to_front()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => shell.releases.updateWaiting", timeout=120_000)
    player.press(page, "menu")
    with page.expect_event("load"):
        page.tap(UPDATE)
    assert (player.rest(page), player.hand(page)) == ("turn", held)
    points = [score for score in scores if score != "0"]  # no points get no star
    assert page.locator(".seat .score").all_text_contents() == points != []
    expect(page.locator(".own-seat .avatar img")).to_be_visible()

    ours = {key: text for key, text in player.stored(page).items() if key.startswith("v2:")}
    old_tab.bring_to_front()
    old_tab.get_by_label("Your name").fill("Per")
    player.start(old_tab)
    assert ours.items() <= player.stored(old_tab).items()
    old_tab.close()

    page.bring_to_front()
    player.play_until(page, "results")
    player.quickly(page, "menu")
    player.quickly(page, "new-match")
    expect(page.locator("[data-action=resume]")).to_have_count(2)
    player.quickly(page, "records")
    expect(page.locator("header.who h2")).to_have_text(["Åse"])
    expect(page.locator(".figures dd").first).to_have_text("2")
    host.stop()
    assert problems == []
