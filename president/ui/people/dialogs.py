"""The people that this device knows: to pick from, and to look after."""

from collections.abc import Collection, Iterable, Mapping

from president.locale import _
from president.locale.faces import FACE_WORDS
from president.protocol.names import is_chosen, shown
from president.protocol.seats import FACES, Person
from president.ui.parts.controls import button, dialog, draft_input, tile, with_button
from president.ui.parts.faces import avatar
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State


def picker(state: State) -> Node:
    wanted = state.person_wanted
    if wanted is None:
        raise LookupError("nobody is being picked")
    # Someone without a name of their own is worth merging, but not worth picking for a seat.
    known = [
        person._replace(name=state.setup.in_company(person.name)) if wanted.nameless else person
        for person in state.settings.people
        if person.id not in wanted.taken
        and (is_chosen(person.name) or person.id in wanted.nameless or not wanted.can_add)
    ]
    label = _("What is your name?") if wanted.naming else _("Someone new")
    verb = _("Done") if wanted.naming else _("Add")
    adding = wanted.can_add and _name_field(state, label, "someone_new", "add-person", verb)
    return dialog(wanted.title, _grid("pick", known), adding)


def everyone(state: State) -> Node:
    known = list(state.settings.people)
    note = _("Tap a person to change their name or face.") if known else _("Nobody has played yet.")
    return dialog(_("People"), h("p", note), _grid("edit-person", known))


def editor(state: State) -> Node:
    person = state.settings.people.find(state.editing)
    if person is None:
        return dialog(_("People"), h("p", _("That person has been removed.")))
    setup, people = state.setup, state.settings.people
    seated = [seat.person for seat in setup.seats(people)]
    if person.id in seated:
        owners = setup.faces_beside(seated.index(person.id), people)
    else:
        at_the_table = {seat.face: seat.name for seat in setup.seats(people) if not seat.bot}
        owners = people.faces_beside(person.id) | at_the_table
    return dialog(
        shown(person.name),
        _name_field(state, _("Name"), "rename", "rename", _("Rename")),
        face_picker("set-face", person.face, owners),
        h(
            "div.tiles",
            len(list(people)) > 1 and tile("merge-person", "people", _("Same person as…")),
            tile("remove-person", "trash", _("Remove")),
        ),
        footer=[button("person-done", _("Done"), look="primary")],
    )


def face_picker(
    action: str, chosen: str, owners: Mapping[str, str], may_sit: Collection[str] = ()
) -> Node:
    """Offer every face. Another's says whose it is, and only those in `may_sit` can be tapped."""

    def offer(face: str) -> Node:
        owner = face != chosen and face in owners and shown(owners[face])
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


def _grid(action: str, people: Iterable[Person]) -> Child:
    buttons = [
        button(action, avatar(one.face), h("b", shown(one.name)), look="row", value=one.id)
        for one in sorted(people, key=lambda one: one.name.casefold())
    ]
    return bool(buttons) and h("div.name-grid", buttons)


def _name_field(state: State, label: str, draft: str, action: str, verb: str) -> Node:
    entry = draft_input(draft, state.drafts, _("Name"), action)
    return with_button(label, entry, action, verb, typed=state.drafts.get(draft, ""))
