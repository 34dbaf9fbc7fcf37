"""The list of guests, and the parts of it that the invitation shows too."""

from president.locale import _
from president.protocol.guests import GuestStatus
from president.protocol.seats import Seat
from president.ui.shared.controls import button, dialog, done_button, switch
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.members import claims
from president.ui.shared.pairing.ports import GuestServer
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


def server_of(state: State) -> GuestServer:
    if state.server is None:
        raise LookupError("there are no guests")
    return state.server


def seat_of(state: State, guest: str) -> Seat | None:
    session = state.session
    company = [session.snapshot.seats[p] for p in session.snapshot.company] if session else []
    return next((seat for seat in company if seat.person == guest), None)


def draw(state: State) -> Node:
    server = server_of(state)
    rows = [_guest(state, guest) for guest in server.guests]
    return dialog(
        _("Guests"),
        only_table(state, server),
        claims(state),
        rows or h("p", _("Nobody has joined yet.")),
        footer=[button("invite", icon("phone"), _("Invite")), done_button()],
    )


def arrivals(state: State, server: GuestServer) -> Node:
    """Tick off those who have come, and show who is still missing: from this table or the last."""
    here = {guest.person: guest.present for guest in server.guests}
    last_time = () if state.session else filter(None, map(state.people.find, state.setup.phones))
    here |= {person: False for person in last_time if person.id not in state.on_phones}
    called = state.names(*here)
    names = (
        h(
            "span.who",
            avatar(person.face),
            h("b", called[person.id]),
            icon("check") if has_come else h("small", _("still missing")),
            key=person.id,
            data_missing=not has_come,
        )
        for person, has_come in here.items()
    )
    note = _("Connecting…") if server.arriving else not here and _("Nobody has joined yet.")
    return h("div.arrivals", names, note and h("span", note), role="status")


def only_table(state: State, server: GuestServer) -> Child:
    note = _("It lies in the middle and holds no cards. Everyone plays on a phone.")
    label = _("This device is only the table")
    return not state.session and switch("only_table", label, on=server.only_table, note=note)


def _guest(state: State, guest: GuestStatus) -> Node:
    person, session = guest.person, state.session
    seat = seat_of(state, person.id)
    if not guest.present:
        status = _("Away")
    elif session and seat is None:
        status = _("Has no seat yet")
    else:
        status = _("Connected")
    caption = h("span.caption", h("b", state.names(person)[person.id]), h("small", status))
    return h(
        "div.member.guest",
        h("span.who", avatar(person.face), caption),
        seat and button("play-on-host", _("Play on this device"), value=person.id),
        bool(seat and not seat.bot and not guest.present)
        and button("hand-to-bot", _("Let a bot play"), value=person.id),
        button("remove-guest", _("Remove"), value=person.id),
        key=person.id,
    )
