import json

import pytest

from president import Match, Rules


def played(hands, moves):
    match = Match(list("ABCD"), Rules.preset("daifugo"), seed=3)
    for _ in range(hands):
        match.deal()
        while match.turn is not None:
            match.play(match.legal_moves()[0])
    match.deal()
    for _ in range(moves):
        match.play(match.legal_moves()[0])
    return match


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda r: r.pop("seed"), "'seed' is missing"),
        (lambda r: r.update(version=4), "newer release"),
        (lambda r: r.update(players="ABCD"), "'players' must be a list"),
        (lambda r: r.update(dealer=4), "dealer"),
        (lambda r: r["rules"].update(bombs=True), "'bombs' with the value True is from a newer"),
        (lambda r: r["rules"].update(jokers=[]), "jokers"),
        (lambda r: r["hands"].insert(0, 5), "hand 1: a hand must be an object"),
        (lambda r: r["hands"][0].update(places=[0, 0, 1, 2]), "hand 1: 'places'"),
        (lambda r: r["hands"][0].update(places=[]), "hand 2: it follows a hand that is unfin"),
        (lambda r: r["hands"][2].update(places=[0, 1, 2, 3]), "hand 3: its moves do not lead"),
        (lambda r: r["hands"][2]["moves"].insert(0, "pass"), "hand 3: move 1: wrong count"),
        (lambda r: r["rules"].update(target=1), "hand 2: cannot deal after the match is won"),
    ],
)
def test_a_bad_record_names_the_cause(damage, cause):
    record = played(2, 5).to_record()
    damage(record)
    with pytest.raises(ValueError, match=cause):
        Match.from_record(record)


def test_only_a_full_check_replays_earlier_hands():
    record = played(1, 0).to_record()
    record["hands"][0]["moves"][0] = "pass"
    assert Match.from_record(record).hand_number == 2
    with pytest.raises(ValueError, match="hand 1: move 1: cannot pass a lead"):
        Match.from_record(record, check_all=True)


def test_a_match_rewinds_to_any_move():
    match, earlier = played(2, 9), played(1, 4)
    assert match.rewound(2, 4).to_record() == earlier.to_record()
    assert match.rewound(2, 4).view(0) == earlier.view(0)
    assert match.move_count == 9


def test_only_a_finished_hand_shows_all_cards():
    match = played(1, 3)
    assert sum(map(len, match.open_cards(1, 0))) == 54
    with pytest.raises(ValueError, match="finished"):
        match.open_cards(2, 0)


def test_a_view_never_holds_the_seed():
    match = Match(list("ABCD"), seed=987654321)
    match.deal()
    assert "987654321" not in json.dumps(match.view(0).to_dict())
