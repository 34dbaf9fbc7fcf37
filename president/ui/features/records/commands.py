"""Showing and erasing the records."""

from dataclasses import dataclass, field

from president.locale import _
from president.protocol.seats import Person
from president.store.careers import Career, careers
from president.store.marks import Mark
from president.store.work import Work, part
from president.ui.features.records import screen
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.asking import confirmed
from president.ui.shared.state import State
from president.ui.shared.tree import Node


@dataclass
class RecordsScreen(Screen):
    """Everyone's records, which are added up when it opens and when the people change."""

    name = "records"

    chosen: str = ""  # the id of whose records are shown, where there are too many for one page
    careers: list[Career] = field(default_factory=list, init=False, compare=False)
    marks: dict[str, tuple[Mark, ...]] = field(default_factory=dict, init=False, compare=False)
    counted: list[Person] = field(default_factory=list, init=False, compare=False)

    def enter(self, app: App) -> None:
        data = app.state.data
        self.marks, self.counted = {}, list(data.people)

        def add_up() -> Work[None]:
            logs = yield from part(data.records.read(), 0, 0.5)
            self.careers = yield from part(careers(logs, data.people), 0.5, 1)
            self.counted = list(data.people)  # a page may have brought some

        app.begin(add_up())

    def catch_up(self, app: App) -> None:
        data = app.state.data
        if self.counted != data.people.known:
            self.enter(app)
        if app.screen is not self:
            self.marks = {}  # puzzles are being solved
            return
        for career in screen.shown(app.state, self.careers, self.chosen):
            if career.person.id not in self.marks:
                self.marks[career.person.id] = data.marks.of(career.person.id)

    def draw(self, state: State) -> Node:
        return screen.draw(state, self.careers, self.chosen, self.marks)

    @on_command("whose-records")
    def choose(self, _app: App, person: str) -> None:
        self.chosen = person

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
