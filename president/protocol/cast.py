"""The bots' characters, and the rule for who wears which face and name at a table."""

from collections.abc import Collection, Container, Iterable, Sequence
from typing import Annotated, NamedTuple

from president.engine.checks import expect, known_word
from president.engine.shapes import Notation
from president.protocol.names import distinct, same_name
from president.protocol.seats import DEFAULT_LEVEL, FACES, Seat, free_face, read_level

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
        return cls(known_word(face, FACES, "face"), read_level(level))


OpponentText = Annotated[Opponent, Notation(Opponent.read, str)]


def is_taken(face: str, seats: Collection[Seat]) -> bool:
    """Tell whether someone already has a character's face, or its name."""
    return any(seat.face == face or same_name(seat.name, NAME_OF[face]) for seat in seats)


def bot_beside(
    others: Collection[Seat], level: str, preferred: str = FACES[0], spare: Iterable[str] = ()
) -> Seat:
    """Seat the character `preferred`, or the next that nobody has and is not to `spare`."""
    # When all are taken, a numbered name is less confusing than a face seen twice.
    named = [face for face in FACES if is_taken(face, others)]
    face = free_face([*spare, *named * 2, *[seat.face for seat in others] * 2], preferred)
    return Seat(distinct(NAME_OF[face], (seat.name for seat in others)), face, bot=level)


def bot_among(seats: Sequence[Seat], player: int) -> Seat:
    """Make a bot for a seat, at the level of the others."""
    level = next((seat.bot for seat in seats if seat.bot), DEFAULT_LEVEL)
    return bot_beside(seats, level, FACES[player % len(FACES)])


def told_apart(
    seats: Sequence[Seat],
    *,
    last: Container[int] = (),
    spare: Collection[str] = (),
    fixed_bots: bool = False,
) -> list[Seat]:
    """Give each seat a face and a name of its own.

    People choose before bots, and among each, those in `last` after the others. Whoever finds their
    face taken gets a free one, if possible none of those to `spare`. A bot then becomes another
    character, unless the deal has `fixed_bots`.
    """
    order = sorted(range(len(seats)), key=lambda at: (seats[at].person is None, at in last))
    told: dict[int, Seat] = {}
    for at in order:
        seat, before = seats[at], list(told.values())
        others = [*before, *(seats[other] for other in order if other != at and other not in told)]
        face_is_taken = any(one.face == seat.face for one in before)
        name = seat.name and distinct(seat.name, (one.name for one in before))
        if seat.person and face_is_taken:
            face = free_face([*spare, *[one.face for one in others] * 2], seat.face)
            seat = seat._replace(face=face)
        elif not (seat.person or fixed_bots) and (face_is_taken or name != seat.name):
            other = bot_beside(others, seat.bot or DEFAULT_LEVEL, seat.face, spare)
            seat, name = seat._replace(face=other.face), other.name
        told[at] = seat._replace(name=name)
    return [told[at] for at in range(len(seats))]
