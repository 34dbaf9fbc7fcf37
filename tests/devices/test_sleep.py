"""Phones and tablets that sleep as iOS has them do: every socket dies, and old messages wait."""

import pytest

from president.protocol.channel import SteadyClock
from president.ui.shared.state import Installation
from tests.parties import Party, code_on, holds_its_seat, started


def at_a_table():
    party, kari = started()
    party.wait(5)
    return party, kari


def sleep(party, *tabs, seconds=25, **waking):
    for tab in tabs:
        tab.device.fake_peers.sleep()
    party.wait(seconds)
    for tab in tabs:
        tab.device.fake_peers.wake_up(**waking)


def is_in_touch(party, phone):
    return phone.state.guest.connection.present and not party.host.state.server.away


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("seconds", [2, 5, 25, 600])
@pytest.mark.parametrize("sockets_live", [False, True])
def test_play_goes_on_within_ten_seconds_of_waking_time_after_time(who, seconds, sockets_live):
    party, kari = at_a_table()
    for _ in range(3):
        sleep(party, party.tabs[who], seconds=seconds, sockets_live=sockets_live)
        party.wait(10)
        assert (is_in_touch(party, kari), party.host.dialog, kari.screen) == (True, None, "table")
    party.play_the_hand()


def test_a_guest_comes_back_even_if_the_browser_will_not_let_it_pose():
    party, kari = at_a_table()
    kari.device.fake_peers.can_pose = False
    sleep(party, kari)
    party.wait(10)
    assert is_in_touch(party, kari)


@pytest.mark.parametrize("both", [True, False], ids=["both slept", "the host cannot pose"])
def test_when_only_a_scan_helps_the_invitation_comes_by_itself_and_one_pairing_is_enough(both):
    party, kari = at_a_table()
    party.host.device.fake_peers.can_pose = both
    sleep(party, *party.tabs[: 1 + both])
    party.wait(13)
    assert "Kari still missing" in party.host.text
    camera = kari.device.fake_peers.camera
    assert (camera.state if both else kari.press("join-table") and camera.state) == "on"
    camera.in_view = code_on(party.host)
    party.wait()
    party.host.device.fake_peers.camera.in_view = code_on(kari)
    party.wait(3)
    assert (party.host.dialog, holds_its_seat(party, kari)) == (None, True)


def test_an_invitation_that_came_by_itself_stays_closed():
    party, _kari = at_a_table()
    sleep(party, *party.tabs)
    party.wait(13)
    party.host.press("close")
    party.wait(30)
    assert (party.host.dialog, party.host.can("hand-to-bot")) == (None, True)


def test_every_device_stays_awake_from_the_invitation_to_the_podium_and_no_longer():
    party = Party("seed=53&players=3&bots=easy&hands=2")

    def awake():
        party.wait()
        return {tab.app.must_stay_awake for tab in party.tabs}

    phone = party.admit("Kari")
    seen = [awake(), party.start() or awake()]
    for _hand in range(2):
        party.play_the_hand()
        seen.append(awake())
        for tab in party.tabs:
            tab.press("continue")
    assert (seen, awake(), phone.phase) == ([{True}] * 4, {False}, "finished")
    party.host.press("new-match")
    assert (awake(), party.host.press("start") and awake()) == ({False}, {True})


IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.mark.parametrize(
    ("browser", "is_told"),
    [
        (Installation(), False),
        (Installation(has_a_wake_lock=False), True),
        (Installation(is_ios=True, standalone=True, browser=IPHONE.format("18_3_1")), True),
        (Installation(is_ios=True, standalone=True, browser=IPHONE.format("18_4")), False),
    ],
)
def test_a_device_that_cannot_be_kept_awake_is_told_so_once(browser, is_told):
    party = Party()
    party.host.state.installation = browser
    assert ("cannot keep this screen on" in party.host.settle().text) == is_told
    if is_told:
        assert ("Auto-Lock" in party.host.text) == browser.is_ios
        again = party.reload(party.host.press("knows-auto-lock"))
        again.state.installation = browser
        assert (again.settle().dialog, again.can("knows-auto-lock")) == ("invite", False)


def test_the_clock_counts_sleep_and_cannot_be_set_back():
    wall, steady = [1000.0], [0.0]
    clock = SteadyClock(lambda: wall[0], lambda: steady[0])
    times = []
    for by_the_wall, steadily in (1, 1), (-3600, 1), (600, 0), (2, 2):
        wall[0], steady[0] = wall[0] + by_the_wall, steady[0] + steadily
        times.append(clock.now())
    assert times == [1001, 1002, 1602, 1604]


def test_a_guest_who_is_to_be_dealt_in_is_not_forgotten_by_a_reload():
    party, _kari = at_a_table()
    eva = party.admit("Eva").press("sit", saying="Deal me in")
    party.wait(5)
    party.reload(party.host).press("close")
    party.wait(10)
    assert "dealt in at the next hand" in eva.text
    party.play_the_hand()
    party.host.press("continue")
    party.wait()
    assert holds_its_seat(party, eva)


def test_nor_is_one_who_has_tapped_next_hand():
    party = Party("seed=7&players=3&bots=easy")
    first, second, _third = (party.admit(name) for name in ("A", "B", "C"))
    party.host.fill("only_table", "true")
    party.start()
    party.play_the_hand()
    first.press("continue")
    party.wait(3)
    party.reload(party.host)
    party.wait(10)
    second.press("continue")
    party.wait()
    assert party.host.save.match.hand_number == 2


@pytest.mark.parametrize("how", ["in touch", "out of touch", "a new page"])
def test_an_old_invitation_does_not_cut_a_seated_guest_off(how):
    party = Party()
    old = "#" + code_on(party.host).partition("#")[2]
    _, kari = started(party)
    party.wait(5)
    kari.device.fake_peers.in_range = how != "out of touch"
    party.wait(5)
    if how == "a new page":
        kari = party.reload(kari, fragment=old)
    else:
        kari.controller.follow_fragment(old)
    kari.settle().device.fake_peers.in_range = True
    party.wait(10)
    assert (is_in_touch(party, kari), holds_its_seat(party, kari)) == (True, True)


def test_an_invitation_to_another_table_is_followed_only_after_a_question():
    party, kari = at_a_table()
    kari.controller.follow_fragment("#" + code_on(Party(seed=1).host).partition("#")[2])
    assert "another table" in kari.settle().text
    assert holds_its_seat(party, kari.press("close", "cancel"))
