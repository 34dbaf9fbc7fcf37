"""Opening the calendar, and turning its pages."""

from president.store.days import days_of
from president.ui.app import App
from president.ui.calendar import screen
from president.ui.feature import Feature
from president.ui.records.keeping import read_logs

CALENDAR = Feature(screens={"month": screen.draw})


@CALENDAR.command("calendar")
def open_calendar(app: App, date: str) -> None:
    """Open at the month of a date, or else at today's."""
    if app.state.sitting:
        app.lobby.get_up()
    show_month(app, date or app.device.today())


@CALENDAR.command("month")
def show_month(app: App, date: str) -> None:
    """Turn to the month of a date. With none, as after a reload, stay at the same."""
    state = app.state
    if date:
        state.drafts[screen.MONTH_DRAFT] = date
    if state.screen != "month":
        app.show("month")
        # A daily deal's id starts with its date, so most other logs are never read.
        state.days = days_of(read_logs(state, "20"), state.utc_offset)
