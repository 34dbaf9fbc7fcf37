"""People with no name are numbered by their seats, so a child knows herself only by her face."""

from collections.abc import Iterator
from contextlib import contextmanager

from president.protocol.names import YOU, is_chosen, is_numbered, numbered
from president.protocol.seats import Person, Seat, free_face
from president.store.people import People
from president.store.setup import Setup

_FIRST = YOU, numbered(1)  # one person, alone and in company


@contextmanager
def keeping_faces(setup: Setup, people: People, *, but: int | None = None) -> Iterator[None]:
    """Let all keep their faces through a change to the table, though their numbers may change."""
    seats = setup.seats(people)
    if but is None:  # the bots need not move for good at each face that someone tries on
        setup.keep_the_cast(seats)
    before = _nameless(setup, seats)
    if but is not None:  # the seat whose face is being chosen
        before.pop(setup.cast[but], None)
    yield
    after = _nameless(setup, setup.seats(people))
    faces = {mark: before[mark].face for mark in after if mark in before}
    if all(after[mark].face == face for mark, face in faces.items()):
        return
    worn = [*faces.values(), *(seat.face for seat in setup.seats(people))]
    for mark, seat in after.items():
        face = faces.get(mark) or (free_face(worn) if seat.face in faces.values() else seat.face)
        worn.append(face)
        _give_face(people, seat.name, face)


def choose_face(setup: Setup, people: People, number: int, face: str) -> None:
    """Give whoever has a seat another face."""
    seat = setup.seats(people)[number]
    selves = _selves(people, seat, setup.picks[number])
    with keeping_faces(setup, people, but=number):
        _give_face(people, seat.name, face)
    person = people.called(seat.name)
    setup.picks[number] = person.id
    if seat.person in {person.id, ""}:  # and not someone who has come back by their face
        for same in selves:
            people.change(same._replace(face=face))


def give_name(people: People, seat: Seat, pick: str, name: str) -> Person:
    """Give the person who has typed `name` in a seat, for which `pick` was picked so far.

    Someone with no name keeps their face. They keep their records too if the seat has been
    theirs, but a newcomer does not get those of whoever had its number last.
    """
    if is_chosen(seat.name) or people.find_by_name(name) or not is_chosen(name):
        return people.called(name)
    if not (selves := _selves(people, seat, pick)):
        return people.called(name, seat.face)
    people.change(person := selves[0]._replace(name=name, face=seat.face))
    for same in selves[1:]:
        people.merge(same, person)
    return person


def at_the_table(setup: Setup, people: People) -> list[Person]:
    """List those at a table of several who have no name, as each is known when playing alone."""
    if not setup.person_seats[1:]:
        return []
    return [
        people.in_seat(seat._replace(name=YOU) if seat.name in _FIRST else seat)
        for seat in _nameless(setup, setup.seats(people)).values()
    ]


def _selves(people: People, seat: Seat, pick: str) -> list[Person]:
    """List the made-up names under which whoever has this seat is known to have sat here."""
    if is_chosen(seat.name):
        return []
    first = map(people.find_by_name, _FIRST if seat.name in _FIRST else ())
    alike = [
        one
        for one in (people.find(pick), *first)
        if one and not is_chosen(one.name) and (one.id == seat.person or one.face == seat.face)
    ]
    own = people.find(seat.person)
    return list(dict.fromkeys([own, *alike] if own and alike else alike))


def _give_face(people: People, name: str, face: str) -> None:
    """Let `name` wear a face. A number goes to whoever has that face, and so finds her records."""
    wearers = [one for one in people if one.face == face and is_numbered(one.name)]
    if is_numbered(name) and wearers and all(one.name != name for one in wearers):
        people.renumber(wearers[0], name)
    else:
        people.change(people.called(name, face)._replace(face=face))


def _nameless(setup: Setup, seats: list[Seat]) -> dict[str, Seat]:
    """Find them by their seats' places in the cast, which go with a seat when it moves up."""
    return {setup.cast[at]: seats[at] for at in setup.person_seats if not is_chosen(seats[at].name)}
