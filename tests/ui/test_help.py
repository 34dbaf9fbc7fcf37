"""A person's help: a head start, Large and the aids, and what evens out the next match."""

import json

import pytest

from president.cli.main import main
from president.engine.events import PutAside
from president.engine.rules import Rules
from president.protocol.help import Help
from president.protocol.results import tally
from president.table.fairness import fairer_head_start, fairer_level
from tests.parties import Party
from tests.ui.test_challenge import link_from, opened
from tests.visits import Visit, attributes, fixture, known


def helped(visit, seat=0, **fields):
    visit.press("edit-seat", seat)
    for name, text in fields.items():
        visit.fill(f"help.{name}", text)
    return visit.press("seat-done")


def put_aside(visit):
    history = visit.state.table.scene.view.history
    return {event.player: len(event.cards) for event in history if isinstance(event, PutAside)}


def is_large(visit):
    return bool(attributes(visit.tree).get("data-large"))


def test_a_head_start_is_remembered_and_can_change_between_hands():
    visit = helped(Visit(), head_start=3).reloaded().press("start")
    assert (put_aside(visit), len(visit.cards)) == ({0: 3}, 10)
    visit.play_until("results").press("open", "company").press("edit-player", 0)
    visit.fill("help.head_start", 1).press("close").press("close").reloaded()
    visit = visit.reloaded().press("continue")
    assert put_aside(visit) == {0: 1}
    assert put_aside(visit.leave().press("start")) == {0: 1}
    career = visit.careers()["You"]
    assert (career.ahead.hands, career.unaided.hands, "With a head start" in visit.text) == (
        1,
        0,
        True,
    )


def test_a_links_head_start_is_for_its_match_and_its_rematch_only():
    visit = Visit("head_start=3,0,2&hands=1").press("start")
    assert put_aside(visit.reloaded()) == {0: 3, 2: 2}
    visit = visit.reloaded().play_until("finished").press("rematch")
    assert "head_start=3,0,2&" in visit.press("share").app.dialog.link
    assert put_aside(Visit("lang=en", visit.disk).press("start")) == {}


@pytest.mark.parametrize("text", ["7", "-1", "a", "1,1,1,1,1", ""])
def test_a_bad_head_start_in_a_link_is_named(text):
    assert "head_start" in Visit(f"head_start={text}").messages


def test_the_daily_deal_has_none_and_a_challenge_has_the_senders():
    visit = helped(Visit(), head_start=2)
    assert put_aside(visit.press("calendar").press("daily")) == {}
    sender = visit.leave().press("start").play_until("results")
    friend = opened(link_from(sender))
    assert "2 cards fewer" in friend.text
    friend.press("take-challenge").reloaded()
    assert "It’s a tie!" in friend.reloaded().play_until("finished").text


def test_the_cards_that_went_aside_are_known_to_the_log_the_coach_and_replay(tmp_path, capsys):
    visit = Visit("head_start=0,4&seed=2").press("start")
    scene = visit.state.table.scene
    assert sum(scene.unseen_by_rank().values()) == len(scene.view.unseen()) == sum(scene.counts[1:])
    assert "Put aside Odin" in visit.press("open", "log").text
    visit.press("close").press("hint").play_until("results").details()
    assert len(visit.app.screen.review.cards[1]) == 9
    visit.press("back").press("back").press("export")
    (file := tmp_path / "match.json").write_bytes(visit.device.files[0])
    assert main(["replay", str(file)]) == 0
    assert "Odin puts aside " in capsys.readouterr().out
    assert Visit().open_file(visit.device.files[0]).save.match.head_starts == [0, 4, 0, 0]


def test_the_sheet_says_who_puts_how_many_aside():
    visit = Visit().press("sheet").press("sheet-seat", 1).fill("help.head_start", 2).press("close")
    line = "Player 2 puts their 2 lowest cards aside"
    assert line in visit.press("start-sheet").reloaded().text


def test_child_is_a_shortcut_that_can_be_taken_back():
    visit = helped(Visit().seat("Åse"), hint="false", child="true")
    assert known(visit.state.people, "Åse").help == Help(head_start=2, voice=True)
    assert known(helped(visit, child="false").state.people, "Åse").help == Help()


def test_on_a_shared_device_large_and_the_aids_follow_whoever_is_due():
    visit = helped(Visit("humans=2&seed=3"), 1, large="true", hint="false").press("start")
    seen = set()
    while visit.play_until("turn", "results").phase == "turn":
        seen.add((visit.state.table.status.due, is_large(visit), visit.can("hint")))
        visit.move()
    assert seen == {(0, False, True), (1, True, False)}


def test_help_goes_with_a_person_to_their_phone_and_back():
    party = Party()
    party.host.press("close").press("add-seat").fill("draft.new_name", "Mormor")
    party.host.fill("help.large", "true").fill("help.head_start", 2).press("seat-done").press(
        "invite"
    )
    party.wait()
    phone = party.admit(guest=party.open()).press("claim", 2)
    party.wait()
    party.start()
    assert (is_large(phone), is_large(party.host), put_aside(phone)) == (True, False, {1: 2})
    phone.press("menu").press("open", "own-seat").fill("help.voice", "true").fill(
        "help.head_start", 1
    )
    party.wait()
    assert known(party.host.state.people, "Mormor").help == Help(1, voice=True, large=True)
    assert phone.state.people.find(phone.state.guest.person.id).help == Help(voice=True, large=True)
    phone.press("own-seat-done").press("close")
    party.play_the_hand()
    party.wait(2)
    assert [one.ahead.hands for one in Visit("lang=en", dict(phone.disk)).careers().values()].count(
        1
    ) == 1


def test_a_phone_brings_its_owners_help_but_no_head_start():
    party = Party()
    phone = party.admit(guest=helped(party.open(), large="true", head_start=6))
    party.start()
    assert (is_large(phone), put_aside(phone)) == (True, {})


def test_extra_large_numbers_of_an_earlier_release_become_large():
    disk = fixture("family-v2")["disk"]
    disk["v2:settings"] = json.dumps(json.loads(disk["v2:settings"]) | {"large_indices": True})
    visit = Visit(disk=disk)
    assert (is_large(visit), {one.help.large for one in visit.state.people}) == (True, {True})


@pytest.mark.parametrize(
    ("places", "cards", "level"),
    [
        ([3, 3, 3], 4, "casual"),
        ([3, 3, 1], 3, "casual"),
        ([1, 2, 2], 2, "normal"),
        ([0, 0, 1], 1, "hard"),
        ([3, 3], 2, "normal"),
    ],
)
def test_only_a_lopsided_match_calls_for_a_change(places, cards, level):
    rules = Rules(hands=len(places))
    results = tally((4, [*[1, 2, 3][:place], 0, *[1, 2, 3][place:]], rules) for place in places)
    assert (fairer_head_start(results, 0, 2), fairer_level(results, 0, "normal")) == (cards, level)


def lose(visit):
    while visit.phase != "finished":
        visit.press("pass") if visit.can("pass") else visit.move()
    return visit


def a_lost_match():
    return lose(Visit().terms(length="none,3").press("start"))


def test_a_suggestion_changes_nothing_and_is_made_after_one_match_only():
    visit = a_lost_match()
    assert len(visit.reloaded().find(data_action="even-out")) == 2
    visit = visit.reloaded().press("rematch")
    assert (put_aside(visit), visit.save.seats[1].bot) == ({}, "casual")
    assert not lose(visit).find(data_action="even-out")


@pytest.mark.parametrize(
    ("saying", "aside", "level"), [("head start", {0: 2}, "casual"), ("Easy", {}, "easy")]
)
def test_one_tap_takes_a_suggestion_for_the_rematch_and_for_later(saying, aside, level):
    visit = a_lost_match().press("even-out", saying=saying)
    assert not visit.find(data_action="even-out")
    for way in "rematch", "start":
        visit.press(way)
        assert (put_aside(visit), {seat.bot for seat in visit.save.seats[1:]}) == (aside, {level})
        visit.leave()


def test_a_new_device_starts_at_casual_and_a_link_at_normal():
    levels = [Visit(query).state.setup.levels[0] for query in ("", "lang=en", "players=5")]
    assert levels == ["casual", "casual", "normal"]


def test_the_milder_title_is_one_tap_away_in_norwegian():
    assert not Visit().press("open", "terms").find(name="last_title")
    visit = Visit("lang=nb").terms(last_title="milder").press("start").play_until("results")
    assert ("Boms" in visit.text, "Slave" in visit.text) == (True, False)
