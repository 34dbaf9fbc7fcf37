"""How a window is shared out between the hand, the seats and the pile.

The stylesheet is given these lengths, and keeps the parts from overlapping whatever else is shown.
But for the hand's, they are pixels at the usual text size: larger text zooms the whole table.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from president.ui.features.table.fan import Fan
from president.ui.shared.state import Viewport

# With several devices, one may show only the table, and the others then only a hand.
Role = Literal["table", "hand"] | None
CROWD = 7  # others, from whom on a seat has no room for its title in words


class Measures(NamedTuple):
    """What a shape of window sets aside."""

    bar: int
    prompt: int
    under: int  # the height of the buttons, if they are under the hand
    beside: int  # or else their width, left and right together
    hand: float  # its share of the height


_MEASURES = {
    "roomy": Measures(56, 52, 94, 0, 0.31),
    "narrow": Measures(48, 44, 104, 0, 0.29),
    "tiny": Measures(46, 34, 50, 0, 0.29),
    "low": Measures(46, 46, 0, 290, 0.33),
}
_FACES = (96, 84, 72, 60, 52, 44, 36, 28)
_LEAST_WINDOW = 250  # no text size zooms the table beyond what leaves this much each way
_CARDS_GROW = 0.5  # of what the text does
_LARGEST_CARD = 150
_BESIDE_A_TABLE = 1.45  # times the usual share, for a phone that is only a hand
_LEAST_FELT, _LEAST_PILE = 72, (150, 104)
_MARGIN = 16
_TWO_BUTTONS = 96  # the least height of a hand that has them beside it
STRIP = 46  # the height of each notice under the bar


class Seating(NamedTuple):
    """Where the other players sit: `round` the pile, on its `flanks`, or in a `list` beside it."""

    way: str
    left: int = 0
    right: int = 0  # the rest are at the top
    face: int = _FACES[-1]
    width: int = 0  # of a seat
    fills_the_corners: bool = False  # the top needs the whole width
    abreast: int = 1  # on a flank


class Layout(NamedTuple):
    """The whole table."""

    shape: str
    zoom: float
    fan: Fan
    seating: Seating

    @property
    def measures(self) -> Measures:
        return _MEASURES[self.shape]


@lru_cache(maxsize=4)
def lay_out(viewport: Viewport, others: int, most: int, role: Role, strips: int = 0) -> Layout:
    """Fit in `others` seats and a hand of `most` cards, under some `strips`."""
    zoom = max(min(viewport.text_scale, min(viewport[:2]) / _LEAST_WINDOW), 1)
    width, height = viewport.width / zoom, viewport.height / zoom
    if height < 440:
        shape = "low" if width > 500 else "tiny"
    else:
        shape = "narrow" if width < 600 else "roomy"
    measures = _MEASURES[shape]
    free = height - measures.bar - measures.prompt - measures.under - strips * STRIP
    growth = 1 + (zoom - 1) * _CARDS_GROW
    share = (
        measures.hand * growth * (_BESIDE_A_TABLE if role == "hand" else 1 - (others >= CROWD) / 4)
    )
    room = int(viewport.width - measures.beside * zoom - _MARGIN)
    tallest = min(viewport.height * share, (free - _LEAST_FELT) * zoom)
    fan = Fan.largest(most, room, tallest, _LARGEST_CARD * growth)
    hand = max(fan.height / zoom, _TWO_BUTTONS if measures.beside else 0)
    felt = free - (0 if role == "table" else hand)
    seatings = _seatings(width - _MARGIN, felt, 1 if role == "hand" else others)
    return Layout(shape, zoom, fan, next(seatings, Seating("list")))


def _seatings(width: float, height: float, others: int) -> Iterator[Seating]:
    """Give the ways that fit, the best first: round the pile, unless the faces would be small."""
    ways = [(_round, face) for face in _FACES[:4]]
    for way, face in ways + [(way, face) for face in _FACES[3:] for way in (_round, _flanks)]:
        seat = max(face * 1.7, 62 if others >= CROWD else 83), face * 1.2 + 34
        pile = tuple(max(least, face * 2.4) for least in _LEAST_PILE)
        for found in way(width, height, others, seat, (pile[0], pile[1])):
            yield found._replace(face=face, width=int(seat[0]))


Size = tuple[float, float]


def _round(width: float, height: float, others: int, seat: Size, pile: Size) -> Iterator[Seating]:
    even = max(others * height / (2 * height + width * 0.8), 1)
    for side in sorted(range(others // 2 + 1), key=lambda side: abs(side - even)):
        top, between = others - 2 * side, width - 2 * seat[0] * bool(side)
        rows, corners = ceil(top / max(width // seat[0], 1)), top * seat[0] > between
        below = height - rows * seat[1]
        fits = side * seat[1] <= (below if corners else height) and rows <= 1 + (seat[0] < 70)
        if fits and between >= pile[0] and below >= pile[1]:
            yield Seating("round", side, side, fills_the_corners=corners)


def _flanks(width: float, height: float, others: int, seat: Size, pile: Size) -> Iterator[Seating]:
    left, rows = ceil(others / 2), height // seat[1]
    if rows > 0 and 2 * (abreast := ceil(left / rows)) * seat[0] + pile[0] <= width:
        yield Seating("flanks", left, others // 2, abreast=abreast)
