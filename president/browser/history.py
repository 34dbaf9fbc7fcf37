"""The Back button or gesture, which should close a dialog or leave a side screen."""

from pyscript import window
from pyscript.ffi import to_js


class History:
    """While there is something to go back from, one extra entry stands in the tab's history."""

    def __init__(self) -> None:
        self._stepped_in = _on_the_extra_entry()  # a reload stays on it
        self._leaving = False
        self._address = ""

    def keep_up(self, *, can_go_back: bool) -> None:
        """Add the entry or take it away, after a draw."""
        if can_go_back and not self._stepped_in and not self._leaving:
            window.history.pushState(to_js({"inside": True}), "")
            self._stepped_in = True
        elif not can_go_back and self._stepped_in:
            self._stepped_in, self._leaving, self._address = False, True, window.location.href
            window.history.back()

    def moved(self) -> bool:
        """Take a move through the history, and tell whether it was the person going back."""
        by_person = self._stepped_in and not _on_the_extra_entry()
        if self._leaving:
            # The entry underneath may still have the keys of a link that has since been used.
            window.history.replaceState(None, "", self._address)
        self._stepped_in, self._leaving = _on_the_extra_entry(), False
        return by_person


def _on_the_extra_entry() -> bool:
    return bool(getattr(window.history.state, "inside", False))
