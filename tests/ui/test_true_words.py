"""A choice changes only what it says, and the screen says only what is so."""

import pytest

from president.protocol.intent import SetBot
from tests.ui.test_rules import editor, save_as
from tests.visits import Visit, attributes, nodes


def chosen(visit):
    return [attributes(one)["data-value"] for one in visit.find("set", aria_pressed="true")]


def between_hands(visit):
    visit.press("start").play_until("results").press("continue").play_until("results")
    return visit.press("open", "company").press("open", "house_rules")


def test_a_saved_set_leaves_the_length_of_a_running_match():
    first = save_as(editor("target=2&preset=boms"), "Short")
    visit = between_hands(Visit("target=21&bots=easy", first.disk)).press("ruleset", "saved:Short")
    assert (visit.state.house.preset, visit.state.house.rules.target) == ("boms", 21)


def test_a_length_that_has_been_reached_needs_a_yes():
    visit = between_hands(Visit("target=21&bots=easy")).press("fold", "length")
    visit.fill("length", "none,1").press("close", "cancel").fill("limit.target", "1")
    assert (visit.dialog, visit.state.house.rules.target) == ("house_rules", 21)
    assert "The match has come that far already." in visit.text
    assert visit.press("use-limit").press("confirm").state.house.rules.target == 1


@pytest.mark.parametrize("typed", ["0", "x", "-1"])
def test_a_target_that_is_none_is_said_to_be(typed):
    visit = editor().press("fold", "length").fill("limit.target", typed)
    assert "That is not a number from 1 to 999" in visit.text


def test_sets_that_differ_only_in_length_are_told_apart():
    visit = save_as(save_as(editor(), "Long").press("fold", "length").fill("length", "5,none"), "5")
    assert chosen(visit) == ["saved:5"]
    assert chosen(visit.press("ruleset", "saved:Long")) == ["saved:Long"]


def test_a_set_saved_at_nine_seats_keeps_its_two_decks():
    nine = save_as(editor("players=9"), "Big")
    assert chosen(nine) == ["saved:Big"]
    five = Visit("players=5", nine.disk).house_rules().press("ruleset", "saved:Big")
    assert (five.state.house.rules.decks, chosen(five)) == (2, ["saved:Big"])


@pytest.mark.parametrize("query", ["", "players=5&preset=boms"])
def test_the_sender_gets_the_same_deals_in_a_new_tab_and_only_once(query):
    link = (sender := Visit(query).press("share").fill("same_deals", "true")).app.dialog.link
    later = Visit(disk=sender.disk).press("start")
    assert later.cards == Visit("?" + link.partition("?")[2]).press("start").cards
    assert later.leave().state.setup.seed is None


def test_same_deals_in_mid_match_has_the_rules_as_they_are_and_says_what_it_has_not():
    visit = between_hands(Visit("bots=easy")).fill("rule.strict_pass", "true")
    link = visit.command("share").fill("same_deals", "true").app.dialog.link
    assert ("strict_pass=true" in link, "set up like this one" in visit.text) == (True, True)
    visit.press("close").fill("rule.decks", "2").command("share").fill("same_deals", "true")
    assert "decks" not in visit.app.dialog.link
    assert "the deck of the first hand" in visit.text


def test_after_a_hint_the_focus_is_on_the_move():
    visit = Visit("seed=1").press("start").press("hint")
    [focused] = visit.find(data_focus=True)
    assert attributes(focused)["data-action"] == ("play" if visit.raised else "pass")


def test_a_daily_result_on_hints_is_shared_as_such_and_a_replay_is_not_listed():
    visit = Visit().command("daily").press("hint").play_until("finished").press("share-result")
    assert "(with help)" in visit.app.dialog.text
    assert not visit.command("daily").leave().can("resume")


def test_the_podium_shows_a_bot_that_played_for_someone():
    visit = Visit("humans=2&players=3&hands=1&bots=easy").press("start")
    visit.state.table.ask(SetBot("easy"), 1)
    visit.settle().play_until("finished")
    assert "Bot for Player 2" in visit.texts("podium")[0]
    assert "Bot for Player 2" in visit.texts("standings")[0]


@pytest.mark.parametrize("preset", ["classic", "advanced", "tournament"])
def test_the_rules_page_has_no_title_but_the_familys_own(preset):
    visit = editor(f"preset={preset}").press("fold", "titles")
    visit.fill("title.president", "Sjef").fill("title.vice_president", "Nestsjef").press("close")
    assert "President" not in visit.command("open", "rules").texts("dialog")[0]


def test_a_message_is_replaced_by_the_next_and_gone_with_a_tap():
    visit = Visit().press("records").open_file(b"\x89PNG\r\n\x1a\n\0\0").open_file(b"")
    assert visit.texts("message") == ["The file is empty."]
    assert "Is it a picture?" in visit.told
    assert visit.press("new-match").texts("message") == []


def test_a_message_stands_inside_a_dialog_and_not_over_it():
    visit = save_as(editor(), "Ours")
    [dialog] = visit.find("dialog")
    assert visit.find("message")[0] in list(nodes(dialog))
