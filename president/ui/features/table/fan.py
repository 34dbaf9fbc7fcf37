"""Where each card of a hand goes."""

from collections.abc import Sequence
from math import ceil, floor, radians, sin
from typing import NamedTuple

LEAST_STEP = 25  # pixels: a strip of a card that a finger can still hit, also when it is tilted
CARD_SHAPE = 1.4
_LEAST_CARD = 36
# In card widths:
_DROP, _LIFT, _BOW = 0.72, 0.2, 0.12  # from row to row, of a raised card, and of a row's ends
_CLOSE, _APART = 0.37, 0.64  # the most from card to card: within a group, and between two
_INDEX = 0.32  # the strip with the rank and the suit
_MOST_TILT = 7  # degrees


class Spot(NamedTuple):
    """A card's corner, in pixels from the top centre of the hand, and its tilt in degrees."""

    x: int
    y: int
    tilt: float


class Fan(NamedTuple):
    """The room that a hand has. It follows the most cards in the hand, so nothing shifts."""

    card: int  # a card's width
    room: int
    rows: int
    easy_step: int = LEAST_STEP  # closer than this, the cards take another row if there is one

    @classmethod
    def largest(cls, most: int, room: int, height: float, widest: float) -> "Fan":
        """Make the cards as large as `height` allows, though never too small to be hit."""

        def in_rows(rows: int) -> Fan:
            by_height = max(height / (_LIFT + (rows - 1) * _DROP + CARD_SHAPE + _BOW), _LEAST_CARD)
            steps = ceil(max(most, 1) / rows) - 1
            card = min(by_height, room / (1 + steps * _INDEX), room - steps * LEAST_STEP, widest)
            return cls(int(card), room, rows, max(int(card * _INDEX), LEAST_STEP))

        return max(map(in_rows, range(1, 6)), key=lambda fan: fan.card)

    @property
    def height(self) -> int:
        return round(self.card * (_LIFT + (self.rows - 1) * _DROP + CARD_SHAPE + _BOW))

    @property
    def longest_row(self) -> int:
        return (self.room - self.card) // LEAST_STEP + 1

    def spots(self, groups: Sequence[int]) -> list[Spot]:
        """Place groups of so many cards each. None is split while there is room."""
        parts = [
            part for size in groups for part in ([size] if size <= self.longest_row else [1] * size)
        ]
        wanted = min(_rows(sum(parts), self.card, self.room, self.easy_step), self.rows)
        rows = _in_rows(parts, wanted, self.longest_row)
        if len(rows) > self.rows:
            rows = _in_rows([1] * sum(groups), self.rows, self.longest_row)
        spare = (self.rows - 1) * _DROP * self.card
        drop = min(_DROP * self.card, spare / max(len(rows) - 1, 1))
        top = _LIFT * self.card + spare - drop * (len(rows) - 1)
        return [spot for at, row in enumerate(rows) for spot in self._row(row, top + at * drop)]

    def _row(self, groups: Sequence[int], top: float) -> list[Spot]:
        card, free = self.card, self.room - self.card
        within, between = sum(groups) - len(groups), len(groups) - 1
        even = free / max(within + between, 1)
        close = min(max(min(even * 0.65, card * _CLOSE), card * _INDEX, LEAST_STEP + 2), even)
        apart = min((free - close * within) / max(between, 1), max(card * _APART, close))
        x, spots = -(close * within + apart * between) / 2, []
        for size in groups:
            for _card in range(size):
                out = x / (free / 2)  # from -1 at the left end of a full row to 1 at its right
                tilt = out * _MOST_TILT / self.rows
                # A card turns about its corner, which lowers the rest of it.
                y = top + card * (_BOW / self.rows * out**2 - sin(radians(tilt)) / 2)
                # `round` would take halves down and up in turn, and narrow every other strip.
                spots.append(Spot(floor(x - card / 2), round(y), round(tilt, 1)))
                x += close
            x += apart - close
        return spots


def _rows(cards: int, card: float, room: int, step: int) -> int:
    return max(ceil(cards / max((room - card) // step + 1, 1)), 1)


def _in_rows(groups: Sequence[int], wanted: int, longest: int) -> list[list[int]]:
    """Share groups out as evenly as can be, over more rows than `wanted` only if they need it."""
    rows: list[list[int]] = []
    for limit in range(min(ceil(sum(groups) / wanted), longest), longest + 1):
        rows = []
        for size in groups:
            if not rows or sum(rows[-1]) + size > limit:
                rows.append([])
            rows[-1].append(size)
        if len(rows) <= wanted:
            break
    return rows
