"""A match's log: how each of its hands ended for the people in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from president import bots
from president.engine.checks import (
    check_keys,
    check_version,
    entries,
    entry,
    expect,
    known_word,
    optional,
)
from president.protocol.seats import FACES, Person
from president.store.people import People

LOG_VERSION = 2

# How the fields of an Entry are stored, in their order.
_ENTRY_KEYS = "hand", "trail", "at", "level", "places", "aided", "away", "characters"


class Entry(NamedTuple):
    """One finished hand. People are named by id."""

    hand: int
    trail: str  # a checksum of the moves, which tells apart copies of a match that parted ways
    at: int  # seconds since 1970
    level: str | None  # of the strongest bot at the table
    places: tuple[str | None, ...]  # best first; None is a bot
    aided: tuple[str, ...] = ()  # had a hint or an undo
    stood_in: tuple[str, ...] = ()  # a bot made some of their moves
    characters: tuple[str | None, ...] = ()  # the bots' faces, in step with `places`, if known

    def is_same_hand(self, other: Entry) -> bool:
        if self.hand != other.hand:
            return False
        if self.trail and other.trail:
            return self.trail == other.trail
        return self.places == other.places  # format 1 has no trail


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

    def joined(self, other: Log) -> Log:
        """Add what only `other` has."""
        hands = sorted((*self.entries, *self.lacks(other)), key=lambda one: one.hand)
        return Log(self.id, tuple(hands), self.winner or other.winner, self.daily or other.daily)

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

    def to_dict(self, people: People) -> dict[str, Any]:
        """Write the log with each person once, and their position in `people` everywhere else.

        It has their names too, and so outlives the settings. Anyone unknown is left out.
        """
        known = [person for person in map(people.find, self.persons) if person]
        position = {person.id: at for at, person in enumerate(known)}

        def number(person: str | None) -> int | None:
            return position.get(people.current_id(person or ""))

        def numbers(ids: Iterable[str]) -> list[int]:
            return [at for at in map(number, ids) if at is not None]

        hands = [
            dict(zip(_ENTRY_KEYS, one, strict=True))
            | {"places": list(map(number, one.places))}
            | {"aided": numbers(one.aided), "away": numbers(one.stood_in)}
            | {"characters": list(one.characters)}
            for one in self.entries
        ]
        tried = None if self.daily is None else number(self.daily.person)
        return {
            "version": LOG_VERSION,
            "id": self.id,
            "people": [person.to_dict() for person in known],
            "winner": number(self.winner),
            "daily": self.daily._asdict() | {"person": tried}
            if self.daily and tried is not None
            else None,
            "hands": hands,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], people: People) -> Log:
        """Read a log of any released format, with each person under the id that they have now."""
        check_version(data, LOG_VERSION)
        if data["version"] == 1:
            return _from_version_1(data, people)
        check_keys(data, ("version", "id", "people", "winner", "daily", "hands"))
        listed = list(map(Person.from_dict, entries(data, "people", dict)))
        _once_each([one.id for one in listed])
        ids = {at: people.recall(one) for at, one in enumerate(listed)}

        def person(number: object) -> str:
            if expect(number, int, "a person's number") not in ids:
                raise ValueError("a record names a person who is not there")
            return ids[expect(number, int, "a person's number")]

        daily = None
        if begun := optional(data, "daily", dict):
            check_keys(begun, Try._fields)
            at, day = entry(begun, "at", int), entry(begun, "date", str)
            daily = Try(at, day, person(begun.get("person")), optional(begun, "on", str) or "")
        hands = tuple(_entry(hand, person) for hand in entries(data, "hands", dict))
        winner = None if data.get("winner") is None else person(data["winner"])
        return cls(entry(data, "id", str), (), winner, daily).joined(cls("", hands))


def one_place_each(places: Iterable[str | None]) -> tuple[str | None, ...]:
    """Keep a person's best place only. Two who sat at one table may since have been merged."""
    ids = list(places)
    return tuple(None if person in ids[:place] else person for place, person in enumerate(ids))


def _entry(hand: Mapping[str, Any], person: Callable[[object], str]) -> Entry:
    check_keys(hand, _ENTRY_KEYS)
    places = entry(hand, "places", list)
    ids = one_place_each(None if number is None else person(number) for number in places)
    _once_each([number for number in places if number is not None])
    if len(places) < 2:
        raise ValueError("'places' must list at least two players")
    aided, stood_in = (tuple(map(person, entries(hand, key, int))) for key in ("aided", "away"))
    number, trail = entry(hand, "hand", int), entry(hand, "trail", str)
    faces = tuple(
        None if face is None else known_word(expect(face, str, "a face"), FACES, "face")
        for face in optional(hand, "characters", list) or ()
    )
    if len(faces) not in {0, len(places)}:
        raise ValueError("'characters' must be in step with 'places'")
    return Entry(number, trail, entry(hand, "at", int), _level(hand), ids, aided, stood_in, faces)


def _level(data: Mapping[str, Any]) -> str | None:
    level = optional(data, "level", str)
    return level if level is None else known_word(level, bots.NAMES, "bot")


def _once_each(named: list[Any]) -> list[Any]:
    if len(set(named)) < len(named):
        raise ValueError("a record names a person twice")
    return named


def _from_version_1(data: Mapping[str, Any], people: People) -> Log:
    """Read a log that names its players by index, and its people by the name that they typed."""
    check_keys(data, ("version", "id", "players", "people", "level", "winner", "daily", "hands"))
    names, seats = entries(data, "players", str), _once_each(entries(data, "people", int))
    players, winner = list(range(len(names))), optional(data, "winner", int)
    if not set(seats) <= set(players) or winner not in (None, *players):
        raise ValueError("a record names a player who is not there")
    _once_each([names[seat].casefold() for seat in seats])
    ids = {seat: people.id_in_old_records(names[seat]) for seat in seats}
    hands = []
    for hand in entries(data, "hands", dict):
        check_keys(hand, ("hand", "at", "places", "aided", "away"))
        places = entries(hand, "places", int)
        if len(players) < 2 or sorted(places) != players:
            raise ValueError("'places' must list every player once")
        aided, stood_in = (
            tuple(ids[seat] for seat in entries(hand, key, int) if seat in ids)
            for key in ("aided", "away")
        )
        number, at = entry(hand, "hand", int), entry(hand, "at", int)
        finishers = one_place_each(map(ids.get, places))
        hands.append(Entry(number, "", at, _level(data), finishers, aided, stood_in))
    log_id, daily = entry(data, "id", str), None
    if entry(data, "daily", bool) and hands and ids:
        daily = Try(hands[0].at, log_id[: len("2000-01-01")], ids[seats[0]])
    log = Log(log_id, (), None if winner is None else ids.get(winner), daily)
    return log.joined(Log("", tuple(hands)))
