"""What a guest's own browser does for them, and a host that is not Chromium."""

import pytest

from e2e.peers.devices import pair, play, until

pytestmark = [pytest.mark.slow, pytest.mark.peers]

_TURN_PITCH = 830  # of one of the two knocks, and of no other sound
_NOTE_CALLS = """
window.buzzes = 0;
window.bands = [];
navigator.vibrate = () => ++buzzes;
const { createBiquadFilter } = AudioContext.prototype;
AudioContext.prototype.createBiquadFilter = function () {
  bands.push(createBiquadFilter.call(this));
  return bands.at(-1);
};
"""
_NOTE_FLIGHTS = """
window.flown = new Set();
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  flown.add(this.className);
  return animate.apply(this, how);
};
"""


def test_a_phone_chimes_and_vibrates_on_its_turn_and_gives_a_hint(tablet, device):
    phone = device()
    tablet.press("invite")
    pair(tablet, phone)
    phone.page.tap("h1")  # a page may do neither until it has been touched
    tablet.press("close")
    tablet.press("start")
    play([tablet, phone], lambda: tablet.phase == "turn" and phone.phase == "waiting")
    phone.run(_NOTE_CALLS)
    play([tablet], lambda: phone.phase == "turn")
    assert phone.run("return buzzes") > 0
    until(lambda: _TURN_PITCH in phone.run("return bands.map(band => band.frequency.value)"))

    phone.press("hint")
    until(lambda: phone.has("#hand [aria-pressed=true], [data-suggested]"))


def test_cards_fly_on_a_table_and_on_the_phones_round_it_which_lack_most_seats(tablet, device):
    phones = device(), device()
    tablet.open("?seed=53&pace=fast&players=3")
    tablet.wait_for("setup")
    tablet.press("invite")
    for phone in phones:
        pair(tablet, phone, "?pace=fast")
    tablet.run("document.querySelector('[name=only_table]').click()")
    tablet.press("close")
    tablet.press("start")
    until(lambda: phones[0].has("[data-role=hand]"))
    screens = tablet, *phones
    for screen in screens:
        screen.run(_NOTE_FLIGHTS)
    play(
        phones,
        lambda: all(one.run("return flown.has('play') && flown.has('pile')") for one in screens),
    )


def test_firefox_can_be_the_host(device):
    fox, phone = device(firefox=True), device()
    fox.open("?seed=53&pace=instant&hands=1")
    fox.wait_for("setup")
    fox.press("invite")
    pair(fox, phone)
    fox.press("close")
    fox.press("start")
    until(lambda: phone.cards and fox.cards)
    assert not set(phone.cards) & set(fox.cards)
    play([fox, phone], lambda: fox.phase == phone.phase == "finished")
