"""Who is passed for on a device that is handed round."""

import pytest

from president import Move
from president.engine.choices import could_answer
from president.store.settings import Settings
from president.table.picking import Held
from president.table.status import Phase
from tests.bots.tables import random_match, turns
from tests.positions import position
from tests.sessions import Seated, act, run, save_of, sit

EVERYONE = 0, 1, 2


def after(hands, moves, **preferences):
    return sit(save_of(position(hands, moves), people=EVERYONE), **preferences)


@pytest.mark.parametrize(
    ("hands", "moves", "preferences", "due"),
    [
        ("Kc 2c / 3c 4c / Ac 5c", "Kc", {}, 1),  # nobody else knows that B has no ace
        ("Kc 2c / 3c 4c / Ac 5c", "Kc", {"auto_pass_secret": True}, 2),
        ("Ac 2c / 3c 4c / Kc 5c", "Ac", {}, 0),  # nothing beats an ace
        ("5c 5d 2c / Ac / 3c 4c", "5c 5d", {}, 2),  # one card is no pair
        ("Ac 2c / 3c 4c / Kc 5c", "Ac", {"auto_pass_shared": False}, 1),
    ],
)
def test_by_default_only_a_pass_that_everyone_foresees_is_made(hands, moves, preferences, due):
    assert after(hands, moves, **preferences).due == due


def test_with_open_cards_there_is_nothing_to_give_away():
    match = position("Kc 2c / 3c 4c / Ac 5c", "Kc")
    assert sit(save_of(match, people=EVERYONE, open_cards=True)).due == 2


@pytest.mark.parametrize("seed", range(60))
def test_whoever_is_said_to_have_no_answer_has_none(seed):
    match = random_match(seed)
    for view in turns(match, bot="greedy"):
        if view.pile and not view.to_give:
            public = match.view(None)
            if not could_answer(view.rules, view.trick, public.unseen(), len(view.cards)):
                assert view.legal_moves == (Move(),)


@pytest.mark.parametrize("from_the_cover", [True, False])
def test_someone_who_stays_out_is_not_handed_the_device_until_the_next_trick(from_the_cover):
    session = after("2c 5c 9c Kd / 3c Kc Qh / 4c 6c Tc 2d", "2c")
    if not from_the_cover:
        session.proceed()
    session.stay_out()
    due = []
    while not session.scene.tricks_won:
        due.append(run(session).due)
        act(act(session))
    assert (1 in due, len(due) > 3) == (False, True)
    while session.due != 1:
        act(session)
    assert session.phase is Phase.COVER


def test_staying_out_is_not_offered_where_a_pass_is_the_same():
    match = position("2c 5c / 3c Kc / 4c 6c", "2c", strict_pass=True)
    assert not sit(save_of(match, people=EVERYONE)).can_stay_out
    assert not sit(save_of(position("2c 5c / 3c Kc", "2c"), people=(1,))).can_stay_out


def test_a_card_raised_while_waiting_becomes_the_answer_at_the_turn():
    session = Seated(save_of(position("2c 5c / 9c 9d Kc"), people=(1,)), Settings(), lambda _: None)
    session.tap(Held.read("9d 0"))
    assert len(session.selection.raised) == 2
    assert str(run(session).choice.move) == "9d"


def test_an_automatic_pass_leaves_the_raised_cards():
    match = position("Ac 2c 3c / 9c 9d Kc", "Ac")
    session = Seated(save_of(match, people=(1,)), Settings(), lambda _: None)
    session.tap(Held.read("9d 0"))
    assert str(run(session).choice.move) == "9d"
