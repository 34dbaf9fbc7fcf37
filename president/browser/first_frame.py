"""The first frame after a tap at the table. A whole draw would keep a slow tablet too long."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from president.browser.dom import Element, find

if TYPE_CHECKING:
    from president.table.picking import Held
    from president.table.session import TableSession


class FirstFrame:
    """Changes a few attributes, and leaves the rest to the stylesheet and to the next draw."""

    def __init__(self) -> None:
        self._were: list[tuple[Element, str, str | None]] = []

    def raise_cards(self, session: TableSession, before: Collection[Held]) -> None:
        raised = set(session.selection.raised)
        for held in raised.symmetric_difference(before):
            pressed = "true" if held in raised else "false"
            self._change(card_selector(held.text), "aria-pressed", pressed)
        self._change("[data-action=play]", "disabled", "" if session.choice.move is None else None)

    def set_off(self, action: str, raised: Collection[Held]) -> None:
        """Show that a move is on its way. Only what changes is marked, so little is restyled."""
        self._change(f"[data-action={action}]", "data-leaving", "")
        for held in raised if action == "play" else ():
            self._change(card_selector(held.text), "data-leaving", "")

    def leave_where_dropped(self) -> None:
        """Keep dragged cards under the finger, so that their flight starts from there."""
        self._change("#hand", "data-dragging", "")

    def take_back(self) -> None:
        """Call before a draw, which expects to find the page as it left it."""
        while self._were:
            _set(*self._were.pop())

    def _change(self, selector: str, name: str, value: str | None) -> None:
        if element := find(selector):
            was = element.getAttribute(name) if element.hasAttribute(name) else None
            self._were.append((element, name, was))
            _set(element, name, value)


def card_selector(held: str) -> str:
    card, copy = held.split()
    return f'#hand [data-card="{card}"][data-copy="{copy}"]'


def held_by(card: Element) -> str:
    return f"{card.dataset.card} {card.getAttribute('data-copy')}"


def _set(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)
