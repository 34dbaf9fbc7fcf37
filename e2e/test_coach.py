"""What only a browser can show of the coach. `tests/ui/test_coach.py` has the rest."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.coach_scenes import after_a_mistake, studied
from e2e.player import at_table, press
from president.table.status import Phase
from tests.sessions import until

pytestmark = pytest.mark.slow


def test_the_buttons_of_a_review_stay_where_they_are_when_the_lesson_arrives(open_page):
    page = open_page(before=at_table(until(Phase.RESULTS)))
    player.rest(page)
    details = '"[data-action=review-details]"'
    before, waited = page.evaluate(f"""() => {{
        document.querySelector("[data-action=review]").click();
        const {{ y }} = document.querySelector({details}).getBoundingClientRect();
        return [y, !document.querySelector("[data-studied]")];
    }}""")
    studied(page)
    assert (waited, player.action(page, "review-details").bounding_box()["y"]) == (True, before)


def test_a_tap_on_the_graph_and_the_arrow_keys_move_through_the_hand(open_page):
    save = until(Phase.RESULTS)
    page, moves = open_page(before=at_table(save)), save.match.move_count
    player.rest(page)
    press(page, "review")
    studied(page)
    player.quickly(page, "review-details")
    graph = page.locator("[name=review]")
    graph.tap(position={"x": graph.bounding_box()["width"] / 4, "y": 10})
    expect(page.locator(".cursor")).to_be_visible()
    at = int(graph.input_value())
    assert abs(at / moves - 1 / 4) < 0.05
    told = page.text_content(".position")
    graph.press("ArrowRight")
    expect(graph).to_have_value(str(at + 1))
    expect(page.locator(".position")).not_to_have_text(told)


def test_a_mistake_is_put_right_by_touch_and_comes_back_as_a_puzzle(open_page):
    page = after_a_mistake(open_page)
    press(page, "review")
    press(page, "try-again")
    press(page, "retry-show")
    for action in "retry-next", "back", "menu", "new-match", "records", "puzzles":
        press(page, action)
    player.resize(page, (320, 300))
    press(page, "retry-show")
    expect(page.locator(".better p")).to_be_in_viewport(ratio=1)
    better = player.hand(page, ".choices [aria-pressed=true]")
    for action in "retry-next", "puzzles":  # only a first try takes a puzzle away
        press(page, action)
    studied(page)
    page.locator(f'[data-card="{better[0]}"]').tap()
    for card in set(better) - set(player.hand(page, ".choices [aria-pressed=true]")):
        page.locator(f'[data-card="{card}"]').tap()
    press(page, "retry-play")
    expect(page.locator(".task")).to_contain_text("That is the move!")
    press(page, "retry-next")
    expect(page.locator(".progress")).to_be_visible()
    expect(player.action(page, "puzzles")).to_have_count(0)
