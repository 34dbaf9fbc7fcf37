"""What a save knows of each hand beyond the engine's record: who held each seat, and any help."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from president import bots
from president.engine.checks import check_keys, entries, entry, expect, known_word, optional
from president.protocol.cast import Opponent
from president.protocol.seats import Seat

_KEYS = "persons", "bots", "level", "aided", "away"  # "away" is how `stood_in` is stored


class Notes(NamedTuple):
    """Who played one hand, and how."""

    persons: tuple[str | None, ...]  # by player; None is a bot, or someone not dealt in
    bots: tuple[Opponent | None, ...]  # by player: those with a seat of their own
    level: str | None  # of the strongest bot with a seat of its own
    aided: frozenset[int] = frozenset()  # had a hint or an undo
    stood_in: frozenset[int] = frozenset()  # people for whom a bot made some moves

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
        level = max(filter(None, levels), key=bots.NAMES.index, default=None)
        return cls(tuple(persons), tuple(opponents), level)

    @property
    def lone_player(self) -> int | None:
        """The hand's only person, if they made all their own moves and the bots are known."""
        people = [player for player, person in enumerate(self.persons) if person]
        return people[0] if len(people) == 1 and any(self.bots) and not self.stood_in else None

    def seats_then(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Give the seats of this hand: any that has been taken over since gets its holder back."""

        def then(seat: Seat, person: str | None, bot: Opponent | None) -> Seat:
            if bot and seat.person:
                return bot.seat
            taken_over = person and person != seat.person and seat.formerly
            return seat._replace(name=taken_over, person=person) if taken_over else seat

        return tuple(map(then, seats, self.persons, self.bots))

    def to_dict(self) -> dict[str, Any]:
        helped = {"aided": sorted(self.aided), "away": sorted(self.stood_in)}
        opponents = [bot and str(bot) for bot in self.bots]
        return {"persons": list(self.persons), "bots": opponents, "level": self.level} | helped

    @classmethod
    def from_dict(cls, hand: Mapping[str, Any], seats: Sequence[Seat]) -> Notes:
        check_keys(hand, ("company", "rules", "deal", "moves", "places", *_KEYS))
        aided, stood_in = (frozenset(entries(hand, key, int)) for key in ("aided", "away"))
        if "persons" not in hand:  # in format 1, the same seats played every hand
            return cls.of(seats, range(len(seats)))._replace(aided=aided, stood_in=stood_in)
        persons = [p and expect(p, str, "a person's id") for p in entry(hand, "persons", list)]
        written = optional(hand, "bots", list) or [None] * len(persons)
        opponents = tuple(None if bot is None else Opponent.read(bot) for bot in written)
        if not len(persons) == len(opponents) == len(hand["deal"]):
            raise ValueError("'persons' and 'bots' must have an entry for each player")
        holders = [bool(one) + bool(bot) for one, bot in zip(persons, opponents, strict=True)]
        dealt_in = [bool(cards) or at in hand["places"] for at, cards in enumerate(hand["deal"])]
        if any(opponents) and holders != dealt_in:
            raise ValueError("each player dealt in must be in either 'persons' or 'bots'")
        level = optional(hand, "level", str)
        level = None if level is None else known_word(level, bots.NAMES, "bot")
        return cls(tuple(person or None for person in persons), opponents, level, aided, stood_in)
