"""A guest's commands."""

from president.locale import _
from president.protocol.intent import SetBot
from president.protocol.names import is_chosen, tidy
from president.protocol.seats import Person
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.join import screens, visiting

JOIN = Feature(screens={"join": screens.draw}, dialogs={"own-seat": screens.own_seat})


def _introduce(app: App, person: Person) -> None:
    setup = app.state.settings.setup
    setup.pick(setup.first_person_seat, person)
    app.keep_settings()
    if app.state.visit:
        app.state.visit.introduce(person)


@JOIN.command("join-table")
def scan(app: App, _value: str) -> None:
    state = app.state
    if state.visit and state.visit.is_answering:
        state.visit.tether.close()
        state.visit = None
    visiting.scan(app)


@JOIN.command("accept-invitation")
def accept(app: App, link: str) -> None:
    app.device.drop_link_keys()  # an invitation is of no use a second time
    if code := link or app.state.drafts.pop("invitation", "").strip():
        visiting.accept(app, code)


@JOIN.command("return-to-table")
def come_back(app: App, _value: str) -> None:
    visiting.come_back(app)


@JOIN.command("name-self")
def set_name(app: App, _value: str) -> None:
    state, people = app.state, app.state.settings.people
    if not (name := tidy(state.drafts.pop("own_name", ""))):
        return
    own = visiting.own_person(state)
    # Someone who has had no name keeps their records. Any other name is another person's.
    if not is_chosen(own.name) and people.find_by_name(name) is None:
        face = state.visit.table.you.face if state.visit and state.visit.table else own.face
        people.change(own._replace(name=name, face=face))
    _introduce(app, people.called(name))


@JOIN.command("own-seat-done")
def finish_seat(app: App, value: str) -> None:
    """Close the dialog, and take a name that was typed in it."""
    set_name(app, value)
    app.close()


@JOIN.command("face-self")
def set_face(app: App, face: str) -> None:
    person = visiting.own_person(app.state)._replace(face=face)
    app.state.settings.people.change(person)
    _introduce(app, person)


@JOIN.command("sit")
def sit(app: App, player: str) -> None:
    if app.state.visit:
        app.state.visit.sit(int(player) if player else None)


@JOIN.command("stand-in")
def stand_in(app: App, level: str) -> None:
    visit = app.state.visit
    if visit and visit.sitting and visit.table and visit.table.snapshot:
        visit.sitting.ask(SetBot(level or None), visit.table.snapshot.view.player)
        app.state.dialogs.clear()


@JOIN.command("move-on")
def move_on(app: App, _value: str) -> None:
    if app.state.visit:
        app.state.visit.move_on()


@JOIN.command("leave-table")
def leave(app: App, _value: str) -> None:
    sitting = app.state.sitting
    if sitting and sitting.snapshot.over:
        app.show("start")
        return
    if sitting:
        text = _("A bot plays for you. To come back, you need a new invitation.")
    else:
        text = _("To come back, you need a new invitation.")
    app.ask(text, _("Leave the table"), lambda: app.show("start"))


def step_out(app: App) -> None:
    """Go back from the joining screen, by one step."""
    state = app.state
    if not (state.visit and state.visit.table):
        app.show("start")
    elif state.pairing:
        visiting.stop_scanning(app)
    else:
        leave(app, "")
