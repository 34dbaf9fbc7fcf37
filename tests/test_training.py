from dataclasses import fields

import pytest

pytest.importorskip("numba", reason="`make test-more` installs what the trainer needs")

import numpy as np
from numba.typed import List
from threadpoolctl import threadpool_limits

from president import bots
from president.bots import weights
from president.bots.bot import finish
from president.bots.network import ONE, read_network
from president.bots.numbering import numbering
from president.bots.observing import numbering_in, position_of
from president.bots.options import after_giving, option_of
from president.bots.position import NONE, PASS, TRUMP, Option, Position
from president.bots.shortlist import shortlist
from president.engine.cards import read_cards
from president.training import fast_hand, ppo
from president.training.__main__ import main
from president.training.compiling import records
from president.training.curriculum import draw_hands, set_up
from president.training.experience import advance, deal, make_room
from president.training.fast_state import FastHand, look
from president.training.fast_trick import list_plays
from president.training.model import Evaluation, first_weights, layers_of
from president.training.packing import pack, unpack
from president.training.trainer import HANDS_A_ROUND, Trainer
from tests.bots.tables import random_match

pytestmark = pytest.mark.slow

ROUNDS = 24


@pytest.fixture(scope="module", autouse=True)
def _fewer_kinds_of_hand():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("president.training.trainer.KINDS_OF_HAND", 3000)
        yield


def copy_of_deal(match, last_places):
    """Set up the trainer's hand with the cards that `match` has just dealt."""
    hands, seat_of = records(FastHand, 1), match.seating.index
    hand, numbers = hands[0], numbering(match.rules, False)
    dealer = seat_of(match.view(None).history[0].dealer)
    set_up(hand, match.rules, len(match.players), list(map(seat_of, last_places)), dealer)
    for player, text in enumerate(match.hand_record(match.hand_number).deal):
        for card in read_cards(text):
            fast_hand.receive(hand, seat_of(player), numbers.rank[card], numbers.bit[card])
    fast_hand.start(hand)
    return hands


def check_position(hand, seat, position):
    look(hand, seat)
    for name in (field.name for field in fields(position)):
        value, found = getattr(position, name), hand[name].tolist()
        assert (found[: len(value)] if isinstance(value, list) else found) == value, name


def check_plays(hand, view, position):
    """The two list the same plays with the same effects, and so the same few are weighed."""
    by_suit = view.rules.suit_lock or view.rules.runs != "off"

    def told_apart(options):
        return {o if by_suit and o.rank != TRUMP else o._replace(cards=0, twins=0) for o in options}

    def saves_a_card(move):
        ordinary = [card for card in view.cards if view.ranking.rank_of[card] == card.rank]
        return not set(move.stands_for).isdisjoint(ordinary)

    listed = List([PASS])
    list_plays(hand, listed)
    legal = [option_of(view, move) for move in view.legal_moves]
    plain = [o for o, move in zip(legal, view.legal_moves, strict=True) if not saves_a_card(move)]
    assert told_apart(listed) == told_apart(plain)
    assert told_apart(shortlist(position, list(listed))) == told_apart(shortlist(position, legal))


@pytest.mark.parametrize("seed", range(120))
def test_the_fast_hand_follows_the_engine_move_for_move(seed):
    match = random_match(seed)
    bot = bots.create("random" if seed % 2 else "normal", seed)
    for _ in range(2):
        places = match.places
        match.deal()
        hands = copy_of_deal(match, places)
        hand = hands[0]
        while match.turn is not None:
            view, seat = match.view(match.turn), match.seating.index(match.turn)
            position, move = position_of(view), bot.choose(view)
            assert hand["turn"] == seat
            onlooker = match.move_count % len(match.seating)
            if (seen := match.view(match.seating[onlooker])).cards:
                check_position(hand, onlooker, position_of(seen))
            check_position(hand, seat, position)
            if not view.to_give:
                check_plays(hand, view, position)
                fast_hand.play(hand, option_of(view, move))
            elif view.rules.returns == "lowest":
                for _ in move.cards:
                    fast_hand.give_lowest(hand)
            else:
                for card in move.cards:
                    check_position(hand, seat, position)
                    fast_hand.play(hand, gift := numbering_in(view).gift_of((card,)))
                    position = after_giving(position, gift)
            match.play(move)
        assert hand["turn"] == NONE
        places = [hand["seat_place"][match.seating.index(player)] for player in match.places]
        assert places == list(range(len(places)))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("run")
    main([str(out), "--rounds", str(ROUNDS), "--seed", "3"])
    return out


def first_decisions(count):
    """Deal `count` hands and stop each at its first decision."""
    rng = np.random.default_rng(5)
    hands, seen = draw_hands(count, rng), make_room(count)
    deal(hands, rng)
    found = np.arange(advance(hands, seen, 0, rng))
    return hands, seen, found[np.diff(seen.starts)[found] > 0]


def test_a_few_seconds_of_training_improve_the_play(run):
    def points(trainer):
        return np.mean([points_in_a_round(trainer, seed) for seed in range(4)])

    def points_in_a_round(trainer, seed):
        rng = np.random.default_rng(seed)
        hands = draw_hands(HANDS_A_ROUND, rng)
        trainer.play(hands, Trainer(3).weights, rng)
        seated = np.arange(hands["seat_driver"].shape[1]) < hands["seats"][:, None]
        return np.maximum(2 - hands["seat_place"], 0)[seated & (hands["seat_driver"] == 0)].mean()

    # Some three standard errors. The gain itself depends on how a processor rounds.
    assert points(Trainer.load(run / f"round-{ROUNDS}.npz")) > points(Trainer(3)) + 0.03


def test_a_resumed_run_ends_as_an_unbroken_one_does(tmp_path):
    trainer = Trainer(3)
    with threadpool_limits(1):
        trainer.train_round(of=1000)
    trainer.save(tmp_path / "early.npz")
    resumed, unbroken = tmp_path / "resumed", tmp_path / "unbroken"
    main([str(resumed), "--rounds", "3", "--resume", str(tmp_path / "early.npz")])
    main([str(unbroken), "--rounds", "3", "--seed", "3"])
    ours, theirs = (Trainer.load(out / "round-3.npz").weights for out in (resumed, unbroken))
    assert np.array_equal(ours, theirs)
    assert not np.array_equal(ours, trainer.weights)


def test_the_packed_network_scores_as_the_float_one_does(run):
    trained = Trainer.load(run / f"round-{ROUNDS}.npz").weights
    network = finish(read_network(pack(trained)))
    hands, seen, decisions = first_decisions(300)
    evaluation = Evaluation(layers_of(trained), seen, decisions)
    expected = evaluation.scores

    scores = []
    for at, decision in enumerate(decisions):
        hand = hands[seen.hand[decision]]
        position = Position(**{field.name: hand[field.name].tolist() for field in fields(Position)})
        places = np.array(network.place_scores(position)) / ONE
        assert places == pytest.approx(evaluation.place_scores[at, : len(places)], abs=0.1)
        listed = seen.options[seen.starts[decision] : seen.starts[decision + 1]].tolist()
        scores += finish(network.scores(position, [Option(*option) for option in listed]))
    assert np.abs(np.array(scores) / ONE - expected).max() < 0.05 * expected.std()


def test_a_run_can_start_from_the_shipped_weights():
    vector = first_weights(np.random.default_rng(1))
    unpack(weights.FILE.read_bytes(), vector)
    again = vector.copy()
    unpack(pack(vector), again)
    rng = np.random.default_rng(2)
    _, seen, decisions = first_decisions(100)
    trained, fresh = (
        Evaluation(layers_of(v), seen, decisions) for v in (vector, first_weights(rng))
    )
    assert np.abs(again - vector).max() < 0.01 * np.abs(vector).max()
    assert trained.scores.std() > 3 * fresh.scores.std()


def test_half_of_the_hands_are_self_play():
    hands = draw_hands(2000, np.random.default_rng(1))
    assert (hands["seat_driver"].sum(axis=1) == 0).mean() > 0.47


def test_the_gradient_matches_finite_differences():
    rng = np.random.default_rng(1)
    _, seen, decisions = first_decisions(40)
    vector, bonus = first_weights(rng), 0.3
    start = Evaluation(layers_of(vector), seen, decisions)
    ppo.choose(start.scores, seen, decisions, rng.random(len(decisions), np.float32))
    seen.advantage[decisions] = rng.normal(size=len(decisions))
    seen.weight[decisions] = 1
    seen.taken[decisions] = rng.integers(seen.free_places[decisions])

    def loss(vector):
        evaluation = Evaluation(layers_of(vector), seen, decisions)
        total = (evaluation.values.astype(float) ** 2).sum() / 2
        for decision, places in zip(decisions, evaluation.place_scores.astype(float), strict=True):
            total += np.log(np.exp(places[: seen.free_places[decision]]).sum())
            total -= places[seen.taken[decision]]
            first, end = seen.starts[decision : decision + 2]
            chances = np.exp(evaluation.scores[first:end].astype(float))
            chances /= chances.sum()
            ratio = chances[seen.chosen[decision] - first] / np.exp(seen.log_chance[decision])
            total += bonus * (chances * np.log(chances)).sum() - ratio * seen.advantage[decision]
        return total

    gradient = np.zeros_like(vector)
    by_score = ppo.policy_slopes(start.scores, seen, decisions, bonus)
    by_place = ppo.place_slopes(start.place_scores, seen, decisions)
    start.add_gradient(by_score, start.values, by_place, layers_of(gradient))
    for index, slopes in enumerate(layers_of(gradient)):
        step = np.zeros_like(vector)
        layers_of(step)[index][:] = 1e-3 * slopes / np.linalg.norm(slopes)
        measured = (loss(vector + step) - loss(vector - step)) / 2e-3
        assert measured == pytest.approx(np.linalg.norm(slopes), rel=0.03)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rounds", "0"], "--rounds must be more than 0"),
        (["--seed", "-1"], "the seed must not be negative"),
        (["--resume", "missing.npz"], "missing.npz"),
        (["--start-from", __file__], "these are not weights"),
        (["--resume", __file__], "is not a checkpoint"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(arguments, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([str(tmp_path), *arguments])
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
