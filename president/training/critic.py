"""What the critic is told beyond the player's view: every hand, and who plays it.

The critic only judges moves after the fact, to steady the learning. It is not shipped.
"""

from president.bots.cardset import in_runs
from president.bots.description import Description, Form, note, note_case
from president.bots.position import RANKS
from president.bots.position_facts import SEAT_KINDS, seat_kind
from president.training.compiling import compiled
from president.training.curriculum import Driver
from president.training.fast_state import FastHand, after

FORM = Form()
HELD = FORM.fact(4, cases=SEAT_KINDS * RANKS)
DRIVER = FORM.fact(len(Driver), cases=SEAT_KINDS)
GROUPS = FORM.fact(12, cases=SEAT_KINDS)
BURDEN = FORM.fact(24, cases=SEAT_KINDS)  # how many groups, and how low
CARDS_IN_RUNS = FORM.fact(8, cases=SEAT_KINDS)
SIXES = FORM.fact(3, cases=SEAT_KINDS)
AIM_DECIDED = FORM.fact(2)  # missed, or sure to be met

MOST_SECRET_ROWS = 112 + 5 * 13 + 1  # a row for each card, five for each rival, and the aim
_NO_BURDEN = 10  # the rank from which a group is a help


@compiled
def describe_secrets(hand: FastHand, me: int, description: Description) -> None:
    """Describe the cards of the rivals of a seat that has had its `look`."""
    if hand.seat_aim[me] and not hand.aim:
        note(description, AIM_DECIDED, 1 + (hand.seat_aim[me] > hand.place))
    seat = me
    for rival in range(hand.rivals):
        seat = after(hand, seat)
        while not hand.seat_count[seat]:
            seat = after(hand, seat)
        kind = seat_kind(rival, hand.rivals)
        groups = burden = 0
        for rank in range(RANKS):
            held = hand.seat_held[seat, rank]
            note_case(description, HELD, kind * RANKS + rank, held)
            groups += held > 0
            burden += (held > 0) * (_NO_BURDEN - rank)
            if rank == hand.six:
                note_case(description, SIXES, kind, held)
        note_case(description, DRIVER, kind, hand.seat_driver[seat] + 1)
        note_case(description, GROUPS, kind, groups)
        note_case(description, BURDEN, kind, burden // 2 + 4)
        if hand.runs:
            note_case(
                description, CARDS_IN_RUNS, kind, in_runs(hand.seat_cards[seat]).bit_count() - 2
            )
