from president.ui.features.table.gap import with_a_gap
from tests.positions import position
from tests.sessions import save_of
from tests.visits import at_table, attributes, nodes


def spots(page):
    held = [node for node in nodes(page) if node.get("sel") == "button.held"]
    return {attributes(card)["data-card"]: card["data"]["style"]["--spot"] for card in held}


def test_the_cards_that_stay_keep_their_spots_for_a_frame():
    visit = at_table(save_of(position("3h 4d 9s Ac / 5h 6h / 7h 8h")))
    visit.tap("4d")
    before = visit.controller.tree()
    assert with_a_gap(before, before) is None
    visit.press("play")
    after = visit.controller.tree()
    closed, staying = spots(after), {card: spots(before)[card] for card in ("3h", "9s", "Ac")}
    assert spots(with_a_gap(after, before)) == staying != closed
    assert spots(after) == closed
