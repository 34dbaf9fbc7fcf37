"""Ways to play by rule of thumb. A style gives each option a cost, and the cheapest is taken."""

from collections.abc import Callable

from president.bots.beaters import suit_beaters
from president.bots.cardset import EVERY_SUIT, first_suit, in_runs
from president.bots.position import (
    CLEARS,
    JOKER,
    LOCKS,
    PASS,
    REVOLTS,
    TOP,
    Option,
    Position,
    cards_left,
    does,
    fewest_cards,
    goes_out,
    groups_left,
    groups_split,
    left_of,
    low_wins_after,
    plays_left,
    run_cards_lost,
)

Style = Callable[[Position, Option], int]

AT_ONCE = -10_000
RELUCTANT = 10_000  # dearer than any play that the style approves of
NEVER = 20_000  # dearer than a pass

HIGH = TOP - 2  # from here up, a card is likely to win a trick
NEARLY_OUT = 2
_SPLIT, _FONDNESS = 150, 550  # where a rank is 100


def greedy(_: Position, option: Option) -> int:
    """Always play, and take no notice of the position."""
    return lowest_first(option)


def lowest_first(option: Option) -> int:
    """Prefer the lowest rank, all of it on a lead, and no more wild cards than it takes."""
    if not option.own:
        return RELUCTANT
    return 100 * option.rank + 10 * option.wild - option.own


def whole_groups(position: Position, option: Option) -> int:
    """Play as `greedy` does, but never split a group."""
    splits = option.own > 0 and option.own < position.held[option.rank]
    return greedy(position, option) + NEVER * splits


def hoarding(position: Position, option: Option) -> int:
    """Play as `greedy` does, but sit on high cards until few others are left."""
    spends = option.rank >= HIGH or option.wild > 0
    return greedy(position, option) + NEVER * (spends and groups_left(position, option) > 3)


def showy(position: Position, option: Option) -> int:
    """Play the best cards first, as a beginner does to win the trick at hand."""
    if not option.own or position.to_give:
        return greedy(position, option)
    return -100 * option.rank + 10 * option.wild - option.own


def one_at_a_time(position: Position, option: Option) -> int:
    """Lead the lowest card by itself, as a beginner does who overlooks a group."""
    return greedy(position, option) + 2 * option.own


def careless(position: Position, option: Option) -> int:
    """Always answer, with a lone card if one is near, and watch nobody's count.

    It is fond of its pairs, too, and so leads them later than it should.
    """
    if not option.own or position.to_give:
        return greedy(position, option)
    splits = option.rank < JOKER and left_of(position, option, option.rank) > 0
    if position.pile_count:
        return greedy(position, option) + _SPLIT * splits
    return greedy(position, option) + NEVER * splits + _FONDNESS * (option.own > 1)


def sensible(position: Position, option: Option) -> int:
    """Lead groups and runs, keep them whole, save high cards, and stop whoever is nearly out."""
    if position.to_give:
        company = position.held[option.rank] - 1 + (run_cards_lost(position, option) > 0)
        return _worth(position, option) + 5 * company
    if not option.own:
        return RELUCTANT
    if goes_out(position, option):
        return AT_ONCE
    best = position.lowest if position.jack_back else TOP
    likely_wins = option.rank == best or option.rank > TOP or does(option, CLEARS)
    if likely_wins and plays_left(position, option) == 1:
        return AT_ONCE + 1 + option.rank
    if option.run:
        return _sensible_run(position, option)
    answers = position.pile_count > 0
    return _sensible_answer(position, option) if answers else _sensible_lead(position, option)


def _worth(position: Position, option: Option) -> int:
    """Give the rank of a group, but count wild sixes, and a three that beats a joker, as more."""
    if option.rank == position.six:
        return max(option.rank, HIGH)
    waits_for_joker = option.cards & position.spade_three and position.unseen[JOKER]
    if waits_for_joker and option.own == 1 and not does(option, CLEARS):
        return max(option.rank, TOP // 2)
    return option.rank


def _sensible_run(position: Position, option: Option) -> int:
    """Play a run gladly if it saves plays, and otherwise only to stop someone."""
    saved = plays_left(position, PASS) - plays_left(position, option)
    cost = 10 * option.rank - 5 * option.own + 20 * groups_split(position, option)
    cost += 60 * option.wild + 30 * run_cards_lost(position, option)
    if saved > option.wild:
        return cost - 20
    urgent = fewest_cards(position) <= NEARLY_OUT
    return cost + (NEVER if position.pile_count and not urgent else 150)


def _sensible_lead(position: Position, option: Option) -> int:
    cost = 10 * _worth(position, option) + 200 * option.wild
    if _spoils_run(position, option):
        cost += 140
    if option.rank < JOKER and _splits_group(position, option):
        cost += 150
    if option.own == 1 and fewest_cards(position) == 1:
        cost += 60  # a single may let them out
    if does(option, REVOLTS) and _high_over_low(position, option) > 0:
        cost += 160
    return cost


def _sensible_answer(position: Position, option: Option) -> int:
    urgent = fewest_cards(position) <= NEARLY_OUT
    low = 0
    for rank in range(HIGH):
        low += left_of(position, option, rank) > 0
    high = 0
    for rank in range(HIGH, len(position.held)):
        high += left_of(position, option, rank)

    worth = _worth(position, option)
    cost = 10 * worth + 60 * option.wild
    if worth < HIGH and (_splits_group(position, option) or _spoils_run(position, option)):
        cost += 100 if urgent else NEVER
    if (worth >= HIGH or option.wild) and not urgent and low > high + 3:
        cost += NEVER
    if does(option, LOCKS) and not position.locked:
        # A lock is worth most to whoever holds the best card of the suit.
        left, suit = cards_left(position, option), first_suit(option.cards)
        tops = suit_beaters(position, left, suit, low_wins_after(position, option)) == 0
        cost -= 35 if tops else 5
    return cost


def _splits_group(position: Position, option: Option) -> bool:
    """Tell whether a group leaves cards of its rank behind that no run needs."""
    if not left_of(position, option, option.rank):
        return False
    left = cards_left(position, option)
    return not position.runs or left & ~in_runs(left) & EVERY_SUIT << option.rank != 0


def _spoils_run(position: Position, option: Option) -> bool:
    """Tell whether a group breaks up a run, and so leaves as many plays to make as before."""
    if not run_cards_lost(position, option):
        return False
    return plays_left(position, option) >= plays_left(position, PASS)


def _high_over_low(position: Position, option: Option) -> int:
    """Weigh the hand that `option` leaves: above 0, a revolution would make it worse."""
    weight = 0
    for rank in range(TOP + 1):
        weight += (rank - TOP // 2) * left_of(position, option, rank)
    return weight
