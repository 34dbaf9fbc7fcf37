"""What the host does for its guests between taps."""

from president.locale import N_, _
from president.protocol.codes import CodeError, write_invitation
from president.protocol.guests import Happening
from president.protocol.names import shown
from president.table.sitting import Phase
from president.ui.pairing.ports import Reception
from president.ui.pairing.progress import Pairing
from president.ui.pairing.reading import explain, newly_read, show_code
from president.ui.ports import Device, Lobby
from president.ui.state import State
from president.ui.weights import WeightsLoader

# A browser tells its address only once the camera is allowed, so the invitation waits for that.
_WAIT_FOR_THE_CAMERA = 2.0  # seconds
_NOTICES = {
    Happening.UNREACHABLE: N_(
        "The guest’s device could not be reached. Put both on the same Wi-Fi. If they are, it may"
        " keep devices apart, so use one phone’s hotspot. Then scan the new invitation."
    ),
    Happening.DROPPED: N_("{name} was disconnected, as their device sent what it should not."),
    Happening.OTHER_RELEASE: N_("{name} has a release of the game that cannot play with this one."),
    Happening.LEFT: N_("{name} has left the table."),
    Happening.NEWER_ROSTER: N_(
        "The list of guests is from a newer release. It is kept as it is, so after a reload guests"
        " must scan again."
    ),
}


def begin(state: State, device: Device, lobby: Lobby, weights: WeightsLoader) -> None:
    """Open the reception if it is not open, and keep its clock going while it is needed."""
    peers = device.peers()
    reception = state.reception = state.reception or lobby.open_reception(peers)
    drawn = state.outside_facts

    def tick() -> bool:
        nonlocal drawn
        state.catch_up_with_settings()
        reception.tick()
        peers.work(weights.work)
        if state.screen != "join":
            _mind_the_invitation(state, device, reception)
        while reception.notices:
            what, name = reception.notices.pop(0)
            state.tell(_(_NOTICES[what]).format(name=shown(name) or _("A guest")))
        if (facts := state.outside_facts) != drawn:
            drawn = facts
            peers.redraw()
        # The invitation may be under another dialog, and will be wanted again.
        return "invite" in state.dialogs or state.pairing is not None or not reception.is_idle

    peers.watch("hosting", tick)


def admit(state: State, reception: Reception, code: str) -> None:
    try:
        reception.admit(code)
    except CodeError as error:
        explain(state, error.fault)
    else:
        explain(state, None)
        state.withdraw(_(_NOTICES[Happening.UNREACHABLE]))


def mind_the_table(state: State, reception: Reception) -> None:
    """Bring the host's own screen and its reception into step, before a draw."""
    sitting = state.sitting
    if sitting is None or state.visit:
        return
    sitting.away = reception.away
    persons = [sitting.snapshot.seats[player].person for player in sitting.own_players]
    sitting.cover_always(on=sitting.apart and any(map(reception.has_had, persons)))
    changing = "company" in state.dialogs
    playing = any(not sitting.snapshot.seats[player].bot for player in sitting.own_players)
    in_sight = state.screen == "table" and not state.dialog
    watching = playing and in_sight and sitting.phase is not Phase.FINISHED
    reception.host_is_deciding = changing or watching


def _mind_the_invitation(state: State, device: Device, reception: Reception) -> None:
    peers = device.peers()
    if state.dialog != "invite":
        state.pairing = None
        peers.camera.point(None)
        return
    pairing = state.pairing = state.pairing or Pairing("user", peers.now())
    if code := newly_read(pairing, peers.camera):
        admit(state, reception, code)
    waited = peers.now() - pairing.since > _WAIT_FOR_THE_CAMERA
    first = pairing.invited_with is None and (pairing.camera != "asking" or waited)
    better = pairing.camera == "on" and pairing.invited_with not in {None, "on"}
    if first or better or (reception.cannot_invite and waited):
        pairing.invited_with, pairing.since = pairing.camera, peers.now()
        reception.invite()
    contact = reception.invitation if pairing.invited_with else None
    if contact or reception.cannot_invite:
        pairing.overdue = reception.cannot_invite
    usable = contact and contact.addresses and write_invitation(device.address(), contact)
    show_code(pairing, usable or "", device)
