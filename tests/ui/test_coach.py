"""The review, trying again, puzzles and the accuracy in the records, as a visitor meets them."""

import json
import random
import subprocess
import sys

import pytest

from environment import ROOT
from president import bots
from president.engine.rules import PRESETS
from president.store.marks import MOST_MARKS, MOST_PUZZLES, Mark
from president.ui.review.puzzles import marks
from tests.parties import Party
from tests.ui.test_monkey import use_anything
from tests.visits import Visit


@pytest.fixture(autouse=True)
def _with_marks(monkeypatch):
    monkeypatch.setattr(Visit, "waits_for_marks", True)


def after_a_hand(query="seed=1"):
    """Åse has played the lowest card each time, which at this deal is a mistake."""
    return Visit(query).seat("Åse").press("start").play_until("results")


def kept(visit):
    return marks(visit.state).of(visit.state.settings.people.called("Åse").id)


def at_the_worst_mistake(visit):
    visit.press("review")
    return visit.press("review-go", visit.state.review.study.mistakes[0])


def make(visit, move):
    """Offer a move in a retry, by tapping until its cards and no others are raised."""
    if not move.cards:
        return visit.press("retry-pass")
    for card in [*move.cards, *visit.cards]:
        if (card in visit.raised) != (card in move.cards):
            visit.press("retry-card", f"{card} 0")
    return visit.press("retry-play")


def solve(visit):
    return make(visit, bots.create("expert").choose(visit.state.retry.view))


def test_a_review_opens_on_the_whole_hand_and_the_graph_leads_through_it():
    visit = after_a_hand().press("review")
    review = visit.state.review
    assert visit.texts("accuracy") == [f"{review.study.accuracy}% Accuracy"]
    assert all(cause in visit.texts("causes")[0] for cause in ("deal", "Your play", "others’"))
    assert len(visit.find("dot")) == len(review.study.mistakes + review.study.finds) > 0
    visit.controller.command("review-tap", "1.0")
    assert "The hand is over" in visit.settle().text


def test_a_mistake_has_a_size_and_keeps_its_answer_back_until_asked():
    visit = at_the_worst_mistake(after_a_hand())
    assert f"It cost about {visit.state.review.verdict.cost:.1f} places." in visit.text
    assert "The expert would" not in visit.text
    assert "The expert would" in visit.press("review-answer").texts("better")[0]


def test_trying_again_shows_only_what_was_known_and_ends_with_why():
    visit = at_the_worst_mistake(after_a_hand())
    before, review = dict(visit.disk), visit.state.review
    visit.press("try-again")
    assert (sorted(visit.cards), visit.find("open-cards")) == (sorted(review.cards[0]), [])
    assert "Not that one" in make(visit, review.verdict.played).text
    assert "That is the move!" in solve(visit).text
    assert visit.find("prospects")
    assert (visit.press("retry-next").state.screen, visit.disk) == ("review", before)
    assert visit.find("better")


def test_a_reload_returns_to_the_retry():
    visit = at_the_worst_mistake(after_a_hand()).press("try-again")
    again = visit.reloaded()
    assert (again.state.screen, again.cards) == ("retry", visit.cards)
    assert again.press("back").state.review.at == visit.state.review.at


def test_a_good_find_is_praised():
    visit, expert = Visit("seed=7").press("start"), bots.create("expert")
    for _ in range(5):
        while visit.phase != "results":
            if visit.phase == "notice":
                visit.press("continue")
                continue
            move = expert.choose(visit.state.sitting.scene.view)
            visit.state.sitting.selection.show(move)
            visit.settle().press("play" if move.cards else "pass")
        if visit.press("review").find("find"):
            break
        visit.press("back").press("continue")
    visit.press("review-go", saying="Good find")
    assert "Good find!" in visit.text
    assert "would cost about" in visit.text


def test_a_hand_is_marked_once_whether_or_not_it_is_reviewed():
    visit = after_a_hand()
    [mark] = kept(visit)
    again = visit.reloaded().press("review")
    assert (kept(again), again.state.review.study.accuracy) == ((mark,), mark.accuracy)
    again.press("practise").play_until("finished")
    assert kept(again) == (mark,)


def test_leaving_the_table_does_not_cut_the_marking_short():
    visit = after_a_hand()
    marks(visit.state).erase()
    visit.controller.app.resume(visit.state.slot, lambda: None)
    while not visit.state.marking:
        assert visit.controller.jobs.think()
    visit.controller.command("new-match")
    assert (visit.state.sitting, kept(visit)) == (None, ())
    assert len(kept(visit.settle())) == 1


def test_a_hand_with_a_hint_counts_in_no_average():
    visit = Visit("seed=7").seat("Åse").press("start").press("hint")
    assert "would cost about" in visit.text or "is about as good" in visit.text
    visit.play_until("results").leave().press("records")
    assert (len(visit.find("aided")), visit.find("accuracy")) == (1, [])


def test_the_records_show_the_trend_and_keep_only_the_latest():
    visit = after_a_hand()
    [mark], person = kept(visit), visit.state.settings.people.called("Åse").id
    for hand in range(1, MOST_MARKS + 1):
        accuracy = 90 if hand > MOST_MARKS - 10 else 70
        puzzle = mark.puzzle if hand > MOST_MARKS - 10 else None
        marks(visit.state).add(person, Mark(f"h{hand}", mark.at + hand, accuracy, puzzle=puzzle))
    visit.leave().press("records")
    assert (visit.texts("accuracy"), len(kept(visit))) == (["90% Accuracy"], MOST_MARKS)
    assert "Up from 70%." in visit.text
    assert f"Solve {MOST_PUZZLES} puzzles" in visit.text


def test_a_puzzle_comes_back_until_it_is_solved_at_the_first_try():
    visit = after_a_hand().leave().press("records").press("puzzles")
    assert "Puzzle 1 of 1" in visit.reloaded().text
    visit.press("retry-show").press("retry-next").press("puzzles")
    solve(make(visit, visit.state.retry.played)).press("retry-next").press("puzzles")
    solve(visit).press("retry-next")
    assert (visit.state.screen, visit.can("puzzles")) == ("records", False)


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
    [key] = (key for key in visit.disk if key.startswith("v2:marks:"))
    visit.disk[key] = "{"
    again = visit.reloaded().leave().press("records")
    assert "Some of the accuracy cannot be read." in again.text
    assert (visit.disk[key], len(kept(again))) == ("{", 1)


def test_people_who_share_a_device_each_get_their_own_review():
    visit = Visit("seed=7&humans=2").press("start").play_until("results").press("review")
    first = visit.state.review.study
    assert (
        visit.press("review-follow", 1)
        .state.review.study.verdicts.keys()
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
    study = guest.state.review.study
    assert (guest.state.review.player, study.accuracy) == (1, mark.accuracy)
    guest.press("review-go", study.mistakes[0]).press("try-again")
    party.host.press("continue")
    party.wait(2)
    assert "That is the move!" in solve(guest).text

    guest = party.reload(guest)
    party.wait(10)
    assert guest.state.screen == "retry"
    at_home = Visit(disk={k: text for k, text in guest.disk.items() if k != "v2:visit"})
    assert at_home.press("records").can("puzzles")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_choice_can_be_looked_at_and_tried_again_in_norwegian(preset):
    dice = random.Random(preset)
    visit = after_a_hand(f"seed=3&preset={preset}&lang=nb&hands=3")
    visit.press("continue").play_until("results", "finished").press("review")
    review = visit.state.review
    for at in review.study.verdicts:
        assert visit.fill("review", at).find("remark")
        visit.controller.command("try-again")
        while visit.settle().state.retry:
            use_anything(visit, dice)
        assert (visit.state.screen, review.at, visit.messages) == ("review", at, "")


def test_solo_play_loads_nothing_of_the_coach_before_its_first_card():
    script = (
        "import sys; from tests.visits import Visit; from president.ui.features import features;"
        "list(features());"  # as the page does behind the start screen
        "Visit('bots=expert').press('start').move(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "president.ui.table.commands" in loaded
    assert [name for name in loaded if name.endswith(("review", "study", "costs"))] == []
