"""A whole match on three devices, with no web server, through all that befalls phones."""

import time

import pytest

from e2e import harness, player
from e2e.peers.devices import pair, play, spare_of, until
from e2e.player import AT_REST
from president.host.files import read_match
from president.protocol.frames import Table, read_to_guest
from president.protocol.snapshot import FinishedHand

pytestmark = [pytest.mark.slow, pytest.mark.peers]

TWO_MINUTES = 120


def play_some(devices, tablet, moves=6):
    def made():
        return sum(len(hand["moves"]) for hand in player.saved(tablet.page)["record"]["hands"])

    enough = made() + moves
    play(devices, lambda: made() >= enough)


def sees_away(device):
    return device.has(".seat[data-away]")


def is_in_touch(device):
    return device.has(".table") and not device.has(".absence")


@pytest.fixture
def table(tablet, device, server):
    phone, fox = device(), device(firefox=True)
    for one in phone, fox:
        one.open("?pace=instant")
    for one in tablet, phone, fox:
        until(lambda one=one: one.has("[data-offline=ready]"))
    server.stop()
    tablet.press("invite")
    for guest in phone, fox:
        pair(tablet, guest)
    tablet.press("close")
    tablet.press("start")
    until(lambda: phone.cards and fox.cards and spare_of(phone) and spare_of(fox))
    yield tablet, phone, fox
    server.start()


def check_what_arrived(phone, tablet):
    """Every Table that crossed the channel must be just what the engine shows that seat.

    The cards of a whole deal may come only once a Table has shown that hand's end.
    """
    match, tables, finished = read_match(player.saved(tablet.page)).match, 0, 0
    for text in phone.run("return arrived"):
        assert '"seed"' not in text
        body = read_to_guest(text).body
        if isinstance(body, FinishedHand):
            assert body.number <= finished
        else:
            assert '"deal"' not in text
        if isinstance(body, Table) and body.snapshot:
            view = body.snapshot.view
            moves = range(len(match.hand_record(view.hand_number).moves) + 1)
            views = (match.rewound(view.hand_number, count).view(1) for count in moves)
            assert view in views
            tables, finished = tables + 1, view.hand_number - (view.turn is not None)
    assert tables


def test_a_match_through_a_frozen_guest_a_cut_link_and_reloads(table, wifi):
    tablet, phone, fox = table
    play_some(table, tablet)
    check_what_arrived(phone, tablet)

    # The one is locked and the other out of range, in the same two minutes.
    spares = spare_of(phone), spare_of(fox)
    wifi.cut(fox.place)
    with phone.frozen():
        began = time.monotonic()
        until(lambda: tablet.run("return document.querySelectorAll('[data-away]').length") == 2)
        until(lambda: "Out of touch" in fox.text)
        until(lambda: "Still no contact" in fox.text)
        while time.monotonic() - began < TWO_MINUTES:
            assert sees_away(tablet)
            time.sleep(1)
    wifi.mend(fox.place)
    began = time.monotonic()
    until(lambda: all(map(is_in_touch, table)))
    print(f"back from two minutes away in {time.monotonic() - began:.1f} s")
    until(lambda: spare_of(phone) != spares[0] and spare_of(fox) != spares[1])
    play_some(table, tablet)

    for one in phone, fox, tablet:
        until(lambda: any(other.phase in AT_REST for other in table))
        held, spares = [other.cards for other in table], {g: spare_of(g) for g in (phone, fox)}
        began = time.monotonic()
        one.reload()
        renewed = [guest for guest in spares if one in {guest, tablet}]
        until(lambda: all(spare_of(guest) != spares[guest] for guest in renewed))  # noqa: B023
        until(lambda: all(map(is_in_touch, table)))
        print(f"back from a reload of {type(one).__name__} in {time.monotonic() - began:.1f} s")
        assert [other.cards for other in table] == held
        play_some(table, tablet, 3)

    play(table, lambda: all(one.phase == "finished" for one in table))
    check_what_arrived(phone, tablet)
    scores = "return [...document.querySelectorAll('.standings .total')].map(t => t.textContent)"
    final = sorted(read_match(player.saved(tablet.page)).match.scores, reverse=True)
    assert [list(map(int, one.run(scores))) for one in table] == [final] * 3


def test_a_phone_that_let_go_of_the_wifi_and_one_that_needs_a_scan(tablet, device, wifi):
    phone = device()
    phone.open("?pace=instant")
    until(lambda: phone.has("[data-offline=ready]"))
    tablet.press("invite")
    pair(tablet, phone)
    tablet.press("close")
    tablet.press("start")
    held, spare = until(lambda: phone.cards), until(lambda: spare_of(phone))

    wifi.switch_off(phone.place)
    until(lambda: "This device is on no network" in phone.text)
    wifi.switch_on(phone.place)
    until(lambda: spare_of(phone) != spare and is_in_touch(tablet))

    # The next morning: both pages have been closed.
    for one in phone, tablet:
        one.page.goto("about:blank")
    tablet.open()
    tablet.wait_for("waiting", *AT_REST)  # before that, the table is only the loader's picture
    until(lambda: sees_away(tablet))
    assert not set(held) & set(tablet.cards)
    tablet.press("menu")
    tablet.press("invite")
    pair(tablet, phone)
    until(lambda: phone.cards == held)


def test_nobody_touches_a_tablet_that_is_only_the_table_from_play_to_the_podium(device):
    tablet, phones = device(size=harness.TABLET, camera=True), [device(), device()]
    tablet.open("?players=3&seed=7&hands=2&pace=fast")
    tablet.press("invite")
    for phone in phones:
        pair(tablet, phone)
    tablet.run("document.querySelector('[name=only_table]').click()")
    tablet.press("close")
    tablet.press("start")
    play(phones, lambda: "Hand 2 of 2" in tablet.text, but_not_in="finished")
    play(phones, lambda: all(one.phase == "finished" for one in phones))
    tablet.wait_for("finished")
    assert tablet.has(".podium")
