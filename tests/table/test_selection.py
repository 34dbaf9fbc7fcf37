import random

import pytest

from president import Match, Rules
from president.engine.cards import Card
from president.engine.rules import PRESETS
from president.table.picking import Held, held, playable, why_not
from president.table.selection import Selection
from tests.positions import after_a_hand, position


def tapped(match, *cards):
    view, selection = match.view(match.turn), Selection()
    for card in cards:
        selection.tap_in_turn(card if isinstance(card, Held) else Held(Card(card)), view)
    if not selection.raised:
        return ""
    return str(selection.move if view.to_give else view.ruling(selection.move))


def test_a_lead_takes_the_whole_group_and_any_part_can_be_left_out():
    match = position("5c 5d 5h 9c / 6c")
    assert tapped(match, "5d") == "5c 5d 5h"
    assert tapped(match, "5d", "5c") == "5d 5h"
    assert tapped(match, "5d", "5c", "5h", "5c") == "5c 5d"
    assert tapped(match, "5d", "9c") == "9c"


def test_one_tap_answers_a_pair():
    match = position("4c 4d 2c / 9c 9d 9s Kc Kd", "4c 4d")
    assert tapped(match, "9s") == "9c 9s"
    assert tapped(match, "9s", "9d") == "9d 9s"
    assert tapped(match, "9s", "Kd") == "Kc Kd"
    assert tapped(match, "9s", "9c") == ""


def test_a_joker_joins_only_when_needed_or_asked_for():
    match = position("4c 4d 2c / 7c 9c 9d X", "4c 4d", jokers=True)
    assert tapped(match, "7c") == "7c X"
    assert tapped(match, "9c") == "9c 9d"
    assert tapped(match, "9c", "X") == "9c X"
    assert tapped(position("9c 9d X / 4c", jokers=True), "9c", "X") == "9c 9d X"


def test_jokers_can_answer_by_themselves_and_are_not_kept_for_another_rank():
    match = position("4c 4d 2c / 7c 9c 9d X X", "4c 4d", jokers=True)
    assert tapped(match, "X", Held(Card("X"), 1)) == "X X"
    assert tapped(match, "7c", "9c") == "9c 9d"


def test_one_of_two_identical_cards_can_be_selected():
    match = position("5h 5h / 6c / 7c / 8c", decks=2)
    assert tapped(match, "5h", Held(Card("5h"), 1)) == "5h"


def test_an_exchange_keeps_the_latest_taps():
    match = after_a_hand([0, 1, 2, 3], exchange="extended")
    match.deal(["2c 2d 5h", "6c", "7c 7d", "3c Ac Ad"])
    assert tapped(match, "2c") == "2c"
    assert tapped(match, "2c", "5h", "Ad") == "5h Ad"


def test_a_dimmed_card_has_a_reason():
    view = position("8c 8d 2c / 3c 3d 9c Kc Kd", "8c 8d").view(1)
    assert playable(view) == {"Kc", "Kd"}
    assert (why_not(view, Card("3c")), why_not(view, Card("9c"))) == ("too low", "wrong count")


def test_a_wild_six_is_spent_before_a_joker_and_only_when_needed():
    match = position("4c 4d 2c / 6h 7c 9c 9d X", "4c 4d", jokers=True, wild_sixes=True)
    assert [tapped(match, card) for card in ("7c", "9c")] == ["6h 7c", "9c 9d"]
    assert tapped(match, "7c", "X") == "7c X"
    assert tapped(position("6h 9c 9d / 4c", wild_sixes=True), "9c", "6h") == "6h 9c 9d"
    assert tapped(position("6h 9c 9d / 4c", wild_sixes=True), "6h", "9c") == "6h 9c 9d"


def test_a_tap_on_each_end_leads_a_run():
    match = position("5h 5s 6h 7h 8h Th Ts X / 4c", runs="overlap", jokers=True)
    assert tapped(match, "5h", "7h") == "5h 6h 7h"
    assert tapped(match, "5h", "6h") == "5h 6h 7h"
    assert tapped(match, "5h", "7h", "8h") == "5h 6h 7h 8h"
    assert tapped(match, "5h", "8h", "5h") == "6h 7h 8h"
    assert tapped(match, "8h", "Th") == "8h X=9h Th"
    assert tapped(match, "5h", "Ts") == "Th Ts"


def test_one_tap_finds_the_cheapest_run_that_answers():
    match = position("3c 4c 5c 2d / 6h 7h 8h 9h Th X", "3c 4c 5c", runs="overlap", jokers=True)
    assert tapped(match, "8h") == "6h 7h 8h"
    assert tapped(match, "8h", "Th") == "8h 9h Th"
    assert tapped(match, "6h", "9h") == "7h 8h 9h"


def test_the_player_chooses_what_a_joker_stands_for():
    view = position("5h 6h X 2c / 4c", runs="overlap", jokers=True, wild_sixes=True).view(0)
    selection, seen = Selection(), []
    selection.raised = held(map(Card, ["5h", "6h", "X"]))
    for _ in range(4):
        seen.append(str(view.ruling(selection.move)))
        selection.read_otherwise(view)
    assert seen == ["5h 6h X", "5h 6h X=7h", "X=4h 5h 6h", "5h 6h X"]


def test_a_second_tap_makes_a_bigger_group_where_that_beats_too():
    match = position("4c 2c / 3c 3d 9c 9d", "4c", bigger_beats=True)
    assert [tapped(match, "9c"), tapped(match, "3d")] == ["9c", "3c 3d"]
    assert tapped(match, "9c", "9d") == "9c 9d"


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "card", "reason"),
    [
        ({"suit_lock": True}, "5h 2c / 8h 2d / 9s Qh", "5h, 8h", "9s", "the suits are locked"),
        ({"suit_lock": True}, "5h 2c / 8h 2d / 4h Qh", "5h, 8h", "4h", "too low"),
        ({"runs": "above"}, "5h 6h 7h 2c / As", "5h 6h 7h", "As", "only a run answers a run"),
    ],
)
def test_a_dimmed_card_names_the_rule_that_stops_it(rules, hands, moves, card, reason):
    view = (match := position(hands, moves, **rules)).view(match.turn)
    assert (card in playable(view), why_not(view, Card(card))) == (False, reason)


def test_where_the_lowest_must_go_back_one_tap_takes_them():
    match = after_a_hand([0, 1, 2, 3], exchange="extended", returns="lowest")
    match.deal(["2c 5d 5h", "6c", "7c 7d", "3c Ac Ad"])
    assert (playable(match.view(0)), tapped(match, "5d")) == ({"2c", "5d"}, "2c 5d")


@pytest.mark.parametrize("preset", PRESETS)
def test_taps_on_playable_cards_always_make_a_legal_move(preset):
    chance = random.Random(1)
    rules = Rules.preset(preset).changed(decks=2, jokers=True, bigger_beats=preset == "party")
    match = Match(list("ABCD"), rules, seed=1)
    match.deal()
    while match.turn is not None:
        view, selection = match.view(match.turn), Selection()
        usable = playable(view)
        cards = [card for card in held(view.cards) if card.card in usable]
        for card in chance.choices(cards, k=6) if cards else ():
            was_raised = card in selection.raised
            selection.tap_in_turn(card, view)
            assert (card in selection.raised) != was_raised
            assert len(set(selection.raised)) == len(selection.raised)
            assert not selection.raised or view.refusal(selection.move) is None
        match.play(chance.choice(view.legal_moves))
