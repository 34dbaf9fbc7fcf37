"""What a guest's device keeps: its own people's hands, and how to reconnect after a reload."""

import time
from dataclasses import dataclass

from president.protocol.frames import HandResult
from president.protocol.spares import Pair
from president.store.document import LAST_HOST, Document
from president.store.logs import Entry, Log
from president.store.records import Records
from president.store.storage import Storage

_REMEMBERED = 200  # matches
# While the page is open, so that a host cannot fill the device.
_MOST_MATCHES = 50
_MOST_HANDS = 1_000


@dataclass(frozen=True, slots=True)
class LastHost:
    """The spare channel to the host, and when the host was last heard."""

    pair: Pair
    at: int


@dataclass(frozen=True, slots=True)
class Visited:
    """The ids of the latest matches that this device was a guest at."""

    matches: tuple[str, ...] = ()


class Visits:
    """A guest's documents. A host can add hands to the logs of its own matches, and no more."""

    def __init__(self, storage: Storage, records: Records) -> None:
        self.last_host = Document(storage, LAST_HOST, LastHost)
        self._visited = Document(storage, "visited", Visited)
        self._storage = storage
        self._records = records
        self._noted: set[tuple[str, int, str]] = set()

    def note(self, result: HandResult) -> None:
        """Keep a hand. It has the host's id and checksum, so it never counts twice."""
        you, hand = result.you, (result.match, result.hand, result.you)
        matches = {match for match, *_rest in (*self._noted, hand)}
        if hand in self._noted or len(self._noted) >= _MOST_HANDS or len(matches) > _MOST_MATCHES:
            return
        visited = (self._visited.load() or Visited()).matches
        if result.match not in visited and self._records.has(result.match):
            return
        self._noted.add(hand)
        entry = Entry(
            result.hand,
            result.checksum,
            int(time.time()),
            result.level,
            tuple(you if person == you else None for person in result.places),
            (you,) * result.aided,
            (you,) * result.stood_in,
            tuple(face or None for face in result.characters),
        )
        with self._storage.together():
            self._visited.save(
                Visited(tuple(dict.fromkeys((*visited, result.match)))[-_REMEMBERED:])
            )
            self._records.add(Log(result.match, (entry,), you if result.won else None))
