"""What hosts and guests store, when it is newer, damaged, full, or shared with another tab."""

import json

import pytest

from tests.parties import Party, hands_of, holds_its_seat, started
from tests.visits import FakeDevice, SmallDisk, Visit, fixture

ROSTER, WAY_BACK = "v2:guests", "v2:visit"


def stored(key, **changes):
    return json.dumps(fixture("devices-v2")[key] | changes)


def roster_with_face(face):
    [guest] = fixture("devices-v2")[ROSTER]["guests"]
    return stored(ROSTER, guests=[guest | {"person": guest["person"] | {"face": face}}])


@pytest.mark.parametrize("text", [stored(ROSTER, version=3), roster_with_face("dragon")])
def test_a_newer_list_of_guests_is_left_as_it_is_and_play_goes_on(text):
    party, kari = started(Party(disk={ROSTER: text}))
    assert holds_its_seat(party, kari)
    assert "from a newer release" in party.host.messages
    assert party.host.disk[ROSTER] == text


def test_a_list_that_a_newer_tab_stores_meanwhile_is_left_too():
    party = Party()
    party.host.disk[ROSTER] = text = stored(ROSTER, version=3)
    started(party)
    assert party.host.disk[ROSTER] == text


def test_a_newer_way_back_is_left_as_it_is_and_play_goes_on():
    party, text = Party(), stored(WAY_BACK, version=3)
    guest = party.open(disk={WAY_BACK: text})
    assert (guest.phase, "from a newer release" in guest.messages) == ("setup", True)
    party.admit(guest=guest)
    party.start()
    assert holds_its_seat(party, guest)
    guest.press("menu").press("leave-table").press("confirm")
    party.wait()
    assert guest.disk[WAY_BACK] == text


def test_what_an_earlier_release_stored_opens():
    party = Party(disk={ROSTER: stored(ROSTER)})
    [guest] = fixture("devices-v2")[ROSTER]["guests"]
    assert party.host.state.reception.has_had(guest["person"]["id"])
    assert "Back to the table" in party.open(disk={WAY_BACK: stored(WAY_BACK)}).text


def test_what_is_damaged_is_begun_afresh():
    party = Party(disk={ROSTER: "{"})
    guest = party.admit(guest=party.open(disk={WAY_BACK: "{"}))
    assert party.host.disk[f"aside:0:{ROSTER}"] == "{"
    assert len(json.loads(party.host.disk[ROSTER])["guests"]) == 1
    assert json.loads(guest.disk[WAY_BACK])["pair"]


def test_with_full_storage_both_say_so_and_play_on():
    party = Party(disk=SmallDisk(0))
    guest = party.admit("Kari", party.open(disk=SmallDisk(0)))
    party.start()
    party.play_the_hand()
    assert all("cannot save" in tab.messages for tab in party.tabs)
    assert hands_of(guest, "Kari") == 1


def second_tab(party, tab, query="lang=en"):
    device = FakeDevice(party.air)
    device.radio.fingerprint = tab.device.radio.fingerprint
    device.open_tabs.add(tab.name)
    party.tabs.append(Visit(query, tab.disk, device=device))
    return party.tabs[-1]


@pytest.mark.parametrize("has_invited", [False, True])
def test_the_guests_follow_the_match_to_another_tab(has_invited):
    party = Party()
    first, second = party.host, second_tab(party, party.host)
    if has_invited:
        second.press("invite").press("close")
    _, kari = started(party)
    second.settle().press("resume").press("continue")
    assert second.state.sitting.own_players == [0]
    first.controller.app.still_has_the_match()
    party.wait(10)
    assert (second.state.reception.away, holds_its_seat(party, kari)) == ((), True)


def test_two_tabs_keep_each_others_guests_and_settings():
    party = Party()
    second = second_tab(party, party.host).press("invite")
    phone = party.admit()
    second.controller.set_field("settings.theme", "dark")
    phone.fill("draft.own_name", "Kari").press("name-self")
    party.wait()
    assert json.loads(party.host.disk["v2:settings"])["theme"] == "dark"
    second.fill("only_table", "true")
    party.wait()
    [guest] = json.loads(party.host.disk[ROSTER])["guests"]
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
    phone.controller.app.still_has_the_match()
    party.admit(guest=phone)
    party.start()
    assert phone.press("menu").state.screen == "table"
