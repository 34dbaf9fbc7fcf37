"""Where the table, its seats and the pile go, for a window of a given size.

Lengths are pixels at the usual text size. With larger text the whole table grows, as if zoomed.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import cos, pi
from typing import Literal, NamedTuple

from president.ui.features.table.fan import CARD_SHAPE, LEAST_STEP, Fan
from president.ui.shared.rim import Point, half_rim
from president.ui.shared.state import Viewport

CRAMPED = "cramped"  # a list of the players, where no ring fits
# With several devices, one may show only the table, and the others then only a hand.
Role = Literal["table", "hand"] | None


class Measures(NamedTuple):
    """What a shape of window sets aside. The stylesheet is given these, and fills them."""

    narrowest: int
    bar: int
    prompt: int
    controls: int  # the height of the buttons and the viewer's own seat
    beside: tuple[int, int]  # their room left and right of the hand, if they are not under it
    under_hand: int  # for the ends of the fan, which hang a little
    plate: int  # the name and title under a face
    faces: tuple[int, ...]  # from the largest; the third is the least for up to seven seats


_TABLET, _PHONE = (112, 100, 88, 76, 64, 54), (66, 58, 52, 44, 38)
_MEASURES = {
    "wide": Measures(800, 60, 50, 204, (190, 232), 8, 36, _TABLET),
    "tall": Measures(640, 60, 60, 176, (0, 0), 0, 36, _TABLET),
    "narrow": Measures(310, 80, 52, 112, (0, 0), 0, 27, _PHONE),
    "low": Measures(580, 26, 36, 150, (100, 184), 4, 27, (60, 56, *_PHONE[2:])),
}
_MARGIN = 8
_CORNER = 50  # where a low window has its two round buttons
_RULES_NAME = 96  # beside one of them, unless there is a crowd
CROWD = 7  # others
_AISLE = 64  # kept free on either side of the middle, for the pile to reach up between two seats
_LEAST_PILE = 48
_HAND_SHARE = 0.46  # of the height, on a phone beside a table
_LEAST_FELT = 128  # what such a hand leaves for the pile
_RIM = 20  # from the edge of the table to where a card may lie
_LABEL = 16  # what the pile's label needs below the cards


class Box(NamedTuple):
    """A rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class SeatSize(NamedTuple):
    """A face, with room for a hat above it, a name below it and cards beside it."""

    face: int
    plate: int

    @property
    def width(self) -> int:
        return max(round(self.face * 1.5), 64)

    @property
    def above(self) -> int:
        return round(self.face * 0.78)

    @property
    def below(self) -> int:
        return self.face // 2 + self.plate

    def at(self, spot: Point) -> Box:
        x, y = spot
        return Box(x - self.width / 2, y - self.above, x + self.width / 2, y + self.below)


class Ring(NamedTuple):
    """A table with seats round it."""

    seat: SeatSize
    spots: Sequence[Point]  # of the other players' faces, clockwise from the viewer
    rim: Box
    bend: Point  # the radii of the rim's corners
    pile: Box
    card: int  # the width of a card on the pile


class Near(NamedTuple):
    """The viewer's side of the screen."""

    height: int
    behind: float  # how far into it the table reaches


class Layout(NamedTuple):
    """The whole screen. Without a `ring`, the stylesheet lists the players."""

    shape: str
    fan: Fan
    ring: Ring | None = None
    near: int = 0  # the height of the viewer's side
    zoom: float = 1

    def pixels(self, *lengths: float) -> str:
        """Write lengths for the stylesheet."""
        return " ".join([f"{length * self.zoom:.0f}px" for length in lengths])

    @property
    def measures(self) -> Measures:
        return _MEASURES[self.shape]


@lru_cache(maxsize=4)
def lay_out(viewport: Viewport, others: int, most: int, role: Role, strips: int) -> Layout:
    """Fit in `others` seats and a hand of `most` cards, under `strips` pixels of notices."""
    window = viewport.zoomed
    shape, measures = window.device, _MEASURES[window.device]
    fan = _fan(window, most, sum(measures.beside))
    room = Box(0, measures.bar + strips, window.width, window.height)
    if role == "hand":
        beside_the_cards = _near_hand(shape, fan).height - fan.height
        spare = room.bottom - room.top - beside_the_cards - _LEAST_FELT
        fan = Fan.largest(most, fan.room, max(min(room.bottom * _HAND_SHARE, spare), fan.height))
    elif others > 6:  # a crowd needs the room more than the cards need a second row
        fan = Fan.of(most, fan.card, fan.room, LEAST_STEP)

    def near(seat: SeatSize) -> Near:
        return _near_seat(shape, seat) if role == "table" else _near_hand(shape, fan)

    rings = _by_the_hand(shape, room, near) if role == "hand" else _rings(shape, room, near, others)
    roomy = window.width >= measures.narrowest
    if roomy and (ring := _best(rings, fan.card, measures.faces[2] * (others < CROWD))):
        return Layout(shape, fan, ring, near(ring.seat).height, viewport.width / window.width)
    return Layout(CRAMPED, _fan(viewport, most, 0))


def _fan(viewport: Viewport, most: int, beside: int) -> Fan:
    shape, height, room = viewport.device, viewport.height, viewport.width - beside - 2 * _MARGIN
    card, easy_step = {
        "wide": (min(height * 0.15, 150), 30),
        "tall": (min(height * 0.12, 150), 42),
        "narrow": (min(max(height * 0.1, 44), 88), 34 if height > 740 else LEAST_STEP),
        "low": (min(height * 0.17, 84), LEAST_STEP),
    }[shape]
    return Fan.of(most, card, room, easy_step)


def _near_hand(shape: str, fan: Fan) -> Near:
    measures = _MEASURES[shape]
    cards = measures.prompt + fan.height + measures.under_hand
    behind = measures.prompt + fan.height * 0.5
    if any(measures.beside):
        return Near(max(cards, measures.controls), behind)
    return Near(cards + measures.controls, behind)


def _near_seat(shape: str, seat: SeatSize) -> Near:
    """With no hand, the nearest seat is on the rim like the rest, under or beside the prompt."""
    prompt = 0 if shape == "low" else _MEASURES[shape].prompt
    return Near(prompt + seat.above + seat.below + _MARGIN, prompt + seat.above)


def _best(rings: Iterator[Ring], card: int, face: int) -> Ring | None:
    """Take the first ring whose pile has larger cards than `card`, or else that with the largest.

    Faces shrink from ring to ring, and go below `face` only if no ring has fitted by then.
    """
    best = None
    for ring in rings:
        if best and ring.seat.face < face:
            break
        if ring.card > card * 1.15:
            return ring
        best = ring if best is None or ring.card > best.card else best
    return best


def _by_the_hand(shape: str, room: Box, near: Callable[[SeatSize], Near]) -> Iterator[Ring]:
    """Give the near end of a table: the pile, and beside it a spot for whoever has the turn."""
    measures, middle = _MEASURES[shape], room.right / 2
    seat = SeatSize(measures.faces[2], measures.plate)
    felt = room._replace(top=room.top + _RIM, bottom=room.bottom - near(seat).height)
    half = min(middle - seat.width / 2 - _MARGIN, middle * 0.8)
    rim = Box(middle - half, room.top + _MARGIN, middle + half, felt.bottom + near(seat).behind)
    spot = max(middle - min(half, 220), seat.width / 2), felt.top + seat.above
    if seat.at(spot).bottom <= felt.bottom and (pile := _pile(felt, [seat.at(spot)])):
        radius = min(half, rim.bottom - rim.top) * 0.45
        yield Ring(seat, [spot], rim, (radius, radius), *pile)


def _rings(shape: str, room: Box, near: Callable[[SeatSize], Near], others: int) -> Iterator[Ring]:
    """Give the tables that fit: large faces first, and round corners before square ones."""
    measures, middle = _MEASURES[shape], room.right / 2
    buttons = _CORNER + _RULES_NAME * (others < CROWD)
    corner = Box(room.right - buttons, 0, room.right, _CORNER * (shape == "low"))
    # A low window has no height for a seat above the pile, so it leaves one beside it empty.
    count = others + others % 2 * (shape == "low" and others < 7)
    aisles = (_AISLE, 0) if shape == "low" and count % 2 == 0 else (0,)
    for face in dict.fromkeys(measures.faces):
        seat = SeatSize(face, measures.plate)
        felt = room._replace(bottom=room.bottom - near(seat).height)
        height = felt.bottom + near(seat).behind - felt.top - seat.above
        width = min(felt.right - seat.width - _MARGIN, max(height * 2.2, 900))
        top, lowest = felt.top + seat.above, felt.bottom - seat.below
        rim = Box(middle - width / 2, top, middle + width / 2, top + height)
        for aisle, roundness in product(aisles, (0.5, 0.2)):
            radius = min(width, height) * roundness
            bend = min(radius * 1.15, width / 2), radius
            way = [(middle + x, top + y) for x, y in half_rim(width, height, bend) if x >= aisle]
            way = [spot for spot in way if spot[1] <= lowest and not seat.at(spot).meets(corner)]
            # As on a circle, where the viewer has a share too, unless they need more room.
            even = top + height * (1 - cos(pi * (count - 1) / (count + 1))) / 2
            spots = _spaced([spot for spot in way if spot[1] <= even], count, seat, middle)
            spots = spots or _spaced(way, count, seat, middle)
            del spots[count // 2 : count // 2 + count - others]
            if spots and (pile := _pile(felt._replace(top=top), [*map(seat.at, spots)])):
                yield Ring(seat, spots, rim, bend, *pile)


def _spaced(way: Sequence[Point], count: int, seat: SeatSize, middle: float) -> list[Point]:
    """Set seats as far apart as can be along the right half of the rim, and mirror them."""
    width, height = seat.width, seat.above + seat.below

    def with_gap(gap: float) -> list[Point]:
        x, y = way[0]
        x -= 0 if count % 2 else gap * width / 2  # to where a neighbour across the middle would be
        spots = []
        for spot in way:
            if abs(spot[0] - x) >= gap * width or spot[1] - y >= gap * height:
                spots.append(spot)
                x, y = spot
        return spots[: count // 2]

    if not way or len(right := with_gap(1)) < count // 2:
        return []
    fits, too_wide = 1.0, 8.0
    while too_wide - fits > 0.05:
        gap = (fits + too_wide) / 2
        if len(wider := with_gap(gap)) == count // 2:
            fits, right = gap, wider
        else:
            too_wide = gap
    return [*((2 * middle - x, y) for x, y in reversed(right)), *way[: count % 2], *right]


def _pile(felt: Box, seats: Sequence[Box]) -> tuple[Box, int] | None:
    """Find the largest cards of which a pair, and the play under it, lie clear of every seat."""
    middle = felt.right / 2
    for card in range(int(min(felt.right * 0.3, 230)), _LEAST_PILE - 1, -4):
        column = Box(middle - card * 0.9, 0, middle + card * 0.9, felt.bottom)
        top = max([felt.top, *(seat.bottom for seat in seats if seat.meets(column))])
        height = card * CARD_SHAPE + _LABEL
        if (spare := felt.bottom - top - height) >= card * 0.16:
            row = Box(0, top + spare * 0.55, felt.right, top + spare * 0.55 + height)
            clear = [max(s.left - middle, middle - s.right) for s in seats if s.meets(row)]
            half = min([card * 1.6, middle - _MARGIN, *clear])
            return row._replace(left=middle - half, right=middle + half), card
    return None
