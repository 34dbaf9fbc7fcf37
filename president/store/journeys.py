"""How far each person has come on the journey."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from president.protocol.seats import Person
from president.store.document import JOURNEYS, Document
from president.store.people import People
from president.store.storage import Storage

STARS = range(3)  # the goal, and the two further aims
Stars = Mapping[str, frozenset[int]]  # by stop


@dataclass(frozen=True)
class Progress:
    """Everyone's stars, by their id, as they are stored."""

    stars: Mapping[str, Stars] = field(default_factory=dict)

    def validate(self) -> None:
        if any(not won <= set(STARS) for stops in self.stars.values() for won in stops.values()):
            raise ValueError(f"a stop has {len(STARS)} stars")


class Journeys:
    """The stars that have been won. None is ever lost by another try."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._document = Document(storage, JOURNEYS, Progress)
        self._people = people

    def all(self) -> Progress:
        return self._document.load() or Progress()

    def of(self, person: str) -> Stars:
        """Give a person's stars, with those of anyone merged into them."""
        found: dict[str, frozenset[int]] = {}
        for owner, stops in self.all().stars.items():
            if self._people.current_id(owner) == self._people.current_id(person):
                found |= {stop: won | found.get(stop, frozenset()) for stop, won in stops.items()}
        return found

    def total(self, person: str) -> int:
        return sum(map(len, self.of(person).values()))

    def add(self, person: str, stars: Stars) -> None:
        if known := self._people.find(person):
            own = dict(self.of(known.id))
            own |= {stop: won | own.get(stop, frozenset()) for stop, won in stars.items() if won}
            self._document.save(Progress({**self.all().stars, known.id: own}))

    def forget(self, person: Person) -> None:
        now, stars = self._people.current_id, self.all().stars
        others = {owner: stars[owner] for owner in stars if now(owner) != person.id}
        self._document.save(Progress(others) if others else None)

    def erase(self) -> None:
        self._document.save(None)
