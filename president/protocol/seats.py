"""People, and who holds each seat."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from president import bots
from president.engine.checks import expect, known_word
from president.engine.rules import SEATS_BY_DECKS
from president.engine.shapes import Notation, one_of
from president.protocol.help import ChosenHelp, Help
from president.protocol.text import tidy

SEATS = range(SEATS_BY_DECKS[1].start, SEATS_BY_DECKS[2].stop)
DEFAULT_LEVEL = "normal"
FACES = (
    *("fox", "bear", "owl", "wolf", "moose", "rabbit", "otter", "hedgehog", "seal", "badger"),
    *("beaver", "eagle", "deer", "polar-bear", "squirrel", "swan", "sheep", "cat", "dog", "frog"),
)


def fresh_id() -> str:
    """Make an id that no other person, match or tab has."""
    return os.urandom(8).hex()


def free_face(taken: Iterable[str], preferred: str = FACES[0]) -> str:
    """Pick the face `preferred`, or the next after it that is least in use."""
    used, start = list(taken), FACES.index(preferred)
    return min(FACES[start:] + FACES[:start], key=used.count)


def read_level(level: object) -> str:
    """Read the name of a bot. Someone's own is read even by a site that lacks it."""
    name = expect(level, str, "a bot")
    return name if bots.is_own(name) else known_word(name, bots.NAMES, "bot")


Face = Annotated[str, one_of(FACES, "face")]
Level = Annotated[str, Notation(read_level)]
Name = Annotated[str, Notation(lambda name: tidy(expect(name, str, "a name")))]


class Person(NamedTuple):
    """Someone who plays. The id lasts, whatever becomes of the name and the face."""

    id: str
    name: Name | None
    face: Face
    help: ChosenHelp = Help()

    def validate(self) -> None:
        if not self.id:
            raise ValueError("a person's id cannot be empty")


class Seat(NamedTuple):
    """Who a player is: a person, a bot, or a person whom a bot stands in for."""

    name: Name | None
    face: Face
    person: str | None = None  # the person's id
    bot: Level | None = None
    formerly: Name | None = None  # whom it was taken over from; empty if they had no name
    help: ChosenHelp = Help()  # the person's

    @classmethod
    def of(cls, person: Person) -> Seat:
        """Seat a person."""
        return cls(person.name, person.face, person.id, help=person.help)

    def as_person(self) -> Person:
        if self.person is None:
            raise LookupError("a bot has that seat")
        return Person(self.person, self.name, self.face, self.help)

    def validate(self) -> None:
        if self.person == "" or not (self.person or (self.bot and self.name)):
            raise ValueError("a seat must hold a person, or a bot with a name")
