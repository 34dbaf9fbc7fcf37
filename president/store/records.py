"""The logs on this device. Nothing reads them all until someone asks for the records."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from president.engine.checks import NewerFormatError
from president.protocol.json_text import write_json
from president.protocol.seats import Person
from president.store.logs import Log
from president.store.people import People
from president.store.storage import V2, Storage, keys_beside

_HANDS_A_PAGE = 10  # a log is stored in pages, so that noting a hand costs no more in a long match


class Found(NamedTuple):
    """The logs that could be read, and the text of each page that could not, by its key."""

    logs: list[Log]
    damaged: dict[str, str]
    too_new: dict[str, str]


class Records:
    """The stored logs. Pages of format 1 are read in place, and new hands go into format 2."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    def read(self, id_start: str = "") -> Found:
        """Read every log, or those whose id starts so."""
        logs: dict[str, Log] = {}
        found = Found([], {}, {})
        for key in self._keys(id_start):
            try:
                page = self._page(key)
            except ValueError as error:
                left_out = found.too_new if isinstance(error, NewerFormatError) else found.damaged
                left_out[key] = self._storage.text(key) or ""
            else:
                logs[page.id] = logs[page.id].joined(page) if page.id in logs else page
        return found._replace(logs=list(logs.values()))

    def add(self, log: Log) -> None:
        """Add whatever is new in `log`."""
        for key, text in self.pages_with([log]).items():
            self._storage.write_text(key, text)

    def pages_with(self, logs: Iterable[Log]) -> dict[str, str]:
        """Write the pages that change when `logs` are added, without storing them."""
        pages: dict[str, Log] = {}
        for log in logs:
            by_page = groupby(log.entries, lambda one: one.hand // _HANDS_A_PAGE)
            for number, entries in [(n, tuple(hands)) for n, hands in by_page] or [(0, ())]:
                key, stored = self._room(f"{V2}record:{log.id}:{number}")
                before, part = pages.get(key, stored), log._replace(entries=entries)
                if (page := before.joined(part) if before else part) != before:
                    pages[key] = page
        return {key: write_json(page.to_dict(self._people)) for key, page in pages.items()}

    def forget(self, person: Person) -> None:
        """Remove a person from the device, and from every page that names them."""
        pages = {}
        for key in self._keys(""):
            with suppress(ValueError):
                pages[key] = self._page(key)
        self._people.remove(person)
        for key, page in pages.items():
            if person.id in page.persons:
                written = page.to_dict(self._people)
                # A page of format 1 becomes one of format 2, beside any that its match has there.
                moved = key if key.startswith(V2) else f"{V2}{key}-old"
                kept = {moved: write_json(written)} if written["people"] else {}
                self._storage.change(key, {key: None, **kept})

    def erase(self) -> None:
        self._storage.change("records", dict.fromkeys(self._keys("")))

    def _keys(self, id_start: str) -> list[str]:
        return [key for era in (V2, "") for key in self._storage.keys(f"{era}record:{id_start}")]

    def _page(self, key: str) -> Log:
        return Log.from_dict(self._storage.read(key), self._people)

    def _room(self, wanted: str) -> tuple[str, Log | None]:
        """Find the page to add to. One that cannot be read is left alone, and the next is used."""
        keys = keys_beside(wanted)
        while self._storage.text(key := next(keys)) is not None:
            with suppress(ValueError):
                return key, self._page(key)
        return key, None


def first_tries(logs: Iterable[Log]) -> set[str]:
    """Give the ids of the logs that are each person's first try at each day's deal."""
    firsts: dict[tuple[str, str], str] = {}
    for begun, log_id in sorted((log.daily, log.id) for log in logs if log.daily):
        firsts.setdefault((begun.date, begun.person), log_id)
    return set(firsts.values())
