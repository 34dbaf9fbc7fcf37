"""The coach's marks: how accurately each person played their latest hands, and their puzzles."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from president.bots.bot import finish
from president.engine.events import Dealt
from president.engine.moves import Move
from president.engine.view import View
from president.protocol.seats import Face, Person
from president.store.document import MARKS, Document, load_each, name_of, remove_all
from president.store.people import People
from president.store.storage import PREFIX, NoRoomError, Storage
from president.store.times import oldest_first
from president.store.work import Work, for_each

MOST_MARKS = 100  # for each person, as is the next
MOST_PUZZLES = 5


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A mistake, with only what its player knew. It has faces but no names or ids."""

    view: View  # without its legal moves, which can be thousands
    played: Move
    faces: tuple[Face, ...]  # by player
    people: tuple[int, ...] | None = None  # the players who were no character, if that is known

    def validate(self) -> None:
        self.view.check()
        if len(self.faces) != len(self.view.counts) or not _is_a_turn(self.view):
            raise ValueError("a puzzle must be a player's turn")
        if self.view.ruling(self.played) != self.played:
            raise ValueError("a puzzle's move must be legal")


@dataclass(frozen=True, slots=True)
class Mark:
    """One person's play in one hand."""

    id: str  # a checksum of the seat, the deal and the moves, which is the same on every device
    at: int  # seconds since 1970
    accuracy: int  # from 0 to 100
    aided: bool = False
    puzzle: Puzzle | None = None  # the worst mistake, until it is solved or crowded out
    weighted: bool = False  # by what was at stake. The others are on a kinder scale of their own.

    def validate(self) -> None:
        if not 0 <= self.accuracy <= 100:
            raise ValueError("an accuracy must be from 0 to 100")


@dataclass(frozen=True, slots=True)
class PersonsMarks:
    """One person's marks, as they are stored."""

    person: str
    marks: tuple[Mark, ...]


class Marks:
    """Everyone's marks, in a document for each person."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    def read(self) -> Work[list[PersonsMarks]]:
        ids = [person.id for person in self._people]
        everyone = yield from for_each(ids, lambda person: PersonsMarks(person, self.of(person)))
        return [one for one in everyone if one.marks]

    def all(self) -> list[PersonsMarks]:
        return finish(self.read())

    def of(self, person: str) -> tuple[Mark, ...]:
        """List a person's marks, oldest first, with those of anyone merged into them."""
        return _joined(mark for stored in self._stored(person).values() for mark in stored.marks)

    def has(self, mark_id: str) -> bool:
        """Tell whether anyone has this mark. A seat may have changed hands since."""
        keys = self._storage.keys(PREFIX + MARKS)
        return any(mark_id in (self._storage.text(key) or "") for key in keys)

    def add(self, person: str, *marks: Mark) -> None:
        """Keep marks if there is room. On a full disk they are dropped, to leave it to matches."""
        if (known := self._people.find(person)) is None:
            return
        before = self._stored(known.id)
        joined = _joined((*(mark for one in before.values() for mark in one.marks), *marks))
        with suppress(NoRoomError), self._storage.together(or_never=True):
            self._storage.change(dict.fromkeys(before))
            Document(self._storage, MARKS + known.id, PersonsMarks).save(
                PersonsMarks(known.id, joined)
            )

    def solve(self, person: str, mark_id: str) -> None:
        """Take a puzzle away for good."""
        for mark in self.of(person):
            if mark.id == mark_id:
                self.add(person, replace(mark, puzzle=None))

    def forget(self, person: Person) -> None:
        self._storage.change(dict.fromkeys(self._keys(person.id)))

    def erase(self) -> None:
        remove_all(self._storage, MARKS)

    def _keys(self, person: str) -> list[str]:
        now = self._people.current_id
        keys = self._storage.keys(PREFIX + MARKS)
        return [key for key in keys if now(name_of(key).removeprefix(MARKS)) == now(person)]

    def _stored(self, person: str) -> dict[str, PersonsMarks]:
        return load_each(self._storage, self._keys(person), PersonsMarks)


def _joined(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Keep each hand once, and only the latest. A puzzle that is gone in one copy stays gone."""
    by_id: dict[str, Mark] = {}
    for mark in marks:
        first = by_id.setdefault(mark.id, mark)
        if mark.puzzle is None:
            by_id[mark.id] = replace(first, puzzle=None)
    age = oldest_first()
    latest = sorted(by_id.values(), key=lambda mark: age(mark.at))[-MOST_MARKS:]
    crowded_out = [mark.id for mark in latest if mark.puzzle][:-MOST_PUZZLES]
    return tuple(replace(mark, puzzle=None) if mark.id in crowded_out else mark for mark in latest)


def _is_a_turn(view: View) -> bool:
    """Tell whether a hand could be taken up from this view."""
    holding = [player for player, count in enumerate(view.counts) if count]
    unplaced = sorted(player for player in view.seating if view.place_of[player] is None)
    due = [debt[1:] for debt in view.debts()]
    return (
        any(isinstance(event, Dealt) for event in view.history[:1])
        and len(view.seating) in view.rules.seats
        and holding == unplaced
        and len(holding) > 1
        and view.player == view.turn != view.pile_owner
        and view.player in holding
        and sum(view.counts) - len(view.cards) <= len(view.unseen())
        and due[:1] == ([(view.player, view.to_give)] if view.to_give else [])
    )
