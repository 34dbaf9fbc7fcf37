"""What both old formats need: names as they were stored, and JSON of the wrong shape."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from president.engine.shapes import from_json
from president.protocol.seats import Person
from president.protocol.text import tidy

Json = dict[str, Any]

_MADE_UP = re.compile(r"You|(?i:player|spiller) ([1-9][0-9]?)")  # stored for those with no name


def real_name(name: str) -> str | None:
    """Give a stored name, or None if the game had made it up."""
    return None if _MADE_UP.fullmatch(name) else tidy(name)


def read_person(data: object) -> Person:
    """Read a person of format 2."""
    person = from_json(Person, data, "a person")
    return person._replace(name=real_name(person.name or ""))


def spelled(name: str) -> str:
    """Write a name as format 2 compared them, when "Spiller 2" was "Player 2"."""
    found = _MADE_UP.fullmatch(name)
    return f"player {found[1]}" if found and found[1] else name.casefold()


@contextmanager
def reading() -> Iterator[None]:
    """Take JSON of the wrong shape for damage."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{error} is missing or misplaced") from error
