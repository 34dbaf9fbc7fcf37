"""The way that a player walks from one chair to another: round the table, and not across it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist, pi, sin

from president.ui.shared.rim import Point

_STRIDES = 8
_OUTER, _INNER, _PAST_OTHERS = -0.65, 0.35, 1.5  # lanes, inwards from the straight way


def way_round(chairs: Sequence[Point], start: int, end: int, lane: float) -> list[Point]:
    """Give the strides from `start` to `end`, among chairs that stand clockwise.

    The first chair is the viewer's side of the table. Nobody is in the way there, so it wins a
    tie. `lane` is how far apart two must keep to pass each other.
    """
    count = len(chairs)
    steps = (end - start) % count
    clockwise = steps < count / 2 or (steps == count / 2 and end < start)
    turns = range(steps + 1) if clockwise else range(0, steps - count - 1, -1)
    passed = [(start + turn) % count for turn in turns]
    inwards = lane * (_PAST_OTHERS * any(passed[1:-1]) + (_OUTER if clockwise else _INNER))
    middle = (sum(x for x, _ in chairs) / count, sum(y for _, y in chairs) / count)
    strides = []
    for stride in range(_STRIDES + 1):
        share = stride / _STRIDES
        spot = _along([chairs[chair] for chair in passed], share)
        strides.append(_towards(spot, middle, inwards * sin(pi * share)))
    return strides


def _along(corners: Sequence[Point], share: float) -> Point:
    walked = [0, *accumulate(dist(*leg) for leg in pairwise(corners))]
    goal = share * walked[-1]
    leg = max(at for at, so_far in enumerate(walked[:-1]) if so_far <= goal)
    return _towards(corners[leg], corners[leg + 1], goal - walked[leg])


def _towards(spot: Point, goal: Point, length: float) -> Point:
    share = min(length / max(dist(spot, goal), 1), 1)
    return spot[0] + (goal[0] - spot[0]) * share, spot[1] + (goal[1] - spot[1]) * share
