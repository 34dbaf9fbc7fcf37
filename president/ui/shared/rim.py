"""The edge of a table, along which the seats stand."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from math import cos, dist, pi, sin

Point = tuple[float, float]

_STEPS = 32  # for each straight and each bend


def half_rim(width: float, height: float, bend: Point) -> list[Point]:
    """Trace a rounded table's right half, from the middle of its top, which is (0, 0), down."""
    across, down = bend
    flat, straight = width / 2 - across, height - 2 * down
    shares = [step / _STEPS for step in range(_STEPS)]
    turns = [(sin(share * pi / 2), cos(share * pi / 2)) for share in shares]
    return [
        *((flat * share, 0) for share in shares),
        *((flat + across * rise, down - down * fall) for rise, fall in turns),
        *((width / 2, down + straight * share) for share in shares),
        *((flat + across * fall, height - down + down * rise) for rise, fall in turns),
        *((flat * (1 - share), height) for share in (*shares, 1)),
    ]


def all_round(count: int, width: float) -> list[Point]:
    """Space seats evenly, clockwise from the bottom, in shares of a table that is 1 high."""
    rim = half_rim(width, 1, (0.42, 0.42))[::-1]
    walked = [0, *accumulate(dist(one, other) for one, other in pairwise(rim))]
    halfway = [(one + other) / 2 for one, other in pairwise(walked)]  # to find the nearest point
    spots = []
    for seat in range(count):
        way = 2 * min(seat, count - seat) / count * walked[-1]
        x, y = rim[bisect_left(halfway, way)]
        spots.append((0.5 + (x if seat > count / 2 else -x) / width, y))
    return spots
