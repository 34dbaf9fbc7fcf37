"""The real update: play on a build of an earlier release, and publish this one over it."""

import pytest
from playwright.sync_api import expect

from e2e import harness, player
from e2e.harness import PATH, wait_for_phase
from e2e.released import COMMITS, in_history, released_site

pytestmark = pytest.mark.slow

UPDATE = "[data-action=update]:visible"


@pytest.fixture
def context(launch):
    return launch()


@pytest.mark.skipif(not in_history(), reason="the earlier releases are not in this clone")
@pytest.mark.parametrize("version", COMMITS)
def test_the_same_hand_goes_on_after_the_update(context, tmp_path, version):
    host = harness.Host(released_site(version))
    problems = harness.watch(context, host.url)
    page = context.new_page()
    page.goto(f"{host.url}?seed=7&pace=instant&preset=boms&bots=greedy")
    page.wait_for_selector("[data-offline=ready]", timeout=120_000)
    wait_for_phase(page, "setup")
    if version == "1.0.0":
        page.get_by_label("Your name").fill("Åse")
    else:
        player.name_seat(page, 0, "Åse")
    player.start(page)
    player.play_until(page, "results")
    player.move(page)
    player.play_until(page, "turn")
    player.move(page)
    player.play_until(page, "turn")
    held, scores = player.hand(page), page.locator(".seat .score").all_text_contents()

    host.sites[PATH] = harness.site_to_test(tmp_path / "site")
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => shell.releases.updateWaiting", timeout=120_000)
    player.press(page, "menu")
    with page.expect_event("load"):
        page.tap(UPDATE)
    assert (player.rest(page), player.hand(page)) == ("turn", held)
    points = [score for score in scores if score != "0"]  # no points get no star
    assert page.locator(".seat .score").all_text_contents() == points != []
    expect(page.locator(".own-seat .avatar img")).to_be_visible()

    assert all(key.startswith("v3:") for key in player.stored(page))
    player.play_until(page, "results")
    player.quickly(page, "menu")
    player.quickly(page, "new-match")
    expect(page.locator("[data-action=resume]")).to_have_count(1)
    player.quickly(page, "records")
    expect(page.locator("header.who h2")).to_have_text(["Åse"])
    expect(page.locator(".figures dd").first).to_have_text("2")
    host.stop()
    assert problems == []
