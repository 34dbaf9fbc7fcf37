"""What every command is given: the state, the ports, and the steps that features share."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from president import locale
from president.engine.checks import NewerFormatError
from president.locale import _, ngettext
from president.store.tabs import Tab
from president.ui.ports import Device, Lobby
from president.ui.state import PersonWanted, Question, State

if TYPE_CHECKING:
    from president.ui.weights import WeightsLoader


class App:
    """The lobby is made when it is first needed, so that the start screen waits for no engine."""

    def __init__(
        self, state: State, device: Device, tab: Tab, make_lobby: Callable[[], Lobby]
    ) -> None:
        self.state = state
        self.device = device
        self.opening = False  # another tab is being asked whether it still has the match
        self._tab = tab
        self._make_lobby = make_lobby

    @cached_property
    def lobby(self) -> Lobby:
        return self._make_lobby()

    @cached_property
    def weights(self) -> WeightsLoader:
        from president.ui.weights import WeightsLoader  # noqa: PLC0415 - not for the start screen

        return WeightsLoader(lambda done: self.device.fetch_weights(done))  # noqa: PLW0108

    def speak(self) -> None:
        """Use the chosen language, or else the browser's."""
        locale.use(self.state.settings.lang or self.device.language())

    # Screens and dialogs

    def show(self, screen: str) -> None:
        """Go to a screen that has no sitting."""
        state = self.state
        state.screen, state.dialogs = screen, []
        state.sitting = state.slot = state.way_back = state.review = state.sheet = None
        state.retry = state.puzzling = None

    def open(self, dialog: str) -> None:
        """Show a dialog over the screen, or in place of another until it is closed."""
        self.state.dialogs = [*(d for d in self.state.dialogs if d != dialog), dialog]

    def close(self) -> None:
        del self.state.dialogs[-1:]

    def ask(self, text: str, answer: str, then: Callable[[], None]) -> None:
        """Ask before doing something that cannot be taken back."""
        self.state.question = Question(text, answer, then)
        self.open("question")

    def pick_person(self, wanted: PersonWanted) -> None:
        self.state.person_wanted = wanted
        self.open("pick-person")

    def keep_settings(self) -> None:
        self.state.settings.store(self.state.storage)

    # Sitting down and getting up

    def sit_down(self, *, from_the_deal: bool = True) -> None:
        """Show the match that the lobby has just begun or opened."""
        from president.table.sitting import Sitting  # noqa: PLC0415 - not for the start screen

        self.show("table")
        state = self.state
        if state.reception or self.lobby.expects_guests:
            self.have_guests()  # first, or this screen would be sent their cards
        state.sitting = Sitting(self.lobby.connect, state.settings, from_the_deal=from_the_deal)
        state.setup, state.lost_slot = state.settings.setup, None
        state.setup.seed, state.slot, state.way_back = None, self.lobby.slot, self.lobby.way_back
        self.device.drop_link_keys()

    def take_up_deal(self, begin: Callable[[], bool]) -> None:
        """Sit down to a daily deal or a challenge. `begin` tells whether it was newly dealt."""
        try:
            self.sit_down(from_the_deal=begin())
        except NewerFormatError:
            text = _(
                "The deal that you had begun is from a newer release. Tap again for a new one."
            )
            self.state.tell(text)
        except ValueError:
            text = _("The deal that you had begun is damaged. Tap again for a new one.")
            self.state.answer(text)

    def have_guests(self) -> None:
        """Be ready for other devices, and keep in touch with those that have come."""
        from president.ui.invite import hosting  # noqa: PLC0415 - not for one device

        hosting.begin(self.state, self.device, self.lobby, self.weights)

    def resume(self, slot: str, then: Callable[[], None] = lambda: None) -> None:
        """Go on with a stored match, unless a tab that is still open has it."""

        def unless_taken(taken: bool) -> None:
            self.opening = False
            if taken:
                self.step_back(slot, "elsewhere")
            else:
                self.reopen(slot)
                then()

        if self._tab.may_take(slot):
            unless_taken(False)
        else:
            self.opening = True
            self.device.is_tab_open(self._tab.owner(slot) or "", unless_taken)

    def reopen(self, slot: str) -> None:
        """Go on with a stored match, or say why not."""
        try:
            lost = self.lobby.reopen(slot)
        except ValueError as error:
            self._cannot_open(slot, error)
            return
        self.sit_down(from_the_deal=False)
        if lost:
            text = ngettext(
                "{count} earlier hand was damaged. Its result stands, but it cannot be reviewed.",
                "{count} earlier hands were damaged. Their results stand, but not their cards.",
                lost,
            )
            self.state.tell(text.format(count=lost))

    def step_back(self, slot: str | None, screen: str) -> None:
        """Stop playing a match, because of another tab or an error, and offer to go on later."""
        self.state.lost_slot = slot
        if self.state.reception:
            self.lobby.step_down()  # or the guests would play on in it
        self.show(screen)

    def still_has_the_match(self) -> bool:
        """Step back if another tab has taken the match: two tabs must never both write it."""
        if self.state.sitting and not self.lobby.has_the_match:
            self.step_back(self.lobby.slot, "elsewhere")
            return False
        return True

    def _cannot_open(self, slot: str, error: ValueError) -> None:
        self.show("start")
        if isinstance(error, NewerFormatError):
            self.state.tell(
                _("That match is from a newer release of the game. It is kept as it is.")
            )
        elif self.state.matches.holds(slot):
            text = _("That match is damaged and cannot be opened. It is kept aside. ({cause})")
            self.state.tell(text.format(cause=error))
        else:
            self.state.tell(_("That match is no longer on this device."))
