from collections import Counter

import pytest

from president import Move, bots
from president.bots.bot import finish
from president.bots.certain import WaysOut
from president.bots.observing import position_of
from president.engine.chance import Chance
from president.engine.events import Played
from president.protocol.seats import FACES
from tests.bots.oracle import Oracle, is_small
from tests.bots.tables import all_else_played, choices, random_match
from tests.positions import A, B, C, D, after_a_hand, play, position


def winning(view):
    known = position_of(view)
    return {move for move in view.legal_moves if finish(WaysOut(view, known).start_with(move))}


def check_against_brute_force(view):
    oracle, found = Oracle(view), winning(view)
    expected = set(filter(oracle.wins, view.legal_moves))
    assert found == expected if oracle.is_matched else found <= expected
    return found


def winning_text(view):
    return sorted(map(str, winning(view)))


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "wins"),
    [
        ("4c Ah/5c Kd/6c 7c", "", {}, ["Ah"]),
        ("4c 5d Ah/5c Kd/6c 7c", "", {}, []),
        ("4c Ah/5c Ad/6c 7c", "", {"equal": "allowed"}, []),
        # Two kings are out, but nobody has two cards.
        ("2c 4c 4d/Kc/Kd", "", {}, ["4c 4d"]),
        # The pair of kings may be split, since each is safe alone.
        ("2c Kc Kd/5c 6c/7c Qd", "", {}, ["Kc", "Kc Kd"]),
        ("4c 8d/Kc Kd/Ac", "", {"eight_clears": True}, ["8d"]),
        ("4c Ah/5c 3c/6c", "", {"club_three": True}, []),
        # The joker is needed to make the fours a pair.
        ("2c 4c X/Kc/Kd", "", {"jokers": True}, ["2c X", "4c X"]),
        ("Kc Ah/5c/6c", "", {"clean_finish": True}, ["Ah"]),
        # The ace is safe only before the revolution, and the two and three only after it.
        (
            "2c 3d 7c 7d 7h 7s Ah/5c Kd/6c",
            "",
            {"revolution": "rank"},
            ["7c 7d 7h 7s", "Ah"],
        ),
        # Only B has cards enough for a pair of aces, and B is locked out.
        ("2c 2d 3d Kd Kh/Ac Ad/5c 5d 6c", "2c 2d,pass,5c 5d", {"strict_pass": True}, ["Kd Kh"]),
        ("2c 2d 3d Kd Kh/Ac Ad/5c 5d 6c", "2c 2d,pass,5c 5d", {}, []),
        # The only other player is skipped.
        ("7c Ac Ad/7d 2c", "7c", {"equal": "skips"}, ["7d"]),
        ("7c 7d Ac Ad/7h 7s 2c", "7c 7d", {"equal": "allowed", "four_clears": True}, ["7h 7s"]),
        ("4c Ah/5c 2d/6c", "", {"twos_clear": True}, []),
        ("4c Kc Kd/Ac 6c/5c", "", {}, ["Kc Kd"]),
        ("4c Kc Kd/Ac 6c/5c", "", {"wild_sixes": True}, []),
        ("4c Ah/3c 3d/6c", "", {"bigger_beats": True}, []),
        ("2c 4h 5h 6h/Ac Kc Qd/7c", "", {"runs": "overlap"}, ["4h 5h 6h"]),
        ("2c 4h 5h 6h/5c 6c 7c/Ac", "", {"runs": "overlap"}, []),
        ("2c 4h 5h 6h/5c 6c 7c/Ac", "", {"runs": "above"}, ["4h 5h 6h"]),
        ("5h 9d/8h 2c/Kc Ad", "5h", {"suit_lock": True}, ["8h"]),
        ("4c X/3s 5c/6c", "", {"jokers": True}, ["4c X", "X"]),
        ("4c X/3s 5c/6c", "", {"jokers": True, "spade_three": True}, ["4c X"]),
        ("4c Jh/Kc Ac/Qc", "", {"jack_back": True}, ["Jh"]),
        ("8c Ah/5c/6c", "", {"eight_clears": True, "strict_finish": True}, []),
    ],
)
def test_set_positions(hands, moves, rules, wins):
    assert winning_text(all_else_played(position(hands, moves, **rules))) == wins


def test_what_was_given_back_is_remembered():
    # B holds the king that A gave, so the two unseen kings are no pair in C's hand.
    match = after_a_hand([A, C, B])
    match.deal(["2c 2d 5c 5d Kc", "Ac 4c", "Kd 3c"])
    view = all_else_played(play(match, "Kc,2d,pass,4c,Ac,pass,pass"))
    assert winning_text(view) == ["5c 5d"]


def rich_ending(seed):
    """Deal the opener big groups and jokers, and leave the others few cards, under random rules."""
    match, chance = random_match(seed), Chance("ending", seed)
    deck = chance.shuffled(match.rules.deck)
    favoured = ["X", *chance.shuffled("23468JKA")[: 1 + chance.below(3)]]
    mine = [card for card in deck if card.rank in favoured][: 3 + chance.below(6)]
    for card in mine:
        deck.remove(card)
    mine += [deck.pop() for _ in range(chance.below(3))]
    deal = [[deck.pop() for _ in range(1 + chance.below(4))] for _ in match.players]
    deal[(match.first_dealer + 1) % len(deal)] = mine
    match.deal([" ".join(cards) for cards in deal])
    return all_else_played(match)


def test_the_search_agrees_with_brute_force_on_big_groups_and_jokers():
    outcomes = Counter()
    for seed in range(300):
        view = rich_ending(seed)
        if len(view.legal_moves) < 40 and len(view.unseen()) < 20:
            outcomes[bool(check_against_brute_force(view))] += 1
    assert min(outcomes[True], outcomes[False]) > 30


def test_hard_and_expert_take_every_certain_win_that_brute_force_finds_in_play():
    found = 0
    for _, view in choices(range(30)):
        if is_small(view) and (expected := check_against_brute_force(view)):
            found += 1
            assert {bots.create(name).choose(view) for name in ("hard", "expert")} <= expected
    assert found > 100


def test_a_certain_win_is_won_whatever_the_others_hold():
    expert, rival, won = bots.create("expert"), bots.create("greedy"), 0
    for real, view in choices(range(100, 115)):
        if view.to_give or len(view.cards) > 8 or not winning(view):
            continue
        match, me = real.rewound(real.hand_number, real.move_count), view.player
        while match.view(me).cards:
            bot = expert if match.turn == me else rival
            for event in match.play(bot.choose(match.view(match.turn))):
                assert not isinstance(event, Played) or event.player == me
        assert match.view(me).place_of[me] == position_of(view).place
        won += 1
    assert won > 30


@pytest.mark.parametrize("name", ["hard", "expert"])
def test_the_president_gives_back_what_leaves_a_certain_win(name):
    # Either lone card may go, but not the twos: as a pair, nobody can beat them.
    match = after_a_hand([A, B, C, D])
    match.deal(["2c 2d 6c 7c", "9c", "Tc", "Ac 3d"])
    move = bots.create(name).choose(all_else_played(match))
    assert move in {Move.read("6c"), Move.read("7c")}


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize(
    ("hands", "wins"),
    [
        ("3c Qd Qh / 9c / Tc / Ac", {"Qd Qh"}),
        ("3c 3d 9d 9h 9s / Tc Td / Ac Ad", {"9d 9h 9s"}),
        ("2c 8d 8h Kd Kh / 9c / Ac", {"8d 8h", "Kd Kh"}),
    ],
)
def test_a_win_that_is_plain_from_the_counts_is_taken_by_every_character(level, hands, wins):
    view = position(hands).view(0)
    assert {str(bots.create(level, 1, face).choose(view)) for face in (None, *FACES)} <= wins


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_tribute_cannot_be_a_whole_hand(name):
    match = after_a_hand([A, B])
    with pytest.raises(ValueError, match="too few cards to pay the tribute"):
        match.deal(["4c 9c", "Kh"])
    match.deal(["4c 9c", "Kh 2c"])
    while match.turn is not None:
        match.play(bots.create(name).choose(match.view(match.turn)))
    assert sorted(match.places) == [A, B]
