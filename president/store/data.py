"""All that a device keeps, apart from what is in its matches."""

# The start screen needs only the first few documents, so the others are imported on first use.
# ruff: noqa: PLC0415

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from president.engine.checks import NewerFormatError
from president.protocol.seats import Person
from president.store.document import DAILY, JOURNEYS, LAST_HOST, MARKS, RECORDS, Document, name_of
from president.store.matches import MatchList
from president.store.people import People
from president.store.settings import RuleSets, Settings
from president.store.setup import Setup
from president.store.storage import PREFIX, NoRoomError, Storage

if TYPE_CHECKING:
    from president.store.challenges import SeenChallenges
    from president.store.journeys import Journeys
    from president.store.marks import Marks
    from president.store.records import Records
    from president.store.sheet import ScoreSheet
    from president.store.visits import Visits
    from president.store.work import Work

_LITTLE_ROOM = 500_000  # characters: a fifth of the least that browsers give, or some 400 hands


class Unreadable(NamedTuple):
    """A kind of document, by the first word of its name, of which one could not be read."""

    subject: str
    too_new: bool


class Standing(NamedTuple):
    """What the start screen tells of a person's daily deals, journey and puzzles."""

    has_played_today: bool = False
    streak: int = 0
    stars: int = 0
    puzzles: int = 0


class LocalData:
    """The device's documents. It gives screens no way to read any other key."""

    def __init__(self, storage: Storage) -> None:
        self.settings, self.people = Settings(), People()
        self.rule_sets, self.setup = RuleSets(), Setup()
        self.matches = MatchList(storage)
        self.nearly_full = False  # as `measure` last found
        self._storage = storage
        # The latest standing, after what it was worked out from.
        self._standing: tuple[object, Standing] = None, Standing()
        self._told: set[str] = set()  # the keys of the unreadable documents that have been reported
        kept = {
            "people": self.people,
            "settings": self.settings,
            "rule-sets": self.rule_sets,
            "table": self.setup,
        }
        self._kept: list[tuple[Document[Any], object]] = [
            (Document(storage, name, type(value)), value) for name, value in kept.items()
        ]
        self.catch_up(force=True)

    def catch_up(self, *, force: bool = False) -> None:
        """Read again, in place, whatever another tab has stored, lest it be overwritten."""
        outdated = [one for one in self._kept if force or one[0].is_outdated]
        for document, value in outdated:
            vars(value).update(vars(document.load() or type(value)()))
        if outdated:
            self.setup.follow(self.people)

    def store(self) -> None:
        """Store the settings, the people, the sets of rules and the table."""
        self.setup.follow(self.people)
        with self._storage.together():
            for document, value in self._kept:
                document.save(value)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Store all that a block changes, or with a NoRoomError none of it."""
        try:
            with self._storage.together(or_never=True):
                yield
                self.store()
        except NoRoomError:
            self.catch_up(force=True)
            raise

    def forget(self, person: Person) -> Work[None]:
        """Remove a person, and all their results."""
        with self._storage.together():
            self.people.remove(person)
            for results in self.challenges, self.journeys, self.marks:
                results.forget(person)
            yield from self.records.forget(person)
            self.store()

    @cached_property
    def records(self) -> Records:
        from president.store.records import Records

        return Records(self._storage, self.people)

    @cached_property
    def marks(self) -> Marks:
        from president.store.marks import Marks

        return Marks(self._storage, self.people)

    @cached_property
    def journeys(self) -> Journeys:
        from president.store.journeys import Journeys

        return Journeys(self._storage, self.people)

    @cached_property
    def challenges(self) -> SeenChallenges:
        from president.store.challenges import SeenChallenges

        return SeenChallenges(self._storage, self.people)

    @cached_property
    def sheet(self) -> Document[ScoreSheet]:
        from president.store.sheet import ScoreSheet

        return Document(self._storage, "sheet", ScoreSheet)

    @cached_property
    def visits(self) -> Visits:
        from president.store.visits import Visits

        return Visits(self._storage, self.records, self.people, self.store)

    @property
    def sheet_under_way(self) -> ScoreSheet | None:
        """The score sheet, if it has been begun and not yet won."""
        sheet = self._storage.text(PREFIX + "sheet") and self.sheet.load()
        return sheet if sheet and sheet.begun and sheet.deciding_hand is None else None

    @property
    def has_a_last_host(self) -> bool:
        return bool(self._storage.keys(PREFIX + LAST_HOST))

    @property
    def has_results(self) -> bool:
        return bool(self._storage.keys(PREFIX + RECORDS) or self._storage.text(PREFIX + JOURNEYS))

    def standing(self, person: Person, today: str, utc_offset: int) -> Standing:
        """Work it out, if what it rests on has changed. A new device has nothing to read."""
        names = DAILY + today[: len("2026-12")], MARKS + person.id, JOURNEYS
        this_month, marks, journeys = (self._storage.text(PREFIX + name) for name in names)
        source = person.id, today, this_month, marks, journeys, len(self.people.merged)
        if source != self._standing[0]:
            played, streak = False, 0
            if self._storage.keys(PREFIX + DAILY):
                from president.store.days import streak_until

                played, streak = streak_until(self.records, person.id, today, utc_offset)
            stars = self.journeys.total(person.id) if journeys else 0
            # Reading the marks would bring the engine with it.
            puzzles = (marks or "").count('"puzzle":{')
            self._standing = source, Standing(played, streak, stars, puzzles)
        return self._standing[1]

    @property
    def saving_fails(self) -> bool:
        return self._storage.failing

    def measure(self) -> None:
        """Find out whether storage is nearly full. One that takes nothing is failing, not that."""
        storage = self._storage
        self.nearly_full = not storage.has_room_for(_LITTLE_ROOM) and storage.has_room_for(1)

    def take_unreadable(self) -> list[Unreadable]:
        """List the documents that have been found unreadable since the last call."""
        found = self._storage.unreadable
        news = [
            Unreadable(name_of(key).partition(":")[0], isinstance(error, NewerFormatError))
            for key, error in found.items()
            if key not in self._told
        ]
        self._told.update(found)
        return news
