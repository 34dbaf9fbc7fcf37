import random
from itertools import combinations, pairwise
from math import atan2, dist

import pytest

from president.ui.features.table.fan import LEAST_STEP
from president.ui.features.table.layout import CRAMPED, Box, lay_out
from president.ui.features.table.walk import way_round
from president.ui.shared.rim import all_round
from president.ui.shared.state import Viewport

TABLETS = [Viewport(1180, 820), Viewport(820, 1180), Viewport(1024, 768), Viewport(768, 1024)]
PHONES = [Viewport(390, 844), Viewport(844, 390), Viewport(390, 664)]


def most_cards(seats):
    return 18 if seats == 2 else -(-52 * (1 + (seats > 7)) // seats) + 1


@pytest.mark.parametrize("window", TABLETS + PHONES)
@pytest.mark.parametrize("seats", range(2, 8))
def test_up_to_seven_have_large_faces_and_the_pile_outdoes_them_and_the_hand(window, seats):
    layout = lay_out(window, seats - 1, most_cards(seats), None, 0)
    assert layout.ring.seat.face >= (88 if window in TABLETS else 52)
    assert layout.ring.card >= max(layout.fan.card, layout.ring.seat.face)


@pytest.mark.parametrize("seats", range(2, 8))
def test_on_its_side_a_phone_keeps_a_large_pile_under_the_unseen_cards(seats):
    layout = lay_out(PHONES[1], seats - 1, most_cards(seats), None, 16)
    assert layout.ring.card > layout.fan.card


@pytest.mark.parametrize("window", TABLETS + PHONES[:2])
@pytest.mark.parametrize(("seats", "most"), [(14, 10), (4, 29)])
def test_fourteen_seats_and_29_cards_still_have_a_round_table(window, seats, most):
    assert len(lay_out(window, seats - 1, most, None, 0).ring.spots) == seats - 1


@pytest.mark.parametrize("window", TABLETS[:2])
@pytest.mark.parametrize("scale", [1.1, 1.25, 1.5, 2])
def test_a_tablets_table_grows_with_the_text(window, scale):
    layout = lay_out(window._replace(text_scale=scale), 3, 14, None, 0)
    assert layout.zoom == pytest.approx(scale, rel=0.01)
    assert layout.ring.seat.face * layout.zoom >= 78
    assert (layout.ring.rim.left + layout.ring.rim.right) * layout.zoom == pytest.approx(
        window.width
    )


def test_a_row_is_kept_free_for_the_groups_that_a_break_moves_down():
    fan = lay_out(Viewport(703, 325), 3, 29, None, 0).fan
    spots = fan.spots([1, 3, 2, 3, 2, 5, 2, 2, 1, 1, 2, 2, 3])
    assert 1 + sum(other.x < one.x for one, other in pairwise(spots)) <= fan.rows


@pytest.mark.parametrize("window", [TABLETS[0], PHONES[0]])
@pytest.mark.parametrize("after", [[0, 2, 1, 3], [0, 3, 2, 1], [0, 2, 3, 1], [0, 3, 1, 2]])
def test_those_who_change_seats_walk_past_each_other(window, after):
    layout = lay_out(window, 3, 14, None, 0)
    chairs = [(window.width / 2, window.height - layout.near / 2), *layout.ring.spots]
    moves = [(start, end) for end, start in enumerate(after) if start != end]
    ways = [way_round(chairs, *move, layout.ring.seat.width * 0.7) for move in moves]
    for (start, end), way in zip(moves, ways, strict=True):
        assert dist(way[0], chairs[start]) + dist(way[-1], chairs[end]) < 0.01
    for one, other in combinations(ways, 2):
        assert min(map(dist, one, other)) > layout.ring.seat.face * 0.9


@pytest.mark.parametrize("window", [*PHONES, Viewport(375, 560)])
@pytest.mark.parametrize("strip", [0, 44])
@pytest.mark.parametrize("most", [9, 14])
def test_beside_a_table_a_phone_has_larger_cards_and_still_a_pile(window, most, strip):
    layout = lay_out(window, 3, most, "hand", strip)
    assert layout.fan.card >= lay_out(window, 3, most, None, strip).fan.card
    [spot] = layout.ring.spots
    seat, pile = layout.ring.seat.at(spot), layout.ring.pile
    assert 0 <= seat.left < seat.right <= pile.left
    assert max(seat.bottom, pile.bottom) <= window.height - layout.near


@pytest.mark.parametrize("seed", range(60))
def test_seats_run_clockwise_and_touch_neither_each_other_nor_the_pile(seed):
    rng = random.Random(seed)
    window = Viewport(rng.randint(320, 2000), rng.randint(300, 1400))
    others, role, strip = rng.randint(1, 13), rng.choice([None, "table"]), rng.choice([0, 38])
    layout = lay_out(window, others, most_cards(others + 1), role, strip)
    if (ring := layout.ring) is None:
        assert layout.shape == CRAMPED
        return
    boxes = [Box(*(round(side, 3) for side in ring.seat.at(spot))) for spot in ring.spots]
    assert len(boxes) == others
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))
    for box in *boxes, ring.pile:
        assert 0 <= box.left < box.right <= window.width
        assert strip <= box.top < box.bottom <= window.height - layout.near
    inside = ring.pile._replace(left=ring.pile.left + 0.01, right=ring.pile.right - 0.01)
    assert not any(box.meets(inside) for box in boxes)
    bearings = [atan2(x - window.width / 2, window.height - y) for x, y in ring.spots]
    assert bearings == sorted(bearings)


@pytest.mark.parametrize("seed", range(60))
def test_every_card_is_in_reach_and_no_group_is_split(seed):
    rng = random.Random(seed)
    window, role = rng.choice([*TABLETS, *PHONES, Viewport(320, 300)]), rng.choice([None, "hand"])
    groups = [rng.choice([1, 1, 2, 2, 3, 4, 8]) for _ in range(rng.randint(1, 15))]
    while sum(groups) > 29:
        groups.pop()
    played = rng.randint(0, 12)
    fan = lay_out(window, 2, min(sum(groups) + played, 29), role, 0).fan
    spots = fan.spots(groups)
    assert len(spots) == sum(groups)
    for x, y, _tilt in spots:
        assert -window.width / 2 <= x <= window.width / 2 - fan.card
        assert 0 <= y <= fan.height - 1.4 * fan.card + 0.07 * fan.card
    firsts = {sum(groups[:number]) for number in range(len(groups))}
    for number, (one, other) in enumerate(pairwise(spots), 1):
        same_row = other.x - one.x >= LEAST_STEP - 1 and abs(other.y - one.y) < fan.card * 0.15
        assert same_row or (other.y > one.y and (number in firsts or max(groups) > fan.longest_row))


def test_a_group_lies_closer_than_two_groups_do():
    spots = lay_out(TABLETS[0], 3, 13, None, 0).fan.spots([2, 3, 1])
    steps = [other.x - one.x for one, other in pairwise(spots)]
    assert max(steps[0], steps[2], steps[3]) * 1.5 < min(steps[1], steps[4])


def test_the_start_screen_seats_the_first_at_the_bottom_and_the_rest_clockwise():
    rounded = [(round(x, 1), round(y, 1)) for x, y in all_round(4, 2.2)]
    assert rounded == [(0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)]
