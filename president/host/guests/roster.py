"""The guests whom this device remembers, and who each is. A name never decides that."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, replace

from president.protocol.frames import ID
from president.protocol.seats import Person, fresh_id
from president.protocol.spares import Pair
from president.store.document import GUESTS, Document
from president.store.people import People
from president.store.storage import Storage

_MOST_GUESTS = 40
MOST_MATCHES = 30


@dataclass(slots=True)
class Guest:
    """A device is known by its certificate's fingerprint, which no other can answer to."""

    fingerprint: str
    person: Person | None = None  # None until they have said who they are
    claim: Person | None = None  # who they last said they were
    matches: tuple[str, ...] = ()  # the ids of those in which their cards are for that device only
    stood_in: bool = False  # a bot has their seat until they are back
    pair: Pair | None = None
    # While the host may know them under another id: whom it has said that they are not.
    is_not: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Roster:
    """What is stored: the guests, the latest last, and whether the host holds no cards."""

    guests: tuple[Guest, ...] = ()
    only_table: bool = False


class RosterStore:
    """The stored roster. Another tab may have guests too, so each writes only its own changes."""

    def __init__(self, storage: Storage) -> None:
        self._document = Document(storage, GUESTS, Roster)
        self._known: dict[str, Guest] = {}  # as this tab last read or wrote them
        self._only_table = False

    def news(self) -> Roster:
        """Read the guests who are new to this tab, or whom another has changed."""
        stored = self._read()
        fresh = tuple(one for one in stored.guests if one != self._known.get(one.fingerprint))
        self._known |= {guest.fingerprint: replace(guest) for guest in fresh}
        return Roster(fresh, stored.only_table)

    def store(self, guests: Iterable[Guest], *, only_table: bool) -> None:
        own = {guest.fingerprint: guest for guest in guests if guest.person}
        if (own, only_table) == (self._known, self._only_table):
            return
        changed = {key for key in (*own, *self._known) if own.get(key) != self._known.get(key)}
        kept = [guest for guest in self._read().guests if guest.fingerprint not in changed]
        kept += [guest for key, guest in own.items() if key in changed]
        self._known = {key: replace(guest) for key, guest in own.items()}
        self._only_table = only_table
        self._document.save(Roster(tuple(kept[-_MOST_GUESTS:]), only_table))

    def _read(self) -> Roster:
        return self._document.load() or Roster()


def identified(guest: Guest, claim: Person, people: People, spoken_for: Container[str]) -> Person:
    """Give the person whom a device has introduced, who is added if they are new.

    Someone who is `spoken_for` has cards or a device here already, which no claim can take.
    """
    known = people.find(claim.id)
    if known and known.id not in spoken_for:
        guest.is_not = None
        return known
    guest.is_not = ()
    is_free = not known and claim.id not in spoken_for and ID.fullmatch(claim.id)
    return people.add(
        claim._replace(id=claim.id if is_free else fresh_id(), name=claim.name or None)
    )


def corrected(person: Person, before: Person, claim: Person) -> Person:
    """Take over what a guest has changed, and leave the rest as the host has it."""
    name = claim.name if claim.name and claim.name != before.name else person.name
    return Person(person.id, name, claim.face if claim.face != before.face else person.face)


def may_be(guest: Guest, people: People, but: Collection[str]) -> tuple[Person, ...]:
    """List those whom the host is yet to be asked about, as perhaps the same person."""
    if guest.person is None or guest.claim is None or guest.is_not is None:
        return ()
    ruled_out, claimed = {*guest.is_not, *but, guest.person.id}, people.find(guest.claim.id)
    if claimed and claimed.id != guest.person.id:
        return () if claimed.id in ruled_out else (claimed,)
    return tuple(people.lookalikes(guest.person, ruled_out))
