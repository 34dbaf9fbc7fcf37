"""What can happen in a hand. Bots, animation and the log all read these.

Every event says in `seen_by` what each player sees of it, and a view holds nothing else.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from president.engine.cards import Card
from president.engine.moves import Move


class Public:
    """An event that the whole table sees."""

    __slots__ = ()

    def seen_by(self, player: int | None) -> Self:  # noqa: ARG002 - the same for everyone
        """Tell the event as `player` saw it; None is a spectator."""
        return self


@dataclass(frozen=True, slots=True)
class Dealt(Public):
    """The cards went out; `counts` is by player."""

    dealer: int
    opener: int
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PutAside(Public):
    """A player with a head start put their lowest cards out of the hand, face up."""

    player: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class HeldFirstCard(Public):
    """A player showed the card that opens the first hand."""

    player: int
    card: Card


@dataclass(frozen=True, slots=True)
class Gave:
    """A tribute, or the cards given back. Only the two players concerned see `cards`."""

    player: int
    receiver: int
    count: int
    tribute: bool
    cards: tuple[Card, ...] = ()

    def seen_by(self, player: int | None) -> Gave:
        """Tell the event as `player` saw it; None is a spectator."""
        if player in {self.player, self.receiver}:
            return self
        return Gave(self.player, self.receiver, self.count, self.tribute)


@dataclass(frozen=True, slots=True)
class Played(Public):
    """Cards went on the pile."""

    player: int
    cards: tuple[Card, ...]
    stands_for: tuple[Card, ...] = field(default=(), repr=False)  # as in a `Move`

    @property
    def move(self) -> Move:
        """The move that was made."""
        return Move(self.cards, self.stands_for)


@dataclass(frozen=True, slots=True)
class Passed(Public):
    """A player passed."""

    player: int


@dataclass(frozen=True, slots=True)
class Revolution(Public):
    """A play began or ended a revolution; `reversed` and `direction` are as it leaves them."""

    player: int
    reversed: bool
    direction: int


@dataclass(frozen=True, slots=True)
class JackBack(Public):
    """Jacks turned the ranking for the rest of the trick, or turned it back."""

    player: int
    in_force: bool


@dataclass(frozen=True, slots=True)
class Locked(Public):
    """A play locked the pile to `suits`, a letter for each card."""

    player: int
    suits: str


@dataclass(frozen=True, slots=True)
class WentOut(Public):
    """A player took `place`, counted from 0. A `foul` finish takes the worst free place."""

    player: int
    place: int
    foul: bool


@dataclass(frozen=True, slots=True)
class Fell:
    """The President was not first again, and took `place`. Nobody else sees the `cards` left."""

    player: int
    place: int
    count: int
    cards: tuple[Card, ...] = ()

    def seen_by(self, player: int | None) -> Fell:
        """Tell the event as `player` saw it; None is a spectator."""
        return self if player == self.player else Fell(self.player, self.place, self.count)


@dataclass(frozen=True, slots=True)
class Cleared(Public):
    """`player` won the trick: by the house rule named, or because nobody answered."""

    player: int
    opener: int
    rule: str | None


@dataclass(frozen=True, slots=True)
class Skipped(Public):
    """A player lost a turn to an equal play."""

    player: int


@dataclass(frozen=True, slots=True)
class HandEnded(Public):
    """Only one player still held cards. `places` lists the players best first."""

    places: tuple[int, ...]


Event = (
    Dealt
    | PutAside
    | HeldFirstCard
    | Gave
    | Played
    | Passed
    | Revolution
    | JackBack
    | Locked
    | WentOut
    | Fell
    | Cleared
    | Skipped
    | HandEnded
)


def moves_in(events: Iterable[Event]) -> list[Played | Passed | Gave]:
    """Pick out the events that a player chose from those that merely followed."""
    return [
        event
        for event in events
        if isinstance(event, Played | Passed) or (isinstance(event, Gave) and not event.tribute)
    ]
