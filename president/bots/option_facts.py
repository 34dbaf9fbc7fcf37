"""What the network is told about an option. Changing anything here calls for new weights."""

from president.bots.beaters import beaters_of, group_beaters, is_beatable, suit_beaters
from president.bots.cardset import (
    count_in,
    count_near_runs,
    first_suit,
    in_runs,
    ranks_of,
)
from president.bots.description import FEW, Description, Form, few, note, note_case
from president.bots.position import (
    CLEARS,
    JOKER,
    JOKER_BIT,
    LOCKS,
    NONE,
    RANKS,
    REVOLTS,
    SKIPS,
    TOP,
    TURNS_BACK,
    Option,
    Position,
    cards_left,
    does,
    goes_out,
    groups_split,
    left_of,
    low_wins_after,
    mirrored,
    plays_left,
    run_cards_lost,
)

MOST_OPTION_ROWS = 40  # that one description can list

FORM = Form()

# What it spends
PASSES = FORM.fact()
GIFT_RANK = FORM.fact(RANKS)
GROUP_RANK = FORM.fact(RANKS, cases=4)  # by its size
RUN_RANK = FORM.fact(TOP - 1, cases=3)  # by its length
SPARE_AFTER_LEAD = FORM.fact(4, cases=5)  # cards of its rank that a group leaves, by its size
SPARE_AFTER_ANSWER = FORM.fact(4, cases=5)
SPARE_AFTER_GIFT = FORM.fact(4)
GROUPS_SPLIT_BY_RUN = FORM.fact(5, cases=3)  # by its length
WILD_JOKERS = FORM.fact(3)
WILD_SIXES = FORM.fact(3)
PLAIN_SIXES = FORM.fact(3)  # that could have been wild
JACKS = FORM.fact()
SPADE_THREE = FORM.fact(2)  # spent as a three, or on a joker
RUN_CARDS_LOST = FORM.fact(5)
STEP_UP = FORM.fact(8)
EXTRA_CARDS = FORM.fact(3)  # beyond the pile's

# What it does
CLEARS_PILE = FORM.fact()
SKIPS_NEXT = FORM.fact()
GOES_OUT = FORM.fact()
LOCKS_PILE = FORM.fact(2)  # anew, or it was locked already
LOW_WINS = FORM.fact(2)  # for this trick: from before, or by this play
ROW_NEEDS = FORM.fact(3, cases=2)  # cards to clear the pile, by whether so many are unseen

# Who could beat it
GROUP_BEATERS = FORM.fact(FEW, cases=3)  # by its size
RUN_BEATERS = FORM.fact(FEW)
ABLE_RIVALS = FORM.fact(5)
LIKELY_RIVALS = FORM.fact(6)
FINISHING_RIVALS = FORM.fact(2)

# What it leaves
SPARE_BEATERS = FORM.fact(FEW)
BEATABLE_GROUPS = FORM.fact(8, cases=2)  # by whether it keeps the lead
SAFE_GROUPS = FORM.fact(5)
GROUPS_BELOW = FORM.fact(6)
CARDS_ABOVE = FORM.fact(9)
GAIN_BY_REVOLUTION = FORM.fact(9)
PLAYS_NEEDED = FORM.fact(10, cases=2)  # with runs or wild sixes, by whether it keeps the lead
BEATABLE_OUTSIDE_RUNS = FORM.fact(8, cases=2)  # likewise
CARDS_IN_RUNS = FORM.fact(7)
NEAR_RUNS = FORM.fact(3)  # while a joker is left
SUIT_BEATERS = FORM.fact(4, cases=2)  # of the best card left in its suit, by whether it locks
FORBIDDEN_LEFT = FORM.fact(4, cases=4)  # by the other ranks that are left


def describe_option(position: Position, option: Option, description: Description) -> None:
    """Describe what `option` spends, what it leaves and who could beat it."""
    keeps_lead = False
    if not option.own:
        note(description, PASSES, 1)
    elif position.to_give:
        note(description, GIFT_RANK, option.rank + 1)
        note(description, SPARE_AFTER_GIFT, left_of(position, option, option.rank) + 1)
    else:
        beaters = 0 if does(option, CLEARS) else beaters_of(position, option)
        keeps_lead = not beaters
        _describe_play(position, option, beaters, description)
        _describe_effects(position, option, description)
        if beaters:
            _describe_threats(position, option, description)
    if option.own:
        _describe_cost(position, option, description)
    _describe_groups_left(position, option, keeps_lead, description)
    _describe_cards_left(position, option, keeps_lead, description)


def _describe_play(
    position: Position, option: Option, beaters: int, description: Description
) -> None:
    rank, count = option.rank, option.own + option.wild
    if option.run:
        note_case(description, RUN_RANK, count - 3, rank + 1)
        note_case(description, GROUPS_SPLIT_BY_RUN, count - 3, groups_split(position, option) + 1)
        note(description, RUN_BEATERS, few(beaters))
    else:
        spare = SPARE_AFTER_ANSWER if position.pile_count else SPARE_AFTER_LEAD
        note_case(description, GROUP_RANK, count - 1, rank + 1)
        note_case(description, spare, count - 1, left_of(position, option, rank) + 1)
        note_case(description, GROUP_BEATERS, count - 1, few(beaters))
    if position.pile_count:
        step = position.pile_rank - rank if position.jack_back else rank - position.pile_rank
        note(description, STEP_UP, step + 1)
        note(description, EXTRA_CARDS, count - position.pile_count)


def _describe_cost(position: Position, option: Option, description: Description) -> None:
    jokers = min(count_in(option.spent, JOKER), option.wild)
    note(description, WILD_JOKERS, jokers)
    note(description, WILD_SIXES, option.wild - jokers)
    if position.six != NONE:
        note(description, PLAIN_SIXES, count_in(option.spent, position.six) - option.wild + jokers)
    if position.jack != NONE:
        note(description, JACKS, count_in(option.spent, position.jack))
    if option.cards & position.spade_three:
        note(description, SPADE_THREE, 1 + does(option, CLEARS))
    note(description, RUN_CARDS_LOST, run_cards_lost(position, option))
    spare = 0 if option.run else left_of(position, option, option.rank)
    if spare:
        beaters = group_beaters(position, option.rank, spare, does(option, REVOLTS))
        note(description, SPARE_BEATERS, few(beaters))


def _describe_effects(position: Position, option: Option, description: Description) -> None:
    note(description, CLEARS_PILE, does(option, CLEARS))
    note(description, SKIPS_NEXT, does(option, SKIPS))
    note(description, GOES_OUT, goes_out(position, option))
    if does(option, CLEARS):
        return
    note(description, LOCKS_PILE, does(option, LOCKS) * (1 + position.locked))
    if position.jack_back != does(option, TURNS_BACK):
        note(description, LOW_WINS, 1 + does(option, TURNS_BACK))
    if position.four_clears and not position.margin and not option.run:
        row = option.own + option.wild + position.row * (option.rank == position.pile_rank)
        note_case(description, ROW_NEEDS, position.unseen[option.rank] >= 4 - row, 4 - row)
    if position.suit_lock and option.own == 1 and option.cards and not option.wild:
        left, suit = cards_left(position, option), first_suit(option.cards)
        beaters = suit_beaters(position, left, suit, low_wins_after(position, option))
        note_case(description, SUIT_BEATERS, does(option, LOCKS), beaters + 1)


def _describe_threats(position: Position, option: Option, description: Description) -> None:
    count = option.own + option.wild
    able = likely = finishing = 0
    for rival in range(position.rivals):
        if position.counts[rival] >= count and not position.locked_out[rival]:
            passed = position.passed_single[rival] if count == 1 else position.passed_group[rival]
            able += 1
            likely += passed > option.rank + position.margin
            finishing += position.counts[rival] == count
    note(description, ABLE_RIVALS, able)
    note(description, LIKELY_RIVALS, likely)
    note(description, FINISHING_RIVALS, finishing)


def _describe_groups_left(
    position: Position, option: Option, keeps_lead: bool, description: Description
) -> None:
    turned = does(option, REVOLTS)
    below = above = beatable = safe = gain = 0
    for rank in range(RANKS):
        left = left_of(position, option, rank)
        if left:
            if rank != position.eight and is_beatable(position, rank, left, turned):
                beatable |= 1 << rank
            else:
                safe += 1
            below += rank < option.rank
            above += left * (rank > option.rank)
            if turned:
                gain += (mirrored(position, rank) - rank) // 2
    note_case(description, BEATABLE_GROUPS, keeps_lead, beatable.bit_count() + 1)
    note(description, SAFE_GROUPS, safe)
    note(description, GROUPS_BELOW, below)
    if option.own:
        note(description, CARDS_ABOVE, above + 1)
    if turned:
        note(
            description, GAIN_BY_REVOLUTION, max(gain // 4 + (GAIN_BY_REVOLUTION.most + 1) // 2, 1)
        )
    if position.runs:
        cards = cards_left(position, option)
        outside = beatable & ranks_of(cards & ~in_runs(cards))
        note_case(description, BEATABLE_OUTSIDE_RUNS, keeps_lead, outside.bit_count() + 1)


def _describe_cards_left(
    position: Position, option: Option, keeps_lead: bool, description: Description
) -> None:
    cards, jokers = cards_left(position, option), left_of(position, option, JOKER)
    if position.runs or position.six != NONE:
        note_case(description, PLAYS_NEEDED, keeps_lead, plays_left(position, option) + 1)
    if position.runs:
        note(description, CARDS_IN_RUNS, in_runs(cards).bit_count() - 2)
        note(description, NEAR_RUNS, count_near_runs(cards) if jokers else 0)
    if position.forbidden:
        forbidden = position.forbidden_turned if does(option, REVOLTS) else position.forbidden
        cards |= JOKER_BIT * (jokers > 0)
        others = ranks_of(cards & ~forbidden).bit_count()
        note_case(
            description, FORBIDDEN_LEFT, max(others - 1, 0), ranks_of(cards & forbidden).bit_count()
        )
