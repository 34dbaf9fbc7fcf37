"""Small helpers for talking to the browser."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

Element = Any
Event = Any
Guarded = Callable[[Callable[[], None]], Callable[[], None]]  # as `Page.guarded` is


def to_js(value: object) -> Any:  # noqa: ANN401 - a JavaScript value
    return js.JSON.parse(json.dumps(value))


def from_js(value: object) -> Any:  # noqa: ANN401 - a JSON value
    """Convert by way of JSON: one string crosses into Python far quicker than many."""
    return json.loads(js.JSON.stringify(value))


def find(selector: str) -> Element:
    """Find the first element that fits, or give a false value."""
    return js.document.querySelector(selector)


class Timer:
    """One timeout that is set again and again, so that none is ever left behind."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = create_proxy(ring)
        self._handle = 0

    def set(self, seconds: float) -> None:
        self.cancel()
        self._handle = js.setTimeout(self._ring, seconds * 1000)

    def cancel(self) -> None:
        js.clearTimeout(self._handle)


class AfterTheFrame:
    """Calls `ring` once what is in the page now has been painted."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._timer = Timer(ring)
        self._on_frame = create_proxy(lambda _time: self._timer.set(0))
        self._handle = 0

    def set(self) -> None:
        self.cancel()
        self._handle = js.requestAnimationFrame(self._on_frame)

    def cancel(self) -> None:
        js.cancelAnimationFrame(self._handle)
        self._timer.cancel()
