"""Several devices in the hands of people who reload, go back and change their minds."""

import pytest

from president.protocol.intent import SetBot
from tests.parties import Party, code_on, hands_of, holds_its_seat, started
from tests.visits import FakeDevice, Visit, known

# Nothing is lost unasked


def test_a_guest_who_reloads_while_replying_is_still_on_the_way_in():
    party = Party()
    guest = party.open()
    party.reply_of(guest)
    guest = party.reload(guest)
    party.wait()
    party.host.fill("reply", code_on(guest)).press("admit")
    party.wait(3)
    guest = party.reload(guest)  # and now the invitation is used
    party.wait(10)
    assert "Who are you?" in guest.text


def test_going_back_asks_a_guest_who_is_in_and_leaves_a_scanner_at_once():
    party = Party()
    guest = party.admit()
    guest.command("back")
    assert "need a new invitation" in guest.settle().text
    assert party.open().press("join-table").press("back").phase == "setup"


def test_cancelling_a_new_scan_keeps_the_seat():
    party, kari = started()
    kari.device.fake_peers.in_range = False
    party.wait(14)
    kari.press("join-table")
    party.wait()
    assert kari.press("back").cards
    assert kari.device.fake_peers.camera.state == "off"
    kari.device.fake_peers.in_range = True
    party.wait(5)
    assert (party.host.state.server.away, holds_its_seat(party, kari)) == ((), True)


@pytest.mark.parametrize("steps", [["play-on-host"], ["remove-guest"]])
def test_the_host_is_asked_before_a_guest_is_disconnected(steps):
    party, kari = started()
    before = party.host.save.seats
    party.host.press("menu").press("open", "guests")
    for action in steps:
        party.host.press(action)
    party.host.press("close", "cancel")
    party.wait(2)
    assert (party.host.save.seats, holds_its_seat(party, kari)) == (before, True)


def test_done_takes_a_name_that_was_typed():
    party, kari = started()
    kari.press("menu").press("open", "own-seat").fill("draft.own_name", "Eva")
    kari.press("own-seat-done")
    party.wait()
    assert party.host.save.seats[1].name == "Eva"


def test_a_host_who_opens_its_own_invitation_stays_at_the_table():
    party, _ = started()
    party.host.press("menu").press("invite")
    party.wait()
    party.host.controller.follow_fragment("#" + code_on(party.host).partition("#")[2])
    assert (party.host.screen, "other device" in party.host.messages) == ("table", True)


# The screen says what the game does


def test_the_invitation_comes_back_after_the_last_guest_is_removed():
    party = Party()
    party.admit("Kari")
    party.host.press("open", "guests").press("remove-guest")
    assert "bot" not in party.host.text
    party.host.press("confirm")
    party.wait(5)
    party.host.press("close")
    party.wait()
    assert party.host.find(data_code=True)


def test_a_guest_who_once_tapped_invite_is_not_offered_the_hosts_choices():
    party = Party()
    ola = party.admit(guest=party.open().press("invite").press("close"))
    _, kari = started(party)
    kari.device.fake_peers.in_range = False
    party.wait(5)
    assert ("Kari is away" in ola.text, ola.can("hand-to-bot")) == (True, False)


def test_a_guest_can_hand_over_to_a_bot_while_others_are_moving():
    party, kari = started()
    kari.press("menu").press("open", "own-seat").press("stand-in")
    party.host.state.session.ask(SetBot("easy"), 0)  # this gets there first
    party.wait()
    assert party.host.save.seats[1].bot


def test_the_only_person_cannot_sit_out_and_the_start_screen_tells_of_a_mere_table():
    party = Party()
    kari = party.admit("Kari")
    party.host.fill("only_table", "true").press("close")
    assert "only the table" in party.host.text
    party.host.press("start")
    party.wait()
    party.play_the_hand()
    assert not kari.press("menu").press("open", "own-seat").can("leave")


def test_the_host_cannot_leave_the_guests_for_a_lesson():
    party, _ = started()
    assert not party.host.press("menu").can("lesson")


def test_each_step_of_joining_starts_the_keyboard_at_its_heading():
    party = Party()
    guest = party.open().press("join-table")
    focused = [guest.find(data_focus=True)[0]["key"]]
    party.reply_of(guest)
    focused.append(guest.find(data_focus=True)[0]["key"])
    focused.append(party.admit().find(data_focus=True)[0]["key"])
    assert focused == ["Join a table", "Almost there", "Who are you?"]


# Whose cards are in sight


def test_the_hosts_cards_stay_covered_when_a_guest_who_holds_it_gets_their_phone_back():
    party, kari = started()
    host, kari.device.fake_peers.in_range = party.host, False
    party.wait(4)
    assert host.press("play-on-host").cards == []
    party.tabs.remove(kari)
    party.play_until(lambda: host.state.session.status.viewer == 1)
    party.tabs.append(kari)
    kari.device.fake_peers.in_range = True
    party.wait(3)
    assert (host.state.session.status.own_players, host.cards) == ([0], [])
    party.play_until(lambda: host.phase == "pass-device")
    assert host.press("continue").move().cards


def test_a_guest_who_has_left_is_not_dealt_into_a_rematch():
    party, kari = started()
    kari.press("menu").press("leave-table").press("confirm")
    party.wait()
    party.host.press("menu").press("end").press("confirm").press("rematch")
    assert [bool(seat.person) for seat in party.host.save.seats] == [True, False, False, False]


def test_a_guest_who_is_merged_with_someone_keeps_their_seat_and_cards():
    party, kari = started()
    host = party.host.leave()
    people = host.state.people
    people.merge(people.named("Kari"), known(people, "Kari N"))
    host.press("resume")
    party.wait()
    assert (host.state.session.status.own_players, holds_its_seat(party, kari)) == ([0], True)


# Records


def test_a_guest_with_no_name_keeps_records_too():
    party = Party()
    guest = party.admit()
    party.start()
    party.play_the_hand()
    party.wait()
    assert hands_of(guest, "You") == 1


def test_a_guest_who_moves_to_their_own_seat_is_not_credited_with_the_one_they_left():
    party = Party("seed=53&humans=2")
    kari = party.admit()
    party.start()
    own = party.host.save.seats[1].person
    kari.press("menu").press("open", "own-seat").press("claim", 2)
    party.wait()
    party.host.press("grant-claim")
    party.wait()
    kari.press("own-seat-done").press("close")
    assert party.host.save.notes[-1].persons[1:3] == (own, None)
    assert holds_its_seat(party, kari)


def test_a_phone_that_hears_the_host_before_its_timers_wake_still_gets_new_spares():
    party, kari = started()
    party.wait(5)
    fake_peers, connection = kari.device.fake_peers, kari.state.guest.connection
    before, timers = connection.pair, fake_peers.watchers
    fake_peers.watchers, fake_peers.in_range = {}, False
    party.network.run(30)
    fake_peers.in_range = True
    party.network.run(2)
    fake_peers.watchers = timers
    party.wait(8)
    assert (connection.present, connection.pair not in {before, None}) == (True, True)


def test_an_invitation_still_pairs_after_the_wait_of_a_first_visit():
    party = Party()
    link = code_on(party.host)
    party.wait(180)
    party.tabs.append(
        guest := Visit(device=FakeDevice(party.network), fragment=link[link.index("#") :])
    )
    party.wait()
    party.host.fill("reply", code_on(guest)).press("admit")
    party.wait(3)
    assert guest.phase == "waiting"
