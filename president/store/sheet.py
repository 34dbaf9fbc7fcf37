"""The score sheet for a game with real cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from president.engine.lineup import Lineup, keeping_seats, line_up
from president.engine.rules import Rules
from president.engine.standings import Standings
from president.protocol.cast import told_apart
from president.protocol.house import HouseRules
from president.protocol.names import seat_names
from president.protocol.results import Result, tally
from president.protocol.seats import SEATS, Person, Seat, fresh_id
from president.store.people import People


class SheetHand(NamedTuple):
    """One finishing order. Its id finds it again when another tab has changed the sheet."""

    id: str
    players: int  # how many had come so far
    places: tuple[int, ...]
    rules: Rules


@dataclass
class ScoreSheet:
    """The hands played with real cards. Players and rules change between them as in a match."""

    players: list[Person]
    company: list[int]  # who is in the next hand
    house: HouseRules
    hands: list[SheetHand] = field(default_factory=list)
    begun: bool = True  # or else it is only the last sheet's company, for the next to start from

    def validate(self) -> None:
        counts = [0, *(hand.players for hand in self.hands), len(self.players)]
        if counts != sorted(counts):
            raise ValueError("a hand names players who are not on the sheet")
        orders = [*(hand.places for hand in self.hands), self.company]
        for players, known in zip(orders, counts[1:], strict=True):
            if len(players) not in SEATS or len(set(players) & set(range(known))) < len(players):
                raise ValueError(f"a hand must list {SEATS[0]} to {SEATS[-1]} different players")

    def follow(self, people: People) -> None:
        """Show everyone as they are now, with a face and a name of their own."""
        seats = told_apart([Seat.of(people.find(person.id) or person) for person in self.players])
        self.players = [seat.as_person() for seat in seats]

    @property
    def names(self) -> list[str]:
        return seat_names(list(map(Seat.of, self.players)))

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
            if not self.begun:
                del self.players[player]
                self.company = list(range(len(self.players)))
            self.house = self.house.for_players(len(self.company))

    def find(self, hand_id: str | None) -> int | None:
        """Give the index of a hand, if it is still there."""
        return next((at for at, hand in enumerate(self.hands) if hand.id == hand_id), None)

    def players_in(self, hand_id: str | None) -> list[int]:
        """List the players of a hand, or if there is none such of the next."""
        at = self.find(hand_id)
        return sorted(self.company if at is None else self.hands[at].places)

    def add(self, places: Sequence[int]) -> None:
        self.hands.append(SheetHand(fresh_id(), len(self.players), tuple(places), self.house.rules))

    def correct(self, at: int, places: Sequence[int]) -> None:
        """Replace a hand's order. Anyone who is new in it had come by then."""
        self.hands[at] = self.hands[at]._replace(places=tuple(places))
        everyone = range(len(self.players))
        came = [sum(hand.players <= player for hand in self.hands) for player in everyone]
        came = [min(first, at) if player in places else first for player, first in enumerate(came)]
        # Players are numbered in the order that they came, which their starting points go by.
        order = sorted(everyone, key=came.__getitem__)
        self.players = [self.players[player] for player in order]
        self.company = list(map(order.index, self.company))
        self.hands = [
            hand._replace(
                players=sum(first <= number for first in came),
                places=tuple(map(order.index, hand.places)),
            )
            for number, hand in enumerate(self.hands)
        ]

    def successor(self) -> ScoreSheet:
        """Give an empty sheet for the same company and rules."""
        players = [self.players[player] for player in sorted(self.company)]
        return ScoreSheet(players, list(range(len(players))), self.house, begun=False)
