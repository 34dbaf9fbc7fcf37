"""Commands that any screen may give."""

from president.locale import _
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.general import screens

GENERAL = Feature(
    screens={"splash": screens.splash, "elsewhere": screens.elsewhere, "mishap": screens.mishap},
    dialogs={"question": screens.question},
)


@GENERAL.command("open")
def open_dialog(app: App, name: str) -> None:
    app.state.drafts.pop("fold", None)  # a long list starts short
    app.open(name)


@GENERAL.command("close")
def close(app: App, _value: str) -> None:
    app.close()


@GENERAL.command("confirm")
def confirm(app: App, _value: str) -> None:
    if app.state.dialog == "question" and app.state.question:
        app.close()
        app.state.question.then()


@GENERAL.command("dismiss")
def dismiss(app: App, message: str) -> None:
    app.state.withdraw(message)


@GENERAL.command("continue")
def go_on(app: App, _value: str) -> None:
    """Move the table on, or pick a match up again after another tab or an error."""
    state = app.state
    if state.sitting:
        state.sitting.proceed()
    elif state.lost_slot:
        app.reopen(state.lost_slot)
    else:
        app.show("start")


@GENERAL.command("new-match")
def leave(app: App, _value: str) -> None:
    """Go to the start screen, or from a lesson or a practice hand back to the match."""
    state = app.state
    back = state.way_back
    if state.sitting or state.lost_slot:
        app.lobby.get_up()
    app.step_back(None, "start")
    if back:
        app.reopen(back)


@GENERAL.command("back")
def go_back(app: App, value: str) -> None:
    """Do what the browser's Back button should: close a dialog, or leave a side screen."""
    state = app.state
    if state.dialog:
        app.close()
    elif state.retry:
        state.leave_retry()
    elif state.review:
        state.screen, state.review = "table", None
    elif state.screen == "table":
        app.open("menu")
    elif state.screen == "join":
        from president.ui.join.commands import step_out  # noqa: PLC0415 - not for one device

        step_out(app)
    else:
        leave(app, value)


@GENERAL.command("update")
def update(app: App, _value: str) -> None:
    app.device.take_update()


@GENERAL.command("copy-report")
def copy_report(app: App, _value: str) -> None:
    def tell(copied: bool) -> None:
        app.state.answer(_("Copied") if copied else _("Select the text and copy it yourself."))

    app.device.copy(app.state.report, tell)


@GENERAL.field("draft")
def set_draft(app: App, name: str, text: str) -> None:
    app.state.drafts[name.removeprefix("draft.")] = text
