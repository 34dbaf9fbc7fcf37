"""Keeping the keyboard on what comes next, and telling screen readers the news."""

from collections.abc import Iterable

from pyscript import document
from pyscript.ffi import to_js

from president.browser.dom import Element, find

_MOST_ANNOUNCEMENTS = 30
_IN_TURN = ".open-hands [aria-current]"


class Focus:
    """The first element marked `data-focus` gets the focus when it is lost, or a person is due."""

    def __init__(self) -> None:
        self._openers: list[Element] = []  # what had the focus when each open dialog came
        self._screen: str | None = None
        self._dialogs: list[str] = []
        self._moment = ""
        self._revealed = ""

    def before_draw(self, dialogs: list[str]) -> None:
        self._openers += [document.activeElement] * (len(dialogs) - len(self._openers))

    def after_draw(self, screen: str, dialogs: list[str], moment: str) -> None:
        """Move the focus if need be. A `moment` is a hint, or a phase that needs a person."""
        closed = self._openers[len(dialogs) :]
        del self._openers[len(dialogs) :]
        moved = self._screen not in {None, screen} or dialogs != self._dialogs
        called = moment not in {"", self._moment} and not dialogs
        self._screen, self._dialogs, self._moment = screen, list(dialogs), moment
        if screen != "table" or dialogs:
            self._reveal(screen)
        active = document.activeElement
        # Someone who is moving along their cards is where they should be when their turn comes.
        choosing = moment in {"turn", "exchange"} and active.matches("#hand [aria-disabled=false]")
        if _can_hold(active) and active.id != "prompt" and (choosing or not called):
            return
        if screen == "start" and not moved and not dialogs:
            return  # a visitor starts from the top of the page
        within = ".dialog" if dialogs else ".stage"
        target = (
            closed[0]
            if closed and _can_hold(closed[0]) and not called
            else find(f"{within} [data-focus]:not(:disabled)")
            or (not dialogs and find("#prompt"))
            or find(f"{within} button:not(:disabled)")
        )
        if target:
            pointing = document.documentElement.hasAttribute("data-pointing")
            target.focus(to_js({"preventScroll": pointing}))

    def _reveal(self, screen: str) -> None:
        """Scroll to what a tap has opened somewhere else on the page."""
        if screen == "review" and (in_turn := find(_IN_TURN)):
            in_turn.scrollIntoView(to_js({"block": "nearest"}))
        opened = find("[data-reveal]")
        name = opened.dataset.reveal if opened else ""
        if opened and name != self._revealed:
            opened.scrollIntoView(to_js({"block": "start"}))
            if first := opened.querySelector("[data-focus]"):
                first.focus(to_js({"preventScroll": True}))
        self._revealed = name


def _can_hold(element: Element) -> bool:
    attached = bool(element and element.isConnected)
    return attached and not element.matches("body, :disabled, [inert] *")


def leave(going: str) -> None:
    """Take the focus off what a draw will remove, or the browser lays out a half-drawn page."""
    if (active := document.activeElement).matches(going):
        active.blur()


def announce(sentences: Iterable[str]) -> None:
    log = find("#announcer")
    for sentence in sentences:
        line = document.createElement("p")
        line.textContent = sentence
        log.append(line)
    while log.childElementCount > _MOST_ANNOUNCEMENTS:
        log.firstElementChild.remove()


def forget_announcements() -> None:
    find("#announcer").replaceChildren()
