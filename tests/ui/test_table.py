"""What the table says is what the game does, and a shared screen keeps its secrets."""

import time

import pytest

from president.table.status import Phase
from tests.positions import position
from tests.sessions import save_of, until
from tests.visits import FakeDevice, Visit, at_table

HANDS = "5c 9c Kc / 6d Td Ad / 2h 3h 4h"


@pytest.mark.parametrize("way", [["menu"], ["open", "rules"], ["open", "scores"]])
def test_on_a_shared_screen_any_dialog_puts_the_cover_down(way):
    visit = at_table(save_of(position(HANDS), people=(0, 1))).press("continue")
    assert visit.cards
    assert "data-card" not in str(visit.press(*way).tree)
    assert visit.press("close").phase == "pass-device"


def test_so_do_a_review_and_a_hidden_tab_but_not_the_list_of_cards_played():
    visit = at_table(until(Phase.RESULTS, humans=2, bots="greedy")).move().play_until("turn")
    assert visit.press("open", "log").press("close").cards
    visit.state.hidden = True
    assert visit.settle().phase == "pass-device"
    visit.state.hidden = False
    visit.press("continue").press("menu").press("open", "scores").press("review").press("back")
    assert (visit.phase, visit.cards) == ("pass-device", [])


def test_the_game_waits_under_a_dialog():
    visit = at_table(save_of(position(HANDS))).tap("5c")
    visit.controller.command("play")
    assert visit.press("menu").save.match.move_count == 1
    assert visit.press("close").save.match.move_count == 3


def test_dragging_a_card_that_is_not_raised_plays_nothing():
    visit = at_table(save_of(position("2c 4c Kd / 3c 9c", "2c, 3c"))).tap("Kd")
    visit.controller.command("throw", "4c 0")
    assert visit.settle().raised == ["Kd"]


def test_a_reload_returns_to_the_same_place_in_a_review():
    visit = at_table(until(Phase.RESULTS, bots="greedy")).details().fill("review", 17)
    assert visit.reloaded().app.screens[1].review.at == 17


@pytest.mark.parametrize("seats", ["humans=1", "seats=3", "seats=2,4"])
def test_same_deals_are_the_same_cards_wherever_the_sender_sits(seats):
    sender = Visit(f"players=5&bots=greedy&{seats}").press("start").play_until("turn")
    cards = sender.cards
    sender.press("menu").press("share").fill("same_deals", "true")
    friend = Visit(sender.app.dialog.link.partition("?")[2]).press("start").play_until("turn")
    assert friend.cards == cards


def test_a_seed_shared_from_the_start_screen_outlasts_a_reload():
    sender = Visit().press("share").fill("same_deals", "true")
    friend = Visit(sender.app.dialog.link.partition("?")[2]).press("start")
    assert sender.reloaded().press("close").press("start").cards == friend.cards


def test_only_todays_deal_is_called_so():
    assert Visit("daily=2026-12-25").press("start").texts("bar")[0].startswith("Today’s deal")
    assert (
        Visit("daily=2026-12-01").press("start").texts("bar")[0].startswith("The deal of 1/12/2026")
    )


def test_unfinished_matches_say_when_by_which_rules_and_how_they_stand(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_798_200_000)
    visit = Visit("seed=7&bots=greedy&players=3&preset=party").press("start").play_until("results")
    names, scores = visit.state.table.status.names, visit.save.match.scores
    leader, second = names[scores.index(2)], names[scores.index(1)]
    [row] = visit.leave().unfinished()
    assert row.startswith(f"{leader} (2), {second} (1), ")
    assert row.endswith("Today 12:00\xa0· Party\xa0· Hand 1")
    (later := FakeDevice()).date = "2026-12-26"
    assert "25/12/2026 12:00" in Visit(disk=visit.disk, device=later).unfinished()[0]


def test_back_closes_a_dialog_and_then_leaves_a_side_screen():
    visit = Visit().press("records").press("open", "people")
    for screen, dialog in ("records", None), ("start", None):
        visit.controller.command("back")
        assert (visit.screen, visit.dialog) == (screen, dialog)
