"""Cards as they are spoken."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from president.engine.cards import CLUB_THREE, JOKER, RANKS, Card
from president.locale import N_, _

if TYPE_CHECKING:
    from president.engine.moves import Move

# A rank by name, as one card, and as several.
_RANKS = {
    "2": (N_("two"), N_("a two"), N_("twos")),
    "3": (N_("three"), N_("a three"), N_("threes")),
    "4": (N_("four"), N_("a four"), N_("fours")),
    "5": (N_("five"), N_("a five"), N_("fives")),
    "6": (N_("six"), N_("a six"), N_("sixes")),
    "7": (N_("seven"), N_("a seven"), N_("sevens")),
    "8": (N_("eight"), N_("an eight"), N_("eights")),
    "9": (N_("nine"), N_("a nine"), N_("nines")),
    "T": (N_("ten"), N_("a ten"), N_("tens")),
    "J": (N_("jack"), N_("a jack"), N_("jacks")),
    "Q": (N_("queen"), N_("a queen"), N_("queens")),
    "K": (N_("king"), N_("a king"), N_("kings")),
    "A": (N_("ace"), N_("an ace"), N_("aces")),
    "X": (N_("joker"), N_("a joker"), N_("jokers")),
}
_SUITS = {"c": N_("clubs"), "d": N_("diamonds"), "h": N_("hearts"), "s": N_("spades")}


def card_name(card: Card) -> str:
    rank = _(_RANKS[card.rank][0])
    return (
        rank
        if card == JOKER
        else _("{rank} of {suit}").format(rank=rank, suit=_(_SUITS[card.suit]))
    )


def card_names(cards: Sequence[Card]) -> str:
    return listing([card_name(card) for card in cards])


def the_cards(cards: Sequence[Card]) -> str:
    """Name cards within a sentence, where English wants "the" before each."""
    return listing([_("the {card}").format(card=card_name(card)) for card in cards])


def listing(words: Sequence[str]) -> str:
    *others, last = words
    return _("{some} and {last}").format(some=", ".join(others), last=last) if others else last


def rank_plural(rank: str) -> str:
    return _("the three of clubs") if rank == CLUB_THREE else _(_RANKS[rank][2])


def group_name(rank: str, count: int) -> str:
    """Say "a nine" or "three nines"."""
    if rank == CLUB_THREE:
        return rank_plural(rank)
    if count == 1:
        return _(_RANKS[rank][1])
    number = _(_RANKS[RANKS[count - 2]][0]) if count <= 10 else count
    return f"{number} {rank_plural(rank)}"


def run_name(run: Sequence[Card]) -> str:
    """Say "a run of hearts from five to seven"."""
    ends = {"first": _(_RANKS[run[0].rank][0]), "last": _(_RANKS[run[-1].rank][0])}
    return _("a run of {suit} from {first} to {last}").format(suit=_(_SUITS[run[0].suit]), **ends)


def move_cards(move: Move) -> str:
    """Name every card of a move, with what any joker stands for."""
    if not move.stands_for:
        return card_names(move.cards)
    joker = _("a joker as the {card}")
    return listing(
        [
            joker.format(card=card_name(c)) if c in move.stands_for else card_name(c)
            for c in move.run
        ]
    )


def suit_names(suits: str) -> str:
    """Name the suits of a lock, each once."""
    return listing([_(_SUITS[suit]) for suit in dict.fromkeys(suits)])
