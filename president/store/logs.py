"""A match's log: how each of its hands ended for the people in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Entry(NamedTuple):
    """One finished hand. People are named by id."""

    hand: int
    checksum: str  # a checksum of the moves, which tells apart copies of a match that parted ways
    at: int  # seconds since 1970
    level: str | None  # of the strongest bot at the table
    places: tuple[str | None, ...]  # best first; None is a bot
    aided: tuple[str, ...] = ()  # had a hint or an undo
    stood_in: tuple[str, ...] = ()  # a bot made some of their moves
    characters: tuple[str | None, ...] = ()  # the bots' faces, in step with `places`, if known
    head_starts: tuple[str, ...] = ()  # who had one

    def is_same_hand(self, other: Entry) -> bool:
        if self.hand != other.hand:
            return False
        if self.checksum and other.checksum:
            return self.checksum == other.checksum
        return self.places == other.places  # the moves of one were not kept


class Try(NamedTuple):
    """The start of a daily deal. It is noted at once, so that giving up is a try too."""

    at: int
    date: str
    person: str
    on: str = ""  # the device's own date at the time, if known


class Log(NamedTuple):
    """One match, or one try at a daily deal."""

    id: str
    entries: tuple[Entry, ...]
    winner: str | None = None
    daily: Try | None = None
    moves: str = ""  # of a daily deal, as `host/kinds/daily.py` writes them

    def joined(self, other: Log) -> Log:
        """Add what only `other` has."""
        hands = sorted((*self.entries, *self.lacks(other)), key=lambda one: one.hand)
        return Log(
            self.id,
            tuple(hands),
            self.winner or other.winner,
            self.daily or other.daily,
            self.moves or other.moves,
        )

    def lacks(self, other: Log) -> list[Entry]:
        """List the hands of `other` that this log does not have, each once."""
        known: dict[int, list[Entry]] = {}
        for one in self.entries:
            known.setdefault(one.hand, []).append(one)
        missing = []
        for one in other.entries:
            if not any(map(one.is_same_hand, known.setdefault(one.hand, []))):
                known[one.hand].append(one)
                missing.append(one)
        return missing

    @property
    def persons(self) -> list[str]:
        """The ids that the log names."""
        named = (person for one in self.entries for person in one.places)
        extra = self.winner, self.daily and self.daily.person
        return list(dict.fromkeys(filter(None, (*named, *extra))))


def one_place_each(places: Iterable[str | None]) -> tuple[str | None, ...]:
    """Keep a person's best place only. Two who sat at one table may since have been merged."""
    ids = tuple(places)
    if len(people := list(filter(None, ids))) == len(set(people)):
        return ids
    return tuple(None if person in ids[:place] else person for place, person in enumerate(ids))
