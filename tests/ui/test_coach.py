"""The review, trying again, puzzles and the accuracy in the records, as a visitor meets them."""

import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from environment import ROOT
from president import bots
from president.bots import weights
from president.bots.bot import finish
from president.engine.rules import PRESETS
from president.store.marks import MOST_MARKS, MOST_PUZZLES, Mark
from president.table.review import views_of
from president.table.study import study
from tests.bots.test_hints import Claims
from tests.parties import Party
from tests.positions import position
from tests.sessions import save_of
from tests.ui.test_challenge import a_link, opened
from tests.ui.test_monkey import use_anything
from tests.visits import FakeDevice, Visit, at_table, known


@pytest.fixture(autouse=True)
def _with_marks(monkeypatch):
    monkeypatch.setattr(Visit, "waits_for_marks", True)


def after_a_hand(query="seed=1"):
    """Åse has played the lowest card each time, which at this deal is a mistake."""
    return Visit(query).seat("Åse").press("start").play_until("results")


def kept(visit):
    return visit.state.data.marks.of(known(visit.state.people, "Åse").id)


def at_the_worst_mistake(visit):
    visit.details()
    return visit.press("review-go", visit.app.screens[1].review.study.mistakes[0])


def make(visit, move):
    """Offer a move in a retry, by tapping until its cards and no others are raised."""
    if not move.cards:
        return visit.press("retry-pass")
    for card in [*move.cards, *visit.cards]:
        if (card in visit.raised) != (card in move.cards):
            visit.press("retry-card", f"{card} 0")
    return visit.press("retry-play")


def solve(visit):
    return make(visit, bots.create("expert").choose(visit.app.screen.retry.view))


def test_the_details_have_the_whole_hand_and_the_graph_leads_through_it():
    visit = after_a_hand().details()
    review = visit.app.screens[1].review
    assert visit.texts("accuracy") == [f"{review.study.accuracy}% Accuracy"]
    assert all(cause in visit.texts("causes")[0] for cause in ("deal", "Your play", "others’"))
    assert len(visit.find("dot")) == len(review.study.mistakes + review.study.finds) > 0
    visit.controller.command("review-tap", "1.0")
    assert "The hand is over" in visit.settle().text


def test_a_mistake_has_a_size_and_keeps_its_answer_back_until_asked():
    visit = at_the_worst_mistake(after_a_hand())
    assert f"It cost about {visit.app.screens[1].review.verdict.cost:.1f} places." in visit.text
    assert not visit.find("better")
    assert visit.press("review-answer").texts("better")[0].startswith("Play a five: ")


def test_trying_again_shows_only_what_was_known_and_ends_with_why():
    visit = at_the_worst_mistake(after_a_hand())
    before, review = dict(visit.disk), visit.app.screens[1].review
    visit.press("try-again")
    assert (sorted(visit.cards), visit.find("open-cards")) == (sorted(review.cards[0]), [])
    assert "Not that one" in make(visit, review.verdict.played).text
    assert "That is the move!" in solve(visit).text
    assert visit.find("better")
    assert (visit.press("retry-next").screen, visit.disk) == ("review", before)
    assert visit.find("better")


@pytest.mark.parametrize("way_out", ["back", "retry-next"])
def test_an_answer_that_has_been_seen_stays_in_the_review(way_out):
    visit = at_the_worst_mistake(after_a_hand())
    assert not visit.press("try-again").press("back").find("better")
    assert solve(visit.press("try-again")).press(way_out).find("better")
    assert visit.reloaded().find("better")


def test_a_reload_returns_to_the_retry():
    visit = at_the_worst_mistake(after_a_hand()).press("try-again")
    again = visit.reloaded()
    assert (again.screen, again.cards) == ("retry", visit.cards)
    assert again.press("back").app.screens[1].review.at == visit.app.screens[1].review.at


def test_a_good_find_is_praised():
    visit, expert = Visit("seed=7").press("start"), bots.create("expert")
    for _ in range(5):
        while visit.phase != "results":
            if visit.phase == "notice":
                visit.press("continue")
                continue
            move = expert.choose(visit.state.session.scene.view)
            visit.state.session.selection.show(move)
            visit.settle().press("play" if move.cards else "pass")
        if visit.details().find("find"):
            break
        visit.press("back").press("back").press("continue")
    visit.press("review-go", saying="Good find")
    assert "Good find!" in visit.text
    assert " instead of " in visit.text


def test_a_hand_is_marked_once_whether_or_not_it_is_reviewed():
    visit = after_a_hand()
    [mark] = kept(visit)
    again = visit.reloaded().press("review")
    assert (kept(again), again.app.screens[1].review.study.accuracy) == ((mark,), mark.accuracy)
    again.press("review-details").press("practise").play_until("finished")
    assert kept(again) == (mark,)


def test_leaving_the_table_does_not_cut_the_marking_short():
    visit = after_a_hand()
    visit.state.data.marks.erase()
    visit.controller.command("reopen", visit.app.lobby.slot)
    while not visit.controller.jobs.marking:
        assert visit.controller.jobs.think()
    visit.controller.command("new-match")
    assert (visit.state.session, kept(visit)) == (None, ())
    assert len(kept(visit.settle())) == 1


def test_hands_that_end_while_the_weights_are_on_their_way_are_marked_later(monkeypatch):
    with monkeypatch.context() as stalled:
        stalled.setattr(weights, "installed", lambda: False)
        stalled.setattr(FakeDevice, "fetch_weights", lambda *_: None, raising=False)
        visit = after_a_hand("seed=1&bots=greedy")
        assert "going through the hand" in visit.press("review").text
        visit.press("back").press("continue").play_until("results").leave()
        assert kept(visit) == ()
    assert len(kept(visit.settle())) == 2


def test_a_challenge_leaves_no_mark_in_the_records():
    visit = opened(a_link(), Visit().seat("Åse")).press("take-challenge").play_until("finished")
    assert (bool(visit.press("review").find("accuracy")), kept(visit)) == (True, ())


def test_a_review_follows_the_person_even_if_a_bot_played_for_them():
    visit = Visit("seed=5&seats=2&bots=greedy").press("start")
    [own] = visit.state.session.status.own_players
    visit.press("menu").press("open", "company").hold(own, "easy")
    assert (
        visit.press("close").press("close").press("review").app.screens[1].review.player == own != 0
    )


def test_a_missed_win_is_called_that_on_its_button_and_in_its_remark():
    visit = at_the_worst_mistake(after_a_hand())
    review = visit.app.screens[1].review
    missed = replace(review.verdict, cost=0.05, lost_certain_win=True)
    review.study.verdicts[review.at] = missed
    assert "Missed win" in visit.settle().texts("moments")[0]
    assert visit.texts("remark")[0].startswith("Missed win")


def test_a_shared_device_is_covered_after_a_review_and_a_retry_in_mid_hand():
    visit = Visit("seed=1&humans=2").press("start").play_until("results").press("continue")
    visit.play_until("turn").press("menu").press("open", "scores").press("review")
    review = visit.app.screens[1].review
    visit.press("try-again", review.study.mistakes[0])
    assert sorted(visit.cards) == sorted(review.cards[0])
    assert visit.state.session.status.viewer is None
    assert (visit.press("back").press("back").phase, visit.cards) == ("pass-device", [])


@pytest.mark.parametrize(("action", "screen"), [("records", "records"), ("calendar", "month")])
def test_a_reload_stays_on_a_side_screen_while_another_tab_plays(action, screen):
    playing = Visit().press("start")
    other = playing.other_tab().press("new-match").press(action)
    assert other.reloaded().screen == screen


def test_a_hand_with_a_hint_counts_in_no_average():
    visit = Visit("seed=7").seat("Åse").press("start").press("hint")
    visit.play_until("results").leave().press("records")
    assert (len(visit.find("aided")), visit.find("accuracy")) == (1, [])
    assert (
        "hollow dots"
        in visit.press("new-match")
        .press("start")
        .play_until("results")
        .leave()
        .press("records")
        .text
    )


def test_the_records_show_the_trend_and_keep_only_the_latest():
    visit = after_a_hand()
    [mark], person = kept(visit), known(visit.state.people, "Åse").id
    for hand in range(1, MOST_MARKS + 1):
        accuracy = 90 if hand > MOST_MARKS - 10 else 70
        puzzle = mark.puzzle if hand > MOST_MARKS - 10 else None
        visit.state.data.marks.add(
            person, Mark(f"h{hand}", mark.at + hand, accuracy, puzzle=puzzle, weighted=True)
        )
    visit.leave().press("records")
    assert (visit.texts("accuracy"), len(kept(visit))) == (["90% Accuracy"], MOST_MARKS)
    assert "Up from 70%." in visit.text
    assert f"Solve {MOST_PUZZLES} puzzles" in visit.text


def test_a_puzzle_comes_back_until_it_is_solved_at_the_first_try():
    visit = after_a_hand().leave().press("records").press("puzzles")
    assert "Puzzle 1 of 1" in visit.reloaded().text
    visit.press("retry-show").press("retry-next").press("puzzles")
    solve(make(visit, visit.app.screen.retry.played)).press("retry-next").press("puzzles")
    solve(visit).press("retry-next")
    assert (visit.screen, visit.can("puzzles")) == ("records", False)


def test_a_puzzle_is_not_solved_by_show_me_and_a_reload():
    visit = after_a_hand().leave().press("records").press("puzzles").press("retry-show")
    assert solve(visit.reloaded()).press("retry-next").can("puzzles")


def test_puzzles_from_when_the_clock_was_ahead_do_not_crowd_out_later_ones():
    visit = after_a_hand()
    [mark], marks, [person] = kept(visit), visit.state.data.marks, visit.state.people
    a_year_on = mark.at + 365 * 86_400
    marks.add(person.id, *(replace(mark, id=f"{n}", at=a_year_on + n) for n in range(5)))
    marks.add(person.id, replace(mark, id="new", at=mark.at + 1))
    assert [one.id for one in kept(visit) if one.puzzle] == ["2", "3", "4", mark.id, "new"]


def test_a_move_from_a_hint_is_no_find():
    visit = Visit("seed=1").press("start")
    while visit.phase != "results":
        visit.press("hint").press("play" if visit.raised else "pass")
    review = visit.press("review").app.screen.review
    assert review.study.finds == []
    views = finish(views_of(review.hand, review.player))
    assert finish(study(views, review.hand.moves, {})).finds


def test_marks_travel_in_a_backup_and_are_erased_with_the_records():
    visit = after_a_hand().leave().press("records").press("export-backup")
    other = Visit().press("records")
    for _ in range(2):
        assert kept(other.open_file(visit.device.files[-1])) == kept(visit) != ()
    assert kept(visit.press("erase").press("confirm")) == ()


@pytest.mark.parametrize(
    ("key", "value"), [("accuracy", 101), ("puzzle", {}), ("played", ["Ac", "2d"])]
)
def test_a_backup_with_a_damaged_mark_changes_nothing(key, value):
    visit = after_a_hand().leave().press("records").press("export-backup")
    backup = json.loads(visit.device.files[-1])
    [mark] = backup["marks"][0]["marks"]
    (mark if key in mark else mark["puzzle"])[key] = value
    other = Visit().press("records")
    before = dict(other.disk)
    assert "damaged" in other.open_file(backup).messages
    assert other.disk == before


def test_damaged_marks_are_named_and_left_alone():
    visit = after_a_hand()
    [key] = (key for key in visit.disk if key.startswith("v3:marks:"))
    visit.disk[key] = "{"
    again = visit.reloaded().leave().press("records")
    assert "Damaged, and kept as it is but not used: some of the accuracy" in again.told
    assert (visit.disk[key], len(kept(again))) == ("{", 1)


def test_people_who_share_a_device_each_get_their_own_review():
    visit = Visit("seed=7&humans=2").press("start").play_until("results").press("review")
    first = visit.app.screens[1].review.study
    assert (
        visit.press("review-follow", 1)
        .app.screens[1]
        .review.study.verdicts.keys()
        .isdisjoint(first.verdicts)
    )


def test_a_guest_gets_the_coach_and_keeps_the_marks_on_their_own_phone():
    party = Party("seed=5")
    guest = party.admit("Åse")
    party.start()
    party.play_the_hand()
    party.wait(2)
    [mark] = kept(guest)
    guest.press("review")
    party.wait(2)
    study = guest.app.screens[1].review.study
    assert (guest.app.screens[1].review.player, study.accuracy) == (1, mark.accuracy)
    guest.press("try-again", study.mistakes[0])
    party.host.press("continue")
    party.wait(2)
    assert "That is the move!" in solve(guest).text

    guest = party.reload(guest)
    party.wait(10)
    assert guest.screen == "retry"
    at_home = Visit(disk={k: text for k, text in guest.disk.items() if k != "v3:last-host"})
    assert at_home.press("records").can("puzzles")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_choice_can_be_looked_at_and_tried_again_in_norwegian(preset):
    dice = random.Random(preset)
    visit = after_a_hand(f"seed=3&preset={preset}&lang=nb&hands=3")
    visit.press("continue").play_until("results", "finished").details()
    review = visit.app.screens[1].review
    for at in review.study.verdicts:
        assert visit.fill("review", at).find("remark")
        visit.controller.command("try-again")
        while visit.settle().screen == "retry":
            use_anything(visit, dice)
        assert (visit.screen, review.at, visit.messages) == ("review", at, "")


def test_solo_play_loads_nothing_of_the_coach_before_its_first_card():
    script = (
        "import sys; from tests.visits import Visit;"
        "from president.ui.registry import first_features;"
        "list(first_features());"  # as the page does behind the start screen
        "Visit('bots=expert').press('start').move(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "president.ui.features.table.commands" in loaded
    assert [name for name in loaded if name.endswith(("bots.review", "study", "costs"))] == []


def test_the_coach_is_loaded_a_little_at_a_time_before_anyone_asks_for_a_review():
    script = """
import sys
from president.ui.registry import first_features
from president.ui.features.review.loading import load_the_coach
from tests.visits import Visit, at_table
list(first_features())
Visit("bots=greedy").press("start").move()
print(len(sys.modules), *(len(sys.modules) for _ in load_the_coach()), len(sys.modules))
import president.ui.features.review.commands
print(len(sys.modules))
"""
    counts = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    *steps, at_the_tap = (after - before for before, after in pairwise(map(int, counts)))
    assert (max(steps) <= 5, at_the_tap) == (True, 0)


def test_the_cards_are_drawn_a_few_hands_at_a_time():
    visit = after_a_hand("seed=1&bots=greedy")
    visit.press("review").controller.command("review-details")
    jobs, drawn = visit.controller.jobs, []
    while jobs.pause() is not None:
        drawn.append(json.dumps(visit.controller.tree()).count('"span.card"'))
        jobs.show_next()
    assert (drawn, len(visit.settle().find("card"))) == ([0, 26], 52)


def test_a_review_opens_on_one_lesson_with_no_decimal_and_try_again_beside_it():
    visit = after_a_hand().press("review")
    study = visit.app.screen.review.study
    assert visit.texts("lesson") == [
        "Play a five instead of playing a four: it keeps your two fours together."
    ]
    assert (study.moment, visit.find("graph"), visit.find("causes")) == (study.mistakes[0], [], [])
    seen = visit.text + visit.press("try-again").text + visit.press("retry-show").text
    assert not re.search(r"\d[.,]\d", seen)


@pytest.mark.parametrize("preset", ["classic", "boms", "tournament"])
def test_every_lesson_is_true_and_every_hint_is_one_sentence(preset):
    visit = Visit(f"seed=4&preset={preset}").press("start")
    while visit.phase != "results":
        advice = visit.press("hint").state.table.choice.hint
        assert re.fullmatch(
            r"[^.]+\.", visit.find("prompt")[0]["children"][0]["children"][0]["text"]
        )
        assert advice.instead is None or advice.instead.cost >= 0.3
        visit.state.table.selection.clear()
        visit.settle().move()
    review = visit.press("review").app.screen.review
    for at, verdict in review.study.verdicts.items():
        match = visit.save.match.rewound(1, at)
        assert getattr(Claims(match, match.view(0), verdict.better), verdict.better.reason)()


def test_a_hand_in_which_no_choice_mattered_says_so_and_gets_no_mark():
    visit = (
        at_table(save_of(position("Ac Ad / 3c 4c / 5c 6c"))).play_until("results").press("review")
    )
    assert "No choice in this hand made much difference." in visit.text
    assert (visit.find("accuracy"), visit.state.data.marks.all()) == ([], [])


def test_marks_on_the_earlier_scale_are_kept_apart():
    visit = after_a_hand()
    [mark], person = kept(visit), known(visit.state.people, "Åse").id
    visit.state.data.marks.add(person, Mark("old", mark.at - 9, 97))
    assert visit.leave().press("records").texts("accuracy") == [f"{mark.accuracy}% Accuracy"]
    assert "kinder scale you had 97%" in visit.text


def test_puzzles_are_offered_at_the_start_and_call_the_characters_by_name():
    visit = after_a_hand().leave().press("puzzles")
    assert (visit.texts("opponents")[0].split()[0], "Bear" in visit.text) == ("Odin", False)
    assert not solve(visit).press("retry-next").can("puzzles")
