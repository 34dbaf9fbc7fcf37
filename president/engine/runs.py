"""Runs: three or more cards of one suit in a row, where jokers may stand in."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from president.engine.cards import JOKER, SUITS, Card
from president.engine.moves import Move
from president.engine.ranking import Holding, Ranking

SHORTEST = 3
FEWEST_REAL = 2  # cards that are not jokers
_SUIT_BITS = 13


def readings(move: Move, ranking: Ranking) -> list[Move]:
    """List each run that `move` can be, strongest first, with every joker's card named."""
    real, length = move.real_cards, len(move.cards)
    named = {*real, *move.stands_for}
    if length < SHORTEST or len(real) < FEWEST_REAL:
        return []
    if len(named) < len(real) + len(move.stands_for):
        return []
    if any(ranking.rank_of[card] != card.rank for card in real):
        return []  # the three of clubs is no longer a three
    return [
        Move.of(move.cards, set(row).difference(real))
        for row in _rows(real[0].suit, length, ranking)
        if named.issubset(row)
    ][::-1]


def ends(run: Move, ranking: Ranking) -> tuple[int, int]:
    """Give the strengths of a run's weakest and strongest cards."""
    strengths = [ranking.strength[card.rank] for card in run.real_cards + run.stands_for]
    return min(strengths), max(strengths)


def runs_in(holding: Holding, ranking: Ranking, length: int | None = None) -> Iterator[Move]:
    """Give each run that `holding` offers, of `length` cards or of any length."""
    jokers, held, bits = len(holding.get(JOKER, ())), 0, _bits(ranking)
    for cards in holding.values():
        for card in cards:
            held |= bits[card]
    for at, suit in enumerate(SUITS):
        in_suit = held >> at * _SUIT_BITS & (1 << _SUIT_BITS) - 1
        if in_suit.bit_count() >= max(FEWEST_REAL, (length or SHORTEST) - jokers):
            yield from _runs_of_suit(ranking, suit, in_suit, jokers, length)


@lru_cache(maxsize=16)
def _bits(ranking: Ranking) -> dict[Card, int]:
    """Give each card that can be in a run a bit, by suit and then by strength."""
    bits = dict.fromkeys(ranking.rank_of, 0)
    for at, suit in enumerate(SUITS):
        for strength, rank in enumerate(ranking.ordinary):
            if ranking.rank_of[card := Card(rank + suit)] == rank:
                bits[card] = 1 << at * _SUIT_BITS + strength
    return bits


@lru_cache(maxsize=512)
def _runs_of_suit(
    ranking: Ranking, suit: str, held: int, jokers: int, length: int | None
) -> tuple[Move, ...]:
    runs: list[Move] = []
    longest = min(held.bit_count() + jokers, len(ranking.ordinary))
    for size in [length] if length else range(SHORTEST, longest + 1):
        fewest, whole, before = max(size - jokers, FEWEST_REAL), (1 << size) - 1, len(runs)
        for start in range(len(ranking.ordinary) - size + 1):
            if (real := held >> start & whole).bit_count() >= fewest:
                runs += _ways_to_fill(_rows(suit, size, ranking)[start], real, jokers)
        if len(runs) == before and size >= jokers + FEWEST_REAL:
            break  # any longer run would have one of this size in it
    return tuple(runs)


@lru_cache(maxsize=256)
def _rows(suit: str, length: int, ranking: Ranking) -> list[tuple[Card, ...]]:
    """List each stretch of `length` cards of `suit`, weakest first."""
    cards = tuple(Card(rank + suit) for rank in ranking.ordinary)
    return [cards[start : start + length] for start in range(len(cards) - length + 1)]


@lru_cache(maxsize=512)
def _ways_to_fill(row: tuple[Card, ...], held: int, jokers: int) -> tuple[Move, ...]:
    """Fill the gaps in `row` with jokers. A spare one may also save a real card for later."""
    real = [card for at, card in enumerate(row) if held >> at & 1]
    gaps = [card for card in row if card not in real]
    return tuple(
        Move.of(
            [card for card in real if card not in saved] + [JOKER] * (len(gaps) + len(saved)),
            [*gaps, *saved],
        )
        for count in range(min(jokers - len(gaps), len(real) - FEWEST_REAL) + 1)
        for saved in combinations(real, count)
    )
