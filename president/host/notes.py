"""What a save knows of each hand beyond the engine's record: who held each seat, and any help."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from president import bots
from president.engine.events import Cleared, Event, Played
from president.engine.record import HandRecord
from president.engine.shapes import Key, Notation, from_json
from president.protocol.cast import Opponent, OpponentText
from president.protocol.seats import Level, Seat


class Tally(NamedTuple):
    """What one player did in a hand, for the awards."""

    tricks: int
    group: int  # the most cards in one play
    cards: int

    @classmethod
    def of(cls, player: int, history: Sequence[Event]) -> Tally:
        own = [event for event in history if getattr(event, "player", None) == player]
        plays = [len(event.cards) for event in own if isinstance(event, Played)]
        tricks = sum(isinstance(event, Cleared) for event in own)
        return cls(tricks, max(plays, default=0), sum(plays))


_Tallies = Annotated[
    tuple[Tally, ...],
    Notation(
        lambda rows: tuple(
            from_json(Tally, dict(zip(Tally._fields, row, strict=True)), "a tally")
            for row in from_json(list[list[int]], rows, "'tallies'")
        ),
        lambda tallies: list(map(list, tallies)),
    ),
]


class Notes(NamedTuple):
    """Who played one hand, and how."""

    persons: tuple[str | None, ...]  # by player; None is a bot, or someone not dealt in
    bots: tuple[OpponentText | None, ...]  # by player: those with a seat of their own
    level: Level | None  # of the strongest bot with a seat of its own
    aided: frozenset[int] = frozenset()  # had a hint or an undo
    stood_in: Annotated[frozenset[int], Key("away")] = frozenset()  # a bot made some of their moves
    hinted: frozenset[int] = frozenset()  # the moves, by their index, that a hint was given for
    tallies: _Tallies = ()  # by player, once the hand is over

    @classmethod
    def of(cls, seats: Sequence[Seat], company: Sequence[int]) -> Notes:
        """Begin the notes of a hand in which `company` is dealt in."""
        levels = [seats[player].bot for player in company if not seats[player].person]
        persons = (seat.person if at in company else None for at, seat in enumerate(seats))
        opponents = (
            Opponent(seat.face, seat.bot)
            if seat.bot and at in company and not seat.person
            else None
            for at, seat in enumerate(seats)
        )
        # How strong someone's own bot is, nobody knows, so it goes before any of ours.
        order = {name: at for at, name in enumerate(bots.NAMES)}
        level = max(filter(None, levels), key=lambda one: order.get(one, len(order)), default=None)
        return cls(tuple(persons), tuple(opponents), level)

    @property
    def solo_player(self) -> int | None:
        """The hand's only person, if they made all their own moves and the bots are known."""
        people = [player for player, person in enumerate(self.persons) if person]
        return people[0] if len(people) == 1 and any(self.bots) and not self.stood_in else None

    def seats_then(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Give the seats of this hand: any that has been taken over since gets its holder back."""

        def then(seat: Seat, person: str | None, bot: Opponent | None) -> Seat:
            if bot and (seat.person or seat.face != bot.face):
                return bot.seat
            if person and person != seat.person and seat.formerly is not None:
                return seat._replace(name=seat.formerly or None, person=person)
            return seat

        return tuple(map(then, seats, self.persons, self.bots))

    def check(self, hand: HandRecord) -> None:
        """Refuse notes that are not those of this hand."""
        if not len(self.persons) == len(self.bots) == len(hand.deal):
            raise ValueError("'persons' and 'bots' must have an entry for each player")
        if len(self.tallies) not in {0, len(hand.deal)}:
            raise ValueError("'tallies' must have an entry for each player")
        holders = [bool(one) + bool(bot) for one, bot in zip(self.persons, self.bots, strict=True)]
        dealt_in = [bool(cards) or at in hand.places for at, cards in enumerate(hand.deal)]
        if any(self.bots) and holders != dealt_in:
            raise ValueError("each player dealt in must be in either 'persons' or 'bots'")
