"""Who plays, as the start screen, a match and the score sheet all list them."""

from president.locale import _
from president.protocol.names import is_chosen, shown
from president.protocol.seats import Seat
from president.store.setup import Setup
from president.ui.parts.controls import button
from president.ui.parts.faces import avatar
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import point_count


def person_button(action: str, number: int, seat: Seat) -> Node:
    """Show who has a seat, as a button that picks someone else."""
    note = not is_chosen(seat.name) and h("small", _("Tap to choose a name"))
    caption = h("span.caption", h("b", shown(seat.name)), note)
    parts = avatar(seat.face), caption, icon("swap")
    return button(action, parts, look="person", value=number, data_nameless=bool(note))


def lone_player_button(setup: Setup, seat: Seat) -> Node:
    """Show who plays a hand for one, under the name that they have at the table."""
    return person_button("pick-lone", 0, seat._replace(name=setup.in_company(seat.name)))


def member(player: int, name: str, face: str, score: int | None, *controls: Child) -> Node:
    caption = h(
        "span.caption",
        h("b", shown(name)),
        score is not None and h("small", point_count(score or 0)),
    )
    return h("div.member", h("span.who", avatar(face), caption), controls, key=player)


def leave_button(action: str, player: int, name: str, *, allowed: bool) -> Node:
    label = _("Sit out: {name}").format(name=shown(name))
    return button(action, _("Sit out"), value=player, aria_label=label, disabled=not allowed)


def return_button(action: str, player: int, name: str, *, allowed: bool) -> Node:
    label = _("Come back: {name}").format(name=shown(name))
    return button(action, _("Come back"), value=player, aria_label=label, disabled=not allowed)
