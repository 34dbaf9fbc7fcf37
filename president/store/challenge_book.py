"""The challenges that people on this device have seen, so that a second try is known for one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from president.engine.checks import (
    NewerFormatError,
    check_keys,
    check_version,
    entries,
    entry,
    optional,
)
from president.protocol.challenge import Attempt
from president.protocol.seats import Person
from president.store.people import People
from president.store.storage import V2, Storage, keys_beside

BOOK_VERSION = 2

_KEY = f"{V2}challenges"
_MOST = 50


class _Sighting(NamedTuple):
    """A person has seen a deal, and may have played it out."""

    deal_id: str
    person: str
    attempt: Attempt | None

    def to_dict(self) -> dict[str, Any]:
        attempt = self.attempt and self.attempt.to_dict()
        return {"mark": self.deal_id, "person": self.person, "attempt": attempt}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "_Sighting":
        check_keys(data, ("mark", "person", "attempt"))
        written = optional(data, "attempt", dict)
        attempt = Attempt.from_dict(written) if written else None
        return cls(entry(data, "mark", str), entry(data, "person", str), attempt)


class ChallengeBook:
    """The latest deals that were seen, each with the first answer that was played to its end.

    A newer release's book is left alone, and this one goes under its key with a `+` added.
    """

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    @property
    def too_new(self) -> bool:
        """Whether a newer release's book is stored, with deals that this one cannot know of."""
        return self._open()[0] != _KEY

    def attempts(self, deal_id: str) -> dict[str, Attempt | None]:
        """Give the answer of everyone who has seen a deal, by id, or None if they have none."""
        return self._attempts_in(self._open()[1], deal_id)

    def note(self, deal_id: str, person: str, attempt: Attempt | None = None) -> None:
        """Remember that a person has seen a deal. Their first answer is never replaced."""
        key, seen = self._open()
        if self._attempts_in(seen, deal_id).get(person) is None:
            others = [one for one in seen if (one.deal_id, one.person) != (deal_id, person)]
            self._write(key, [*others, _Sighting(deal_id, person, attempt)])

    def forget(self, person: Person) -> None:
        """Remove a person's answers, which have their name in them."""
        key, seen = self._open()
        others = [one for one in seen if self._people.current_id(one.person) != person.id]
        if others != seen:
            self._write(key, others)

    def _attempts_in(self, seen: list[_Sighting], deal_id: str) -> dict[str, Attempt | None]:
        found: dict[str, Attempt | None] = {}
        for one in seen:
            if one.deal_id == deal_id:
                person = self._people.current_id(one.person)
                found[person] = found.get(person) or one.attempt  # two may have been merged
        return found

    def _write(self, key: str, seen: list[_Sighting]) -> None:
        latest = [one.to_dict() for one in seen[-_MOST:]]
        self._storage.write(key, {"version": BOOK_VERSION, "seen": latest})

    def _open(self) -> tuple[str, list[_Sighting]]:
        """Find the book that this release may write, and read it."""
        books = ((key, self._read_or_set_aside(key)) for key in keys_beside(_KEY))
        return next((key, seen) for key, seen in books if seen is not None)

    def _read_or_set_aside(self, key: str) -> list[_Sighting] | None:
        """Give None for a newer release's book."""
        try:
            return [] if self._storage.text(key) is None else _read(self._storage.read(key))
        except NewerFormatError:
            return None
        except ValueError:
            self._storage.set_aside(key)
            return []


def _read(data: Mapping[str, Any]) -> list[_Sighting]:
    check_version(data, BOOK_VERSION)
    check_keys(data, ("version", "seen"))
    return list(map(_Sighting.from_dict, entries(data, "seen", dict)))
