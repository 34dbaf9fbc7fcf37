"""Records, people, settings and saved house rules, as one file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from president.engine.checks import entry, expect
from president.engine.shapes import from_json, to_json
from president.protocol.json_text import read_versioned, with_version, write_json
from president.store.data import LocalData
from president.store.document import JOURNEYS, MARKS, RECORDS, VERSION, keep_unreadable, name_of
from president.store.journeys import Progress
from president.store.marks import PersonsMarks
from president.store.pages import Page
from president.store.people import Answers, People
from president.store.records import logs_of
from president.store.settings import RuleSets, Settings
from president.store.setup import Setup
from president.store.storage import Storage
from president.store.work import Work, for_each, part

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
    def of(cls, data: LocalData, storage: Storage) -> Work[Backup]:
        """Copy everything, even what this release cannot read."""
        records = list((yield from part(data.records.pages(), 0, 0.5)).values())
        marks = yield from part(data.marks.read(), 0.5, 1)
        journeys = data.journeys.all()
        texts = {
            key: storage.text(key) for key in storage.unreadable if name_of(key).startswith(_KEPT)
        }
        unreadable = {key: text for key, text in texts.items() if text is not None}
        documents = data.settings, data.people, data.rule_sets, data.setup
        return cls(BACKUP_FORMAT, *documents, records, marks, unreadable, journeys)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Work[Backup]:
        """Read one of today's format. A ValueError names any fault."""
        rest = read_versioned(cls, {**data, "records": [], "marks": []}, VERSION)
        pages, marks = entry(data, "records", list), expect(data.get("marks", []), list, "'marks'")
        read_page = partial(from_json, Page, what="each of 'records'")
        read_marks = partial(from_json, PersonsMarks, what="each of 'marks'")
        records = yield from part(for_each(pages, read_page), 0, 0.5)
        marks = yield from part(for_each(marks, read_marks), 0.5, 1)
        return replace(rest, records=records, marks=marks)

    def as_json(self) -> Work[dict[str, Any]]:
        data = with_version(replace(self, records=[], marks=[]), VERSION)
        data["records"] = yield from part(for_each(self.records, to_json), 0, 0.5)
        data["marks"] = yield from part(for_each(self.marks, to_json), 0.5, 1)
        return data

    def write(self) -> Work[str]:
        return write_json((yield from self.as_json())) + "\n"

    def add_to(self, data: LocalData, storage: Storage, answers: Answers) -> Work[None]:
        """Add it to what a device has: all of it, or with a NoRoomError none of it."""
        with data.all_or_nothing():
            if not data.people.known:  # so there is nobody to unseat
                vars(data.setup).update(vars(self.table))
            vars(data.settings).update(vars(self.settings))
            data.people.add_all(self.people, answers)
            data.rule_sets.add_all(self.rule_sets)
            logs = yield from part(logs_of(self.records, self.people), 0, 0.25)
            yield from part(data.records.add_many(logs), 0.25, 0.9)
            adding = for_each(self.marks, lambda one: data.marks.add(one.person, *one.marks))
            yield from part(adding, 0.9, 1)
            for person, stars in self.journeys.stars.items():
                data.journeys.add(person, stars)
            # Among the records, a later release or a mender can find them.
            for key, text in self.unreadable.items():
                if name_of(key).startswith((RECORDS, MARKS)):
                    keep_unreadable(storage, name_of(key), text)
