"""What a pairing that fails is put down to."""

import pytest

from president.ui.shared.state import Installation
from tests.parties import Party, holds_its_seat, second_tab, started
from tests.visits import Visit

MESSENGER = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 [FBAN/MessengerForiOS]"
SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/26.0 Mobile/15E148 Safari/604.1"


def failed_pairing(browser=None, *, addresses=True):
    party = Party()
    phone = party.open()
    phone.state.installation = browser or Installation()
    phone.device.fake_peers.in_range = False
    phone.device.fake_peers.addresses *= addresses
    party.host.fill("reply", party.reply_of(phone)).press("admit")
    party.wait(14)
    return party.host, phone


@pytest.mark.parametrize(
    ("browser", "addresses", "cause"),
    [
        (Installation(is_ios=True, browser=SAFARI), True, "switch off any VPN"),
        (Installation(is_ios=True, browser=SAFARI), False, "until the camera is allowed"),
        (Installation(online=False), False, "on no network"),
        (Installation(is_ios=True, browser=MESSENGER), True, "in Safari or Chrome"),
    ],
)
def test_the_phone_names_the_cause(browser, addresses, cause):
    host, phone = failed_pairing(browser, addresses=addresses)
    assert cause in phone.text
    assert ("switch off any VPN" if addresses else "gave no address") in host.text


@pytest.mark.parametrize(("camera", "cause"), [(False, "camera is allowed"), (True, "no network")])
def test_a_host_with_no_address_says_why(camera, cause):
    party = Party(inviting=False)
    peers = party.host.device.fake_peers
    peers.addresses, peers.camera.allowed = (), camera
    party.host.press("invite")
    party.wait()
    assert cause in party.host.texts("no-network")[0]


def test_either_end_has_a_report_with_no_name_and_no_address():
    for tab in failed_pairing(Installation(browser=SAFARI)):
        [report] = tab.press("copy-report").device.copied
        assert ("Own addresses: IPv4" in report, "States: checking" in report) == (True, True)
        assert ("192.168" in report, tab.state.installation.browser in report) == (False, True)


@pytest.mark.parametrize("action", ["invite", "join-table"])
def test_the_camera_is_asked_for_while_the_tap_is_being_handled(action):
    visit = Visit()
    camera = visit.device.fake_peers.camera
    camera.allowed = False
    visit.press(action)
    assert camera.state == "refused"
    visit.device.fake_peers.tick()
    camera.allowed = True
    visit.press("retry-camera")
    assert camera.state == "on"


def test_a_tab_whose_seat_has_gone_to_another_says_so():
    party, kari = started()
    party.wait(5)
    second = party.admit(guest=second_tab(party, kari))
    party.wait(10)
    assert ("in another tab" in kari.messages, holds_its_seat(party, second)) == (True, True)
    assert "v3:last-host" in kari.disk
