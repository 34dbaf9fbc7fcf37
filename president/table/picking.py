"""Which cards a tap raises. The engine says what is legal; this only chooses among its moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from president.engine.cards import JOKER, Card, read_card
from president.engine.choices import legal_plays
from president.engine.moves import PASS, Move, Reason
from president.engine.rules import Rules
from president.engine.runs import runs_in
from president.engine.trick import Trick, group_sizes, judge, rank_of_group
from president.engine.view import View


class Held(NamedTuple):
    """One card in a hand. With two decks, `copy` tells identical cards apart."""

    card: Card
    copy: int = 0

    @classmethod
    def read(cls, text: str) -> Held:
        """Read its name in the page."""
        card, copy = text.split()
        return cls(read_card(card), int(copy))

    @property
    def text(self) -> str:
        """Its name in the page, such as "5h 0"."""
        return f"{self.card} {self.copy}"


def held(cards: Iterable[Card]) -> list[Held]:
    seen: Counter[Card] = Counter()
    hand = []
    for card in cards:
        hand.append(Held(card, seen[card]))
        seen[card] += 1
    return hand


def move_of(chosen: Iterable[Held]) -> Move:
    return Move.of(one.card for one in chosen)


def playable(view: View) -> set[Card]:
    """List the cards that some legal move could use."""
    if view.to_give and len(view.legal_moves) == 1 and view.rules.returns == "lowest":
        return set(view.legal_moves[0].cards)
    if not view.pile:
        return set(view.cards)
    return _used_by(view.legal_moves, view.cards, view.rules)


def unplayable(view: View) -> set[Card]:
    return set(view.cards) - playable(view)


def may_pass(view: View) -> bool:
    return PASS in view.legal_moves[-1:]  # it is listed last, after what may be thousands of plays


def why_not(view: View, card: Card) -> Reason:
    """Say which rule keeps `card` out of every legal move."""
    rules, trick = view.rules, view.trick
    if view.to_give:
        return Reason.NOT_LOWEST
    unlocked = legal_plays(rules, trick._replace(lock=""), rules.ranking().groups(view.cards))
    if card in _used_by(unlocked, view.cards, rules):
        return Reason.SUIT_LOCKED
    if trick.is_run:
        return Reason.NEEDS_RUN
    high_enough = len(view.pile) in group_sizes(rules, trick).get(rules.rank_of[card], ())
    return Reason.WRONG_COUNT if high_enough else Reason.TOO_LOW


def for_an_answer(view: View, asked: Sequence[Held], raised: Sequence[Held]) -> list[Held]:
    """Find the cheapest whole answer that has the first of `asked`, and all it can of the rest."""
    rules, hand = view.rules, held(view.cards)
    # Among cards that are alike, those that were asked for come first, and then those raised.
    hand.sort(key=lambda one: (asked.index(one) if one in asked else len(asked), one not in raised))
    kinds = [_kind(one.card, rules) for one in hand]

    def cards_for(move: Move) -> list[Held]:
        wanted, cards = Counter(_kind(card, rules) for card in move.cards), []
        for one, kind in zip(hand, kinds, strict=True):
            wanted[kind] -= 1
            cards += [one] * (wanted[kind] >= 0)
        return cards

    def cost(cards: list[Held]) -> tuple[object, ...]:
        return [one not in cards for one in asked], len(cards), _wild_count(cards, rules)

    tapped = _kind(asked[0].card, rules)
    moves = (m for m in view.legal_moves if any(_kind(c, rules) == tapped for c in m.cards))
    lowest_first = sorted(moves, key=lambda move: _height(move, view))
    return min(map(cards_for, lowest_first), key=cost, default=[])


def for_a_lead(
    rules: Rules, cards: Sequence[Card], asked: Sequence[Held], raised: Sequence[Held]
) -> list[Held]:
    """Add the first of `asked` to the raised cards, make a run up to it, or else take its rank."""
    tapped, hand, rank_of = asked[0], held(cards), rules.rank_of
    with_it = [*raised, tapped]
    rank = rank_of_group(rules, move_of(raised))
    joins = _is_wild(tapped.card, rules) or rank in {None, rank_of[tapped.card]}
    if raised and joins and is_lead(rules, with_it):
        return with_it
    if run := _run_through(rules, cards, asked):
        return run
    group = [one for one in hand if rank_of[one.card] == rank_of[tapped.card]]
    if all(_is_wild(one.card, rules) for one in raised) and is_lead(rules, [*raised, *group]):
        return list(dict.fromkeys((*raised, *group)))
    return group if is_lead(rules, group) else [tapped]  # some cards are only played alone


def is_lead(rules: Rules, cards: Sequence[Held]) -> bool:
    return isinstance(judge(rules, Trick(), move_of(cards)), Move)


def _run_through(rules: Rules, cards: Sequence[Card], asked: Sequence[Held]) -> list[Held]:
    """Find the shortest run that has the last two cards tapped. It spends one joker at most."""
    ends = {one.card for one in asked[:2]}
    if rules.runs == "off" or len(ends) < 2 or len({card.suit for card in ends}) > 1:
        return []
    joker = [JOKER] if JOKER in cards else []
    in_suit = [card for card in cards if card.suit == asked[0].card.suit] + joker
    runs = runs_in(rules.ranking().groups(in_suit), rules.ranking())
    fitting = [run for run in runs if ends.issubset(run.cards)]
    best = min(fitting, key=lambda run: (len(run.stands_for), len(run.cards)), default=Move())
    copies = {one.card: one for one in reversed(asked)}
    return [copies.get(card, Held(card)) for card in best.cards]


def _kind(card: Card, rules: Rules) -> str:
    """Name a card only as far as the rules tell it from others."""
    return card if card in rules.distinct_cards else rules.rank_of[card]


def _used_by(moves: Iterable[Move], cards: Iterable[Card], rules: Rules) -> set[Card]:
    kinds = {_kind(card, rules) for card in {card for move in moves for card in move.cards}}
    return {card for card in cards if _kind(card, rules) in kinds}


def _is_wild(card: Card, rules: Rules) -> bool:
    return card == JOKER or (rules.wild_sixes and card.rank == "6")


def _wild_count(cards: Sequence[Held], rules: Rules) -> tuple[int, int]:
    """Count the wild cards, and then the jokers, which are dearer than sixes."""
    wild = [one.card for one in cards if _is_wild(one.card, rules)]
    return len(wild), wild.count(JOKER)


def _height(move: Move, view: View) -> int:
    rank, strength = rank_of_group(view.rules, move), view.ranking.strength
    return strength[rank] if rank else min(strength[card.rank] for card in move.run)
