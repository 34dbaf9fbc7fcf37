import math
from dataclasses import replace
from functools import partial

import pytest

from president.host.guests import remote
from president.host.host import Host
from president.host.snapshots import finished_hand
from president.protocol.snapshot import Update
from tests.simulation import Evening, cards_in


@pytest.mark.parametrize("seed", range(6))
def test_every_screen_ends_in_the_hosts_state_and_sees_no_hidden_card(seed):
    assert Evening(seed).play()["plays"]


def test_the_simulation_notices_a_hidden_card(monkeypatch):
    evening = Evening(0)
    others = evening.tablet.save.match.view(evening.tablet.save.match.seating[-1])
    honest = remote.RemoteGuest._deliver  # noqa: SLF001

    def leak(guest, message):
        if isinstance(message, Update):
            message = Update((replace(message.snapshots[-1], view=others),))
        honest(guest, message)

    for guest in evening.tablet.server._list.remotes:  # noqa: SLF001
        monkeypatch.setattr(guest._joined[1], "deliver", partial(leak, guest))  # noqa: SLF001
    with pytest.raises(AssertionError, match="went to player"):
        evening.play()


def test_the_simulation_notices_a_hand_that_is_opened_too_soon(monkeypatch):
    def open_any(host, screen, _number):
        if host.save.match.hand_number > 1:
            first = finished_hand(host.save, 1, host.players_at(screen))
            screen.deliver(remote.replace(first, number=2))

    monkeypatch.setattr(Host, "_open_for_review", open_any)
    with pytest.raises(AssertionError, match="the hand in play went"):
        Evening(0).play()


def test_it_finds_the_cards_of_every_event_but_not_what_a_joker_stands_for():
    history = '["Gave 0 1 2 True (Ac,Ad)","Played 2 (5h,7h,X) (6h)","Fell 0 3 1 (9s)"]'
    assert cards_in(history) == {"Ac", "Ad", "5h", "7h", "X", "9s"}


def test_the_match_ends_though_a_tablet_that_is_only_the_table_never_looks_again():
    evening = next(
        one for one in map(Evening, range(20)) if not one.tablet.session.status.own_players
    )
    evening.looks_again_at[evening.tablet] = math.inf
    assert evening.play()["plays"]
