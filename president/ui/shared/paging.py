"""A list that can grow without end, a page at a time: a slow tablet cannot draw it all at once."""

from collections.abc import Callable
from dataclasses import dataclass

from president.locale import _
from president.ui.shared.app import App, Screen, on_command
from president.ui.shared.controls import pager
from president.ui.shared.tree import Child, h


@dataclass
class PagedScreen(Screen):
    """A screen or a dialog with a list that is `paged`."""

    list_page: int = 0

    @on_command("turn-page")
    def turn_the_page(self, _app: App, page: str) -> None:
        self.list_page = int(page or self.list_page)


def paged(
    count: int, length: int, page: int, title: Callable[[range], str] | None = None
) -> tuple[range, Child]:
    """Give which of `count` items are on a page, and the arrows to any other pages."""
    last = max(count - 1, 0) // length
    page = min(page, last)
    # The last page is a full one too, so that the arrows stay where they are.
    shown = range(count)[: (page + 1) * length][-length:]
    back = _("Previous page"), page - 1 if page else ""
    forward = _("Next page"), page + 1 if page < last else ""
    which = _("{first}–{last} of {count}").format(
        first=shown.start + 1, last=shown.stop, count=count
    )
    heading = h("h3", title(shown) if title else which, aria_live="polite")
    return shown, last > 0 and pager("turn-page", heading, back, forward)
