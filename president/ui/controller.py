"""The way in for taps, fields and time. Data goes one way: a tap, a command, the state, a tree."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, MutableMapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from president.locale import _
from president.store.links import read_link
from president.store.storage import VISIT_KEY
from president.ui import page
from president.ui.app import App
from president.ui.features import find
from president.ui.parts.tree import Node
from president.ui.whereabouts import Whereabouts

if TYPE_CHECKING:
    from president.ui.jobs import Jobs


class Controller:
    """The page hands it whatever the person does, and asks it for the tree to draw."""

    def __init__(self, app: App, session: MutableMapping[str, str]) -> None:
        self.app = app
        self._whereabouts = Whereabouts(session)
        self._storage_warning = ""  # as it was told, while it holds

    @cached_property
    def jobs(self) -> Jobs:
        from president.ui.jobs import Jobs  # noqa: PLC0415 - not for the start screen

        return Jobs(self.app)

    def arrive(
        self, link_keys: Iterable[tuple[str, str]], early: Mapping[str, Any], fragment: str = ""
    ) -> None:
        """Open on a link, on the match in play, or with what was done before Python was ready."""
        app, state = self.app, self.app.state
        link = read_link(link_keys, state.settings)
        app.speak()
        self._tell_of_unread_settings()
        if link:
            state.setup = link.setup
        if link and link.refused:
            parts = ", ".join(link.refused)
            state.tell(_("This part of the link was not understood: {parts}").format(parts=parts))

        noted = self._whereabouts.recall(state)
        if noted.get("guests"):
            self.command("call-guests-back")
        if state.storage.text(VISIT_KEY) and not (link or early["tap"]):
            self.command("return-to-table")
        # These two screens keep the fragment that they were opened by, under their own names.
        was_on = noted.get("screen")
        was_reading = was_on in {"challenge", "join"} and not link
        self.follow_fragment(fragment or (state.drafts.get(str(was_on), "") if was_reading else ""))
        if state.screen in {"join", "challenge"}:
            state.wanted_review = noted.get("review") if state.visit and not fragment else None
            return
        # With a match in each of two tabs, a reload goes back to this tab's own.
        own = noted.get("slot")
        slot = own if own and state.matches.holds(own) else state.matches.current
        if noted.get("puzzling") and not (link or early["tap"]):
            self.command("records")
            self.command("return-to-puzzles", json.dumps(noted["puzzling"]))
        elif noted.get("screen") in {"sheet", "records", "month"} and not early["tap"]:
            self.command(noted["screen"])
        elif slot and not link and not early["tap"]:
            app.resume(slot, lambda: self._return_to_review(noted.get("review")))
        elif noted.get("chair") and not (link or early["tap"]):
            state.chair, state.chair_is_new = noted["chair"]
            app.open("chair")
            self._catch_up_with_early(early["lang"], None)
        else:
            self._catch_up_with_early(early["lang"], early["tap"])
        self._return_to_renaming(noted)

    def _return_to_renaming(self, noted: Mapping[str, Any]) -> None:
        state = self.app.state
        if noted.get("editing") and state.screen == noted["screen"] != "table":
            state.editing = noted["editing"]
            self.app.open("person")

    def follow_fragment(self, fragment: str) -> None:
        """Take the end of the address, which is where an invitation or a challenge has its code."""
        if fragment.startswith("#j="):
            self.command("accept-invitation", fragment)
        elif fragment.startswith("#c="):
            self.command("challenge", fragment)

    def command(self, action: str, value: str = "") -> None:
        """Carry out a button's command."""
        command = find(action, lambda feature: feature.commands)
        self.app.state.withdraw_answers()
        if self.catch_up_with_other_tabs():
            if action in {"close", "back"} and (dialog := self.app.state.dialog):
                find(dialog, lambda feature: feature.closers)(self.app, "")
            command(self.app, value)

    def set_field(self, name: str, text: str) -> None:
        """Take a change to a form field."""
        field = find(name.partition(".")[0], lambda feature: feature.fields)
        self.app.state.withdraw_answers()
        if self.catch_up_with_other_tabs():
            field(self.app, name, text)

    def open_file(self, content: bytes) -> None:
        """Take in a match or a backup."""
        from president.ui.transfer.commands import take_in  # noqa: PLC0415 - as for features

        self.app.state.withdraw_answers()
        if self.catch_up_with_other_tabs():
            take_in(self.app, content)

    def tree(self, *, hidden: bool = False) -> Node:
        """Give the page as it should be now. `hidden` says that the tab is out of sight."""
        state = self.app.state
        self.app.speak()
        state.today = self.app.device.today()
        self._mind_the_storage()
        if state.reception:
            from president.ui.invite.hosting import mind_the_table  # noqa: PLC0415 - as for features

            mind_the_table(state, state.reception)
        elsewhere = hidden or state.screen != "table" or state.dialog not in {None, "log"}
        if state.sitting and state.sitting.viewer is not None and elsewhere:
            state.sitting.lower_cover()
        self._whereabouts.keep(state)
        return page.draw(state)

    def _mind_the_storage(self) -> None:
        """Say once that nothing can be saved, and take it back when that is no longer so."""
        state = self.app.state
        if state.storage.failing and not self._storage_warning:
            warning = _("The game cannot save: storage is full or switched off. You can play on.")
            state.tell(warning)
            self._storage_warning = warning
        elif self._storage_warning and not state.storage.failing:
            state.withdraw(self._storage_warning)
            self._storage_warning = ""

    def catch_up_with_other_tabs(self) -> bool:
        """Read what other tabs have stored, lest it be overwritten. False if one has the match."""
        self.app.state.catch_up_with_settings()
        return self.app.still_has_the_match()

    def _catch_up_with_early(self, lang: str | None, tap: tuple[str, str] | None) -> None:
        if lang:
            self.set_field("lang", lang)
        if tap:
            self.command(*tap)

    def _tell_of_unread_settings(self) -> None:
        state = self.app.state
        if state.settings.too_new:
            state.tell(_("Your settings are from a newer release. They are kept, but not used."))
        elif state.settings.unreadable:
            state.tell(_("Your settings were damaged. They are kept aside, and new ones are made."))

    def _return_to_review(self, review: list[int] | None) -> None:
        if review and self.app.state.sitting:
            self.command("review", " ".join(map(str, review)))
