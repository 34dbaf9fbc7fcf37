"""The game as an app on the device: stored for offline use, updated, and kept awake.

The service worker is driven by `static/js/releases.js`, which also runs when Python cannot.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal

from pyodide.ffi import JsException
from pyscript import document, when, window
from pyscript.ffi import create_proxy

State = Literal["unsupported", "preparing", "interrupted", "ready"]


class Offline:
    """Calls `on_change` whenever `state` or `update_waiting` changes.

    Attributes:
        standalone: The game was opened from its icon, not in a browser tab.
        has_a_wake_lock: The browser has the call, and has not refused it in a tap.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._releases = window.shell.releases
        self.browser: str = window.navigator.userAgent
        self.has_a_wake_lock = hasattr(window.navigator, "wakeLock")
        self._wants_awake = False
        self._wake_lock: Any = None
        self._wake_task: asyncio.Task[None] | None = None
        self._storage_task: asyncio.Task[None] | None = None
        self.standalone: bool = bool(
            window.matchMedia("(display-mode: standalone)").matches
            or getattr(window.navigator, "standalone", False)
        )
        self.is_ios = _is_ipad_or_iphone()
        # The browser lets go of a wake lock whenever the tab is hidden.
        when("visibilitychange", document)(lambda _event: self._settle())

    @property
    def state(self) -> State:
        """Whether the game would start on this device without a network."""
        state: State = self._releases.state
        return state

    @property
    def update_waiting(self) -> bool:
        """Whether a newer release is on the device, for `take_update` to switch to."""
        return bool(self._releases.updateWaiting)

    @property
    def online(self) -> bool:
        """Whether the device is on any network, with or without the internet."""
        return bool(window.navigator.onLine)

    def start(self) -> None:
        """Begin storing the game. Call it once, when the first screen is up."""
        self._releases.watch(create_proxy(self._on_change))

    def keep_storage(self) -> None:
        """Ask that the data be kept. Firefox asks the person, so call this once there is some."""
        if self._storage_task is None:
            self._storage_task = asyncio.create_task(_ask_to_keep_storage())

    def take_update(self) -> None:
        """Load the page again in the newest release."""
        self._releases.takeUpdate()

    def keep_awake(self, on: bool) -> None:
        """Keep the screen from sleeping, where the browser allows it."""
        if on != self._wants_awake:
            self._wants_awake = on
            self._settle()

    def on_tap(self) -> None:
        """Ask again for a wake lock that was refused: Safari grants the first only in a tap."""
        self._settle(in_a_tap=True)

    def _settle(self, *, in_a_tap: bool = False) -> None:
        busy = self._wake_task and not self._wake_task.done()
        wanted = self._wants_awake and not document.hidden
        if not busy and wanted != self._is_awake() and hasattr(window.navigator, "wakeLock"):
            lock = self._wake_lock
            answer = window.navigator.wakeLock.request("screen") if wanted else lock.release()
            taking = self._take_answer(answer, wanted=wanted, in_a_tap=in_a_tap)
            self._wake_task = asyncio.create_task(taking)

    async def _take_answer(self, answer: Awaitable[Any], *, wanted: bool, in_a_tap: bool) -> None:
        try:
            granted = await answer
        except JsException:  # on a low battery, for one
            self.has_a_wake_lock &= not in_a_tap
            return
        self.has_a_wake_lock = True
        self._wake_lock, self._wake_task = granted if wanted else None, None
        self._settle()  # the wish may have changed while the browser answered

    def _is_awake(self) -> bool:
        return self._wake_lock is not None and not self._wake_lock.released


def _is_ipad_or_iphone() -> bool:
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    agent = window.navigator.userAgent
    touch_mac = "Macintosh" in agent and window.navigator.maxTouchPoints > 1
    return bool(touch_mac or "iPad" in agent or "iPhone" in agent)


async def _ask_to_keep_storage() -> None:
    # Plain http has no such call, and blocked site data makes it fail.
    with suppress(AttributeError, JsException):
        await window.navigator.storage.persist()
