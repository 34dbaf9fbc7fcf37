"""Records, people, settings and saved house rules, as one file."""

from __future__ import annotations

from dataclasses import dataclass, field

from president.store.data import LocalData
from president.store.document import JOURNEYS, MARKS, RECORDS, keep_unreadable, name_of
from president.store.journeys import Progress
from president.store.marks import PersonsMarks
from president.store.pages import Page
from president.store.people import Answers, People
from president.store.settings import RuleSets, Settings
from president.store.setup import Setup
from president.store.storage import Storage

BACKUP_FORMAT = "president-backup"
_KEPT = RECORDS, MARKS, JOURNEYS, "settings", "people", "rule-sets", "table"


@dataclass
class Backup:
    """A device's documents, without its matches."""

    format: str
    settings: Settings
    people: People
    rule_sets: RuleSets
    table: Setup
    records: list[Page]
    marks: list[PersonsMarks] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)  # the text of each such, by its key
    journeys: Progress = field(default_factory=Progress)

    def __post_init__(self) -> None:
        for page in self.records:
            for person in page.people:
                self.people.recall(person)

    @classmethod
    def of(cls, data: LocalData, storage: Storage) -> Backup:
        """Copy everything, even what this release cannot read."""
        records, marks, journeys = data.records.pages(), data.marks.all(), data.journeys.all()
        texts = {
            key: storage.text(key) for key in storage.unreadable if name_of(key).startswith(_KEPT)
        }
        unreadable = {key: text for key, text in texts.items() if text is not None}
        documents = data.settings, data.people, data.rule_sets, data.setup
        return cls(BACKUP_FORMAT, *documents, records, marks, unreadable, journeys)

    def add_to(self, data: LocalData, storage: Storage, answers: Answers) -> None:
        """Add it to what a device has: all of it, or with a NoRoomError none of it."""
        with data.all_or_nothing():
            if not data.people.known:  # so there is nobody to unseat
                vars(data.setup).update(vars(self.table))
            vars(data.settings).update(vars(self.settings))
            data.people.add_all(self.people, answers)
            data.rule_sets.add_all(self.rule_sets)
            data.records.add(*(log for page in self.records for log in page.read(self.people)))
            for one in self.marks:
                data.marks.add(one.person, *one.marks)
            for person, stars in self.journeys.stars.items():
                data.journeys.add(person, stars)
            # Among the records, a later release or a mender can find them.
            for key, text in self.unreadable.items():
                if name_of(key).startswith((RECORDS, MARKS)):
                    keep_unreadable(storage, name_of(key), text)
