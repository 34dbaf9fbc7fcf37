"""What hosts and guests store, when it is newer, damaged, full, or shared with another tab."""

import json

import pytest

from tests.parties import Party, holds_its_seat, second_tab, started
from tests.visits import SmallDisk, fixture

GUESTS, LAST_HOST = "v3:guests", "v3:last-host"


UNREADABLE = [('{"version": 4}', "From a newer release"), ("{", "Damaged")]


@pytest.mark.parametrize(("text", "message"), UNREADABLE)
def test_a_list_of_guests_that_cannot_be_read_is_left_as_it_is_and_play_goes_on(text, message):
    party, kari = started(Party(disk={GUESTS: text}))
    assert holds_its_seat(party, kari)
    assert (message in party.host.told, party.host.disk[GUESTS]) == (True, text)
    assert len(json.loads(party.host.disk[f"{GUESTS}+"])["guests"]) == 1


def test_a_list_that_a_newer_tab_stores_meanwhile_is_left_too():
    party = Party()
    party.host.disk[GUESTS] = text = '{"version": 4}'
    started(party)
    assert party.host.disk[GUESTS] == text


@pytest.mark.parametrize(("text", "message"), UNREADABLE)
def test_a_last_host_that_cannot_be_read_is_left_as_it_is_and_play_goes_on(text, message):
    party = Party()
    guest = party.open(disk={LAST_HOST: text})
    assert (guest.phase, message in guest.messages) == ("setup", True)
    party.admit(guest=guest)
    party.start()
    assert holds_its_seat(party, guest)
    guest.press("menu").press("leave-table").press("confirm")
    party.wait()
    assert guest.disk[LAST_HOST] == text


def test_what_format_2_stored_opens():
    stored = fixture("devices-v2")
    party = Party(disk={"v2:guests": json.dumps(stored["v2:guests"])})
    [guest] = stored["v2:guests"]["guests"]
    assert party.host.state.server.has_had(guest["person"]["id"])
    phone = party.open(disk={"v2:visit": json.dumps(stored["v2:visit"])})
    assert "Back to the table" in phone.text


def test_with_full_storage_both_say_so_and_play_on():
    party = Party(disk=SmallDisk(0))
    guest = party.admit("Kari", party.open(disk=SmallDisk(0)))
    party.start()
    party.play_the_hand()
    assert all("cannot save" in tab.sign for tab in party.tabs)
    assert guest.careers()["Kari"].unaided.hands == 1


@pytest.mark.parametrize("has_invited", [False, True])
def test_the_guests_follow_the_match_to_another_tab(has_invited):
    party = Party()
    first, second = party.host, second_tab(party, party.host)
    if has_invited:
        second.press("invite").press("close")
    _, kari = started(party)
    second.hear_of_other_tabs().press("resume").press("continue")
    assert second.state.session.status.own_players == [0]
    first.settle()
    party.wait(10)
    assert (second.state.server.away, holds_its_seat(party, kari)) == ((), True)


def test_two_tabs_keep_each_others_guests_and_settings():
    party = Party()
    second = second_tab(party, party.host).press("invite")
    phone = party.admit()
    second.controller.set_field("settings.theme", "dark")
    phone.fill("draft.own_name", "Kari").command("name-self")
    party.wait()
    assert json.loads(party.host.disk["v3:settings"])["theme"] == "dark"
    second.fill("only_table", "true")
    party.wait()
    [guest] = json.loads(party.host.disk[GUESTS])["guests"]
    assert guest["person"]["name"] == "Kari"


def test_a_guests_other_tab_cannot_take_away_the_way_back():
    party, kari = started()
    second_tab(party, kari, "").press("back")
    party.wait(2)
    kari = party.reload(kari)
    party.wait(10)
    assert holds_its_seat(party, kari)


def test_a_tab_whose_own_match_was_taken_can_be_a_guest():
    party = Party()
    phone = party.open().press("start")
    second_tab(party, phone, "").press("continue")
    phone.settle()
    party.admit(guest=phone)
    party.start()
    assert phone.press("menu").screen == "table"
