"""How the network is told things.

A *fact* is a small number, and each of its values has a row of weights. A description is thus a
short list of row numbers, and the network's first layer only has to add those rows up.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

MOST_ROWS = 224  # that one description can list
FEW = 8  # the steps of `few`
ROUGHLY = 12  # the top of `roughly`


class Fact(NamedTuple):
    """A number from 0 to `most`, with rows of its own for each of its `cases`."""

    first_row: int
    most: int
    cases: int


class Form:
    """The facts of one kind of description. It gives each the rows after the last one's."""

    def __init__(self) -> None:
        self.rows = 0

    def fact(self, most: int = 1, *, cases: int = 1) -> Fact:
        fact = Fact(self.rows, most, cases)
        self.rows += most * cases
        return fact


@dataclass(slots=True)
class Description:
    """A description in the making: `rows[:filled]`."""

    rows: list[int] = field(default_factory=lambda: [0] * MOST_ROWS)
    filled: int = 0


def note(description: Description, fact: Fact, value: int) -> None:
    """Describe a fact. The commonest value, 0, costs no row, and any above `most` counts as it."""
    if value > 0:
        description.rows[description.filled] = fact.first_row + min(value, fact.most) - 1
        description.filled += 1


def note_case(description: Description, fact: Fact, case: int, value: int) -> None:
    """Describe one case of a fact. They count from 0, and the last stands for all beyond it."""
    if value > 0:
        first_row = fact.first_row + fact.most * min(case, fact.cases - 1)
        description.rows[description.filled] = first_row + min(value, fact.most) - 1
        description.filled += 1


def roughly(count: int) -> int:
    """Put a number of cards on a scale from 0 that is exact where it matters."""
    return count if count <= 8 else min(8 + (count - 7) // 2, ROUGHLY)


def few(plays: int) -> int:
    """Put a number of plays on a scale from 1, which stands for none."""
    return 1 + (plays if plays <= 3 else 4 + (plays > 5) + (plays > 9) + (plays > 17))
