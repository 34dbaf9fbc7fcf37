"""The challenges that people on this device have seen, so that a second try is known for one."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from president.engine.shapes import Key
from president.protocol.challenge import Attempt
from president.protocol.seats import Person
from president.store.document import Document
from president.store.people import People
from president.store.storage import Storage

_MOST = 50


class Sighting(NamedTuple):
    """A person has seen a deal, and may have played it out."""

    deal_id: Annotated[str, Key("mark")]
    person: str
    attempt: Attempt | None


@dataclass(frozen=True)
class Sightings:
    """The latest deals that were seen, as they are stored."""

    seen: tuple[Sighting, ...] = ()


class SeenChallenges:
    """The deals that were seen, each with the first answer that was played to its end."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._document = Document(storage, "challenges", Sightings)
        self._people = people

    def attempts(self, deal_id: str) -> dict[str, Attempt | None]:
        """Give the answer of everyone who has seen a deal, by id, or None if they have none."""
        found: dict[str, Attempt | None] = {}
        for one in self._seen:
            if one.deal_id == deal_id:
                person = self._people.current_id(one.person)
                found[person] = found.get(person) or one.attempt  # two may have been merged
        return found

    def note(self, deal_id: str, person: str, attempt: Attempt | None = None) -> None:
        """Remember that a person has seen a deal. Their first answer is never replaced."""
        if self.attempts(deal_id).get(person) is None:
            others = [one for one in self._seen if (one.deal_id, one.person) != (deal_id, person)]
            self._document.save(Sightings((*others, Sighting(deal_id, person, attempt))[-_MOST:]))

    def forget(self, person: Person) -> None:
        """Remove a person's answers, which have their name in them."""
        others = tuple(
            one for one in self._seen if self._people.current_id(one.person) != person.id
        )
        self._document.save(Sightings(others) if others else None)

    @property
    def _seen(self) -> tuple[Sighting, ...]:
        return (self._document.load() or Sightings()).seen
