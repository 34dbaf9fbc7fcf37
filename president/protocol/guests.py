"""What the host's own screen is told of its guests, and either end of a pairing that failed."""

from enum import Enum, auto
from typing import NamedTuple

from president.protocol.seats import Person


class GuestStatus(NamedTuple):
    """A guest in the host's list."""

    person: Person
    present: bool
    claimed: Person | None = None  # who they say that they are, until the host has answered


class GuestEvent(Enum):
    """Something that the host should be told once."""

    UNREACHABLE = auto()  # a reply was read, but no connection came of it
    DROPPED = auto()  # for nonsense, or for a limit broken
    OTHER_RELEASE = auto()
    LEFT = auto()


class Notice(NamedTuple):
    """What happened, and to whom, if they had said who they were."""

    what: GuestEvent
    person: Person | None


class PairingReport(NamedTuple):
    """How far a pairing came. It has the kinds of address at each end, but no address."""

    own: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
