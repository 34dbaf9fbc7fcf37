"""The guests whom this device remembers, so that each gets their own seat again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from president.engine.shapes import Key
from president.protocol.seats import Person
from president.protocol.spares import Pair
from president.store.document import GUESTS, Document
from president.store.storage import Storage

_MOST_GUESTS = 40
MOST_MATCHES = 30


@dataclass(slots=True)
class Guest:
    """A device, and what it has been promised. No other can answer to its fingerprint."""

    fingerprint: str
    person: Person | None = None  # None until the device has introduced someone
    own: Annotated[Person | None, Key("claim")] = None  # the same, as the device knows them
    is_new: bool = False  # they have yet to say whether the host knows them
    claimed: str = ""  # the id of who they say that they are, until the host has answered
    matches: tuple[str, ...] = ()  # the ids of those in which their cards are for that device only
    stood_in: bool = False  # a bot has their seat until they are back
    pair: Pair | None = None
    queued_for: str = ""  # the match whose next hand they are to be dealt in to
    # These two name a hand, by its match and its number.
    ready_after: str = ""  # they have left its results
    hand_seen: str = ""  # they have held cards in it
    owed: Mapping[str, int] = field(default_factory=dict)  # by match: the first hand not sent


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
