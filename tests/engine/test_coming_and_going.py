"""Players and rules that change between hands."""

import pytest

from president import Match, Rules
from tests.positions import A, B, C, D, after_a_hand, play

E, F = 4, 5


def play_out(match):
    match.deal()
    while match.turn is not None:
        match.play(match.legal_moves()[0])
    return match


def test_each_newcomer_goes_below_half_of_the_order_rounded_up():
    match = after_a_hand([D, A, B, C])
    assert (match.join("E"), match.join("F"), match.players[E:]) == (E, F, ("E", "F"))
    match.deal()
    assert match.seating == [D, A, E, F, B, C]


def test_without_reseating_a_newcomer_sits_last():
    match = after_a_hand([D, A, B, C], reseat=False)
    match.leave(B)
    match.join("E")
    match.deal()
    assert (match.seating, match.view(None).last_places) == ([A, C, D, E], (D, A, E, C))


def test_seats_are_kept_as_they_were_when_reseating_stops():
    match = play_out(after_a_hand([D, A, B, C]))
    match.change_rules(Rules(reseat=False))
    play_out(play_out(match))
    assert match.seating == Match.from_record(match.to_record()).seating == [D, A, B, C]


def test_a_newcomer_has_the_lowest_score_and_one_who_returns_their_own():
    match = after_a_hand([A, B, C, D], scoring="places")
    match.leave(A)
    match.leave(D)
    match.join("E")
    assert match.scores == list(match.view(E).scores) == [3, 2, 1, 0, 1]
    play_out(match).join(A)
    assert (match.scores[A], sorted(match.places)) == (3, [B, C, E])


def test_leaving_and_coming_straight_back_changes_nothing():
    match = after_a_hand([A, B, C, D])
    record = match.to_record()
    match.leave(A)
    match.join(A)
    assert match.to_record() == record


def test_only_those_who_played_the_deciding_hand_can_win():
    match = after_a_hand([A, B, C, D], scoring="places", exchange="none")
    match.leave(A)
    match.leave(B)
    match.change_rules(Rules(hands=2, exchange="none"))
    match.deal(["", "", "4c 4d", "5c"])
    play(match, "4c, 5c")
    assert (match.scores, match.winner) == ([3, 2, 1, 2], D)


def test_the_seats_are_counted_only_at_the_deal():
    match = after_a_hand([A, B, C, D])
    for name in "EFGH":
        match.join(name)
    with pytest.raises(ValueError, match="decks=1 seats 2 to 7 players, not 8"):
        match.deal()
    match = Match.from_record(match.to_record())
    match.change_rules(Rules(decks=2))
    assert sum(match.deal()[0].counts) == 104


def test_the_same_player_opens_if_the_first_dealer_leaves():
    match = Match(list("ABCD"), dealer=C)
    match.leave(C)
    assert (match.deal()[0].dealer, match.turn, match.seating) == (B, D, [A, B, D])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda match: match.leave(9), "an index from 0 to 3"),
        (lambda match: match.leave("B"), "the player must be a whole number"),
        (lambda match: match.leave(A), "already left"),
        (lambda match: match.join(B), "already at the table"),
        (lambda match: match.join(True), "unless it is a name, must be a whole number"),
        (lambda match: match.change_rules("boms"), "rules must be a Rules"),
        (lambda match: match.deal(["2c", "3c", "4c", "5c"]), "player 0 sits out"),
        (lambda match: match.deal(["", "", "4c", "5c"]), "at least one card"),
        (lambda match: match.deal(5), "the cards of a deal must be a list of text, not 5"),
        (lambda match: match.rewound("1", 0), "a hand's number must be a whole number"),
        (lambda match: (match.deal(), match.join("E")), "cannot join while a hand is in play"),
        (lambda match: (match.deal(), match.leave(B)), "cannot leave while a hand is in play"),
        (lambda match: (match.deal(), match.change_rules(Rules())), "while a hand is in play"),
    ],
)
def test_a_change_that_cannot_be_made_names_the_cause(change, cause):
    match = after_a_hand([A, B, C, D])
    match.leave(A)
    with pytest.raises(ValueError, match=cause):
        change(match)


def test_each_hand_is_rewound_under_its_own_rules_and_company():
    match = after_a_hand([A, B, C, D])
    match.join("E")
    match.change_rules(Rules(jokers=True))
    play_out(match).leave(B)
    match.change_rules(Rules.preset("boms"))
    match = Match.from_record(play_out(match).to_record(), check_all=True)
    views = [match.rewound(number, 0).view(None) for number in (1, 2, 3)]
    assert [(len(view.seating), view.rules.jokers) for view in views] == [
        (4, False),
        (5, True),
        (4, False),
    ]


def test_a_record_names_only_what_differs_from_the_classic_game_and_from_the_hand_before():
    match = after_a_hand([A, B, C, D], jokers=True)
    assert (match.to_record()["version"], match.to_record()["rules"]["jokers"]) == (3, True)
    assert "decks" not in match.to_record()["rules"]
    match.leave(A)
    assert match.to_record()["next"] == {"company": [B, C, D]}
