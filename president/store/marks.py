"""The coach's marks: how accurately each person played their latest hands, and their puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from president.engine.checks import check_version, expect, known_word
from president.engine.events import Dealt
from president.engine.moves import Move
from president.engine.shapes import from_json, to_json
from president.engine.view import View
from president.protocol.json_text import parse_json, write_json
from president.protocol.seats import FACES, Person
from president.store.people import People
from president.store.storage import V2, Storage, keys_beside

MARKS_VERSION = 1
MOST_MARKS = 100  # for each person, as is the next
MOST_PUZZLES = 5

_PREFIX = f"{V2}marks:"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A mistake, with only what its player knew. It has faces but no names or ids."""

    view: View  # without its legal moves, which can be thousands
    played: Move
    faces: tuple[str, ...]  # by player


@dataclass(frozen=True, slots=True)
class Mark:
    """One person's play in one hand."""

    id: str  # a checksum of the seat, the deal and the moves, which is the same on every device
    at: int  # seconds since 1970
    accuracy: int  # from 0 to 100
    aided: bool = False
    puzzle: Puzzle | None = None  # the worst mistake, until it is solved or crowded out


@dataclass(frozen=True, slots=True)
class _Page:
    version: int
    person: str
    marks: tuple[Mark, ...]


class Marks:
    """Everyone's marks, in a page for each person.

    A page that cannot be read is left alone, and new marks go under its key with a `+` added.
    """

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    def of(self, person: str) -> tuple[Mark, ...]:
        """List a person's marks, oldest first, with those of anyone merged into them."""
        return _joined(mark for page in self._pages_of(person).values() for mark in page.marks)

    def has(self, mark_id: str) -> bool:
        """Tell whether anyone has this mark. A seat may have changed hands since."""
        return any(mark_id in (self._storage.text(key) or "") for key in self._keys())

    def add(self, person: str, mark: Mark) -> None:
        """Keep a mark if there is room. On a full disk it is dropped, to leave room for matches."""
        self._storage.change_now(self._changes(person, [mark]))

    def solve(self, person: str, mark_id: str) -> None:
        """Take a puzzle away for good."""
        for mark in self.of(person):
            if mark.id == mark_id:
                self.add(person, replace(mark, puzzle=None))

    def forget(self, person: Person) -> None:
        """Remove a person's marks. They must still be among the people."""
        self._storage.change(_PREFIX, dict.fromkeys(self._keys_of(person.id)))

    def erase(self) -> None:
        self._storage.change(_PREFIX, dict.fromkeys(self._keys()))

    def unreadable(self) -> dict[str, str]:
        """Give the text of each page that is damaged or from a newer release, by its key."""
        keys = (key for key in self._keys() if isinstance(self._page(key), ValueError))
        return {key: self._storage.text(key) or "" for key in keys}

    def errors(self, person: str) -> list[ValueError]:
        """List why any of a person's pages cannot be read."""
        pages = map(self._page, self._keys_of(person))
        return [page for page in pages if isinstance(page, ValueError)]

    def to_backup(self) -> list[dict[str, Any]]:
        pages = (_Page(MARKS_VERSION, person.id, self.of(person.id)) for person in self._people)
        return [to_json(page) for page in pages if page.marks]

    def changes_with(self, backup: object) -> dict[str, str | None]:
        """Work out what adding the marks of a backup changes, without storing it."""
        by_person: dict[str, list[Mark]] = {}
        for data in expect(backup, list, "'marks'"):
            page = _read_page(expect(data, dict, "a page of marks"))
            by_person.setdefault(self._people.current_id(page.person), []).extend(page.marks)
        changes = (self._changes(person, marks) for person, marks in by_person.items())
        return {key: text for some in changes for key, text in some.items()}

    def _changes(self, person: str, marks: Iterable[Mark]) -> dict[str, str | None]:
        if (known := self._people.find(person)) is None:
            return {}
        pages, keys = self._pages_of(known.id), keys_beside(f"{_PREFIX}{known.id}")
        key = next(key for key in keys if key in pages or self._storage.text(key) is None)
        page = _Page(MARKS_VERSION, known.id, _joined((*self.of(known.id), *marks)))
        return {**dict.fromkeys(pages), key: write_json(to_json(page))}

    def _keys(self) -> list[str]:
        return self._storage.keys(_PREFIX)

    def _keys_of(self, person: str) -> Iterator[str]:
        current_id = self._people.current_id
        for key in self._keys():
            if current_id(key.removeprefix(_PREFIX).rstrip("+")) == current_id(person):
                yield key

    def _pages_of(self, person: str) -> dict[str, _Page]:
        pages = {key: self._page(key) for key in self._keys_of(person)}
        return {key: page for key, page in pages.items() if isinstance(page, _Page)}

    def _page(self, key: str) -> _Page | ValueError:
        return _page_in(self._storage.text(key) or "")


def _joined(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Keep each hand once, and only the latest. A puzzle that is gone in one copy stays gone."""
    by_id: dict[str, Mark] = {}
    for mark in marks:
        first = by_id.setdefault(mark.id, mark)
        if mark.puzzle is None:
            by_id[mark.id] = replace(first, puzzle=None)
    latest = sorted(by_id.values(), key=lambda mark: mark.at)[-MOST_MARKS:]
    crowded_out = [mark.id for mark in latest if mark.puzzle][:-MOST_PUZZLES]
    return tuple(replace(mark, puzzle=None) if mark.id in crowded_out else mark for mark in latest)


@lru_cache(maxsize=32)  # the records ask at every draw
def _page_in(text: str) -> _Page | ValueError:
    try:
        return _read_page(expect(parse_json(text), dict, "a page of marks"))
    except ValueError as error:
        return error


def _read_page(data: Mapping[str, Any]) -> _Page:
    check_version(data, MARKS_VERSION)
    page = from_json(_Page, data, "a page of marks")
    for mark in page.marks:
        if not 0 <= mark.accuracy <= 100:
            raise ValueError("an accuracy must be from 0 to 100")
        if mark.puzzle:
            _check_puzzle(mark.puzzle)
    return page


def _check_puzzle(puzzle: Puzzle) -> None:
    view = puzzle.view
    view.check()
    for face in puzzle.faces:
        known_word(face, FACES, "face")
    if len(puzzle.faces) != len(view.counts) or not _is_a_turn(view):
        raise ValueError("a puzzle must be a player's turn")
    if view.ruling(puzzle.played) != puzzle.played:
        raise ValueError("a puzzle's move must be legal")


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
