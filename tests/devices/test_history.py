"""The short texts that a hand's events travel as."""

from typing import get_args

import pytest

from president.engine.cards import JOKER, Card
from president.engine.checks import NewerFormatError
from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    HandEnded,
    HeldFirstCard,
    JackBack,
    Locked,
    Passed,
    Played,
    PutAside,
    Revolution,
    Skipped,
    WentOut,
)
from president.protocol.history import read_history, write_event

FIVE, SIX, SEVEN = map(Card, ("5h", "6h", "7h"))
EXAMPLES = {
    "Dealt 3 0 (13,13,0,26)": Dealt(3, 0, (13, 13, 0, 26)),
    "PutAside 1 (5h,6h)": PutAside(1, (FIVE, SIX)),
    "HeldFirstCard 1 5h": HeldFirstCard(1, FIVE),
    "Gave 0 2 1 True ()": Gave(0, 2, 1, tribute=True),
    "Played 2 (5h,7h,X) (6h)": Played(2, (FIVE, SEVEN, JOKER), (SIX,)),
    "Passed 12": Passed(12),
    "Revolution 1 True -1": Revolution(1, reversed=True, direction=-1),
    "JackBack 1 False": JackBack(1, in_force=False),
    "Locked 0 hh": Locked(0, "hh"),
    "WentOut 0 3 True": WentOut(0, 3, foul=True),
    "Fell 0 3 1 (5h)": Fell(0, 3, 1, (FIVE,)),
    "Cleared 0 1 None": Cleared(0, 1, None),
    "Cleared 0 0 eight_clears": Cleared(0, 0, "eight_clears"),
    "Skipped 2": Skipped(2),
    "HandEnded (2,0,1)": HandEnded((2, 0, 1)),
}


def test_every_kind_of_event_comes_back_as_it_went():
    assert set(map(type, EXAMPLES.values())) == set(get_args(Event))
    assert list(map(write_event, EXAMPLES.values())) == list(EXAMPLES)
    assert read_history(list(EXAMPLES)) == tuple(EXAMPLES.values())


@pytest.mark.parametrize(
    "text",
    [
        *("Passed", "Passed 1 2", "Passed True", "Passed 01", "Passed ٣", "Passed (1)"),
        *("Played 1 (zz) ()", "Played 1 (5h,) ()", "Played 1 (5h ()", "Played 1 (5h)"),
        *("JackBack 1 1", f"HandEnded ({'1,' * 300}1)", 1, ["Passed 1"], None),
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match=r"\w"):
        read_history([text])


def test_an_unknown_event_is_from_a_later_release():
    with pytest.raises(NewerFormatError):
        read_history(["Danced 1"])
