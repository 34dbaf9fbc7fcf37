"""A save: the engine's match, with what the engine does not know."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from president import bots
from president.bots.bot import Bot
from president.engine.chance import Chance
from president.engine.checks import check_keys, check_version, entries, entry, optional
from president.engine.match import Match
from president.engine.record import RECORD_VERSION, Terms
from president.host.notes import Notes
from president.protocol.cast import told_apart
from president.protocol.challenge import Challenge
from president.protocol.house import HouseRules, Manners
from president.protocol.names import YOU, numbered
from president.protocol.seats import FACES, Seat, fresh_id
from president.store.files import FileError, Flaw

SAVE_FORMAT = "president-match"
SAVE_VERSION = 2

_KEYS = (
    *("format", "version", "id", "kind", "date", "first_try", "seats", "preset", "titles"),
    *("deck_added", "manners", "noticed", "looked", "made_for", "ended", "serial", "record"),
    *("returns_to", "begun_on", "challenge"),
)
_RECORD_KEYS = ("version", "rules", "players", "seed", "dealer", "hands", "next")


@dataclass(kw_only=True)
class Save:
    """Everything needed to sit down again in the same place."""

    match: Match
    seats: list[Seat]  # by player
    house: HouseRules  # of the hand in play, or else of the next
    manners: Manners = field(default_factory=Manners)
    id: str = field(default_factory=fresh_id)
    occasion: str = "match"
    date: str | None = None  # of a daily deal
    begun_on: str | None = None  # likewise: the device's own date at the time
    challenge: Challenge | None = None  # the one that this hand answers
    first_try: bool = True  # at a daily deal or a challenge
    notes: list[Notes] = field(default_factory=list)  # one for each hand
    noticed: set[int] = field(default_factory=set)  # who has seen their exchange in this hand
    looked: dict[int, int] = field(default_factory=dict)  # events of this hand seen, by player
    made_for: set[int] = field(default_factory=set)  # moves of this hand made for a person
    ended: bool = False
    serial: int = 0
    returns_to: str | None = None  # the slot that a lesson or a practice hand was begun from

    @classmethod
    def begin(cls, seats: Sequence[Seat], house: HouseRules, seed: int | None = None) -> Save:
        """Seat a table and deal its first hand."""
        match = Match([seat.name for seat in seats], house.rules, seed)
        save = cls(match=match, seats=list(seats), house=house)
        save.deal()
        return save

    def deal(self, cards: Sequence[str] | None = None) -> None:
        """Start the next hand."""
        self.match.deal(cards)
        self.notes.append(Notes.of(self.seats, self.match.company))
        self.noticed, self.looked, self.made_for = set(), {}, set()

    def set_seat(self, player: int, seat: Seat) -> None:
        self.seats[player] = seat
        self.match.players = tuple(seat.name for seat in self.seats)

    def tell_seats_apart(self) -> None:
        """Make sure that no two share a name or a person's face, and nobody is "You" to others."""
        shared = len({seat.person for seat in self.seats} - {None}) > 1
        company = {player: self.seats[player] for player in self.match.company}
        named = (
            seat._replace(name=numbered(player + 1)) if shared and seat.name == YOU else seat
            for player, seat in company.items()
        )
        for player, seat in zip(company, told_apart(named), strict=True):
            self.set_seat(player, seat)

    def set_house(self, house: HouseRules) -> None:
        """Change the rules between hands, with as many decks as the company needs."""
        house = house.for_players(len(self.match.company))
        self.match.change_rules(house.rules)
        self.house = house

    def bot_seed(self, player: int) -> int:
        """Give a seat's bot a lasting seed, so that the same move gets the same replies."""
        if self.challenge:
            return self.challenge.seeds[player]
        return Chance("bot", self.match.seed, player).seed()

    def bot_for(self, player: int) -> Bot:
        """Make a seat's bot. One that stands in for a person is no character."""
        seat, seed = self.seats[player], self.bot_seed(player)
        if seat.bot is None:
            raise LookupError("a person plays that seat")
        return bots.create(seat.bot, seed, None if seat.person else seat.face)

    def note_holders(self) -> None:
        """Credit the hand in play to those who have its seats now."""
        if self.match.turn is not None:
            now = Notes.of(self.seats, self.match.company)
            self.notes[-1] = self.notes[-1]._replace(persons=now.persons, bots=now.bots)

    def mark_aided(self, player: int) -> None:
        self.notes[-1] = self.notes[-1]._replace(aided=self.notes[-1].aided | {player})

    def mark_stood_in(self, player: int) -> None:
        self.notes[-1] = self.notes[-1]._replace(stood_in=self.notes[-1].stood_in | {player})

    def hand_to_dict(self, number: int) -> dict[str, Any]:
        """Write one hand so that it can be read without the others."""
        hand = self.match.hand_record(number)
        return hand.terms.to_dict() | hand.to_dict() | self.notes[number - 1].to_dict()

    def to_dict(self, first_hand: int = 1) -> dict[str, Any]:
        """Write the save. Storage keeps the hands before `first_hand` elsewhere."""
        match = self.match
        record = {
            "version": RECORD_VERSION,
            "rules": match.rules.differences(),
            "players": list(match.players),
            "seed": match.seed,
            "dealer": match.first_dealer,
            "hands": [self.hand_to_dict(n) for n in range(first_hand, match.hand_number + 1)],
            "next": Terms(match.company, match.rules).to_dict(),
        }
        return {
            "format": SAVE_FORMAT,
            "version": SAVE_VERSION,
            "id": self.id,
            "kind": self.occasion,
            "date": self.date,
            "begun_on": self.begun_on,
            "challenge": self.challenge and self.challenge.to_dict(),
            "first_try": self.first_try,
            "seats": [seat.to_dict() for seat in self.seats],
            **self.house.to_save(),
            "manners": self.manners.to_dict(),
            "noticed": sorted(self.noticed),
            "looked": [self.looked.get(player, 0) for player in range(len(self.seats))],
            "made_for": sorted(self.made_for),
            "ended": self.ended,
            "serial": self.serial,
            "returns_to": self.returns_to,
            "record": record,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, check_all: bool = False) -> Save:
        """Read a save of any released format whole, or raise a ValueError that names the cause."""
        if data.get("format") != SAVE_FORMAT:
            raise FileError(Flaw.WRONG_KIND)
        check_version(data, SAVE_VERSION)
        check_keys(data, _KEYS)
        check_keys(record := entry(data, "record", dict), _RECORD_KEYS)
        match = Match.from_record(record, check_all=check_all)
        seats = _read_seats(data, match)
        if not match.hand_number:
            raise ValueError("no hand has been dealt")
        written = optional(data, "challenge", dict)
        challenge = None if written is None else Challenge.from_dict(written)
        if challenge and len(challenge.seeds) != len(seats):
            raise ValueError("the 'challenge' must have as many seats as the match")
        return cls(
            match=match,
            seats=seats,
            house=HouseRules.from_save(data, match.rules.to_dict()),
            manners=Manners.from_dict(entry(data, "manners", dict)),
            id=entry(data, "id", str),
            occasion=entry(data, "kind", str),
            date=optional(data, "date", str),
            begun_on=optional(data, "begun_on", str),
            challenge=challenge,
            first_try=optional(data, "first_try", bool) is not False,
            notes=[Notes.from_dict(hand, seats) for hand in record["hands"]],
            noticed=set(entries(data, "noticed", int)),
            looked=dict(enumerate(entries(data, "looked", int))),
            made_for=set(entries(data, "made_for", int)),
            ended=entry(data, "ended", bool),
            serial=optional(data, "serial", int) or 0,
            returns_to=optional(data, "returns_to", str),
        )


def _read_seats(data: Mapping[str, Any], match: Match) -> list[Seat]:
    written = entries(data, "seats", dict)
    if len(written) != len(match.players):
        raise ValueError("'seats' must have one seat for each player")
    # In format 1 a seat has neither a name nor a face of its own.
    seats = [
        Seat.from_dict({"face": FACES[player % len(FACES)]} | seat | {"name": name})
        for player, (seat, name) in enumerate(zip(written, match.players, strict=True))
    ]
    if not any(seats[player].person for player in match.company):
        raise ValueError("'seats' must have a person at the table")
    return seats
