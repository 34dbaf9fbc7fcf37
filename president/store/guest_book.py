"""What a guest's device keeps: its own person's records, and the way back after a reload."""

import time
from contextlib import suppress
from dataclasses import dataclass

from president.engine.checks import NewerFormatError
from president.engine.shapes import from_json, to_json
from president.protocol.frames import Placing
from president.protocol.spares import Pair
from president.store.logs import Entry, Log
from president.store.people import People
from president.store.records import Records
from president.store.storage import V2, VISIT_KEY, Storage

_WAY_BACK_LASTS = 30 * 60  # seconds
# In one visit, so that a host cannot fill the device.
_MOST_MATCHES = 50
_MOST_HANDS = 1_000


@dataclass(frozen=True, slots=True)
class WayBack:
    """The spare line to the host, and when the host was last heard."""

    pair: Pair
    at: int


def keep_way_back(storage: Storage, way: WayBack | None) -> None:
    """Store the way back, or with None forget it. A newer release's is left as it is."""
    with suppress(NewerFormatError):
        _stored_way(storage)
        storage.write(VISIT_KEY, to_json(way)) if way else storage.write_text(VISIT_KEY, None)


def way_back(storage: Storage, now: float) -> Pair | None:
    """Give the stored spare line, unless the table must have broken up since.

    It is a NewerFormatError if a newer release stored it.
    """
    way = _stored_way(storage)
    return way.pair if way and now - way.at < _WAY_BACK_LASTS else None


def _stored_way(storage: Storage) -> WayBack | None:
    try:
        return from_json(WayBack, storage.read(VISIT_KEY), "the way back")
    except NewerFormatError:
        raise
    except ValueError:
        return None


class GuestBook:
    """A host can add hands to the log of a match that this device was a guest at, and no more."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._noted: set[tuple[str, int]] = set()

    def note(self, placing: Placing, people: People, person: str) -> None:
        """Keep a hand as `person`'s. It has the host's id and trail, so it never counts twice."""
        hand, storage = (placing.match, placing.hand), self._storage
        matches = {match for match, _number in (*self._noted, hand)}
        if hand in self._noted or len(self._noted) >= _MOST_HANDS or len(matches) > _MOST_MATCHES:
            return
        records, visited = Records(storage, people), f"{V2}visited:{placing.match}"
        if storage.text(visited) is None:
            if any(records.read(placing.match)):
                return
            storage.write_text(visited, "")
        self._noted.add(hand)

        def as_known_here(other: str) -> str | None:
            # The others keep their places for when backups meet, unless they are known here.
            is_stranger = other and people.find(other) is None and people.current_id(other) == other
            return person if other == placing.you else other if is_stranger else None

        places = tuple(map(as_known_here, placing.places))
        aided, stood_in = (
            (person,) if marked else () for marked in (placing.aided, placing.stood_in)
        )
        now = int(time.time())
        faces = tuple(face or None for face in placing.characters)
        entry = Entry(
            placing.hand, placing.trail, now, placing.level, places, aided, stood_in, faces
        )
        records.add(Log(placing.match, (entry,), person if placing.won else None))
