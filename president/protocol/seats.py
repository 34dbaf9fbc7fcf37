"""People, and who holds each seat."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from president import bots
from president.engine.checks import check_keys, entry, expect, known_word, optional
from president.engine.rules import SEATS_BY_DECKS

SEATS = range(SEATS_BY_DECKS[1].start, SEATS_BY_DECKS[2].stop)
DEFAULT_LEVEL = "normal"
FACES = (
    *("fox", "bear", "owl", "wolf", "moose", "rabbit", "otter", "hedgehog", "seal", "badger"),
    *("beaver", "eagle", "deer", "polar-bear", "squirrel", "swan", "sheep", "cat", "dog", "frog"),
)


def fresh_id() -> str:
    """Make an id that no other person, match or tab has."""
    return os.urandom(8).hex()


def free_face(taken: Iterable[str], wish: int = 0) -> str:
    """Pick face number `wish`, or the next after it that is least in use."""
    used, start = list(taken), wish % len(FACES)
    return min(FACES[start:] + FACES[:start], key=used.count)


class Person(NamedTuple):
    """Someone who plays. The id lasts, whatever becomes of the name and the face."""

    id: str
    name: str
    face: str

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()

    @classmethod
    def from_dict(cls, data: object) -> Person:
        fields = expect(data, dict, "a person")
        check_keys(fields, cls._fields)
        face = known_word(entry(fields, "face", str), FACES, "face")
        if not entry(fields, "id", str):
            raise ValueError("a person's id cannot be empty")
        return cls(fields["id"], entry(fields, "name", str), face)


class Seat(NamedTuple):
    """Who a player is: a person, a bot, or a person whom a bot stands in for."""

    name: str
    face: str
    person: str | None = None  # the person's id
    bot: str | None = None  # the bot's level
    formerly: str | None = None  # the name of whoever it was taken over from

    @classmethod
    def of(cls, person: Person) -> Seat:
        """Seat a person."""
        return cls(person.name, person.face, person.id)

    def unlike(self, others: Collection[Seat], wish: int = 0) -> Seat:
        """Lend a person another face, if one of the other people has theirs."""
        is_taken = self.person is not None and any(
            other.person is not None and other.face == self.face for other in others
        )
        lent = free_face((one.face for one in others), wish) if is_taken else self.face
        return self._replace(face=lent)

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()

    @classmethod
    def from_dict(cls, data: object) -> Seat:
        fields = expect(data, dict, "a seat")
        check_keys(fields, cls._fields)
        person, bot = optional(fields, "person", str), optional(fields, "bot", str)
        if bot is not None:
            known_word(bot, bots.NAMES, "bot")
        elif not person:
            raise ValueError("a seat must hold a person or a bot")
        face = known_word(entry(fields, "face", str), FACES, "face")
        return cls(
            entry(fields, "name", str), face, person or None, bot, optional(fields, "formerly", str)
        )
