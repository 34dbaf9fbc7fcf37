import pytest

from president import Rules
from president.protocol.results import tally
from president.ui.features.table.podium import picture_of
from president.ui.features.table.story import story
from tests.visits import Visit


@pytest.mark.parametrize(
    ("orders", "lines"),
    [
        ("ABCD", ["In the last hand A was first out, and D was left holding cards."]),
        (
            "ABCD ACBD ADBC",
            ["A was President for 3 hands in a row.", "A finished 5 points ahead of D."],
        ),
        (
            "BCDA BCDA ADCB ADCB DACB",
            ["A came back from 4 points behind.", "A rose from last to first in hand 3."],
        ),
        ("BACD ACBD", ["A overtook B in the last hand."]),
        ("ABCD BACD", ["B and A were level, and the last hand decided."]),
    ],
)
def test_the_story_is_what_happened(orders, lines):
    hands = [["ABCD".index(name) for name in order] for order in orders.split()]
    rules = Rules(target=None, hands=len(hands))
    results = tally((4, places, rules) for places in hands)
    assert story(results, "ABCD", "President", results[-1].winner) == lines


def test_a_match_ended_early_is_told_by_its_leader_and_nobody_is_you_in_the_picture():
    visit = Visit("seed=0&pace=instant").press("start").play_until("results").move()
    visit.play_until("results").press("menu").press("end").press("confirm")
    picture = picture_of(visit.state)
    assert any(line.startswith(picture.steps[0].name) for line in picture.story)
    assert not any("last hand" in line and "first out" in line for line in picture.story)

    visit = Visit("players=2&hands=1&pace=instant").press("start").play_until("finished")
    picture = picture_of(visit.state)
    assert "You" not in repr(picture)
    assert "Fox" in [step.name for step in picture.steps]
    assert ("Fox" in visit.text, "you were" in visit.texts("story")[0]) == (False, True)


@pytest.mark.parametrize(
    ("you", "lines"),
    [
        (0, ["You were President for 3 hands in a row.", "You finished 3 points ahead of B."]),
        (1, ["A was President for 3 hands in a row.", "A finished 3 points ahead of you."]),
    ],
)
def test_on_your_own_screen_it_is_told_to_you(you, lines):
    results = tally([(4, range(4), Rules())] * 3)
    assert story(results, "ABCD", "President", 0, you) == lines
