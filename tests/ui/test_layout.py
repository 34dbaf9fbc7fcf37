"""The lengths that a table is given: room for every seat, and a hand that can be hit."""

from itertools import pairwise

import pytest

from president.ui.features.table.fan import LEAST_STEP
from president.ui.features.table.layout import lay_out
from president.ui.shared.state import Viewport

TABLETS = (1180, 820), (820, 1180), (1024, 768), (744, 1133)
PHONES = (390, 664), (375, 553), (750, 342), (667, 331)


@pytest.mark.parametrize("size", TABLETS)
@pytest.mark.parametrize("others", range(1, 14))
def test_on_a_tablet_everyone_sits_round_the_pile(size, others):
    seating = lay_out(Viewport(*size), others, 13, None).seating
    assert (seating.way, seating.left) == ("round", seating.right)
    assert seating.left + seating.right <= others
    assert seating.face >= (60 if others < 7 else 44)


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("others", range(1, 7))
def test_a_phone_has_a_seat_for_each_of_up_to_seven(size, others):
    assert lay_out(Viewport(*size), others, 52 // (others + 1) + 1, None).seating.way != "list"


@pytest.mark.parametrize("size", [*TABLETS, *PHONES, (320, 300)])
@pytest.mark.parametrize("groups", [[1] * 13, [4, 3, 2, 2, 1, 1], [8, 4, 4, 4, 3, 3, 2, 1], [1]])
def test_every_card_is_in_the_window_and_can_be_hit(size, groups):
    fan = lay_out(Viewport(*size), 3, sum(groups), None).fan
    spots = fan.spots(groups)
    assert len(spots) == sum(groups)
    assert all(-fan.room / 2 - 1 <= spot.x <= fan.room / 2 - fan.card + 1 for spot in spots)
    assert all(b.x - a.x >= LEAST_STEP for a, b in pairwise(spots) if b.x > a.x)


@pytest.mark.parametrize("size", [*TABLETS, *PHONES[:2]])
def test_cards_grow_with_the_text(size):
    usual, large = (lay_out(Viewport(*size, scale), 3, 13, None) for scale in (1, 1.375))
    assert large.zoom == 1.375
    assert large.fan.card > usual.fan.card * 1.05


@pytest.mark.parametrize("size", PHONES)
def test_a_phone_beside_a_table_gives_its_hand_more_room(size):
    alone, beside = (lay_out(Viewport(*size), 4, 11, role) for role in (None, "hand"))
    assert beside.fan.card >= alone.fan.card
