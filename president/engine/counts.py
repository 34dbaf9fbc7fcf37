"""A number for each player, as it is stored: without the zeros at its end."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile
from operator import not_


def trimmed(counts: Iterable[int]) -> tuple[int, ...]:
    """Drop the zeros at the end, so that a newcomer changes nothing."""
    return tuple(dropwhile(not_, reversed(list(counts))))[::-1]


def padded(counts: Sequence[int], players: int) -> list[int]:
    """Give a count for each player."""
    return [*counts, *[0] * (players - len(counts))]
