"""The corners of the rules from `first_card` on, and where they meet the others."""

import pytest

from president import Match, Move, Rules
from president.engine.events import Fell, JackBack, Locked, Skipped
from tests.positions import A, B, C, D, after_a_hand, listed, play, position, refusal

REST = "4d 7c / 4h Jd"


def kinds(events):
    return [type(event).__name__ for event in events]


@pytest.mark.parametrize(
    ("hands", "opener"),
    [("5h / 6d / 7h / 8h", A), ("5h / 6d / 3d / 3d", C), ("3d / 6d / 7h / 3d", A)],
)
def test_the_first_holder_from_the_dealers_left_opens(hands, opener):
    assert position(hands, first_card="3d", decks=2).turn == opener


def test_the_first_card_counts_in_the_first_hand_only():
    match = after_a_hand([A, B, C, D], exchange="none")
    match.change_rules(Rules(exchange="none", first_card="3d"))
    assert (kinds(match.deal(["5h", "6d", "3d", "8h"])), match.turn) == (["Dealt"], A)


def test_a_clearing_two_is_the_tribute_before_a_joker():
    match = after_a_hand([A, B, C, D], twos_clear=True, jokers=True)
    assert match.deal(["5h", "6d", "7d", "2c X As"])[-1].cards == ("2c",)


@pytest.mark.parametrize("cards", ["2c X", "2c 6h", "2c 2d"])
def test_a_clearing_two_takes_no_company(cards):
    rules = {"twos_clear": True, "jokers": True, "wild_sixes": True}
    match = position(f"2c 2d 6h X / 9c / {REST}", **rules)
    assert refusal(match, cards) == "a two is played alone"


def test_sixes_with_jokers_are_sixes():
    match = position(f"7h 7s 2c / 6c X 9c / {REST}", "7h 7s", wild_sixes=True, jokers=True)
    assert (listed(match), refusal(match, "6c X")) == (["6c 9c", "9c X", "pass"], "too low")


def test_wild_sixes_count_towards_a_revolution_and_make_eights():
    rules = {"wild_sixes": True, "revolution": "rank", "eight_clears": True}
    match = position(f"8c 8d 8h 6s 2c / 9c / {REST}", **rules)
    assert kinds(match.play("8c 8d 8h 6s")) == ["Played", "Revolution", "Cleared"]


def test_a_bigger_group_of_the_same_rank_adds_to_the_row():
    match = position(f"9h 2c / 9c 9d 9s 3c / {REST}", "9h", bigger_beats=True, four_clears=True)
    assert match.play("9c 9d 9s")[-1].rule == "four_clears"


@pytest.mark.parametrize(
    ("rules", "cards", "read"),
    [
        ({}, "5h 6h X", "5h 6h X=7h"),
        ({}, "X=4h 5h 6h", "X=4h 5h 6h"),
        ({}, "Kh Ah X", "X=Qh Kh Ah"),
        ({"twos_high": True}, "Kh Ah X", "Kh Ah X=2h"),
        ({}, "X=4h 5h 6h X", "X=4h 5h 6h X=7h"),
        ({"wild_sixes": True}, "5h 6h X", "5h 6h X"),
        ({"wild_sixes": True}, "5h 6h X=7h", "5h 6h X=7h"),
    ],
)
def test_a_joker_takes_the_strongest_reading_unless_told(rules, cards, read):
    match = position(f"5h 6h Kh Ah X X / 9c / {REST}", runs="overlap", jokers=True, **rules)
    match.play(cards)
    assert match.to_record()["hands"][0]["moves"] == [read]


def test_in_a_revolution_the_strongest_reading_is_the_lowest():
    rules = {"runs": "overlap", "jokers": True, "revolution": "rank"}
    match = position(f"9c 9d 9h 9s 5h 6h X 2c / Tc / {REST}", "9c 9d 9h 9s", **rules)
    assert play(match, "pass, pass, pass").play("5h 6h X")[0].stands_for == ("4h",)


@pytest.mark.parametrize(
    ("rules", "cards", "reason"),
    [
        ({}, "Kc Ac 2c", "not a run"),
        ({}, "4c 5c", "not a run"),
        ({}, "4c X=5c X=6c", "not a run"),
        ({}, "4c 5c X=9c", "not a run"),
        ({}, "4c 5c X=6d", "not a run"),
        ({}, "4c 5c X=5c", "not a run"),
        ({}, "4c 5c 6d", "mixed ranks"),
        ({"club_three": True}, "3c 4c 5c", "not a run"),
        ({"twos_clear": True}, "2c 3c 4c", "a two is played alone"),
        ({"runs": "off"}, "3c 4c 5c", "mixed ranks"),
    ],
)
def test_what_is_no_run(rules, cards, reason):
    rules = {"runs": "above", "jokers": True} | rules
    match = position(f"2c 3c 4c 5c 6d Kc Ac X X / 9c / {REST}", **rules)
    assert refusal(match, cards) == reason


def test_a_run_beats_no_group():
    match = position(f"5h 5s 5d 2c / 9c Tc Jc / {REST}", "5h 5s 5d", runs="overlap")
    assert refusal(match, "9c Tc Jc") == "a run beats no group"


def test_a_run_does_nothing_but_lie_there():
    rules = {"revolution": "full", "jack_back": True, "eight_clears": True, "four_clears": True}
    match = position(
        f"8h 9h Th Jh 2c / 8s 9s Ts Js 2d / {REST}", runs="overlap", equal="skips", **rules
    )
    assert kinds(match.play("8h 9h Th Jh") + match.play("8s 9s Ts Js")) == ["Played", "Played"]


def test_cards_that_are_no_legal_group_may_be_a_run():
    rules = {"runs": "overlap", "jokers": True, "wild_sixes": True}
    match = position(f"3s 4s 5s 2c / 6h 7h X 2d / {REST}", "3s 4s 5s", **rules)
    assert match.play("6h 7h X")[0].stands_for == ("8h",)


def test_a_lock_holds_card_for_card_and_a_joker_is_any_suit():
    hands = "5h 5s 2c / 8h 8s 2d / 9h 9d Ts Td X / 3c"
    match = position(hands, "5h 5s", suit_lock=True, jokers=True)
    assert match.play("8h 8s")[-1] == Locked(B, "hs")
    assert listed(match) == ["9h X", "Ts X", "pass"]
    assert play(match, "9h X").view(None).locked_suits == "hs"
    assert not play(match, "pass, pass, pass").view(None).locked_suits


def test_a_joker_makes_no_lock():
    match = position(f"5h X 2c / 8h X 2d / {REST}", "5h X, 8h X", suit_lock=True, jokers=True)
    assert not match.view(None).locked_suits


def test_the_clearing_cards_ignore_a_lock():
    rules = {"suit_lock": True, "club_three": True, "twos_clear": True, "bigger_beats": True}
    match = position("5h 4c / 8h 4d / 3c 2s 9h 9s / Jc", "5h, 8h", **rules)
    assert listed(match) == ["2s", "3c", "9h", "pass"]
    assert refusal(match, "9h 9s") == "the suits are locked"


def test_a_second_jack_turns_the_ranking_back():
    match = position(f"Jh 2c / Js 2d / {REST}", "Jh", jack_back=True, equal="skips")
    assert match.play("Js")[1:] == [JackBack(B, False), Skipped(C)]
    assert not match.view(None).reversed


def test_four_jacks_revolt_and_restore_the_ranking_for_the_trick():
    match = position("Jc Jd Jh Js 2c / 5c / 6c / 7c", jack_back=True, revolution="rank")
    assert kinds(match.play("Jc Jd Jh Js")) == ["Played", "Revolution", "JackBack"]
    assert not match.view(None).reversed
    assert play(match, "pass, pass, pass").view(None).reversed


def test_a_downfall_can_end_the_hand():
    match = after_a_hand([A, B, C], downfall=True, exchange="none")
    match.deal(["5h 9c", "8d", "9s Qh"])
    assert kinds(play(match, "5h").play("8d")) == ["Played", "WentOut", "Fell", "HandEnded"]
    assert match.places == [B, C, A]


def test_a_foul_finish_topples_nobody():
    match = after_a_hand([A, B, C, D], downfall=True, exchange="none", strict_finish=True)
    match.deal(["5h 9c", "As", "9s Qh", "3c Jc"])
    assert not any(isinstance(e, Fell) for e in play(match, "5h, As").view(None).history)


@pytest.mark.parametrize(
    ("rules", "cards", "foul"),
    [
        ({}, "As", True),
        ({}, "Ks", False),
        ({"twos_high": True}, "As", False),
        ({"jokers": True}, "As", True),
        ({"jokers": True}, "5s X", True),
        ({"runs": "above"}, "Qs Ks As", True),
        ({"runs": "above", "eight_clears": True}, "7s 8s 9s", False),
        ({"eight_clears": True, "wild_sixes": True}, "6s 8s", True),
        ({"twos_clear": True}, "2s", True),
        ({"club_three": True}, "3c", True),
        ({"spade_three": True}, "3s", True),
        ({"spade_three": True}, "3s 3h", False),
        ({"revolution": "rank"}, "2c 2d 2h 2s", False),
    ],
)
def test_a_strict_finish(rules, cards, foul):
    match = position(f"{cards} / 9c / {REST}", strict_finish=True, **rules)
    assert play(match, cards).view(None).place_of[A] == (3 if foul else 0)


def test_only_the_lowest_cards_may_go_back():
    match = after_a_hand([A, B, C, D], returns="lowest", exchange="extended")
    match.deal(["5h 9c Kd", "8d", "9s Qh", "2c 3c 4c"])
    assert (listed(match), refusal(match, "5h 9c")) == (["3c 4c"], "not your lowest cards")


def test_places_score_a_point_for_each_player_behind():
    assert after_a_hand([C, A, B, D, 4], scoring="places").scores == [3, 2, 4, 1, 0]


def test_a_match_of_so_many_hands_ends_after_them():
    match = after_a_hand([A, B, C, D], hands=2, target=None, exchange="none")
    assert match.winner is None
    match.deal(["4c 4d", "5c", "6c", "2c 2d"])
    play(match, "4c, 5c, 6c, pass, pass, 2c, 4d")
    assert (match.scores, match.winner) == ([2, 3, 1, 0], B)


def test_the_fullest_hand_lists_each_choice_once():
    rules = Rules(decks=2, jokers=True, wild_sixes=True, runs="overlap", suit_lock=True)
    hearts = " ".join(f"{rank}h" for rank in "2345789TJQKA")
    match = Match(list("ABCD"), rules, dealer=D)
    match.deal([f"X X X X 6h 6h 6c 6d 6s {hearts} 9h 9c 9d 9s Tc Jc Qc Kc", "2c", "3c", "4c"])
    moves = match.legal_moves()
    assert len(set(moves)) == len(moves) > 10_000
    assert Move.read("2h X=3h X=4h X=5h X=6h 7h") in moves
