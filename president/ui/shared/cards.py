"""Playing cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from president.engine.cards import JOKER, Card
from president.locale import _
from president.locale.cards import move_cards, rank_plural
from president.ui.shared.tree import Child, Node, h

if TYPE_CHECKING:
    from president.engine.moves import Move

# Fonts lack the suits, and iOS makes emoji of them. Each outline fills 20 × 20 around wherever it
# starts. A joker's sign is a star.
_SUITS = {
    "c": "m0-10a4.6 4.6 0 0 0-3.7 7.3 4.6 4.6 0 1 0 2.7 6.3q-.2 4.4-2.6 6.4h7.2q-2.4-2-2.6-6.4"
    "a4.6 4.6 0 1 0 2.7-6.3 4.6 4.6 0 0 0-3.7-7.3z",
    "d": "m0-10q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z",
    "h": "m0 9.6"
    "c-2.5-4.6-9.5-8.8-9.5-13.8 0-6.2 7.9-6.8 9.5-.6 1.6-6.2 9.5-5.6 9.5 .6 0 5-7 9.2-9.5 13.8"
    "z",
    "s": "m0-10c-2.5 4.4-9 7.6-9 12.2 0 5 6.2 5.6 8.1 1.8q-.3 4-2.7 6h7.2q-2.4-2-2.7-6"
    "c1.9 3.8 8.1 3.2 8.1-1.8 0-4.6-6.5-7.8-9-12.2z",
    "": "m0-10l2.9 6.5 7.1 .8-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.8z",
}

# The pips in the upper half of a card, and those on its waist; the lower half mirrors the upper.
_CORNERS = ((-16, -45), (16, -45))
_UPPER_AND_WAIST = {
    "2": (((0, -43),), ()),
    "3": (((0, -43),), (0,)),
    "4": (_CORNERS, ()),
    "5": (_CORNERS, (0,)),
    "6": (_CORNERS, (-16, 16)),
    "7": (_CORNERS, (-16, 16)),
    "8": ((*_CORNERS, (0, -23)), (-16, 16)),
    "9": ((*_CORNERS, (-16, -15), (16, -15)), (0,)),
    "T": ((*_CORNERS, (-16, -15), (16, -15), (0, -30)), ()),
}


def rank_sign(rank: str) -> str:
    return {"T": "10", "X": "★", "3c": "3"}.get(rank, rank)


def suit_sign(suit: str) -> Node:
    return h("svg.suit", _pips(suit, [(0, 0)]), viewBox="-10 -10 20 20", aria_hidden=True)


def rank_label(rank: str) -> Child:
    """Write a rank. The three of clubs, where it is a rank of its own, has its suit too."""
    return rank_sign(rank), rank[1:] and suit_sign(rank[1:])


@cache
def face(card: Card) -> Node:
    """Draw a card. It is a picture only: whatever holds it gives the spoken name."""
    sign = h("b", data_sign=rank_sign(card.rank)) if card.suit else None
    return h(
        "span.card",
        _picture(card),
        h("span.index", sign, suit_sign(card.suit)),
        data_suit=card.suit or "joker",
        data_rank=card.rank,
        aria_hidden=True,
    )


@cache
def chip(card: Card) -> Node:
    """Draw a card small enough to stand in a line of text."""
    sign = rank_sign(card.rank) if card.suit else None
    return h("span.chip", sign, suit_sign(card.suit), data_suit=card.suit or "joker")


def chips(cards: Iterable[Card], spoken: str) -> Node:
    return h("span.chips", map(chip, cards), role="img", aria_label=spoken)


def move_chips(move: Move) -> Node:
    return chips((JOKER if c in move.stands_for else c for c in _as_laid(move)), move_cards(move))


def spread(move: Move) -> Node:
    """Lay cards side by side, overlapping as much as they must."""
    slots = (
        h("span.slot", [face(JOKER), standing_for(card)] if card in move.stands_for else face(card))
        for card in _as_laid(move)
    )
    return h("div.spread", slots, role="img", aria_label=move_cards(move))


def _as_laid(move: Move) -> tuple[Card, ...]:
    """Put a run in its order, with each joker as the card that it stands for."""
    one_suit = len({card.suit for card in move.cards}) == 1
    return move.run if move.stands_for or (one_suit and JOKER not in move.cards) else move.cards


def standing_for(card: Card) -> Node:
    """Mark a joker with the card whose place it takes."""
    return h("span.stands-for", chip(card), aria_hidden=True)


def _picture(card: Card) -> Node:
    if card.rank in "JQKX":
        return h("img.court", src=f"art/courts/{card.rank}.svg", alt="", draggable="false")
    if card.rank == "A":
        pips = [_pips(card.suit, [(0, 0)], "scale(2.5)")]
    else:
        upper, waist = _UPPER_AND_WAIST[card.rank]
        upright = [*upper, *((x, 0) for x in waist), *[(0, -23)] * (card.rank == "7")]
        pips = [_pips(card.suit, upright), _pips(card.suit, upper, "rotate(180)")]
    return h("svg.pips", pips, viewBox="-33.5 -65 67 130")


def _pips(suit: str, spots: Iterable[tuple[int, int]], transform: str | None = None) -> Node:
    """Draw many as one path: the number of elements is what makes a hand slow to redraw."""
    return h("path", d="".join(f"M{x} {y}{_SUITS[suit]}" for x, y in spots), transform=transform)


def rank_counts(counts: Mapping[str, int]) -> list[Node]:
    """Draw how many cards there are of each rank."""
    return [
        h(
            "span",
            h("b", rank_label(rank)),
            h("span", str(count)),
            role="img",
            aria_label=f"{rank_plural(rank)}: {count}",
            data_gone=not count,
        )
        for rank, count in counts.items()
    ]


def unseen_cards(counts: Mapping[str, int]) -> Node:
    return h("div.unseen", rank_counts(counts), role="group", aria_label=_("Unseen cards"))
