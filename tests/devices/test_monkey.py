"""Random taps on every device at one table."""

import os
import random

import pytest

from tests.parties import Party
from tests.ui.test_monkey import use_anything

STEPS = int(os.environ.get("MONKEY_STEPS", "150"))


def let_in(party, guest):
    """Scan and be scanned, if the host is somewhere that it can invite from."""
    if party.host.screen in {"start", "table"} and not party.host.state.guest:
        party.admit(guest=guest)


def check_whose_cards_are_where(party):
    for visit in (phone.state.guest for phone in party.tabs):
        if visit and visit.table and (snapshot := visit.table.snapshot) and snapshot.view.cards:
            assert snapshot.seats[snapshot.view.player].person == visit.table.you.id
    if (session := party.host.state.session) and (server := party.host.state.server):
        at_phones = {guest.person.id for guest in server.guests if guest.present}
        assert not at_phones & {
            session.snapshot.seats[at].person for at in session.status.own_players
        }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "4"))))
def test_nothing_raises_and_no_phone_shows_anothers_cards(seed):
    party, dice = Party(f"seed={seed}&bots=easy&hands=2"), random.Random(seed)
    party.admit("Kari")
    party.admit()
    party.start()
    for _ in range(STEPS):
        tab, lot = dice.choice(party.tabs), dice.random()
        if tab is not party.host and tab.phase == "setup":
            let_in(party, tab)
        elif tab is party.host and tab.state.session is None and lot < 0.3:
            tab.command("new-match")
            tab.settle().press("resume" if tab.can("resume") else "invite")
        elif lot < 0.02:
            party.reload(tab)
        elif lot < 0.04 or not tab.device.fake_peers.in_range:
            tab.device.fake_peers.in_range = lot > 0.7
        elif lot < 0.08:
            tab.command("back")
        elif lot < 0.4 and tab.phase in {"turn", "exchange"} and tab.can("pass"):
            tab.move()
        else:
            use_anything(tab, dice)
        party.wait()
        check_whose_cards_are_where(party)
