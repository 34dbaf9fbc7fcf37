"""What the host's own screen is told of its guests."""

from enum import Enum, auto
from typing import NamedTuple

from president.protocol.seats import Person


class Listed(NamedTuple):
    """A guest in the host's list."""

    person: Person
    present: bool


class Happening(Enum):
    """Something that the host should be told once."""

    UNREACHABLE = auto()  # a reply was read, but no connection came of it
    DROPPED = auto()  # for nonsense, or for a limit broken
    OTHER_RELEASE = auto()
    LEFT = auto()
    NEWER_ROSTER = auto()  # the stored guests cannot be used, or added to


class Notice(NamedTuple):
    """What happened, and to whom, if they had said who they were."""

    what: Happening
    name: str = ""
