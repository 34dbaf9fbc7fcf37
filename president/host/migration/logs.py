"""The records of formats 1 and 2, which had a document for each log."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

from president.engine.checks import expect
from president.engine.shapes import Notation
from president.host.migration.common import Json, read_person
from president.protocol.json_text import read_versioned
from president.protocol.seats import SEATS, Face, Level, Person
from president.store.logs import Entry, Log, Try, one_place_each
from president.store.people import People


def read_log(data: Json, people: People, id_in_format_1: Callable[[str], str]) -> Log:
    """Read a log of either format. Those whom it names come to be among `people`."""
    ids: dict[int | None, str | None]
    if data["version"] > 1:
        log = read_versioned(_Log2, data, 2)
        if len({person.id for person in log.people}) < len(log.people):
            raise ValueError("a record names a person twice")
        ids = dict(enumerate(map(people.recall, log.people)))
        begun = log.daily and Try(
            log.daily.at, log.daily.date, ids[log.daily.person] or "", log.daily.on
        )
        hands = tuple(hand.entry(ids, hand.level) for hand in log.hands)
        return Log(log.id, hands, ids.get(log.winner), begun)
    old = read_versioned(_Log1, data, 1)
    if len({old.players[at].casefold() for at in old.people}) < len(old.people):
        raise ValueError("a record names a person twice")
    ids = {
        at: id_in_format_1(name) if at in old.people else None
        for at, name in enumerate(old.players)
    }
    hands = tuple(hand.entry(ids, old.level) for hand in old.hands)
    person = old.daily and hands and next(filter(None, ids.values()), None)
    begun = Try(hands[0].at, old.id[: len("2026-12-24")], person) if person else None
    return Log(old.id, hands, ids.get(old.winner), begun)


def _word(text: object) -> object:
    if not re.fullmatch(r"[\w-]*", expect(text, str, "a checksum or a date")):
        raise ValueError(f"{text!r:.40} is not a checksum or a date")
    return text


_Word = Annotated[str, Notation(_word)]


class _Hand(NamedTuple):
    hand: int
    at: int
    places: tuple[int | None, ...]  # by position in the log's people, or in format 1 its players
    aided: tuple[int, ...]
    away: tuple[int, ...]
    trail: _Word = ""
    level: Level | None = None
    characters: tuple[Face | None, ...] = ()

    def entry(self, ids: Mapping[int | None, str | None], level: str | None) -> Entry:
        named = [number for number in self.places if number is not None]
        if len(set(named)) < len(named):
            raise ValueError("a record names a person twice")
        if not ids.keys() >= {*named, *self.aided, *self.away}:
            raise ValueError("a record names a person who is not there")
        fits = len(self.places) in SEATS and len(self.characters) in {0, len(self.places)}
        if not (fits and 0 < self.hand < 10**9 and 0 <= self.at < 10**15):
            raise ValueError(f"hand {self.hand} of a record cannot have been played")
        aided, away = (tuple(filter(None, map(ids.get, some))) for some in (self.aided, self.away))
        places = one_place_each(map(ids.get, self.places))
        return Entry(self.hand, self.trail, self.at, level, places, aided, away, self.characters)


class _Try(NamedTuple):
    at: int
    date: _Word
    person: int
    on: _Word = ""


class _Log1(NamedTuple):
    id: _Word
    players: tuple[str, ...]
    people: tuple[int, ...]
    daily: bool
    hands: tuple[_Hand, ...]
    level: Level | None = None
    winner: int | None = None


class _Log2(NamedTuple):
    id: str
    people: tuple[Annotated[Person, Notation(read_person)], ...]
    hands: tuple[_Hand, ...]
    winner: int | None = None
    daily: _Try | None = None
