"""Showing and erasing the records."""

from dataclasses import dataclass, field

from president.locale import _
from president.protocol.seats import Person
from president.store.careers import Career, careers
from president.store.marks import Mark
from president.ui.features.records import screen
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.asking import confirmed
from president.ui.shared.state import State
from president.ui.shared.tree import Node


@dataclass
class RecordsScreen(Screen):
    """Everyone's records, which are added up when it opens and when the people change."""

    name = "records"

    careers: list[Career] = field(default_factory=list, init=False, compare=False)
    marks: dict[str, tuple[Mark, ...]] = field(default_factory=dict, init=False, compare=False)
    counted: list[Person] = field(default_factory=list, init=False, compare=False)

    def enter(self, app: App) -> None:
        data = app.state.data
        self.careers = careers(data.records.all(), data.people)
        self.marks, self.counted = {}, list(data.people)

    def catch_up(self, app: App) -> None:
        data = app.state.data
        if self.counted != data.people.known:
            self.enter(app)
        if app.screen is not self:
            self.marks = {}  # puzzles are being solved
        elif not self.marks:
            self.marks = {person.id: data.marks.of(person.id) for person in data.people}

    def draw(self, state: State) -> Node:
        return screen.draw(state, self.careers, self.marks)

    @on_command("erase")
    def erase(self, app: App, _value: str) -> None:
        text = _(
            "Everyone’s records, stars, puzzles and daily streaks are erased from this device. "
            "Save a backup first to keep them."
        )
        if confirmed(app, text, _("Erase records")):
            app.state.data.records.erase()
            app.state.data.marks.erase()
            app.state.data.journeys.erase()
            self.enter(app)


RECORDS = Feature(RecordsScreen)


@RECORDS.command("records")
def show(app: App, _value: str) -> None:
    app.push(RecordsScreen()) if app.state.session else app.show(RecordsScreen())
