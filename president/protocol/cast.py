"""The bots' characters. Each face is one character, with a name and a habit of its own."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from president import bots
from president.engine.checks import expect, known_word
from president.protocol.names import distinct
from president.protocol.seats import FACES, Seat, free_face

_NAMES = (
    *("Frigg", "Odin", "Siv", "Loke", "Idun", "Tor", "Saga", "Brage", "Ull", "Njord"),
    *("Eir", "Vidar", "Gerd", "Mime", "Nanna", "Frøya", "Balder", "Skade", "Trym", "Ægir"),
)
NAME_OF = dict(zip(FACES, _NAMES, strict=True))


class Opponent(NamedTuple):
    """A character at a level."""

    face: str
    level: str

    @property
    def seat(self) -> Seat:
        return Seat(NAME_OF[self.face], self.face, bot=self.level)

    def __str__(self) -> str:
        return f"{self.face}@{self.level}"

    @classmethod
    def read(cls, text: object) -> "Opponent":
        """Read `bear@hard`."""
        face, at, level = expect(text, str, "a bot").partition("@")
        if not at:
            raise ValueError(f"{text!r:.40} is not a face and a level")
        return cls(known_word(face, FACES, "face"), known_word(level, bots.NAMES, "bot"))


def is_taken(face: str, seats: Collection[Seat]) -> bool:
    """Tell whether someone already has a character's face, or its name."""
    name = NAME_OF[face].casefold()
    return any(seat.face == face or seat.name.casefold() == name for seat in seats)


def bot_beside(others: Collection[Seat], level: str, wish: int = 0) -> Seat:
    """Seat character number `wish`, or the next whose face and name nobody else has."""
    taken = [face for face in FACES if is_taken(face, others)]
    # When all are taken, a numbered name is less confusing than a face seen twice.
    face = free_face([*taken, *(seat.face for seat in others)], wish)
    return Seat(distinct(NAME_OF[face], (seat.name for seat in others)), face, bot=level)


def told_apart(seats: Iterable[Seat]) -> list[Seat]:
    """Make sure that no two share a name or a person's face. Whoever came last gives way."""
    told = list(seats)
    for at in reversed(range(len(told))):
        told[at] = told[at].unlike(told[:at] + told[at + 1 :])
    for at, seat in enumerate(told):
        told[at] = seat._replace(name=distinct(seat.name, (one.name for one in told[:at])))
    return told
