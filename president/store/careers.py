"""What the records add up to, for each person."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from president.protocol.seats import Person
from president.store.logs import Entry, Log
from president.store.people import People
from president.store.records import first_tries
from president.store.times import oldest_first
from president.store.work import Work, for_each, part

FORM_HANDS = 20


@dataclass(slots=True)
class Score:
    """In how many hands a person finished ahead of another player, and in how many behind."""

    ahead: int = 0
    behind: int = 0

    @property
    def hands(self) -> int:
        return self.ahead + self.behind

    def add(self, place: int, others_place: int) -> None:
        if place < others_place:
            self.ahead += 1
        else:
            self.behind += 1


class Tally:
    """A count of hands, and of those that ended best and worst."""

    def __init__(self) -> None:
        self.hands = self.president = self.last = 0

    def add(self, place: int, seats: int) -> None:
        self.hands += 1
        self.president += place == 0
        self.last += place == seats - 1


class Career:
    """One person's results.

    A hand with a head start counts in `ahead`, any other with a hint or an undo in `aided`, and one
    that a bot played in nowhere. None of them adds to a streak, but losing any ends it.
    """

    def __init__(self, person: Person) -> None:
        self.person = person
        self.matches = self.matches_won = 0
        self.unaided, self.aided, self.ahead = Tally(), Tally(), Tally()
        self.by_level: dict[str | None, Tally] = defaultdict(Tally)
        self.streak = self.best_streak = 0  # presidencies in a row
        self.form: list[tuple[int, int]] = []  # place and seats of the latest hands
        self.against_people: dict[str, Score] = defaultdict(Score)  # by id
        self.against_characters: dict[str, Score] = defaultdict(Score)  # by face

    @property
    def hands(self) -> int:
        return self.unaided.hands + self.aided.hands + self.ahead.hands

    def add_hand(self, hand: Entry) -> None:
        place, seats = hand.places.index(self.person.id), len(hand.places)
        if place:
            self.streak = 0
        if self.person.id in hand.stood_in:
            return
        self._add_meetings(hand, place)
        if self.person.id in {*hand.head_starts, *hand.aided}:
            (self.ahead if self.person.id in hand.head_starts else self.aided).add(place, seats)
            return
        self.unaided.add(place, seats)
        self.by_level[hand.level].add(place, seats)
        self.streak += place == 0
        self.best_streak = max(self.best_streak, self.streak)
        self.form = [*self.form[1 - FORM_HANDS :], (place, seats)]

    def add_match(self, log: Log) -> None:
        """Count a match. A win needs the last hand, and half of them all, played in person."""
        person = self.person.id
        own = [person not in hand.stood_in for hand in log.entries if person in hand.places]
        self.matches += 1
        self.matches_won += log.winner == person and own[-1] and 2 * sum(own) >= len(own)

    def _add_meetings(self, hand: Entry, place: int) -> None:
        for at, other in enumerate(hand.places):
            if other and at != place and other not in hand.stood_in:
                self.against_people[other].add(place, at)
        for at, face in enumerate(hand.characters):
            if face and at != place:
                self.against_characters[face].add(place, at)


def careers(logs: Sequence[Log], people: People) -> Work[list[Career]]:
    """Add the logs up for everyone whom the device knows, the most seasoned first."""
    found = {person.id: Career(person) for person in people}
    firsts, age = first_tries(logs), oldest_first()
    # By twelve days or so, since to sort them all in one step would hold the page.
    periods: dict[tuple[bool, int], list[Entry]] = defaultdict(list)

    def count_match(log: Log) -> None:
        if not log.daily:
            for person in found.keys() & {p for hand in log.entries for p in hand.places}:
                found[person].add_match(log)
        for hand in log.entries if not log.daily or log.id in firsts else ():
            is_past, at = age(hand.at)
            periods[is_past, at >> 20].append(hand)

    yield from part(for_each(logs, count_match, at_a_time=10), 0, 0.2)
    for done, period in enumerate(sorted(periods)):
        for hand in sorted(periods[period], key=attrgetter("at", "hand")):
            for person in found.keys() & hand.places:
                found[person].add_hand(hand)
            yield 0.2 + 0.8 * done / len(periods)
    return sorted(found.values(), key=lambda career: -career.hands)
