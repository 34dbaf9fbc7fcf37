from collections import Counter

import pytest

from president import Match, Rules, View, bots
from president.bots.bot import finish
from president.engine.chance import Chance
from president.engine.events import Fell, Gave, Played, WentOut
from tests.bots.tables import choices, random_match, turns
from tests.positions import A, B, C, D, after_a_hand, position

LEVELS = ("easy", "normal", "hard", "expert")


def choice(name, match, seed=0):
    return str(bots.create(name, seed).choose(match.view(match.turn)))


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(
        ValueError, match="random, greedy, easy, casual, normal, hard, expert, not 'ace'"
    ):
        bots.create("ace")


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_view_out_of_turn_is_refused(name):
    with pytest.raises(ValueError, match="whose turn it is"):
        bots.create(name).choose(position("5h/6h/7h").view(B))


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_bot_plays_legally_under_random_rules_and_no_level_fouls_by_choice(name):
    for seed in range(9):
        match, bot = random_match(seed), bots.create(name, seed)
        for _ in range(2):
            match.deal()
            while match.turn is not None:
                view = match.view(match.turn)
                move = bot.choose(view)
                assert move in view.legal_moves
                fouled = any(isinstance(e, WentOut) and e.foul for e in match.play(move))
                assert not (fouled and name in LEVELS and len(view.legal_moves) > 1)


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_choice_depends_only_on_the_seed_and_the_view(name):
    veteran = bots.create(name, 5)
    for _, view in choices([1, 2]):
        fresh = bots.create(name, 5)
        assert finish(fresh.think(View.from_dict(view.to_dict()))) == veteran.choose(view)


def redealt(match, me, chance):
    """Replay the hand with the cards that `me` has not seen shuffled among the others."""
    record = match.hand_record(match.hand_number)
    events = match.view(None).history
    exchanged = {p for e in events if isinstance(e, Gave) for p in (e.player, e.receiver)}
    fallen = {e.player for e in events if isinstance(e, Fell)}
    others = [p for p in match.seating if p not in {me, *exchanged, *fallen}]
    hidden = chance.shuffled(card for player in others for card in match.view(player).cards)
    deal = list(record.deal)
    for player in others:
        shown = [c for e in events if isinstance(e, Played) and e.player == player for c in e.cards]
        deal[player] = " ".join(shown + [hidden.pop() for _ in match.view(player).cards])
    twin = match.to_record()
    twin["seed"] += 1
    twin["hands"][-1]["deal"] = deal
    return Match.from_record(twin)


@pytest.mark.parametrize("name", bots.NAMES)
def test_redealing_the_hidden_cards_changes_no_choice(name):
    chance, moved = Chance("redeal"), 0
    for match, view in choices(range(20, 24), first_card="none"):
        if view.to_give or not chance.below(4):
            twin = redealt(match, view.player, chance)
            assert choice(name, twin) == choice(name, match)
            moved += any(twin.view(p).cards != match.view(p).cards for p in view.seating)
    assert moved > 40


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize(
    ("hands", "moves", "rules"),
    [
        ("4c 5c/Ac/6c", "4c", {}),
        ("4c 5c/2c/6c", "4c", {"twos_high": True}),
        ("4c 4d 5c/Kc X/6c", "4c 4d", {"jokers": True}),
        ("4c 4d 5c/3c/6c", "4c 4d", {"club_three": True}),
        ("6c 6d 6h 6s 9c 5c/2c/7c", "6c 6d 6h 6s,pass,pass,9c", {"revolution": "rank"}),
    ],
)
def test_no_level_goes_out_on_a_forbidden_card_by_choice(name, hands, moves, rules):
    assert choice(name, position(hands, moves, clean_finish=True, **rules)) == "pass"
    assert choice(name, position(hands, moves, **rules)) != "pass"


@pytest.mark.parametrize("name", LEVELS)
def test_no_level_keeps_a_forbidden_card_for_last(name):
    match = position("5c X/Kc X/Ac Ad", clean_finish=True, jokers=True)
    assert {choice(name, match, seed) for seed in range(8)} == {"X"}


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_low_is_high_in_a_revolution(name):
    others = "/2c 7c 9c Jc Qc/2d 7d 9d Jd Qd/2h 7h 9h Jh Qh"
    match = position(
        "6c 6d 6h 6s 3c 4d 8h Kc Ac" + others, "6c 6d 6h 6s,pass,pass,pass", revolution="rank"
    )
    assert choice(name, match) in {"Kc", "Ac"}


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ("4c 4d 4h 9c/5c/6c", "", "4c 4d 4h"),
        ("4c 9c/3c 7c 7d Ac/6c", "4c", "7c"),
        ("4c 4d 9c/3c 3d 7c Ac Ad/6c", "4c 4d", "Ac Ad"),
        ("Kc 9c/3c 7c/6c", "Kc", "pass"),
    ],
)
def test_greedy_plays_its_lowest_rank_whenever_it_can(hands, moves, expected):
    assert choice("greedy", position(hands, moves)) == expected


def test_greedy_gives_its_lowest_cards_where_normal_keeps_a_pair():
    match = after_a_hand([A, B, C, D], exchange="extended")
    match.deal(["2c 2d 3c 4c Kc", "5c 6c", "7c 8c", "9c Tc Jc"])
    assert choice("greedy", match) == "2c 2d"
    assert choice("normal", match) == "3c 4c"


def test_random_picks_each_legal_move_about_as_often():
    match = position("4c 5c 5d 9c/6c/7c")
    picks = Counter(choice("random", match, seed) for seed in range(400))
    assert set(picks) == set(map(str, match.legal_moves()))
    assert min(picks.values()) > 70


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        pytest.param("4c 4d 9c Kc/5c 6c 7c/8c 8d Tc", "", "4c 4d", id="leads a group"),
        pytest.param("4c 5c 6c 9d/7c 7d 9c 2c/8c 8d Tc", "4c", "9c", id="keeps a group whole"),
        pytest.param("Kc 5c 6c 9d/2c 3c 4c 7c Ac/8c 8d Tc", "Kc", "pass", id="saves a high card"),
        pytest.param("Kc 5c/2c 3c 4c 7c Ac/8c 8d Tc", "Kc", "Ac", id="stops one nearly out"),
        pytest.param("4c 7c 7d 9c/5c/8c 8d Tc", "", "7c 7d", id="leads no single to a last card"),
    ],
)
def test_normal_plays_like_a_sensible_person(hands, moves, expected):
    assert choice("normal", position(hands, moves)) == expected


RIVALS = "/2d 4d 7d 9d Jd Kd 3s/2s 4s 7s 9s Js Ks 3d"


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "expected"),
    [
        pytest.param(
            "4h 5h 6h 9c Qc" + RIVALS, "", {"runs": "overlap"}, "4h 5h 6h", id="leads a run"
        ),
        pytest.param(
            "3c 2c 8c Qc/4h 5h 6h 9c 2h/7s 8s Ts", "3c", {"runs": "overlap"}, "9c", id="keeps a run"
        ),
        pytest.param(
            "4c 4d 8c Tc/5c 5h 5s 9d/7s 8s Ts 2c", "4c", {"runs": "above"}, "9d", id="and a group"
        ),
        pytest.param(
            "4c 2c 8c Qc/6h 9c 2h 3h/7s 8s Ts", "4c", {"wild_sixes": True}, "9c", id="keeps a six"
        ),
        pytest.param(
            "4c 4d 8c Qc 2c/6h 9c 2h 3h/7s 8s Ts",
            "4c 4d",
            {"wild_sixes": True},
            "6h 9c",
            id="uses it",
        ),
        pytest.param(
            "4h 2c 8c Qc/7c 9h Ah 2d/7s 8s Ts", "4h", {"suit_lock": True}, "9h", id="locks its suit"
        ),
    ],
)
def test_normal_knows_the_further_rules(hands, moves, rules, expected):
    assert choice("normal", position(hands, moves, **rules)) == expected


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize(
    ("card", "rules"),
    [
        ("Ac", {}),
        ("X", {"jokers": True}),
        ("8c", {"eight_clears": True}),
        ("2c", {"twos_clear": True}),
        ("3s", {"spade_three": True}),
    ],
)
def test_no_level_keeps_a_card_for_last_that_a_strict_finish_forbids(name, card, rules):
    match = position(f"5c {card}/Kc 9d/Qc 9h", strict_finish=True, **rules)
    assert {choice(name, match, seed) for seed in range(8)} == {card}


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_bot_plays_on_when_players_come_and_go(name):
    match = Match(list("ABCDE"), Rules.preset("tournament"), seed=3)
    list(turns(match, hands=1, bot=name))
    match.leave(A)
    match.leave(C)
    match.join("F")
    assert {view.player for view in turns(match, hands=1, bot=name)} == {B, D, 4, 5}


def test_easy_makes_a_beginners_mistakes_and_no_others():
    match = position("4c 4d 7c 9c Jc Ac/5c 6c/8c 8d")
    assert {choice("easy", match, seed) for seed in range(40)} == {"4c 4d", "4c", "Ac"}
