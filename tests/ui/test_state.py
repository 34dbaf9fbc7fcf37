"""Where state lives: drawing only reads it, and no screen can reach what is secret."""

import random

import pytest

from president import Match
from president.host.save import Save
from president.store.storage import Storage
from president.ui.position import Position
from tests.ui.test_monkey import use_anything
from tests.visits import Visit


def link(seed):
    return f"seed={seed}&bots=easy"


def walk(seed):
    visit, dice = Visit(link(seed)), random.Random(seed)
    for _ in range(120):
        use_anything(visit, dice)
        yield visit


@pytest.mark.parametrize("seed", range(4))
def test_drawing_changes_nothing(seed):
    for visit in walk(seed):
        before = dict(visit.disk), Position.of(visit.app, ""), visit.messages
        assert visit.controller.tree() == visit.controller.tree()
        assert (visit.disk, Position.of(visit.app, ""), visit.messages) == before


@pytest.mark.parametrize("seed", range(4))
def test_a_reload_brings_back_the_screens_and_dialogs(seed):
    for visit in walk(seed):
        at_the_link = visit.state.setup is not visit.state.data.setup
        again = Visit(link(seed) if at_the_link else "", dict(visit.disk), dict(visit.tab_storage))
        # The camera must be asked for by a tap.
        assert (again.screen, again.dialog) == (
            visit.screen,
            visit.dialog,
        ) or visit.screen == "join"


def reachable_from(root):
    """Follow every public attribute and property, and what is in every collection."""
    seen, waiting = {}, [root]
    while waiting:
        if id(value := waiting.pop()) in seen or callable(value):
            continue
        seen[id(value)] = value
        if isinstance(value, dict | list | tuple | set | frozenset):
            waiting += value.values() if isinstance(value, dict) else value
        elif type(value).__module__.startswith("president.") and len(seen) < 20_000:
            public = (name for name in dir(value) if not name.startswith("_"))
            waiting += [getattr(value, name, None) for name in public]
    return list(seen.values())


def test_the_interface_has_no_way_to_a_save_a_seed_or_the_disk():
    visit = Visit().press("start").move()
    found = reachable_from(visit.app)
    assert any(value is visit.state.people for value in found)
    assert not [value for value in found if isinstance(value, Match | Save | Storage)]
    assert not [value for value in found if value is visit.disk or value == visit.save.match.seed]
