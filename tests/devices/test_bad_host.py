"""A host whose Tables are each sound, but contradict each other."""

import json
import os
import random

import pytest

from president.protocol.codes import PROTOCOL_VERSION
from tests.parties import Party, line_of
from tests.ui.test_monkey import use_anything

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "3")))


@pytest.fixture(scope="module")
def tables():
    """All that two guests are told of two hands, at tables of different sizes and rules."""
    told = []

    def note(line, text):
        body = json.loads(text)["body"]
        if line.at_host and body and body["event"] == "Table":
            told.append(body | {"match": body["match"] and "one and the same"})

    for query in "players=3&preset=tournament", "players=5":
        party = Party(f"seed=1&bots=easy&{query}")
        party.network.overhear = note
        party.admit()
        party.admit()
        party.start()
        party.play_the_hand()
        for tab in party.tabs:
            tab.press("continue")
        party.play_until(lambda host=party.host: host.save.match.move_count > 6)
    return told


@pytest.mark.parametrize("seed", SEEDS)
def test_a_guest_plays_along_or_leaves_and_nothing_raises(tables, seed):
    party, dice = Party(), random.Random(seed)
    guest = party.admit()
    line, at, visit = line_of(guest).other, 0, guest.state.guest
    before = visit.messages
    line.on_text = lambda _text: None
    party.tabs.remove(party.host)
    party.host.device.fake_peers.watchers.clear()
    for number in range(100, 160):
        at = dice.choice([at + 1, at - 1, at + 4, dice.randrange(len(tables))]) % len(tables)
        line.send(
            json.dumps(
                {"version": PROTOCOL_VERSION, "heard": 0, "number": number, "body": tables[at]}
            )
        )
        party.network.run()
        guest.settle()
        if guest.state.guest is None:
            break
        if dice.random() < 0.5:
            use_anything(guest, dice)
    assert visit.messages > before
