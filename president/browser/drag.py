"""Dragging cards out of the hand, to throw them on the table."""

from collections.abc import Callable

from pyscript import document
from pyscript.ffi import create_proxy

from president.browser.dom import Event, find
from president.browser.first_frame import card_selector, held_by
from president.browser.page import Page

_START = 12  # pixels
_PLAYS = 70  # pixels upwards
_FLICK_PLAYS = 0.5  # pixels upwards a millisecond


class Drag:
    """It hears a finger move only while that is on a card, so that a tap is not kept waiting."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._grip: tuple[str, float, float, float] | None = None  # the card, x, y and time
        self.happened = False  # since the last press
        self._follow = self._proxy(self._on_move)
        self._let_go = self._proxy(self._on_release)

    def _proxy(self, handler: Callable[[Event], None]) -> object:
        return create_proxy(self._page.guarded(handler))

    def on_press(self, event: Event) -> None:
        if not event.isPrimary:
            return
        self._end()
        self.happened = False
        card = event.target.closest("#hand [data-card]")
        # Where the table is too tall for the window, a swipe is for scrolling it.
        if card and not find(".stage[data-scrolls]"):
            self._grip = held_by(card), event.clientX, event.clientY, event.timeStamp
            document.addEventListener("pointermove", self._follow)

    def _on_move(self, event: Event) -> None:
        if self._grip is None or not event.buttons:  # it was a click, and the mouse has moved on
            self._end()
            return
        card, x, y, _ = self._grip
        if not self.happened and y - event.clientY > _START:
            self.happened = True
            for name in "pointerup", "pointercancel":
                document.addEventListener(name, self._let_go)
            self._page.command("pick-up", card)
        if self.happened and find(card_selector(card) + "[aria-pressed=true][aria-disabled=false]"):
            hand = find("#hand")
            hand.dataset.dragging = ""
            hand.style.setProperty("--drag", f"{event.clientX - x}px {event.clientY - y}px")

    def _on_release(self, event: Event) -> None:
        grip, carried = self._grip, bool(find("#hand[data-dragging]"))
        self._end()
        if grip is None or event.type != "pointerup":
            return
        card, _, y, since = grip
        rise = y - event.clientY
        if rise > _PLAYS or rise / max(event.timeStamp - since, 1) > _FLICK_PLAYS:
            if carried:
                self._page.first_frame.leave_where_dropped()
            self._page.command("throw", card, tapped=True)

    def _end(self) -> None:
        if self._grip is None:
            return
        self._grip = None
        document.removeEventListener("pointermove", self._follow)
        for name in "pointerup", "pointercancel":
            document.removeEventListener(name, self._let_go)
        if hand := find("#hand[data-dragging]"):
            hand.removeAttribute("data-dragging")
