"""The two things that a command can ask before it goes on: whether, and who.

Each opens a dialog and gives no answer. The dialog then has the same request carried out again,
with its answer, so a question outlasts a reload and the command checks everything anew.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from president.locale import _
from president.protocol.seats import Person, free_face, fresh_id
from president.protocol.text import tidy
from president.ui.shared.app import App, Request, Screen, on_command
from president.ui.shared.controls import button, dialog, draft_input, field
from president.ui.shared.members import people_grid
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import point_count


def confirmed(app: App, text: str, answer: str) -> bool:
    """Ask before doing something that cannot be taken back. `text` has a paragraph a line."""
    if not (request := app.request).confirmed:
        app.open(Question(text, answer, request))
    return request.confirmed


def confirm_takeover(app: App, name: str, owner: str, points: int) -> bool:
    """Ask before one person gets another's seat."""
    text = _(
        "{name} gets the seat of {other}, with its cards and {points}. {other} leaves the match."
    )
    return confirmed(
        app, text.format(name=name, other=owner, points=point_count(points)), _("Take over")
    )


def picked(
    app: App,
    title: str,
    taken: Iterable[str | None] = (),
    *,
    can_add: bool = True,
    naming: Person | None = None,
) -> Person | None:
    """Ask for a person, other than the ids `taken`. A new name goes to anyone who is `naming`."""
    if (person := app.request.person) is None:
        app.open(PersonPicker(title, app.request, frozenset(filter(None, taken)), can_add, naming))
    return person and app.state.people.find(person.id)


@dataclass
class Question(Screen):
    """A dialog that asks for a yes."""

    name = "question"

    text: str
    answer: str
    request: Request

    def draw(self, _state: State) -> Node:
        return dialog(
            _("Are you sure?"),
            [h("p", line) for line in self.text.splitlines()],
            footer=[
                button("close", _("Cancel"), value="cancel"),
                button("confirm", self.answer, look="danger"),
            ],
        )

    @on_command("confirm")
    def confirm(self, app: App, _value: str) -> None:
        app.close()
        app.carry_out(self.request._replace(confirmed=True))


@dataclass
class PersonPicker(Screen):
    """A dialog that asks for someone whom the device knows, or someone new."""

    name = "pick-person"

    title: str
    request: Request
    taken: frozenset[str]
    can_add: bool
    naming: Person | None
    someone_new: str = ""

    def draw(self, state: State) -> Node:
        known = [person for person in self._everyone(state) if person.id not in self.taken]
        entry = draft_input("someone_new", self.someone_new, _("Name"), "add-person")
        label = _("What is your name?") if self.naming else _("Someone new")
        add = button("add-person", _("Done") if self.naming else _("Add"))
        adding = self.can_add and h("div.with-button", field(label, entry), add)
        return dialog(self.title, people_grid("pick", known, state.names()), adding)

    @on_command("pick")
    def pick(self, app: App, person_id: str) -> None:
        if person := next((one for one in self._everyone(app.state) if one.id == person_id), None):
            self._answer(app, person)

    @on_command("add-person")
    def add(self, app: App, _value: str) -> None:
        state, name = app.state, tidy(self.someone_new)
        table = state.session.snapshot.seats if state.session else state.setup.seats
        worn = [
            one.face
            for one in (*state.people, *table, *(state.sheet.players if state.sheet else ()))
        ]
        person = self.naming or Person(fresh_id(), None, free_face(worn))
        self._answer(app, state.people.named(name) or person._replace(name=name or None))

    def _everyone(self, state: State) -> list[Person]:
        """List those who are known, and on the start screen those at its table."""
        seated = [] if state.session or state.guest or not self.can_add else state.setup.persons
        return [*state.people, *(one for one in seated if state.people.find(one.id) is None)]

    def _answer(self, app: App, person: Person) -> None:
        if person.id in self.taken:
            name = app.state.names()[person.id]
            app.state.tell(_("{name} is already at the table.").format(name=name))
            return
        app.state.people.put(person)
        app.save_settings()
        app.close()
        app.carry_out(self.request._replace(person=person))
