"""Against the second tap of a double tap, and the second press of a key.

For a short while after a tap, any control under the finger is *guarded*: it is marked as disabled,
and takes no tap. That goes for whatever has taken the first control's place, and for the
control itself unless it is meant to be used again and again. After a key, it goes for the focus.
"""

from collections.abc import Callable

from pyscript import document

from president.browser.dom import Element, Timer, find

_SECONDS = 0.7  # many people tap twice more slowly than a mouse's double click
_LATE_SECONDS = 1.2  # for a finger that was already on its way
_MOST_RENEWALS = 3  # or someone who taps eagerly on a button would never get through
_WOBBLE = 12  # pixels that a second tap may land from the first
_CONTROLS = "#app :is(button, select, input, label, a, .backdrop)"
_REPEATABLE = "[data-again], [data-card], select, input, label"
_FOR_THE_NEXT_PERSON = ".cover [data-action=pass]"
_SHOWS_IT = "button:not([data-card])"  # on a card, `aria-disabled` says that no move uses it
# A script that plays by the page hooks waits while the phase says so.
_HOOKS = (
    ".stage:not([inert]) .table "
    ":is([data-action=continue], [data-action=pass], [data-action=play], #hand [data-card])"
)


class Guard:
    """`on_release` is called when it lets go."""

    def __init__(self, on_release: Callable[[], None]) -> None:
        self._on_release = on_release
        self._timer = Timer(self._ring)
        self._armed = False
        self._spot: tuple[float, float] | None = None  # None follows the focus
        self._used: Element = None
        self._renewals = 0

    @property
    def stops_the_game(self) -> bool:
        """Whether a card, or a button that moves the game on, is guarded."""
        return self._armed and bool(find(f"{_HOOKS}[data-guarded]"))

    def arm(self, used: Element, spot: tuple[float, float] | None) -> None:
        """Start guarding, for a tap at `spot` or a key on `used`."""
        self._let_go()
        self._armed, self._spot, self._used, self._renewals = True, spot, used, 0
        self._timer.set(_SECONDS)

    def arm_for_a_button(self, button: Element, spot: tuple[float, float] | None) -> None:
        """Start guarding, and for longer where a second tap would act for someone else."""
        self.arm(button, spot)
        if button.matches(_FOR_THE_NEXT_PERSON):
            self._timer.set(_LATE_SECONDS)

    def arm_for_drumming(self, spot: tuple[float, float]) -> None:
        """Start guarding after a tap on the table, which is often one of many."""
        self.arm(None, spot)
        self._renewals = _MOST_RENEWALS

    def arm_for_a_late_tap(self, spot: tuple[float, float]) -> None:
        """Start guarding where a button is about to turn into its opposite."""
        self.arm(None, spot)
        self._timer.set(_LATE_SECONDS)

    def note_refused_tap(self) -> None:
        """Go on for longer, if a finger is still drumming where the table was."""
        if self._renewals:
            self._renewals -= 1
            self._timer.set(_SECONDS)

    def repeats(self, key: str) -> bool:
        """Tell whether a key that makes a move has only just been pressed."""
        return self._armed and self._used == key

    def arm_unless_armed(self, spot: tuple[float, float]) -> None:
        if not self._armed:
            self.arm(None, spot)

    def disarm(self) -> None:
        """Let go early, as the person has plainly moved on to something else."""
        if self._armed:
            self._timer.cancel()
            self._ring()

    def after_draw(self) -> None:
        """Guard what is now under the finger, or under the focus."""
        if not self._armed:
            return
        self._let_go()
        for control in self._within_reach():
            repeated = control == self._used and control.matches(_REPEATABLE)
            # A card is guarded only where it has taken a tapped button's place.
            is_free = control.matches("[data-card]") and not (self._used and self._spot)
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
        while self._armed and (control := find("[data-guarded]")):
            control.removeAttribute("data-guarded")
            if control.matches(_SHOWS_IT):
                control.removeAttribute("aria-disabled")

    def _ring(self) -> None:
        self._let_go()
        self._armed, self._used = False, None
        self._on_release()


def control_at(element: Element) -> Element:
    """Find the control that a tap on `element` would work, or give a false value."""
    control = element.closest("#app label") or element.closest(_CONTROLS)
    # A dialog stands inside its backdrop, but is no part of it.
    return control if control and (control == element or not control.matches(".backdrop")) else None
