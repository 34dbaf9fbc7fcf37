"""What the network is told about a position. Changing anything here calls for new weights."""

from president.bots.beaters import group_beaters, suit_beaters
from president.bots.cardset import (
    EVERY_SUIT,
    SUITS,
    count_near_runs,
    count_runs,
    in_runs,
    ranks_of,
)
from president.bots.description import (
    FEW,
    ROUGHLY,
    Description,
    Form,
    few,
    note,
    note_case,
    roughly,
)
from president.bots.position import (
    JOKER,
    JOKER_BIT,
    NONE,
    PASS,
    RANKS,
    TOP,
    TRUMP,
    Position,
    fewest_cards,
    plays_left,
)

SEAT_KINDS = 6
_CLOSE = 4  # a rival with no more cards than this matters wherever they sit

FORM = Form()
ALWAYS = FORM.fact()

# The cards
GROUP_BEATERS = FORM.fact(FEW, cases=4)  # once for each group, by its size
GROUPS = FORM.fact(13)
BEATABLE_GROUPS = FORM.fact(12)
CARDS = FORM.fact(20)
HELD = FORM.fact(5, cases=RANKS)
UNSEEN = FORM.fact(7, cases=RANKS)
GIVEN = FORM.fact(cases=RANKS)
SIXES_HELD = FORM.fact(4)
SIXES_UNSEEN = FORM.fact(5)
EIGHTS_HELD = FORM.fact(3)
EIGHTS_UNSEEN = FORM.fact(4)
JACKS_HELD = FORM.fact(2)
FORBIDDEN_HELD = FORM.fact(5)
SPADE_THREE_HELD = FORM.fact()
SPADE_THREE_UNSEEN = FORM.fact()
PLAYS_NEEDED = FORM.fact(12)  # where runs or wild sixes make it differ from the groups
RUNS = FORM.fact(3)
NEAR_RUNS = FORM.fact(3, cases=2)  # without a joker in hand, and with one
RANK_IN_RUN = FORM.fact(cases=TOP + 1)
SUITS_TOPPED = FORM.fact(SUITS)  # suits in which no unseen card beats the best one held

# The rivals, by `seat_kind`
RIVAL_CARDS = FORM.fact(ROUGHLY, cases=SEAT_KINDS)
RIVAL_LOCKED_OUT = FORM.fact(cases=SEAT_KINDS)
RIVAL_RECEIVED = FORM.fact(2, cases=SEAT_KINDS)
RIVAL_PAID = FORM.fact(2, cases=SEAT_KINDS)
RIVAL_IS_PARTNER = FORM.fact(cases=SEAT_KINDS)
RIVAL_PASSED_SINGLE = FORM.fact(12, cases=SEAT_KINDS)
RIVAL_PASSED_GROUP = FORM.fact(12, cases=SEAT_KINDS)
RIVAL_LAST_LEAD = FORM.fact(8, cases=SEAT_KINDS)
RIVAL_MAY_FALL = FORM.fact(cases=SEAT_KINDS)
RIVAL_IN_TURN = FORM.fact(2, cases=SEAT_KINDS)  # to answer, or to lead
CLOSE_RIVAL_PASSED = FORM.fact(8, cases=_CLOSE)  # once for each, by their cards
RIVALS = FORM.fact(13)
FEWEST_CARDS = FORM.fact(ROUGHLY)
SURPRISES = FORM.fact(4, cases=6)  # by the plays so far, in threes

# The trick
PILE_COUNT = FORM.fact(5)
PILE_RANK = FORM.fact(RANKS)
PILE_IS_RUN = FORM.fact()
PILE_LOCKED = FORM.fact()
JACK_IN_FORCE = FORM.fact()
ROW_UNDER_PILE = FORM.fact(2)
WAITING = FORM.fact(6)
OWNER_CARDS = FORM.fact(ROUGHLY)
OWN_PILE_BEATERS = FORM.fact(FEW)
HAS_PASSED = FORM.fact()

# The stakes
PLACE = FORM.fact(2)
TO_GIVE = FORM.fact(2, cases=2)  # by whether the player then opens
AIM = FORM.fact(4)
MAY_FALL = FORM.fact()
BY_PLACES = FORM.fact()

# The rules
EQUAL = FORM.fact(2)
STRICT_PASS = FORM.fact()
REVOLUTION = FORM.fact(2)
FOUR_CLEARS = FORM.fact()
EIGHT = FORM.fact(3)  # its number, from the lowest that it can have
FORBIDDEN = FORM.fact(cases=3)  # the top rank, jokers, trumps
TWO_DECKS = FORM.fact()
TWOS_CLEAR = FORM.fact()
SIX = FORM.fact(2)  # whether it is low or high
JACK = FORM.fact(2)
BIGGER_BEATS = FORM.fact()
RUNS_RULE = FORM.fact(2)
SUIT_LOCK = FORM.fact()

_LOWEST_EIGHT = 5


def seat_kind(rival: int, rivals: int) -> int:
    """Tell apart the next three rivals and the previous two; those between share a kind."""
    return rival if rival < 3 else max(3, SEAT_KINDS - rivals + rival)


def describe_position(position: Position, description: Description) -> None:
    """Describe what is the same for every option."""
    note(description, ALWAYS, 1)
    _describe_groups(position, description)
    _describe_special_cards(position, description)
    _describe_suits(position, description)
    _describe_rivals(position, description)
    _describe_trick(position, description)
    _describe_rules(position, description)
    note(description, PLACE, position.place)
    note_case(description, TO_GIVE, position.opens, position.to_give)
    note(description, AIM, position.aim)
    note(description, MAY_FALL, position.may_fall)
    note(description, BY_PLACES, position.by_places)


def _describe_groups(position: Position, description: Description) -> None:
    groups = beatable = 0
    for rank in range(RANKS):
        held = position.held[rank]
        if held:
            beaters = group_beaters(position, rank, held, False)
            note_case(description, GROUP_BEATERS, held - 1, few(beaters))
            groups += 1
            beatable += beaters > 0
        note_case(description, HELD, rank, held)
        note_case(description, UNSEEN, rank, position.unseen[rank])
        note_case(description, GIVEN, rank, position.given[rank])
    note(description, GROUPS, groups)
    note(description, BEATABLE_GROUPS, beatable)
    note(description, CARDS, position.size)


def _describe_special_cards(position: Position, description: Description) -> None:
    if position.six != NONE:
        note(description, SIXES_HELD, position.held[position.six])
        note(description, SIXES_UNSEEN, position.unseen[position.six])
    if position.eight != NONE:
        note(description, EIGHTS_HELD, position.held[position.eight])
        note(description, EIGHTS_UNSEEN, position.unseen[position.eight])
    if position.jack != NONE:
        note(description, JACKS_HELD, position.held[position.jack])
    jokers = position.held[JOKER] * (position.forbidden & JOKER_BIT != 0)
    note(description, FORBIDDEN_HELD, (position.cards & position.forbidden).bit_count() + jokers)
    note(description, SPADE_THREE_HELD, position.cards & position.spade_three)
    note(description, SPADE_THREE_UNSEEN, position.unseen_cards & position.spade_three)
    if position.runs or position.six != NONE:
        note(description, PLAYS_NEEDED, plays_left(position, PASS))


def _describe_suits(position: Position, description: Description) -> None:
    if position.runs:
        note(description, RUNS, count_runs(position.cards))
        note_case(description, NEAR_RUNS, position.held[JOKER], count_near_runs(position.cards))
        ranks = ranks_of(in_runs(position.cards))
        for rank in range(TOP + 1):
            note_case(description, RANK_IN_RUN, rank, ranks >> rank & 1)
    if position.suit_lock:
        topped = 0
        for suit in range(SUITS):
            topped += suit_beaters(position, position.cards, suit, False) == 0
        note(description, SUITS_TOPPED, topped)


def _describe_rivals(position: Position, description: Description) -> None:
    for rival in range(position.rivals):
        kind, count = seat_kind(rival, position.rivals), position.counts[rival]
        note_case(description, RIVAL_CARDS, kind, roughly(count))
        note_case(description, RIVAL_LOCKED_OUT, kind, position.locked_out[rival])
        note_case(description, RIVAL_RECEIVED, kind, position.tributes[rival])
        note_case(description, RIVAL_PAID, kind, -position.tributes[rival])
        note_case(description, RIVAL_PASSED_SINGLE, kind, RANKS - position.passed_single[rival])
        note_case(description, RIVAL_PASSED_GROUP, kind, RANKS - position.passed_group[rival])
        note_case(description, RIVAL_LAST_LEAD, kind, position.last_lead[rival] + 1)
        if rival == position.partner:
            note_case(description, RIVAL_IS_PARTNER, kind, 1)
        if rival == position.falling:
            note_case(description, RIVAL_MAY_FALL, kind, 1)
        if rival == position.mover:
            note_case(description, RIVAL_IN_TURN, kind, 1 if position.pile_count else 2)
        if count <= _CLOSE:
            note_case(
                description, CLOSE_RIVAL_PASSED, count - 1, position.passed_single[rival] // 2 + 1
            )
    note(description, RIVALS, position.rivals)
    note(description, FEWEST_CARDS, roughly(fewest_cards(position)))
    note_case(description, SURPRISES, position.plays // 3, position.surprises + 1)


def _describe_trick(position: Position, description: Description) -> None:
    note(description, PILE_COUNT, position.pile_count)
    note(description, PILE_RANK, position.pile_rank + 1)
    note(description, PILE_IS_RUN, position.pile_run)
    note(description, PILE_LOCKED, position.locked)
    note(description, JACK_IN_FORCE, position.jack_back)
    note(description, ROW_UNDER_PILE, (position.row - position.pile_count) * position.four_clears)
    note(description, WAITING, position.waiting)
    note(description, HAS_PASSED, position.has_passed)
    if position.owner != NONE:
        note(description, OWNER_CARDS, roughly(position.counts[position.owner]))
    if position.owns_pile:
        low_wins = position.jack_back > 0
        beaters = group_beaters(position, position.pile_rank, position.pile_count, low_wins)
        note(description, OWN_PILE_BEATERS, few(beaters))


def _describe_rules(position: Position, description: Description) -> None:
    note(description, EQUAL, 1 - position.margin + position.skips)
    note(description, STRICT_PASS, position.strict_pass)
    note(description, REVOLUTION, position.revolution)
    note(description, FOUR_CLEARS, position.four_clears)
    note(description, EIGHT, position.eight + 1 - _LOWEST_EIGHT)
    note_case(description, FORBIDDEN, 0, position.forbidden & EVERY_SUIT << TOP)
    note_case(description, FORBIDDEN, 1, position.forbidden & JOKER_BIT)
    note_case(description, FORBIDDEN, 2, ranks_of(position.forbidden) >> TRUMP)
    note(description, TWO_DECKS, position.decks - 1)
    note(description, TWOS_CLEAR, position.lowest)
    note(description, SIX, (position.six != NONE) + (position.six > TOP // 2))
    note(description, JACK, (position.jack != NONE) + (position.jack > TOP // 2))
    note(description, BIGGER_BEATS, position.bigger_beats)
    note(description, RUNS_RULE, position.runs)
    note(description, SUIT_LOCK, position.suit_lock)
