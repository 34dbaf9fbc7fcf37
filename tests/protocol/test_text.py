"""Names in any script, from any keyboard."""

# ruff: noqa: RUF001 - the names are in other scripts on purpose

import random

import pytest

from president.protocol.names import distinct, same_name
from president.protocol.text import MAX_NAME, set_off, tidy
from tests.visits import Visit

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Åse",
        "علی\u200cرضا",
        "שרה",
        "श्रद्धा",
        "น้ำผึ้ง",
        "さくら",
        "Nguyễn",
        FAMILY,
        SCOTLAND,
        "❤️",
        "🩷",
    ],
)
def test_a_name_stays_as_it_was_typed(name):
    assert tidy(name) == name


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u200b", "\u200d", "\u0301", "\ufe0f", "\u202e"]
)
def test_what_cannot_be_seen_is_no_name(name):
    assert tidy(name) == ""


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Åse", "A\u030ase"),
        ("Åse", "\u212bSE"),
        ("Ola", "\uff2f\uff4c\uff41"),
        ("O'Hara", "O’Hara"),
    ],
)
def test_names_that_read_the_same_are_the_same(one, other):
    assert same_name(one, other)
    assert distinct(tidy(other), [one]).endswith(" 2")
    assert not same_name(one, "Ase")


def test_a_decomposed_name_finds_its_person():
    visit = Visit().press("sheet").at_the_seat("1", "sheet-pick").add_person("Åse")
    visit.at_the_seat("2", "sheet-pick").add_person("A\u030ase\u200b")
    assert [person.name for person in visit.state.people] == ["Åse"]


def test_a_long_name_is_cut_between_letters():
    assert tidy("🇳🇴" * 30) == "🇳🇴" * (MAX_NAME - 1) + "…"
    assert tidy(FAMILY * 30) == FAMILY * 12 + "…"
    assert tidy("x" + "\u0301" * 50) == "x" + "\u0301" * 4


def test_tidying_twice_changes_nothing():
    chance, signs = random.Random(4), [*"aÅ \t\u030a\u0323\u200d\u200b\u3164ש🏽🇳\ud800", FAMILY]
    for _ in range(3000):
        name = tidy("".join(chance.choices(signs, k=chance.randrange(60))))
        assert tidy(name) == name


def test_a_right_to_left_name_leaves_the_words_round_it_in_their_order():
    assert set_off("שרה לוי (3), דוד (1)") == "\u2067שרה לוי\u2069 (3), \u2067דוד\u2069 (1)"
    assert set_off("Åse’s turn") == "Åse’s turn"
    assert "\u2067שרה\u2069" in Visit().seat("שרה").text
