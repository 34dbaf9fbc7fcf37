"""People, as the start screen, a match and the score sheet all list them and pick among them."""

from collections.abc import Collection, Iterable, Mapping

from president.locale import _
from president.locale.names import FACE_WORDS
from president.protocol.names import numbered
from president.protocol.seats import FACES, Person
from president.protocol.text import as_read
from president.ui.shared.controls import button
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_FEWEST_FREE_FACES = 6


def person_button(action: str, number: int, person: Person, name: str) -> Node:
    """Show who has a seat, as a button that picks someone else."""
    note = not person.name and h("small", _("Tap to choose a name"))
    parts = avatar(person.face), h("span.caption", h("b", name), note), icon("swap")
    return button(action, parts, look="person", value=number)


def solo_player_button(state: State) -> Node:
    """Show who plays a hand for one."""
    person = state.setup.solo_player(state.people)
    return person_button("pick-solo", 0, person, state.names()[person.id])


def people_grid(action: str, people: Iterable[Person], names: Mapping[str, str]) -> Child:
    buttons = [
        button(action, avatar(one.face), h("b", names[one.id]), look="row", value=one.id)
        for one in sorted(people, key=lambda one: as_read(names[one.id]))
    ]
    return bool(buttons) and h("div.name-grid", buttons)


def faces_in_use(state: State, person: str) -> dict[str, Person]:
    """Give the owner of each face that a person cannot pick.

    Those at the table keep theirs, and so do those who are away while enough are left to pick from.
    """
    away = {one.face: one for one in state.people if one.id != person}
    seated = {one.face: one for one in state.setup.persons if one.id != person}
    return away | seated if len(FACES) - len(away | seated) >= _FEWEST_FREE_FACES else seated


def face_picker(
    action: str, chosen: str, owners: Mapping[str, str], may_sit: Collection[str] = ()
) -> Node:
    """Offer every face. Another's says whose it is, and only those in `may_sit` can be tapped."""

    def offer(face: str) -> Node:
        owner = face != chosen and owners.get(face)
        return button(
            "seat-owner" if owner and face in may_sit else action,
            h("span", avatar(face), role="img", aria_label=_(FACE_WORDS[face])),
            owner and h("span.plate", h("b", owner)),
            look="face",
            value=face,
            aria_pressed=face == chosen,
            disabled=bool(owner) and face not in may_sit,
        )

    return h("div.faces", map(offer, FACES), role="group", aria_label=_("Face"))


def claims(state: State) -> list[Node]:
    """Ask the host about each guest who has claimed a seat after the deal."""

    def question(guest: Person, claimed: Person) -> Node:
        seats = state.session.snapshot.seats if state.session else ()
        at = next((at for at, seat in enumerate(seats) if seat.person == claimed.id), None)
        name = claimed.name or (_(FACE_WORDS[claimed.face]) if at is None else numbered(at))
        title = _("A phone says that it is {name}’s. Is that right?").format(name=name)
        no = button("refuse-claim", _("No"), value=guest.id)
        yes = button("grant-claim", _("Yes"), look="primary", value=guest.id)
        asked = h("p.who", avatar(claimed.face), h("b", title))
        return h("section.same-person", asked, h("div.actions", no, yes), key=guest.id)

    guests = state.server.guests if state.server else []
    return [question(one.person, one.claimed) for one in guests if one.claimed and one.present]
