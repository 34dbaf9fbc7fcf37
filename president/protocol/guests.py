"""What the host's own screen is told of its guests."""

from enum import Enum, auto
from typing import NamedTuple

from president.protocol.seats import Person


class GuestStatus(NamedTuple):
    """A guest in the host's list."""

    person: Person
    present: bool
    may_be: tuple[Person, ...] = ()  # whom the host may know them as already, until it has said


class GuestEvent(Enum):
    """Something that the host should be told once."""

    UNREACHABLE = auto()  # a reply was read, but no connection came of it
    DROPPED = auto()  # for nonsense, or for a limit broken
    OTHER_RELEASE = auto()
    LEFT = auto()


class Notice(NamedTuple):
    """What happened, and the id of the guest, if they had said who they were."""

    what: GuestEvent
    person: str = ""
