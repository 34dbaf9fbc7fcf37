"""The trained network, run on integers alone.

A row of weights is one big integer with a 64-bit lane for each weight, so that one addition adds
a whole row. That is many times faster than lists in a browser, and the same on every machine.
"""

from collections.abc import Iterable, Sequence
from operator import mul
from struct import Struct

from president.bots import option_facts, position_facts
from president.bots.bot import Thinking
from president.bots.description import Description
from president.bots.position import Option, Position

POSITION_ROWS = position_facts.FORM.rows
OPTION_ROWS = option_facts.FORM.rows
FIRST = 224
SECOND = 192
PLAN = 96
OUTLOOK = 64
PLACES = 14

# The file is this heading and then each row of each layer: a 16-bit scale and 8-bit weights.
HEADING = b"President network 2\n"
SHAPES = (
    (POSITION_ROWS, FIRST),
    (FIRST, SECOND),
    (1, SECOND),
    (SECOND, PLAN),
    (OPTION_ROWS, PLAN),
    (1, PLAN),
    (SECOND, OUTLOOK),
    (OUTLOOK, PLACES),
)
FILE_SIZE = len(HEADING) + sum(rows * (2 + width) for rows, width in SHAPES)

FRACTION_BITS = 16
ONE = 1 << FRACTION_BITS  # what a weight, an activation or a score of 1.0 is written as

_ROWS_A_SLICE = 64
_OPTIONS_A_SLICE = 16


class _Lanes:
    """Packs so many signed numbers into one integer, in such a way that sums carry over."""

    def __init__(self, width: int) -> None:
        self._layout = Struct(f"<{width}q")
        self._signs = int.from_bytes(self._layout.pack(*[-1 << 63] * width), "little")

    def pack(self, values: Iterable[int]) -> int:
        return (int.from_bytes(self._layout.pack(*values), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        data = ((packed + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        return self._layout.unpack(data)

    def rectified(self, packed: int) -> list[int]:
        """Unpack a sum of products, apply the ReLU, and scale back to `ONE`."""
        return [value >> FRACTION_BITS if value > 0 else 0 for value in self.unpack(packed)]


_LANES = {width: _Lanes(width) for width in (FIRST, SECOND, PLAN, OUTLOOK, PLACES)}


class Network:
    """Scores options and places. `training.model` has it in floating point, with a diagram."""

    def __init__(self, layers: Sequence[list[int]]) -> None:
        self._position_rows, self._second, bias, self._plan, self._option_rows, score = layers[:6]
        self._outlook, self._places = layers[6:]
        self._second_bias = bias[0] * ONE
        self._score = _LANES[PLAN].unpack(score[0])

    def scores(self, position: Position, options: Sequence[Option]) -> Thinking[list[int]]:
        """Score each option. A lead of `ONE` means that the network picks it e times as often."""
        plan = _product(self._take_in(position), self._plan)
        description, scores = Description(), []
        for number, option in enumerate(options):
            if number % _OPTIONS_A_SLICE == 0:
                yield
            description.filled = 0
            option_facts.describe_option(position, option, description)
            weighed = _LANES[PLAN].rectified(plan + _listed(self._option_rows, description))
            scores.append(sum(map(mul, weighed, self._score)) >> FRACTION_BITS)
        return scores

    def place_scores(self, position: Position) -> list[int]:
        """Score each free place, best first. A lead of `ONE` makes it e times as likely."""
        outlook = _LANES[OUTLOOK].rectified(_product(self._take_in(position), self._outlook))
        scores = _LANES[PLACES].unpack(_product(outlook, self._places))
        return [score >> FRACTION_BITS for score in scores[: position.rivals + 1]]

    def _take_in(self, position: Position) -> list[int]:
        description = Description()
        position_facts.describe_position(position, description)
        first = _LANES[FIRST].rectified(_listed(self._position_rows, description))
        return _LANES[SECOND].rectified(_product(first, self._second) + self._second_bias)


def check_file(data: bytes) -> None:
    """Refuse anything but a whole file of weights."""
    if not data.startswith(HEADING):
        raise ValueError("these are not weights for this release's bots")
    if len(data) != FILE_SIZE:
        raise ValueError(f"the weights must be {FILE_SIZE} bytes long, not {len(data)}")


def read_network(data: bytes) -> Thinking[Network]:
    """Unpack a file of weights."""
    check_file(data)
    at, layers = len(HEADING), []
    for count, width in SHAPES:
        layout, rows = Struct(f"<H{width}b"), []
        for number in range(count):
            if number % _ROWS_A_SLICE == 0:
                yield
            scale, *weights = layout.unpack_from(data, at)
            rows.append(scale * _LANES[width].pack(weights))
            at += layout.size
        layers.append(rows)
    return Network(layers)


def _listed(rows: list[int], description: Description) -> int:
    return sum(map(rows.__getitem__, description.rows[: description.filled])) << FRACTION_BITS


def _product(activations: list[int], rows: list[int]) -> int:
    return sum([value * row for value, row in zip(activations, rows, strict=True) if value])
