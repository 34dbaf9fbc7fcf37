"""A head start: which cards go aside, when, and who keeps one."""

import pytest

from president import Match, Rules, bots
from president.engine.events import Dealt, Gave, HeldFirstCard, PutAside
from tests.positions import A, B, C, D, after_a_hand, held

OTHERS = ["6d Kh", "7h 4d", "3c Jc"]


def dealt(own, cards, others=OTHERS, **rules):
    match = Match(list("ABCD"), Rules(**rules), 1, dealer=D)
    match.set_head_start(A, cards)
    return match, match.deal([own, *others])


@pytest.mark.parametrize("cards", [2, 6], ids=["example 24", "example 25"])
def test_everyone_sees_the_lowest_go_and_three_are_kept(cards):
    match, events = dealt("2c 5h 5s 9c Kd", cards)
    assert events == [Dealt(D, A, (5, 2, 2, 2)), PutAside(A, ("2c", "5h"))]
    assert (match.turn, held(match, A)) == (A, "5s 9c Kd")
    for view in map(match.view, (B, None)):
        assert (view.history, view.counts) == (tuple(events), (3, 2, 2, 2))
        assert not {"2c", "5h"} & set(view.unseen())


@pytest.mark.parametrize(
    ("own", "cards", "rules", "kept"),
    [
        ("2c 5h 9c", 3, {}, "2c 5h 9c"),
        ("2c 5h 5s 9c Kd", 1, {"twos_high": True}, "5s 9c Kd 2c"),
        ("5h 6c 6h 8c 9c Kd", 3, {"wild_sixes": True}, "6c 6h Kd"),
        ("4c 9c Ac Ad Ah", 2, {"clean_finish": True}, "9c Ac Ad Ah"),
        ("4c 8c 8d Ac Ah", 2, {"strict_finish": True, "eight_clears": True}, "4c 8d Ac Ah"),
        ("4c 9c Ac Ad Ah", 2, {}, "Ac Ad Ah"),
    ],
)
def test_which_cards_are_kept(own, cards, rules, kept):
    assert held(dealt(own, cards, **rules)[0], A) == kept


def test_a_first_card_that_has_gone_aside_opens_nothing():
    match = Match(list("ABCD"), Rules(first_card="3d"), 1, dealer=D)
    match.set_head_start(C, 1)
    events = match.deal(["5c", "6c", "3d 7c 8c 9c", "Tc"])
    assert (match.turn, HeldFirstCard in map(type, events)) == (A, False)


def test_the_cards_go_before_the_tribute():
    match = after_a_hand([A, B, C, D])
    match.set_head_start(D, 1)
    assert list(map(type, match.deal(["5c", "6c", "7c", "2c 3c 4c Ac"]))) == [Dealt, PutAside, Gave]


@pytest.mark.parametrize(
    ("player", "cards"), [(A, 7), (A, -1), (A, True), (A, "2"), (4, 1), (-1, 1)]
)
def test_a_bad_head_start_is_refused(player, cards):
    with pytest.raises(ValueError, match="must be"):
        Match(list("ABCD")).set_head_start(player, cards)


def test_it_cannot_change_during_a_hand():
    with pytest.raises(ValueError, match="in play"):
        dealt("2c 5h", 0)[0].set_head_start(A, 1)


def test_a_newcomer_has_none_and_someone_who_comes_back_has_their_own():
    match = after_a_hand([A, B, C, D])
    match.set_head_start(B, 3)
    match.leave(B)
    match.join("E")
    assert match.to_record()["next"]["head_starts"] == [0, 3, 0, 0, 0]
    match.deal()
    while match.turn is not None:
        match.play(bots.create("greedy").choose(match.view(match.turn)))
    match = Match.from_record(match.to_record(), check_all=True)
    match.join(B)
    [aside] = [event for event in match.deal() if isinstance(event, PutAside)]
    assert (match.head_starts, aside.player, len(aside.cards)) == ([0, 3, 0, 0, 0], B, 3)


def test_the_record_has_the_deal_as_it_was_before():
    [hand] = dealt("2c 5h 5s 9c Kd", 2)[0].to_record()["hands"]
    assert (hand["head_starts"], hand["deal"][A]) == ([2, 0, 0, 0], "2c 5h 5s 9c Kd")
