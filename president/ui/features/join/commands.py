"""A guest's commands."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.intent import SetBot
from president.protocol.names import numbered
from president.protocol.seats import Face
from president.ui.features.join import joining, screens
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.asking import confirm_takeover, confirmed, picked
from president.ui.shared.helping import with_field
from president.ui.shared.state import State
from president.ui.shared.tree import Node


@dataclass
class OwnSeatDialog(Screen):
    """A guest's seat, with a draft of their name and face. Those change when it is closed."""

    name = "own-seat"

    own_name: str = ""
    face: Face | None = None

    def draw(self, state: State) -> Node:
        return screens.own_seat(state, self.own_name, self.face)

    @on_command("face-self")
    def set_face(self, _app: App, face: str) -> None:
        self.face = face

    @on_command("own-seat-done")
    def finish(self, app: App, _value: str) -> None:
        self.back(app)

    def back(self, app: App) -> None:
        joining.correct(app, self.own_name, self.face)
        app.close()


JOIN = Feature(joining.JoinScreen, OwnSeatDialog)


@JOIN.command("join-table")
def scan(app: App, _value: str) -> None:
    state = app.state
    if state.guest:
        state.guest.stop_answering()
    joining.scan(app)


@JOIN.command("accept-invitation")
def accept(app: App, link: str) -> None:
    joining.accept(app, link)


@JOIN.command("return-to-table")
def come_back(app: App, _value: str) -> None:
    joining.come_back(app, joining.JoinScreen())


@JOIN.command("hand-phone-over")
def hand_over(app: App, _value: str) -> None:
    """Let someone else be the guest. They get any seat, so then ask first."""
    state, guest = app.state, app.state.guest
    if not (
        guest
        and guest.table
        and (person := picked(app, _("Who has the phone now?"), [guest.person.id]))
    ):
        return
    snapshot = guest.table.snapshot
    if snapshot and not snapshot.over and (player := snapshot.view.player) is not None:
        name, owner = state.names()[person.id], guest.table.you.name or numbered(player)
        if not confirm_takeover(app, name, owner, snapshot.view.scores[player]):
            return
    joining.hand_to(app, guest, person)
    app.dialogs.clear()


@JOIN.command("claim", "claim-person")
def claim(app: App, value: str) -> None:
    """Answer "Who are you?": with a seat counted from 1, a person's id, or nobody's."""
    table = app.state.guest and app.state.guest.table
    for person, seat in (table.offers if table else None) or ():
        if value in {person.id, seat is not None and str(seat + 1)}:
            joining.claim(app, person)
    if not value:
        joining.claim(app, None)


@JOIN.command("unclaim")
def take_the_answer_back(app: App, _value: str) -> None:
    if guest := app.state.guest:
        guest.claim(None)
        if owner := app.state.people.find(guest.introduction.instead_of):
            joining.hand_to(app, guest, owner)


@JOIN.field("help")
def set_help(app: App, name: str, text: str) -> None:
    guest = app.state.guest
    if guest and guest.table:
        guest.set_help(with_field(guest.help, name, text))


@JOIN.command("sit")
def sit(app: App, player: str) -> None:
    if app.state.guest:
        app.state.guest.sit(int(player) if player else None)


@JOIN.command("stand-in")
def stand_in(app: App, level: str) -> None:
    guest = app.state.guest
    if guest and guest.session and guest.table and guest.table.snapshot:
        guest.session.ask(SetBot(level or None), guest.table.snapshot.view.player)
        app.dialogs.clear()


@JOIN.command("move-on")
def move_on(app: App, _value: str) -> None:
    if app.state.guest:
        app.state.guest.move_on()


@JOIN.command("leave-table")
def leave(app: App, _value: str) -> None:
    session = app.state.session
    if session and session.snapshot.over:
        app.show("start")
        return
    if session:
        text = _("A bot plays for you. To come back, you need a new invitation.")
    else:
        text = _("To come back, you need a new invitation.")
    if confirmed(app, text, _("Leave the table")):
        app.show("start")
