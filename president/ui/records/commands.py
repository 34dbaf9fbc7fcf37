"""Showing and erasing the records."""

from president.locale import _
from president.store.marks import Marks
from president.store.records import Records
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.records import screen
from president.ui.records.keeping import count_careers

RECORDS = Feature(screens={"records": screen.draw})


@RECORDS.command("records")
def show(app: App, _value: str) -> None:
    app.show("records")
    count_careers(app.state)


@RECORDS.command("try-level")
def try_level(app: App, level: str) -> None:
    """Go to the start screen, with bots of this level at the table."""
    state = app.state
    state.setup = state.settings.setup
    state.setup.set("bots", level)
    app.keep_settings()
    app.show("start")


@RECORDS.command("erase")
def erase(app: App, _value: str) -> None:
    def erase_all() -> None:
        Records(app.state.storage, app.state.settings.people).erase()
        Marks(app.state.storage, app.state.settings.people).erase()
        count_careers(app.state)

    text = _(
        "Everyone’s records, puzzles and daily streaks are erased from this device. "
        "Save a backup first to keep them."
    )
    app.ask(text, _("Erase records"), erase_all)
