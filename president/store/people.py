"""The people that a device knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from president.engine.checks import check_keys, entries, entry, expect
from president.protocol.names import YOU, as_stored, is_chosen, numbered
from president.protocol.seats import FACES, Person, Seat, free_face, fresh_id

FEWEST_FREE_FACES = 6


class People:
    """Everyone, by id. Records and matches hold ids, so renaming or merging rewrites neither."""

    def __init__(self) -> None:
        self._by_id: dict[str, Person] = {}
        self._merged: dict[str, str] = {}  # an id that is no longer used, and the one that is
        self._by_old_name: dict[str, str] = {}  # records of format 1 know people only by name
        self._removed: set[str] = set()  # ids that a stored match or log must not bring back

    def __iter__(self) -> Iterator[Person]:
        return iter(self._by_id.values())

    def current_id(self, person: str) -> str:
        """Follow an id through any merge."""
        return self._merged.get(person, person)

    def find(self, person: str | None) -> Person | None:
        """Find a person by any id that they have had. None if they have been removed."""
        return self._by_id.get(self.current_id(person or ""))

    def find_by_name(self, name: str) -> Person | None:
        wanted = as_stored(name).casefold()
        return next((person for person in self if person.name.casefold() == wanted), None)

    def called(self, name: str, face: str | None = None) -> Person:
        """Give the person of this name, who is added if there is none."""
        known = self.find_by_name(name)
        return known or self.meet(Person(fresh_id(), name, face or self.next_face()))

    def unnamed(self, name: str, beside: Iterable[Seat], wish: int = 0) -> Person:
        """Give the person whom the game calls `name`. If they are new, they have no id yet.

        They do without a face that has since gone to someone with a name.
        """
        known = self.find_by_name(name)
        # The first of several is the one who plays alone at other times.
        same = known or self.find_by_name({numbered(1): YOU, YOU: numbered(1)}.get(name, name))
        if same and same.face not in self.faces_beside(None):
            face = same.face
        else:
            face = free_face((other.face for other in (*self, *beside)), wish)
        return Person(known.id if known else "", name, face)

    def in_seat(self, seat: Seat) -> Person:
        """Give a seat's person, who is added if new. With no name, they take the face it shows."""
        person = self.called(seat.name, seat.face)
        if not is_chosen(person.name):
            self.change(person := person._replace(face=seat.face))
        return person

    def next_face(self) -> str:
        return free_face(person.face for person in self)

    def faces_beside(self, person: str | None) -> dict[str, str]:
        """Give the owner of each face that is kept for another, while enough are left to pick."""
        own = self.find(person)
        kept = {one.face: one.name for one in self if one != own and is_chosen(one.name)}
        return kept if len(FACES) - len(kept) >= FEWEST_FREE_FACES else {}

    def meet(self, stranger: Person) -> Person:
        """Take in a person from a file. A known name is taken for the same person."""
        if known := self.find(stranger.id):
            return known
        self._removed -= {stranger.id, self._merged.pop(stranger.id, "")}
        if known := self.find_by_name(stranger.name):
            self._merged[stranger.id] = known.id
            return known
        self._by_id[stranger.id] = stranger._replace(name=as_stored(stranger.name) or "?")
        return self._by_id[stranger.id]

    def recall(self, person: Person) -> str:
        """Give the id of someone named in this device's own data, who is met unless removed."""
        current = self.current_id(person.id)
        return current if current in self._removed else self.meet(person).id

    def meet_all(self, others: People) -> None:
        """Take in everyone from a backup, with the ids that they had before."""
        for person in others:
            here = self.meet(person)
            for old_id in others.former_ids(person):
                if self.find(old_id) is None:
                    self._merged[old_id] = here.id

    def former_ids(self, person: Person) -> list[str]:
        return [old for old, new in self._merged.items() if new == person.id]

    def id_in_old_records(self, name: str, stored_id: str | None = None) -> str:
        """Give the id of whoever had this name under format 1, whatever they are called now."""
        if (key := name.casefold()) not in self._by_old_name:
            # Without an id, one is made from the name, so that it is the same each time.
            stranger = Person(stored_id or f"named {key}", name, self.next_face())
            self._by_old_name[key] = self.meet(stranger).id
        return self.current_id(self._by_old_name[key])

    def change(self, person: Person) -> None:
        """Give a person a new name or face. ValueError if the name is empty or another's."""
        name = as_stored(person.name)
        if not name or (self.find_by_name(name) or person).id != person.id:
            raise ValueError(f"the name {name!r} is empty or taken")
        self._by_id[person.id] = person._replace(name=name)

    def renumber(self, person: Person, name: str) -> None:
        """Give someone with no name another number. Whoever had it gets theirs."""
        if other := self.find_by_name(name):
            self._by_id[other.id] = other._replace(name=person.name)
        self._by_id[person.id] = person._replace(name=name)

    def merge(self, person: Person, into: Person) -> None:
        """Make two people one, who has the name and the face of `into`, and the records of both."""
        if person.id != into.id:
            self._merged |= dict.fromkeys((person.id, *self.former_ids(person)), into.id)
            del self._by_id[person.id]

    def remove(self, person: Person) -> None:
        self._removed.add(person.id)
        del self._by_id[person.id]

    def to_dict(self) -> dict[str, Any]:
        return {
            "known": [person.to_dict() for person in self],
            "merged": dict(self._merged),
            "removed": sorted(self._removed),
            "old_names": dict(self._by_old_name),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> People:
        check_keys(data, ("known", "merged", "removed", "old_names"))
        people = cls()
        for person in map(Person.from_dict, entries(data, "known", dict)):
            if people.meet(person).id != person.id:
                raise ValueError(f"{person.name!r:.40} is listed twice")
        people._merged, people._by_old_name = (
            {key: expect(value, str, "a person's id") for key, value in ids.items()}
            for ids in (entry(data, "merged", dict), entry(data, "old_names", dict))
        )
        people._removed = set(entries(data, "removed", str))
        return people
