"""Reading files that people bring, whatever a mail program or an editor has done to them."""

import json
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from president.protocol.json_text import TooDeepError, parsing
from president.store import json_steps
from president.store.document import write_document
from president.store.people import Answers, People
from president.store.work import Work

# A browser stores 5 million characters, and a backup of them must open, also as UTF-16.
MAX_BYTES = 12_000_000
_MOST_VALUES = 600_000  # such a backup has 470,000 in the oldest format


class Flaw(StrEnum):
    """Why a file cannot be read at all."""

    TOO_BIG = "the file is larger than any match or backup"
    EMPTY = "the file is empty"
    NOT_TEXT = "the file is not text, or not saved as Unicode"
    NOT_JSON = "the file is cut short, or is not JSON"
    TOO_DEEP = "the file is nested too deeply"
    WRONG_KIND = "the file is not a President match or backup"


class FileError(ValueError):
    """A file that is unreadable because of `flaw`."""

    def __init__(self, flaw: Flaw, where: str = "") -> None:
        super().__init__(f"{flaw} ({where})" if where else str(flaw))
        self.flaw = flaw


class Outcome(Enum):
    """What opening a file came to."""

    BACKUP = auto()  # it was added to what was here
    NO_ROOM = auto()  # for the backup, and nothing has changed
    NEW = auto()  # a match of which there was no copy here
    SAME = auto()
    AHEAD = auto()  # the file's copy replaces the one here
    BEHIND = auto()  # the file's copy is dropped
    PARTED = auto()  # the copies have gone different ways, and both are kept


class CheckedFile(NamedTuple):
    """A match or a backup that is sound. Nothing changes until it is accepted."""

    people: People
    accept: Callable[[Answers], Work[Outcome]]


def read_file(data: bytes) -> Work[dict[str, Any]]:
    """Read a JSON object, in any encoding that JSON allows."""
    if len(data) > MAX_BYTES:
        raise FileError(Flaw.TOO_BIG)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise FileError(Flaw.NOT_TEXT) from None
    if not text.strip():
        raise FileError(Flaw.EMPTY)
    if sum(map(text.count, ",[{")) > _MOST_VALUES:  # each takes far more memory than its text
        raise FileError(Flaw.TOO_BIG)
    yield 0.0
    try:
        with parsing(text):
            is_an_object = text.lstrip().startswith("{")
            value = (yield from json_steps.loads(text)) if is_an_object else json.loads(text)
    except TooDeepError:
        raise FileError(Flaw.TOO_DEEP) from None
    except ValueError as error:
        raise FileError(Flaw.NOT_JSON, str(error)) from None
    if not isinstance(value, dict):
        raise FileError(Flaw.WRONG_KIND)
    return value


def write_file(value: object) -> str:
    """Write a document as plain ASCII, which no change of encoding can harm."""
    return write_document(value) + "\n"
