"""The screens that need another device: at each size, with large text, and as axe-core sees them.

Set PRESIDENT_PICTURES to a folder to get a picture of each.
"""

import os
import re

import pytest

from e2e import harness, player
from e2e.harness import SIZES, SMALL_SIZES, WHOLE_SCREENS
from e2e.peers.devices import invitation_of, pair, play, spare_of, until
from e2e.test_screens import all_flaws, violations

pytestmark = [pytest.mark.slow, pytest.mark.peers]

# Norwegian has the longer words.
QUERY = "?lang=nb&pace=instant"
LONG_NAME = "<b>Åse</b> Wilhelmine Wilhelmsen"
_CODE_IS_WHOLE = """
const bottom = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
return bottom("[data-code]") <= bottom(".dialog-body");
"""


def joining(tablet, phone):
    tablet.press("invite")
    invitation = invitation_of(tablet)
    yield tablet, "invitation"
    for size in SIZES + WHOLE_SCREENS + SMALL_SIZES:
        player.resize(tablet.page, size)
        assert tablet.run(_CODE_IS_WHOLE), f"the code is cut off at {size}"
    player.resize(tablet.page, harness.TABLET)
    phone.open(QUERY + invitation)
    until(lambda: phone.code)
    until(lambda: phone.has("[data-action=join-table]"))
    yield phone, "reply, with advice"
    pair(tablet, phone, QUERY)
    yield phone, "who are you"
    phone.enter("draft.own_name", LONG_NAME)
    until(lambda: "Wilhelm" in tablet.text)
    yield phone, "waiting"
    tablet.press("close")
    yield tablet, "start with a guest"
    tablet.press("edit-guest")
    yield tablet, "guests"


def coming_late(tablet, phone):
    phone.open(QUERY)
    until(lambda: phone.has("[data-offline=ready]"))
    tablet.press("menu")
    tablet.press("invite")
    pair(tablet, phone, QUERY)
    tablet.press("close")
    phone.press("claim", "1")
    until(lambda: tablet.has("[data-action=refuse-claim]"))
    yield tablet, "a claim"
    tablet.press("refuse-claim")
    phone.press("claim-person")
    until(lambda: phone.has("[data-action=sit]"))
    yield phone, "a latecomer's choice"
    phone.press("sit", "2")
    until(lambda: phone.cards and spare_of(phone))
    phone.press("menu")
    yield phone, "a guest's menu"
    phone.press("open", "own-seat")
    yield phone, "your seat"
    for _ in range(2):
        phone.press("close")


def out_of_touch(tablet, phone, wifi):
    wifi.cut(phone.place)
    until(lambda: tablet.has("[data-action=hand-to-bot]"))
    yield tablet, "away"
    tablet.press("menu")
    tablet.press("open", "guests")
    yield tablet, "guests, one away"
    until(lambda: phone.has("[data-action=join-table]"))
    yield phone, "no contact"
    phone.reload()
    until(lambda: phone.has("[data-action=join-table].primary"))
    yield phone, "back to the table"


def round_a_table(tablet, phone, other, wifi):
    tablet.press("invite")
    for guest in phone, other:
        pair(tablet, guest, QUERY)
    phone.enter("draft.own_name", LONG_NAME)
    tablet.run("document.querySelector('[name=only_table]').click()")
    tablet.press("close")
    tablet.press("start")
    play([other, phone], lambda: phone.phase == "turn" and phone.has(".pile .card"))
    assert tablet.has("[data-role=table]")
    yield tablet, "only the table"
    assert phone.has("[data-role=hand]")
    other.press("open", "reactions")
    other.press("react", "wow")
    until(lambda: phone.has(".bubble"))
    phone.run("document.styleSheets[0].insertRule('.table .bubble { visibility: visible }')")
    yield phone, "only a hand"
    wifi.cut(phone.place)
    until(lambda: other.has("[data-role=hand] .absence"))
    yield other, "only a hand, someone away"
    until(lambda: tablet.has("[data-action=hand-to-bot]"))
    yield tablet, "only the table, someone away"


def check(screens):
    found = []
    for device, name in screens:
        page, usual = device.page, tuple(device.page.viewport_size.values())
        page.emulate_media(reduced_motion="reduce")
        found += [f"{name}, {flaw}" for flaw in all_flaws(page)]
        pictures(page, name)
        player.resize(page, usual)
        for scheme in "dark", "light":
            found += [f"{name}, {scheme}: {v}" for v in violations(page, scheme)]
    assert not found, "\n".join(found)


def pictures(page, name):
    if folder := os.environ.get("PRESIDENT_PICTURES"):
        for size in {*SIZES, *WHOLE_SCREENS}:
            player.resize(page, size)
            page.screenshot(path=f"{folder}/{re.sub(r'[^a-z0-9]+', '-', f'{name} {size}')}.png")


def host(device):
    tablet = device(size=harness.TABLET, camera=True)
    tablet.open(f"{QUERY}&seed=53&hands=2")
    tablet.wait_for("setup")
    return tablet


def test_the_screens_before_a_match(device):
    check(joining(host(device), device()))


def test_a_host_that_is_only_the_table_and_phones_that_are_only_hands(device, wifi):
    check(round_a_table(host(device), device(), device(), wifi))


def test_the_screens_during_a_match(device, wifi):
    tablet, phone = host(device), device()
    tablet.press("start")
    tablet.wait_for("turn")

    def screens():
        yield from coming_late(tablet, phone)
        both = tablet, phone
        play(both, lambda: tablet.phase == phone.phase == "results", but_not_in="results")
        yield phone, "a guest's results"
        tablet.press("continue")
        phone.press("continue")
        until(lambda: phone.cards)
        yield from out_of_touch(tablet, phone, wifi)

    check(screens())
