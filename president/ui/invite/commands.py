"""The host's commands about its guests."""

from functools import partial

from president.locale import _
from president.protocol.names import shown
from president.protocol.seats import Person
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.invite import dialogs, hosting
from president.ui.invite.dialogs import reception_of, seat_of
from president.ui.state import PersonWanted

INVITE = Feature(dialogs={"invite": dialogs.invitation, "guests": dialogs.guests})


def _name_of(app: App, guest: str) -> str:
    people = (listed.person for listed in reception_of(app.state).guests)
    return next((shown(person.name) for person in people if person.id == guest), "")


@INVITE.command("invite")
def invite(app: App, _value: str) -> None:
    app.state.dialogs.clear()  # so that closing it leads back to the table
    app.open("invite")
    app.have_guests()


@INVITE.command("call-guests-back")
def call_back(app: App, _value: str) -> None:
    app.have_guests()
    reception_of(app.state).call_back()


@INVITE.field("reply", "invitation")
def paste(app: App, name: str, text: str) -> None:
    app.state.drafts[name] = text


@INVITE.command("admit")
def admit(app: App, _value: str) -> None:
    if code := app.state.drafts.pop("reply", "").strip():
        hosting.admit(app.state, reception_of(app.state), code)


@INVITE.command("copy-code")
def copy_code(app: App, _value: str) -> None:
    if (pairing := app.state.pairing) is None:
        return

    def tell(copied: bool) -> None:
        pairing.copied = copied
        if not copied:
            advice = _("Select the text and copy it yourself.")
            app.state.tell(f"{advice} {pairing.code}")

    app.device.copy(pairing.code, tell)


@INVITE.command("retry-camera")
def retry_camera(app: App, _value: str) -> None:
    app.device.peers().camera.point(None)  # the next tick asks for it again


@INVITE.field("only_table")
def set_only_table(app: App, _name: str, text: str) -> None:
    reception_of(app.state).only_table = text == "true"
    app.have_guests()  # which stores it


@INVITE.command("hand-to-bot")
def hand_to_bot(app: App, guest: str) -> None:
    reception_of(app.state).hand_to_bot(guest)


@INVITE.command("play-on-host")
def play_on_host(app: App, guest: str) -> None:
    reception = reception_of(app.state)
    if any(listed.present and listed.person.id == guest for listed in reception.guests):
        text = _("{name} is disconnected, and plays on this device.")
        move = partial(reception.play_on_host, guest)
        app.ask(text.format(name=_name_of(app, guest)), _("Play on this device"), move)
    else:
        reception.play_on_host(guest)


@INVITE.command("remove-guest")
def remove(app: App, guest: str) -> None:
    if seat_of(app.state, guest):
        text = _("{name} is disconnected, and a bot plays for them.")
    else:
        text = _("{name} is disconnected.")
    remove_them = partial(reception_of(app.state).remove, guest)
    app.ask(text.format(name=_name_of(app, guest)), _("Remove"), remove_them)


@INVITE.command("recognise")
def recognise(app: App, guest: str) -> None:
    reception, name = reception_of(app.state), _name_of(app, guest)

    def ask(person: Person) -> None:
        text = _("{name} becomes {other}, who gets the records of both. This cannot be undone.")
        merge = partial(reception.recognise, guest, person)
        app.ask(text.format(name=name, other=shown(person.name)), _("Merge"), merge)

    taken = frozenset(listed.person.id for listed in reception.guests if listed.present)
    title = _("Who is {name} really?").format(name=name)
    app.pick_person(PersonWanted(title, ask, taken, can_add=False))
