"""The guests whom this device remembers, so that each gets their own seat again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from president.engine.checks import NewerFormatError
from president.engine.shapes import from_json, to_json
from president.protocol.seats import Person
from president.protocol.spares import Pair
from president.store.storage import GUESTS_KEY, Storage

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


@dataclass(frozen=True, slots=True)
class Roster:
    """What is stored: the guests, the latest last, and whether the host holds no cards."""

    guests: tuple[Guest, ...] = ()
    only_table: bool = False


class RosterBook:
    """The stored roster. Another tab may have guests too, so each writes only its own changes."""

    def __init__(self, storage: Storage) -> None:
        self.too_new = False  # a newer release's roster is stored, and is left as it is
        self._storage = storage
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
        if not self.too_new:
            roster = Roster(tuple(kept[-_MOST_GUESTS:]), only_table)
            self._storage.write(GUESTS_KEY, to_json(roster))

    def _read(self) -> Roster:
        """Read what is stored. If that cannot be done, every guest is taken for a new one."""
        self.too_new = False
        try:
            return from_json(Roster, self._storage.read(GUESTS_KEY), "the guests")
        except NewerFormatError:
            self.too_new = True
        except ValueError:
            self._storage.set_aside(GUESTS_KEY)
        return Roster()
