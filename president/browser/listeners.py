"""The page's few listeners, bound once and for good: a Python handler is never freed."""

import math

from pyscript import document, when, window

from president.browser import scrolling
from president.browser.dom import Element, Event, find
from president.browser.drag import Drag
from president.browser.first_frame import held_by
from president.browser.guard import control_at
from president.browser.page import Page

# Where the page scrolls, only the browser can tell a tap from a swipe.
_QUICK = ".stage:not([data-scrolls]) :is(#hand [data-card], .moves button, [data-action=continue])"
_SLIDE = 24  # pixels that a finger may move in a tap
_MOVE_KEYS = {"ArrowUp": "play", "ArrowDown": "pass"}


class Listeners:
    """Turns taps, keys and drags into commands."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._drag = Drag(page)
        self._touched: tuple[Element, tuple[float, float]] | None = None  # what, and where
        self._last_move_key = ""
        _show_focus(on=False)
        on_document = {
            "click": self._on_click,
            "input": self._on_input,
            "change": self._on_change,
            "keydown": self._on_key,
            "mousedown": self._on_mouse_down,
            "pointerdown": self._on_press,
            "touchend": self._on_touch_end,
            "visibilitychange": self._on_visibility,
        }
        on_window = {
            "resize": lambda _: page.draw(),
            "storage": self._on_storage,
            "popstate": self._on_history,
        }
        for target, handlers in (document, on_document), (window, on_window):
            for name, handler in handlers.items():
                when(name, target)(page.guarded(handler))
        # A scroll does not bubble, so listen on the way down.
        on_scroll = page.guarded(lambda event: scrolling.mark(event.target))
        when("scroll", document, capture=True)(on_scroll)

    def _on_click(self, event: Event) -> None:
        page, control = self._page, control_at(event.target)
        if not control:
            if felt := event.target.closest(".stage:not([inert]) [data-tap]"):
                page.guard.arm(felt, (event.clientX, event.clientY))
                page.command(felt.dataset.tap)
            page.allow_sound()  # a guest who is known has no button to tap before their turn
            scrolling.follow_the_tab(event.target)
            return
        self._use(control, event, (event.clientX, event.clientY) if event.detail else None)

    def _use(self, control: Element, event: Event, spot: tuple[float, float] | None) -> None:
        """Work a control, by a tap at `spot`, or else by a key or a script."""
        page, was, tapped = self._page, control.getAttribute("data-action"), bool(spot)
        if overtaken := bool(find("[data-leaving]")):
            page.draw()  # a move is on its way, and may take the control with it
        if (overtaken and not _still_does(control, was)) or control.hasAttribute("data-guarded"):
            page.guard.note_refused_tap()
            event.preventDefault()
        elif control.matches("[data-card]"):
            page.guard.disarm()
            if not (self._drag.happened and tapped):
                page.command(was or "card", held_by(control), tapped=tapped)
        elif control.matches("[data-taps]") and tapped:  # Safari drags only by the thumb
            page.command(control.dataset.taps, str(event.offsetX / control.clientWidth))
        elif control.matches("[data-action], .backdrop"):
            # A click that a script made is no half of a double tap.
            if event.isTrusted:
                self._last_move_key = ""
                page.guard.arm(control, spot)
            page.command(was or "close", control.getAttribute("data-value") or "", tapped=tapped)

    def _on_mouse_down(self, event: Event) -> None:
        """Keep a guarded list from opening, and a field from calling up the keyboard.

        A move needs no focus, and shows sooner without it.
        """
        if event.target.closest("#app :is(label, select, input)[data-guarded], .moves button"):
            event.preventDefault()

    def _on_input(self, event: Event) -> None:
        field = event.target
        if field.matches("[type=text], [type=range]"):
            self._page.set_field(field.name, field.value)

    def _on_change(self, event: Event) -> None:
        field = event.target
        if field.type == "file":
            self._open_file(field)
        elif field.type == "checkbox":
            self._page.set_field(field.name, "true" if field.checked else "false")
        elif field.type in {"radio", "select-one"}:
            self._page.set_field(field.name, field.value)

    def _open_file(self, picker: Element) -> None:
        from president.store.files import MAX_BYTES  # noqa: PLC0415 - not for the start screen

        def take_in(content: Element) -> None:
            self._page.controller.open_file(b"" if content is None else content.to_bytes())

        if picker.files.length:
            # One byte too many is enough to refuse a huge file without reading it.
            self._page.later(picker.files.item(0).slice(0, MAX_BYTES + 1).arrayBuffer(), take_in)
        picker.value = ""  # so that the same file can be chosen again

    def _on_key(self, event: Event) -> None:
        if getattr(event, "isComposing", False):  # Enter and Escape then belong to the keyboard
            return
        _show_focus(on=True)
        page, key, target = self._page, getattr(event, "key", ""), event.target
        card = target.closest("#hand [data-card]")
        if key in {"Tab", "ArrowLeft", "ArrowRight"}:
            page.guard.disarm()
        if event.repeat and key in {"Enter", " ", *_MOVE_KEYS} and target.matches("button"):
            event.preventDefault()  # a key held down is one press, not many
        elif key == "Escape" and (page.app.dialog or page.state.session or page.app.screens[1:]):
            page.command("back")
        elif key == "Enter" and target.matches("[type=text]"):
            event.preventDefault()
            self._submit(target)
        elif card and key in {"ArrowLeft", "ArrowRight"}:
            other = card.nextElementSibling if key == "ArrowRight" else card.previousElementSibling
            (other or card).focus()
        elif card and key == "ArrowUp" and not find("#hand [aria-pressed=true]"):
            event.preventDefault()
            page.command("card", held_by(card))
        elif card and key in _MOVE_KEYS:
            event.preventDefault()
            if not (page.guard.armed and key == self._last_move_key):
                self._last_move_key = key
                page.guard.arm(card, None)
                page.command(_MOVE_KEYS[key])

    def _submit(self, field: Element) -> None:
        if action := field.getAttribute("data-enter"):
            self._page.guard.arm(field, None)
            self._page.command(action)
        else:
            field.blur()

    def _on_press(self, event: Event) -> None:
        _show_focus(on=False)
        self._drag.on_press(event)
        control = event.pointerType == "touch" and event.isPrimary and event.target.closest(_QUICK)
        self._touched = (control, (event.clientX, event.clientY)) if control else None

    def _on_touch_end(self, event: Event) -> None:
        """Answer a tap on a card or a move as the finger lifts.

        A click comes later, and not at all after a long press or a finger that slid a little.
        """
        touched, self._touched = self._touched, None
        if not touched or self._drag.happened:
            return
        (control, spot), finger = touched, event.changedTouches.item(0)
        if math.dist(spot, (finger.clientX, finger.clientY)) <= _SLIDE:
            if event.cancelable:  # or else no click will follow anyway
                event.preventDefault()
            if not control.disabled:
                self._use(control, event, spot)

    def _on_visibility(self, event: Event) -> None:
        self._on_storage(event)  # a page that has slept may have heard nothing of other tabs
        if document.hidden:  # the last that a page is sure to hear before it is closed
            self._page.first_screen.store()

    def _on_storage(self, _event: Event) -> None:
        self._page.state.data.matches.read_again()
        self._page.refresh()

    def _on_history(self, _event: Event) -> None:
        """Follow Back, or a link that differs from this page's address only in its fragment."""
        page = self._page
        went_back = page.history.moved()
        if page.controller.follow_fragment(window.location.hash):
            page.refresh()
        elif went_back:
            page.command("back")
        else:
            page.draw()


def _still_does(control: Element, action: str | None) -> bool:
    same = control.isConnected and control.getAttribute("data-action") == action
    return bool(same and not control.matches(":disabled"))


def _show_focus(*, on: bool) -> None:
    """Focus follows the game for the keyboard's sake, and a finger has no use for its ring."""
    document.documentElement.toggleAttribute("data-pointing", not on)
