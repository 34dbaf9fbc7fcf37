"""What a host and a guest need of the network. The page supplies it, and so do the tests."""

import time
from collections.abc import Callable
from typing import Protocol

from president.protocol.contact import Contact

_JITTER = 0.05  # seconds


class Channel(Protocol):
    """This device's end of a connection to one other device."""

    contact: Contact | None  # None until the browser has found its addresses
    on_text: Callable[[str], None]

    @property
    def state(self) -> str:
        """How far it has come, in the browser's own words."""

    @property
    def is_open(self) -> bool:
        """Whether the ends have met. An open channel may be silent for minutes, and then go on."""

    @property
    def is_closed(self) -> bool:
        """Whether it will never carry anything again."""

    def dial(self, other: Contact, *, at_host: bool) -> None:
        """Try to meet the other end, and keep trying. That end must dial too, sooner or later."""

    def send(self, text: str) -> None:
        """Send text, or lose it if that cannot be done."""

    def close(self) -> None:
        """Give the channel up."""


class Network(Protocol):
    """The maker of channels, and the clock."""

    returns: int  # how often the device has woken or found a network again

    def now(self) -> float:
        """Give the time in seconds, by a `SteadyClock`."""

    def wake(self) -> None:
        """Bring the next tick forward, since there is something to do now."""

    def work(self, step: Callable[[], bool]) -> None:
        """Call `step` for a few milliseconds' worth, and `wake` unless it has answered False."""

    def channel(self, *, late: bool = False, earlier: Contact | None = None) -> Channel:
        """Make an end.

        A `late` one takes its address only when it dials, so it outlives a change of network.
        One may pose as an `earlier` end, from before a reload, if the browser lets it.
        """


class SteadyClock:
    """Seconds since 1970 that never go back, and that count the time for which a device sleeps.

    The wall clock can be set back, and the monotonic one stands still while a phone sleeps.
    """

    def __init__(
        self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = time.monotonic
    ) -> None:
        self._wall, self._steady = wall, steady
        self._ahead = 0.0  # of the wall clock
        self._last = wall(), steady()

    def now(self) -> float:
        wall, steady = self._wall(), self._steady()
        behind = (steady - self._last[1]) - (wall - self._last[0])
        # The two are read a moment apart, and to a millisecond at best.
        self._ahead += behind if behind > _JITTER else 0
        self._last = wall, steady
        return wall + self._ahead
