"""Getting the cards out: by shuffle, or as a set position."""

from collections import Counter
from collections.abc import Sequence

from president.engine.cards import Card, in_pack_order, read_cards
from president.engine.chance import Chance
from president.engine.checks import expect_texts
from president.engine.lineup import Lineup, from_left_of
from president.engine.rules import Rules

Deal = tuple[tuple[Card, ...], ...]  # by player, before any tribute; empty for those who sit out


def first_dealer(seed: int, seats: int) -> int:
    """Draw the first dealer by lot."""
    return Chance("dealer", seed).below(seats)


def shuffled_deal(rules: Rules, lineup: Lineup, players: int, seed: int, number: int) -> Deal:
    """Deal hand `number`, one card at a time, starting at the dealer's left."""
    order = from_left_of(lineup.dealer, lineup.seating)
    seats = len(order)
    deck = Chance("shuffle", seed, number).shuffled(rules.deck)[: rules.cards_dealt(seats)]
    dealt = {player: in_pack_order(deck[turn::seats]) for turn, player in enumerate(order)}
    return tuple(dealt.get(player, ()) for player in range(players))


def set_deal(rules: Rules, lineup: Lineup, players: int, cards: Sequence[str]) -> Deal:
    """Read a position, and refuse one that the deck or the tribute makes impossible."""
    texts = expect_texts(cards, "the cards of a deal")
    if len(texts) != players:
        raise ValueError(f"a deal needs one text of cards for each of the {players} players")
    deal = tuple(read_cards(text) for text in texts)
    for player, held in enumerate(deal):
        if player in lineup.seating and not held:
            raise ValueError("every player must be dealt at least one card")
        if player not in lineup.seating and held:
            raise ValueError(f"player {player} sits out, and must be dealt no cards")
    if extra := Counter(card for held in deal for card in held) - Counter(rules.deck):
        raise ValueError(f"the deal has more of {next(iter(extra))} than the deck does")
    for payer, _, count in rules.tributes(lineup.order):
        if len(deal[payer]) <= count:
            raise ValueError(
                f"player {payer} is dealt too few cards to pay the tribute and keep one"
            )
    return deal
