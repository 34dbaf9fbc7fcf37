"""A finished hand as the coach sees it, and trying a move of it again."""

import pytest

from president import Move, bots
from president.bots.bot import finish
from president.engine.cards import Card
from president.table.picking import Held
from president.table.retry import Retry
from president.table.review import Review, views_of
from president.table.status import Phase
from president.table.study import Study
from president.ui.features.review.words import gist
from tests.bots.tables import all_else_played, random_match
from tests.positions import position
from tests.sessions import act_until, new_save, save_of, sit


def review_of(save, number=1):
    session = act_until(sit(save), Phase.RESULTS, Phase.FINISHED)
    session.ask_for_review(number)
    review = Review(session.opened)
    finish(review.think({}))
    return review


def played_by(bot, match, hands=1):
    for _ in range(hands):
        match.deal()
        while match.turn is not None:
            match.play(
                bots.create(bot if match.turn == 0 else "normal").choose(match.view(match.turn))
            )
    return review_of(save_of(match), hands)


def test_a_review_shows_all_cards_and_names_a_lost_certain_win():
    review = review_of(save_of(position("Ac 3c / 5c / 6c 7c", "3c, 5c, 6c, Ac")))
    assert review.cards == {0: ("3c", "Ac"), 1: ("5c",), 2: ("6c", "7c")}
    assert review.study.mistakes + review.study.missed_wins == [0]
    assert review.study.verdicts[0].lost_certain_win


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_the_three_causes_add_up_to_the_finish(seed):
    match = random_match(seed)
    study = played_by("easy", match, hands=2).study
    assert sum(study.split) == pytest.approx(study.average - match.places.index(0))
    assert study.split.own_play <= 0 <= study.accuracy <= 100
    assert [sum(chances) for chances in study.chances] == pytest.approx([1] * len(study.chances))


def test_the_coach_is_shown_only_the_players_own_views():
    review = review_of(new_save())
    views = finish(views_of(review.hand, 0))
    assert {view.player for view in views} == {0}
    assert review.study.chances == [bots.chances(view) for view in views]


def test_the_expert_loses_nothing_by_its_own_play_and_random_play_loses_much():
    expert, careless = (played_by(bot, random_match(3)).study for bot in ("expert", "random"))
    assert (expert.accuracy, expert.split.own_play, expert.mistakes) == (100, 0, [])
    assert careless.accuracy < 90
    assert careless.split.own_play < -0.5


@pytest.mark.parametrize(
    ("dealt", "finished", "told"),
    [
        (2, 3, "Well played. The cards were bad."),
        (2, 0, "Well played, and with bad cards too!"),
        (1, 3, "Well played. The luck was with the others."),
        (1, 0, "Well played!"),
    ],
)
def test_good_play_is_told_apart_from_the_cards(dealt, finished, told):
    faultless = played_by("expert", random_match(3)).study.verdicts
    chances = [[float(place == at) for place in range(4)] for at in (dealt, finished)]
    assert gist(Study(chances, faultless, {})) == told


def test_bad_play_is_never_called_good():
    assert "Well played" not in gist(played_by("random", random_match(3)).study)


def test_a_tap_close_to_a_mistake_goes_to_it():
    study = review_of(new_save()).study
    [worst, *_], moves = study.mistakes, len(study.chances) - 1
    assert [study.near(share) for share in (0, (worst + 1) / moves, 1)] == [0, worst, moves]


def tried(retry, card):
    retry.tap(Held(Card(card), 0))
    retry.play()
    finish(retry.think())
    return retry


def test_a_retry_goes_on_until_a_good_move_is_found():
    retry = Retry(all_else_played(position("4c Ac/Kc")), Move.read("4c"))
    assert not tried(retry, "4c").over
    assert tried(retry, "Ac").solved
    assert [verdict.cost for verdict in tried(retry, "4c").tries] == [1, 0]


@pytest.mark.parametrize("coach_is_ready", [True, False])
def test_giving_up_raises_the_better_cards_and_a_pass_on_a_lead_is_refused(coach_is_ready):
    retry = Retry(all_else_played(position("4c Ac/Kc")), Move.read("4c"))
    retry.offer(Move.read("pass"))
    if coach_is_ready:
        finish(retry.think())
    retry.give_up()
    finish(retry.think())
    assert (retry.tries, retry.solved, str(retry.selection.move)) == ([], False, "Ac")
