"""Showing that a list has more beyond its edge, which a touch screen's scroll bars do not."""

from pyscript import document

from president.browser.dom import Element

_A_PAGE = 0.8  # of what is in sight
_SEATS = ".seats.list"
_LISTS = (
    ".stage, .round-table, .moral > .panel, .open-hands, .scroller, .lone pre, .since > div, "
    f"{_SEATS}, .standings, .suggestions, .start-more, .verdict-body, .dialog-body"
)


def mark_all() -> None:
    """Mark every list, after a draw."""
    if seat := document.querySelector(f"{_SEATS} > [aria-current]"):
        _follow_the_turn(seat)
    for element in document.querySelectorAll(_LISTS):
        mark(element)


def to_the_top() -> None:
    document.querySelector(".stage").scrollTop = 0


def follow_the_tab(tapped: Element) -> None:
    """Scroll on, if what was tapped draws the tab that points down."""
    if tapped.matches(".stage, .dialog, .dialog > footer"):
        page = document.querySelector(".dialog-body") or tapped
        page.scrollBy(0, page.clientHeight * _A_PAGE)


def _follow_the_turn(seat: Element) -> None:
    """Scroll to whoever has the turn. Only once, so that the player may look further."""
    seats, player = seat.parentElement, seat.getAttribute("data-seat")
    if seats.getAttribute("data-followed") != player:
        seats.setAttribute("data-followed", player)
        box, room = seat.getBoundingClientRect(), seats.getBoundingClientRect()
        if box.top < room.top or box.bottom > room.bottom:
            seats.scrollTop += (box.top + box.bottom - room.top - room.bottom) / 2


def mark(element: Element) -> None:
    """Say in `data-scrolls` that a list scrolls, and which way there is more."""
    if not (hasattr(element, "matches") and element.matches(_LISTS)):
        return
    down, across = (
        element.scrollHeight - element.clientHeight,
        element.scrollWidth - element.clientWidth,
    )
    if max(down, across) > 1:
        # A list that opens at its latest line counts its scrolling from there, upwards.
        more = (
            "below"
            if down - abs(element.scrollTop) > 1
            else "beside"
            if across - element.scrollLeft > 1
            else ""
        )
        element.setAttribute("data-scrolls", more)
    else:
        element.removeAttribute("data-scrolls")
