"""The less usual evenings on several devices."""

import json

import pytest

from president.protocol import codes
from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.house import as_text
from tests.parties import Party, code_on, holds_its_seat, line_of


def test_fourteen_devices_play_and_one_more_finds_the_table_full():
    party = Party("seed=53&players=14&bots=easy")
    phones = [party.admit() for _ in range(13)]
    party.start()
    assert sorted(tab.state.session.status.viewer for tab in party.tabs) == list(range(14))
    assert all(holds_its_seat(party, tab) for tab in party.tabs)
    late = party.admit("Eva")
    assert ("The table is full" in late.text, late.can("sit")) == (True, False)
    party.host.press("close")
    party.play_until(lambda: party.host.save.match.move_count > 14)
    party.network.run(1)  # only the messages: a screen that settled might pass for its player
    truth = party.host.save.match
    assert all(
        p.state.session.snapshot.view == truth.view(p.state.session.status.viewer) for p in phones
    )


def test_a_rematch_deals_the_guests_in_again():
    party = Party("seed=53&players=3&bots=easy&hands=1")
    kari = party.admit("Kari")
    party.start()
    party.play_the_hand()
    for tab in party.tabs:
        tab.press("continue")
    party.wait()
    first = party.host.save.id
    assert [tab.phase for tab in party.tabs] == ["finished"] * 2
    party.host.press("rematch")
    party.wait()
    assert party.host.save.id != first
    assert holds_its_seat(party, kari)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_guests_hints_follow_the_help_that_the_host_gives_them(allowed):
    party = Party()
    kari = party.admit("Kari")
    party.start()
    party.host.press("open", "company").press("edit-player", 1).fill("help.hint", as_text(allowed))
    party.host.press("close").press("close").press("close")
    party.play_until(lambda: kari.phase == "turn" and len(kari.find(aria_disabled="false")) > 1)
    assert kari.can("hint") == allowed
    kari.command("hint")
    party.wait()
    assert bool(kari.state.session.choice.hint) == allowed


def test_codes_of_another_release_get_a_plain_message_on_either_device(monkeypatch):
    party = Party()
    guest, stranger = party.open(), party.open()
    invitation, reply = code_on(party.host), party.reply_of(guest)
    monkeypatch.setattr(codes, "PROTOCOL_VERSION", PROTOCOL_VERSION + 1)
    stranger.controller.follow_fragment("#" + invitation.partition("#")[2])
    party.host.fill("reply", reply).press("admit")
    assert "cannot play together" in party.host.messages
    assert ("cannot play together" in stranger.messages, stranger.phase) == (True, "setup")


@pytest.mark.parametrize("sender", ["host", "guest"])
def test_a_frame_of_a_later_release_gets_a_plain_message(sender):
    party = Party()
    guest = party.admit("Kari")
    line, told = (line_of(guest).other, guest) if sender == "host" else (line_of(guest), party.host)
    line.send(json.dumps({"version": PROTOCOL_VERSION + 1, "heard": 0}))
    party.wait()
    assert "cannot play" in told.messages


def test_devices_that_cannot_reach_each_other_both_say_so_within_15_seconds():
    party = Party()
    guest = party.open()
    guest.device.fake_peers.in_range = False
    party.host.fill("reply", party.reply_of(guest)).press("admit")
    party.wait(13)  # and one went by while the reply was made
    assert "could not be reached" in party.host.text
    assert "same Wi-Fi" in guest.text


def test_a_guest_who_loses_the_host_is_told_within_5_seconds_and_advised_within_15():
    party = Party()
    guest = party.admit()
    party.start()
    guest.device.fake_peers.in_range = False
    party.wait(5)
    assert "Out of touch" in guest.text
    party.wait(10)
    assert ("Still no contact" in guest.text, guest.can("join-table")) == (True, True)


def test_a_guest_whose_page_meets_an_error_leaves_and_a_bot_plays_on():
    party = Party()
    guest = party.admit("Kari")
    party.start()
    guest.command("report-error", "a traceback")  # as the page does
    party.wait(3)
    assert (guest.screen, guest.state.guest) == ("error", None)
    assert party.host.save.seats[1].bot


def two_phones_at_a_table(query):
    party = Party(f"players=3&seed=7&{query}")
    party.phones = [party.admit(), party.admit()]
    party.host.fill("only_table", "true")
    party.start()
    return party


def tap_next_hand(party):
    for phone in party.phones:
        if phone.phase == "results":
            phone.press("continue")
    party.wait()


def test_a_tablet_that_is_only_the_table_follows_the_match_to_the_podium_untouched():
    party = two_phones_at_a_table("hands=3")
    for number in 1, 2, 3:
        assert f"Hand {number} of 3" in party.host.text
        party.play_the_hand()
        tap_next_hand(party)
    assert [len(tab.find("podium")) for tab in party.tabs] == [1, 1, 1]


@pytest.mark.parametrize("left_open", ["menu", "invite", "review"])
def test_nothing_that_is_left_open_on_such_a_tablet_stops_the_match(left_open):
    party = two_phones_at_a_table("hands=2")
    party.play_the_hand()
    party.host.command(left_open, "1")
    party.tabs.remove(party.host)
    party.host.device.fake_peers.redraw = lambda: None  # nobody looks at it again
    tap_next_hand(party)
    party.play_the_hand()
    tap_next_hand(party)
    assert [phone.phase for phone in party.phones] == ["finished"] * 2


def test_a_guest_goes_on_from_the_old_podium_to_a_rematch_that_has_begun():
    party = two_phones_at_a_table("hands=1")
    party.play_the_hand()
    slow = party.phones.pop()
    tap_next_hand(party)
    party.host.press("rematch")
    party.wait()
    slow.press("move-on")
    party.wait()
    assert holds_its_seat(party, slow)
