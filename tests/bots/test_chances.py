import pytest

from president import Match, Rules, bots
from tests.bots.tables import random_match, turns
from tests.positions import A, B, C, position


def test_the_chances_sum_to_one_and_fall_only_on_free_places():
    for seed in range(6):
        match = random_match(seed)
        for _ in turns(match):
            view = match.view(match.move_count % len(match.players))
            chances, taken = bots.chances(view), view.place_of[view.player]
            free = {place for place in range(len(view.seating)) if place not in view.place_of}
            possible = {place for place, chance in enumerate(chances) if chance}
            assert len(chances) == len(view.seating)
            assert sum(chances) == pytest.approx(1)
            assert possible == (free if taken is None else {taken})


def test_good_cards_have_better_chances_than_bad_ones():
    suits = "cdhs"
    hands = [[rank + suit for rank in ranks for suit in suits] for ranks in ("QKA", "9TJ", "678")]
    low = [rank + suit for rank in "2345" for suit in suits]
    deal = [" ".join([*hand, low.pop(0)]) for hand in hands] + [" ".join(low)]
    match = position("/".join(deal))
    assert bots.chances(match.view(A))[0] > 0.8
    assert bots.chances(match.view(3))[0] < 0.2


def test_before_the_deal_every_place_is_as_likely():
    assert bots.chances(Match(list("ABCD")).view(A)) == [0.25] * 4


def test_a_player_who_is_away_takes_no_place():
    match = Match(list("ABCDE"), Rules(), seed=1)
    list(turns(match, hands=1))
    match.leave(B)
    match.deal()
    assert len(bots.chances(match.view(C))) == 4
    for player in (B, None):
        with pytest.raises(ValueError, match="who is dealt in"):
            bots.chances(match.view(player))
    with pytest.raises(ValueError, match="the view must be a View"):
        bots.chances(match)
