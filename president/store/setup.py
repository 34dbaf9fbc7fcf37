"""The start screen's form. A link fills it in through the same `set` as a tap does."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle
from typing import Any

from president import bots
from president.engine.checks import check_keys, entries, entry, expect, known_word, optional
from president.engine.rules import Rules
from president.protocol.cast import Opponent, bot_beside, is_taken
from president.protocol.house import AIDS, HouseRules, Manners, read_number
from president.protocol.names import YOU, is_chosen, is_numbered, numbered
from president.protocol.seats import DEFAULT_LEVEL, FACES, SEATS, Person, Seat
from president.store.people import People

PERSON = "person"  # in `Setup.holders`, beside the bots' levels


class Setup:
    """Who sits where, and by what rules. Seats beyond `players` keep what was chosen for them."""

    def __init__(self) -> None:
        self.players = 4
        self.holders = [PERSON] + [DEFAULT_LEVEL] * (SEATS[-1] - 1)
        self.picks = [""] * SEATS[-1]  # the id of the person picked for each seat, if any
        self.lone = ""  # the id of who plays a hand for one, if not the first at this table
        self.cast = list(FACES[: SEATS[-1]])  # the character wished for in each seat, by face
        self.house = HouseRules()
        self.manners = Manners()
        self.seed: int | None = None
        self.daily: str | None = None  # the date, when the link asked for a daily deal

    @property
    def rules(self) -> Rules:
        return self.house.rules

    @property
    def person_seats(self) -> list[int]:
        return [seat for seat in range(self.players) if self.holders[seat] == PERSON]

    @property
    def bot_seats(self) -> list[int]:
        return [seat for seat in range(self.players) if self.holders[seat] != PERSON]

    @property
    def levels(self) -> list[str]:
        """The levels of the bots at the table, in seat order."""
        return [holder for holder in self.holders[: self.players] if holder != PERSON]

    @property
    def can_start(self) -> bool:
        return self.players in self.rules.seats and bool(self.person_seats)

    def set(self, field: str, text: str) -> None:
        """Fill in one field, such as `players`, `holder.2` or `jokers`. ValueError if it is bad."""
        match field.split("."):
            case ["players"]:
                self._have_players(read_number(text, SEATS))
            case ["humans"]:
                self._have_people(read_number(text, range(1, self.players + 1)))
            case ["seats"]:
                allowed = range(1, self.players + 1)
                self._seat_people([read_number(seat, allowed) - 1 for seat in text.split(",")])
            case ["bots"]:
                level = cycle([_one_of(level, bots.NAMES) for level in text.split(",")])
                self.holders = [h if h == PERSON else next(level) for h in self.holders]
            case ["cast"]:
                self._cast_bots([_one_of(face, FACES) for face in text.split(",")])
            case ["holder", seat]:
                self.holders[int(seat)] = _one_of(text, (PERSON, *bots.NAMES))
            case ["preset"]:
                self.house = self.house.with_preset(text).for_players(self.players)
            case ["seed"]:
                self.seed = None if text == "none" else int(text)
            case ["manners", manner]:
                self._set_manner(manner, text)
            case _:
                self.house = self.house.with_rule(field, text)

    def pick(self, seat: int, person: Person | None) -> None:
        """Put a person in a seat. If they sat in another, its person moves to this one's."""
        picked = person.id if person else ""
        if picked and picked in self.picks:
            self.picks[self.picks.index(picked)] = self.picks[seat]
        self.picks[seat] = picked
        if seat == self.first_person_seat:
            self.lone = ""

    def pick_lone(self, person: Person, people: People) -> None:
        """Choose who plays a hand for one. Only a lone "You" gives up a seat at the table by it."""
        first = people.find(self.picks[self.first_person_seat])
        if (first and is_chosen(first.name)) or person.id in self.picks or self.person_seats[1:]:
            self.lone = person.id
        else:
            self.pick(self.first_person_seat, person)

    def cast_as(self, seat: int, face: str) -> None:
        """Wish for a character in a seat. If it had another, the two change places."""
        if face in self.cast:
            self.cast[self.cast.index(face)] = self.cast[seat]
        self.cast[seat] = face

    def keep_the_cast(self, seats: list[Seat]) -> None:
        """Let a character who stands in for another keep the seat, whoever comes or goes."""
        for seat in self.bot_seats:
            self.cast_as(seat, seats[seat].face)

    def remove(self, seat: int) -> None:
        """Take a seat away. Those after it move up."""
        del self.holders[seat], self.picks[seat]
        self.holders.append(DEFAULT_LEVEL)
        self.picks.append("")
        self.cast.append(self.cast.pop(seat))
        if (child := self.manners.child) is not None and child >= seat:
            self.manners = self.manners._replace(child=child - 1 if child > seat else None)
        self._resize(self.players - 1)

    def seats(self, people: People) -> list[Seat]:
        """Name every seat, so that no two are alike. A person with no id yet has an empty one."""
        seated: dict[int, Seat] = {}
        cast = [Opponent(self.cast[seat], self.holders[seat]).seat for seat in self.bot_seats]
        # Those with a name go first, and so keep their own faces.
        for seat in self.person_seats:
            person = people.find(self.picks[seat])
            is_seated = person and any(other.person == person.id for other in seated.values())
            if person and is_chosen(person.name) and not is_seated:
                seated[seat] = Seat.of(person).unlike(seated.values(), FACES.index(self.cast[seat]))
        for seat in [seat for seat in self.person_seats if seat not in seated]:
            name = numbered(seat + 1) if self.person_seats[1:] else YOU
            wish = FACES.index(self.cast[seat])
            person = people.unnamed(name, [*seated.values(), *cast], wish)
            seated[seat] = Seat.of(person).unlike(seated.values(), wish)
        # A character who must make way for a person goes last, and so displaces no other.
        persons = list(seated.values())
        for seat in sorted(self.bot_seats, key=lambda at: is_taken(self.cast[at], persons)):
            wish = FACES.index(self._character_for(seat, list(seated.values()), people))
            seated[seat] = bot_beside(seated.values(), self.holders[seat], wish)
        return [seated[seat] for seat in range(self.players)]

    def faces_beside(self, number: int, people: People) -> dict[str, str]:
        """Give the owner of each face that a seat cannot have, at the table or away from it."""
        seats = self.seats(people)
        others = [seats[other] for other in self.person_seats if other != number]
        return people.faces_beside(seats[number].person) | {one.face: one.name for one in others}

    @property
    def first_person_seat(self) -> int:
        return next(iter(self.person_seats), 0)

    def lone_player(self, people: People) -> Seat:
        """Name whoever plays a hand for one, such as the daily deal."""
        if (lone := people.find(self.lone)) and is_numbered(lone.name):
            return Seat.of(people.unnamed(lone.name, ()))
        alone = Setup()
        alone.picks[0] = self.lone if people.find(self.lone) else self.picks[self.first_person_seat]
        return alone.seats(people)[0]

    def in_company(self, name: str) -> str:
        """Call "You" by the number that the seat shows, while others share the table."""
        return numbered(1) if name == YOU and self.person_seats[1:] else name

    def take_seats(self, people: People) -> list[Seat]:
        """Name every seat for a match, adding to `people` those who have not played here yet."""
        seats = self.seats(people)
        for number in self.person_seats:
            self.picks[number] = people.in_seat(seats[number]).id
            seats[number] = seats[number]._replace(person=self.picks[number])
        return seats

    def to_dict(self) -> dict[str, Any]:
        """Write what is remembered for next time. A seed is not: it would repeat the deals."""
        return {
            "players": self.players,
            "holders": list(self.holders),
            "picks": list(self.picks),
            "lone": self.lone,
            "cast": list(self.cast),
            "house": self.house.to_dict(),
            "manners": self.manners.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Setup:
        setup = cls()
        check_keys(data, setup.to_dict())
        setup.set("players", str(entry(data, "players", int)))
        for seat, holder in enumerate(entries(data, "holders", str)[: SEATS[-1]]):
            setup.holders[seat] = known_word(holder, (PERSON, *bots.NAMES), "bot")
        for seat, person in enumerate(entries(data, "picks", str)[: SEATS[-1]]):
            setup.picks[seat] = person
        setup.lone = optional(data, "lone", str) or ""
        for seat, face in enumerate((optional(data, "cast", list) or [])[: SEATS[-1]]):
            setup.cast_as(seat, known_word(expect(face, str, "a face"), FACES, "face"))
        setup.house = HouseRules.from_dict(entry(data, "house", dict))
        setup.manners = Manners.from_dict(entry(data, "manners", dict))
        return setup

    def _character_for(self, seat: int, seated: list[Seat], people: People) -> str:
        """Give a seat's own character, or else a stand-in who is nobody else's likeness."""
        own = self.cast[seat]
        if not is_taken(own, seated):
            return own
        kept = people.faces_beside(None)
        spare = [*(self.cast[at] for at in self.person_seats), *FACES[::-1]]
        free = [face for face in spare if not is_taken(face, seated)]
        return min(free, key=lambda face: face in kept, default=own)

    def _have_players(self, count: int) -> None:
        """Lengthen or shorten the table. No person loses a seat while a bot keeps one."""
        while self.bot_seats and max(self.person_seats, default=0) >= count:
            self.remove(self.bot_seats[-1])
        self._resize(count)

    def _resize(self, count: int) -> None:
        self.players, self.house = count, self.house.for_players(count)

    def _have_people(self, count: int) -> None:
        """Turn bots into people or back, and let those who have been picked stay the longest."""
        staying = sorted(self.person_seats, key=lambda seat: not self.picks[seat])
        self._seat_people([*staying, *self.bot_seats][:count])

    def _seat_people(self, seats: list[int]) -> None:
        level = next(iter(self.levels), DEFAULT_LEVEL)
        self.holders = [
            PERSON if seat in seats else level if holder == PERSON else holder
            for seat, holder in enumerate(self.holders)
        ]

    def _cast_bots(self, faces: list[str]) -> None:
        for seat, face in zip(self.bot_seats, faces, strict=False):
            self.cast_as(seat, face)

    def _set_manner(self, manner: str, text: str) -> None:
        manners, on = self.manners, text == "true"
        if manner in AIDS:
            aids = manners.aids | {manner} if on else manners.aids - {manner}
            self.manners = manners._replace(aids=aids)
        elif manner == "child":
            self.manners = manners._replace(child=None if text == "none" else int(text))
        else:
            self.manners = manners._replace(open_cards=on)


def _one_of(text: str, allowed: tuple[str, ...]) -> str:
    if text not in allowed:
        raise ValueError(f"{text!r:.40} is not one of {', '.join(allowed)}")
    return text
