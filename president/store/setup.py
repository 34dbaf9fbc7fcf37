"""The start screen's table. A link fills it in through the same `set` as a tap does."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import cycle

from president import bots
from president.engine.counts import padded
from president.engine.rules import HEAD_STARTS, Rules
from president.protocol import club
from president.protocol.cast import Opponent, bot_beside, told_apart
from president.protocol.house import HouseRules, TableOptions, read_number
from president.protocol.seats import DEFAULT_LEVEL, FACES, SEATS, Person, Seat, free_face, fresh_id
from president.store.people import People

_FIRST_LEVEL = "casual"  # on a new device


def new_person(face: str) -> Seat:
    """Seat someone with no name. The device knows them once they play, or choose a name or face."""
    return Seat(None, face, fresh_id())


def _first_table() -> list[Seat]:
    return [new_person(FACES[0]), *(Opponent(face, _FIRST_LEVEL).seat for face in FACES[1:4])]


@dataclass
class Setup:
    """Who sits where in the next match, and by what rules. It always has a person."""

    seats: list[Seat] = field(default_factory=_first_table)
    house: HouseRules = field(default_factory=lambda: club.current().house)
    options: TableOptions = field(default_factory=TableOptions)
    linked_head_starts: tuple[int, ...] = ()  # by seat: a link's, in place of the people's own
    standby: list[Seat] = field(default_factory=list)  # who sits down next at a link's table
    solo: str = ""  # the id of who plays a hand for one, if not the first at this table
    guest: str = ""  # likewise, of who holds this device at another's table
    phones: tuple[str, ...] = ()  # the ids of the guests at the last match that had any
    length_is_chosen: bool = False  # even if it is the usual one
    own_bots: tuple[str, ...] = ()  # those of the site that have had their first seat
    seed: int | None = None  # from when "Same deals" is sent, until the match is dealt
    daily: str | None = field(default=None, init=False)  # not stored: it is for one link only

    def validate(self) -> None:
        if len(self.seats) not in SEATS or not self.person_seats:
            raise ValueError(f"a table needs {SEATS[0]} to {SEATS[-1]} seats, and a person")
        if any(seat.person and seat.bot for seat in (*self.seats, *self.standby)):
            raise ValueError("no bot stands in for a person before the match")
        if not set(self.linked_head_starts) <= set(HEAD_STARTS):
            raise ValueError(f"a head start must be 0 to {HEAD_STARTS[-1]} cards")

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def rules(self) -> Rules:
        return self.house.rules

    @property
    def person_seats(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.person]

    @property
    def bot_seats(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.bot]

    @property
    def levels(self) -> list[str]:
        """The levels of the bots at the table, in seat order."""
        return [seat.bot for seat in self.seats if seat.bot]

    @property
    def persons(self) -> list[Person]:
        return [seat.as_person() for seat in self.seats if seat.person]

    @property
    def head_starts(self) -> list[int]:
        """The head starts, by seat."""
        linked = self.linked_head_starts[: self.players]
        return [*linked, *(seat.help.head_start for seat in self.seats[len(linked) :])]

    @property
    def has_a_length(self) -> bool:
        """Whether someone has said how long the match is to be."""
        is_given = self.length_is_chosen or club.current().has_a_length
        return is_given or self.house != self.house.with_length_of(HouseRules())

    @property
    def can_start(self) -> bool:
        return self.players in self.rules.seats

    def solo_player(self, people: People) -> Person:
        """Give whoever plays a hand for one, such as the daily deal."""
        return people.find(self.solo) or self.persons[0]

    def set(self, name: str, text: str) -> None:
        """Fill in one field, such as `players` or `jokers`. ValueError if it is bad."""
        match name:
            case "players":
                self._have_players(read_number(text, SEATS))
            case "humans":
                count = read_number(text, range(1, self.players + 1))
                self._seat_people_at(range(count))
            case "seats":
                allowed = range(1, self.players + 1)
                self._seat_people_at([read_number(seat, allowed) - 1 for seat in text.split(",")])
            case "bots":
                self._set_levels(_some_of(text, (*bots.NAMES, *club.current().bots)))
            case "cast":
                self._set_cast(_some_of(text, FACES))
            case "preset":
                self.house = self.house.with_preset(text).for_players(self.players)
            case "seed":
                self.seed = None if text == "none" else int(text)
            case "head_start":
                counts = text.split(",", self.players - 1)
                read = [read_number(count, HEAD_STARTS) for count in counts]
                self.linked_head_starts = tuple(padded(read, self.players))
            case "open_cards":
                self.options = TableOptions(open_cards=text == "true")
            case _:
                self.house = self.house.with_rule(name, text)

    def put(self, number: int, seat: Seat) -> None:
        """Fill a seat, or add one. Someone who had another changes places with whoever was here."""
        if number == self.players:
            self.seats.append(self.bot_for(number) if seat.bot else new_person(seat.face))
            self.house = self.house.for_players(self.players)
        was = self.seats[number]
        for at, other in enumerate(self.seats):
            if seat.person and other.person == seat.person:
                self.seats[at] = was
            elif seat.bot and other.bot and other.face == seat.face:
                self.seats[at] = Opponent(was.face, other.bot).seat
        self.seats[number] = seat

    def remove(self, number: int) -> None:
        """Take a seat away. Those after it move up."""
        del self.seats[number]
        linked = self.linked_head_starts
        self.linked_head_starts = linked[:number] + linked[number + 1 :]
        self.house = self.house.for_players(self.players)

    def bot_for(self, number: int) -> Seat:
        """Make a bot for a seat, at the level of the others."""
        others = [seat for at, seat in enumerate(self.seats) if at != number and seat.bot]
        return bot_beside(others, next(reversed(self.levels), DEFAULT_LEVEL), FACES[number])

    def follow(self, people: People) -> None:
        """Show everyone as they are now, each once, and with a face and a name of their own."""
        seen: set[str] = set()
        for at in self.person_seats:
            seat, known = self.seats[at], people.find(self.seats[at].person)
            if known and known.id not in seen:
                seen.add(known.id)
                self.seats[at] = Seat.of(known)
            elif known or people.current_id(seat.person or "") in people.removed:
                self.seats[at] = new_person(seat.face)
        strangers = [at for at in self.person_seats if self.seats[at].person not in seen]
        for at in strangers:
            if (face := self.seats[at].face) in people.faces:
                taken = [*people.faces, *(seat.face for seat in self.seats)]
                self.seats[at] = self.seats[at]._replace(face=free_face(taken, face))
        self._follow_the_site()
        self.seats = told_apart(self.seats, last=strangers, spare=people.faces)
        waiting = dict.fromkeys(people.find(seat.person) for seat in self.standby)
        self.standby = [Seat.of(one) for one in waiting if one and one.id not in seen]

    def _follow_the_site(self) -> None:
        """Seat each of the site's own bots when it is new, and replace any that has gone."""
        own = club.current().bots
        new = [name for name in own if name not in self.own_bots]
        self.own_bots = own
        for at in self.bot_seats:
            seat = self.seats[at]
            if new and seat.bot not in own:
                self.seats[at] = seat._replace(bot=new.pop(0))
            elif club.lacks(seat.bot):
                self.seats[at] = seat._replace(bot=DEFAULT_LEVEL)

    def _have_players(self, count: int) -> None:
        while self.players < count:
            self.put(self.players, self.bot_for(self.players))
        while self.players > count:
            self.remove((self.bot_seats or self.person_seats)[-1])

    def _seat_people_at(self, numbers: Container[int]) -> None:
        for at, seat in enumerate(self.seats):
            if (at in numbers) != bool(seat.person):
                self.seats[at] = new_person(seat.face) if at in numbers else self.bot_for(at)

    def _set_levels(self, levels: list[str]) -> None:
        for at, level in zip(self.bot_seats, cycle(levels)):
            self.seats[at] = self.seats[at]._replace(bot=level)

    def _set_cast(self, faces: list[str]) -> None:
        for at, face in zip(self.bot_seats, faces, strict=False):
            self.put(at, Opponent(face, self.seats[at].bot or DEFAULT_LEVEL).seat)


def _some_of(text: str, allowed: tuple[str, ...]) -> list[str]:
    """Read a list with commas, in any letter case."""
    spelt = {name.lower(): name for name in allowed}
    for word in (words := text.lower().split(",")):
        if word not in spelt:
            raise ValueError(f"{word!r:.40} is not one of {', '.join(allowed)}")
    return [spelt[word] for word in words]
