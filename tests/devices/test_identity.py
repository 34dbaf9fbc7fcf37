"""Who holds a phone, as the phone and the host both have it."""

import pytest

from tests.parties import Party, started
from tests.visits import Visit


def after_a_hand():
    party, kari = started()
    party.play_the_hand()
    return party, kari


def next_hand(party):
    for tab in party.tabs:
        tab.press("continue") if tab.phase == "results" else None
    party.wait()
    party.play_the_hand()


def own_seat(phone):
    return phone.press("menu").press("open", "own-seat")


def test_a_corrected_name_keeps_its_records_on_both_devices():
    party, phone = after_a_hand()
    own_seat(phone).fill("draft.own_name", "Karianne").press("own-seat-done")
    party.wait()
    next_hand(party)
    assert phone.hands() == {"Bear": 2, "Karianne": 2}
    assert party.host.hands() == {"You": 2, "Karianne": 2}


def test_a_borrower_gets_the_seat_and_none_of_the_owners_records_on_either_device():
    party, phone = after_a_hand()
    own_seat(phone).press("hand-phone-over").add_person("Ola").press("confirm")
    party.wait()
    next_hand(party)
    assert phone.hands() == {"Bear": 2, "Kari": 1, "Ola": 1}
    assert party.host.hands() == {"You": 2, "Kari": 1, "Ola": 1}
    assert party.host.state.people.named("Ola").id == phone.state.people.named("Ola").id


def test_a_name_that_the_phone_knows_as_anothers_is_no_correction():
    party = Party()
    phone = party.admit("Kari")
    phone.press("hand-phone-over").add_person("Ola")
    assert (
        "knows another Kari" in phone.fill("draft.own_name", "kari").command("name-self").messages
    )
    party.wait()
    assert [guest.person.name for guest in party.host.state.server.guests] == ["Ola"]


def a_host_who_knows_a_kari():
    host = Visit("pace=instant").terms(humans=2).seat("Per").seat("Kari", 1).press("start")
    return Party("", disk=host.play_until("results").leave().terms(humans=1).disk)


@pytest.mark.parametrize(
    ("answer", "hands"), [("Kari", {"Kari": 2}), ("Someone new", {"Kari": 1, "Kari 2": 1})]
)
def test_a_phone_with_a_name_that_the_host_knows_is_asked_once(answer, hands):
    party = a_host_who_knows_a_kari()
    phone = party.admit(guest=party.open().seat("Kari")).press("claim-person", saying=answer)
    party.wait()
    party.start()
    party.play_the_hand()
    assert party.host.hands() == {"Per": 2} | hands

    party.reload(party.host)
    assert party.admit(guest=party.reload(phone)).state.guest.table.offers is None


def test_a_borrower_whom_the_host_may_know_is_asked_too():
    party = a_host_who_knows_a_kari()
    phone = party.admit("Eva")
    party.start()
    own_seat(phone).press("hand-phone-over").add_person("Kari").press("confirm")
    party.wait()
    phone.press("claim-person", saying="Kari").press("own-seat-done")
    party.wait()
    party.host.press("grant-claim")
    party.wait()
    party.play_the_hand()
    assert party.host.hands() == {"Per": 2, "Kari": 2, "Eva": 0}
