"""The order of stored times, which a clock that was wrong may have written."""

import time
from collections.abc import Callable

_A_DAY = 86_400  # seconds, by which two devices' clocks may well differ


def oldest_first() -> Callable[[int], tuple[bool, int]]:
    """Make a key to sort times by. One that is yet to come is from before the clock was set."""
    latest = time.time() + _A_DAY
    return lambda seconds: (seconds <= latest, seconds)
