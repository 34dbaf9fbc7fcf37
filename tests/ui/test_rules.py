"""Choosing the rules, and seeing each one bite."""

import re

import pytest

from president import Rules
from president.engine.cards import Card
from president.engine.rules import CHOICES, PRESETS
from president.protocol.house import as_text
from president.ui.shared.examples import EXAMPLES
from tests.positions import after_a_hand, position
from tests.sessions import save_of
from tests.visits import Visit, at_table, attributes, text_of


def editor(query=""):
    return Visit(query).house_rules()


def save_as(visit, name):
    return visit.fill("draft.set_name", name).press("save-rules")


def shown_on_the_way(visit, action, look):
    """Make a move, and list what `look` says at each event that follows."""
    visit.controller.command(action)
    jobs, said = visit.controller.jobs, []
    while jobs.think() or jobs.pause() is not None:
        if jobs.pause() is not None:
            jobs.show_next()
            visit.tree = visit.controller.tree()
            said += visit.texts(look)
    return said


def test_presets_come_first_then_the_classic_games_own_four_and_the_rest_is_folded():
    visit = editor()
    assert len(visit.find(data_action="ruleset")) == len(PRESETS)
    assert [node["key"] for node in visit.find("rule")] == [
        "strict_pass",
        "revolution",
        "decks",
        "exchange",
    ]


def test_every_value_of_every_rule_can_be_chosen_and_stands_out():
    visit, reached = editor(), set()
    for fold in [attributes(node)["data-value"] for node in visit.find(data_action="fold")]:
        for rule in {node["key"] for node in visit.press("fold", fold).find("rule")} - reached:
            for value in reversed(CHOICES[rule]):
                visit.fill(f"rule.{rule}", as_text(value))
                assert getattr(visit.state.setup.rules, rule) == value
                assert len(visit.find("changed")) == (value != CHOICES[rule][0])
            reached.add(rule)
    assert reached == CHOICES.keys()


def test_every_rule_has_an_example():
    assert EXAMPLES.keys() == CHOICES.keys()


PLAYED_OUT = [
    r for r, text in EXAMPLES.items() if re.fullmatch(r"( ?(\w[cdhs]|X|<))+( clears)?", text)
]


@pytest.mark.parametrize("rule", [rule for rule in PLAYED_OUT if rule != "decks"])
def test_an_example_is_legal_under_its_rule_and_only_there(rule):
    plays = [text.strip() for text in EXAMPLES[rule].removesuffix("clears").split("<")]
    hands = " / ".join(
        f"{cards} Qc Qd"[: len(cards) + 3 * (at == 0)] for at, cards in enumerate(plays)
    )
    rules = {"jokers": "X" in hands}

    def history(value):
        try:
            match = position(f"{hands} / Tc / Jc", ",".join(plays), **rules | {rule: value})
        except ValueError:
            return None
        return match.view(None).history

    on = history("rank" if rule == "revolution" else CHOICES[rule][1])
    assert (getattr(on[-1], "rule", None) == rule) == EXAMPLES[rule].endswith("clears")
    assert history(CHOICES[rule][0]) != on


def test_a_saved_set_brings_back_its_decks_and_length_and_a_preset_has_one_deck():
    visit = save_as(editor("decks=2&target=21"), "Long")
    assert visit.press("ruleset", "preset:classic").state.setup.rules == Rules(target=21)
    visit.press("close").fill("length", "none,3").fill("ruleset", "saved:Long")
    assert visit.state.setup.rules == Rules(decks=2, target=21)


def test_a_set_is_replaced_or_deleted_only_after_a_question():
    visit = save_as(save_as(editor(), "Ours").fill("rule.strict_pass", "true"), "Ours")
    sets = visit.state.data.rule_sets.by_name
    assert (visit.dialog, sets["Ours"].rules.strict_pass) == ("question", False)
    visit.press("confirm").press("forget-rules")
    assert sets["Ours"].rules.strict_pass
    assert (visit.press("confirm").dialog, sets) == ("house_rules", {})


def test_titles_that_are_not_saved_outlast_a_preset_and_ask_before_a_saved_set():
    visit = save_as(editor(), "Plain").press("fold", "titles").fill("title.scum", "Dishwasher")
    assert visit.press("ruleset", "preset:party").state.house.titles == {"scum": "Dishwasher"}
    assert visit.press("ruleset", "saved:Plain").dialog == "question"


def test_a_set_that_another_tab_has_deleted_is_said_to_be_gone():
    here = save_as(editor(), "Ours").press("ruleset", "preset:boms").press("close")
    here.other_tab().house_rules().press("forget-rules").press("confirm")
    assert "has been deleted" in here.fill("ruleset", "saved:Ours").messages


def test_each_length_says_about_how_long_it_takes_at_this_table():
    def lengths(query):
        return [
            text_of(option)
            for option in Visit(query).press("open", "terms").find(name="length")[0]["children"]
        ]

    def minutes(query):
        *_words, number, unit = lengths(query)[4].split()
        return int(number) * {"min": 1, "hours": 60}[unit]

    assert [text.partition(" ·")[0] for text in lengths("")] == [
        *("1 hand", "3 hands", "5 hands", "To 5 points", "To 11 points", "To 21 points"),
        "No end, and no points",
    ]
    assert minutes("pace=instant") < minutes("players=4") < minutes("humans=3")
    assert lengths("players=14&humans=14")[5].endswith(" hours")


def test_the_table_names_its_rules_and_one_tap_lists_what_differs():
    visit = Visit("preset=college&bots=greedy").press("start")
    assert visit.texts("rules") == ["College"]
    assert len(visit.press("open", "rules").find("rule")) == len(PRESETS["college"])


@pytest.mark.parametrize(
    ("rules", "hands", "card", "banner"),
    [
        ({"suit_lock": True}, "5h 2c / 8h 2d", "5h", "Locked to hearts"),
        ({"jack_back": True}, "Jh 2c / 8h 2d", "Jh", "The jack turns the ranking"),
        ({"twos_clear": True}, "Ah 3c / 2d 4h", "Ah", "A two clears the pile"),
        (
            {"spade_three": True, "jokers": True},
            "X 2c / 3s 4h",
            "X",
            "The three of spades beats the joker",
        ),
    ],
)
def test_a_rule_shows_when_it_bites(rules, hands, card, banner):
    visit = at_table(save_of(position(hands, **rules))).tap(card)
    assert banner in shown_on_the_way(visit, "play", "banner")


def test_the_locked_suits_lie_on_the_pile_and_a_dimmed_card_says_so():
    visit = at_table(save_of(position("5h 9s Qh / 8h 2d", "5h, 8h", suit_lock=True))).tap("9s")
    assert attributes(visit.find("lock")[0])["aria-label"] == "Locked to hearts"
    assert visit.texts("prompt")[0].startswith("The pile is locked to hearts.")


def test_the_president_falls_and_nobody_has_two_titles_or_shares_one():
    match = after_a_hand([0, 1, 2, 3], downfall=True, exchange="none")
    match.deal(["5h 9c", "8d", "9s Qh 2d", "3c Jc 2h"])
    assert "You fall from power, to Scum!" in shown_on_the_way(
        at_table(save_of(match)).tap("5h"), "play", "banner"
    )
    match = after_a_hand([0, 1, 2, 3], exchange="none")
    match.deal(["5h 9c Ac", "8d", "2s 3h", "3c 4c"])
    assert at_table(save_of(match)).tap("5h").press("play").text.count("President") == 1


def test_the_holder_of_the_first_card_is_named():
    visit = Visit("preset=cabin&bots=greedy&seed=7")
    [banner] = [text for text in shown_on_the_way(visit, "start", "banner") if "diamonds" in text]
    holder = next(
        at for at, cards in enumerate(visit.save.match.hand_record(1).deal) if "3d" in cards
    )
    assert banner.startswith(visit.save.match.players[holder])


def test_a_joker_shows_what_it_stands_for_and_can_be_changed():
    visit = at_table(save_of(position("5h 6h X 2c / 4c 4d", runs="above", jokers=True)))
    assert visit.tap("5h", "6h").find(aria_label="a joker as the seven of hearts")
    assert visit.press("other-reading").find(aria_label="a joker as the four of hearts")
    assert visit.press("play").save.match.hand_record(1).moves[0] == "X=4h 5h 6h"


def test_with_runs_the_hand_can_be_sorted_by_suit():
    visit = at_table(save_of(position("3h 4c 5h 6c X / 4d", runs="above", jokers=True)))
    assert visit.press("sort").reloaded().cards == list(map(Card, ["4c", "6c", "3h", "5h", "X"]))


def test_a_strict_finish_warns_first():
    visit = at_table(save_of(position("8c / 4d 5d", strict_finish=True, eight_clears=True))).tap(
        "8c"
    )
    assert ("Careful!" in visit.text, "Play anyway" in visit.text) == (True, True)
