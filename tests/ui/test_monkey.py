"""A seeded monkey uses whatever the tree offers, in two tabs, and nothing may break."""

import os
import random

import pytest

from tests.visits import Visit, attributes, copy_of, fixture, nodes, save_on

STEPS = int(os.environ.get("MONKEY_STEPS", "400"))
TABLES = ("hands=3", "players=5&humans=3&preset=tournament", "players=8&preset=cabin&lang=nb")
TEXTS = ("", "3", "Åse", "Per", "<b>x</b>", "Spiller 2", " " * 3, "1" * 30)


def use_anything(visit, dice):
    controls = [n for n in nodes(visit.tree) if attributes(n).keys() & {"data-action", "name"}]
    node = dice.choice([n for n in controls if not attributes(n).get("disabled")])
    has, controller = attributes(node), visit.controller
    if "data-taps" in has:
        controller.command(has["data-taps"], str(dice.random()))
    elif "data-action" in has:
        assert controller.command(has["data-action"], has.get("data-value", ""))
    elif has.get("type") == "file":
        controller.open_file(dice.choice([b"{}", *visit.device.files]))
    else:
        options = [attributes(option)["value"] for option in node["children"]]
        by_type = {"checkbox": ["true", "false"], "radio": [has.get("value")]}
        assert controller.set_field(
            has["name"], dice.choice(options or by_type.get(has["type"], TEXTS))
        )
    return visit.settle()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "6"))))
def test_nothing_raises_and_all_that_is_stored_can_be_read(seed, monkeypatch):
    monkeypatch.setattr(Visit, "waits_for_marks", seed % 3 == 0)
    dice = random.Random(seed)
    disk = fixture("storage-v1") if seed % 2 else {}
    visit = Visit(f"{TABLES[seed % len(TABLES)]}&bots=greedy&seed={seed}", disk).press("start")
    other = visit.other_tab("lang=en")
    for _ in range(STEPS):
        lot = dice.random()
        playing = visit.screen == "table" and not visit.dialog
        if lot < 0.03:
            visit = visit.reloaded()
        elif lot < 0.04:
            visit, other = other, visit
            visit.settle()
            visit.settle()
        elif lot < 0.1 and playing and visit.phase != "finished":
            if visit.phase != "results" or visit.can("continue"):
                visit.move().play_until("results", "finished")
        elif lot < 0.2 and visit.dialog:
            visit.press("close")
        else:
            use_anything(visit, dice)
        # What the monkey pastes is no pairing code, but nothing that is stored may be damaged.
        told = [
            text for text in visit.state.messages if not text.startswith(("That code", "Koden"))
        ]
        assert not [text for text in told if "damaged" in text.lower() or "skadet" in text]

    for listed in visit.state.data.matches.all():
        assert copy_of(save_on(disk, listed.slot))
    assert not Visit("lang=en", disk).press("records").press("new-match").press("sheet").messages
