"""Work that can be too long for one frame, as a generator that yields the share that is done."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Work = Generator[float, None, T]


def for_each(items: Sequence[T], do: Callable[[T], R], *, at_a_time: int = 1) -> Work[list[R]]:
    """Do something with each item, and give the results."""
    results: list[R] = []
    for batch in in_batches(items, at_a_time):
        results += map(do, batch)
        yield len(results) / len(items)
    return results


def in_batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Split items up, for work that is cheaper for several at once."""
    return [items[start : start + size] for start in range(0, len(items), size)]


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """Do some work as the share of a whole from `start` to `end`."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
