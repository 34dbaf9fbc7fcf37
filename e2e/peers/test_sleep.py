"""Browsers that are suspended as iOS does it: with old messages waiting, and no sockets."""

import time
from contextlib import ExitStack

import pytest

from e2e.peers.devices import pair, play, spare_of, until
from e2e.peers.test_evening import is_in_touch

pytestmark = [pytest.mark.slow, pytest.mark.peers]

SECONDS = 15


@pytest.fixture
def table(tablet, device):
    phone = device(camera=True)
    tablet.press("invite")
    pair(tablet, phone)
    tablet.press("close")
    tablet.press("start")
    until(lambda: phone.cards and spare_of(phone))
    return tablet, phone


def sleep(wifi, *devices):
    with ExitStack() as asleep:
        for one in devices:
            asleep.enter_context(one.frozen())
        time.sleep(2)  # for a heartbeat to be queued
        for one in devices:
            wifi.kill_sockets(one.place)
        time.sleep(SECONDS)


def test_play_goes_on_when_either_wakes_and_one_scan_is_enough_when_both_have_slept(table, wifi):
    tablet, phone = table
    held = phone.cards
    for name, one in ("guest", phone), ("host", tablet):
        spare = spare_of(phone)
        sleep(wifi, one)
        woke = time.monotonic()
        # New spares are agreed on only over a channel that works.
        until(lambda spare=spare: spare_of(phone) != spare and all(map(is_in_touch, table)))
        print(f"back from the sleep of the {name} in {time.monotonic() - woke:.1f} s")

    sleep(wifi, tablet, phone)
    until(lambda: "still missing" in tablet.text and tablet.code and phone.has("video"))
    phone.hold_up(tablet)
    until(lambda: phone.code)
    tablet.hold_up(phone)
    until(lambda: phone.cards == held and not tablet.has(".dialog"))
    play(table, lambda: phone.phase == "results", but_not_in="results")
