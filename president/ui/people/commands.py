"""Picking, adding, renaming, merging and removing people."""

from president.locale import _
from president.protocol.names import as_stored, shown, tidy
from president.protocol.seats import Person
from president.store.challenge_book import ChallengeBook
from president.store.marks import Marks
from president.store.records import Records
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.people import dialogs
from president.ui.records.keeping import count_careers
from president.ui.state import PersonWanted

PEOPLE = Feature(
    dialogs={"pick-person": dialogs.picker, "people": dialogs.everyone, "person": dialogs.editor}
)


def _keep(app: App) -> None:
    app.keep_settings()
    if app.state.screen == "records":
        count_careers(app.state)


def _edited(app: App) -> Person | None:
    return app.state.settings.people.find(app.state.editing)


@PEOPLE.command("pick")
def pick(app: App, person_id: str) -> None:
    state = app.state
    person, wanted = state.settings.people.find(person_id), state.person_wanted
    if not (person and wanted and state.dialog == "pick-person"):
        return
    if person.id in wanted.taken:
        state.answer(_("{name} is already at the table.").format(name=shown(person.name)))
        return
    for draft in "someone_new", "new_name":  # the second is that of the seat's own dialog
        state.drafts.pop(draft, None)
    app.close()
    wanted.then(person)
    app.keep_settings()


@PEOPLE.command("add-person")
def add(app: App, _value: str) -> None:
    state = app.state
    if (wanted := state.person_wanted) and (name := tidy(state.drafts.get("someone_new", ""))):
        pick(app, (wanted.naming or state.settings.people.called)(name).id)


@PEOPLE.command("edit-person")
def edit(app: App, person_id: str) -> None:
    app.state.editing = person_id
    if person := _edited(app):
        app.state.drafts["rename"] = shown(person.name)
        app.open("person")


@PEOPLE.closing("person")
@PEOPLE.command("rename")
def rename(app: App, _value: str) -> None:
    state = app.state
    name = tidy(state.drafts.get("rename", ""))
    if name and (person := _edited(app)) and name != shown(person.name):
        try:
            state.settings.people.change(person._replace(name=name))
        except ValueError:
            text = _("Someone else is called {name}. If that is the same person, merge the two.")
            state.answer(text.format(name=name))
        _keep(app)


@PEOPLE.command("person-done")
def finish_editing(app: App, value: str) -> None:
    """Take a name that was typed too, and stay only if it was refused."""
    rename(app, value)
    person, typed = _edited(app), tidy(app.state.drafts.get("rename", ""))
    if not (person and typed) or as_stored(typed) == person.name or typed == shown(person.name):
        app.close()


@PEOPLE.command("set-face")
def set_face(app: App, face: str) -> None:
    if person := _edited(app):
        app.state.settings.people.change(person._replace(face=face))
        _keep(app)


@PEOPLE.command("merge-person")
def merge(app: App, _value: str) -> None:
    if (person := _edited(app)) is None:
        return

    def join(into: Person) -> None:
        people = app.state.settings.people
        if (one := people.find(person.id)) and (other := people.find(into.id)):
            people.merge(one, other)
            app.close()
            _keep(app)

    def ask(into: Person) -> None:
        text = _("{name} becomes {other}, who gets the records of both. This cannot be undone.")
        names = {"name": shown(person.name), "other": shown(into.name)}
        app.ask(text.format(**names), _("Merge"), lambda: join(into))

    title = _("Who is {name} really?").format(name=shown(person.name))
    app.pick_person(PersonWanted(title, ask, frozenset([person.id]), can_add=False))


@PEOPLE.command("remove-person")
def remove(app: App, _value: str) -> None:
    def forget() -> None:
        if person := _edited(app):
            ChallengeBook(app.state.storage, app.state.settings.people).forget(person)
            Marks(app.state.storage, app.state.settings.people).forget(person)
            Records(app.state.storage, app.state.settings.people).forget(person)
        app.close()
        _keep(app)

    if person := _edited(app):
        text = _(
            "{name} and their records are removed. In an unfinished match they keep their seat."
        )
        app.ask(text.format(name=shown(person.name)), _("Remove"), forget)
