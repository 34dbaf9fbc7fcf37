"""The moves that a holding offers: one for each choice that the rules tell apart."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product

from president.engine.cards import JOKER, RANKS, Card, in_pack_order
from president.engine.moves import PASS, Move, Reason
from president.engine.ranking import Holding
from president.engine.rules import Rules
from president.engine.runs import runs_in
from president.engine.trick import (
    Trick,
    breaks_lock,
    group_sizes,
    judge,
    run_refusal,
    spade_beats_joker,
)

Cards = tuple[Card, ...]


def legal_plays(rules: Rules, trick: Trick, holding: Holding) -> list[Move]:
    """List the groups, lowest rank first, then the runs, then a pass where one is allowed."""
    sizes, distinct = group_sizes(rules, trick), rules.distinct_cards
    if trick.lock:  # spares making the groups that no suits could save
        sizes = {rank: some & {1, len(trick.lock)} for rank, some in sizes.items()}
    jokers = len(holding[JOKER]) if JOKER in holding else 0
    sixes = holding.get("6", ()) if rules.wild_sixes else ()
    on_pile = len(trick.pile.cards)
    groups = _many_groups if len(distinct) > 1 and (sixes or jokers) else _few_groups
    moves: list[Move] = []
    for rank, cards in holding.items():
        if rank in sizes:
            moves += groups(cards, sixes, jokers, sizes[rank], distinct)
    if distinct:
        moves = _with_suits(rules, trick, holding, moves)
    if on_pile:
        moves.append(PASS)
    return moves


def _with_suits(rules: Rules, trick: Trick, holding: Holding, groups: list[Move]) -> list[Move]:
    """Apply the rules under which suits matter: a lock, runs, and the three of spades."""
    moves = [g for g in groups if not breaks_lock(rules, trick, g)] if trick.lock else groups
    if rules.runs != "off" and trick.rank is None:
        runs = runs_in(holding, rules.ranking(), len(trick.pile.cards) or None)
        moves += (r for r in runs if not run_refusal(rules, trick, r)) if trick.is_run else runs
    if trick.rank != JOKER:
        return moves
    threes = dict.fromkeys(holding.get("3", ()))
    return moves + [Move((three,)) for three in threes if spade_beats_joker(rules, trick, (three,))]


def could_answer(rules: Rules, trick: Trick, unseen: Iterable[Card], count: int) -> bool:
    """Tell whether `count` of the `unseen` cards might beat the pile. A no is certain."""
    holding = rules.ranking().groups(
        card
        for card in unseen
        if not trick.lock or card.suit in trick.lock or rules.rank_of[card] in rules.trumps
    )
    wild = {JOKER, "6"} if rules.wild_sixes else {JOKER}
    for rank, sizes in group_sizes(rules, trick).items():
        most = sum(len(holding.get(one, ())) for one in {rank, *wild})
        if holding.get(rank) and min(sizes) <= min(most, count):
            return True
    if trick.is_run and count >= len(trick.pile.cards):
        runs = runs_in(holding, rules.ranking(), len(trick.pile.cards))
        return any(run_refusal(rules, trick, run) is None for run in runs)
    return any(spade_beats_joker(rules, trick, (three,)) for three in holding.get("3", ()))


def legal_gifts(rules: Rules, holding: Holding, count: int) -> list[Move]:
    """List the ways to give back `count` cards, which is one or two."""
    if rules.returns == "lowest":
        return [_lowest(holding, count)]
    heaps = [heap for cards in holding.values() for heap in _alike(cards, rules.distinct_cards)]
    if count == 1:
        return [Move(heap[:1]) for heap in heaps]
    return [
        Move.of(one[:2] if one is other else (one[0], other[0]))
        for one, other in combinations_with_replacement(heaps, 2)
        if one is not other or len(one) > 1
    ]


def ruling(rules: Rules, trick: Trick, holding: Holding, to_give: int, move: Move) -> Move | Reason:
    """Give the move of the player in turn as the table would read it, or why it is refused."""
    cards = move.cards
    for card in cards:
        if holding.get(rules.rank_of[card], ()).count(card) < cards.count(card):
            return Reason.NOT_YOUR_CARDS
    if not to_give:
        return judge(rules, trick, move)
    if len(cards) != to_give:
        return Reason.WRONG_COUNT
    if move.stands_for:
        return Reason.NOT_A_RUN
    if rules.returns == "lowest" and move != _lowest(holding, to_give):
        return Reason.NOT_LOWEST
    return move


def _lowest(holding: Holding, count: int) -> Move:
    return Move.of(sum(holding.values(), ())[:count])


def _groups(
    own: Cards, sixes: Cards, jokers: int, sizes: frozenset[int], distinct: frozenset[Card]
) -> tuple[Move, ...]:
    """List the groups that have some of `own`, all of one rank, and any wild cards."""
    rank = own[0].rank
    wild_sixes = _selections(() if rank in {"6", JOKER} else sixes, distinct)
    sixes_first = rank in RANKS[RANKS.index("6") :]  # a move's cards are in pack order
    return tuple(
        Move((six + some if sixes_first else some + six) + (JOKER,) * wild)
        for wild in range(1 if rank == JOKER else jokers + 1)
        for six in wild_sixes
        for some in _selections(own, distinct)[1:]
        if len(some) + len(six) + wild in sizes
    )


# With suits and wild cards, one rank can make hundreds of groups. To remember a thousand such
# answers would make each full garbage collection longer than a frame.
_few_groups, _many_groups = lru_cache(maxsize=1024)(_groups), lru_cache(maxsize=64)(_groups)


@lru_cache(maxsize=256)
def _selections(cards: Cards, distinct: frozenset[Card]) -> tuple[Cards, ...]:
    """List the ways to take some of `cards`, all of one rank: fewest first, starting with none."""
    takes = [[heap[:count] for count in range(len(heap) + 1)] for heap in _alike(cards, distinct)]
    return tuple(sorted((in_pack_order(chain(*taken)) for taken in product(*takes)), key=len))


def _alike(cards: Iterable[Card], distinct: frozenset[Card]) -> list[Cards]:
    """Sort cards of one rank into heaps, within which it makes no difference which is taken."""
    heaps: dict[Card | None, Cards] = {}
    for card in cards:
        name = card if card in distinct else None
        heaps[name] = (*heaps.get(name, ()), card)
    return list(heaps.values())
