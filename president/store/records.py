"""The logs on this device. Nothing reads them all until someone asks for the records."""

from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable

from president.protocol.seats import Person
from president.store.document import DAILY, RECORDS, Document, load_all, remove_all, write_document
from president.store.logs import Log
from president.store.pages import Page
from president.store.people import People
from president.store.storage import Storage
from president.store.times import oldest_first

_PAGES = 32  # that matches are spread over, so that noting a hand rewrites only a few logs


class Records:
    """The stored logs. A log's page follows from its match's id."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    def pages(self) -> list[Page]:
        return list(load_all(self._storage, RECORDS, Page).values())

    def all(self) -> list[Log]:
        return self._read(RECORDS)

    def daily(self, date: str = "") -> list[Log]:
        """Read the tries at daily deals: those in the month of a date, or all."""
        return self._read(page_of(date) if date else DAILY)

    def of(self, match: str) -> Log | None:
        page = Document(self._storage, page_of(match), Page).load()
        return page.log_of(match, self._people) if page else None

    def add(self, *logs: Log) -> None:
        """Add whatever is new in `logs`."""
        by_page = defaultdict(list)
        for log in logs:
            by_page[page_of(log.id)].append(log)
        for name, some in by_page.items():
            document = Document(self._storage, name, Page)
            page = document.load() or Page()
            page.add(some, self._people)
            document.save(page)

    def forget(self, person: Person) -> None:
        """Take someone who has been removed out of every page that names them."""
        for key, page in load_all(self._storage, RECORDS, Page).items():
            if any(self._people.current_id(one.id) == person.id for one in page.people):
                logs = [log for log in page.read(self._people) if set(log.persons) - {person.id}]
                rest = Page()
                rest.add(logs, self._people)
                self._storage.change({key: write_document(rest) if logs else None})

    def erase(self) -> None:
        remove_all(self._storage, RECORDS)

    def _read(self, start: str) -> list[Log]:
        logs: dict[str, Log] = {}
        for page in load_all(self._storage, start, Page).values():
            for log in page.read(self._people):
                logs[log.id] = logs[log.id].joined(log) if log.id in logs else log
        return list(logs.values())


def page_of(match: str) -> str:
    """Name the page of a match. The id of a daily deal starts with its date."""
    if match[4:5] == match[7:8] == "-":
        return DAILY + match[: len("2026-12")]
    return f"{RECORDS}{crc32(match.encode(errors='replace')) % _PAGES:02}"


def first_tries(logs: Iterable[Log]) -> set[str]:
    """Give the ids of the logs that are each person's first try at each day's deal."""
    firsts: dict[tuple[str, str], str] = {}
    age = oldest_first()
    tries = sorted((age(log.daily.at), log.daily, log.id) for log in logs if log.daily)
    for _age, begun, log_id in tries:
        firsts.setdefault((begun.date, begun.person), log_id)
    return set(firsts.values())
