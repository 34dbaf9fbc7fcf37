"""The ways from the start screen to a table."""

from president.locale import _
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.start import screen, terms
from president.ui.start.unfinished import describe

START = Feature(screens={"start": screen.draw}, dialogs={"terms": terms.draw})


@START.command("start")
def start(app: App, _value: str) -> None:
    state = app.state
    setup = state.setup
    if state.sitting or not setup.can_start:
        return
    if setup.daily:
        _begin_daily(app, setup.daily)
    else:
        app.lobby.begin_match(setup)
        app.sit_down()


@START.command("lesson")
def begin_lesson(app: App, _value: str) -> None:
    app.lobby.begin_lesson(app.state.setup)
    app.sit_down()


@START.command("daily")
def begin_daily(app: App, date: str) -> None:
    _begin_daily(app, date or app.device.today())


@START.command("resume")
def resume(app: App, slot: str) -> None:
    app.resume(slot)


@START.command("discard")
def discard(app: App, slot: str) -> None:
    matches = [match for match in app.state.matches.unfinished() if match.slot == slot]
    which = [line for match in matches for line in describe(app.state, match)]
    if any(match.date for match in matches):
        which.append(_("A deal that is given up still counts as your try."))
    text = "\n".join([_("The match is deleted from this device."), *which])
    app.ask(text, _("Delete"), lambda: app.state.matches.discard(slot))


def _begin_daily(app: App, date: str) -> None:
    app.take_up_deal(lambda: app.lobby.begin_daily(date, app.state.setup, app.device.today()))
