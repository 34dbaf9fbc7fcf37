"""The bridge to Numba, by which the trainer runs the very code that the bots run.

Compiled code reads a NumPy record as Python reads a dataclass, so one function serves both.
"""

from collections.abc import Callable
from dataclasses import fields
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from president.bots import (
    beaters,
    cardset,
    description,
    option_facts,
    position,
    position_facts,
    shortlist,
    styles,
)
from president.bots.cardset import CardSet

F = TypeVar("F", bound=Callable[..., Any])

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Grid = NDArray[np.int16]
Records = NDArray[Any]

_SHARED = (cardset, position, shortlist, beaters, styles, description, position_facts, option_facts)


def compiled(function: F) -> F:
    """Compile a function on its first call."""
    return cast("F", numba.njit(fastmath=True, error_model="numpy")(function))


def records(kind: type, count: int, length: int = position.RANKS) -> Records:
    """Make `count` zeroed records with the fields of a dataclass, whose lists have `length`."""
    layouts: dict[object, tuple[type, tuple[int, ...]]] = {
        int: (np.int16, ()),
        list[int]: (np.int16, (length,)),
        Grid: (np.int16, (length, length)),
        CardSet: (np.int64, ()),
        list[CardSet]: (np.int64, (length,)),
    }
    layout = [(field.name, *layouts[field.type]) for field in fields(kind)]
    return np.zeros(count, np.dtype(layout, align=True))


def _count_bits(_context: object, number: numba.types.Integer) -> object:
    return number(number), lambda _context, builder, _signature, values: builder.ctpop(values[0])


def _bit_count(number: object) -> Callable[[object], object]:  # noqa: ARG001
    # Numba wants a plain function, with the very same parameters and annotations as this one.
    def count(number: object) -> object:
        return _counted_bits(number)

    return count


# Numba lacks `int.bit_count`, which the processor does in one step.
_counted_bits: Any = intrinsic(_count_bits)
overload_method(numba.types.Integer, "bit_count")(_bit_count)

for _module in _SHARED:
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy")(_function)
