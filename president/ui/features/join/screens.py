"""A guest on the way in, and one who has no cards yet."""

from president.locale import _
from president.locale.names import FACE_WORDS
from president.protocol.frames import Table
from president.protocol.guests import PairingReport
from president.protocol.names import numbered
from president.protocol.seats import DEFAULT_LEVEL, SEATS, Person
from president.ui.shared.absence import out_of_touch
from president.ui.shared.controls import button, dialog, draft_input, field
from president.ui.shared.faces import avatar
from president.ui.shared.helping import help_fields
from president.ui.shared.icons import icon
from president.ui.shared.members import face_picker
from president.ui.shared.pairing.advice import advice, notes_on_this_browser
from president.ui.shared.pairing.codes import (
    Pairing,
    copy_button,
    own_code,
    paste_field,
    step,
    viewfinder,
)
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


def draw(state: State, pairing: Pairing | None, pasted: str, own_name: str) -> Node:
    guest, way_out = state.guest, button("back", _("Cancel"))
    body: Child
    if pairing is None and guest and (table := guest.table):
        is_asked = table.offers is not None
        body = [
            _heading(_("Who are you?") if is_asked else _("You are in!")),
            not guest.connection.present and out_of_touch(state),
            who_are_you(table, own_name) if is_asked else _seats(table),
            _others(table),
            not is_asked and _identity(state, table.you, own_name, "name-self"),
            notes_on_this_browser(state),
        ]
        way_out = button("leave-table", _("Leave the table"))
    elif pairing and guest and guest.is_answering:
        body = _replying(state, pairing, guest.connection.report)
    elif pairing and pairing.facing:
        body = _scanning(state, pairing, pasted)
    else:
        body = _returning(overdue=bool(pairing and pairing.overdue))
    return h("main.lone.joining", h("div.panel", body, way_out))


def who_are_you(table: Table, typed: str | None) -> Child:
    """Offer the faces that the host has, and unless `typed` is None a field for a new name."""
    if claimed := table.claimed:
        note = h("b", _("Waiting for the host to say yes…"))
        waiting = h("p.who", avatar(claimed.face), note, role="status")
        return [waiting, button("unclaim", _("That is not me"))]

    def choice(person: Person, seat: int | None) -> Node:
        label = _(FACE_WORDS[person.face]) if seat is None else numbered(seat)
        action, value = ("claim-person", person.id) if seat is None else ("claim", seat + 1)
        name = h("b", person.name or label)
        return button(action, avatar(person.face), name, look="row", value=value)

    new = button("claim-person", icon("plus"), h("b", _("Someone new")), look="row", value="")
    entry = draft_input("own_name", typed or "", table.you.name or _("Name"), "name-self")
    return [
        h("div.name-grid", (choice(*offer) for offer in table.offers or ()), new),
        typed is not None and field(_("Or type your name"), entry),
    ]


def _others(table: Table) -> Child:
    faces = (
        h("span.who", avatar(one.face), h("b", one.name or _(FACE_WORDS[one.face])), key=one.id)
        for one in table.others
    )
    return bool(table.others) and [h("h2", _("Also here")), h("div.arrivals", faces)]


def own_seat(state: State, own_name: str, face: str | None) -> Node:
    guest = state.guest
    if guest is None or guest.table is None:
        raise LookupError("this device is no guest")
    table, session = guest.table, state.table
    choice: Child = _seats(table)
    if table.snapshot and (player := table.snapshot.view.player) in table.snapshot.company:
        if table.snapshot.seats[player].bot:
            choice = button("stand-in", _("Take my seat back"), value="")
        else:
            choice = button("stand-in", _("Let a bot play for me"), value=DEFAULT_LEVEL)
        others = [table.snapshot.seats[at] for at in table.snapshot.company if at != player]
        can_spare = len(others) >= SEATS[0] and any(seat.person for seat in others)
        sit_out = button("leave", _("Sit out"), value=player, disabled=not can_spare)
        choice = [choice, session.between_hands and sit_out]
    done = button("own-seat-done", _("Done"), look="primary")
    return dialog(
        _("Your seat"),
        choice,
        table.offers is not None and [h("h3", _("Who are you?")), who_are_you(table, None)],
        _identity(
            state, table.you._replace(face=face or table.you.face), own_name, "own-seat-done"
        ),
        footer=[done],
    )


def _heading(text: str) -> Node:
    """Take the focus at each step, or it would fall on the way out."""
    return h("h1", text, key=text, tabindex=-1, data_focus=True)


def _scanning(state: State, pairing: Pairing, pasted: str) -> Child:
    text = _(
        "Ask the host to tap Play together. Then point this camera at the code on their screen."
    )
    return [
        _heading(_("Back to the table") if state.guest else _("Join a table")),
        step("phone reads", _("Scan the host’s code"), text),
        viewfinder(pairing),
        paste_field("invitation", _("Or paste the invitation"), pasted, "accept-invitation"),
        notes_on_this_browser(state),
    ]


def _replying(state: State, pairing: Pairing, report: PairingReport) -> Child:
    text = _("Turn this screen towards the host’s camera, about a hand’s length from it.")
    cause = advice(state.installation, report, had_the_camera=pairing.had_the_camera)
    help_ = [_("Has the host read it, and nothing happens?"), " ", cause]
    ways = (
        button("join-table", _("Scan a new invitation")),
        button("copy-report", _("Copy a report")),
    )
    return [
        _heading(_("Almost there")),
        step("host reads", _("Show this code to the host"), text),
        own_code(pairing, _("QR code of the reply")),
        h("p.fine-print", pairing.overdue and help_, role="status"),
        ways if pairing.overdue else notes_on_this_browser(state),
        copy_button(pairing, _("Copy the reply")),
    ]


def _returning(*, overdue: bool) -> Child:
    text = _("The table was not found. Ask the host to tap Invite, and you get your seat back.")
    return [
        _heading(_("Back to the table")),
        h("p", text if overdue else _("Looking for the host…"), role="status"),
        button("join-table", _("Scan a new invitation"), look="primary" if overdue else "plain"),
    ]


def _seats(table: Table) -> Child:
    snapshot = table.snapshot
    if snapshot is None or snapshot.over:
        return h("p", _("Your cards come when the host starts a match."), role="status")
    if table.queued or snapshot.view.player in snapshot.company:
        return h("p", _("You are dealt in at the next hand."), role="status")
    # Someone who sits out has a seat to come back to, and may have no other.
    free = snapshot.company if snapshot.view.player is None else ()
    bots = [(at, snapshot.seats[at]) for at in free if not snapshot.seats[at].person]
    room = len(snapshot.company) < SEATS[-1]
    offers = (
        button(
            "sit",
            avatar(seat.face),
            h("b", _("Take over from {name}").format(name=seat.name)),
            look="row",
            value=player,
        )
        for player, seat in bots
    )
    return [
        h("p", _("A match is under way.") if bots or room else _("The table is full.")),
        room and button("sit", _("Deal me in at the next hand"), look="primary", value=""),
        bool(bots) and h("div.name-grid.seat-offers", offers),
    ]


def _identity(state: State, you: Person, typed: str, submits: str) -> Child:
    """Offer the two different things: to correct one's own name, and to hand the phone on."""
    note = _("That is you.") if you.name else _("Choose a name and a face.")
    label = _("Correct your name") if you.name else _("Your name")
    caption = h("span.caption", h("b", you.name or _("You")), h("small", note))
    other = button("hand-phone-over", _("Someone else plays"))
    if state.guest and state.guest.has_claimed and not state.session:
        other = button("unclaim", _("That is not me"))
    return [
        h("div.member", h("span.who", avatar(you.face), caption), other),
        field(label, draft_input("own_name", typed, you.name or _("Name"), submits)),
        help_fields(state, state.guest.help) if state.guest else None,
        face_picker("face-self", you.face, {}),
    ]
