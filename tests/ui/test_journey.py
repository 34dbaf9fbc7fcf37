"""The journey: its stops, their stars, and what those open."""

from itertools import combinations
from math import dist

import pytest

from president import Rules, bots
from president.bots.bot import finish
from president.engine.events import PutAside
from president.engine.rules import PRESETS
from president.protocol.journey import STOP_BY_KEY, STOPS
from president.protocol.results import tally
from president.ui.features.journey import on_the_map
from tests.visits import Visit, attributes, known

ALL = frozenset(range(3))


def own_stars(visit):
    return visit.state.data.journeys.of(visit.state.setup.solo_player(visit.state.people).id)


def with_stars(count):
    visit = Visit().seat("Åse")
    stars = {stop.key: ALL for stop in STOPS[: count // 3]}
    visit.state.data.journeys.add(known(visit.state.people, "Åse").id, stars)
    return visit.settle()


def play_well(visit):
    while visit.phase != "finished":
        if visit.phase in {"turn", "exchange"}:
            move = bots.create("expert").choose(visit.state.table.scene.view)
            visit.state.table.selection.show(move)
            visit.settle().press("play" if move.cards else "pass")
        else:
            visit.press("continue")
    return visit


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.key)
def test_each_stop_says_what_is_new_and_can_be_played_through_a_reload(stop):
    visit = with_stars(72).press("journey").press("stop", stop.key)
    assert len(visit.texts("idea")[0]) > 15
    visit = visit.press("travel").move().reloaded().play_until("finished")
    assert (len(visit.find("aims")), visit.messages) == (1, "")
    assert visit.save.match.hand_number == 2 + bool(stop.position)


def test_together_they_teach_every_rule_of_the_presets_with_one_idea_at_a_time():
    taught = {name for stop in STOPS for name in stop.rules}
    assert taught >= {name for preset in PRESETS.values() for name in preset}
    ideas = [list(stop.rules.items())[-1] for stop in STOPS if stop.rules]
    assert len(set(ideas)) == len(ideas)


def test_no_stop_lies_on_another_on_the_smallest_map():
    spots = [(x * 304, y * 1150) for x, y in (on_the_map(*stop.where) for stop in STOPS)]
    assert min(dist(*pair) for pair in combinations(spots, 2)) > 48


@pytest.mark.parametrize(
    ("key", "orders", "stars"),
    [
        ("cabin", ["0123", "0123"], {0, 1, 2}),
        ("cabin", ["2013", "1023"], {0}),
        ("cabin", ["1023", "2310"], set()),
        ("alta", ["1203", "1203"], set()),
        ("alta", ["1023", "1230"], {0}),
        ("lillehammer", ["0123", "1230", "1023"], set()),
    ],
)
def test_the_stars_follow_the_places_and_none_counts_without_the_goal(key, orders, stars):
    results = tally((4, list(map(int, order)), Rules()) for order in orders)
    assert STOP_BY_KEY[key].stars(results) == stars


def test_stars_open_the_next_stop_belong_to_a_person_and_are_in_the_backup():
    visit = Visit().seat("Åse").press("journey")
    assert not visit.press("stop", "vardo").can("travel")
    visit.press("close").press("stop", "cabin").press("travel")
    while "You made it!" not in play_well(visit).text:
        visit.press("travel")
    won = own_stars(visit.press("journey"))
    assert (0 in won["cabin"], visit.press("stop", "vardo").can("travel")) == (True, True)
    assert own_stars(Visit().open_file(visit.press("close").backup())) == won
    assert own_stars(visit.press("pick-solo").add_person("Per")) == {}
    people = visit.state.people
    people.merge(known(people, "Åse"), known(people, "Per"))
    assert own_stars(visit) == won
    finish(visit.state.data.forget(known(people, "Per")))
    assert "v3:journeys" not in visit.disk


def test_a_child_has_their_head_start_and_a_stop_that_is_left_goes_on():
    visit = Visit().press("edit-seat", 0).fill("help.child", "true").press("seat-done")
    cards = visit.press("journey").press("stop", "cabin").press("travel").cards
    assert PutAside in map(type, visit.state.table.scene.events)
    assert visit.leave().press("journey").press("stop", "cabin").press("travel").cards == cards


def test_stars_open_backs_and_cloths():
    visit = with_stars(12).press("journey").press("open", "looks")
    usable = [
        attributes(one)["data-value"]
        for one in visit.find(data_action="look")
        if not attributes(one).get("disabled")
    ]
    assert usable == ["back red", "back blue", "cloth pine", "cloth fjord"]
    assert attributes(visit.press("look", "cloth fjord").reloaded().tree)["data-cloth"] == "fjord"
