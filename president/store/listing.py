"""What the start screen may know of the matches that a device keeps."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from president.engine.checks import NewerFormatError
from president.protocol.house import HouseRules


class Label(NamedTuple):
    """Enough to tell one stored match from another, and no cards."""

    slot: str = ""
    id: str = ""
    occasion: str = "match"
    date: str | None = None  # of a daily deal
    names: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()  # in the order of `names`; empty if they are not known
    hand: int = 0
    house: HouseRules = HouseRules()
    lasting: bool = True  # whether someone may want to come back to it
    saved_at: int = 0  # seconds since 1970
    returns_to: str | None = None  # the slot that a lesson or a practice hand was begun from
    error: ValueError | None = None
    persons: tuple[str | None, ...] = ()  # ids in the order of `names`; None for a bot

    @property
    def too_new(self) -> bool:
        return isinstance(self.error, NewerFormatError)


class Arrival(Enum):
    """How a match from a file stood to the copy that was here."""

    NEW = auto()  # there was none
    SAME = auto()
    AHEAD = auto()  # the file's copy replaces it
    BEHIND = auto()  # the file's copy is dropped
    PARTED = auto()  # they have gone different ways, and both are kept


class Listing(Protocol):
    """The part of the shelf that screens can reach."""

    @property
    def current(self) -> str | None:
        """The slot that an address without keys goes back to."""

    def holds(self, slot: str) -> bool:
        """Tell whether there is a match in a slot."""

    def unfinished(self) -> list[Label]:
        """List the matches that someone may want to come back to, the latest played first."""

    def discard(self, slot: str) -> None:
        """Delete a match."""


class NoMatches:
    """The listing of a first visit, for drawing the start screen ahead of time."""

    current = None

    def holds(self, _slot: str) -> bool:
        return False

    def unfinished(self) -> list[Label]:
        return []

    def discard(self, slot: str) -> None:
        raise KeyError(slot)
