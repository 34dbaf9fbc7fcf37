"""The one kind of thing that is stored: a dataclass, as JSON with a version.

A document that is missing has its default. One that is damaged, or from a newer release, is never
changed: the person is told, a backup keeps it, and this release stores its own beside it, under
the same key with `+` added.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Generic, TypeVar

from president.protocol.json_text import parse_json, read_versioned, with_version, write_json
from president.store.storage import PREFIX, Storage

T = TypeVar("T")

VERSION = 3
# These are looked for before the code that reads them is loaded.
GUESTS, LAST_HOST, JOURNEYS = "guests", "last-host", "journeys"
RECORDS, DAILY, MARKS = "records:", "records:daily:", "marks:"


def write_document(value: object) -> str:
    return write_json(with_version(value, VERSION))


def read_document(kind: type[T], text: str) -> T:
    """Read what `write_document` wrote. Anything else is a ValueError that names the cause."""
    return read_versioned(kind, parse_json(text), VERSION)


class Document(Generic[T]):
    """The place where one value of type `kind` is stored."""

    def __init__(self, storage: Storage, name: str, kind: type[T]) -> None:
        self._storage = storage
        self._name = name
        self._kind = kind
        self._key = PREFIX + name
        self._text: str | None = None  # as it was last read or written here

    @property
    def is_outdated(self) -> bool:
        """Whether what is stored has changed since this last saw it, as by another tab."""
        return self._storage.text(self._key) != self._text

    def load(self) -> T | None:
        """Read it, or give None if there is none that can be read."""
        passed_over: dict[str, ValueError] = {}
        for key in keys_beside(self._name):
            self._key, self._text = key, self._storage.text(key)
            if self._text is None:
                break
            try:
                return read_document(self._kind, self._text)
            except ValueError as error:
                passed_over[key] = error
        self._storage.unreadable |= passed_over
        return None

    def save(self, value: T | None) -> None:
        """Store a value, or with None remove it."""
        if self.is_outdated:
            self.load()  # to find a key with nothing unreadable under it
        self._text = None if value is None else write_document(value)
        self._storage.change({self._key: self._text})


def load_all(storage: Storage, start: str, kind: type[T]) -> dict[str, T]:
    """Read the documents whose names start so, as `load_each` does."""
    return load_each(storage, storage.keys(PREFIX + start), kind)


def load_each(storage: Storage, keys: Iterable[str], kind: type[T]) -> dict[str, T]:
    """Read some documents by key, without any that cannot be read."""
    found = {}
    for key in keys:
        try:
            found[key] = read_document(kind, storage.text(key) or "")
        except ValueError as error:
            storage.unreadable[key] = error
    return found


def remove_all(storage: Storage, *starts: str) -> None:
    """Remove the documents whose names start so, readable or not."""
    storage.change(dict.fromkeys(storage.keys(*(PREFIX + start for start in starts))))


def keep_unreadable(storage: Storage, name: str, text: str) -> None:
    """Store text that cannot be read, where it overwrites nothing."""
    key = next(key for key in keys_beside(name) if storage.text(key) in {None, text})
    storage.change({key: text})


def keys_beside(name: str) -> Iterator[str]:
    return (PREFIX + name + "+" * added for added in count())


def name_of(key: str) -> str:
    return key.removeprefix(PREFIX).rstrip("+")
