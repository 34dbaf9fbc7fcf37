"""A head start: some of a player's lowest cards go out of the hand, straight after the deal."""

from collections.abc import Iterable

from president.engine.cards import Card, in_pack_order
from president.engine.moves import Move
from president.engine.rules import Rules
from president.engine.trick import Trick, is_foul

FEWEST_KEPT = 3


def cards_aside(rules: Rules, dealt: Iterable[Card], head_start: int) -> tuple[Card, ...]:
    """Pick the cards that go aside."""

    def is_forbidden(card: Card) -> bool:
        return is_foul(rules, Trick(), Move((card,)))

    cards = sorted(rules.ranking().sorted(dealt), key=lambda c: rules.wild_sixes and c.rank == "6")
    count = max(min(head_start, len(cards) - FEWEST_KEPT), 0)
    aside, kept = cards[:count], cards[count:]
    if all(map(is_forbidden, kept)) and (allowed := [c for c in aside if not is_forbidden(c)]):
        aside.remove(allowed[-1])
    return in_pack_order(aside)
