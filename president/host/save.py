"""A save: the engine's match, with what the engine does not know. A match file is one."""

from __future__ import annotations

import time
from binascii import crc32
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from president import bots
from president.bots.bot import Bot
from president.engine.chance import Chance
from president.engine.checks import check_keys, check_needs, expect
from president.engine.match import Match
from president.engine.moves import Move
from president.engine.rules import HEAD_STARTS
from president.engine.shapes import Key, Notation, from_json
from president.engine.standings import Standings
from president.engine.view import View
from president.host.notes import Notes, Tally
from president.protocol.cast import bot_among, told_apart
from president.protocol.challenge import (
    Challenge,
    read_challenge,
    write_challenge,
)
from president.protocol.help import Help
from president.protocol.house import HouseRules, Preset, TableOptions
from president.protocol.seats import Seat, fresh_id
from president.store.logs import Entry, Log, Try, one_place_each
from president.store.people import People

SAVE_FORMAT = "president-match"


def _read_record(data: object) -> Match:
    """Read a record. By itself it may have unknown keys, but saving it again would drop them."""
    match, record = Match.from_record(data), expect(data, dict, "a record")
    check_keys(record, ("version", "rules", "players", "seed", "dealer", "hands", "next"))
    for hand in record["hands"]:
        check_keys(hand, ("company", "rules", "head_starts", "deal", "moves", "places"))
    return match


_BY_PLAYER = Notation(
    lambda counts: dict(enumerate(from_json(list[int], counts, "a count by player"))),
    lambda counts: [counts.get(player, 0) for player in range(max(counts, default=-1) + 1)],
)
_AS_IN_A_LINK = Notation(read_challenge, write_challenge)


@dataclass(kw_only=True)
class Details:
    """The part of a save that does not grow from hand to hand."""

    id: str = field(default_factory=fresh_id)
    kind: str = "match"
    seats: list[Seat]  # by player
    preset: Preset = "classic"  # this and the next two are as in `HouseRules`
    titles: Mapping[str, str] = field(default_factory=dict)
    deck_added: bool = False
    options: Annotated[TableOptions, Key("manners")] = field(default_factory=TableOptions)
    head_starts: Annotated[dict[int, int], _BY_PLAYER] = field(default_factory=dict)  # next hand's
    date: str | None = None  # of a daily deal
    begun_on: str | None = None  # likewise: the device's own date at the time
    challenge: Annotated[Challenge, _AS_IN_A_LINK] | None = None  # the one that this hand answers
    stop: str | None = None  # of the journey
    is_recalled: bool = False  # a daily deal that was put together again, to be looked at
    first_try: bool = True  # at a daily deal or a challenge
    noticed: set[int] = field(default_factory=set)  # who has seen their exchange in this hand
    looked: Annotated[dict[int, int], _BY_PLAYER] = field(default_factory=dict)  # events seen
    made_for: set[int] = field(default_factory=set)  # moves of this hand made for a person
    last_hand: bool = False  # by agreement, the latest hand decides the match
    ended: bool = False
    serial: int = 0
    returns_to: str | None = None  # the slot that a lesson or a practice hand was begun from


@dataclass(kw_only=True)
class Save(Details):
    """Everything needed to go on with a match from the same place."""

    format: str = SAVE_FORMAT
    match: Annotated[Match, Key("record"), Notation(_read_record, Match.to_record)]
    notes: list[Notes] = field(default_factory=list)  # one for each hand

    def validate(self) -> None:
        match, challenge = self.match, self.challenge
        needs = {
            "a hand that has been dealt": bool(match.view(None).history),
            "one of 'seats' for each player": len(self.seats) == len(match.players),
            "'notes' for each hand": len(self.notes) == match.hand_number,
            "'head_starts' that are allowed": set(self.head_starts.values()) <= set(HEAD_STARTS),
            "as many seats as its 'challenge'": not challenge
            or len(challenge.seeds) == len(self.seats),
        }
        check_needs("a match", needs)
        if not any(self.seats[player].person for player in match.company):
            raise ValueError("'seats' must have a person at the table")
        for notes, hand in zip(self.notes, match.record().hands, strict=True):
            notes.check(hand)

    @classmethod
    def begin(
        cls,
        seats: Sequence[Seat],
        house: HouseRules,
        seed: int | None = None,
        kind: str = "match",
        head_starts: Iterable[int] = (),
    ) -> Save:
        """Seat a table and deal its first hand."""
        match = Match(names_in_a_record(seats), house.rules, seed)
        save = cls(
            match=match, seats=list(seats), kind=kind, head_starts=dict(enumerate(head_starts))
        )
        _rules, save.preset, save.titles, save.deck_added = house
        save.tell_seats_apart()
        save.deal()
        return save

    @property
    def house(self) -> HouseRules:
        """The rules of the hand in play, or else of the next."""
        return HouseRules(self.match.rules, self.preset, self.titles, self.deck_added)

    @property
    def winner(self) -> int | None:
        """Who has won, by the rules or with the agreed last hand."""
        match = self.match
        if self.last_hand and match.turn is None:
            return Standings(tuple(match.scores), tuple(match.places)).order()[0]
        return match.winner

    def set_house(self, house: HouseRules) -> None:
        """Change the rules between hands, with as many decks as the company needs."""
        house = house.for_players(len(self.match.company))
        self.match.change_rules(house.rules)
        _rules, self.preset, self.titles, self.deck_added = house

    def deal(self, cards: Sequence[str] | None = None) -> None:
        """Start the next hand."""
        for player in range(len(self.seats)):
            self.match.set_head_start(player, self.head_starts.get(player, 0))
        self.match.deal(cards)
        self.notes.append(Notes.of(self.seats, self.match.company))
        self.noticed, self.looked, self.made_for = set(), {}, set()

    def play(self, move: Move) -> None:
        """Make a move, and if it ends the hand, note what each player did in it."""
        self.match.play(move)
        if self.match.turn is None:
            history = self.match.view(None).history
            tallies = tuple(Tally.of(player, history) for player in range(len(self.seats)))
            self.notes[-1] = self.notes[-1]._replace(tallies=tallies)

    def player_of(self, person: str) -> int | None:
        """Find a person's seat, dealt in or not. Nobody has two."""
        return next((at for at, seat in enumerate(self.seats) if seat.person == person), None)

    def set_seat(self, player: int, seat: Seat) -> None:
        """Say who has a seat. If it is another's face or name, see `tell_seats_apart`."""
        self.seats[player] = seat
        self.tell_seats_apart(last=[player])

    def set_help(self, player: int, chosen: Help) -> None:
        self.seats[player] = self.seats[player]._replace(help=chosen)
        self.head_starts[player] = chosen.head_start

    def tell_seats_apart(self, last: Container[int] = ()) -> None:
        """Apply `told_apart`, and credit the hand in play to those who have its seats now."""
        self.seats = told_apart(self.seats, last=last, fixed_bots=self.kind != "match")
        self.match.players = names_in_a_record(self.seats)
        if self.match.turn is not None:
            now = Notes.of(self.seats, self.match.company)
            self.notes[-1] = self.notes[-1]._replace(persons=now.persons, bots=now.bots)

    def follow(self, people: People) -> None:
        """Show each person as they are now. Of two who have been merged, one becomes a bot."""
        seen: set[str] = set()
        for player in sorted(range(len(self.seats)), key=lambda at: at not in self.match.company):
            seat = self.seats[player]
            if (person := people.find(seat.person)) is None:
                continue
            if person.id in seen:
                self.seats[player] = bot_among(self.seats, player)._replace(
                    formerly=seat.name or ""
                )
            else:
                self.seats[player] = seat._replace(
                    name=person.name, face=person.face, person=person.id, help=person.help
                )
            seen.add(person.id)
        self.tell_seats_apart()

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

    def view_for_bot(self, player: int) -> View:
        """Give a seat's view. In a challenge it has the stakes that the challenger's bots saw."""
        view, stakes = self.match.view(player), self.challenge and self.challenge.stakes
        return stakes.in_view(view) if stakes else view

    def mark_aided(self, player: int) -> None:
        self.notes[-1] = self.notes[-1]._replace(aided=self.notes[-1].aided | {player})

    def mark_hinted(self, player: int) -> None:
        self.mark_aided(player)
        notes = self.notes[-1]
        self.notes[-1] = notes._replace(hinted=notes.hinted | {self.match.move_count})

    def mark_stood_in(self, player: int) -> None:
        self.notes[-1] = self.notes[-1]._replace(stood_in=self.notes[-1].stood_in | {player})

    def log(self, people: People, first_hand: int) -> Log:
        """Make the log of the finished hands from `first_hand` on, naming those among `people`."""
        match, now = self.match, int(time.time())
        entries, winner = [], None
        for number in range(first_hand, match.hand_number + 1):
            hand, notes = match.hand_record(number), self.notes[number - 1]
            ids = {
                at: person.id for at, person in enumerate(map(people.find, notes.persons)) if person
            }
            if hand.places:
                checksum = "" if hand.is_lost else f"{crc32(' '.join(hand.moves).encode()):x}"
                ahead = [at for at, cards in enumerate(hand.terms.head_starts) if cards]
                aided, stood_in, head_starts = (
                    tuple(ids[at] for at in sorted(marked) if at in ids)
                    for marked in (notes.aided, notes.stood_in, ahead)
                )
                places = one_place_each(map(ids.get, hand.places))
                faces = tuple(bot.face if (bot := notes.bots[at]) else None for at in hand.places)
                entries.append(
                    Entry(
                        number,
                        checksum,
                        now,
                        notes.level,
                        places,
                        aided,
                        stood_in,
                        faces,
                        head_starts,
                    )
                )
                won = self.winner if self.ended else match.winner  # an agreement can be undone
                winner = None if won is None else ids.get(won)
        person = people.current_id(self.seats[0].person or "")
        begun = Try(now, self.date, person, self.begun_on or "") if self.date else None
        return Log(self.id, tuple(entries), winner, begun)


def names_in_a_record(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Name the players for `president replay`. Nothing in the game reads these."""
    return tuple(seat.name or f"Player {number}" for number, seat in enumerate(seats, 1))
