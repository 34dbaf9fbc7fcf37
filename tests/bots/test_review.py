from itertools import islice

import pytest

from president import IllegalMoveError, Match, Move, bots
from president.bots.bot import finish
from president.bots.duel import Duel, is_duel
from president.bots.hints import Why
from president.bots.observing import position_of
from president.bots.review import judge, praise
from tests.bots.oracle import Oracle, is_small
from tests.bots.tables import all_else_played, choices
from tests.positions import A, B, C, D, after_a_hand, position

ACES = "2c 2d 4c 5c 7c 9c Jc Ac Ad Ah"
RIVALS = "3c 6c 8c Tc Qc Kc", "3d 6d 8d Td Qd Kd"


def verdict(view, text):
    return finish(judge(view, Move.read(text)))


def test_a_certain_win_that_was_thrown_away_is_named():
    found = verdict(position("4c Ac/5c 6c/7c 8c").view(A), "4c")
    assert found.lost_certain_win
    assert (str(found.better.move), found.better.reason) == ("Ac", Why.CERTAIN_WIN)


@pytest.mark.parametrize("played", ["Ac", "Ad", "Ac Ad"])
def test_any_way_to_a_certain_win_costs_nothing(played):
    found = verdict(position("4c Ac Ad/5c 6c/7c 8c").view(A), played)
    assert (found.cost, found.lost_certain_win) == (0, False)


def test_a_certain_win_can_be_given_away_in_the_exchange():
    match = after_a_hand([A, B, C, D])
    match.deal(["2c 2d 6c 7c", "9c", "Tc", "Ac 3d"])
    assert verdict(all_else_played(match), "2c").lost_certain_win
    assert verdict(all_else_played(match), "7c").cost == 0


def test_a_duel_that_is_thrown_away_costs_exactly_one_place():
    found = verdict(all_else_played(position("4c Ac/Kc")), "4c")
    assert (found.cost, found.best_place, found.is_big_mistake, found.stake) == (1, 0, True, 1)


def test_a_blunder_is_a_mistake_whatever_the_others_really_hold():
    views = [position("/".join([ACES, *RIVALS[::step]])).view(A) for step in (1, -1)]
    one, other = (verdict(view, "Ac Ad Ah") for view in views)
    assert one == other
    assert (one.is_mistake, one.lost_certain_win) == (True, False)
    assert one.better.move == bots.create("expert").choose(views[0])


def test_a_needless_foul_is_pointed_out():
    found = verdict(position("4c 5c/Ac/6c", "4c", clean_finish=True).view(B), "Ac")
    assert found.better.reason == Why.AVOIDS_FOUL


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError, match="not your cards"):
        verdict(position("4c Ac/5c/7c").view(A), "Kc")


def test_only_a_move_that_beats_the_obvious_one_gets_praise():
    finds = [finish(praise(view)) for _, view in islice(choices(range(4)), 0, None, 5)]
    praised = list(filter(None, finds))
    assert 0 < len(praised) < len(finds) / 4
    assert all(find.instead.cost >= 0.3 and find.instead.move != find.move for find in praised)
    assert finish(praise(all_else_played(position("4c 4d/Qc")))) is None


def test_the_experts_move_in_other_suits_is_the_best_too():
    expert, swapped = bots.create("expert"), 0
    for _, view in choices(range(4), runs="off", suit_lock=False, spade_three=False, returns="any"):
        move, holding = expert.choose(view), view.ranking.groups(view.cards)
        used = view.ranking.groups(move.cards)
        same = Move.of(
            card for rank, cards in used.items() for card in holding[rank][-len(cards) :]
        )
        swapped += same != move
        found = finish(judge(view, same))
        assert (found.is_best, found.cost) == (True, 0)
    assert swapped > 10


def test_under_any_rules_both_moves_lead_to_places_that_are_still_to_be_had():
    player, mistakes = bots.create("random"), 0
    for _, view in islice(choices(range(12)), 0, None, 11):
        found = finish(judge(view, player.choose(view)))
        free = [place for place in range(len(view.seating)) if place not in view.place_of]
        if found.cost:
            assert free[0] - 1e-9 <= found.best_place < found.best_place + found.cost
            assert found.best_place + found.cost <= free[-1] + 1e-9
        mistakes += found.is_mistake
    assert mistakes > 5


@pytest.mark.slow
def test_a_lost_certain_win_is_reported_exactly_when_brute_force_finds_one():
    player, lost = bots.create("random"), 0
    for _, view in choices(range(20)):
        if is_small(view) and Oracle(view).is_matched:
            move, oracle = player.choose(view), Oracle(view)
            expected = any(map(oracle.wins, view.legal_moves)) and not oracle.wins(move)
            found = finish(judge(view, move))
            if expected and is_duel(view, position_of(view)):  # one can win without the lead
                expected = not finish(Duel(view, position_of(view)).is_won_by(move))
            assert found.lost_certain_win == expected
            lost += expected
    assert lost > 10


def test_a_sensible_player_makes_a_mistake_now_and_then():
    normal, mistakes, hands = bots.create("normal"), 0, 8
    for seed in range(hands):
        match = Match(list("ABCD"), seed=seed)
        match.deal()
        while match.turn is not None:
            view = match.view(match.turn)
            move = normal.choose(view)
            mistakes += finish(judge(view, move)).is_mistake
            match.play(move)
    assert 0.1 < mistakes / (4 * hands) < 2
