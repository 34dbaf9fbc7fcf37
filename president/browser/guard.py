"""Against the second tap of a double tap, and the second press of a key.

There is one rule. For a while after a tap, any control under the finger is *guarded*: it is marked
as disabled, and takes no tap. After a key, that goes for the focus. What was tapped says for how
long, by its `data-guard`.
"""

from collections.abc import Callable
from typing import NamedTuple

from pyscript import document

from president.browser.dom import Element, Spot, Timer, find


class Timing(NamedTuple):
    """What a `data-guard` asks for."""

    seconds: float = 0.7  # many people tap twice more slowly than a mouse's double click
    renewals: int = 0  # how many refused taps each make it last as long again


_TIMINGS = {
    "again": Timing(),  # the control itself stays free, to be used again at once
    "long": Timing(1.2),  # a second tap would act for someone else
    "late": Timing(1.2, 3),  # it may go by itself under a finger on its way, which counts as a tap
    "many": Timing(renewals=3),  # people drum on it
}
_WOBBLE = 12  # pixels that a second tap may land from the first
_CONTROLS = "#app :is(button, select, input, label, a, .backdrop)"
_REPEATABLE = "[data-guard=again], select, input, label"
_SHOWS_IT = "button:not([data-card])"  # on a card, `aria-disabled` says that no move uses it

Point = tuple[float, float]


class Guard:
    """The one guard of the page. `on_release` is called when it lets go."""

    def __init__(self, on_release: Callable[[], None]) -> None:
        self.armed = False
        self._on_release = on_release
        self._timer = Timer(self._ring)
        self._spot: Point | None = None  # None follows the focus
        self._used: Element = None
        self._timing = Timing()
        self._going: tuple[Element, Point] | None = None

    def arm(self, used: Element, spot: Point | None) -> None:
        """Start guarding, for a tap on `used` at `spot`, or else a key."""
        self._let_go()
        self.armed, self._spot, self._used = True, spot, used
        self._timing = _TIMINGS.get(used.getAttribute("data-guard") or "", Timing())
        self._timer.set(self._timing.seconds)

    def note_refused_tap(self) -> None:
        seconds, renewals = self._timing
        if renewals:
            self._timing = Timing(seconds, renewals - 1)
            self._timer.set(seconds)

    def disarm(self) -> None:
        """Let go early, as the person has plainly moved on to something else."""
        if self.armed:
            self._timer.cancel()
            self._ring()

    def before_draw(self) -> None:
        """Note where any control is that may go by itself."""
        late = find("[data-guard=late]")
        self._going = (late.cloneNode(False), Spot.of(late)[:2]) if late else None

    def after_draw(self) -> None:
        """Guard what is now under the finger, or under the focus."""
        going, self._going = self._going, None
        if going and not find("[data-guard=late]"):
            self.arm(going[0], self._spot if self.armed else going[1])
        if not self.armed:
            return
        self._let_go()
        for control in self._within_reach():
            repeated = control == self._used and control.matches(_REPEATABLE)
            # A card is guarded only where it has taken a tapped button's place.
            is_free = control.matches("[data-card]") and not (
                self._spot and self._used.matches("button")
            )
            if not (repeated or is_free or control.matches(":disabled")):
                control.toggleAttribute("data-guarded", True)
                if control.matches(_SHOWS_IT):
                    control.setAttribute("aria-disabled", "true")

    def _within_reach(self) -> list[Element]:
        if self._spot is None:
            found = [document.activeElement]
        else:
            x, y = self._spot
            steps = ((0, 0), (-_WOBBLE, 0), (_WOBBLE, 0), (0, -_WOBBLE), (0, _WOBBLE))
            found = [document.elementFromPoint(x + dx, y + dy) for dx, dy in steps]
        # Most often they are all the same, and every question to the page takes time.
        distinct = [one for at, one in enumerate(found) if one and one not in found[:at]]
        return [control for control in map(control_at, distinct) if control]

    def _let_go(self) -> None:
        while self.armed and (control := find("[data-guarded]")):
            control.removeAttribute("data-guarded")
            if control.matches(_SHOWS_IT):
                control.removeAttribute("aria-disabled")

    def _ring(self) -> None:
        self._let_go()
        self.armed, self._used = False, None
        self._on_release()


def control_at(element: Element) -> Element:
    """Find the control that a tap on `element` would work, or give a false value."""
    control = element.closest("#app label") or element.closest(_CONTROLS)
    # A dialog stands inside its backdrop, but is no part of it.
    return control if control and (control == element or not control.matches(".backdrop")) else None
