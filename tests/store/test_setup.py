import pytest

from president import Match, Rules
from president.engine.rules import CHOICES
from president.host.kinds import match as whole_match
from president.protocol.house import as_text
from president.protocol.names import seat_names
from president.protocol.pasted import keys_in
from president.protocol.seats import Person, Seat
from president.store.data import LocalData
from president.store.links import read_link, write_link
from president.store.people import People
from president.store.setup import Setup
from president.store.storage import Storage


def link(query, data=None):
    return read_link(keys_in(query), data or LocalData(Storage({})))


def test_every_key_of_a_link():
    settings = (data := LocalData(Storage({}))).settings
    query = "players=5&humans=2&bots=expert&revolution=full&preset=boms&target=3&seed=7"
    setup, refused = link(f"{query}&lang=nb&pace=instant", data)
    assert (refused, settings.lang, settings.pace) == ([], "nb", "instant")
    assert (setup.person_seats, setup.levels) == ([0, 1], ["expert"] * 3)
    assert setup.rules == Rules.preset("boms").changed(revolution="full", target=3)
    match = Match(list("ABCDE"), setup.rules, seed=7)
    match.deal()
    assert whole_match.begin(setup).match.hand_record(1) == match.hand_record(1)


@pytest.mark.parametrize(("rule", "value"), [(r, v) for r, vs in CHOICES.items() for v in vs])
def test_every_rule_is_a_key_in_any_letter_case(rule, value):
    setup, refused = link(f"preset=BOMS&{rule.upper()}={as_text(value).title()}")
    assert (getattr(setup.rules, rule), refused) == (value, [])
    assert link(write_link(setup)).setup.rules == setup.rules


def test_trackers_are_no_keys():
    assert link("utm_source=chat&fbclid=1") is None
    assert link("utm_source=chat&target=none").setup.rules.target is None


@pytest.mark.parametrize(
    "bad",
    [
        *("players=15", "players=²", "humans=0", "humans=9", "bots=genius", "preset=", "seed=x"),
        *(
            "hands=100",
            "seats=5",
            "target=0",
            "target=1e3",
            "jokers=1",
            "lang=de",
            "pace=warp",
            "daily=2026-02-30",
        ),
    ],
)
def test_a_bad_value_is_named_and_the_rest_applies(bad):
    setup, refused = link(f"{bad}&twos_high=true")
    assert (refused, setup.rules.twos_high, setup.can_start) == ([bad], True, True)


def test_a_shared_link_seats_the_same_table():
    setup = link("players=9&humans=2&bots=easy,hard&preset=party&target=none&seed=-3").setup
    again = link(write_link(setup)).setup
    assert (again.person_seats, again.levels) == (setup.person_seats, setup.levels)
    assert (again.rules, again.seed) == (setup.rules, -3)


def test_the_second_deck_comes_and_goes_with_the_eighth_player():
    setup = Setup()
    setup.set("players", "8")
    setup.set("preset", "boms")
    assert (setup.rules.decks, setup.house.deck_added, setup.can_start) == (2, True, True)
    setup.set("players", "3")
    assert (setup.rules.decks, setup.can_start) == (1, True)


def test_a_preset_has_one_deck_and_leaves_the_length_alone():
    setup = link("decks=2&hands=3").setup
    setup.set("preset", "classic")
    assert setup.rules == Rules(hands=3)


def test_a_link_says_which_seats_people_have():
    setup = link("players=5&seats=3&bots=expert,easy,hard").setup
    again = link(write_link(setup)).setup
    assert [seat.bot for seat in again.seats] == ["expert", "easy", None, "hard", "expert"]


def test_no_two_seats_have_the_same_name_or_face():
    setup, people = link("players=7&humans=6").setup, People()
    for at, name in enumerate(["Åse", "åse", "Player 6", "Saga"]):
        setup.put(at, Seat.of(people.put(Person(str(at), name, "owl"))))
    setup.follow(people)
    assert seat_names(setup.seats) == [
        *("Åse", "åse 2", "Player 6", "Saga", "Player 5", "Player 6 2", "Njord")
    ]
    assert len({seat.face for seat in setup.seats}) == 7


def test_a_link_that_names_no_table_leaves_the_visitors_own():
    (data := LocalData(Storage({}))).setup.set("players", "6")
    assert link("lang=nb", data).setup.players == 6
    assert link("target=3", data).setup.players == 4


@pytest.mark.parametrize(("players", "decks"), [(8, 1), (3, 2)])
def test_a_table_that_cannot_be_dealt_is_not_changed(players, decks):
    setup = link(f"players={players}&decks={decks}").setup
    assert (setup.players, setup.rules.decks, setup.can_start) == (players, decks, False)
