"""The way in for taps, fields and time. Data goes one way: a tap, a command, the state, a tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from president.locale import N_, _
from president.store.links import read_link
from president.ui import page
from president.ui.position import Position, PositionStore
from president.ui.shared.app import App, Request, Screen
from president.ui.shared.tree import Node

if TYPE_CHECKING:
    from president.ui.jobs import Jobs

_SUBJECTS = {
    "settings": N_("your settings"),
    "people": N_("the list of people"),
    "rule-sets": N_("your saved house rules"),
    "table": N_("the last table"),
    "records": N_("some of the records"),
    "marks": N_("some of the accuracy and the puzzles"),
    "challenges": N_("your earlier challenges"),
    "journeys": N_("the stars of the journey"),
    "sheet": N_("the score sheet"),
    "match": N_("the cards of an earlier hand"),
    "guests": N_("the list of guests"),
    "last-host": N_("the way back to your last table"),
}
_CODES = {"j": "accept-invitation", "c": "challenge"}  # the command for each kind of code


class Controller:
    """What the page hands everything that the person does, and asks for the tree to draw."""

    def __init__(self, app: App, tab_storage: MutableMapping[str, str]) -> None:
        self.app = app
        self._positions = PositionStore(tab_storage)
        self._link = ""  # the keys that the tab was opened with, until a match has begun
        app.show("start")

    @cached_property
    def jobs(self) -> Jobs:
        from president.ui.jobs import Jobs  # noqa: PLC0415 - not for the start screen

        return Jobs(self.app)

    @property
    def may_have_work(self) -> bool:
        """Whether there can be anything to show or to think about between taps."""
        app = self.app
        thinks = app.state.session or app.screen.name == "puzzle" or app.long_work.is_under_way
        return bool(thinks or ("jobs" in vars(self) and self.jobs.marking))

    def arrive(self, link: str, early: Mapping[str, Any]) -> None:
        """Open on a link, where the tab was, or with what was done before Python was ready.

        `link` is the address from its query on.
        """
        app, position = self.app, self._positions.load()
        keys, action = _read(link)
        is_new_link = self._follow_link(keys, position)
        app.state.data.measure()
        if early["lang"]:
            app.carry_out(Request("lang", early["lang"], is_field=True))
        if position.has_guests:
            app.run("call-guests-back")
        if action:
            app.run(action, link)
        if early["tap"] and app.screen.name == "start":
            app.run(*early["tap"])
        elif not is_new_link and app.screen.name == "start":
            self._go_back_to(*position.open_screens(app))
        self.update()

    def follow_fragment(self, fragment: str) -> bool:
        """Take the end of the address. Tell whether it had an invitation or a challenge."""
        if action := _read(fragment)[1]:
            self.command(action, fragment)
        return action is not None

    def command(self, action: str, value: str = "") -> bool:
        """Carry out a button's command. False if it was for something that has closed."""
        return self._take(partial(self.app.run, action, value))

    def set_field(self, name: str, text: str) -> bool:
        """Take a change to a form field, likewise."""
        return self._take(partial(self.app.carry_out, Request(name, text, is_field=True)))

    def open_file(self, content: bytes) -> None:
        """Take in a match or a backup."""
        from president.ui.features.transfer import take_in  # noqa: PLC0415 - as for features

        self._take(lambda: self.app.begin(take_in(self.app, content)))

    def work(self) -> bool:
        """Do a stretch of any long work. Tell whether there was any."""
        if was_under_way := self.app.long_work.is_under_way:
            self.app.long_work.go_on()
            self.update()
        return was_under_way

    def update(self) -> None:
        """Follow whatever has changed, here or elsewhere. Drawing does none of this."""
        app, state = self.app, self.app.state
        if app.long_work.is_under_way:
            return
        self._catch_up()
        state.today = app.device.today()
        for subject, too_new in state.data.take_unreadable():
            newer = _("From a newer release, and kept as it is but not used: {what}.")
            text = newer if too_new else _("Damaged, and kept as it is but not used: {what}.")
            state.tell(text.format(what=_(_SUBJECTS[subject])))
        self._link = "" if state.session else self._link
        self._positions.save(Position.of(app, self._link))

    def tree(self) -> Node:
        """Give the page as it should be now."""
        self.app.state.messages_are_shown = True
        return page.draw(self.app)

    def _take(self, act: Callable[[], object]) -> bool:
        app, session = self.app, self.app.state.session
        if app.long_work.is_under_way:
            return False
        app.state.messages = []
        app.stop_restoring()
        self._catch_up()
        # A tap at a table that another tab has taken is not for the screen that says so.
        found = app.state.session is not session or act() is not False
        self.update()
        return found

    def _catch_up(self) -> None:
        app = self.app
        app.state.data.catch_up()
        app.set_language()
        for screen in (*app.screens, *app.dialogs):
            if any(screen is one for one in (*app.screens, *app.dialogs)):  # one may close others
                screen.catch_up(app)

    def _follow_link(self, keys: Sequence[tuple[str, str]], position: Position) -> bool:
        """Fill in the start screen from a link. Tell whether the tab has only now come by it."""
        state = self.app.state
        link = read_link(keys, state.data)
        self.app.set_language()
        if link is None:
            return False
        self._link, state.setup = repr(keys), link.setup
        if link.refused:
            parts = ", ".join(link.refused)
            state.tell(_("This part of the link was not understood: {parts}").format(parts=parts))
        if self._link != position.link:
            return True
        if position.table:
            vars(state.setup).update(vars(position.table))
            state.setup.follow(state.people)
        return False

    def _go_back_to(self, screens: list[Screen], dialogs: list[Screen]) -> None:
        """Return to what the tab had open. A new tab goes to the table that the device was at."""
        app, data = self.app, self.app.state.data
        if screens and (self._link or screens[0].name != "start"):
            app.restore(screens, dialogs)
            return
        if data.has_a_last_host:
            app.run("return-to-table")
        if data.matches.current and not app.state.guest:
            app.run("resume", data.matches.current)
        elif screens and not app.state.guest:
            app.restore(screens, dialogs)


def _read(link: str) -> tuple[list[tuple[str, str]], str | None]:
    """Give a link's keys, and the command for any code that it has."""
    if not link:
        return [], None
    from president.protocol import pasted  # noqa: PLC0415 - not for a plain start

    return pasted.keys_in(link), _CODES.get(pasted.kind_of_code(link) or "")
