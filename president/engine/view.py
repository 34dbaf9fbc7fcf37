"""What one player may know. This is the only way out of a `Match` for bots and for screens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from president.engine.cards import JOKER, SUITS, Card
from president.engine.choices import legal_gifts, legal_plays, ruling
from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    HandEnded,
    Played,
    PutAside,
    WentOut,
)
from president.engine.moves import Move, Reason
from president.engine.ranking import Ranking
from president.engine.rules import HEAD_STARTS, Rules
from president.engine.shapes import from_json, to_json
from president.engine.trick import Trick, judge, rank_of_group


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A position as `player` knows it, or as a spectator does. Sequences are by player index."""

    player: int | None
    rules: Rules
    seating: tuple[int, ...]  # the players dealt in, clockwise
    scores: tuple[int, ...]
    counts: tuple[int, ...]
    place_of: tuple[int | None, ...]  # the place each has taken in this hand, from 0
    hand_number: int = 0  # from 1
    last_places: tuple[int, ...] = ()  # the standing order that this hand began with, best first
    cards: tuple[Card, ...] = ()  # lowest first, by the unreversed ranking
    history: tuple[Event, ...] = ()
    turn: int | None = None
    legal_moves: tuple[Move, ...] = ()  # empty unless it is this player's turn
    to_give: int = 0  # cards that this player must give back now
    pile: tuple[Card, ...] = ()  # the play to beat
    pile_stands_for: tuple[Card, ...] = ()  # what its jokers stand for, if it is a run
    pile_owner: int | None = None
    row: int = 0  # cards of one rank on top of the pile, over one play or several
    locked_suits: str = ""  # the suits that an answer must have, a letter for each card
    direction: int = 1  # 1 is clockwise, -1 anticlockwise
    reversed: bool = False  # low beats high, by a revolution or by a jack
    jack_back: bool = False  # a jack has turned the ranking for this trick
    locked_out: tuple[int, ...] = ()

    @property
    def out(self) -> tuple[int, ...]:
        """The players who have taken a place, best first."""
        places = sorted(place for place in self.place_of if place is not None)
        return tuple(map(self.place_of.index, places))

    @property
    def ranking(self) -> Ranking:
        """The order of ranks as it stands."""
        return self.rules.ranking(self.reversed)

    @property
    def trick(self) -> Trick:
        """The trick as it stands, to ask the functions of `trick.py` about."""
        pile = Move(self.pile, self.pile_stands_for)
        rank = rank_of_group(self.rules, pile)
        revolution = self.reversed != self.jack_back
        return Trick(pile, rank, self.row, self.locked_suits, revolution, self.jack_back)

    def unseen(self) -> tuple[Card, ...]:
        """List the cards of the deck that are neither face up nor this player's, lowest first."""
        left = Counter(self.rules.deck)
        left.subtract(self.cards)
        shown = (event for event in self.history if isinstance(event, Played | PutAside))
        left.subtract(card for event in shown for card in event.cards)
        return self.ranking.sorted(left.elements())

    def debts(self) -> list[tuple[int, int, int]]:
        """List those of `Rules.tributes` for which no cards have been given back yet."""
        settled = sum(isinstance(event, Gave) and not event.tribute for event in self.history)
        return self.rules.tributes(self.last_places)[settled:]

    def choices(self) -> list[Move]:
        """Work out the moves that this player would have if it were their turn now."""
        holding = self.rules.ranking().groups(self.cards)
        if self.to_give:
            return legal_gifts(self.rules, holding, self.to_give)
        return legal_plays(self.rules, self.trick, holding)

    def ruling(self, move: Move) -> Move | Reason:
        """Give `move` as the match would read it from this player in turn, or why it is refused."""
        if self.turn is None:
            return Reason.NO_HAND
        holding = self.rules.ranking().groups(self.cards)
        return ruling(self.rules, self.trick, holding, self.to_give, Move.read(move))

    def refusal(self, move: Move) -> Reason | None:
        """Say why the match would refuse `move` from this player in turn, if it would."""
        read = self.ruling(move)
        return read if isinstance(read, Reason) else None

    def to_dict(self) -> dict[str, Any]:
        """Make a JSON-ready copy."""
        data: dict[str, Any] = to_json(self)
        return data

    @classmethod
    def from_dict(cls, data: object) -> View:
        """Read what `to_dict` made, and refuse fields that contradict each other."""
        view = from_json(cls, data, "a view")
        view.check()
        return view

    def check(self) -> None:
        """Raise a ValueError if the fields contradict each other."""
        players, seated = range(len(self.scores)), self.seating
        _need(len(self.counts) == len(self.place_of) == len(players), "a count and a place each")
        _need(_among(seated, players), "'seating' of different players")
        _need(self.player is None or self.player in players, "a 'player' who is in the match")
        _need(self.turn is None or self.turn in seated, "a 'turn' of a seated player")
        _need(sorted(self.last_places) in ([], sorted(seated)), "'last_places' of all seated")
        _need(_among(self.locked_out, seated), "'locked_out' of seated players")
        places = [place for place in self.place_of if place is not None]
        _need(_among(places, range(len(seated))), "each place taken once at most")
        _need(min(self.hand_number, self.row, *self.scores, 0) == 0, "no number below 0")
        _need(all(0 <= n <= len(self.rules.deck) for n in self.counts), "'counts' within the deck")
        _need(self.direction in {1, -1}, "a 'direction' of 1 or -1")
        _need(set(self.locked_suits) <= set(SUITS), "'locked_suits' of suits")
        self._check_cards()
        for event in self.history:
            if not _fits(event, self.rules, seated, len(players)):
                raise ValueError(f"a view needs a {type(event).__name__} event that fits the table")

    def _check_cards(self) -> None:
        held = 0 if self.player is None else self.counts[self.player]
        _need(len(self.cards) == held, "as many 'cards' as the player's count")
        _need(Counter(self.cards + self.pile) <= Counter(self.rules.deck), "cards of the deck")
        _need(0 <= self.to_give <= min(held, 2), "'to_give' of at most two held cards")
        pile = Move(self.pile, self.pile_stands_for)
        _need(_is_play(self.rules, pile) or not self.pile, "a 'pile'")
        owners = self.seating if self.pile else [None]
        _need(self.pile_owner in owners, "a seated 'pile_owner' for a pile")
        _need(not any(map(self.refusal, self.legal_moves)), "'legal_moves' that are legal")


@lru_cache(maxsize=1024)  # each view repeats the events of the one before
def _fits(event: Event, rules: Rules, seating: tuple[int, ...], players: int) -> bool:
    named = [getattr(event, name, None) for name in ("player", "receiver", "dealer", "opener")]
    sound = all(player is None or player in seating for player in named)
    match event:
        case Dealt():
            sound &= all(0 <= count <= len(rules.deck) for count in event.counts)
            sound &= max(seating, default=0) < len(event.counts) <= players
        case Played():
            sound &= _is_play(rules, event.move)
        case PutAside():
            sound &= len(event.cards) in HEAD_STARTS[1:] and _among(event.cards, rules.deck)
        case Gave():
            sound &= event.count in {1, 2} and len(event.cards) in {0, event.count}
        case WentOut() | Fell():
            sound &= event.place in range(len(seating))
        case Cleared():
            sound &= event.rule is None or rules.to_dict().get(event.rule) is True
        case HandEnded():
            sound &= sorted(event.places) == sorted(seating)
    return sound


def _is_play(rules: Rules, move: Move) -> bool:
    in_deck = rules.jokers or JOKER not in move.cards
    return in_deck and judge(rules, Trick(), Move.read(move)) == move


def _among(items: Iterable[object], allowed: Iterable[object]) -> bool:
    """Tell whether every item is allowed, and none comes twice."""
    return Counter(items) <= Counter(allowed)


def _need(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"a view needs {what}")
