"""Names and seats for guests."""

from collections.abc import Collection, Sequence
from itertools import count

from president.protocol.cast import bot_beside, is_taken, told_apart
from president.protocol.frames import ID
from president.protocol.names import as_stored, distinct, is_chosen, numbered
from president.protocol.seats import DEFAULT_LEVEL, SEATS, Person, Seat, free_face, fresh_id
from president.store.people import People


def person_for(
    claim: Person, so_far: Person | None, people: People, others: Sequence[Seat]
) -> Person:
    """Give a guest the name and the face that they ask for, but never another person's id or name.

    `others` are everyone else at the table. A guest with a name of their own is added to `people`.
    """
    known = [Seat.of(one) for one in people if not (so_far and one.id == so_far.id)]
    names = [seat.name for seat in (*known, *others)]
    ids = {seat.person for seat in (*known, *others)}
    is_free = claim.id not in ids and people.current_id(claim.id) == claim.id
    own_id = so_far.id if so_far else claim.id if is_free and ID.fullmatch(claim.id) else fresh_id()
    name = as_stored(claim.name)
    if name and is_chosen(name):
        person = Person(own_id, distinct(name, names), claim.face)
    elif so_far:
        person = so_far._replace(face=claim.face)
    else:
        name = next(numbered(number) for number in count(2) if numbered(number) not in names)
        return Person(own_id, name, free_face(seat.face for seat in (*known, *others)))
    if is_chosen(person.name) and people.find_by_name(person.name) in {None, people.find(own_id)}:
        people.change(person)
    return person


def with_guests(seats: Sequence[Seat], guests: Sequence[Person], *, only_table: bool) -> list[Seat]:
    """Put guests in the first bots' seats, and in new ones when there are no more."""
    at_the_host = {seat.person for seat in seats if seat.person} - {guest.id for guest in guests}
    seated = _bots_for(seats, at_the_host if only_table and guests else ())
    for guest in guests:
        if guest.id not in {seat.person for seat in seated}:
            player = next((at for at, seat in enumerate(seated) if not seat.person), len(seated))
            if player < SEATS[-1]:
                seated[player : player + 1] = [Seat.of(guest)]
    for player, seat in enumerate(seated):
        # Before the first deal, a bot can still make way for someone with its face or its name.
        if seat.bot and not seat.person and is_taken(seat.face, list(map(Seat.of, guests))):
            seated[player] = bot_beside(seated, seat.bot, player)
    return told_apart(seated)


def without(seats: Sequence[Seat], gone: Collection[str]) -> list[Seat]:
    """Give the seats of those who have gone to bots, unless that would leave nobody."""
    stays = any(seat.person and seat.person not in gone for seat in seats)
    return _bots_for(seats, gone if stays else ())


def bot_among(seats: Sequence[Seat], player: int) -> Seat:
    """Make a bot for a seat, at the level of the others."""
    level = next((seat.bot for seat in seats if seat.bot), DEFAULT_LEVEL)
    return bot_beside(seats, level, player)


def _bots_for(seats: Sequence[Seat], persons: Collection[str]) -> list[Seat]:
    seated = list(seats)
    for player, seat in enumerate(seats):
        if seat.person in persons:
            seated[player] = bot_among(seated, player)
    return seated
