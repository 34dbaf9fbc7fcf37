"""Seating people and bots at the start screen's table."""

from contextlib import suppress
from functools import partial

from president.locale import _
from president.protocol.names import is_chosen, shown, tidy
from president.protocol.seats import SEATS, Person
from president.store.nameless import at_the_table, choose_face, give_name, keeping_faces
from president.store.setup import PERSON
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.seating import chair, seats_and_help
from president.ui.state import PersonWanted, State

SEATING = Feature(dialogs={"chair": chair.draw, "seats": seats_and_help.draw})

# A draft from when a face is picked in a seat's dialog: the id of a person made up to wear it.
_MADE_FOR_THE_FACE = "made_for_the_face"


@SEATING.command("add-seat")
def add_seat(app: App, _value: str) -> None:
    if (number := app.state.setup.players) < SEATS[-1]:
        fill_in(app, "players", str(number + 1))
        fill_in(app, f"holder.{number}", PERSON)
        edit_seat(app, str(number))
        app.state.chair_is_new = True


@SEATING.command("edit-seat")
def edit_seat(app: App, number: str) -> None:
    app.state.chair, app.state.chair_is_new = int(number), False
    for draft in "new_name", _MADE_FOR_THE_FACE, chair.LEVEL_DRAFT:
        app.state.drafts.pop(draft, None)
    app.open("chair")


def _take_the_name(app: App) -> None:
    state, people = app.state, app.state.settings.people
    name, seats = tidy(state.drafts.get("new_name", "")), state.setup.seats(people)
    if name and state.chair in state.setup.person_seats:
        known = people.find_by_name(name)
        if known and known.id in {seat.person for seat in seats} - {seats[state.chair].person}:
            state.answer(_("{name} is already at the table.").format(name=shown(known.name)))
            return
        seat = seats[state.chair]
        _seat(state, state.chair, _name_in_seat(state, state.chair, name))
        if known and is_chosen(known.name) and _MADE_FOR_THE_FACE in state.drafts:
            choose_face(state.setup, people, state.chair, seat.face)
            if made_up := people.find(state.drafts[_MADE_FOR_THE_FACE]):
                people.merge(made_up, known)
        app.keep_settings()
    state.drafts.pop("new_name", None)


@SEATING.closing("chair")
def leave_seat(app: App, _value: str) -> None:
    """Keep what was typed. A seat added for a person who got no name or face was a slip."""
    _take_the_name(app)
    state, setup = app.state, app.state.setup
    if state.chair_is_new and state.chair in setup.person_seats and not setup.picks[state.chair]:
        _remove_the_chair(app)


@SEATING.command("seat-done")
def finish_seat(app: App, _value: str) -> None:
    _take_the_name(app)
    if "new_name" not in app.state.drafts:  # a name that was refused can be put right
        app.close()


@SEATING.command("remove-seat")
def remove_seat(app: App, _value: str) -> None:
    if app.state.chair < app.state.setup.players > SEATS[0]:
        _remove_the_chair(app)
    app.close()


def _remove_the_chair(app: App) -> None:
    state = app.state
    with keeping_faces(state.setup, state.settings.people):
        state.setup.remove(state.chair)
    app.keep_settings()


@SEATING.command("seat-face")
def set_face(app: App, face: str) -> None:
    state, people = app.state, app.state.settings.people
    if state.chair in state.setup.person_seats:
        known = {person.id for person in people}
        choose_face(state.setup, people, state.chair, face)
        picker = state.setup.picks[state.chair]
        if picker not in known:
            state.drafts[_MADE_FOR_THE_FACE] = picker
        state.drafts.setdefault(_MADE_FOR_THE_FACE, "")
        app.keep_settings()


@SEATING.command("seat-owner")
def seat_owner(app: App, face: str) -> None:
    """Seat whoever has this face, and close: one more tap among the faces would change theirs."""
    state, people = app.state, app.state.settings.people
    if state.chair in state.setup.person_seats:
        owners = state.setup.faces_beside(state.chair, people)
        if owner := people.find_by_name(owners.get(face, "")):
            _seat(state, state.chair, owner)
            app.keep_settings()
    app.close()


@SEATING.command("pick-seat")
def pick_seat(app: App, number: str) -> None:
    state = app.state
    at = min(int(number), state.setup.players - 1)
    is_unnamed = not is_chosen(state.setup.seats(state.settings.people)[at].name)
    naming = partial(_name_in_seat, state, at) if is_unnamed else None
    app.pick_person(PersonWanted(_("Who sits here?"), partial(_seat, state, at), naming=naming))


@SEATING.command("pick-lone")
def pick_lone(app: App, _value: str) -> None:
    state, people = app.state, app.state.settings.people

    def choose(person: Person) -> None:
        for setup in state.setup, state.settings.setup:
            setup.pick_lone(person, people)

    seat = state.setup.lone_player(people)
    is_unnamed = not (is_chosen(seat.name) or state.setup.person_seats[1:])
    naming = partial(give_name, people, seat, state.setup.lone) if is_unnamed else None
    nameless = frozenset(person.id for person in at_the_table(state.setup, people))
    app.pick_person(PersonWanted(_("Who is playing"), choose, naming=naming, nameless=nameless))


@SEATING.field("players", "humans", "bots", "holder", "manners")
def fill_in(app: App, name: str, text: str) -> None:
    state = app.state
    if name == f"holder.{state.chair}" and state.chair in state.setup.bot_seats:
        state.drafts[chair.LEVEL_DRAFT] = state.setup.holders[state.chair]
    # An entry such as "Mixed" only describes, and changes nothing.
    with suppress(ValueError), keeping_faces(state.setup, state.settings.people):
        state.setup.set(name.removesuffix(".level"), text)
    app.keep_settings()


@SEATING.field("keep_seats")
def keep_seats(app: App, _name: str, text: str) -> None:
    fill_in(app, "reseat", "false" if text == "true" else "true")


def _seat(state: State, number: int, person: Person) -> None:
    # A link's table is for one match only, but who sits at it is worth remembering.
    with keeping_faces(state.setup, state.settings.people):
        for setup in state.setup, state.settings.setup:
            setup.pick(number, person)


def _name_in_seat(state: State, number: int, name: str) -> Person:
    setup, people = state.setup, state.settings.people
    number = min(number, setup.players - 1)  # another tab may have made the table smaller
    with keeping_faces(setup, people):
        person = give_name(people, setup.seats(people)[number], setup.picks[number], name)
        setup.pick(number, person)
    return person
