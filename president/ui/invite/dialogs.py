"""The invitation, and the list of guests."""

from president.locale import _
from president.protocol.guests import Listed
from president.protocol.names import shown
from president.protocol.seats import Seat
from president.ui.pairing.parts import copy_button, own_code, paste_field, step, viewfinder
from president.ui.pairing.ports import Reception
from president.ui.pairing.progress import Pairing
from president.ui.parts.controls import button, dialog, done_button, switch
from president.ui.parts.faces import avatar
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State


def reception_of(state: State) -> Reception:
    if state.reception is None:
        raise LookupError("there are no guests")
    return state.reception


def seat_of(state: State, guest: str) -> Seat | None:
    sitting = state.sitting
    company = [sitting.snapshot.seats[p] for p in sitting.snapshot.company] if sitting else []
    return next((seat for seat in company if seat.person == guest), None)


def invitation(state: State) -> Node:
    reception, pairing = reception_of(state), state.pairing or Pairing(None, 0)
    no_network = _(
        "This device has no network to invite anyone to. Join a Wi-Fi or a phone’s hotspot, and"
        " allow the camera. No internet is needed."
    )
    showing = h(
        "section",
        step(
            "phone reads",
            _("1. The guest scans this code"),
            _("With the phone’s camera, or with Join in the game. Use the same Wi-Fi."),
        ),
        h("div.code.no-network", h("p", no_network, role="status"))
        if pairing.overdue
        else own_code(pairing, _("QR code of the invitation")),
    )
    reading = h(
        "section",
        step(
            "host reads",
            _("2. The guest shows their code"),
            _("The phone now has a code of its own. Hold it up to this device’s camera."),
        ),
        viewfinder(pairing),
    )
    pasted = state.drafts.get("reply", "")
    return dialog(
        _("Invite"),
        h("div.pairing", showing, reading),
        _arrivals(reception),
        _only_table(state, reception),
        h("h3", _("Without a camera")),
        copy_button(pairing, _("Copy the invitation")),
        paste_field("reply", _("Paste the guest’s reply"), pasted, "admit"),
        footer=[
            *([button("open", _("Guests"), value="guests")] if reception.guests else []),
            done_button(),
        ],
    )


def guests(state: State) -> Node:
    reception = reception_of(state)
    rows = [_guest(state, guest) for guest in reception.guests]
    return dialog(
        _("Guests"),
        _only_table(state, reception),
        rows or h("p", _("Nobody has joined yet.")),
        footer=[button("invite", icon("phone"), _("Invite")), done_button()],
    )


def _arrivals(reception: Reception) -> Node:
    here = [guest.person for guest in reception.guests if guest.present]
    names = (h("span.who", avatar(one.face), h("b", shown(one.name)), key=one.id) for one in here)
    note = _("Connecting…") if reception.arriving else not here and _("Nobody has joined yet.")
    return h("div.arrivals", names, note and h("span", note), role="status")


def _only_table(state: State, reception: Reception) -> Child:
    note = _("It lies in the middle and holds no cards. Everyone plays on a phone.")
    label = _("This device is only the table")
    return not state.sitting and switch("only_table", label, on=reception.only_table, note=note)


def _guest(state: State, guest: Listed) -> Node:
    person, sitting = guest.person, state.sitting
    seat = seat_of(state, person.id)
    if not guest.present:
        status = _("Away")
    elif sitting and seat is None:
        status = _("Has no seat yet")
    else:
        status = _("Connected")
    caption = h("span.caption", h("b", shown(person.name)), h("small", status))
    return h(
        "div.member.guest",
        h("span.who", avatar(person.face), caption),
        seat and button("play-on-host", _("Play on this device"), value=person.id),
        bool(seat and not seat.bot and not guest.present)
        and button("hand-to-bot", _("Let a bot play"), value=person.id),
        guest.present and button("recognise", _("Same person as…"), value=person.id),
        button("remove-guest", _("Remove"), value=person.id),
        key=person.id,
    )
