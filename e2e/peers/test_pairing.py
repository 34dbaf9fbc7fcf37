"""Getting in: through the camera, and when that cannot be done."""

import time

import pytest

from e2e.peers.devices import invitation_of, pair, play, until

pytestmark = [pytest.mark.slow, pytest.mark.peers]

_MODULES_IN_VERSION_8 = 49
_QUIET_ZONES = 8
_NOTE_TRACKS = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.tracks = [];
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await open(wanted);
  tracks.push(...stream.getTracks());
  return stream;
};
"""


def camera_is_on(device):
    return device.run("return tracks.some(track => track.readyState === 'live')")


def modules(device):
    return device.run("return document.querySelector('.qr').viewBox.baseVal.width") - _QUIET_ZONES


def test_two_cameras_pair_from_tilted_and_blurred_codes(tablet, device):
    phone = device(camera=True)
    phone.open()
    phone.wait_for("setup")
    for one in tablet, phone:
        one.run(_NOTE_TRACKS)
    began = time.monotonic()
    tablet.press("invite")
    phone.press("join-table")
    first = invitation_of(tablet)
    assert modules(tablet) <= _MODULES_IN_VERSION_8
    phone.hold_up(tablet)
    until(lambda: phone.code)
    assert modules(phone) <= _MODULES_IN_VERSION_8
    tablet.hold_up(phone)
    phone.wait_for("waiting")
    print(f"paired in {time.monotonic() - began:.1f} s")
    until(lambda: invitation_of(tablet) != first)
    assert (camera_is_on(tablet), camera_is_on(phone)) == (True, False)
    assert not tablet.has(".message"), "the reply is still in view, and is no news"

    phone.enter("draft.own_name", "<b>Kari</b>")
    until(lambda: "<b>Kari</b>" in tablet.text)
    tablet.press("close")
    until(lambda: not camera_is_on(tablet))
    tablet.press("start")
    until(lambda: len(phone.cards) == 13)
    assert not set(phone.cards) & set(tablet.cards)


def test_both_are_told_what_to_try_when_the_network_keeps_them_apart(tablet, device, wifi):
    phone = device()
    tablet.press("invite")
    phone.open()
    until(lambda: phone.has("[data-offline=ready]"))
    phone.press("join-table")
    until(lambda: "The camera cannot be used" in phone.text)
    wifi.cut(phone.place)
    phone.enter("invitation", tablet.code)
    reply = until(lambda: phone.code)
    tablet.enter("reply", reply)
    until(lambda: "could not be reached" in tablet.text and "same Wi-Fi" in phone.text)
    tablet.enter("reply", reply)
    until(lambda: "has been used" in tablet.text)

    wifi.mend(phone.place)
    pair(tablet, phone, query="")


def test_a_guest_who_sends_what_is_no_text_is_dropped_and_the_match_goes_on(tablet, device):
    phone = device()
    tablet.press("invite")
    pair(tablet, phone)
    tablet.press("close")
    tablet.press("start")
    until(lambda: phone.cards)
    phone.run("channels.find(one => one.readyState === 'open').send(new Uint8Array(9))")
    until(lambda: "was disconnected" in tablet.text)
    play([tablet], lambda: tablet.phase == "results", but_not_in="results")
