"""Who holds each guest's device. A known id says so, and otherwise the guest is asked."""

from president.host.guests.guest_list import GuestList
from president.host.guests.remote import RemoteGuest
from president.protocol.cast import bot_among
from president.protocol.frames import ID, Introduce, Offer
from president.protocol.help import Help
from president.protocol.intent import SetHelp
from president.protocol.names import same_name
from president.protocol.seats import Person, Seat, free_face, fresh_id

_MOST_OFFERS = 60


def offers(guests: GuestList) -> tuple[Offer, ...]:
    """List those whom a new guest may be: first those at the table, and none who has a phone."""
    seats = guests.seats if guests.going_on else guests.setup.seats
    found = {one.person: Offer(one.as_person(), at) for at, one in enumerate(seats) if one.person}
    for person in reversed(guests.data.people.known):
        found.setdefault(person.id, Offer(person, None))
    taken = {remote.person for remote in guests.remotes if remote.connection.present}
    return tuple(offer for person, offer in found.items() if person not in taken)[:_MOST_OFFERS]


def correct(guests: GuestList, remote: RemoteGuest, before: Person, now: Person) -> None:
    """Take over a name or a face that a guest has changed, and leave the rest as it is here."""
    if (person := remote.guest.person) is None:
        return
    name = person.name if now.name == before.name else now.name or None
    face = person.face if now.face == before.face else now.face
    remote.has_typed_a_name |= remote.guest.is_new and name != person.name
    remote.guest.person = person = person._replace(name=name, face=face)
    if guests.data.people.find(person.id):
        guests.data.people.put(person)
    if guests.host and (player := guests.host.save.player_of(person.id)) is not None:
        guests.host.reseat(player, guests.seats[player]._replace(name=name, face=face))


def set_help(guests: GuestList, remote: RemoteGuest, chosen: Help) -> None:
    """Give a guest's person the help that they have chosen on their phone."""
    if (person := remote.guest.person) is None:
        return
    remote.guest.person = person._replace(help=chosen)
    if known := guests.data.people.find(person.id):
        guests.data.people.put(known._replace(help=chosen))
        guests.store_people()
    if guests.host and (player := guests.host.save.player_of(person.id)) is not None:
        guests.host.order(player, SetHelp(chosen))


def _with_own_help(person: Person, own: Person | None) -> Person:
    """Add the help that someone's phone has. A head start is for each table to give."""
    brought = own.help._replace(head_start=0) if own else Help()
    return person._replace(help=person.help.or_else(brought))


def change_hands(guests: GuestList, remote: RemoteGuest, introduction: Introduce) -> None:
    """Let a device be another person's. A seat goes with it only if it was handed over."""
    guest, host, own = remote.guest, guests.going_on, introduction.person
    known = guests.data.people.find(own.id) or _offered(guests, own.id)
    is_handed_over = guest.own is not None and guest.own.id == introduction.instead_of
    if known and known.id == remote.person:
        return
    # Cards, or a phone that is here, are not to be had by naming their owner.
    is_free = known and not _is_spoken_for(guests, known.id)
    person = _with_own_help(known, own) if known and is_free else _stranger(guests, own)
    if person.id in {one.id for one in guests.data.people}:
        guests.data.people.put(person)
    player = host.save.player_of(remote.person) if host and is_handed_over else None
    guest.claimed = known.id if known and not is_free else ""
    # Someone who is handed a seat has just said who they are, unless that could be anyone here.
    guest.is_new = not is_free and (player is None or bool(guests.data.people.lookalikes(person)))
    remote.has_typed_a_name = False
    _take_over_device_of(guests, remote, person.id)
    if player is None:
        remote.withdraw()
    else:
        remote.pass_on(person, player)
    guest.person = person


def claim(guests: GuestList, remote: RemoteGuest, person: str | None) -> None:
    """Take a guest's word for who they are. Once cards are dealt, the host must agree."""
    guest = remote.guest
    if person is None:
        _ask_again(guests, remote)
    elif guest.is_new and not person:
        guest.is_new, guest.claimed = False, ""
    elif guest.is_new and (known := _offered(guests, person)):
        guest.claimed = known.id
        if not guests.going_on:
            recognise(guests, remote, known)


def namesake(guests: GuestList, remote: RemoteGuest) -> Person | None:
    """Find whose name a new guest has typed, and then tapped nothing more."""
    own = remote.guest.person
    if not (own and remote.guest.is_new and remote.has_typed_a_name):
        return None
    return next((one for one, _seat in offers(guests) if same_name(one.name, own.name)), None)


def recognise(guests: GuestList, remote: RemoteGuest, person: Person) -> None:
    """Make a guest one with someone whom the host knows, and give them that person's seat."""
    guest, people = remote.guest, guests.data.people
    if (stranger := guest.person) is None:
        return
    _take_over_device_of(guests, remote, person.id)
    remote.withdraw()
    people.merge(stranger, people.put(person))
    guest.person = person = people.find(person.id) or person
    guest.is_new, guest.claimed, guest.stood_in = False, "", True
    remote.was_present = False  # so that they come back, to the seat that is now theirs
    guests.store_people()
    if (host := guests.host) and (player := host.save.player_of(stranger.id)) is not None:
        has_a_seat = host.save.player_of(person.id) is not None
        own = Seat.of(person)._replace(bot=guests.seats[player].bot)
        host.reseat(player, bot_among(guests.seats, player) if has_a_seat else own)


def _ask_again(guests: GuestList, remote: RemoteGuest) -> None:
    """Take back an answer, such as a tap on the wrong face, unless it has brought cards."""
    guest = remote.guest
    guest.claimed = ""
    if guest.own and not (guest.is_new or guests.player_of(remote.person) is not None):
        guests.data.people.merged.pop(guest.own.id, None)
        guests.store_people()
        remote.withdraw()
        guest.person, guest.is_new = _stranger(guests, guest.own), True


def _offered(guests: GuestList, person: str) -> Person | None:
    return next((one for one, _seat in offers(guests) if one.id == person), None)


def _is_spoken_for(guests: GuestList, person: str) -> bool:
    other, host = guests.remote_of(person), guests.going_on
    has_cards = host is not None and host.save.player_of(person) is not None
    return has_cards or bool(other and other.connection.present)


def _stranger(guests: GuestList, own: Person) -> Person:
    """Make a person with an id and a face that nobody here has. Nothing is stored of them yet."""
    people = guests.data.people
    at_hand = [one.guest.person for one in guests.remotes if one.is_in and one.guest.person]
    here = [*people, *guests.setup.persons, *at_hand]
    ids = {*people.merged, *(one.id for one in here), *(seat.person for seat in guests.seats)}
    is_free = own.id not in ids and ID.fullmatch(own.id)
    face = free_face((person.face for person in here), own.face)
    return _with_own_help(Person(own.id if is_free else fresh_id(), own.name or None, face), own)


def _take_over_device_of(guests: GuestList, remote: RemoteGuest, person: str) -> None:
    """Drop the phone that someone had before. The new one gets what that was owed."""
    if (old := guests.remote_of(person)) and old is not remote:
        remote.guest.owed = {**old.guest.owed, **remote.guest.owed}
        old.reset()
        old.withdraw()
        guests.remotes.remove(old)
