"""The score sheet for a game with real cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from president.engine.checks import (
    NewerFormatError,
    check_keys,
    check_version,
    entries,
    entry,
    expect,
)
from president.engine.lineup import Lineup, keeping_seats, line_up
from president.engine.rules import Rules
from president.engine.standings import Standings
from president.protocol.house import HouseRules
from president.protocol.json_text import write_json
from president.protocol.results import Result, tally
from president.protocol.seats import SEATS, Person, fresh_id
from president.store.people import People
from president.store.storage import V2, Storage

SHEET_VERSION = 2
SHEET_KEY = f"{V2}sheet"
_OLD_KEY = "sheet"


class SheetHand(NamedTuple):
    """One finishing order. Its id finds it again when another tab has changed the sheet."""

    id: str
    players: int  # how many had come so far
    places: tuple[int, ...]
    rules: Rules


class ScoreSheet:
    """Players come and go, and the rules change, between hands as in a match."""

    def __init__(self, players: Sequence[Person], house: HouseRules) -> None:
        self.players = list(players)
        self.company = list(range(len(players)))  # who is in the next hand
        self.house = house
        self.hands: list[SheetHand] = []

    @property
    def results(self) -> tuple[Result, ...]:
        return tally((hand.players, hand.places, hand.rules) for hand in self.hands)

    @property
    def deciding_hand(self) -> int | None:
        """The index of the hand that won the match, which a correction can make an earlier one."""
        return next((at for at, one in enumerate(self.results) if one.winner is not None), None)

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by player, with those that a newcomer starts with."""
        last = self.results[-1:]
        standings = Standings(last[0].scores, last[0].places) if last else Standings(())
        return standings.with_newcomers(len(self.players), self.company).scores

    def lineup(self) -> Lineup:
        """Work out how the next hand starts, once there has been one."""
        seating, places = sorted(self.hands[0].places), self.hands[0].places
        for hand in self.hands[1:]:
            company = keeping_seats(seating, sorted(hand.places))
            seating, places = (
                list(line_up(hand.rules, company, seating, places, 0).seating),
                hand.places,
            )
        return line_up(self.house.rules, self.company, seating, places, 0)

    def join(self, person: Person) -> None:
        """Deal in a newcomer, or someone who left."""
        if person.id not in [other.id for other in self.players]:
            self.players.append(person)
        self.come_back([other.id for other in self.players].index(person.id))

    def come_back(self, player: int) -> None:
        sits_out = player in range(len(self.players)) and player not in self.company
        if sits_out and len(self.company) < SEATS[-1]:
            self.company.append(player)
            self.house = self.house.for_players(len(self.company))

    def leave(self, player: int) -> None:
        if player in self.company and len(self.company) > SEATS[0]:
            self.company.remove(player)
            self.house = self.house.for_players(len(self.company))

    def find(self, hand_id: str | None) -> int | None:
        """Give the index of a hand, if it is still there."""
        return next((at for at, hand in enumerate(self.hands) if hand.id == hand_id), None)

    def add(self, places: Sequence[int]) -> None:
        self.hands.append(SheetHand(fresh_id(), len(self.players), tuple(places), self.house.rules))

    def correct(self, at: int, places: Sequence[int]) -> None:
        self.hands[at] = self.hands[at]._replace(places=tuple(places))

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": SHEET_VERSION,
            "players": [person.to_dict() for person in self.players],
            "company": self.company,
            "house": self.house.to_dict(),
            "hands": [hand._asdict() | {"rules": hand.rules.differences()} for hand in self.hands],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], people: People) -> ScoreSheet:
        """Read a sheet of any released format, with each person as they are called now."""
        check_version(data, SHEET_VERSION)
        data = _from_version_1(data, people) if data["version"] == 1 else data
        check_keys(data, ("version", "players", "company", "house", "hands"))
        written = map(Person.from_dict, entries(data, "players", dict))
        players = [people.find(person.id) or person for person in written]
        sheet = cls(players, HouseRules.from_dict(entry(data, "house", dict)))
        sheet.company = list(_players(data, "company", len(players)))
        for hand in entries(data, "hands", dict):
            check_keys(hand, SheetHand._fields)
            known = entry(hand, "players", int)
            if not (sheet.hands[-1].players if sheet.hands else 0) <= known <= len(players):
                raise ValueError("a hand names players who are not on the sheet")
            rules = Rules.from_stored(entry(hand, "rules", dict))
            places = _players(hand, "places", known)
            sheet.hands.append(SheetHand(entry(hand, "id", str), known, places, rules))
        return sheet


def load_sheet(storage: Storage, people: People) -> ScoreSheet | None:
    """Read the stored sheet. A damaged one is set aside, and a newer release's is left as it is."""
    storage.changed_elsewhere(SHEET_KEY)  # from now on
    key = _OLD_KEY if storage.text(SHEET_KEY) is None else SHEET_KEY
    try:
        return ScoreSheet.from_dict(storage.read(key), people) if storage.text(key) else None
    except ValueError as error:
        if not isinstance(error, NewerFormatError):
            storage.set_aside(key)
        raise


def store_sheet(storage: Storage, sheet: ScoreSheet | None) -> None:
    """Store a sheet, or with None throw it away."""
    text = write_json(sheet.to_dict()) if sheet else None
    storage.change(SHEET_KEY, {SHEET_KEY: text, _OLD_KEY: None})


def _players(data: Mapping[str, Any], key: str, known: int) -> tuple[int, ...]:
    players = entries(data, key, int)
    if len(players) not in SEATS or len(set(players) & set(range(known))) < len(players):
        raise ValueError(f"'{key}' must list {SEATS[0]} to {SEATS[-1]} different players")
    return tuple(players)


def _from_version_1(data: Mapping[str, Any], people: People) -> dict[str, Any]:
    check_keys(data, ("version", "names", "house", "orders"))
    names, house = entries(data, "names", str), entry(data, "house", dict)
    ids = map(people.id_in_old_records, names)
    players = [
        (people.find(person) or Person(person, name, people.next_face())).to_dict()
        for person, name in zip(ids, names, strict=True)
    ]
    rules = entry(house, "rules", dict)
    hands = [
        {"id": str(at), "players": len(names), "places": expect(order, list, "an order")}
        | {"rules": rules}
        for at, order in enumerate(entry(data, "orders", list))
    ]
    return {"players": players, "company": list(range(len(names))), "house": house, "hands": hands}
