"""Saying something to the table from a phone."""

import pytest

from e2e.peers.devices import pair, until

pytestmark = [pytest.mark.slow, pytest.mark.peers]

# A bubble soon goes, so the page notes it: a busy machine might ask too late.
_LISTEN = """
new MutationObserver(() => {
  window.said ??= document.querySelector('[data-seat="1"] .bubble')?.textContent;
}).observe(document.body, { childList: true, subtree: true });
"""
_SAID = "return window.said"


def test_a_reaction_shows_at_the_senders_seat_on_both_devices(tablet, device):
    phone = device()
    tablet.press("invite")
    pair(tablet, phone)
    tablet.press("close")
    tablet.press("start")
    until(lambda: "turn" in {tablet.phase, phone.phase})
    for one in tablet, phone:
        one.run(_LISTEN)
    phone.press("open", "reactions")
    phone.press("react", "wow")
    assert until(lambda: tablet.run(_SAID)) == until(lambda: phone.run(_SAID)) == "Wow!"
