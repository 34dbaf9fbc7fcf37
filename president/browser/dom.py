"""Small helpers for talking to the browser."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

Element = Any
Event = Any
Guarded = Callable[[Callable[[], None]], Callable[[], None]]  # as `Page.guarded` is


def find(selector: str) -> Element:
    """Find the first element that fits, or give a false value."""
    return document.querySelector(selector)


class Spot(NamedTuple):
    """The centre and the width of something on the screen."""

    x: float
    y: float
    width: float

    @classmethod
    def of(cls, element: Element) -> Spot:
        box = element.getBoundingClientRect()
        return cls(box.x + box.width / 2, box.y + box.height / 2, box.width)

    def offset(self, origin: Spot, scale: float = 1) -> str:
        return f"translate({self.x - origin.x:.0f}px,{self.y - origin.y:.0f}px) scale({scale:.2f})"


class Timer:
    """One timeout that is set again and again, so that none is ever left behind."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = create_proxy(ring)
        self._handle = 0

    def set(self, seconds: float) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._ring, seconds * 1000)

    def cancel(self) -> None:
        window.clearTimeout(self._handle)


class AfterTheFrame:
    """Calls `ring` once what is in the page now has been painted."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._timer = Timer(ring)
        self._on_frame = create_proxy(lambda _time: self._timer.set(0))
        self._handle = 0

    def set(self) -> None:
        self.cancel()
        self._handle = window.requestAnimationFrame(self._on_frame)

    def cancel(self) -> None:
        window.cancelAnimationFrame(self._handle)
        self._timer.cancel()
