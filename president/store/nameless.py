"""People with no name are numbered by their seats, so a child knows herself only by her face."""

from collections.abc import Iterator
from contextlib import contextmanager

from president.protocol.names import is_chosen, is_numbered
from president.protocol.seats import Seat, free_face
from president.store.people import People
from president.store.setup import Setup


@contextmanager
def keeping_faces(setup: Setup, people: People, *, but: int | None = None) -> Iterator[None]:
    """Let them keep their faces through a change to the table, though their numbers may change."""
    before = _nameless(setup, people)
    if but is not None:  # the seat whose face is being chosen
        before.pop(setup.cast[but], None)
    yield
    after = _nameless(setup, people)
    faces = {mark: before[mark].face for mark in after if mark in before}
    if all(after[mark].face == face for mark, face in faces.items()):
        return
    worn = [*faces.values(), *(seat.face for seat in setup.seats(people))]
    for mark, seat in after.items():
        face = faces.get(mark) or (free_face(worn) if seat.face in faces.values() else seat.face)
        worn.append(face)
        give_face(people, seat.name, face)


def give_face(people: People, name: str, face: str) -> None:
    """Let `name` wear a face. A number goes to whoever has that face, and so finds her records."""
    wearers = [one for one in people if one.face == face and is_numbered(one.name)]
    if is_numbered(name) and wearers and all(one.name != name for one in wearers):
        people.renumber(wearers[0], name)
    else:
        people.change(people.called(name, face)._replace(face=face))


def _nameless(setup: Setup, people: People) -> dict[str, Seat]:
    """Find them by their seats' places in the cast, which go with a seat when it moves up."""
    seats = setup.seats(people)
    return {setup.cast[at]: seats[at] for at in setup.person_seats if not is_chosen(seats[at].name)}
