"""The logs on this device. Nothing reads them all until someone asks for the records."""

from binascii import crc32
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Sequence

from president.bots.bot import finish
from president.protocol.seats import Person
from president.store.document import DAILY, RECORDS, Document, load_each, remove_all, write_document
from president.store.logs import Log
from president.store.pages import Page
from president.store.people import People
from president.store.storage import PREFIX, Storage
from president.store.times import oldest_first
from president.store.work import Work, for_each, in_batches, part

_PAGES = 32  # that matches are spread over, so that noting a hand rewrites only a few logs
_AT_A_TIME = 5  # logs that are written in one step


class Records:
    """The stored logs. A log's page follows from its match's id."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._storage = storage
        self._people = people

    def pages(self, start: str = RECORDS) -> Work[dict[str, Page]]:
        """Read the pages whose names start so, by key."""
        keys = self._storage.keys(PREFIX + start)
        found = yield from for_each(keys, lambda key: load_each(self._storage, [key], Page))
        return dict(ChainMap(*found))

    def read(self, start: str = RECORDS) -> Work[list[Log]]:
        """Read the logs of the pages whose names start so."""
        pages = yield from part(self.pages(start), 0, 0.1)
        logs: dict[str, Log] = {}
        for log in (yield from part(logs_of([*pages.values()], self._people), 0.1, 1)):
            logs[log.id] = logs[log.id].joined(log) if log.id in logs else log
        return list(logs.values())

    def all(self) -> list[Log]:
        return finish(self.read())

    def read_daily(self) -> Work[list[Log]]:
        return self.read(DAILY)

    def daily(self, date: str) -> list[Log]:
        """Read the tries at daily deals in the month of a date."""
        return finish(self.read(page_of(date)))

    def of(self, match: str) -> Log | None:
        page = Document(self._storage, page_of(match), Page).load()
        return page.log_of(match, self._people) if page else None

    def add(self, *logs: Log) -> None:
        """Add whatever is new in `logs`."""
        finish(self.add_many(logs))

    def add_many(self, logs: Iterable[Log]) -> Work[None]:
        by_page = defaultdict(list)
        for log in logs:
            by_page[page_of(log.id)].append(log)
        for done, (name, some) in enumerate(by_page.items()):
            document = Document(self._storage, name, Page)
            page = document.load() or Page()
            for _share in self._add_to(page, some):
                yield done / len(by_page)
            document.save(page)

    def forget(self, person: Person) -> Work[None]:
        """Take someone who has been removed out of every page that names them."""
        pages = yield from part(self.pages(), 0, 0.05)
        for done, (key, page) in enumerate(pages.items()):
            if any(self._people.current_id(one.id) == person.id for one in page.people):
                share, rest = done / len(pages), Page()
                logs = yield from part(logs_of([page], self._people), share, share)
                logs = [log for log in logs if set(log.persons) - {person.id}]
                yield from part(self._add_to(rest, logs), share, share)
                self._storage.change({key: write_document(rest) if logs else None})

    def erase(self) -> None:
        remove_all(self._storage, RECORDS)

    def _add_to(self, page: Page, logs: Sequence[Log]) -> Work[object]:
        return for_each(in_batches(logs, _AT_A_TIME), lambda few: page.add(few, self._people))


def logs_of(pages: Sequence[Page], people: People) -> Work[list[Log]]:
    logs: list[Log] = []
    for done, page in enumerate(pages):
        for log in page.read(people):
            logs.append(log)
            yield done / len(pages)
    return logs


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
