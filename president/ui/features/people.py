"""The people that this device knows: renaming, merging and removing them."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.seats import Face, Person
from president.protocol.text import tidy
from president.store.work import Work
from president.ui.shared.app import App, Feature, Screen, on_command, stateless
from president.ui.shared.asking import confirmed, picked
from president.ui.shared.controls import button, dialog, draft_input, field, tile
from president.ui.shared.members import face_picker, faces_in_use, people_grid
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


def _everyone(state: State) -> Node:
    known = list(state.people)
    note = _("Tap a person to change their name or face.") if known else _("Nobody has played yet.")
    return dialog(_("People"), h("p", note), people_grid("edit-person", known, state.names()))


@dataclass
class PersonDialog(Screen):
    """A draft of one person's name and face. They change once, when it is closed."""

    name = "person"

    person: str  # their id
    rename: str
    face: Face

    def catch_up(self, app: App) -> None:
        if app.state.people.find(self.person) is None:
            app.dialogs.remove(self)

    def draw(self, state: State) -> Node:
        names, person = state.names(), state.people.current_id(self.person)
        owners = {face: names[owner.id] for face, owner in faces_in_use(state, person).items()}
        return dialog(
            names[person],
            field(_("Name"), draft_input("rename", self.rename, _("Name"), "person-done")),
            face_picker("set-face", self.face, owners),
            h(
                "div.tiles",
                len(state.people.known) > 1
                and tile("merge-person", "people", _("Same person as…")),
                tile("remove-person", "trash", _("Remove")),
            ),
            footer=[button("person-done", _("Done"), look="primary")],
        )

    @on_command("set-face")
    def set_face(self, _app: App, face: str) -> None:
        self.face = face

    @on_command("person-done")
    def finish(self, app: App, _value: str) -> None:
        if self._commit(app):  # a name that is refused can be put right
            app.close()

    def back(self, app: App) -> None:
        self._commit(app)
        app.close()

    @on_command("merge-person")
    def merge(self, app: App, _value: str) -> None:
        people, names = app.state.people, app.state.names()
        if (person := people.find(self.person)) is None:
            return
        title = _("Who is {name} really?").format(name=names[person.id])
        if into := picked(app, title, [person.id], can_add=False):
            text = _("{name} becomes {other}, who gets the records of both. This cannot be undone.")
            if confirmed(app, text.format(name=names[person.id], other=names[into.id]), _("Merge")):
                people.merge(person, into)
                app.save_settings()
                app.close()

    @on_command("remove-person")
    def remove(self, app: App, _value: str) -> None:
        text = _(
            "{name} and their records are removed. In an unfinished match they keep their seat."
        )
        person = app.state.people.find(self.person)
        if person and confirmed(app, text.format(name=app.state.names()[person.id]), _("Remove")):
            app.begin(self._forget(app, person))

    def _forget(self, app: App, person: Person) -> Work[None]:
        yield from app.state.data.forget(person)
        app.save_settings()

    def _commit(self, app: App) -> bool:
        """Keep the face, and the name unless it is another's. Tell whether that was kept too."""
        people, name = app.state.people, tidy(self.rename)
        if (person := people.find(self.person)) is None:
            return True
        is_free = name == person.name or people.named(name) in {None, person}
        if not is_free:
            text = _("Someone else is called {name}. If that is the same person, merge the two.")
            app.state.tell(text.format(name=name))
        people.put(person._replace(name=name if name and is_free else person.name, face=self.face))
        app.save_settings()
        return is_free


PEOPLE = Feature(stateless("people", _everyone), PersonDialog)


@PEOPLE.command("edit-person")
def edit(app: App, person_id: str) -> None:
    if person := app.state.people.find(person_id):
        app.open(PersonDialog(person.id, person.name or "", person.face))
