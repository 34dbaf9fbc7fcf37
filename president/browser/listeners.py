"""The page's few listeners, bound once and for good: a Python handler is never freed."""

import js
from pyodide.ffi import create_proxy

from president.browser import scrolling
from president.browser.dom import Element, Event, find
from president.browser.first_frame import card_selector
from president.browser.guard import control_at
from president.browser.page import Page

_DRAG_START = 12  # pixels
_DRAG_PLAYS = 70  # pixels upwards
_FLICK_PLAYS = 0.5  # pixels upwards a millisecond
_MOVE_KEYS = {"ArrowUp": "play", "ArrowDown": "pass"}


class Listeners:
    """Turns taps, keys and drags into commands."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._grip: tuple[str, float, float, float] | None = None  # the card, x, y and time
        self._dragged = False
        self._follow = create_proxy(page.guarded(self._on_move))
        _show_focus(on=False)
        on_document = {
            "click": self._on_click,
            "input": self._on_input,
            "change": self._on_change,
            "keydown": self._on_key,
            "mousedown": self._on_mouse_down,
            "pointerdown": self._on_press,
            "pointerup": self._on_release,
            "pointercancel": self._on_release,
            "visibilitychange": self._on_visibility,
        }
        on_window = {
            "resize": lambda _: page.draw(),
            "storage": self._on_storage,
            "popstate": self._on_history,
            "hashchange": self._on_fragment,
        }
        for target, handlers in (js.document, on_document), (js.window, on_window):
            for name, handler in handlers.items():
                target.addEventListener(name, create_proxy(page.guarded(handler)))
        # A scroll does not bubble, so listen on the way down.
        on_scroll = page.guarded(lambda event: scrolling.mark(event.target))
        js.document.addEventListener("scroll", create_proxy(on_scroll), True)

    def _on_click(self, event: Event) -> None:
        page, control = self._page, control_at(event.target)
        if not control:
            if event.target.closest(".stage:not([inert]) [data-tap=hurry]"):
                page.guard.arm_for_drumming((event.clientX, event.clientY))
                page.command("hurry")
            return
        was = control.getAttribute("data-action")
        if overtaken := bool(find("[data-leaving]")):
            page.draw()  # a move is on its way, and may take the control with it
        if (overtaken and not _still_does(control, was)) or control.hasAttribute("data-guarded"):
            page.guard.note_refused_tap()
            event.preventDefault()
        elif control.matches("[data-card]"):
            page.guard.disarm()
            if not (self._dragged and event.detail):
                action = control.getAttribute("data-action") or "card"
                page.command(action, _held(control), tapped=event.detail > 0)
        elif control.matches("[data-taps]") and event.detail:  # Safari drags only by the thumb
            page.command(control.dataset.taps, str(event.offsetX / control.clientWidth))
        elif control.matches("[data-action], .backdrop"):
            # A click that a script made is no half of a double tap.
            if event.isTrusted:
                spot = (event.clientX, event.clientY) if event.detail else None
                page.guard.arm_for_a_button(control, spot)
            action = control.getAttribute("data-action") or "close"
            page.command(action, control.getAttribute("data-value") or "", tapped=event.detail > 0)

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
        _show_focus(on=True)
        page, key, target = self._page, getattr(event, "key", ""), event.target
        card = target.closest("#hand [data-card]")
        if key in {"Tab", "ArrowLeft", "ArrowRight"}:
            page.guard.disarm()
        if event.repeat and key in {"Enter", " ", *_MOVE_KEYS} and target.matches("button"):
            event.preventDefault()  # a key held down is one press, not many
        elif key == "Escape" and (page.state.dialog or page.state.sitting or page.state.retry):
            page.command("back")
        elif key == "Enter" and target.matches("[type=text]"):
            event.preventDefault()
            self._submit(target)
        elif card and key in {"ArrowLeft", "ArrowRight"}:
            other = card.nextElementSibling if key == "ArrowRight" else card.previousElementSibling
            (other or card).focus()
        elif card and key == "ArrowUp" and not find("#hand [aria-pressed=true]"):
            event.preventDefault()
            page.command("card", _held(card))
        elif card and key in _MOVE_KEYS:
            event.preventDefault()
            if not page.guard.repeats(key):
                page.guard.arm(key, None)
                page.command(_MOVE_KEYS[key])

    def _submit(self, field: Element) -> None:
        if action := field.getAttribute("data-enter"):
            self._page.guard.arm(field, None)
            self._page.command(action)
        else:
            field.blur()

    def _on_press(self, event: Event) -> None:
        _show_focus(on=False)
        self._dragged = False
        card = event.isPrimary and event.target.closest("#hand [data-card]")
        # Where the table is too tall for the window, a swipe is for scrolling it.
        if card and not find(".stage[data-scrolls]"):
            self._grip = _held(card), event.clientX, event.clientY, event.timeStamp
            js.document.addEventListener("pointermove", self._follow)

    def _on_move(self, event: Event) -> None:
        if self._grip is None:
            return
        card, x, y, _ = self._grip
        if not self._dragged and y - event.clientY > _DRAG_START:
            self._dragged = True
            self._page.command("pick-up", card)
        if self._dragged and find(card_selector(card) + "[aria-pressed=true][aria-disabled=false]"):
            hand = find("#hand")
            hand.dataset.dragging = ""
            hand.style.setProperty("--drag", f"{event.clientX - x}px {event.clientY - y}px")

    def _on_release(self, event: Event) -> None:
        if self._grip is None:
            return
        card, _, y, since = self._grip
        self._grip = None
        js.document.removeEventListener("pointermove", self._follow)
        rise = y - event.clientY
        thrown = rise > _DRAG_PLAYS or rise / max(event.timeStamp - since, 1) > _FLICK_PLAYS
        if self._dragged and thrown and event.type == "pointerup":
            self._page.command("throw", card, tapped=True)
        if hand := find("#hand[data-dragging]"):
            hand.removeAttribute("data-dragging")

    def _on_visibility(self, _event: Event) -> None:
        self._page.refresh()
        if js.document.hidden:  # the last that a page is sure to hear before it is closed
            self._page.first_screen.store()

    def _on_storage(self, _event: Event) -> None:
        if not self._page.controller.app.still_has_the_match():
            self._page.refresh()

    def _on_fragment(self, event: Event) -> None:
        self._page.controller.follow_fragment(js.URL.new(event.newURL).hash)
        self._page.refresh()

    def _on_history(self, _event: Event) -> None:
        if self._page.history.moved():
            self._page.command("back")
        else:
            self._page.draw()


def _still_does(control: Element, action: str | None) -> bool:
    same = control.isConnected and control.getAttribute("data-action") == action
    return bool(same and not control.matches(":disabled"))


def _show_focus(*, on: bool) -> None:
    """Focus follows the game for the keyboard's sake, and a finger has no use for its ring."""
    js.document.documentElement.toggleAttribute("data-pointing", not on)


def _held(card: Element) -> str:
    return f"{card.dataset.card} {card.getAttribute('data-copy')}"
