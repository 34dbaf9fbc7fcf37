"""What a guest's device keeps: its own people's hands, and how to reconnect after a reload."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from president.protocol.frames import HandResult
from president.protocol.seats import Person
from president.protocol.spares import Pair
from president.store.document import LAST_HOST, Document
from president.store.logs import Entry, Log
from president.store.people import People
from president.store.records import Records
from president.store.storage import Storage

# While the page is open, so that a host cannot fill the device.
_MOST_MATCHES, _MOST_HANDS, _MOST_PEOPLE = 500, 20_000, 200


@dataclass(frozen=True, slots=True)
class LastHost:
    """The spare channel to the host, when the host was last heard, and by which tab."""

    pair: Pair
    at: int
    tab: str = ""


class Visits:
    """A guest's documents. A host can add to the records and the people, and take nothing away."""

    def __init__(
        self, storage: Storage, records: Records, people: People, store: Callable[[], None]
    ) -> None:
        self.last_host = Document(storage, LAST_HOST, LastHost)
        self._storage, self._records, self._people, self._store = storage, records, people, store
        self._hands = Counter[str]()  # by match
        self._added = 0  # people

    def note(self, result: HandResult, you: str) -> None:
        """Keep a hand. It has the host's id and checksum, so it never counts twice."""
        self._hands[result.match] += 1
        if len(self._hands) > _MOST_MATCHES or self._hands.total() > _MOST_HANDS:
            return
        places = tuple(person and person.id for person in result.places)
        facts = result.hand, result.checksum, result.at, result.level
        marked = result.aided, result.stood_in, result.characters, result.head_starts
        entry = Entry(*facts, places, *marked)
        with self._storage.together():
            for person in filter(None, result.places):
                self._meet(person, is_you=person.id == you)
            self._store()
            self._records.add(Log(result.match, (entry,), result.winner))

    def _meet(self, person: Person, *, is_you: bool) -> None:
        """Learn who was at the table. A name that the host knows goes to someone who had none."""
        people = self._people
        if (known := people.find(person.id)) is None:
            if person.id not in people.removed and self._added < _MOST_PEOPLE:
                self._added += 1
                people.add(person)
        elif person.name and not known.name:
            people.put(known._replace(name=person.name, face=person.face if is_you else known.face))
