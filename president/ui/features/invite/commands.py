"""What the host does for its guests: by its own clock, and at a command."""

from president.locale import N_, _
from president.protocol.guests import GuestEvent
from president.protocol.seats import Seat
from president.store.setup import Setup
from president.ui.features.invite import guests
from president.ui.features.invite.guests import seat_of, server_of
from president.ui.features.invite.invitation import InviteDialog, far_away
from president.ui.shared.app import App, Feature, Screen, stateless
from president.ui.shared.asking import confirmed
from president.ui.shared.pairing.ports import GuestServer
from president.ui.shared.state import State
from president.ui.shared.tree import Node

_NOTICES = {
    GuestEvent.UNREACHABLE: N_("The phone could not be reached."),
    GuestEvent.DROPPED: N_("{name} was disconnected, as their device sent what it should not."),
    GuestEvent.OTHER_RELEASE: N_(
        "{name} has a release of the game that cannot play with this one."
    ),
    GuestEvent.LEFT: N_("{name} has left the table."),
}


def _begin(app: App) -> GuestServer:
    """Open the server if it is not open, and keep its clock going while it is needed."""
    state, peers = app.state, app.device.peers()
    server = state.server = state.server or app.lobby.open_server(peers)
    drawn: object = None

    def tick() -> bool:
        nonlocal drawn
        state.data.catch_up()
        server.tick(state.setup)
        _invite_the_missing(app, server)
        peers.work(app.weights.work)
        invitation = next((one for one in app.dialogs if isinstance(one, InviteDialog)), None)
        if invitation and invitation is app.dialog:
            invitation.tick(app)
        elif app.screen.name != "join":
            peers.camera.point(None)
            if invitation:  # it is under another dialog, and will be wanted again
                invitation.pairing = None
        while server.notices:
            what, person = server.notices.pop(0)
            name = state.names(person)[person.id] if person else _("A guest")
            if not (invitation and what is GuestEvent.UNREACHABLE):  # which says it, with advice
                state.tell(_(_NOTICES[what]).format(name=name))
        if (facts := app.outside_facts) != drawn:
            drawn = facts
            peers.redraw()
        return invitation is not None or not server.is_idle

    peers.watch("hosting", tick)
    return server


def _invite_the_missing(app: App, server: GuestServer) -> None:
    """Put the invitation up when only a scan can help, and once for each time that is so."""
    if not server.needs_a_scan:
        app.state.has_asked_for_a_scan = False
    elif app.screen.is_main and app.phase != "finished" and not app.state.has_asked_for_a_scan:
        app.state.has_asked_for_a_scan = True
        if not any(isinstance(one, InviteDialog) for one in app.dialogs):
            app.open(InviteDialog(for_the_missing=True))


class GuestsDialog(Screen):
    """The list of guests."""

    name = "guests"

    def enter(self, app: App) -> None:
        _begin(app)

    def draw(self, state: State) -> Node:
        return guests.draw(state)


INVITE = Feature(InviteDialog, GuestsDialog, stateless("far-away", far_away))


@INVITE.command("host-guests")
def host_guests(app: App, _value: str) -> None:
    _begin(app)


@INVITE.command("call-guests-back")
def reconnect(app: App, _value: str) -> None:
    _begin(app).reconnect()


@INVITE.command("invite")
def invite(app: App, _value: str) -> None:
    app.dialogs.clear()  # so that closing it leads back to the table
    app.open(InviteDialog())


@INVITE.command("edit-guest")
def show_guests(app: App, _seat: str) -> None:
    app.open(GuestsDialog())


@INVITE.field("only_table")
def set_only_table(app: App, _name: str, text: str) -> None:
    _begin(app).only_table = text == "true"  # the next tick stores it


@INVITE.command("hand-to-bot")
def hand_to_bot(app: App, guest: str) -> None:
    server_of(app.state).hand_to_bot(guest)


@INVITE.command("play-on-host")
def play_on_host(app: App, guest: str) -> None:
    server = server_of(app.state)
    is_here = any(listed.present and listed.person.id == guest for listed in server.guests)
    text = _("{name} is disconnected, and plays on this device.").format(name=_name_of(app, guest))
    if not is_here or confirmed(app, text, _("Play on this device")):
        server.play_on_host(guest)


@INVITE.command("remove-guest")
def remove(app: App, guest: str) -> None:
    if seat_of(app.state, guest):
        text = _("{name} is disconnected, and a bot plays for them.")
    else:
        text = _("{name} is disconnected.")
    if confirmed(app, text.format(name=_name_of(app, guest)), _("Remove")):
        server_of(app.state).remove(guest)


@INVITE.command("grant-claim", "refuse-claim")
def answer_claim(app: App, guest: str) -> None:
    server_of(app.state).answer_claim(guest, granted=app.request.name == "grant-claim")


@INVITE.command("play-to-challenge")
def play_one_hand_alone(app: App, _value: str) -> None:
    state = app.state
    table = Setup(house=state.setup.house.as_chosen().with_rule("hands", "1"))
    table.put(0, Seat.of(state.setup.solo_player(state.people)))
    table.house = table.house.with_room_for(table.players)
    app.lobby.begin_match(table)
    app.run("deal")


def _name_of(app: App, person: str) -> str:
    guests = (guest.person for guest in server_of(app.state).guests)
    return app.state.names(*guests).get(person, _("A guest"))
