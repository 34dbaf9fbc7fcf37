"""People, as the start screen, a match and the score sheet all list them and pick among them."""

from collections.abc import Collection, Iterable, Mapping

from president.locale import _
from president.locale.names import FACE_WORDS
from president.protocol.seats import FACES, Person
from president.store.people import Doubt
from president.ui.shared.controls import button
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import point_count

_FEWEST_FREE_FACES = 6


def person_button(action: str, number: int, person: Person, name: str) -> Node:
    """Show who has a seat, as a button that picks someone else."""
    note = not person.name and h("small", _("Tap to choose a name"))
    parts = avatar(person.face), h("span.caption", h("b", name), note), icon("swap")
    return button(action, parts, look="person", value=number, data_nameless=bool(note))


def solo_player_button(state: State) -> Node:
    """Show who plays a hand for one."""
    person = state.setup.solo_player(state.people)
    return person_button("pick-solo", 0, person, state.names()[person.id])


def people_grid(action: str, people: Iterable[Person], names: Mapping[str, str]) -> Child:
    buttons = [
        button(action, avatar(one.face), h("b", names[one.id]), look="row", value=one.id)
        for one in sorted(people, key=lambda one: names[one.id].casefold())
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


def same_person(action: str, doubt: Doubt, title: str, names: Mapping[str, str]) -> Node:
    """Ask whether someone from another device is a person here. The value is their two ids."""
    stranger = doubt.stranger
    choices = (
        button(
            action,
            avatar(one.face),
            h("span.caption", h("b", names[one.id]), h("small", _("The same person"))),
            look="row",
            value=f"{one.id}\n{stranger.id}",
        )
        for one in doubt.may_be
    )
    other = h("span.caption", h("b", _("Someone else")))
    return h(
        "section.same-person",
        h("p.who", avatar(stranger.face), h("b", title)),
        h(
            "div.name-grid",
            choices,
            button(action, icon("plus"), other, look="row", value=f"\n{stranger.id}"),
        ),
        key=stranger.id,
    )


def guest_doubts(state: State, *, named_only: bool = False) -> list[Node]:
    """Ask the host about each guest whom it may know under another id."""
    guests = [one for one in (state.server.guests if state.server else ()) if one.may_be]
    names = state.names(*(one.person for one in guests)) if guests else {}
    title = _("{name} is on a phone. Does this device know them already?")
    return [
        same_person(
            "same-guest",
            Doubt(person, list(may_be)),
            title.format(name=person.name or names[person.id]),
            names,
        )
        for person, _present, may_be in guests
        if person.name or not named_only
    ]


def member(player: int, name: str, face: str, score: int | None, *controls: Child) -> Node:
    caption = h(
        "span.caption", h("b", name), score is not None and h("small", point_count(score or 0))
    )
    return h("div.member", h("span.who", avatar(face), caption), controls, key=player)


def leave_button(action: str, player: int, name: str, *, allowed: bool) -> Node:
    label = _("Sit out: {name}").format(name=name)
    return button(action, _("Sit out"), value=player, aria_label=label, disabled=not allowed)


def return_button(action: str, player: int, name: str, *, allowed: bool) -> Node:
    label = _("Come back: {name}").format(name=name)
    return button(action, _("Come back"), value=player, aria_label=label, disabled=not allowed)
