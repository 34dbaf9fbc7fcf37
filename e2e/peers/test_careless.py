"""What only a browser shows of careless use: its Back button, the focus, the camera, downloads."""

import pytest

from e2e.faults import Network
from e2e.peers.devices import invitation_of, until

pytestmark = [pytest.mark.slow, pytest.mark.peers]

_FOCUS = "return document.activeElement.innerText"
_BACKDROP = "return getComputedStyle(document.querySelector('.backdrop')).backgroundColor"
_END_THE_CAMERA = "document.querySelector('#camera').srcObject.getTracks()[0].stop()"


def go_back(device):
    until(lambda: device.run("return history.state?.inside"))
    device.run("history.back()")


def test_going_back_and_reloading_cut_nobody_off(tablet, device):
    phone = device()
    phone.open("?pace=instant")
    phone.press("join-table")
    assert phone.run(_FOCUS) == "Join a table"
    go_back(phone)
    phone.wait_for("setup")

    tablet.press("invite")
    phone.press("join-table")
    phone.open(invitation_of(tablet))  # in the same page, as only the fragment differs
    until(lambda: phone.code)
    phone.reload()
    tablet.enter("reply", until(lambda: phone.code))
    until(lambda: phone.run(_FOCUS) == "Who are you?")
    go_back(phone)
    phone.press("close", "cancel")

    tablet.press("close")
    tablet.press("start")
    for one in phone, tablet:
        until(lambda one=one: one.cards)
        go_back(one)
        until(lambda one=one: "Back to the game" in one.text)
    tablet.press("invite")
    assert tablet.run(_BACKDROP).startswith("rgb("), "the host's hand shows round the invitation"

    until(lambda: tablet.run("return !!document.querySelector('#camera')?.srcObject"))
    tablet.run(_END_THE_CAMERA)
    tablet.press("retry-camera")
    until(lambda: tablet.has("#camera"))


@pytest.mark.parametrize("fault", ["stall", "login page"])
def test_a_reader_that_does_not_come_is_told_of_and_tried_again(server, tablet, device, fault):
    tablet.press("invite")
    until(lambda: tablet.code)
    network, phone = Network(server), device(camera=True)
    network.spoil("qr-reader", fault)
    phone.open()
    phone.press("join-table")
    phone.hold_up(tablet)
    until(lambda: phone.has("#trouble[data-shown]"))
    network.mend()
    phone.run("dispatchEvent(new Event('online'))")
    until(lambda: phone.code)
    assert not phone.has("#trouble[data-shown]")
    network.close()
