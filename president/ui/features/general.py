"""What any screen may need: dialogs, messages, the way back, and the screens for trouble."""

from dataclasses import dataclass

from president.locale import _
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.controls import button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


@dataclass
class OtherTabScreen(Screen):
    """What is shown in place of a match that another tab has. It offers to go on here."""

    name = "other-tab"
    is_main = True

    slot: str = ""

    def draw(self, _state: State) -> Node:
        text = h("p", _("It can only be played in one place at a time. Nothing is lost."))
        return _trouble(_("This match is open in another tab"), text, None, _("Play here"))

    def phase(self, _state: State) -> str:
        return "notice"

    def restore(self, app: App) -> None:
        if self.slot:
            app.run("resume", self.slot)

    @on_command("continue")
    def go_on(self, app: App, _value: str) -> None:
        app.run("reopen", self.slot) if self.slot else app.show("start")

    @on_command("new-match")
    def give_up(self, app: App, _value: str) -> None:
        matches = app.state.data.matches
        if matches.current == self.slot and matches.is_free_for(self.slot, app.tab):
            matches.set_current(None)
        app.show("start")


@dataclass
class ErrorScreen(OtherTabScreen):
    """What is shown after an unexpected error, with a report of it."""

    name = "error"

    report: str = ""

    def draw(self, state: State) -> Node:
        if state.data.saving_fails:
            comfort = _("It was not your fault.")
        else:
            comfort = _("It was not your fault, and your match is saved.")
        body = [h("p", comfort), h("pre", self.report, lang="en", tabindex=0)]
        copy = button("copy-report", _("Copy a report"))
        return _trouble(_("Something went wrong"), body, copy, _("Carry on"))

    @on_command("copy-report")
    def copy_report(self, app: App, _value: str) -> None:
        def tell(copied: bool) -> None:
            app.state.tell(_("Copied") if copied else _("Select the text and copy it yourself."))

        app.device.copy(self.report, tell)


def _trouble(heading: str, body: Child, extra: Child, go_on: str) -> Node:
    main = button("continue", go_on, look="primary", data_focus=True)
    actions = h("div.actions", button("new-match", _("Start screen")), extra, main)
    return h("main.lone", h("div.panel", h("h1", heading), body, actions))


GENERAL = Feature(OtherTabScreen, ErrorScreen)


@GENERAL.command("open")
def open_dialog(app: App, name: str) -> None:
    app.open(name)


@GENERAL.command("close")
def close(app: App, _value: str) -> None:
    if app.dialog:
        app.dialog.back(app)


@GENERAL.command("back")
def go_back(app: App, _value: str) -> None:
    """Do what the browser's Back button should: close a dialog, or leave a side screen."""
    (app.dialog or app.screen).back(app)


@GENERAL.command("dismiss")
def dismiss(app: App, _value: str) -> None:
    app.state.messages = []


@GENERAL.command("new-match")
def leave(app: App, _value: str) -> None:
    """Go to the start screen, or from a lesson or a practice hand back to the match."""
    back = app.state.return_slot
    app.leave_match()
    app.show("start")
    if back:
        app.run("reopen", back)


@GENERAL.command("give-way")
def give_way(app: App, slot: str) -> None:
    """Stop playing a match that another tab has."""
    app.lobby.stop_hosting()
    app.show(OtherTabScreen(slot))


@GENERAL.command("report-error")
def report_error(app: App, report: str) -> None:
    slot = app.screen.slot if isinstance(app.screen, OtherTabScreen) else ""
    if app.state.session:
        slot = app.lobby.slot or ""
        app.lobby.stop_hosting()  # or any guests would play on in it
    app.show(ErrorScreen(slot, report))


@GENERAL.command("update")
def update(app: App, _value: str) -> None:
    app.device.take_update()
