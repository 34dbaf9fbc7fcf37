"""The people that a device knows."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from president.protocol.names import same_name
from president.protocol.seats import Person, free_face

# For each stranger who has been asked about, by id: the id of the same person here, or "".
Answers = Mapping[str, str]


class Doubt(NamedTuple):
    """Someone from another device, and those here whom they may be."""

    stranger: Person
    may_be: list[Person]


@dataclass
class People:
    """Everyone who has played here or been given a name or a face.

    Records and matches hold ids, so renaming or merging rewrites neither.
    """

    known: list[Person] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)  # each old id, and the one now used
    removed: set[str] = field(default_factory=set)  # ids that a stored match must not bring back

    def validate(self) -> None:
        ids = {person.id for person in self}
        if len(ids) < len(self.known) or not ids.isdisjoint(self.merged):
            raise ValueError("a person is listed twice")

    def __iter__(self) -> Iterator[Person]:
        return iter(self.known)

    def current_id(self, person: str) -> str:
        """Follow an id through any merge."""
        return self.merged.get(person, person)

    def find(self, person: str | None) -> Person | None:
        """Find a person by any id that they have had. None if they have been removed."""
        wanted = self.current_id(person or "")
        return next((one for one in self.known if one.id == wanted), None)

    def named(self, name: str) -> Person | None:
        return next((person for person in self if same_name(person.name, name)), None)

    @property
    def faces(self) -> list[str]:
        return [person.face for person in self]

    def put(self, person: Person) -> Person:
        """Add a person, or give a known one a new name or face."""
        self.removed -= {person.id}
        self.merged.pop(person.id, None)
        ids = [one.id for one in self]
        at = ids.index(person.id) if person.id in ids else len(ids)
        self.known[at : at + 1] = [person]
        return person

    def add(self, stranger: Person) -> Person:
        """Add someone from another device, who leaves those here their faces."""
        return self.put(stranger._replace(face=free_face(self.faces, stranger.face)))

    def recall(self, person: Person) -> str:
        """Give the id of someone in this device's own data, who is added unless removed."""
        current = self.current_id(person.id)
        if current not in self.removed and self.find(current) is None:
            self.put(person._replace(id=current))
        return current

    def merge(self, person: Person, into: Person) -> None:
        """Make two people one, with the records of both. `into` keeps their face and any name."""
        if person.id != into.id:
            self.merged |= dict.fromkeys(self._ids_of(person), into.id)
            self.known = [one for one in self if one.id != person.id]
            self.put(
                into._replace(name=into.name or person.name, help=into.help.or_else(person.help))
            )

    def remove(self, person: Person) -> None:
        self.removed.add(person.id)
        self.known = [one for one in self if one.id != person.id]

    def lookalikes(self, stranger: Person, but: Container[str] = ()) -> list[Person]:
        """List those whom a stranger may be. Only someone who knows them can say."""

        def is_alike(known: Person) -> bool:
            if stranger.name and not known.name:
                return known.face == stranger.face
            return not stranger.name or same_name(known.name, stranger.name)

        return [
            one for one in self if one.id != stranger.id and one.id not in but and is_alike(one)
        ]

    def next_doubt(self, others: People, answers: Answers) -> Doubt | None:
        """Find the next of another device's people who must be asked about, if any."""
        found = {person: self._same_as(person, others) for person in others}
        accounted_for = {*answers.values(), *(here.id for here in found.values() if here)}
        strangers = (one for one in others if found[one] is None and one.id not in answers)
        doubts = (Doubt(one, self.lookalikes(one, accounted_for)) for one in strangers)
        return next((doubt for doubt in doubts if doubt.may_be), None)

    def add_all(self, others: People, answers: Answers) -> None:
        """Take in another device's people, with the ids that they had before."""
        for person in others:
            here = self._same_as(person, others)
            if same := self.find(answers.get(person.id)):
                self.merge(person, here := same)
            here = here or self.add(person)
            new_ids = (old for old in others._ids_of(person) if self.find(old) is None)
            self.merged |= dict.fromkeys(new_ids, here.id)

    def _ids_of(self, person: Person) -> list[str]:
        return [person.id, *(old for old, new in self.merged.items() if new == person.id)]

    def _same_as(self, person: Person, others: People) -> Person | None:
        return next(filter(None, map(self.find, others._ids_of(person))), None)
